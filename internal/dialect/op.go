// Package dialect holds the dialect of each family of models. It lays out what a model
// is sent, reads its reply as primitive input, and writes input as such a reply.
// The same intent gives the same Ops in every dialect. Nothing is ever executed.
package dialect

import "image"

// Limits on one action. They are far above what an agent needs for a step.
const (
	// MaxBytes bounds an action's text, and MaxReplyBytes a whole reply with its thinking.
	MaxBytes      = 256 << 10
	MaxReplyBytes = 16 << 20
	// MaxOps bounds the Ops that one action gives.
	MaxOps = 256
	// MaxTyped bounds the characters that one action types.
	MaxTyped = 1000
)

// Kind says what an Op does.
type Kind string

// The kinds of Op. Those that use the mouse first move it to Element, Point or Offset,
// and act where it already is if none is set.
const (
	Move  Kind = "move"
	Down  Kind = "down"  // presses Button
	Up    Kind = "up"    // releases Button
	Click Kind = "click" // clicks Button Count times, holding Modifiers
	Wheel Kind = "wheel" // scrolls by DX and DY, holding Modifiers

	Press   Kind = "press"    // presses Key while holding Modifiers, after focusing Element if it is set
	KeyDown Kind = "key_down" // holds Key until a KeyUp, which may come in a later action
	KeyUp   Kind = "key_up"
	Type    Kind = "type"   // presses a key for each character of Text
	Insert  Kind = "insert" // inserts Text with no key events

	Clear  Kind = "clear"  // empties the text field that has the focus, if one has
	Focus  Kind = "focus"  // focuses Element
	Fill   Kind = "fill"   // replaces the value of the text field Element with Text
	Select Kind = "select" // chooses the option Text in the <select> Element
	Upload Kind = "upload" // gives a file to the input at Element or Point

	Wait       Kind = "wait"       // does nothing, however long the agent asked for
	Cursor     Kind = "cursor"     // asks where the pointer is
	Zoom       Kind = "zoom"       // asks for a closer look at Region
	Message    Kind = "message"    // says Text to the user
	Infeasible Kind = "infeasible" // gives up, for the reason Text
	Navigate   Kind = "navigate"   // leaves the page or its tab; Text is the name of the agent's call
)

// Button is a mouse button, by its name in the DevTools protocol.
type Button string

// The mouse buttons. The back and forward buttons give a Navigate instead.
const (
	Left   Button = "left"
	Middle Button = "middle"
	Right  Button = "right"
)

// A Point is a place on the screen, in its pixels.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// An Op is one primitive input. Only the fields that its Kind names are set.
type Op struct {
	Kind Kind
	// Element is an id from the accessibility tree or the marks.
	Element string
	Point   *Point
	// Offset, in place of either, is the way from where the pointer is. The pointer stops at the screen's edge.
	Offset *Point
	Button Button
	Count  int
	// DX and DY are pixels, positive to the right and down.
	DX, DY float64
	// Paged limits them to most of a page of whatever scrolls there, so that no row is skipped.
	Paged bool
	// Key is a DOM key value, such as "Enter", "F10", "a" or " ".
	Key string
	// Modifiers holds any of "Alt", "Control", "Meta" and "Shift", in that order.
	Modifiers []string
	Text      string
	// Region is inside the viewport, and not empty.
	Region image.Rectangle
}

// A Reading is what a text asks for.
type Reading struct {
	Ops []Op
	// Actions counts the text's calls, however many Ops each gives. A call that
	// could make several choices in a menu, such as a repeated key, counts once for each.
	Actions int
	// ActionOf gives, for each Op, the number of the action that it is a part of, from 1.
	ActionOf []int
	// Source is the part of a chat reply that was taken for its action.
	Source string
	// Problem is empty if an action was read, even one that points off the screen.
	Problem Problem

	// charges has one for each Op, and calls counts those that cost an action.
	charges []charge
	calls   int
}
