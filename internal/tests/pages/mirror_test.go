package pages

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dop251/goja"
	"github.com/evanw/esbuild/pkg/api"

	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// A mirror is the page's model, run in goja as the server's renders run it. With no browser, it can take far more events.
type mirror struct {
	t  *testing.T
	vm *goja.Runtime
}

func newMirror(t *testing.T) mirror {
	t.Helper()
	built := api.Build(api.BuildOptions{
		EntryPoints: []string{"../../../runtime/web/test/mirror.ts"},
		Bundle:      true, Format: api.FormatIIFE, GlobalName: "mirror", Target: api.ES2020,
	})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors[0].Text)
	}
	vm := goja.New()
	if _, err := vm.RunString(string(built.OutputFiles[0].Contents)); err != nil {
		t.Fatal(err)
	}
	return mirror{t, vm}
}

func call[T any](m mirror, name string, args ...any) (result T) {
	m.t.Helper()
	var function func(...any) (T, error)
	err := m.vm.ExportTo(m.vm.Get("mirror").ToObject(m.vm).Get(name), &function)
	if err == nil {
		result, err = function(args...)
	}
	if err != nil {
		m.t.Fatal(err)
	}
	return result
}

func TestThePagesModelMirrorsTheReducer(t *testing.T) {
	t.Parallel()
	tasks, err := parseTasks()
	if err != nil {
		t.Fatal(err)
	}
	m, r := newMirror(t), rand.New(rand.NewPCG(*randomSeed, 0))
	accepted := map[scene.EventType]int{}
	for range max(1, *randomInputs/10) {
		for _, tk := range tasks {
			if tk.Scene.Undo && len(tk.Scene.SortableTables()) > 0 {
				m.play(r, tk.Scene.Index(), accepted)
			}
		}
	}
	t.Logf("the events were %v", accepted)
	for _, event := range []scene.EventType{scene.EventActivate, scene.EventConfirm, scene.EventSelect, scene.EventUndo, scene.EventHazard} {
		if accepted[event] == 0 {
			t.Errorf("no %s was played", event)
		}
	}
}

func (m mirror) play(r *rand.Rand, x *scene.Index, accepted map[scene.EventType]int) {
	st := x.Initial()
	call[any](m, "start", string(view.Data(x.Scene, st)))
	var log []scene.Event
	for len(log) < 150 {
		e := randomEvent(r, x, st)
		next, err := x.Apply(st, e)
		if err != nil {
			continue
		}
		before := st
		st, log = next, append(log, e)
		accepted[e.Type]++
		m.apply(e)
		if e.Type.IsChoice() && e.Type != scene.EventUndo && r.IntN(3) == 0 {
			st = m.strike(r, x, before, e)
			accepted[scene.EventHazard]++
		}
		if got, want := m.compare(x, st, len(log)%5 == 0); !slices.Equal(got, want) {
			m.t.Fatalf("the page has\n%q\nbut the reducer has\n%q\nafter %v", got, want, log[max(0, len(log)-12):])
		}
	}
}

func (m mirror) apply(e scene.Event) {
	event, _ := json.Marshal(e)
	call[any](m, "apply", string(event))
}

// strike has a hazard strike an event that the page has applied, and lets the page run further ahead before
// it hears. It returns the reducer's state after whatever the page sends again, none of which may be refused.
func (m mirror) strike(r *rand.Rand, x *scene.Index, before scene.State, struck scene.Event) scene.State {
	mustApply := func(st scene.State, events ...scene.Event) scene.State {
		for _, e := range events {
			var err error
			if st, err = x.Apply(st, e); err != nil {
				m.t.Fatalf("after a strike on %v, the page sends %v: %v", struck, events, err)
			}
		}
		return st
	}
	ahead, later := mustApply(before, struck), []scene.Event{}
	for range r.IntN(6) {
		e := randomEvent(r, x, ahead)
		if next, err := x.Apply(ahead, e); err == nil {
			ahead, later = next, append(later, e)
			m.apply(e)
		}
	}
	order := map[string]string{}
	for _, run := range x.Runs() {
		for i, j := range r.Perm(len(run)) {
			order[run[i]] = run[j]
		}
	}
	hazard := scene.Event{Type: scene.EventHazard, Hazard: oneOf(r,
		&scene.Hazard{Kind: scene.HazardLostWrite, Lost: true},
		&scene.Hazard{Kind: scene.HazardFalseError, Lost: r.IntN(2) == 0, Error: "It failed."},
		&scene.Hazard{Kind: scene.HazardReshuffle, Order: order},
	)}
	st := mustApply(before, hazard, struck)
	strike, _ := json.Marshal(view.NewStrike(x, st, hazard))
	sent, _ := json.Marshal(later)
	var resent []scene.Event
	if err := json.Unmarshal([]byte(call[string](m, "strike", string(strike), string(sent))), &resent); err != nil {
		m.t.Fatal(err)
	}
	return mustApply(st, resent...)
}

