package files

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

// ErrNoTheme comes with a configuration that is sound but for the name of its theme.
var ErrNoTheme = errors.New("there is no theme")

// ReadConfig reads a JSON file of Mermaid configuration.
func ReadConfig(name string) (ast.Config, error) {
	text, err := readText(name)
	if err != nil {
		return nil, err
	}
	var value any
	err = json.Unmarshal([]byte(text), &value)
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := ast.NewLines(text).Position(max(int(fault.Offset)-1, 0))
		return nil, fmt.Errorf("%s:%d:%d: the configuration is not JSON: %w", name, at.Line, at.Column, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	config, ok := value.(map[string]any)
	if !ok {
		return nil, fmt.Errorf(`%s: the configuration must be a JSON object, such as {"theme": "dark"}`, name)
	}
	// Mermaid's schema has "null" for the default.
	if wanted := ast.Config(config).String("theme", ""); wanted != "" && wanted != "null" {
		if _, known := theme.Named(wanted); !known {
			return config, fmt.Errorf("%s: %w %q; 'undine themes' lists them", name, ErrNoTheme, wanted)
		}
	}
	return config, nil
}

// ReadIconPack reads a file in Iconify's JSON format.
func ReadIconPack(name string) (*icon.Pack, error) {
	text, err := readText(name)
	if err != nil {
		return nil, err
	}
	pack, err := icon.ParsePack([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return pack, nil
}

func readText(name string) (string, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	return Text(data)
}
