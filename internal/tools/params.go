package tools

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// The types of parameters, by their names in JSON Schema.
const (
	String  = "string"
	Integer = "integer"
	Boolean = "boolean"
)

// Param describes one argument of a tool.
type Param struct {
	Name, Type, Description string
	Required                bool
	// Min and Max bound an Integer.
	Min, Max int
	// Default is a string, an int, a bool or nil.
	Default any
}

// Args are the arguments of a call, with defaults filled in. One that is absent
// reads as its type's zero.
type Args map[string]any

// String returns a String argument.
func (a Args) String(name string) string { s, _ := a[name].(string); return s }

// Int returns an Integer argument.
func (a Args) Int(name string) int { n, _ := a[name].(int); return n }

// Bool returns a Boolean argument.
func (a Args) Bool(name string) bool { b, _ := a[name].(bool); return b }

// Schema returns the JSON Schema of the tool's arguments.
func (t *Tool) Schema() map[string]any {
	properties, required := map[string]any{}, []string{}
	for _, p := range t.Params {
		property := map[string]any{"type": p.Type, "description": p.Description}
		if p.Type == Integer {
			property["minimum"], property["maximum"] = p.Min, p.Max
		}
		if p.Default != nil {
			property["default"] = p.Default
		}
		if properties[p.Name] = property; p.Required {
			required = append(required, p.Name)
		}
	}
	return map[string]any{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func (t *Tool) parse(arguments json.RawMessage) (Args, error) {
	var given map[string]any
	if len(arguments) > 0 && json.Unmarshal(arguments, &given) != nil {
		return nil, errors.New("the arguments must be a JSON object")
	}
	args := make(Args, len(t.Params))
	var wrong error
	for _, p := range t.Params {
		value, err := p.check(given[p.Name])
		args[p.Name], wrong = value, cmp.Or(wrong, err)
		delete(given, p.Name)
	}
	if len(given) > 0 {
		names := make([]string, len(t.Params))
		for i, p := range t.Params {
			names[i] = p.Name
		}
		return nil, fmt.Errorf("%s has no argument %.40q; it takes %s", t.Name, slices.Min(slices.Collect(maps.Keys(given))), strings.Join(names, ", "))
	}
	return args, wrong
}

// check treats null as absent, since models send it for what they leave out.
func (p Param) check(value any) (any, error) {
	switch value := value.(type) {
	case nil:
		if p.Required {
			return nil, fmt.Errorf("the argument %s is required", p.Name)
		}
		return p.Default, nil
	case string:
		if p.Type == String {
			return value, nil
		}
	case bool:
		if p.Type == Boolean {
			return value, nil
		}
	case float64:
		if p.Type == Integer && value == math.Trunc(value) && value >= float64(p.Min) && value <= float64(p.Max) {
			return int(value), nil
		}
	}
	if p.Type == Integer {
		return nil, fmt.Errorf("the argument %s must be an integer from %d to %d", p.Name, p.Min, p.Max)
	}
	return nil, fmt.Errorf("the argument %s must be a %s", p.Name, p.Type)
}
