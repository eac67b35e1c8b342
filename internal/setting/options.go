package setting

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// The functions here take options as a pointer to any struct that has settings' fields.

// Check fails for the first value that its setting does not take, and gives each choice its own spelling.
func Check(options any) error {
	for _, v := range In(options) {
		if err := v.check(); err != nil {
			return err
		}
	}
	return nil
}

// Fill gives each setting that options leave out its value in from, if that has one.
// Options that name a task take nothing more that picks one.
func Fill(options, from any) {
	values, sources := In(options), In(from)
	isNamed := slices.ContainsFunc(values, func(v Value) bool { return v.Name == "task" && v.Given() })
	for _, v := range values {
		if i := slices.IndexFunc(sources, func(s Value) bool { return s.Setting == v.Setting }); i >= 0 && !v.Given() && (!isNamed || !v.Picks) {
			v.field.Set(sources[i].field)
		}
	}
}

// FillDefaults gives each setting that options leave out its default.
func FillDefaults(options any) {
	for _, v := range In(options) {
		if !v.Given() {
			_ = v.Set(v.Default) // a test reads every default
		}
	}
}

// Names lists every key that options take.
func Names(options any) (names []string) {
	for _, v := range In(options) {
		names = append(append(names, v.Name), v.Also...)
	}
	return names
}

// ReadJSON sets options from the keys of a JSON object, in any letter case, and
// returns the keys that name no setting of theirs. Null leaves a setting out.
func ReadJSON(options any, object map[string]json.RawMessage) (unknown []string, err error) {
	values := In(options)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		name := strings.ToLower(key)
		i := slices.IndexFunc(values, func(v Value) bool { return v.Name == name || slices.Contains(v.Also, name) })
		if i < 0 {
			unknown = append(unknown, key)
		} else if !values[i].Given() { // a setting's own name sorts before its others, and wins
			err = cmp.Or(err, values[i].setJSON(object[key]))
		}
	}
	return unknown, err
}

// ReadQuery sets options from the parameters that name their settings.
func ReadQuery(options any, query url.Values) error {
	for _, v := range In(options) {
		if err := v.Set(query.Get(v.Name)); err != nil {
			return err
		}
	}
	return nil
}

// Query writes the settings that options give as a URL's query.
func Query(options any) string {
	var parameters []string
	for _, v := range In(options) {
		if v.Given() {
			parameters = append(parameters, v.Name+"="+url.QueryEscape(v.String()))
		}
	}
	return strings.Join(parameters, "&")
}
