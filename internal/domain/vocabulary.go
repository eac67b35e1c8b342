package domain

// A Vocabulary is the words from which tasks that take one menu are composed.
// In a pattern, each # stands for a digit.
type Vocabulary struct {
	// Keywords are other words for the domain's things. They help to choose a domain for a record that has no scene.
	Keywords []string `yaml:"keywords,omitempty"`
	// Icon and Media decorate its things. Canvas allows them to be drawn as shapes.
	Icon   string   `yaml:"icon,omitempty"`
	Media  string   `yaml:"media,omitempty"`
	Canvas bool     `yaml:"canvas,omitempty"`
	Titles []string `yaml:"titles,omitempty"`
	// Names are its things, in pairs that are easy to mistake for each other.
	Names   []string `yaml:"names,omitempty"`
	Folders []string `yaml:"folders,omitempty"`
	// Meta and Details are patterns.
	Meta    string   `yaml:"meta,omitempty"`
	Details []string `yaml:"details,omitempty"`
	Badges  []string `yaml:"badges,omitempty"`
	// Columns are a heading and, after the first, a pattern.
	Columns [][]string `yaml:"columns,omitempty"`
	// Actions, Checks and Radios are lists that start with their heading.
	Actions [][]string `yaml:"actions,omitempty"`
	Checks  []string   `yaml:"checks,omitempty"`
	Radios  [][]string `yaml:"radios,omitempty"`
	// Nested is a submenu's label, its submenus' labels, and the actions that each of them has.
	Nested [3][]string `yaml:"nested,omitempty"`
	// Confirms are a label, a prompt and the accepting button.
	Confirms [][3]string `yaml:"confirms,omitempty"`
	Widgets  WidgetWords `yaml:",inline"`
}

// WidgetWords are what clutter is made of.
type WidgetWords struct {
	Chips    []string `yaml:"chips,omitempty"`
	Buttons  []string `yaml:"buttons,omitempty"`
	Switches []string `yaml:"switches,omitempty"`
	Sliders  []string `yaml:"sliders,omitempty"`
	// Stats are a label and a pattern.
	Stats [][2]string `yaml:"stats,omitempty"`
	// Notes are the text of a banner, and of a line.
	Notes [2]string `yaml:"notes,omitempty"`
}
