package pilot

import "slices"

// A Gesture is a kind of Move.
type Gesture string

// The gestures.
const (
	RightClick Gesture = "right-click"
	Click      Gesture = "click"
	Hover      Gesture = "hover"
	Drag       Gesture = "drag"
	// Type types where the focus is, and Fill replaces the text of a field that is named by its id.
	Type Gesture = "type"
	Fill Gesture = "fill"
	// KeyDown holds the key that Text names, until a KeyUp.
	KeyDown Gesture = "key down"
	KeyUp   Gesture = "key up"
	// These are keys, by their names.
	Escape       Gesture = "Escape"
	KeyLeft      Gesture = "ArrowLeft"
	KeyRight     Gesture = "ArrowRight"
	KeyBackspace Gesture = "Backspace"
	KeySelectAll Gesture = "Control+a"
	KeyUndo      Gesture = "Control+z"
	// These are claims.
	Done   Gesture = "done"
	GiveUp Gesture = "give up"
)

// IsKey reports whether the gesture is a key or a chord.
func (g Gesture) IsKey() bool {
	return slices.Contains([]Gesture{Escape, KeyLeft, KeyRight, KeyBackspace, KeySelectAll, KeyUndo}, g)
}

// A Move is the next thing to do.
type Move struct {
	Gesture Gesture
	// Modifiers are the keys that a Click holds. Text is what a Type or a Fill enters.
	Modifiers []string
	Text      string
	// Final says that it causes the wanted event, rather than leading up to it.
	Final bool
	// Part is the kind of thing to point at, if any. What names it, and Element is a JavaScript expression for it.
	Part          Part
	What, Element string
	// Point is where the mouse reaches it. If that is nil, Turn would bring it
	// into sight, and if both are, it is covered.
	Point *Point
	Turn  *Turn
	Rect  Rect
	// To is where a Drag ends. Viewport is that of the screen that the move is for.
	To       Point
	Viewport Rect
}
