// Package vocab lists the keys and values that scenes are written in. The
// validator, the decoder and the JSON Schema all read them from here.
package vocab

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The values of enumerated keys.
var (
	Frames = []string{"card", "drawer", "modal"}
	Sides  = []string{"right", "left"}
	Looks  = []string{"row", "card", "pane", "shape", "bubble", "chip"}
	Media  = []string{"chart", "bars", "heatmap", "photo", "blocks", "code"}
	Tones  = []string{"info", "success", "warning", "danger"}
	Dirs   = []string{"column", "row", "grid"}
	Events = []string{
		"open", "close", "expand", "activate", "check", "radio", "request", "input", "confirm", "cancel",
		"select", "sort", "filter", "undo", "set", "finish",
	}
	// Openers has the default first.
	Openers    = []string{"right_click", "button"}
	Selections = []string{"click", "checkboxes"}
)

// Scorings are the ways to judge success and pay rewards, the default first.
var Scorings = []string{"strict", "published", "dense", "shaped"}

// Tiers are the grades of generated tasks, the easiest first.
var Tiers = []string{"L0", "L1", "L2", "L3"}

// Keys are what one kind takes, besides kind itself.
type Keys struct{ Required, Optional []string }

// Has reports whether key is among k.
func (k Keys) Has(key string) bool {
	return key == "kind" || slices.Contains(k.Required, key) || slices.Contains(k.Optional, key)
}

// Kinds maps each kind to its keys.
type Kinds map[string]Keys

// Names lists the kinds in order.
func (k Kinds) Names() []string { return slices.Sorted(maps.Keys(k)) }

// Misplaced explains that a kind does not take a key.
func (k Kinds) Misplaced(kind, key string) string {
	takers := slices.DeleteFunc(k.Names(), func(name string) bool { return !k[name].Has(key) })
	return fmt.Sprintf("key %q does not apply to kind %s; it belongs to kind %s", key, kind, strings.Join(takers, ", "))
}

func keys(required, optional string) Keys {
	return Keys{Required: strings.Fields(required), Optional: strings.Fields(optional)}
}

// Nodes are the kinds in a scene's body.
var Nodes = Kinds{
	"box":       keys("children", "title dir cols width height menu state"),
	"table":     keys("columns rows", "striped sortable width"),
	"tree":      keys("nodes", "width"),
	"canvas":    keys("width height children", ""),
	"item":      keys("label", "look id icon meta badges lines media tone width at size menu state"),
	"search":    keys("label", "width"),
	"reference": keys("", "icon text shortcut"),
	"text":      keys("text", "show_if"),
	"chips":     keys("labels", ""),
	"button":    keys("label", "icon primary"),
	"switch":    keys("label", "checked"),
	"slider":    keys("label", "value width"),
	"swatches":  keys("colors", "label"),
	"banner":    keys("text", "tone width"),
	"stat":      keys("label value", "meta width"),
}

// MenuItems are the kinds in a menu.
var MenuItems = Kinds{
	"action":     keys("label", "many icon shortcut danger disabled sets also permanent needs"),
	"submenu":    keys("label items", "many icon shortcut danger"),
	"check":      keys("label", "many icon shortcut danger checked needs"),
	"radio":      keys("label options", "many icon value needs"),
	"confirm":    keys("label", "many icon shortcut danger prompt ok cancel modal sets also permanent needs"),
	"cut":        keys("label", "many icon shortcut needs"),
	"copy":       keys("label", "many icon shortcut needs"),
	"paste":      keys("label", "icon shortcut needs"),
	"rename":     keys("label", "icon shortcut prompt ok cancel forbid needs"),
	"create":     keys("label makes", "icon shortcut prompt ok cancel forbid needs"),
	"properties": keys("label fields", "icon shortcut cancel needs"),
	"group":      keys("label items", ""),
	"divider":    keys("", ""),
}