// compare returns what the page and the reducer say of whatever is on top, and if asked of the whole state.
func (m mirror) compare(x *scene.Index, st scene.State, whole bool) (got, want []string) {
	if target, isOpen := x.TargetIn(st, st.OpenTarget()); isOpen {
		got = call[[]string](m, "menuLines", target.ID)
		for path := range x.Menus[target.Menu].All() {
			reason, blocked := x.Blocked(st, path)
			want = append(want, line(x.LabelFor(x.Menus[target.Menu], path, len(st.Subjects())), when(blocked, "disabled"), reason))
		}
	} else if modal, isOpen := st.Modal(); isOpen {
		got = []string{when(call[bool](m, "refusesDraft", modal.Target, []string(modal.Path)), "refused")}
		want = []string{when(x.ItemOf(st, modal.Target, modal.Path).AsksForName() && x.CheckDraft(st) != nil, "refused")}
	} else {
		got = call[[]string](m, "shown")
		for _, entry := range x.Shown(st) {
			want = append(want, entry.ID)
		}
	}
	if whole {
		got, want = append(got, call[string](m, "spell")), append(want, call[string](m, "spell", string(view.Data(x.Scene, st))))
	}
	return got, want
}

// trickyNames are those that Go and JavaScript would clean, lower or order differently if left to themselves.
var trickyNames = []string{
	"", "Notes", "scan 09", "Scan 9b", " a\u00a0\u0085 b ", "a b", "a/b", "ΟΔΟΣ", "οδοσ", "οδος", "İ", "i", "e\u0301", "É",
	"😀", "\uff5e", "\ufeff", "OLD", "__proto__", "99999999999999999999", "100000000000000000000", "Drafts", "Files",
}

// randomEvent suits what is open. The reducer may refuse it all the same.
func randomEvent(r *rand.Rand, x *scene.Index, st scene.State) scene.Event {
	if path := st.PendingPath(); path != nil {
		answer := oneOf(r, scene.EventInput, scene.EventInput, scene.EventConfirm, scene.EventConfirm, scene.EventCancel, scene.EventClose)
		return scene.Event{Type: answer, Target: st.Layers[0].Target, Path: path, Value: oneOf(r, trickyNames...)}
	}
	if target, isOpen := x.TargetIn(st, st.OpenTarget()); isOpen {
		choices := []scene.Event{{Type: scene.EventClose}}
		for path, item := range x.Menus[target.Menu].All() {
			e := scene.Event{Type: item.ChosenBy(), Target: target.ID, Path: path, Value: r.IntN(2) == 0}
			if item.Kind == scene.MenuRadio {
				e.Value = oneOf(r, item.Options...)
			}
			choices = append(choices, e)
			if item.Kind == scene.MenuPaste {
				choices = append(choices, e, e, e)
			}
		}
		return oneOf(r, choices...)
	}
	ids := make([]string, len(st.Made))
	for i := range ids {
		ids[i] = scene.MadeID(i)
	}
	for _, surface := range x.Surfaces() {
		ids = append(ids, surface.ID)
	}
	table := oneOf(r, x.SortableTables()...)
	open := scene.Event{Type: scene.EventOpen, Target: oneOf(r, ids...)}
	gesture := oneOf(r, scene.SelectOnly, scene.SelectToggle, scene.SelectRange, scene.SelectExtend, scene.SelectAll, scene.SelectNone)
	return oneOf(r, open, open, open, open, open, open, open, open,
		scene.Event{Type: scene.EventSelect, Target: open.Target, Value: gesture},
		scene.Event{Type: scene.EventSelect, Target: open.Target, Value: gesture},
		scene.Event{Type: scene.EventUndo},
		scene.Event{Type: scene.EventFilter, Value: oneOf(r, "", "", "", "e", "kb 80", "stale", oneOf(r, trickyNames...))},
		scene.Event{Type: scene.EventSort, Target: table.ID, Path: scene.Path{oneOf(r, table.Columns...)}, Value: oneOf(r, scene.Ascending, scene.Descending)},
	)
}
