package teacher

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// describe words a move on the way to an event. It is the last sentence of a thought, and names what it acts on.
func (s situation) describe(m pilot.Move, e scene.Event) string {
	switch {
	case m.Gesture == pilot.Escape && s.screen.Modal != nil:
		return s.say("I close this dialog. | I dismiss the dialog. | I press Escape to leave the dialog.")
	case m.Gesture == pilot.Escape:
		return s.say("I close this menu. | I dismiss the open menu. | I press Escape to leave this menu.")
	case e.Type == scene.EventOpen:
		return s.describeOpening(m, e.Target)
	case e.Type == scene.EventSelect:
		return s.describeSelecting(m, e)
	case e.Type == scene.EventInput:
		return s.describeTyping(m, "name")
	case e.Type == scene.EventFilter:
		return s.describeTyping(m, "search")
	case e.Type == scene.EventSort && s.state.Sorts[e.Target].Column == e.Path[0]:
		return s.say("The order is the wrong way round, so I click $1 again. | I click $1 once more to reverse the order.", quote(e.Path[0]))
	case e.Type == scene.EventSort:
		return s.say("I click the heading $1. | I sort by $1.", quote(e.Path[0]))
	case e.Type == scene.EventUndo:
		return "I undo the last change."
	case e.Type == scene.EventConfirm:
		return s.say("I confirm it. | I accept. | I go ahead and confirm.")
	case e.Type == scene.EventCancel:
		return s.say("I decline it. | I cancel.")
	case m.Gesture == pilot.Hover:
		return s.say("I point at $1 to open it. | I hover over $1. | I open the $1 submenu.", s.asShown(m, e))
	}
	return s.say("I choose $1. | I click $1. | I pick $1.", s.asShown(m, e))
}

// asShown quotes the row of the menu that a move points at, whose label may say how many it acts on.
func (s situation) asShown(m pilot.Move, e scene.Event) string {
	pick := pilot.PickOf(e)
	for len(pick.Path) > 0 && pick.String() != m.What {
		pick = pilot.Pick{Path: pick.Path.Parent()}
	}
	if pick.Option != "" {
		return quote(pick.Option)
	}
	target, _ := s.itemOf(e)
	label := strings.TrimSuffix(s.Scene.LabelFor(s.Scene.Menus[target.Menu], pick.Path, len(s.state.Subjects())), "…")
	if !s.knows(label) {
		return "that"
	}
	return quote(label)
}

func (s situation) describeOpening(m pilot.Move, id string) string {
	target, _ := s.Index.TargetIn(s.state, id)
	switch {
	case target.Form == "list":
		return s.say("I open the menu on the empty space of $1. | I open the menu of the list $1 itself.", s.mention(id))
	case len(s.state.Selection) > 1 && slices.Contains(s.state.Selection, id):
		return s.say("I open their menu from $1. | I open the selection's menu from $1.", s.mention(id))
	case m.Gesture == pilot.Click:
		return s.say("I open the menu of $1. | I click the three dots of $1. | I press the menu button of $1.", s.mention(id))
	}
	return s.say("I open the menu of $1. | I right-click $1. | I bring up the menu of $1.", s.mention(id))
}

func (s situation) describeSelecting(m pilot.Move, e scene.Event) string {
	name := s.mention(e.Target)
	switch {
	case m.Gesture == pilot.KeySelectAll:
		return s.say("I select them all. | I take them all at once, with the shortcut.")
	case e.Value == scene.SelectAll:
		return s.say("I click $1, so that the keys go to the list.", name)
	case e.Value == scene.SelectRange || e.Value == scene.SelectExtend:
		return s.say("I select everything from $1 to $2. | I extend the selection from $1 to $2.", s.mention(s.state.Anchor), name)
	case len(s.state.Selection) == 0:
		return s.say("I select $1.", name)
	case e.Value == scene.SelectOnly:
		return s.say("I select $1 alone. | I click $1, which drops the old selection.", name)
	}
	return s.say("I add $1 to the selection. | I select $1 as well.", name)
}

func (s situation) describeTyping(m pilot.Move, field string) string {
	switch {
	case m.Gesture == pilot.Click:
		return s.say("I click in the $1 field. | I put the cursor in the $1 field.", field)
	case m.Gesture == pilot.KeySelectAll:
		return s.say("I select the text in the field, to replace it. | I select the old text first.")
	case m.Text == "":
		return s.say("I clear the $1 field. | I empty the $1 field.", field)
	}
	return s.say("I type $1 in the $2 field. | I enter $1.", quote(m.Text), field)
}
