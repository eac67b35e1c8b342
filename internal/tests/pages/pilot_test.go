package pages

import (
	"fmt"
	"testing"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

func TestThePilotCausesEachEventByMouseAndByKeyboard(t *testing.T) {
	selecting := func(gesture, id string) scene.Event {
		return scene.Event{Type: scene.EventSelect, Target: id, Value: gesture}
	}
	on := func(event scene.EventType, id string, path ...string) scene.Event {
		return scene.Event{Type: event, Target: id, Path: path}
	}
	made := scene.MadeID(0)
	events := []scene.Event{
		selecting(scene.SelectToggle, "Notes"), selecting(scene.SelectOnly, "Scan 10"), selecting(scene.SelectRange, "Budget"),
		selecting(scene.SelectExtend, "scan 9"),
		on(scene.EventOpen, "Budget"), {Type: scene.EventRadio, Target: "Budget", Path: scene.Path{"Change", "Access"}, Value: "Team"},
		on(scene.EventClose, ""), on(scene.EventUndo, ""),
		selecting(scene.SelectAll, "Budget"), {Type: scene.EventFilter, Value: "scan"}, selecting(scene.SelectNone, ""),
		{Type: scene.EventFilter, Value: ""}, {Type: scene.EventSort, Target: "table 1", Path: scene.Path{"Size"}, Value: scene.Descending},
		on(scene.EventOpen, "Pinned"), on(scene.EventRequest, "Pinned", "New note"),
		{Type: scene.EventInput, Target: "Pinned", Value: "Notes"}, on(scene.EventConfirm, "Pinned", "New note"),
		on(scene.EventOpen, made), on(scene.EventRequest, made, "Rename"), on(scene.EventCancel, made, "Rename"),
	}
	// Only the types and the values are compared, and then the states, since a page may leave out what the state tells.
	brief := func(events []scene.Event) (all []string) {
		for _, e := range events {
			if e.Type != scene.EventExpand {
				all = append(all, fmt.Sprint(e.Type, " ", e.Value))
			}
		}
		return all
	}
	inOneSetup(t, 2, func(p *page) {
		for id, device := range map[string]pilot.Device{"manager": p.Mouse(), "manager-button": p.Keyboard()} {
			p.open(id)
			index := p.task.Scene.Index()
			var sent []scene.Event
			want := index.Initial()
			for _, e := range events {
				sent = append(sent, p.Perform(device, e)...)
				p.Explain(fmt.Sprintf("in %s, at %+v", id, e))
				var err error
				want, err = index.Apply(want, e)
				p.must(err)
				got := p.state().State
				p.check(fmt.Sprint(got.Selection, got.Layers, got.Sorts, got.Made) == fmt.Sprint(want.Selection, want.Layers, want.Sorts, want.Made),
					"in %s, %+v led to %+v", id, e, got)
			}
			logged := brief(p.state().Events)
			p.check(fmt.Sprint(logged) == fmt.Sprint(brief(sent)), "in %s the page sent %q, not %q", id, logged, brief(sent))
		}
	})
}
