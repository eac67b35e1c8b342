package task

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// leastClutter is how many widgets and decoys each level of clutter stands for.
var leastClutter = map[string]int{"low": 1, "medium": 3, "high": 6}

// contextProblems checks the spelling of the claims, and of a look.
func (t *Task) contextProblems(look scene.Look) (problems problem.List) {
	r := recordOf(t)
	r.SceneContext.Look = look
	check := func(at problem.Path, v reflect.Value) {
		for _, f := range vocab.Fields(v.Type()) {
			e, isEnum := enums[taskfile.KeyOf{Owner: v.Type(), Key: f.Key}]
			if value := v.FieldByIndex(f.Index).String(); isEnum && !e.Open && value != "" && !slices.Contains(e.Values, value) {
				problems.Add(at.To(f.Key), "unknown %s %q%s", f.Key, value, suggest.Hint(value, e.Values))
			}
		}
	}
	check(nil, reflect.ValueOf(record{Rules: t.Rules})) // a task built in Go has not been through the decoder
	check(atSceneContext, reflect.ValueOf(r.SceneContext))
	check(atComponentContext, reflect.ValueOf(r.ComponentContext))
	if t.Scene != nil {
		look = look.Over(t.Scene.Look)
	}
	if err := brand.Check(look.Brand); err != nil {
		problems.Add(atSceneContext.To("brand"), "%v", err)
	}
	if count, _ := claimedInstances(t.Claims.Instances); count == 0 && t.Claims.Instances != "" {
		problems.Add(atSceneContext.To("instances"), "instances must be a count such as 3 or 4_plus, not %q", t.Claims.Instances)
	}
	return problems
}

// claimedInstances gives a count of 0 if the claim is empty or malformed.
func claimedInstances(claim string) (count int, orMore bool) {
	digits, orMore := strings.CutSuffix(claim, "_plus")
	count, err := strconv.Atoi(digits)
	if err != nil {
		return 0, false
	}
	return max(count, 0), orMore
}

// A claimValidator holds a record's claims against its scene and goal.
type claimValidator struct {
	problem.List
	task    *Task
	targets []scene.Surface
	// menu belongs to the goal's target, and named lists the items that the goal names.
	menu  scene.Menu
	named []goal.Item
}

// sceneClaims checks the claims that hold whatever the goal is.
func (v *claimValidator) sceneClaims() {
	s, c := v.task.Scene, v.task.Claims
	if want, orMore := claimedInstances(c.Instances); want > 0 && (len(v.targets) < want || len(v.targets) > want && !orMore) {
		v.Add(atSceneContext.To("instances"), "instances is %s, but the number of targets in the scene is %d", c.Instances, len(v.targets))
	}

	has := map[string]bool{string(cmp.Or(s.Frame.Kind, scene.FrameCard)): true, "panels": hasPanels(s)}
	clutter := len(s.Surfaces()) - len(v.targets)
	for n := range s.Nodes() {
		has[string(n.Kind)] = true
		has["scroll"] = has["scroll"] || n.Kind == scene.KindBox && n.Height > 0
		if n.Kind.IsClutter() {
			clutter++
		}
	}
	needs := func(at problem.Path, claim string, features []string) {
		for _, feature := range features {
			if !has[feature] {
				v.Add(at, "%s is %s, which needs %s", at[len(at)-1], claim, featureNames[feature])
			}
		}
	}
	needs(atSceneContext.To("layout"), c.Layout, layoutNeeds[c.Layout])
	needs(atComponentContext.To("secondary_supporting_primitive"), c.Primitive, primitiveNeeds[c.Primitive])
	if c.Guidance == "visual" || c.Guidance == "mixed" {
		needs(atSceneContext.To("guidance"), c.Guidance, []string{"reference"})
	}
	if least := leastClutter[s.Look.Clutter]; clutter < least {
		v.Add(atSceneContext.To("clutter"), "clutter is %s, which needs %d or more widgets and decoys; the scene has %d", s.Look.Clutter, least, clutter)
	}
}

var (
	layoutNeeds = map[string][]string{
		"isolated_card": {"card"}, "inline_surface": {"card"}, "settings_panel": {"card"}, "form_section": {"card"},
		"dashboard": {"card", "panels"}, "dashboard_panel": {"card", "panels"},
		"table_cell": {"card", "table"}, "nested_scroll": {"card", "scroll"},
		"drawer_flow": {"drawer"}, "modal_flow": {"modal"},
	}
	primitiveNeeds = map[string][]string{"table": {"table"}, "tree": {"tree"}, "drawer": {"drawer"}, "dialog": {"modal"}}
	featureNames   = map[string]string{
		"card": "a frame of kind card", "drawer": "a frame of kind drawer", "modal": "a frame of kind modal",
		"table": "a table", "tree": "a tree", "reference": "a node of kind reference",
		"scroll": "a box with a height", "panels": "a box with dir: grid or dir: row",
	}
)

