package scene_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

// sample has the targets A and B, the decoy C, and every kind of menu item.
func sample() *scene.Scene {
	return &scene.Scene{
		Frame: scene.Frame{Title: "Files"},
		Menus: map[string]scene.Menu{"file": {Items: []scene.MenuItem{
			{Label: "Open"},
			{Label: "Paste", Disabled: true},
			{Kind: scene.MenuGroup, Label: "Send", Items: []scene.MenuItem{{Label: "Email…"}}},
			{Kind: scene.MenuDivider},
			{Kind: scene.MenuSubmenu, Label: "View", Items: []scene.MenuItem{
				{Kind: scene.MenuCheck, Label: "Wrap", Checked: true},
				{Kind: scene.MenuRadio, Label: "Size", Options: []string{"Small", "Large"}, Value: "Small"},
				{Kind: scene.MenuConfirm, Label: "Reset…"},
			}},
			{Kind: scene.MenuConfirm, Label: "Delete…"},
		}}},
		Body: []scene.Node{
			{Kind: scene.KindItem, Label: "A", Owner: scene.Owner{Menu: "file"}},
			{Kind: scene.KindItem, Label: "B", Owner: scene.Owner{Menu: "file", State: scene.Overrides{
				Checked: map[string]bool{"Wrap": false}, Radio: map[string]string{"Size": "Large"},
			}}},
			{Kind: scene.KindItem, Label: "C"},
		},
	}
}

func onA(kind scene.EventType, value any, path ...string) scene.Event {
	return scene.Event{Type: kind, Target: "A", Path: path, Value: value}
}

var (
	openA         = onA(scene.EventOpen, nil)
	openB         = scene.Event{Type: scene.EventOpen, Target: "B"}
	closeMenu     = scene.Event{Type: scene.EventClose}
	requestDelete = onA(scene.EventRequest, nil, "Delete")
	requestReset  = onA(scene.EventRequest, nil, "View", "Reset")
	confirm       = onA(scene.EventConfirm, nil)
	cancel        = onA(scene.EventCancel, nil)
)

func play(t *testing.T, s *scene.Scene, log []scene.Event) scene.State {
	t.Helper()
	st := s.Initial()
	for _, e := range log {
		next, err := s.Apply(st, e)
		if err != nil {
			t.Fatal(err)
		}
		st = next
	}
	return st
}

// instancesOf returns the instances that st has among the sample's surfaces.
func instancesOf(st scene.State) map[string]scene.Instance {
	all := map[string]scene.Instance{}
	for _, id := range []string{"A", "B", "C"} {
		if st.Has(id) {
			all[id] = st.Instance(id)
		}
	}
	return all
}

