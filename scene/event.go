package scene

// EventType says what happened in an Event.
type EventType string

// The events of a menu. All but open and close need the target's menu to be open.
const (
	EventOpen     EventType = "open"     // Target's menu opened, replacing any other
	EventClose    EventType = "close"    // the menu or the modal was dismissed, which is not a cancel
	EventExpand   EventType = "expand"   // Path is now the deepest open submenu; empty for none
	EventActivate EventType = "activate" // the action, cut, copy or paste at Path was chosen
	EventCheck    EventType = "check"    // the check at Path was set to Value, a bool
	EventRadio    EventType = "radio"    // the radio group at Path was set to Value, a string
	EventRequest  EventType = "request"  // the item at Path showed its footer, or opened its modal
)

// The events of a footer or a modal. While a modal is open, only these, close and finish can happen.
const (
	EventInput   EventType = "input"   // the modal's text field now holds Value
	EventConfirm EventType = "confirm" // it was accepted
	EventCancel  EventType = "cancel"  // it was declined
)

// The events of the scene itself. The first four need every menu to be closed.
const (
	EventSelect EventType = "select" // the selection was changed at Target, by the gesture in Value
	EventSort   EventType = "sort"   // the Table whose ID is Target was sorted by the heading Path[0], in the direction Value
	EventFilter EventType = "filter" // the search field now holds Value
	EventUndo   EventType = "undo"   // the last step of State.History was taken back
	EventSet    EventType = "set"    // the Control whose ID is Target was set to Value
	EventFinish EventType = "finish" // the agent ended its episode with the claim in Value
)

// EventHazard says that Hazard strikes the next event. Only the server may author it.
const EventHazard EventType = "hazard"

// IsChoice reports whether events of that type are ones that a toast tells of.
func (t EventType) IsChoice() bool {
	switch t {
	case EventActivate, EventCheck, EventRadio, EventConfirm, EventCancel, EventUndo:
		return true
	default:
		return false
	}
}

// An Event is one thing that a page reports, or a hazard.
type Event struct {
	// Seq counts an episode's events from 1.
	Seq  int       `json:"seq"`
	Type EventType `json:"type"`
	// Target is an id, never a label, though an id defaults to the label.
	Target string `json:"target,omitempty"`
	Path   Path   `json:"path,omitempty"`
	Value  any    `json:"value,omitempty"`
	// Hazard is set for EventHazard alone.
	Hazard *Hazard `json:"hazard,omitempty"`
}

// The claims with which an agent ends its episode.
const (
	ClaimDone       = "done"
	ClaimInfeasible = "infeasible"
)
