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
	// subjects are the entries that it acts on, less any that the solution selects only because that is quicker.
	subjects []string
	// leadIn selects them. If it is nil, eventsOf works one out.
	leadIn []scene.Event
	// item is the last that it chooses, or nil.
	item *scene.MenuItem
	// before is the solution's state once the menu has opened.
	before scene.State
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
			turns, leadIn = append(turns, turn{visit: visit{e}, subjects: st.Subjects(), leadIn: leadIn, before: st}), nil
		default:
			last := &turns[len(turns)-1]
			last.visit = append(last.visit, e)
			if len(e.Path) > 0 {
				last.item = x.ItemOf(before, e.Target, e.Path)
			}
		}
	}
	for i, t := range turns {
		turns[i].subjects = slices.DeleteFunc(slices.Clone(t.subjects), func(id string) bool {
			return id != t.target() && !t.chooses(scene.MenuCut, scene.MenuCopy) && !hasChanged(t.before.Instance(id), stateAfterTurn(turns, i, st).Instance(id))
		})
	}
	return turns, st
}

func stateAfterTurn(turns []turn, i int, end scene.State) scene.State {
	if i+1 < len(turns) {
		return turns[i+1].before
	}
	return end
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
			leadIn, ok := p.solved.Approach(st, t.subjects, t.target())
			if !ok {
				break
			}
			t.leadIn = leadIn
		} else if st.OpenTarget() != "" {
			t.leadIn = slices.Concat([]scene.Event{closing}, t.leadIn)
		}
		next, taken := p.after(st, t.events())
		if taken < len(t.events()) {
			break
		}
		st, events, played = next, append(events, t.events()...), played+1
	}
	return events, played
}

var closing = scene.Event{Type: scene.EventClose}

func filtering(text string) scene.Event { return scene.Event{Type: scene.EventFilter, Value: text} }

func selecting(gesture, target string) scene.Event {
	return scene.Event{Type: scene.EventSelect, Target: target, Value: gesture}
}
