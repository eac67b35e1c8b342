package setting

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// Options are a pointer to a struct that holds settings.
type Options interface {
	// Settings binds each setting that the struct takes to its field.
	Settings() List
}

// A List is some settings, each bound to a field. It serves as Options itself.
type List []Value

// Settings implements Options.
func (l List) Settings() List { return l }

// In lists the settings that options take.
func In(options Options) List { return options.Settings() }

// Check fails for the first value that its setting does not take, and gives each choice its own spelling.
func Check(options Options) error {
	for _, v := range In(options) {
		if err := v.check(); err != nil {
			return err
		}
	}
	return nil
}

// Fill gives each setting that options leave out its value in from, if that has one.
// Options that name a task take nothing more that picks one.
func Fill(options, from Options) {
	values, sources := In(options), In(from)
	namesTask := slices.ContainsFunc(values, func(v Value) bool { return v.Name == Task.Name && v.Given() })
	for _, v := range values {
		if v.Given() || namesTask && v.Picks {
			continue
		}
		if i := slices.IndexFunc(sources, func(s Value) bool { return s.Setting == v.Setting }); i >= 0 {
			v.field.copyFrom(sources[i].field)
		}
	}
}

// FillDefaults gives each setting that options leave out its default.
func FillDefaults(options Options) {
	for _, v := range In(options) {
		if !v.Given() {
			_ = v.Set(v.Default) // a test of env reads every default
		}
	}
}

// Names lists every key that options take.
func Names(options Options) (names []string) {
	for _, v := range In(options) {
		names = append(append(names, v.Name), v.Also...)
	}
	return names
}

// ReadJSON sets options from the keys of a JSON object, in any letter case, and
// returns the keys that name no setting of theirs. Null leaves a setting out.
func ReadJSON(options Options, object map[string]json.RawMessage) (unknown []string, err error) {
	values := In(options)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		name := strings.ToLower(key)
		i := slices.IndexFunc(values, func(v Value) bool { return v.Name == name || slices.Contains(v.Also, name) })
		if i < 0 {
			unknown = append(unknown, key)
		} else if !values[i].Given() { // a setting's own name sorts before its other names, and so wins
			err = cmp.Or(err, values[i].setJSON(object[key]))
		}
	}
	return unknown, err
}

// ReadQuery sets options from the parameters that name their settings.
func ReadQuery(options Options, query url.Values) error {
	for _, v := range In(options) {
		if err := v.Set(query.Get(v.Name)); err != nil {
			return err
		}
	}
	return nil
}

// Query writes the settings that options give as a URL's query.
func Query(options Options) string {
	var parameters []string
	for _, v := range In(options) {
		if v.Given() {
			parameters = append(parameters, v.Name+"="+url.QueryEscape(v.String()))
		}
	}
	return strings.Join(parameters, "&")
}
