// Package setting declares each setting of an episode once.
//
// A struct takes settings by implementing Options: it lists each setting with a pointer to the field that
// holds it. Its JSON keys, query parameters, flags, schemas and checks then follow from the table here.
//
// To add a setting, declare it below, and add a line to the Settings method of each struct that takes it.
package setting

import (
	"strconv"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// Which task is played. Split, Tier, Template and Domain narrow down a command's tasks. On a reset with no
// task, any of those four makes the seed pick a freshly generated one.
var (
	Task = Of[string]{
		Name: "task", Also: []string{"task_id", "task_name"}, Picks: true,
		Help: "a task's id; a reset without one lets the seed pick the task",
	}
	Suite = Of[string]{
		Name: "suite", Picks: true, Help: "the suite of tasks, componentbench unless given",
		Values: task.Suites(),
	}
	Split    = Of[string]{Name: "split", Picks: true, Help: "one of two sets of tasks that share no domain", Values: domain.Splits()}
	Tier     = Of[string]{Name: "tier", Picks: true, Help: "how hard the task is", Values: vocab.Tiers}
	Template = Of[string]{
		Name: "template", Picks: true, Help: "the kind of task",
		Values: task.Templates(),
	}
	Domain = Of[string]{Name: "domain", Picks: true, Help: "what the task is about: a built-in domain such as billing, or one from --domains"}
	Seed   = Of[int64]{Name: "seed", Help: "0 is the task as specified; any other seed is a variant with a goal of its own"}
)

// How it is drawn. The factors, such as the theme, come from scene.Factors: see ForLook.
var (
	Library = Of[string]{Name: "lib", Help: "the component library that draws the page, by default the task's own"}
	Engine  = Of[string]{
		Name: "engine", Values: []string{plugins.EngineNative, plugins.EngineShared},
		// It has no Default, since that depends on the library: see plugins.DefaultEngine.
		Help: "what runs the menus, which is the library's own popup (the default, if it has one) or one engine for all",
	}
	Opener = Of[string]{
		Name: "opener", Values: vocab.Openers, Aliases: map[string]string{"right-click": scene.OpenerRightClick},
		Help: "what opens a menu, if not the scene's own way (the second is a More actions button on every row)",
	}
	Brand = Of[string]{
		Name: "brand", Check: brand.Check, TakesNumber: true,
		Help: "the accent, font and radius, if not the task's own: 0 for the library's stock look, any other number for a seeded one, or a name from --brands",
	}
	Viewport = Of[[2]int]{Name: "viewport", Help: "the screen's size in CSS pixels, from 1024x640 to 2560x1440 (default 1280x720)"}
)

// What the agent sees and says.
var (
	Mode = Of[string]{
		Name: "mode", Help: "what the agent is shown (the last two modes give element ids)",
		Values: []string{"pixel", "pixel_grid", "ax_tree", "som"}, Aliases: map[string]string{"set_of_marks": "som"}, Default: "pixel",
	}
	PixelRatio = Of[float64]{Name: "pixel_ratio", Help: "the screenshot's pixels for each CSS pixel, from 1 (the default) to 2", Least: 1, Most: 2}
	MaxPixels  = Of[int]{
		Name: "max_pixels", Least: 10000,
		Help: "the most pixels in a screenshot; a larger one is shrunk, and points are mapped back (default what the dialect's servers leave alone)",
	}
	ImageFormat = Of[string]{
		Name: "image_format", Help: "the screenshots' format",
		Values: []string{"png", "jpeg"}, Aliases: map[string]string{"jpg": "jpeg"}, Default: "png",
	}
	Elements    = Of[bool]{Name: "elements", Help: "adds the role, name and box of every control in sight to each observation"}
	Teacher     = Of[bool]{Name: "teacher", Help: "adds the best next action to each observation, if the server was started with --teacher"}
	Dialect     = Of[string]{Name: "dialect", Help: "the format of a model's replies, browsergym unless given", Values: dialect.Names(nil)}
	Coordinates = Of[string]{Name: "coordinates", Help: "the units of the agent's points, if not its dialect's own", Values: []string{"pixels", "grid1000"}}
)

// The rules.
var (
	Finish = Of[string]{
		Name: "finish", Help: "what ends an episode: its first success, or the agent's own word",
		Values: []string{task.FinishAuto, task.FinishAgent}, Default: task.FinishAuto,
	}
	Scoring = Of[string]{Name: "scoring", Help: "what counts as a success, and how rewards are paid", Values: vocab.Scorings, Default: check.ScoringStrict}
	Hazard  = Of[string]{
		Name: "hazard", Help: "how the app fails or distracts, once in an episode, for a task whose goal is an outcome",
		Values: append([]string{scene.HazardNone}, scene.Hazards()...), Default: scene.HazardNone,
	}
	MaxSteps       = Of[int]{Name: "max_steps", Help: "the limit on an episode's steps", Least: 1, Default: strconv.Itoa(task.DefaultMaxSteps)}
	ActionsPerStep = Of[int]{Name: "actions_per_step", Help: "the most actions that a step may hold; none of a longer one runs", Least: 1}
)

// factors holds the setting of each of scene.Factors, in the same order.
var factors = func() []Of[string] {
	var all []Of[string]
	for _, f := range scene.Factors() {
		all = append(all, Of[string]{Name: f.Name, Help: "overrides the task's " + f.Name, Values: f.Values})
	}
	return all
}()

// The packages below this one cannot implement Options, so their structs are bound here.

// ForLook binds the factors and the brand.
func ForLook(look *scene.Look) List {
	var list List
	for i, f := range scene.Factors() {
		list = append(list, factors[i].At(f.Field(look)))
	}
	return append(list, Brand.At(&look.Brand))
}

// ForFilter binds the settings that narrow down tasks.
func ForFilter(f *task.Filter) List {
	return List{Suite.At(&f.Suite), Split.At(&f.Split), Tier.At(&f.Tier), Template.At(&f.Template), Domain.At(&f.Domain)}
}

// ForRules binds a task's own rules.
func ForRules(r *task.Rules) List {
	return List{MaxSteps.At(&r.MaxSteps), Scoring.At(&r.Scoring), Finish.At(&r.Finish), ActionsPerStep.At(&r.ActionsPerStep)}
}
