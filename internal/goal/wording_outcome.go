package goal

import (
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// wordOutcome words what is to be made, and then the targets in the scene's order.
func wordOutcome(g Goal) string {
	indexed := newIndexedGoal(g)
	names := NewNamer(indexed.index)
	var clauses []string
	for _, name := range indexed.wanted {
		want := g.Outcome[name]
		place := names.Place(want.List)
		if folder := g.Outcome[want.List]; folder.IsMade() {
			place = "the new " + quote(folder.Label)
		}
		if want.IsMade() {
			clauses = append(clauses, wordMade(g, want, names, place))
			continue
		}
		t, _ := indexed.index.Target(name)
		clauses = append(clauses, Wording{}.surface(t)+names.qualifier(t)+" "+joinWithAnd(want.states(place)))
	}
	if len(clauses) == 0 {
		return ""
	}
	return "Use the context menus so that " + strings.Join(clauses, "; ") + ". Change nothing else."
}

func wordMade(g Goal, want Want, names Namer, place string) string {
	clause := "a copy of " + names.Name(want.CopyOf)
	if want.New {
		clause = "a new entry" + madeBy(g.Scene, want)
	}
	if want.Label != "" {
		clause += " named " + quote(want.Label)
	}
	want.Label = ""
	return clause + " " + joinWithAnd(want.states(place))
}

// madeBy names the first create item that makes what is wanted, since a scene may make several sorts.
func madeBy(s *scene.Scene, want Want) string {
	for _, menu := range slices.Sorted(maps.Keys(s.Menus)) {
		for _, item := range s.Menus[menu].All() {
			if item.Kind == scene.MenuCreate && want.accepts(scene.Made{Template: item.Makes}) {
				return " (" + quote(item.Name()) + ")"
			}
		}
	}
	return ""
}

// states words each thing that is wanted. place is the want's list, in words.
func (w Want) states(place string) (states []string) {
	if w.Removed {
		states = append(states, "is gone")
	}
	if w.Label != "" {
		states = append(states, "is named "+quote(w.Label))
	}
	if w.List != "" {
		states = append(states, "is under "+place)
	}
	for _, badge := range slices.Sorted(maps.Keys(w.Badges)) {
		if w.Badges[badge] {
			states = append(states, "is marked "+quote(badge))
		} else {
			states = append(states, "is not marked "+quote(badge))
		}
	}
	for _, values := range []map[string]string{w.Cells, w.Radio} {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			states = append(states, "has "+quote(values[name])+" as its "+quote(name))
		}
	}
	for _, label := range slices.Sorted(maps.Keys(w.Checked)) {
		if w.Checked[label] {
			states = append(states, "has "+quote(label)+" on")
		} else {
			states = append(states, "has "+quote(label)+" off")
		}
	}
	return states
}
