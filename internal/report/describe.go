package report

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Description is part of what a run was played under, in words for someone who has only the report.
type Description struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// The words for each value of a setting.
var (
	engineWords = map[string]string{
		plugins.EngineNative: "each library's own popup (native engine)",
		plugins.EngineShared: "one menu for all libraries, in each one's style (shared engine)",
	}
	openerWords = map[string]string{
		scene.OpenerRightClick: "opened by a right-click",
		scene.OpenerButton:     "opened by a More actions button, with no right-click (button opener)",
	}
	hazardWords = map[string]string{
		scene.HazardLostWrite:  "a change is lost though its toast says done (lost_write)",
		scene.HazardFalseError: "an error shows, and the change may have been made (false_error)",
		scene.HazardReshuffle:  "rows change places (reshuffle)",
		scene.HazardBystander:  "someone else's comment asks for more (bystander)",
	}
	modeWords = map[string]string{
		"pixel":      "screenshots alone",
		"pixel_grid": "screenshots under a labelled grid",
		"ax_tree":    "screenshots and the accessibility tree",
		"som":        "screenshots with marked elements, and the accessibility tree",
	}
	successWords = map[string]string{
		results.SuccessClean:       "the goal is reached with no side effect",
		results.SuccessGoalReached: "the goal is reached, whatever else was changed",
	}
	finishWords = map[string]string{
		task.FinishAuto:  "the first success is the end",
		task.FinishAgent: "the agent has to say that it is done or cannot be done",
	}
	stepWords = map[string]string{
		results.StepAction: "each action costs one",
		results.StepReply:  "a whole reply costs one, however many actions it holds",
		results.StepEvent:  "no limit; each menu opened and each choice made counts as one",
	}
)

// describe puts the settings in force into words. It reads them from the rows, since a task or a recording's player may have chosen them.
func (r *Run) describe() []Description {
	all := []Description{}
	add := func(name string, parts ...string) {
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
		if len(parts) > 0 {
			all = append(all, Description{name, strings.Join(parts, "; ")})
		}
	}
	add("Tasks", r.describeTasks())
	add("Menus", r.phrase(func(row *results.Row) string { return engineWords[row.Engine] }),
		r.phrase(func(row *results.Row) string { return openerWords[row.Opener] }), r.describeOverrides())
	add("Brands", r.describeBrands())
	add("Hazards", r.phrase(func(row *results.Row) string { return hazardWords[row.Hazard] }), r.describePooling())
	add("Agent sees", r.phrase(describeScreen), r.describeImages())
	add("Agent writes", r.phrase(describeDialect))
	add("Success means", r.phrase(func(row *results.Row) string {
		return fmt.Sprintf("%s (%s scoring)", successWords[row.SuccessRule], row.Scoring)
	}))
	add("Finish", r.phrase(func(row *results.Row) string { return finishWords[row.Finish] }))
	add("Steps", r.describeStepLimit(), r.phrase(func(row *results.Row) string { return stepWords[row.StepUnit] }), r.phrase(describeActionLimit))
	if seconds := r.Protocol.TimeoutSeconds; seconds > 0 {
		add("Time", fmt.Sprintf("at most %g s of the agent's own in an episode", seconds))
	}
	return all
}

// phrase words a property of the episodes. If they do not all have the same words, it says how many have each.
func (r *Run) phrase(wordsOf func(*results.Row) string) string {
	counts := map[string]int{}
	for _, e := range r.episodes {
		counts[wordsOf(e.Row)]++
	}
	var parts []string
	for _, c := range ranked(counts) {
		switch {
		case len(counts) == 1:
			return c.Name
		case c.Name != "":
			parts = append(parts, fmt.Sprintf("in %s, %s", plural(c.Count, "episode"), c.Name))
		}
	}
	return strings.Join(parts, "; ")
}

