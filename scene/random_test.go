package scene_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
)

func throughJSON(t *testing.T, st scene.State) (read scene.State) {
	t.Helper()
	if err := json.Unmarshal([]byte(snapshot(t, st)), &read); err != nil {
		t.Fatal(err)
	}
	return read
}

// surfacesIn lists the scene's surfaces, and then those that st has made.
func surfacesIn(x *scene.Index, st scene.State) []scene.Surface {
	all := x.Surfaces()
	for _, made := range st.Made {
		surface, _ := x.SurfaceIn(st, made.ID)
		all = append(all, surface)
	}
	return all
}

// randomEvent mostly suits what is open, so that a run gets somewhere. It is often refused all the same.
func randomEvent(r *rand.Rand, x *scene.Index, st scene.State) scene.Event {
	id := pick(r, surfacesIn(x, st)...).ID
	modal, isModal := st.Modal()
	target, isOpen := x.TargetIn(st, st.OpenTarget())
	switch suits := r.IntN(8) > 0; {
	case suits && isModal:
		name := input(pick(r, "", "Plan", "a/b", "X", "Y", " z  1 "))
		return pick(r, then(name, name, accept(modal.Target), accept(modal.Target), decline(modal.Target))...)
	case suits && st.PendingPath() != nil:
		return pick(r, then(accept(target.ID), decline(target.ID))...)
	case suits && isOpen:
		items := x.Menus[target.Menu].Items
		item := pick(r, items...)
		if paste := x.ItemOf(st, target.ID, scene.Path{"Paste"}); st.Clipboard.IDs != nil && r.IntN(3) == 0 {
			item = *paste
		}
		return chosen(item.ChosenBy(), target.ID, item.Name(), pick[any](r, true, false, "Red", "Blue"))[1]
	}
	gesture := pick(r, scene.SelectOnly, scene.SelectToggle, scene.SelectRange, scene.SelectExtend, scene.SelectAll, scene.SelectNone)
	return pick(r, then(
		slices.Repeat(open(id), 5), selecting(gesture, id, id), undo, dismiss, filter(pick(r, "", "", "", "e", "due", "x")),
		sorting(pick(r, "Bill", "Status", "Total"), pick(r, scene.Ascending, scene.Descending)),
	)...)
}

// undoable spells all that Undo must put back.
func undoable(t *testing.T, x *scene.Index, st scene.State) string {
	t.Helper()
	var all []any
	for _, s := range surfacesIn(x, st) {
		in := st.Instance(s.ID)
		in.Facts.Badges = maps.Clone(in.Facts.Badges)
		maps.DeleteFunc(in.Facts.Badges, func(_ string, on bool) bool { return !on })
		all = append(all, s.ID, in.Facts, in.Checked, in.Radios)
	}
	return snapshot(t, all)
}

func shownIDs(x *scene.Index, st scene.State) (ids []string) {
	for _, s := range x.Shown(st) {
		ids = append(ids, s.ID)
	}
	return ids
}

// checkSound holds what must be true of any state.
func checkSound(t *testing.T, x *scene.Index, st scene.State) {
	t.Helper()
	shown := map[string]int{}
	for _, id := range shownIDs(x, st) {
		shown[id]++
	}
	for _, s := range surfacesIn(x, st) {
		isRemoved, want := x.FactsOf(st, s).Removed, 0
		if s.IsEntry() && !isRemoved && !x.IsFilteredOut(st, s) {
			want = 1
		}
		if shown[s.ID] != want {
			t.Fatalf("%s is shown %d times, not %d, in %s", s.ID, shown[s.ID], want, snapshot(t, st))
		}
		if box := x.BoxOf(st, s); !slices.Contains([]string{"Drive", "Bills", "Desk"}, box) || slices.Contains(x.Trail(st, s), s.ID) {
			t.Fatalf("%s is in %q", s.ID, x.Trail(st, s))
		}
	}
	for _, id := range slices.Concat(st.Selection, st.Clipboard.IDs) {
		if s, ok := x.SurfaceIn(st, id); !ok || !s.IsEntry() || x.FactsOf(st, s).Removed {
			t.Fatalf("%s is selected or held in %s", id, snapshot(t, st))
		}
	}
	for i := 1; i < len(st.Selection); i++ {
		if x.Position(st, st.Selection[i-1]) >= x.Position(st, st.Selection[i]) {
			t.Fatalf("the selection %q is out of order", st.Selection)
		}
	}
}

func TestRandomEventsKeepEveryStateSound(t *testing.T) {
	accepted := map[scene.EventType]int{}
	for seed := range uint64(testsize.Pick(4, 8)) {
		s, r := drive(), rand.New(rand.NewPCG(seed, 0))
		if seed%2 == 1 {
			searchEverywhere(s)
		}
		x, sceneBefore := s.Index(), snapshot(t, s)
		// states holds each state with its JSON as it was at first, and beforeSteps what each step of the history must restore.
		states, beforeSteps := map[string]scene.State{}, []string(nil)
		st := x.Initial()
		for range 200 {
			e := randomEvent(r, x, st)
			states[snapshot(t, st)] = st
			next, err := x.Apply(st, e)
			fromRead, errFromRead := x.Apply(throughJSON(t, st), e)
			if (err == nil) != (errFromRead == nil) || snapshot(t, next) != snapshot(t, fromRead) || !slices.Equal(shownIDs(x, next), shownIDs(x, fromRead)) {
				t.Fatalf("seed %d: %+v does something else to a state that was read from JSON", seed, e)
			}
			if err != nil {
				continue
			}
			accepted[e.Type]++
			checkSound(t, x, next)
			before, after, steps := undoable(t, x, st), undoable(t, x, next), len(next.History)
			switch {
			case e.Type == scene.EventUndo && after != beforeSteps[steps]:
				t.Fatalf("seed %d: undo gave %s, not %s", seed, after, beforeSteps[steps])
			case steps > len(beforeSteps):
				beforeSteps = append(beforeSteps, before)
			case e.Type != scene.EventUndo && before != after && (steps > 0 || st.PendingPath().String() != "Shred"):
				t.Fatalf("seed %d: the change that %+v made cannot be undone", seed, e)
			}
			st, beforeSteps = next, beforeSteps[:steps]
		}
		for first, st := range states {
			if now := snapshot(t, st); now != first {
				t.Fatalf("seed %d: a later event altered %s to %s", seed, first, now)
			}
		}
		if snapshot(t, s) != sceneBefore {
			t.Fatalf("seed %d: events changed the scene", seed)
		}
	}
	if len(accepted) != 13 {
		t.Errorf("some types of event were never accepted: %v", accepted)
	}
}
