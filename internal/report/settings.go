package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/setting"
)

// recorded lists the settings that a row or a manifest has a field for, less
// the seed. A report groups, pairs and lists episodes by each of them.
var recorded = func() (all []*setting.Setting) {
	for _, v := range slices.Concat(setting.In(&results.Row{}), setting.In(&results.Protocol{})) {
		if v.Name != "seed" && !slices.Contains(all, v.Setting) {
			all = append(all, v.Setting)
		}
	}
	return all
}()

// settings holds an episode's value of each recorded setting that it has one for.
type settings map[string]string

// A settingsReader gives equal settings one map between them.
type settingsReader map[string]settings

func (known settingsReader) read(row *results.Row, protocol *results.Protocol) settings {
	s := settings{}
	for _, v := range slices.Concat(setting.In(protocol), setting.In(row)) {
		if v.Name != "seed" && v.Given() {
			s[v.Name] = v.String()
		}
	}
	key := strings.Join(s.values(recorded), "\x00") + strings.Join(slices.Sorted(maps.Keys(s)), " ")
	if known[key] == nil {
		known[key] = s
	}
	return known[key]
}

// values takes a setting that is absent, as in what an earlier release stored, to have had its default.
func (s settings) values(of []*setting.Setting) []string {
	values := make([]string, len(of))
	for i, each := range of {
		values[i] = cmp.Or(s[each.Name], each.Default)
	}
	return values
}

// crossed lists the settings that took several values on one task and seed, which can so be compared in pairs.
func crossed(episodes []episode) (all []*setting.Setting) {
	for _, s := range recorded {
		first := map[results.Key]string{}
		if slices.ContainsFunc(episodes, func(e episode) bool {
			key, value := results.Key{Task: e.TaskID, Seed: e.Seed}, cmp.Or(e.settings[s.Name], s.Default)
			was, seen := first[key]
			first[key] = value
			return seen && was != value
		}) {
			all = append(all, s)
		}
	}
	return all
}
