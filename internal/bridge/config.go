package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/undine/undine/internal/tools"
	"github.com/undine/undine/theme"
)

// config is the DSH plugin's row of configuration. The exported fields are the
// ones that the JavaScript side acts on.
type config struct {
	PromptLevel     string `json:"promptLevel"`
	DefaultInject   bool   `json:"defaultInject"`
	InjectIndex     bool   `json:"injectIndex"`
	MaxPreviewBytes int    `json:"maxPreviewBytes"`

	guidance tools.Guidance
	tools    tools.Config
}

// setting reads one key's value, and says what it wants if that will not do.
type setting struct {
	read func(json.RawMessage) bool
	want string
}

func settingFor[T any](field *T, want string, valid func(T) bool) setting {
	return setting{func(raw json.RawMessage) bool {
		return string(raw) != "null" && json.Unmarshal(raw, field) == nil && (valid == nil || valid(*field))
	}, want}
}

func flag(field *bool) setting { return settingFor(field, "true or false", nil) }

func limit(field *int) setting {
	return settingFor(field, "a positive integer", func(n int) bool { return n > 0 })
}

func choice(field *string, names ...string) setting {
	return settingFor(field, "one of "+strings.Join(names, ", "), func(name string) bool { return slices.Contains(names, name) })
}

func (c *config) settings() map[string]setting {
	return map[string]setting{
		"enabled":              flag(new(bool)), // A disabled plugin does not get this far.
		"promptLevel":          choice(&c.PromptLevel, "toggle", "global", "off"),
		"defaultInject":        flag(&c.DefaultInject),
		"diagramTypes":         settingFor(&c.guidance.Types, "a list of names", nil),
		"validateBeforeRender": flag(&c.guidance.Validate),
		"vaultEnabled":         flag(&c.guidance.Vault),
		"injectIndex":          flag(&c.InjectIndex),
		"vaultDir":             settingFor(&c.tools.VaultDir, "a relative path inside the workspace", isLocal),
		"maxVersions":          limit(&c.tools.VaultLimits.MaxVersions),
		"maxFileBytes":         limit(&c.tools.VaultLimits.MaxFileBytes),
		"defaultTheme":         choice(&c.tools.DefaultTheme, theme.Names()...),
		"maxSourceChars":       limit(&c.tools.MaxSourceChars),
		"maxSvgBytes":          limit(&c.tools.MaxSVGBytes),
		"maxPreviewBytes":      limit(&c.MaxPreviewBytes),
	}
}

// isLocal holds a path to the rules of Windows too, where the same build runs.
func isLocal(path string) bool {
	return filepath.IsLocal(withSlashes(path)) && !strings.Contains(path, ":")
}

func withSlashes(path string) string { return strings.ReplaceAll(path, `\`, "/") }

// parseConfig reports every bad key at once.
func parseConfig(encoded string) (config, error) {
	c := config{
		PromptLevel: "toggle", InjectIndex: true, MaxPreviewBytes: 256 << 10,
		guidance: tools.Guidance{Validate: true, Vault: true},
	}
	var given map[string]json.RawMessage
	if json.Unmarshal([]byte(encoded), &given) != nil {
		return c, errors.New("the config must be a map of keys to values")
	}
	settings := c.settings()
	var problems []error
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if s, known := settings[key]; !known {
			problems = append(problems, fmt.Errorf("there is no config key %.40q; the keys are %s", key, strings.Join(slices.Sorted(maps.Keys(settings)), ", ")))
		} else if !s.read(given[key]) {
			problems = append(problems, fmt.Errorf("the config key %s must be %s, not %.60s", key, s.want, given[key]))
		}
	}
	c.InjectIndex = c.InjectIndex && c.guidance.Vault
	c.tools.VaultDir = withSlashes(c.tools.VaultDir)
	return c, errors.Join(problems...)
}
