package grounding

import (
	"cmp"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// nouns names a surface by its form, and any other control by its role.
var nouns = map[string]string{
	"row": "row", "table_row": "row", "tree_node": "item", "card": "card", "pane": "panel", "shape": "shape", "bubble": "message", "chip": "chip",
	"link": "link", "button": "button", "switch": "switch", "checkbox": "switch", "slider": "slider's handle",
}

// instruction says "menu" of all that is in one, and never of anything else. A decoy is worded as a target is.
func (c control) instruction(r *random.Rand, role, place string) string {
	label := "“" + c.Label + "”"
	thing := fmt.Sprintf("the %s %s%s", label, cmp.Or(nouns[c.surface.Form], nouns[role], "control"), place)
	if c.surface.Column != "" {
		thing = fmt.Sprintf("the “%s” cell in the row %s%s", c.surface.Column, label, place)
	}
	var forms []string
	switch {
	case c.surface.ID != "":
		forms = []string{"Right-click %s.", "Click %s with the right button.", "Point at %s."}
	case c.Navigates:
		thing, forms = label+" in the navigation", []string{"Click %s.", "Go to %s."}
	case c.Level == 0:
		forms = []string{"Click %s.", "Point at %s."}
	case role == "button":
		thing, forms = "the menu's "+label+" button"+place, []string{"Click %s.", "Press %s."}
	case c.Popup:
		thing, forms = "the menu item "+label+place, []string{"Point at %s.", "Hover over %s.", "Move the pointer to %s."}
	default:
		thing, forms = "the menu item "+label+place, []string{"Click %s.", "Choose %s.", "Select %s."}
	}
	return fmt.Sprintf(random.Pick(r, forms), thing)
}
