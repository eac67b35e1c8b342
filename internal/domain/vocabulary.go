package domain

// A Vocabulary is the words from which tasks that take one menu are composed.
// In a pattern, each # stands for a digit.
type Vocabulary struct {
	// Keywords are other words for the domain's things. They help to choose a domain for a record that has no scene.
	Keywords []string
	// Icon and Media decorate its things. Canvas allows them to be drawn as shapes.
	Icon, Media string
	Canvas      bool
	Titles      []string
	// Names are its things, in pairs that are easy to mistake for each other.
	Names   []string
	Folders []string
	// Meta and Details are patterns.
	Meta    string
	Details []string
	Badges  []string
	// Columns are a heading and, after the first, a pattern.
	Columns [][]string
	// Actions, Checks and Radios are lists that start with their heading.
	Actions [][]string
	Checks  []string
	Radios  [][]string
	// Nested is a submenu's label, its submenus' labels, and the actions that each of them has.
	Nested [3][]string
	// Confirms are a label, a prompt and the accepting button.
	Confirms [][3]string
	Widgets  WidgetWords `yaml:",inline"`
}

// WidgetWords are what clutter is made of.
type WidgetWords struct {
	Chips, Buttons, Switches, Sliders []string
	// Stats are a label and a pattern.
	Stats [][2]string
	// Notes are the text of a banner, and of a line.
	Notes [2]string
}
