package generate

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// A Template is a kind of task.
type Template struct {
	Name string
	// Depths are how many menu levels its answer can be behind, and Guidance the kinds it can have.
	Depths   []int
	Guidance []string
	shapes   []goal.Shape
}

// Templates lists the kinds of task that Compose can make.
func Templates() []Template {
	text := []string{"text"}
	return []Template{
		{"open_overlay", []int{1}, text, []goal.Shape{goal.Open}},
		{"open_and_select", []int{1}, text, []goal.Shape{goal.Activate}},
		{"hierarchical_path_select", []int{2, 3}, text, []goal.Shape{goal.Activate}},
		{"scroll_find", []int{1}, text, []goal.Shape{goal.Activate}},
		{"match_reference", []int{1, 2, 3}, []string{"visual", "mixed"}, []goal.Shape{goal.Activate}},
		{"select_one", []int{1, 2, 3}, text, []goal.Shape{goal.Radios}},
		{"toggle_state", []int{1, 2, 3}, text, []goal.Shape{goal.Checks}},
		{"select_many", []int{1, 2, 3}, text, []goal.Shape{goal.Checks}},
		{"confirm_cancel", []int{1, 2, 3}, text, []goal.Shape{goal.Confirm, goal.Cancel}},
	}
}

// TemplateNames lists the names of Templates.
func TemplateNames() []string {
	var names []string
	for _, t := range Templates() {
		names = append(names, t.Name)
	}
	return names
}

// Guidances lists the ways of giving the answer: by its label, by an icon, or by a shortcut.
func Guidances() []string { return []string{"text", "visual", "mixed"} }

// Layouts lists the layouts that Compose can make.
func Layouts() []string {
	return []string{
		"isolated_card", "inline_surface", "settings_panel", "dashboard_panel",
		"table_cell", "nested_scroll", "drawer_flow", "modal_flow",
	}
}

// InstanceCounts lists the numbers of targets that Compose can make.
func InstanceCounts() []string { return []string{"1", "2", "3", "4_plus"} }

// A Spec describes a goal to compose. Each field holds one of its listed
// values, and Template, Depth and Guidance go together.
type Spec struct {
	Template, Layout, Instances, Guidance, Domain string
	Depth                                         int
	Look                                          scene.Look
}

// Fits reports whether the template allows what the spec has fixed.
func (t Template) Fits(s Spec) bool {
	return (s.Template == "" || s.Template == t.Name) && (s.Depth == 0 || slices.Contains(t.Depths, s.Depth)) &&
		(s.Guidance == "" || slices.Contains(t.Guidance, s.Guidance))
}

// Complete draws each empty field of s, evenly and independently as far as the
// templates allow. Some template must fit s.
func (s Spec) Complete(r *random.Rand, split string) Spec {
	draw := func(field *string, values []string) {
		// Drawn even if fixed, so that fixing one factor leaves the others as they were.
		*field = cmp.Or(*field, random.Pick(r, values))
	}
	t := random.Pick(r, random.Filter(Templates(), func(t Template) bool { return t.Fits(s) }))
	s.Template = t.Name
	s.Depth = cmp.Or(s.Depth, random.Pick(r, t.Depths))
	draw(&s.Guidance, t.Guidance)
	draw(&s.Layout, Layouts())
	draw(&s.Instances, InstanceCounts())
	draw(&s.Domain, domain.Names(split))
	for _, f := range scene.Factors() {
		draw(f.Field(&s.Look), f.Values)
	}
	return s
}

// Compose makes a goal to a complete spec.
func Compose(r *random.Rand, spec Spec) goal.Goal {
	v := vocabularyOf(domain.Named(spec.Domain))
	b := builder{vocabulary: v, look: spec.Look, layout: spec.Layout, names: v.pairedNames(r)}
	b.owners = slices.Index(InstanceCounts(), spec.Instances) + 1
	if spec.Instances == "4_plus" {
		b.owners = r.Between(4, 6)
	}
	b.chooseForm(r)

	var g goal.Goal
	g.Shape = random.Pick(r, random.Filter(Templates(), func(t Template) bool { return t.Fits(spec) })[0].shapes)
	menu, chosen := b.menuAndAnswer(r, spec, g.Shape)
	g.Scene = b.sceneThatFits(r, menu)
	g.Target = chooseTarget(r, g.Scene, mainMenu, b.form, 0)
	setAnswer(&g, r, chosen)
	drawStartingState(g, r)
	nudge(r, g.Scene)
	return g
}

// menuAndAnswer composes a menu, chooses the answer's items in it, and sets the builder's reference.
func (b *builder) menuAndAnswer(r *random.Rand, spec Spec, shape goal.Shape) (scene.Menu, []*scene.MenuItem) {
	scrolls := spec.Template == "scroll_find"
	menu := b.menu(r, shape, spec.Depth)
	if scrolls {
		menu = b.longMenu(r, r.Coin())
	}
	reorderMenu(r, menu.Items)
	slot := answerSlot{parent: make(scene.Path, spec.Depth-1), scrolled: scrolls}
	switch spec.Guidance {
	case "visual":
		b.reference = &scene.Node{Kind: scene.KindReference, Icon: "square"}
		distinctIcons(menu, spec.Depth)
	case "mixed":
		b.reference = &scene.Node{Kind: scene.KindReference, Shortcut: "Ctrl"}
		addShortcuts(r, menu)
	default:
		if shape != goal.Checks && shape != goal.Radios && r.Below(3) > 0 {
			addIcons(menu)
		}
	}
	if b.reference != nil {
		slot.references = []goal.Reference{{Node: b.reference}}
	}

	count := 1
	switch {
	case shape == goal.Open:
		count = 0
	case spec.Template == "select_many":
		count = r.Between(2, 4)
	}
	if shape == goal.Checks {
		for path, item := range menu.All() {
			if item.Kind == scene.MenuCheck {
				slot.parent = path.Parent()
			}
		}
	}
	chosen := chooseItems(r, menu, shape, slices.Repeat([]answerSlot{slot}, count))
	for _, ref := range slot.references {
		ref.PointAt(chosen[0])
	}
	return menu, chosen
}

// sceneThatFits composes a scene, shedding detail until it fits the screen or none is left to shed.
func (b builder) sceneThatFits(r *random.Rand, menu scene.Menu) *scene.Scene {
	const mostCompact = 4
	for {
		s := b.scene(r, menu)
		if b.compaction == mostCompact || estimateLayout(s).height <= roomDown {
			return s
		}
		b.compaction++
	}
}
