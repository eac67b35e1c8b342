package grounding

import (
	"cmp"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// nouns names a surface by its form, and any other control by its role.
var nouns = map[string]string{
	"row": "row", "table_row": "row", "tree_node": "item", "card": "card", "pane": "panel", "shape": "shape", "bubble": "message", "chip": "chip", "list": "list",
	"link": "link", "button": "button", "switch": "switch", "checkbox": "switch", "slider": "slider's handle",
}

// thing words a control. It says "menu" of all that is in one, and never of anything else. A decoy is worded as a target is.
func (c control) thing(role, place string) string {
	label := "“" + c.Label + "”"
	switch {
	case c.surface.Column != "":
		return fmt.Sprintf("the “%s” cell in the row %s%s", c.surface.Column, label, place)
	case c.Navigates:
		return label + " in the navigation"
	case c.Part == partSelectAll:
		return "the checkbox in the table's header" + place
	case c.Part == partHeading:
		return "the " + label + " column heading" + place
	case c.Part == partField && c.InDialog:
		return "the dialog's text field"
	case c.Part == partField:
		return "the " + label + " field" + place
	case c.InDialog:
		return "the dialog's " + label + " button"
	case c.Level > 0 && role == "button":
		return "the menu's " + label + " button" + place
	case c.Level > 0:
		return "the menu item " + label + place
	case c.surface.ID != "":
		return fmt.Sprintf("the %s %s%s", label, nouns[c.surface.Form], place)
	}
	return fmt.Sprintf("the %s %s%s", label, cmp.Or(nouns[role], "control"), place)
}

// instruction asks for a control. thing words it, or the surface whose button or checkbox it is.
func (c control) instruction(r *random.Rand, role, thing, opener string) string {
	forms := []string{"Click %s.", "Point at %s."}
	switch {
	case c.Part == partOpener:
		forms = []string{"Click the More actions button of %s.", "Click the three dots of %s.", "Point at the More actions button of %s."}
	case c.Part == partCheckbox:
		forms = []string{"Click the checkbox of %s.", "Point at the checkbox of %s."}
	case c.surface.ID != "" && opener != scene.OpenerButton:
		forms = []string{"Right-click %s.", "Click %s with the right button.", "Point at %s."}
	case c.Navigates:
		forms = []string{"Click %s.", "Go to %s."}
	case c.Level == 0:
	case role == "button":
		forms = []string{"Click %s.", "Press %s."}
	case c.Popup:
		forms = []string{"Point at %s.", "Hover over %s.", "Move the pointer to %s."}
	default:
		forms = []string{"Click %s.", "Choose %s.", "Select %s."}
	}
	return fmt.Sprintf(random.Pick(r, forms), thing)
}