func (r *Run) describeTasks() string {
	tasks, seeds, libraries := map[string]bool{}, map[int64]bool{}, map[string]bool{}
	for _, e := range r.episodes {
		tasks[e.TaskID], seeds[e.Seed], libraries[e.Library] = true, true, true
	}
	if len(tasks) == 0 {
		return ""
	}
	atSeeds := plural(len(seeds), "seed")
	if len(seeds) == 1 {
		atSeeds = fmt.Sprint("seed ", r.episodes[0].Seed)
	}
	return fmt.Sprintf("%s, at %s, drawn by %s", plural(len(tasks), "task"), atSeeds, strings.Join(slices.Sorted(maps.Keys(libraries)), ", "))
}

// describeBrands is empty if every page has its library's stock look.
func (r *Run) describeBrands() string {
	if !slices.ContainsFunc(r.episodes, func(e episode) bool { return e.Brand != scene.StockBrand }) {
		return ""
	}
	return r.phrase(func(row *results.Row) string {
		switch brand := brandOf(row); brand {
		case scene.StockBrand:
			return "the library's stock look (brand 0)"
		case tasksOwnBrand:
			return "the task's own accent, font and radius"
		default:
			return "the accent, font and radius of brand " + brand
		}
	})
}

func (r *Run) describePooling() string {
	if slices.Contains(r.crossed, hazardSetting) {
		return "the success above is over all episodes, whatever their hazard"
	}
	return ""
}

func (r *Run) describeOverrides() string {
	var parts []string
	for _, factor := range scene.Factors() {
		if value := *factor.Field(&r.Protocol.Look); value != "" {
			parts = append(parts, factor.Name+" "+words(value))
		}
	}
	if parts == nil {
		return ""
	}
	return "every page is set to " + strings.Join(parts, ", ")
}

// describeScreen is empty for a recording, whose players brought their own screens.
func describeScreen(row *results.Row) string {
	if row.Mode == "" {
		return ""
	}
	text := fmt.Sprintf("%s (%s mode), at %s", modeWords[row.Mode], row.Mode, results.FormatViewport(row.Viewport))
	if row.PixelRatio > 1 {
		text += fmt.Sprintf(" and a pixel ratio of %g", row.PixelRatio)
	}
	if row.MaxPixels > 0 {
		text += ", shrunk to at most " + number(row.MaxPixels) + " pixels"
	}
	return text
}

func (r *Run) describeImages() string {
	switch images := r.Protocol.Agent.Images; {
	case images == 1:
		return "only the newest screenshot is sent"
	case images > 1:
		return fmt.Sprintf("the newest %d screenshots are sent", images)
	case r.Protocol.Agent.Model != "":
		return "earlier screenshots stay in the conversation"
	}
	return ""
}

func describeDialect(row *results.Row) string {
	if row.Dialect == "" {
		return ""
	}
	text := "replies in the " + row.Dialect + " dialect"
	switch row.Coordinates {
	case "pixels":
		text += ", with points in pixels"
	case "grid1000":
		text += ", with points on a grid of 1000"
	}
	return text
}

func (r *Run) describeStepLimit() string {
	least, most := math.MaxInt, 0
	for _, e := range r.episodes {
		least, most = min(least, e.MaxSteps), max(most, e.MaxSteps)
	}
	switch most {
	case 0:
		return ""
	case least:
		return "at most " + number(most)
	}
	return fmt.Sprintf("at most %s to %s, by task", number(least), number(most))
}

func describeActionLimit(row *results.Row) string {
	if row.ActionsPerStep == 0 {
		return ""
	}
	return "a reply may hold " + plural(row.ActionsPerStep, "action")
}

// Player says who played.
func (r *Run) Player() string {
	if r.Protocol.IsRecording() {
		return "played from outside"
	}
	return r.Protocol.Agent.Name + " agent"
}

// EverySuccessIsClean reports whether the rules make clean success the same figure as success.
func (r *Run) EverySuccessIsClean() bool {
	return slices.Equal(successRuleSetting.valuesIn(r.episodes), []string{results.SuccessClean})
}
