package dialect

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// taskPrompt is the part of every default prompt that is about the task, and not about a format.
const taskPrompt = `{{observation}}

{{menus}} A menu may scroll, open submenus, or ask for a confirmation.
Do what the goal asks and change nothing else. {{rules}}`

const openerButton = "button"

// openerWords fills in the placeholders that depend on the opener.
func openerWords(opener string) []string {
	if opener == openerButton {
		return []string{
			"{{menus}}", "Some parts of the page open a menu when their More actions button, which shows three dots, is clicked. A right-click does nothing.",
			"{{menu_key}}", "", "{{menu_click}}", "left_click",
		}
	}
	return []string{
		"{{menus}}", "Some parts of the page open a context menu when they are right-clicked.",
		"{{menu_key}}", " Shift+F10 also opens the menu of whatever has the focus.", "{{menu_click}}", "right_click",
	}
}

// observations says what the model is shown in each mode.
var observations = map[string]string{
	"pixel":      "The page comes as a screenshot.",
	"pixel_grid": "The page comes as a screenshot, with a labelled grid drawn over it to help you aim.",
	"ax_tree":    "The page comes as a screenshot and as an accessibility tree, in which an element's id is in square brackets.",
	"som":        "The page comes as a screenshot, on which each element that you can use has a box with its id.",
}

// Prompt fills in the placeholders of custom, or of the dialect's own prompt if that is empty.
// Rules with no step limit are not yet an episode's. They leave the placeholders for that and for the rules as they are,
// and those for the opener if they have none.
func (d *Dialect) Prompt(custom string, r Rules) string {
	r.Space = d.Space(r.Space)
	actions := ""
	if d.actions != nil {
		actions = d.actions(r)
	}
	fill := []string{"{{observation}}", observations[r.Mode], "{{actions}}", actions, "{{width}}", strconv.Itoa(r.Units().X), "{{height}}", strconv.Itoa(r.Units().Y)}
	if r.MaxSteps > 0 || r.Opener != "" {
		fill = append(fill, openerWords(r.Opener)...)
	}
	if r.MaxSteps > 0 {
		fill = append(fill, "{{rules}}", d.describeRules(r), "{{max_steps}}", strconv.Itoa(r.MaxSteps))
	}
	return strings.NewReplacer(fill...).Replace(strings.TrimSpace(cmp.Or(custom, d.prompt)))
}

func (d *Dialect) describeRules(r Rules) string {
	text := fmt.Sprintf("The episode ends by itself once the goal is reached. You have %d actions in all.", r.MaxSteps)
	if r.AgentFinishes {
		text = fmt.Sprintf("Nothing will tell you whether the goal is reached, so look for yourself. Once it is, %s. "+
			"If it cannot be reached, leave the page as it was and %s. Either ends the episode. "+
			"You have %d actions in all, that last one included, and running out of them is a failure.", d.done, d.giveUp, r.MaxSteps)
	}
	text += " Each call is an action, and so is each key pressed in turn."
	if r.ActionsPerStep > 0 {
		holder := "reply"
		if d.IsVendor() { // a run plays each call of a batch by itself
			holder = "call"
		}
		text += fmt.Sprintf(" The limit on actions in one %s is %d, and beyond it none of the %[1]s is played.", holder, r.ActionsPerStep)
	}
	if r.Interactive {
		text += "\n" + d.describeInteractions(r)
	}
	return text
}

// describeInteractions is left out for a scene of menus alone, so that the prompts of stored runs stay as they were.
func (d *Dialect) describeInteractions(r Rules) string {
	text := "The page may also let you select several entries, by clicks with Control or Shift held, type into a text field, " +
		"and undo a change with Control+Z. Control+A selects a field's text, and typing then replaces it. " +
		"A text typed into a field is one action, however long it is."
	if d.moreActions != nil {
		text += " " + d.moreActions(r)
	}
	return text
}

// describePoints tells a model what its coordinates mean.
func describePoints(s Space) string {
	if s.Grid1000 {
		return fmt.Sprintf("x and y run from 0 to %d across and down the screenshot, from its top left corner.", gridSize)
	}
	return fmt.Sprintf("x and y are pixels of the %dx%d screenshot, from its top left corner.", s.Units().X, s.Units().Y)
}
