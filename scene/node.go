package scene

// Kind says what a Node is.
type Kind string

// The kinds of node, each with the fields that it reads.
const (
	KindBox       Kind = "box"       // Title, Dir, Cols, Width, Height, Children, Menu, State
	KindTable     Kind = "table"     // Columns, Rows, Striped, Sortable
	KindTree      Kind = "tree"      // Nodes
	KindCanvas    Kind = "canvas"    // Width, Height, Children (shapes)
	KindItem      Kind = "item"      // Look, Label, ID, Icon, Meta, Badges, Lines, Media, Tone, Width, At, Size, Menu, State
	KindSearch    Kind = "search"    // Label. It filters the titled box that it is in, or else the whole scene
	KindReference Kind = "reference" // Icon, Text, Shortcut
	KindText      Kind = "text"      // Text, ShowIf
	KindChips     Kind = "chips"     // Labels
	KindButton    Kind = "button"    // Label, Icon, Primary
	KindSwitch    Kind = "switch"    // Label, Checked
	KindSlider    Kind = "slider"    // Label, Value (0 to 100)
	KindSwatches  Kind = "swatches"  // Label, Colors
	KindBanner    Kind = "banner"    // Text, Tone
	KindStat      Kind = "stat"      // Label, Value, Meta
)

// IsClutter reports whether k is a widget that no task depends on.
func (k Kind) IsClutter() bool {
	switch k {
	case KindText, KindChips, KindButton, KindSwitch, KindSlider, KindSwatches, KindBanner, KindStat:
		return true
	default:
		return false
	}
}

// A Node is one part of a scene's body. Its Kind says which fields apply.
type Node struct {
	Kind Kind `json:"kind" yaml:"kind"`
	// Look is an item's form: "row" by default, "card", "pane", "shape", "bubble" or "chip".
	Look  string `json:"look,omitempty" yaml:"look,omitempty"`
	Label string `json:"label,omitempty" yaml:"label,omitempty"`
	// ID names an item in predicates and events. It defaults to Label.
	ID    string `json:"id,omitempty" yaml:"id,omitempty"`
	Title string `json:"title,omitempty" yaml:"title,omitempty"`
	Text  string `json:"text,omitempty" yaml:"text,omitempty"`
	// Icon is a key of Icons.
	Icon     string   `json:"icon,omitempty" yaml:"icon,omitempty"`
	Shortcut string   `json:"shortcut,omitempty" yaml:"shortcut,omitempty"`
	Value    string   `json:"value,omitempty" yaml:"value,omitempty"`
	Meta     string   `json:"meta,omitempty" yaml:"meta,omitempty"`
	Badges   []string `json:"badges,omitempty" yaml:"badges,omitempty"`
	Lines    []string `json:"lines,omitempty" yaml:"lines,omitempty"`
	Labels   []string `json:"labels,omitempty" yaml:"labels,omitempty"`
	// Colors are written #rrggbb.
	Colors []string `json:"colors,omitempty" yaml:"colors,omitempty"`
	// Media is a drawn picture: "chart", "bars", "heatmap", "photo" or "blocks".
	// "code" sets Lines as source code instead.
	Media string `json:"media,omitempty" yaml:"media,omitempty"`
	// Tone is "info", "success", "warning" or "danger".
	Tone    string `json:"tone,omitempty" yaml:"tone,omitempty"`
	Checked bool   `json:"checked,omitempty" yaml:"checked,omitempty"`
	Primary bool   `json:"primary,omitempty" yaml:"primary,omitempty"`
	Striped bool   `json:"striped,omitempty" yaml:"striped,omitempty"`
	// Sortable makes a table's headings sort its rows.
	Sortable bool `json:"sortable,omitempty" yaml:"sortable,omitempty"`
	// ShowIf names a check. The text shows while any target has it on.
	ShowIf string `json:"show_if,omitempty" yaml:"show_if,omitempty"`

	// Dir lays out a box: "column" by default, "row", or "grid" with Cols columns.
	Dir   string `json:"dir,omitempty" yaml:"dir,omitempty"`
	Cols  int    `json:"cols,omitempty" yaml:"cols,omitempty"`
	Width int    `json:"width,omitempty" yaml:"width,omitempty"`
	// Height makes a box scroll.
	Height int `json:"height,omitempty" yaml:"height,omitempty"`
	// At and Size place a shape on its canvas, as [x, y] and [width, height].
	At   []int `json:"at,omitempty" yaml:"at,omitempty"`
	Size []int `json:"size,omitempty" yaml:"size,omitempty"`

	Owner `yaml:",inline"`

	Children []Node     `json:"children,omitempty" yaml:"children,omitempty"`
	Columns  []string   `json:"columns,omitempty" yaml:"columns,omitempty"`
	Rows     []Row      `json:"rows,omitempty" yaml:"rows,omitempty"`
	Nodes    []TreeNode `json:"nodes,omitempty" yaml:"nodes,omitempty"`
}

// An Owner makes an item, row, cell, tree node or titled box a target. Without a Menu the
// part is a decoy, which looks the same. A box's menu opens on its empty space.
type Owner struct {
	// Menu is a key of Scene.Menus.
	Menu string `json:"menu,omitempty" yaml:"menu,omitempty"`
	// State overrides the menu's starting values for this target.
	State Overrides `json:"state,omitzero" yaml:"state,omitempty"`
}

// Overrides are one target's own starting checks and radios, needs and properties, keyed by label.
type Overrides struct {
	Checked map[string]bool   `json:"checked,omitempty" yaml:"checked,omitempty"`
	Radio   map[string]string `json:"radio,omitempty" yaml:"radio,omitempty"`
	// Needs holds what items need on this target alone, besides their own MenuItem.Needs.
	Needs map[string]Need `json:"needs,omitempty" yaml:"needs,omitempty"`
	// Properties holds what a properties item shows under each of its Fields.
	Properties map[string]string `json:"properties,omitempty" yaml:"properties,omitempty"`
}

// A Row is one line of a table. Label fills the first column and Cells the rest.
type Row struct {
	Label string `json:"label" yaml:"label"`
	ID    string `json:"id,omitempty" yaml:"id,omitempty"`
	Cells []Cell `json:"cells,omitempty" yaml:"cells,omitempty"`
	Owner `yaml:",inline"`
}

// A Cell is one value in a Row. In a task file a bare string is its Text.
type Cell struct {
	Text string `json:"text" yaml:"text"`
	// ID defaults to the row's label and the column's heading, as in "Gamma__Total".
	ID    string `json:"id,omitempty" yaml:"id,omitempty"`
	Owner `yaml:",inline"`
}

// A TreeNode is one line of a tree. Trees are always expanded.
type TreeNode struct {
	Label string `json:"label" yaml:"label"`
	ID    string `json:"id,omitempty" yaml:"id,omitempty"`
	Icon  string `json:"icon,omitempty" yaml:"icon,omitempty"`
	Meta  string `json:"meta,omitempty" yaml:"meta,omitempty"`
	// Folder lets a node with no Children take entries, as one with some always can.
	Folder   bool `json:"folder,omitempty" yaml:"folder,omitempty"`
	Owner    `yaml:",inline"`
	Children []TreeNode `json:"children,omitempty" yaml:"children,omitempty"`
}
