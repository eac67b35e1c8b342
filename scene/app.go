package scene

import (
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// An App is the content of a shell. To fit their panels, titles stay within
// 20 characters, the texts of rows within 22 and values within 9.
type App struct {
	Name   string    `json:"name" yaml:"name,omitempty"`
	Icon   string    `json:"icon" yaml:"icon,omitempty"`
	Search string    `json:"search" yaml:"search,omitempty"`
	Action string    `json:"action" yaml:"action,omitempty"`
	Nav    []NavItem `json:"nav" yaml:"nav,omitempty"`
	Stats  []Stat    `json:"stats" yaml:"stats,omitempty"`
	Charts []Chart   `json:"charts" yaml:"charts,omitempty"`
	Lists  []List    `json:"lists" yaml:"lists,omitempty"`
}

// A NavItem is one line of an app's navigation.
type NavItem struct {
	Label string `json:"label" yaml:"label"`
	Icon  string `json:"icon" yaml:"icon,omitempty"`
	Count string `json:"count,omitempty" yaml:"count,omitempty"`
}

// A Stat is a figure beside the frame.
type Stat struct {
	Label string `json:"label" yaml:"label"`
	Value string `json:"value" yaml:"value"`
	Meta  string `json:"meta" yaml:"meta,omitempty"`
}

// A Chart is a panel with a picture.
type Chart struct {
	Title string `json:"title" yaml:"title"`
	Media string `json:"media" yaml:"media"`
	Meta  string `json:"meta" yaml:"meta,omitempty"`
}

// A List is a panel of rows, each a text and a value.
type List struct {
	Title string      `json:"title" yaml:"title"`
	Rows  [][2]string `json:"rows" yaml:"rows"`
}

// maxListRows is as many as the style sheet knows how to hide.
const maxListRows = 7

// Validate returns an error with a line for each problem, or nil.
func (a *App) Validate() error {
	var v validator
	v.app(nil, a)
	return v.Err()
}

func (v *validator) app(at problem.Path, a *App) {
	v.oneOf(at, "icon", a.Icon, iconNames)
	for i, item := range a.Nav {
		v.oneOf(at.To("nav", i), "icon", item.Icon, iconNames)
		if item.Label == "" {
			v.Add(at.To("nav", i), "missing key \"label\"")
		}
	}
	for i, chart := range a.Charts {
		v.oneOf(at.To("charts", i), "media", chart.Media, vocab.Media)
		if chart.Media == "" {
			v.Add(at.To("charts", i), "missing key \"media\"")
		}
	}
	for i, list := range a.Lists {
		if len(list.Rows) > maxListRows {
			v.Add(at.To("lists", i, "rows"), "the list has %d rows; the limit is %d", len(list.Rows), maxListRows)
		}
	}
}
