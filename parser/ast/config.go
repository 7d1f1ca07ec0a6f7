package ast

import (
	"maps"
	"math"
	"strconv"
	"strings"
)

// Config is Mermaid configuration, as decoded from YAML or JSON. Its methods
// work on a nil Config, and pass over a value of the wrong type as Mermaid does.
type Config map[string]any

// Section returns the nested configuration under key, or nil.
func (c Config) Section(key string) Config {
	section, _ := c[key].(map[string]any)
	return section
}

// String returns the text under key, or fallback.
func (c Config) String(key, fallback string) string {
	if s, ok := c[key].(string); ok {
		return s
	}
	return fallback
}

// Bool returns the truth value under key, or fallback. As in Mermaid, "true" in
// quotes turns a setting on, but "false" in quotes does not turn one off.
func (c Config) Bool(key string, fallback bool) bool {
	switch c[key] {
	case true, "true":
		return true
	case false:
		return false
	}
	return fallback
}

// Number returns the number under key, kept between low and high, or fallback.
// It also reads text such as "14px".
func (c Config) Number(key string, fallback, low, high float64) float64 {
	n := math.NaN()
	switch value := c[key].(type) {
	case float64:
		n = value
	case int:
		n = float64(value)
	case int64:
		n = float64(value)
	case uint64:
		n = float64(value)
	case string:
		const longest = 64 // as layouts may ask again for each element
		if len(value) > longest {
			break
		}
		if parsed, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(value), "px"), 64); err == nil {
			n = parsed
		}
	}
	if math.IsNaN(n) {
		return fallback
	}
	return max(low, min(n, high))
}

// Merge returns c with over laid on it, section by section. It changes neither.
func (c Config) Merge(over Config) Config {
	if len(c) == 0 {
		return over
	}
	merged := maps.Clone(c)
	for key, value := range over {
		if section := over.Section(key); section != nil {
			value = map[string]any(c.Section(key).Merge(section))
		}
		merged[key] = value
	}
	return merged
}
