package scene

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
	Seq  int       `json:"seq"`
	Type EventType `json:"type"`
	// Target is an id, never a label, though an id defaults to the label.
	Target string `json:"target,omitempty"`
	Path   Path   `json:"path,omitempty"`
	Value  any    `json:"value,omitempty"`
}

// The claims with which an agent ends its episode.
const (
	ClaimDone       = "done"
	ClaimInfeasible = "infeasible"
)
