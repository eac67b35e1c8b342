package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// EventType says what happened in an Event.
type EventType string

// The types of event. All but open, close, set and finish need the target's menu to be open.
const (
	EventOpen     EventType = "open"     // Target's menu opened, replacing any other
	EventClose    EventType = "close"    // the menu was dismissed, which is not a cancel
	EventExpand   EventType = "expand"   // Path is now the deepest open submenu; empty for none
	EventActivate EventType = "activate" // the action at Path was chosen
	EventCheck    EventType = "check"    // the check at Path was set to Value, a bool
	EventRadio    EventType = "radio"    // the radio group at Path was set to Value, a string
	EventRequest  EventType = "request"  // the confirm item at Path showed its footer
	EventConfirm  EventType = "confirm"  // the footer was accepted
	EventCancel   EventType = "cancel"   // the footer was declined
	EventSet      EventType = "set"      // the Control whose ID is Target was set to Value
	EventFinish   EventType = "finish"   // the agent ended its episode with the claim in Value
)

// An Event is one thing that a page reports.
type Event struct {
	// Seq counts an episode's events from 1.
	Seq    int       `json:"seq"`
	Type   EventType `json:"type"`
	Target string    `json:"target,omitempty"`
	Path   Path      `json:"path,omitempty"`
	Value  any       `json:"value,omitempty"`
}

// ErrRejected is wrapped by the error for an event that the scene does not allow.
var ErrRejected = errors.New("event rejected")

// Apply returns the state after e. If the scene does not allow e, it returns st
// and an error that wraps ErrRejected. It does not look at e.Seq.
func (s *Scene) Apply(st State, e Event) (State, error) { return s.Index().Apply(st, e) }

// Apply is Scene.Apply, at a cost that does not grow with the scene.
func (x *Index) Apply(st State, e Event) (State, error) {
	next, err := x.reduce(st, e)
	if err != nil {
		return st, fmt.Errorf("%w: %s: %w", ErrRejected, e.Type, err)
	}
	return next, nil
}

func (s *Index) reduce(st State, e Event) (State, error) {
	switch e.Type {
	case EventClose:
		st.Open, st.Pending = "", nil
		return st, nil
	case EventSet:
		return s.set(st, e)
	case EventFinish:
		if e.Value != ClaimDone && e.Value != ClaimInfeasible {
			return st, fmt.Errorf("the claim is %s or %s, not %v", ClaimDone, ClaimInfeasible, e.Value)
		}
		return st, nil
	default:
	}
	target, ok := s.Target(e.Target)
	if !ok {
		return st, fmt.Errorf("%q has no menu", e.Target)
	}
	menu := s.Menus[target.Menu]
	switch {
	case st.Instances[e.Target].Facts.Removed:
		return st, fmt.Errorf("%q has been removed", e.Target)
	case e.Type == EventOpen:
		st.Open, st.Pending = Optional(e.Target), nil
		return st, nil
	case string(st.Open) != e.Target:
		return st, fmt.Errorf("the menu of %q is not open", e.Target)
	case e.Type == EventConfirm || e.Type == EventCancel:
		return st.answer(menu.Find(st.Pending), e)
	case e.Type == EventExpand && len(e.Path) == 0:
		return st.expanded(nil), nil
	}
	kind, known := itemKindOf[e.Type]
	if !known {
		return st, errors.New("unknown event type")
	}
	item := menu.Find(e.Path)
	if item == nil || item.Type() != kind || item.Disabled || st.Unmet(target, item) != nil {
		return st, fmt.Errorf("the menu of %q has no enabled %s at %q", e.Target, kind, e.Path)
	}
	return st.choose(item, e)
}

var itemKindOf = map[EventType]MenuKind{
	EventExpand:   MenuSubmenu,
	EventActivate: MenuAction,
	EventCheck:    MenuCheck,
	EventRadio:    MenuRadio,
	EventRequest:  MenuConfirm,
}

func (st State) choose(item *MenuItem, e Event) (State, error) {
	in := st.Instances[e.Target]
	switch e.Type {
	case EventExpand:
		return st.expanded(e.Path), nil
	case EventRequest:
		st.Pending = slices.Clone(e.Path)
		return st, nil
	case EventCheck:
		on, ok := e.Value.(bool)
		if !ok {
			return st, fmt.Errorf("value %v is not true or false", e.Value)
		}
		in.Checked = with(in.Checked, item.Label, on)
	case EventRadio:
		option, ok := e.Value.(string)
		if !ok || !slices.Contains(item.Options, option) {
			return st, fmt.Errorf("value %v is not an option of %q", e.Value, item.Label)
		}
		in.Radios = with(in.Radios, item.Label, option)
	default:
		in.LastActivated, in.Facts = slices.Clone(e.Path), in.Facts.with(item.Sets)
		st.Open, st.Pending = "", nil
	}
	st.Instances = with(st.Instances, e.Target, in)
	return st, nil
}

// expanded drops a footer whose panel is no longer on screen.
func (st State) expanded(deepest Path) State {
	if !deepest.HasPrefix(st.Pending.Parent()) {
		st.Pending = nil
	}
	return st
}

func (st State) answer(item *MenuItem, e Event) (State, error) {
	if item == nil {
		return st, errors.New("no confirmation is showing")
	}
	if len(e.Path) > 0 && !slices.Equal(e.Path, st.Pending) {
		return st, fmt.Errorf("the confirmation showing is %q, not %q", st.Pending, e.Path)
	}
	in := st.Instances[e.Target]
	if e.Type == EventConfirm {
		in.ConfirmationResult, in.ConfirmedAction, in.CancelledAction = Confirmed, st.Pending, nil
		in.Facts = in.Facts.with(item.Sets)
	} else {
		in.ConfirmationResult, in.ConfirmedAction, in.CancelledAction = Cancelled, nil, st.Pending
	}
	st.Open, st.Pending, st.Instances = "", nil, with(st.Instances, e.Target, in)
	return st, nil
}

// with returns a copy of m that has key set.
func with[V any](m map[string]V, key string, value V) map[string]V {
	next := make(map[string]V, len(m)+1)
	maps.Copy(next, m)
	next[key] = value
	return next
}
