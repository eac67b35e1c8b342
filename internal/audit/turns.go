package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A visit opens one target's menu, and makes choices in it and in the dialog that it opens.
type visit []scene.Event

func opening(target string) scene.Event { return scene.Event{Type: scene.EventOpen, Target: target} }

func (v visit) target() string         { return v[0].Target }
func (v visit) choices() []scene.Event { return v[1:] }
func (v visit) last() scene.Event      { return v[len(v)-1] }

// on returns the same choices, made on another target.
func (v visit) on(target string) visit {
	v = slices.Clone(v)
	for i := range v {
		v[i].Target = target
	}
	return v
}

// A turn is a visit, and what is done to the lists before it.
type turn struct {
	visit
	// subjects are the entries that it acts on.
	subjects []string
	// leadIn selects them. If it is nil, eventsOf works one out.
	leadIn []scene.Event
	// item is the last that it chooses, or nil.
	item *scene.MenuItem
}

func (t turn) events() []scene.Event { return slices.Concat(t.leadIn, t.visit) }

// chooses reports whether the turn ends in an item of one of those kinds.
func (t turn) chooses(kinds ...scene.MenuKind) bool {
	return t.item != nil && slices.Contains(kinds, t.item.Type())
}

// splitIntoTurns also returns the state that a solution ends in.
func splitIntoTurns(x *scene.Index, solution []scene.Event) (turns []turn, st scene.State) {
	var leadIn []scene.Event
	st = x.Initial()
	for _, e := range solution {
		before := st
		st, _ = x.Apply(st, e) // the page will show that an event cannot be played
		switch e.Type {
		case scene.EventClose, scene.EventSelect, scene.EventSort, scene.EventFilter, scene.EventUndo:
			leadIn = append(leadIn, e)
		case scene.EventOpen:
			turns, leadIn = append(turns, turn{visit: visit{e}, subjects: st.Subjects(), leadIn: leadIn}), nil
		default:
			last := &turns[len(turns)-1]
			last.visit = append(last.visit, e)
			if len(e.Path) > 0 {
				last.item = x.ItemOf(before, e.Target, e.Path)
			}
		}
	}
	return turns, st
}

func eventsIn(turns []turn) (events []scene.Event) {
	for _, t := range turns {
		events = append(events, t.events()...)
	}
	return events
}

// looseTurns returns the solution without its lead-ins, which suit only the selection and the order that it starts from.
func (p planner) looseTurns() []turn {
	turns := slices.Clone(p.turns)
	for i := range turns {
		turns[i].leadIn = nil
	}
	return turns
}

// eventsOf plays turns from any state, up to the first that the reducer refuses. It returns how many it played.
func (p planner) eventsOf(st scene.State, turns []turn) (events []scene.Event, played int) {
	for _, t := range turns {
		if t.leadIn == nil {
			t.leadIn = leadInFor(st, t)
		}
		if len(t.leadIn) > 0 && st.OpenTarget() != "" {
			t.leadIn = slices.Concat([]scene.Event{{Type: scene.EventClose}}, t.leadIn)
		}
		next, taken := p.after(st, t.events())
		if taken < len(t.events()) {
			break
		}
		st, events, played = next, append(events, t.events()...), played+1
	}
	return events, played
}

// leadInFor clears the search, and selects a turn's subjects unless opening its menu will.
func leadInFor(st scene.State, t turn) (events []scene.Event) {
	if st.Filter != "" {
		events = append(events, filtering(""))
	}
	isOutside := len(t.subjects) == 1 && !slices.Contains(st.Selection, t.target())
	if !isOutside && !slices.Equal(st.Selection, t.subjects) {
		events = append(events, selectingEach(t.subjects)...)
	}
	return events
}

func filtering(text string) scene.Event { return scene.Event{Type: scene.EventFilter, Value: text} }

func selecting(gesture, target string) scene.Event {
	return scene.Event{Type: scene.EventSelect, Target: target, Value: gesture}
}

func selectingEach(ids []string) []scene.Event {
	events := []scene.Event{selecting(scene.SelectOnly, ids[0])}
	for _, id := range ids[1:] {
		events = append(events, selecting(scene.SelectToggle, id))
	}
	return events
}
