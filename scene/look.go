package scene

import "cmp"

// A Look holds the factors that change how a scene is drawn but not what can
// be done in it. An empty field means its default.
type Look struct {
	Theme     string `json:"theme,omitempty" yaml:"theme,omitempty"`
	Spacing   string `json:"spacing,omitempty" yaml:"spacing,omitempty"`
	Scale     string `json:"scale,omitempty" yaml:"scale,omitempty"`
	Placement string `json:"placement,omitempty" yaml:"placement,omitempty"`
	Clutter   string `json:"clutter,omitempty" yaml:"clutter,omitempty"`
	// Brand is a number, for a seeded accent, font and radius, or the name of a user's own brand. It is not one of Factors.
	Brand string `json:"brand,omitempty" yaml:"brand,omitempty"`
}

// A Factor is one field of a Look.
type Factor struct {
	Name string
	// Values lists what the field may hold, the default first.
	Values []string
	// Field points at the factor in a Look.
	Field func(*Look) *string
}

// Factors lists the fields of a Look that have fixed values.
func Factors() []Factor {
	return []Factor{
		{"theme", []string{"light", "dark"}, func(l *Look) *string { return &l.Theme }},
		{"spacing", []string{"comfortable", "compact"}, func(l *Look) *string { return &l.Spacing }},
		{"scale", []string{"default", "small"}, func(l *Look) *string { return &l.Scale }},
		{
			"placement",
			[]string{"center", "off_center", "top_left", "top_right", "bottom_left", "bottom_right"},
			func(l *Look) *string { return &l.Placement },
		},
		{"clutter", []string{"none", "low", "medium", "high"}, func(l *Look) *string { return &l.Clutter }},
	}
}

// Over returns l with each empty field taken from base, or else its default.
func (l Look) Over(base Look) Look {
	for _, f := range Factors() {
		*f.Field(&l) = cmp.Or(*f.Field(&l), *f.Field(&base), f.Values[0])
	}
	l.Brand = cmp.Or(l.Brand, base.Brand)
	if l.Brand == StockBrand {
		l.Brand = ""
	}
	return l
}
