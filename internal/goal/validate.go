package goal

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/scene"
)

// Validate checks that the goal names what the scene has, is false at the start, and can be made true.
func (g Goal) Validate() problem.List {
	v := validator{Goal: g, indexed: newIndexedGoal(g)}
	kindOf(g.Shape).validate(&v)
	if g.ConfirmControl != "" && ItemKind(g.Shape) != scene.MenuConfirm {
		v.Add(AtPredicate.To("confirm_control"), "confirm_control needs %s or %s, not %s", Confirm, Cancel, g.Shape)
	}
	if len(v.List) == 0 && v.hasMenu {
		v.playable()
	}
	return v.List
}

type validator struct {
	problem.List
	Goal
	indexed *indexedGoal
	// menu belongs to the goal's target. hasMenu is false if the scene lacks it, which is the scene's own problem.
	menu    scene.Menu
	hasMenu bool
	// key is that of target_state which holds the goal, if it is not the shape's own.
	key string
}

func (v *validator) newPlanner() *planner {
	return newPlanner(v.indexed, v.indexed.index.Initial())
}

func (v *validator) at() problem.Path { return AtTargetState.To(cmp.Or(v.key, string(v.Shape))) }

// inMenu checks the goal's target, and then calls items if there is a menu to check them against.
func (v *validator) inMenu(items func()) {
	targets := v.Scene.Targets()

	// Targets that share a menu let the rest be checked even if the goal's is not found.
	if len(v.Scene.Menus) == 1 {
		v.menu, v.hasMenu = v.Scene.Menus[targets[0].Menu]
	}
	if at := AtPredicate.To(TargetKey); v.Target == "" {
		v.Add(at, "%s must say which of the scene's %d targets is meant%s", TargetKey, len(targets), suggest.Hint("", v.ids()))
	} else if target, ok := v.target(at, v.Target); ok {
		if !v.NamesTarget && len(targets) > 1 {
			v.Add(AtPredicate.To("require_correct_instance"), "require_correct_instance is false, but the scene has %d targets and only %q counts", len(targets), v.Target)
		}
		v.menu, v.hasMenu = v.Scene.Menus[target.Menu]
	}
	if v.hasMenu {
		items()
	}
}

func (v *validator) ids() (ids []string) {
	for _, target := range v.Scene.Targets() {
		ids = append(ids, target.ID)
	}
	return ids
}

func (v *validator) target(at problem.Path, id string) (scene.Surface, bool) {
	const mostHints = 20 // each compares the id with every target's
	target, ok := v.indexed.index.Target(id)
	switch {
	case ok:
	case len(v.List) >= mostHints:
		v.Add(at, "the scene has no target %q", id)
	case slices.ContainsFunc(v.Scene.Surfaces(), func(s scene.Surface) bool { return s.ID == id }):
		v.Add(at, "%q is in the scene but has no menu", id)
	default:
		v.Add(at, "the scene has no target %q%s", id, suggest.Hint(id, v.ids()))
	}
	return target, ok
}

// shapeFor says which key of target_state tests each kind of item.
var shapeFor = map[scene.MenuKind]string{
	scene.MenuAction:     "use " + string(Activate),
	scene.MenuCheck:      "use " + string(Checks),
	scene.MenuRadio:      "use " + string(Radios),
	scene.MenuConfirm:    "use " + string(Confirm) + " or " + string(Cancel),
	scene.MenuSubmenu:    "add one of its items to the path",
	scene.MenuRename:     "ask for an " + string(Outcome) + " with the new label",
	scene.MenuCreate:     "ask for an " + string(Outcome) + " with new: true",
	scene.MenuCut:        "ask for an " + string(Outcome) + " with the list that it goes to",
	scene.MenuCopy:       "ask for an " + string(Outcome) + " with copy_of",
	scene.MenuPaste:      "ask for an " + string(Outcome) + " with a list, or with copy_of",
	scene.MenuProperties: "it changes nothing, so ask for something that depends on what it shows",
}

// item resolves the predicate's path to an item of one kind.
func (v *validator) item(kind scene.MenuKind) {
	at, path := v.at(), v.Path
	item := v.menu.Find(path)
	target, known := v.Surface()
	switch {
	case item == nil:
		v.Add(at, "the menu has no item %s%s", taskfile.List(path), v.nearestPath(path))
	case item.Type() != kind:
		if advice, known := shapeFor[item.Type()]; known {
			v.Add(at, "%s is of kind %s, not %s; %s", taskfile.List(path), item.Type(), kind, advice)
		} else {
			v.Add(at, "%s is not of kind %s", taskfile.List(path), kind)
		}
	case item.Disabled:
		v.Add(at, "%s is disabled, so it cannot be chosen", taskfile.List(path))
	case known && v.indexed.index.Initial().Unmet(target, item) != nil:
		v.Add(at, "%s needs something else to be done first, so ask for its %s instead", taskfile.List(path), Outcome)
	case known:
		open, _ := v.indexed.index.Apply(v.indexed.index.Initial(), scene.Event{Type: scene.EventOpen, Target: target.ID})
		if reason, isBlocked := v.indexed.index.Blocked(open, path); isBlocked {
			v.Add(at, "%s starts disabled on %q (%s), so ask for its %s instead", taskfile.List(path), target.ID, reason, Outcome)
		}
	}
}

func (v *validator) nearestPath(want scene.Path) string {
	var names []string
	paths := map[string]scene.Path{}
	for path := range v.menu.All() {
		names = append(names, path.String())
		paths[path.String()] = path
	}
	nearest := suggest.Nearest(want.String(), names)
	for _, name := range names {
		// The right item under the wrong submenus is a better guess than a similar spelling.
		if path := paths[name]; len(want) > 0 && path[len(path)-1] == want[len(want)-1] && len(path) != len(want) {
			nearest = name
		}
	}
	if nearest == "" {
		return suggest.Hint("", names)
	}
	return "; did you mean " + taskfile.List(paths[nearest]) + "?"
}

func (v *validator) toggle(at problem.Path, kind scene.MenuKind, label string) *scene.MenuItem {
	var labels []string
	var other *scene.MenuItem
	for _, item := range v.menu.All() {
		switch {
		case item.Kind == kind && item.Label == label:
			return item
		case item.Kind == kind:
			labels = append(labels, item.Label)
		case item.Label == label:
			other = item
		}
	}
	if other != nil {
		v.Add(at, "%q is of kind %s, not %s", label, other.Type(), kind)
	} else {
		v.Add(at, "the menu has no %s %q%s", kind, label, suggest.Hint(label, labels))
	}
	return nil
}

// playable proves with the reducer itself that the task starts unsolved and can be solved.
func (v *validator) playable() {
	st := v.indexed.index.Initial()
	if v.Holds(st) {
		whose := "its targets"
		if v.Target != "" {
			whose = strconv.Quote(v.Target)
		}
		v.Add(v.at(), "the predicate already holds at the start; change it, or the starting state of %s", whose)
		return
	}
	if solved := solve(v.Goal, v.indexed); !solved.Met(solved.end) {
		v.Add(v.at(), "the scene cannot satisfy the predicate")
	}
}
