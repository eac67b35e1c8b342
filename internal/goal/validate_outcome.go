package goal

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

func (v *validator) outcome() {
	if v.Target != "" {
		v.Add(AtPredicate.To(TargetKey), "an outcome names its own targets, so it takes no %s", TargetKey)
	}
	v.hasMenu = true
	var wellFormed []string
	for _, name := range slices.Sorted(maps.Keys(v.Outcome)) {
		if v.want(name) {
			wellFormed = append(wellFormed, name)
		}
	}
	v.distinctMade()
	if len(v.List) > 0 || len(v.indexed.plan(v.indexed.index.Initial())) == 0 {
		v.unreachable(wellFormed)
	}
}

// want checks the names in one want of the outcome, and reports whether all is well.
func (v *validator) want(name string) bool {
	at, want, problems := v.at().To(name), v.Outcome[name], len(v.List)
	if subject, _ := v.wantedFacts(name); subject.Owner != nil {
		v.menu = v.Scene.Menus[subject.Menu]
		v.checks(at.To("checked"), want.Checked)
		v.radios(at.To("radio"), want.Radio)
	}
	return len(v.List) == problems
}

// wantedFacts checks a want but for its checks and radios. It returns its subject, which is zero if there is none, and whether all is well.
func (v *validator) wantedFacts(name string) (scene.Surface, bool) {
	at, want, problems := v.at().To(name), v.Outcome[name], len(v.List)
	subject, ok := v.subject(name)
	if !ok {
		return scene.Surface{}, false
	}
	facts := want.Facts
	if folder := v.Outcome[facts.List]; folder.IsMade() {
		facts.List = ""
		if sorts := v.sortsFor(folder); !folder.New || len(sorts) == 1 && !sorts[0].Folder {
			v.Add(at.To("list"), "%q is not a folder, so nothing can go in it", want.List)
		} else if v.depth(name) == len(v.Outcome) {
			v.Add(at.To("list"), "the folder %q would be inside itself", want.List)
		}
	}
	if len(want.Checked)+len(want.Radio) == 0 && want.IsZero() {
		v.Add(at, "the outcome asks nothing of %q; give removed, label, list, badges, cells, checked or radio", name)
	} else if err := v.indexed.index.CanShow(subject, facts); err != nil {
		v.Add(at, "%v", err)
	}
	return subject, len(v.List) == problems
}

// subject returns the target that a want is about, or a stand-in for the entry that it asks for.
func (v *validator) subject(name string) (scene.Surface, bool) {
	at, want, index := v.at().To(name), v.Outcome[name], v.indexed.index
	sorts := v.sortsFor(want)
	switch {
	case want.Makes != scene.Template{} && !want.New:
		v.Add(at.To("makes"), "makes says what sort of entry is new, so it needs new: true")
	case !want.IsMade():
		return v.target(at, name)
	case want.New && want.CopyOf != "":
		v.Add(at, "an entry is either new or a copy; give one of new and copy_of")
	case v.isTaken(name):
		v.Add(at, "%q cannot stand for something to be made, since it is empty, an id or a box's title; choose another key", name)
	case want.Removed:
		v.Add(at.To("removed"), "what is made and then removed leaves no trace, so it cannot be asked for")
	case want.List == "":
		v.Add(at, "%q needs a list, to say where it must be", name)
	case !want.New:
		original, ok := v.target(at.To("copy_of"), want.CopyOf)
		if ok && original.IsFolder {
			v.Add(at.To("copy_of"), "%q is a folder, and folders cannot be copied", want.CopyOf)
		}
		return original, ok && !original.IsFolder
	case want.Label == "":
		v.Add(at, "%q needs a label, to say what it must be called", name)
	case len(sorts) == 0:
		v.Add(at, "no item of kind create makes such an entry")
	case len(sorts) > 1:
		v.Add(at, "the scene's items make %d sorts of entry; give makes, with the menu, icon or folder that tells which is meant", len(sorts))
	default:
		standIn, _ := index.SurfaceIn(scene.State{Made: []scene.Made{{ID: name, Template: sorts[0]}}}, name)
		return standIn, true
	}
	return scene.Surface{}, false
}