// goalClaims checks the claims about the way to the goal.
func (v *claimValidator) goalClaims() {
	c, shape := v.task.Claims, v.task.Predicate.Shape
	v.menu, v.named = v.task.goal().Menu(), v.task.goal().NamedItems()
	overlay, row := "single_overlay", 0
	for _, e := range v.named {
		if len(e.Path) > 1 {
			overlay = "nested_overlay"
		}
		row = max(row, v.rootRow(e.Path))
	}
	confirmation := "auto_apply"
	if goal.ItemKind(shape) == scene.MenuConfirm {
		confirmation = "explicit_confirm"
	}
	agrees := func(key, claim, actual, because string) {
		if claim != actual && slices.Contains(enums[keyIn[componentContext](key)].Values, claim) {
			v.Add(atComponentContext.To(key), "%s is %s, but %s makes it %s", key, claim, because, actual)
		}
	}
	agrees("overlay_model", c.OverlayModel, overlay, "the goal's place in the menu")
	agrees("confirmation_model", c.ConfirmationModel, confirmation, string(shape))

	switch at, shown := atComponentContext.To("internal_scroll_region"), v.menu.MaxRows; {
	case c.InternalScroll == nil:
	case *c.InternalScroll && shown == 0:
		v.Add(at, "internal_scroll_region is true, but the menu has no max_rows")
	case *c.InternalScroll && row < shown+2:
		v.Add(at, "internal_scroll_region is true, but the goal is on row %d; with max_rows %d it must be on row %d or later", row, shown, shown+2)
	case !*c.InternalScroll && shown > 0 && row > shown:
		v.Add(at, "internal_scroll_region is false, but the goal is on row %d and max_rows is %d", row, shown)
	}
	v.references()
}

// rootRow counts the root panel's rows down to the one that leads to path.
// Headings and radio options take a row each, and dividers none.
func (v *claimValidator) rootRow(path scene.Path) int {
	row := 0
	var reach func(items []scene.MenuItem) bool
	reach = func(items []scene.MenuItem) bool {
		for i := range items {
			item := &items[i]
			if item.Kind == scene.MenuDivider {
				continue
			}
			row++
			if item.Kind == scene.MenuGroup {
				if reach(item.Items) {
					return true
				}
			} else if item.Name() == path[0] {
				row += slices.Index(item.Options, v.task.Predicate.Radios[item.Label]) + 1
				return true
			}
			row += len(item.Options)
		}
		return false
	}
	reach(v.menu.Items)
	return row
}

// references checks that each reference picks out one item of the goal's menu.
func (v *claimValidator) references() {
	var visit func(list problem.Path, nodes []scene.Node)
	visit = func(list problem.Path, nodes []scene.Node) {
		for i := range nodes {
			if n := &nodes[i]; n.Kind == scene.KindReference {
				v.reference(list.To(i), n)
			} else if len(n.Children) > 0 {
				visit(list.To(i, "children"), n.Children)
			}
		}
	}
	visit(atScene.To("body"), v.task.Scene.Body)
}

func (v *claimValidator) reference(at problem.Path, ref *scene.Node) {
	var matches, named []scene.Path
	for path, item := range v.menu.All() {
		if (ref.Icon == "" || ref.Icon == item.Icon) && (ref.Shortcut == "" || ref.Shortcut == item.Shortcut) {
			matches = append(matches, path)
			if ref.Text == item.Label || ref.Text == item.Name() {
				named = append(named, path)
			}
		}
	}
	// Beside an icon or a shortcut, text that is no item's label is a caption.
	if len(named) > 0 || ref.Icon == "" && ref.Shortcut == "" {
		matches = named
	}
	t := v.task
	switch {
	case len(matches) == 0:
		v.Add(at, "the reference matches no item in the menu of %q", t.Predicate.Target)
	case len(matches) > 1:
		v.Add(at, "the reference matches both %s and %s; it must match one item", taskfile.List(matches[0]), taskfile.List(matches[1]))
	case t.GoalSource != GoalFromFile && (t.Claims.Guidance == "visual" || t.Claims.Guidance == "mixed") &&
		!slices.ContainsFunc(v.named, func(e goal.Item) bool { return slices.Equal(e.Path, matches[0]) }):
		v.Add(at, "guidance is %s, but the reference matches %s, which the predicate does not name", t.Claims.Guidance, taskfile.List(matches[0]))
	}
}
