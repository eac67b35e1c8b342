package report

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A setting is one that rows record. A report groups, pairs and lists episodes by each.
//
// It is read from the row alone, and never through today's defaults: package results fills in what older rows left out.
type setting struct {
	name string
	// of is empty if the setting does not apply to the episode.
	of func(*results.Row) string
	// order lists the values that have a natural order. The first is the plain one, from which the drops of the others are measured.
	order []string
	// isPlanned marks one of which a run may plan several values. In a recording, the players choose every setting.
	isPlanned bool
	// isNumber marks one that each task may set for itself, so that its groups would be little more than the tasks.
	isNumber bool
}

var (
	librarySetting = &setting{name: "lib", of: func(r *results.Row) string { return r.Library }, isPlanned: true}
	engineSetting  = &setting{
		name: "engine", of: func(r *results.Row) string { return r.Engine },
		order: []string{plugins.EngineShared, plugins.EngineNative}, isPlanned: true,
	}
	hazardSetting = &setting{
		name: "hazard", of: func(r *results.Row) string { return r.Hazard },
		order: append([]string{scene.HazardNone}, scene.Hazards()...), isPlanned: true,
	}
	brandSetting = &setting{name: "brand", of: brandOf, order: []string{scene.StockBrand}, isPlanned: true}
	// No user chooses these two, but they differ between releases.
	stepUnitSetting    = &setting{name: "step_unit", of: func(r *results.Row) string { return r.StepUnit }}
	successRuleSetting = &setting{name: "success_rule", of: func(r *results.Row) string { return r.SuccessRule }}
)

// settings lists them all, but for the seed.
var settings = append([]*setting{
	librarySetting,
	engineSetting,
	{name: "opener", of: func(r *results.Row) string { return r.Opener }, order: vocab.Openers},
	hazardSetting,
	brandSetting,
	{name: "mode", of: func(r *results.Row) string { return r.Mode }},
	{name: "max_steps", of: func(r *results.Row) string { return results.FormatNumber(r.MaxSteps) }, isNumber: true},
	{name: "scoring", of: func(r *results.Row) string { return r.Scoring }, order: vocab.Scorings},
	{name: "finish", of: func(r *results.Row) string { return r.Finish }, order: []string{task.FinishAuto, task.FinishAgent}},
	{name: "actions_per_step", of: func(r *results.Row) string { return results.FormatNumber(r.ActionsPerStep) }, isNumber: true},
	{name: "dialect", of: func(r *results.Row) string { return r.Dialect }},
	{name: "coordinates", of: func(r *results.Row) string { return r.Coordinates }},
	{name: "viewport", of: func(r *results.Row) string { return results.FormatViewport(r.Viewport) }, isNumber: true},
	{name: "pixel_ratio", of: func(r *results.Row) string { return results.FormatNumber(r.PixelRatio) }, isNumber: true},
	{name: "max_pixels", of: func(r *results.Row) string { return results.FormatNumber(r.MaxPixels) }, isNumber: true},
	stepUnitSetting,
	successRuleSetting,
}, factorSettings()...)

// tasksOwnBrand is the one value of all the brands that tasks brought along. Fresh tasks each draw one, which would make groups of one episode.
const tasksOwnBrand = "task's own"

func brandOf(row *results.Row) string {
	if row.BrandAsked || row.Brand == scene.StockBrand {
		return row.Brand
	}
	return tasksOwnBrand
}

func factorSettings() (all []*setting) {
	for _, f := range scene.Factors() {
		all = append(all, &setting{name: f.Name, of: func(r *results.Row) string { return *f.Field(&r.Look) }, order: f.Values})
	}
	return all
}

// label words a value so that it can stand alone, which "none" and "3" cannot.
func (s *setting) label(value string) string {
	switch {
	case value == "none":
		return "no " + settingTitle(s.name)
	case value == unspecified || strings.IndexFunc(value, unicode.IsDigit) == 0:
		return settingTitle(s.name) + " " + value
	}
	return value
}

// settingTitle puts a setting's name into words.
func settingTitle(name string) string {
	if name == librarySetting.name {
		return "library"
	}
	return words(name)
}

// settingsWhere lists the settings that pass a test.
func settingsWhere(test func(*setting) bool) []*setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s *setting) bool { return !test(s) })
}

// joinValues joins a row's values of some settings.
func joinValues(row *results.Row, of []*setting, separator string) string {
	values := make([]string, len(of))
	for i, s := range of {
		values[i] = s.of(row)
	}
	return strings.Join(values, separator)
}

// valuesIn lists, in order, the values that the setting has in the judged episodes.
func (s *setting) valuesIn(episodes []episode) []string {
	return slices.SortedFunc(maps.Keys(judgedValues(episodes, s.of)), inOrder(s.order))
}

// judgedValues is the set of values that a property has in the judged episodes.
func judgedValues(episodes []episode, of func(*results.Row) string) map[string]bool {
	values := map[string]bool{}
	for _, e := range episodes {
		if e.judged() {
			values[of(e.Row)] = true
		}
	}
	return values
}

// crossed lists the settings that took several values on one task and seed, and so can be compared in pairs.
func crossed(episodes []episode, isRecording bool) []*setting {
	return settingsWhere(func(s *setting) bool {
		if s == successRuleSetting || !isRecording && !s.isPlanned {
			return false
		}
		first := map[results.Key]string{}
		for _, e := range episodes {
			key := results.Key{Task: e.TaskID, Seed: e.Seed}
			was, seen := first[key]
			if seen && was != s.of(e.Row) {
				return true
			}
			first[key] = s.of(e.Row)
		}
		return false
	})
}