// isTaken reports whether a name could be mistaken for a target or a place.
func (v *validator) isTaken(name string) bool {
	for n := range v.Scene.Nodes() {
		if n.Title == name {
			return true
		}
	}
	return name == "" || v.indexed.index.Position(scene.State{}, name) >= 0 || strings.HasPrefix(name, strings.TrimSuffix(scene.MadeID(0), "1"))
}

// sortsFor lists the different entries that the scene's create items make, and that a want accepts.
func (v *validator) sortsFor(want Want) (sorts []scene.Template) {
	if !want.New {
		return nil
	}
	for _, menu := range v.Scene.Menus {
		for _, item := range menu.All() {
			if item.Kind == scene.MenuCreate && want.accepts(scene.Made{Template: item.Makes}) && !slices.Contains(sorts, item.Makes) {
				sorts = append(sorts, item.Makes)
			}
		}
	}
	return sorts
}

// distinctMade checks that no made entry could meet two wants.
func (v *validator) distinctMade() {
	names := v.madeNames()
	for i, name := range names {
		want := v.Outcome[name]
		j := slices.IndexFunc(names[:i], func(earlier string) bool {
			other := v.Outcome[earlier]
			return other.CopyOf == want.CopyOf && other.List == want.List && cmp.Or(want.Label, other.Label) == cmp.Or(other.Label, want.Label)
		})
		if j >= 0 {
			v.Add(v.at().To(name), "nothing tells %q from %q in their list; give each a label of its own", name, names[j])
		}
	}
}

// unreachable reports each want that cannot be met, even alone, or after the others.
// Most are cleared by one planner that goes on from want to want, and so walks a shared chain of needs only once.
func (v *validator) unreachable(names []string) {
	inTurn, alone := v.newPlanner(), v.newPlanner()
	start := alone.progress
	if len(v.madeNames()) > 0 || v.indexed.catalog().hasIndirectMoves {
		inTurn.reachInOrder(v.indexed.wanted, math.MaxInt)
	}
	for _, name := range names {
		alone.progress = start
		if inTurn.reachNamed(name) || alone.reachNamed(name) {
			continue
		}
		if alone.gaveUp() {
			v.Add(v.at().To(name), "the search for a way to this on %q stopped at the limit of %d dead ends; simplify what the items need", name, maxDeadEnds)
			return
		}
		v.noWay(name)
	}
}

// noWay says what a want that cannot be met is likely to lack.
func (v *validator) noWay(name string) {
	at, want := v.at().To(name), v.Outcome[name]
	target, _ := v.indexed.index.Target(name)
	const nameRule = "a name must be free in its list, and have nothing that the item forbids"
	switch {
	case want.New:
		v.Add(at, NoWay+" make this in %q; an item of kind create must be in the menu of that place or of an entry in it, and %s", want.List, nameRule)
	case want.IsMade():
		v.Add(at, NoWay+" put such a copy in %q; %q needs an item of kind copy, that place or an entry in it one of kind paste, and a new label one of kind rename",
			want.List, want.CopyOf)
	case want.Removed && target.IsFolder:
		v.Add(at, NoWay+" remove the folder %q; one must set removed, and the outcome must move or remove all that is in it", name)
	case want.Label != "" && want.Label != target.Label:
		v.Add(at, NoWay+" of the menu %q lead to this on %q; a label takes an item of kind rename, and %s", target.Menu, name, nameRule)
	case want.List != "" && v.indexed.catalog().hasIndirectMoves:
		v.Add(at, NoWay+" of the menu %q lead to this on %q; give one of them the key sets, or have a cut here and a paste there", target.Menu, name)
	default:
		v.Add(at, NoWay+" of the menu %q lead to this on %q; give one of them the key sets", target.Menu, name)
	}
}

// NoWay starts the message about a want that the scene's items do not lead to.
const NoWay = "no enabled items"
