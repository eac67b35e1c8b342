// Package setting declares each setting of an episode once.
//
// A struct takes a setting by having its Go field. Its JSON keys, query
// parameters, flags, schemas and checks then follow from the table here.
package setting

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Setting is one thing that a user may choose for an episode.
type Setting struct {
	// Name is its key in JSON and in a query. Its flag has hyphens for the underscores.
	Name string
	// Also lists other names for it.
	Also []string
	// Field is the path to it in a struct, such as "Look.Theme". The zero value there means that it was not given.
	Field string
	Help  string
	// Values lists the choices, if they are fixed, and Aliases other spellings of them.
	Values  []string
	Aliases map[string]string
	// Default applies unless the user or the task says otherwise. It is empty if there is none.
	Default string
	// Least and Most bound a number, unless they are 0.
	Least, Most float64
	// Picks says that it chooses the task, rather than how the task is shown or played.
	Picks bool
}

var table = slices.Concat([]Setting{
	{Name: "task", Also: []string{"task_id", "task_name"}, Field: "Task", Picks: true, Help: "a task's id; a reset without one lets the seed pick the task"},
	{Name: "lib", Field: "Library", Help: "the component library that draws the page, such as antd, mui or mantine"},
	{
		Name: "engine", Field: "Engine", Help: "what runs the menus: one engine for all libraries, or the library's own popup",
		Values: []string{plugins.EngineShared, plugins.EngineNative}, Default: plugins.EngineShared,
	},
	{Name: "seed", Field: "Seed", Help: "0 is the task as specified; any other seed is a variant with a goal of its own"},
	{
		Name: "mode", Field: "Mode", Help: "what the agent is shown (the last two modes give element ids)",
		Values: []string{"pixel", "pixel_grid", "ax_tree", "som"}, Aliases: map[string]string{"set_of_marks": "som"}, Default: "pixel",
	},
	{Name: "max_steps", Field: "MaxSteps", Help: "the limit on an episode's steps", Least: 1, Default: "20"},
	{Name: "scoring", Field: "Scoring", Help: "how rewards are paid", Values: vocab.Scorings, Default: "published"},
	{
		Name: "finish", Field: "Finish", Help: "what ends an episode: its first success, or the agent's own word",
		Values: []string{task.FinishAuto, task.FinishAgent}, Default: task.FinishAuto,
	},
	{Name: "actions_per_step", Field: "ActionsPerStep", Help: "the most actions that a step may hold; none of a longer one runs", Least: 1},
	{Name: "dialect", Field: "Dialect", Help: "the format of a model's replies, browsergym unless given", Values: dialect.Names(nil)},
	{Name: "coordinates", Field: "Coordinates", Help: "the units of the agent's points, if not its dialect's own", Values: []string{"pixels", "grid1000"}},
	{Name: "viewport", Field: "Viewport", Help: "the screen's size in CSS pixels, from 1024x640 to 2560x1440 (default 1280x720)"},
	{Name: "pixel_ratio", Field: "PixelRatio", Help: "the screenshot's pixels for each CSS pixel, from 1 (the default) to 2", Least: 1, Most: 2},
	{Name: "elements", Field: "Elements", Help: "adds the role, name and box of every control in sight to each observation"},
	{Name: "teacher", Field: "Teacher", Help: "adds the best next action to each observation, if the server was started with --teacher"},
	{
		Name: "image_format", Field: "ImageFormat", Help: "the screenshots' format",
		Values: []string{"png", "jpeg"}, Aliases: map[string]string{"jpg": "jpeg"}, Default: "png",
	},
}, filters, factors())

// filters narrow down a command's tasks. On a reset with no task, any but the suite makes the seed pick a freshly generated one.
var filters = []Setting{
	{Name: "suite", Field: "Suite", Picks: true, Help: "the suite of tasks, componentbench unless given", Values: []string{task.SuiteComponentBench, task.SuiteChallenge}},
	{Name: "split", Field: "Split", Picks: true, Help: "one of two sets of tasks that share no domain", Values: generate.Splits()},
	{Name: "tier", Field: "Tier", Picks: true, Help: "how hard the task is", Values: vocab.Tiers},
	{Name: "template", Field: "Template", Picks: true, Help: "the kind of task", Values: slices.Concat(generate.TemplateNames(), challenge.Templates())},
}

func factors() (all []Setting) {
	for _, f := range scene.Factors() {
		field := "Look." + strings.ToUpper(f.Name[:1]) + f.Name[1:]
		all = append(all, Setting{Name: f.Name, Field: field, Help: "overrides the task's " + f.Name, Values: f.Values})
	}
	return all
}

// Flag returns the name of the setting's flag.
func (s *Setting) Flag() string { return strings.ReplaceAll(s.Name, "_", "-") }

// Usage is the help text, with the choices and the default.
func (s *Setting) Usage() string {
	usage := s.Help
	if s.Values != nil {
		usage += ": " + strings.Join(s.Values, ", ")
	}
	if s.Default != "" {
		usage += " (default " + s.Default + ")"
	}
	return usage
}
