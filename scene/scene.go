// Package scene is the library-neutral description of a screen with context
// menus, together with the events and the reducer that change its state.
//
// A Scene is plain data. It names no goal, so whatever draws it cannot give an
// answer away. Treat a Scene as immutable once it is shared; use Clone to
// derive another.
//
// A State holds what events have changed: each target's Instance, the selection, what
// was cut or made, and the layers that are open. Apply is the reducer, and the authority on what
// can have happened. It knows a target by its id alone.
package scene

// The size in CSS pixels of the viewport that scenes are written for.
const (
	ViewportWidth  = 1280
	ViewportHeight = 720
)

// DefaultFrameWidth is the width in pixels of a frame that gives none.
const DefaultFrameWidth = 480

// A Scene is one screen: a frame with a body, inside an app shell, and the
// menus that parts of the body open.
type Scene struct {
	// Look comes from a task record's scene_context, never from its scene key.
	Look Look `json:"look" yaml:"-"`
	// OwnBrand is the user's own brand that Look.Brand names, if it names one. It is not stored.
	OwnBrand *Brand `json:"-" yaml:"-"`
	// Viewport is the width and height of the screen that the shell must fill. Zero means ViewportWidth by ViewportHeight.
	Viewport [2]int `json:"viewport,omitzero" yaml:"-"`
	// Lang is a BCP 47 tag, which gives the page its language and its direction. It defaults to English.
	Lang string `json:"lang,omitempty" yaml:"lang,omitempty"`
	// Words replace those that ctxserve adds to the page.
	Words *Words `json:"words,omitempty" yaml:"words,omitempty"`
	Frame Frame  `json:"frame" yaml:"frame,omitempty"`
	Shell Shell  `json:"shell,omitzero" yaml:"shell,omitempty"`
	// Opener is how a menu is asked for. It defaults to OpenerRightClick.
	Opener string `json:"opener,omitempty" yaml:"opener,omitempty"`
	// Selection is how entries are selected: SelectByClick or SelectByCheckboxes. Without it, none can be.
	Selection string `json:"selection,omitempty" yaml:"selection,omitempty"`
	// Undo lets changes be taken back, the last first.
	Undo  bool            `json:"undo,omitempty" yaml:"undo,omitempty"`
	Menus map[string]Menu `json:"menus" yaml:"menus"`
	Body  []Node          `json:"body" yaml:"body"`
}

// The values of Scene.Opener.
const (
	OpenerRightClick = "right_click" // or a long press, or the keyboard's menu key
	OpenerButton     = "button"      // a "More actions" button on every surface, and no right-click
)

// The values of Scene.Selection.
const (
	SelectByClick      = "click"
	SelectByCheckboxes = "checkboxes" // by click, too
)

// FrameKind says what holds a scene's body.
type FrameKind string

// The kinds of frame. Drawers and modals start open and cannot be dismissed.
const (
	FrameCard   FrameKind = "card"
	FrameDrawer FrameKind = "drawer"
	FrameModal  FrameKind = "modal"
)

// A Frame is the card, drawer or modal that holds the body.
type Frame struct {
	// Kind defaults to FrameCard.
	Kind  FrameKind `json:"kind,omitempty" yaml:"kind,omitempty"`
	Title string    `json:"title,omitempty" yaml:"title,omitempty"`
	// Width is in pixels and defaults to DefaultFrameWidth.
	Width int `json:"width,omitempty" yaml:"width,omitempty"`
	// Side is a drawer's edge: "left", or "right" by default.
	Side string `json:"side,omitempty" yaml:"side,omitempty"`
	// Footer lists the labels of inert buttons.
	Footer []string `json:"footer,omitempty" yaml:"footer,omitempty"`
	// PageScroll makes the page taller than the viewport.
	PageScroll bool `json:"page_scroll,omitempty" yaml:"page_scroll,omitempty"`
	// Nudge is [dx, dy] in pixels, each from -40 to 40, added to the position
	// that Look.Placement gives. It never moves a frame in a corner outward.
	Nudge []int `json:"nudge,omitempty" yaml:"nudge,omitempty"`
}

// A Shell is the product drawn around the frame: a top bar, navigation and
// neighbouring panels. How much of it shows follows Look.Clutter.
type Shell struct {
	// App picks the shell's content, one of Apps. It defaults to "workspace".
	App string `json:"app,omitempty" yaml:"app,omitempty"`
	// Content takes the place of a built-in App.
	Content *App `json:"content,omitempty" yaml:"content,omitempty"`
	// Name and Nav replace the app's own name and navigation.
	Name string   `json:"name,omitempty" yaml:"name,omitempty"`
	Nav  []string `json:"nav,omitempty" yaml:"nav,omitempty"`
}

// Apps lists the values of Shell.App.
func Apps() []string {
	return []string{
		"analytics", "billing", "code", "commerce", "design", "docs", "files", "learning", "logistics",
		"mail", "music", "ops", "people", "photos", "projects", "security", "support", "workspace",
	}
}