func TestInitialAppliesOverrides(t *testing.T) {
	want := map[string]scene.Instance{
		"A": {Checked: map[string]bool{"Wrap": true}, Radios: map[string]string{"Size": "Small"}},
		"B": {Checked: map[string]bool{"Wrap": false}, Radios: map[string]string{"Size": "Large"}},
	}
	if got := instancesOf(sample().Initial()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestApplyAccepts(t *testing.T) {
	type log = []scene.Event
	deletion, reset := scene.Path{"Delete"}, scene.Path{"View", "Reset"}
	confirmed := func(a *scene.Instance) { a.ConfirmationResult, a.ConfirmedAction = scene.Confirmed, deletion }
	cancelled := func(a *scene.Instance) { a.ConfirmationResult, a.CancelledAction = scene.Cancelled, deletion }
	unwrapped := func(a *scene.Instance) { a.Checked["Wrap"] = false }
	unwrap := onA(scene.EventCheck, false, "View", "Wrap")
	for name, c := range map[string]struct {
		log     log
		open    string
		pending scene.Path
		change  func(a *scene.Instance)
	}{
		"open":                       {log: log{openA}, open: "A"},
		"open replaces a menu":       {log: log{openA, requestDelete, openB}, open: "B"},
		"reopening drops the footer": {log: log{openA, requestDelete, openA}, open: "A"},
		"close with nothing open":    {log: log{closeMenu}},
		"close is not a cancel":      {log: log{openA, requestDelete, closeMenu}},
		"activate closes": {
			log:    log{openA, requestDelete, onA(scene.EventActivate, nil, "Open")},
			change: func(a *scene.Instance) { a.LastActivated = scene.Path{"Open"} },
		},
		"an action keeps its ellipsis and skips its group": {
			log:    log{openA, onA(scene.EventActivate, nil, "Email…")},
			change: func(a *scene.Instance) { a.LastActivated = scene.Path{"Email…"} },
		},
		"a check is absolute and stays open": {log: log{openA, unwrap, unwrap}, open: "A", change: unwrapped},
		"a check survives closing":           {log: log{openA, unwrap, closeMenu}, change: unwrapped},
		"a radio stays open": {
			log: log{openA, onA(scene.EventRadio, "Large", "View", "Size")}, open: "A",
			change: func(a *scene.Instance) { a.Radios["Size"] = "Large" },
		},
		"request":                  {log: log{openA, requestDelete}, open: "A", pending: deletion},
		"request replaces another": {log: log{openA, requestDelete, requestReset}, open: "A", pending: reset},
		"confirm":                  {log: log{openA, requestDelete, confirm}, change: confirmed},
		"cancel":                   {log: log{openA, requestDelete, cancel}, change: cancelled},
		"confirm clears a cancel":  {log: log{openA, requestDelete, cancel, openA, requestDelete, confirm}, change: confirmed},
		"cancel clears a confirm":  {log: log{openA, requestDelete, confirm, openA, requestDelete, cancel}, change: cancelled},
		"expand records nothing":   {log: log{openA, onA(scene.EventExpand, nil, "View")}, open: "A"},
		"expand keeps the root's footer": {
			log: log{openA, requestDelete, onA(scene.EventExpand, nil, "View")}, open: "A", pending: deletion,
		},
		"collapsing a submenu drops its footer": {log: log{openA, requestReset, onA(scene.EventExpand, nil)}, open: "A"},
	} {
		t.Run(name, func(t *testing.T) {
			s := sample()
			want := instancesOf(s.Initial())
			if c.change != nil {
				a := want["A"]
				c.change(&a)
				want["A"] = a
			}
			var layers []scene.Layer
			if c.open != "" {
				layers = []scene.Layer{{Kind: scene.LayerMenu, Target: c.open}}
			}
			if c.pending != nil {
				layers = append(layers, scene.Layer{Kind: scene.LayerFooter, Path: c.pending})
			}
			st := play(t, s, c.log)
			if got := instancesOf(st); !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, want %+v", got, want)
			}
			if st.Selection != nil || !reflect.DeepEqual(st.Layers, layers) {
				t.Errorf("got %v under %+v, want no selection under %+v", st.Selection, st.Layers, layers)
			}
		})
	}
}

func TestApplyRejectsTheLastEvent(t *testing.T) {
	for name, log := range map[string][]scene.Event{
		"a decoy":                      {{Type: scene.EventOpen, Target: "C"}},
		"an unknown target":            {{Type: scene.EventOpen, Target: "a"}},
		"an unknown type":              {openA, onA("hover", nil, "Open")},
		"a closed menu":                {onA(scene.EventActivate, nil, "Open")},
		"another target's menu":        {openB, onA(scene.EventActivate, nil, "Open")},
		"a disabled action":            {openA, onA(scene.EventActivate, nil, "Paste")},
		"another letter case":          {openA, onA(scene.EventActivate, nil, "open")},
		"an empty path":                {openA, onA(scene.EventActivate, nil)},
		"a group in the path":          {openA, onA(scene.EventActivate, nil, "Send", "Email…")},
		"activating a submenu":         {openA, onA(scene.EventActivate, nil, "View")},
		"activating a confirm item":    {openA, onA(scene.EventActivate, nil, "Delete")},
		"a check by label alone":       {openA, onA(scene.EventCheck, true, "Wrap")},
		"a check without a value":      {openA, onA(scene.EventCheck, nil, "View", "Wrap")},
		"a check set to text":          {openA, onA(scene.EventCheck, "true", "View", "Wrap")},
		"an unknown option":            {openA, onA(scene.EventRadio, "Huge", "View", "Size")},
		"a request for an action":      {openA, onA(scene.EventRequest, nil, "Open")},
		"a request with the ellipsis":  {openA, onA(scene.EventRequest, nil, "Delete…")},
		"expanding an action":          {openA, onA(scene.EventExpand, nil, "Open")},
		"a confirm without a footer":   {openA, confirm},
		"a cancel after dismissal":     {openA, requestDelete, closeMenu, openA, cancel},
		"a confirm for another footer": {openA, requestReset, onA(scene.EventConfirm, nil, "Delete")},
	} {
		t.Run(name, func(t *testing.T) {
			s, last := sample(), len(log)-1
			got, err := s.Apply(play(t, s, log[:last]), log[last])
			if !errors.Is(err, scene.ErrRejected) {
				t.Fatalf("got error %v, want ErrRejected", err)
			}
			if want := play(t, s, log[:last]); !reflect.DeepEqual(got, want) {
				t.Errorf("the state became %+v, want %+v", got, want)
			}
		})
	}
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func snapshot(t *testing.T, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestApplyIsPure(t *testing.T) {
	s, r := sample(), rand.New(rand.NewPCG(1, 2))
	paths := []scene.Path{nil, {"Nothing"}}
	for path := range s.Menus["file"].All() {
		paths = append(paths, path)
	}
	types := []scene.EventType{
		scene.EventExpand, scene.EventActivate, scene.EventCheck, scene.EventRadio,
		scene.EventRequest, scene.EventConfirm, scene.EventCancel,
	}
	accepted := map[scene.EventType]int{}
	st, sceneBefore := s.Initial(), snapshot(t, s)
	for range 20_000 {
		e := scene.Event{
			Type: pick(r, types...), Target: pick(r, st.OpenTarget(), st.OpenTarget(), "B", "C"),
			Path: pick(r, paths...), Value: pick[any](r, nil, true, false, "Small", "Large", 1.0),
		}
		if st.OpenTarget() == "" || r.IntN(100) == 0 {
			e = pick(r, openA, openB, closeMenu, e)
		}
		before := snapshot(t, st)
		next, err := s.Apply(st, e)
		if snapshot(t, st) != before {
			t.Fatalf("%+v changed the state that it was given: %s", e, before)
		}
		if err != nil && snapshot(t, next) != before {
			t.Fatalf("%+v was rejected but changed %s", e, before)
		}
		for id, in := range instancesOf(st) {
			if id != e.Target && !reflect.DeepEqual(in, next.Instance(id)) {
				t.Fatalf("%+v changed the target %s", e, id)
			}
		}
		if next.OpenTarget() == "" && next.PendingPath() != nil {
			t.Fatalf("%+v left a footer without a menu", e)
		}
		st = next
		if err == nil {
			accepted[e.Type]++
		}
	}
	if snapshot(t, s) != sceneBefore {
		t.Error("events changed the scene")
	}
	if len(accepted) != len(types)+2 {
		t.Errorf("some types of event were never accepted: %v", accepted)
	}
}
