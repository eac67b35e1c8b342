package results

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Differences lists, a line each, the settings that were one thing and now are another.
func Differences(was, now any) []string {
	before, after := flatten(was), flatten(now)
	names := maps.Clone(before)
	maps.Copy(names, after)
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if before[name] != after[name] {
			lines = append(lines, fmt.Sprintf("%s: was %s, now %s", name, brief(before[name]), brief(after[name])))
		}
	}
	return lines
}

// flatten maps each dotted path of v's JSON to its value. A list of named
// objects is keyed by name, so that a message can say which task changed.
func flatten(v any) map[string]string {
	data, _ := json.Marshal(v) // callers pass plain data
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a seed may be too large for a float
	_ = decoder.Decode(&tree)
	flat := map[string]string{}
	var walk func(path string, v any)
	walk = func(path string, v any) {
		if object, ok := named(v); ok {
			for key, value := range object {
				walk(strings.TrimPrefix(path+"."+key, "."), value)
			}
		} else if v != nil {
			text, _ := json.Marshal(v)
			flat[path] = string(text)
		}
	}
	walk("", tree)
	return flat
}

func named(v any) (map[string]any, bool) {
	list, isList := v.([]any)
	if !isList {
		object, ok := v.(map[string]any)
		return object, ok
	}
	byName := map[string]any{}
	for _, element := range list {
		object, _ := element.(map[string]any)
		name, ok := object["id"].(string)
		if !ok {
			name, ok = object["name"].(string)
		}
		if !ok || byName[name] != nil {
			return nil, false
		}
		byName[name] = object
	}
	return byName, true
}

func brief(value string) string {
	const longest = 60
	if value == "" {
		return "not set"
	}
	if runes := []rune(value); len(runes) > longest {
		return fmt.Sprintf("%s… (digest %s)", string(runes[:longest/2]), Digest(value)[:6])
	}
	return value
}

// Indented sets off the first few lines under a message.
func Indented(lines []string) string {
	const shown = 10
	if more := len(lines) - shown; more > 0 {
		lines = append(lines[:shown:shown], fmt.Sprintf("and %d more", more))
	}
	return "\n  " + strings.Join(lines, "\n  ")
}
