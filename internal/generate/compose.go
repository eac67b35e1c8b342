package generate

import (
	"slices"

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

// A Spec describes a puzzle to compose. Each field holds one of its listed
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
		if value := random.Pick(r, values); *field == "" {
			*field = value
		}
	}
	t := random.Pick(r, random.Filter(Templates(), func(t Template) bool { return t.Fits(s) }))
	s.Template = t.Name
	if depth := random.Pick(r, t.Depths); s.Depth == 0 {
		s.Depth = depth
	}
	draw(&s.Guidance, t.Guidance)
	draw(&s.Layout, Layouts())
	draw(&s.Instances, InstanceCounts())
	draw(&s.Domain, Domains(split))
	for _, f := range scene.Factors() {
		draw(f.Field(&s.Look), f.Values)
	}
	return s
}

// Compose makes a puzzle to a complete spec.
func Compose(r *random.Rand, spec Spec) goal.Goal {
	d := domainOf(spec.Domain)
	pl := plan{domain: d, look: spec.Look, layout: spec.Layout, names: d.pairedNames(r)}
	if pl.owners = slices.Index(InstanceCounts(), spec.Instances) + 1; pl.owners == 4 {
		pl.owners = r.Between(4, 6)
	}
	pl.chooseForm(r)

	var p goal.Goal
	p.Shape = random.Pick(r, random.Filter(Templates(), func(t Template) bool { return t.Fits(spec) })[0].shapes)
	menu, chosen := d.question(r, spec, p.Shape, &pl)
	p.Scene = pl.fitted(r, menu)
	p.Target = chooseTarget(r, p.Scene, menuKey, pl.form, 0)
	ask(&p, r, chosen)
	setStart(p, r)
	nudge(r, p.Scene)
	return p
}

// question composes a menu, chooses the answer's items in it, and gives the plan its reference.
func (d *domain) question(r *random.Rand, spec Spec, shape goal.Shape, pl *plan) (scene.Menu, []*scene.MenuItem) {
	scrolls := spec.Template == "scroll_find"
	menu := d.menu(r, shape, spec.Depth)
	if scrolls {
		menu = d.longMenu(r, r.Coin())
	}
	reorderMenu(r, menu.Items)
	ro := role{parent: make(scene.Path, spec.Depth-1), scrolled: scrolls}
	switch spec.Guidance {
	case "visual":
		pl.reference = &scene.Node{Kind: scene.KindReference, Icon: "square"}
		distinctIcons(menu, spec.Depth)
	case "mixed":
		pl.reference = &scene.Node{Kind: scene.KindReference, Shortcut: "Ctrl"}
		addShortcuts(r, menu)
	default:
		if shape != goal.Checks && shape != goal.Radios && r.Below(3) > 0 {
			addIcons(menu)
		}
	}
	if pl.reference != nil {
		ro.pointers = []goal.Reference{{Node: pl.reference}}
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
				ro.parent = path.Parent()
			}
		}
	}
	chosen := chooseItems(r, menu, shape, slices.Repeat([]role{ro}, count))
	for _, ref := range ro.pointers {
		ref.PointAt(chosen[0])
	}
	return menu, chosen
}

// fitted composes a scene, shedding detail until it fits the screen or none is left to shed.
func (pl plan) fitted(r *random.Rand, menu scene.Menu) *scene.Scene {
	for ; ; pl.squeeze++ {
		if s := pl.scene(r, menu); pl.squeeze == 4 || measure(s).height <= roomDown {
			return s
		}
	}
}
