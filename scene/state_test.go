package scene_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func TestStateKeepsItsJSONKeys(t *testing.T) {
	s := sample()
	st := play(t, s, []scene.Event{openA, onA(scene.EventCheck, false, "View", "Wrap"), requestDelete})
	instance := `{"last_activated_item_path":null,"checked_items":{"Wrap":false},"radio_groups":{"Size":%q},` +
		`"confirmation_result":null,"confirmed_action_path":null,"cancelled_action_path":null}`
	instances := fmt.Sprintf(`"instances":{"A":`+instance+`,"B":`+instance+`}`, "Small", "Large")
	want := `{"open_target":"A","pending_action_path":["Delete"],` + instances +
		`,"layers":[{"kind":"menu","target":"A"},{"kind":"footer","path":["Delete"]}]}`
	if got := snapshot(t, st); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got, want := snapshot(t, st.Committed()), `{"open_target":null,"pending_action_path":null,`+instances+`}`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}

	var read scene.State
	if err := json.Unmarshal([]byte(want), &read); err != nil {
		t.Fatal(err)
	}
	fromRead, err := s.Apply(read, confirm)
	if direct, _ := s.Apply(st, confirm); err != nil || snapshot(t, fromRead) != snapshot(t, direct) {
		t.Errorf("a state that was read from JSON goes on to %s, %v", snapshot(t, fromRead), err)
	}
}

func TestAnUndoneChangeLeavesNoTrace(t *testing.T) {
	s := sample()
	s.Body = append(s.Body, scene.Node{Kind: scene.KindSlider, Label: "Zoom"})
	st := play(t, s, []scene.Event{
		openA, onA(scene.EventCheck, false, "View", "Wrap"), onA(scene.EventCheck, true, "View", "Wrap"),
		{Type: scene.EventSet, Target: "Zoom", Value: "7"}, {Type: scene.EventSet, Target: "Zoom", Value: "50.0"},
	})
	if !reflect.DeepEqual(st.Committed(), s.Initial()) {
		t.Errorf("got %s", snapshot(t, st))
	}
}

// rows returns a scene of that many rows, whose ids are r0, r1 and on, and which all have one label.
func rows(count int) *scene.Scene {
	s := &scene.Scene{Menus: map[string]scene.Menu{"row": {Items: []scene.MenuItem{
		{Label: "Pin", Sets: scene.Facts{Badges: map[string]bool{"Pinned": true}}},
		{Label: "Share", Needs: scene.Need{Target: "r1", Facts: scene.Facts{Badges: map[string]bool{"Pinned": true}}, Reason: "Pin it"}},
	}}}}
	for i := range count {
		s.Body = append(s.Body, scene.Node{Kind: scene.KindItem, ID: fmt.Sprint("r", i), Label: "Report", Owner: scene.Owner{Menu: "row"}})
	}
	return s
}

// choose opens a target's menu and activates an item.
func choose(x *scene.Index, st scene.State, target, item string) (scene.State, error) {
	st, err := x.Apply(st, scene.Event{Type: scene.EventOpen, Target: target})
	if err != nil {
		return st, err
	}
	return x.Apply(st, scene.Event{Type: scene.EventActivate, Target: target, Path: scene.Path{item}})
}

func TestTargetsAreKnownByIDAlone(t *testing.T) {
	x := rows(3).Index()
	if _, err := choose(x, x.Initial(), "Report", "Pin"); err == nil {
		t.Error("a label opened a menu")
	}
	st, _ := choose(x, x.Initial(), "r0", "Pin")
	if _, err := choose(x, st, "r2", "Share"); err == nil {
		t.Error("a namesake met a need")
	}
	st, _ = choose(x, st, "r1", "Pin")
	if _, err := choose(x, st, "r2", "Share"); err != nil {
		t.Error(err)
	}
}

func TestChangedListsTargetsInDocumentOrder(t *testing.T) {
	s := rows(12)
	x := s.Index()
	for name, st := range map[string]scene.State{"the index's own start": x.Initial(), "another start": s.Initial()} {
		for _, id := range []string{"r10", "r2", "r7"} {
			st, _ = choose(x, st, id, "Pin")
		}
		var got []string
		for _, target := range x.Changed(st) {
			got = append(got, target.ID)
		}
		if want := []string{"r2", "r7", "r10"}; !slices.Equal(got, want) {
			t.Errorf("from %s: got %v, want %v", name, got, want)
		}
	}
}

func TestAnEventAllocatesNoMoreInALargerScene(t *testing.T) {
	allocations := func(count int) float64 {
		x := rows(count).Index()
		return testing.AllocsPerRun(20, func() {
			st, _ := choose(x, x.Initial(), "r1", "Pin")
			x.Changed(st)
		})
	}
	if few, many := allocations(2), allocations(2000); many > few {
		t.Errorf("a choice takes %v allocations among 2 rows, and %v among 2000", few, many)
	}
}

func BenchmarkApply(b *testing.B) {
	for _, count := range []int{20, 2000} {
		b.Run(fmt.Sprint(count, " rows"), func(b *testing.B) {
			x := rows(count).Index()
			start := x.Initial()
			for b.Loop() {
				if _, err := choose(x, start, "r1", "Pin"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
