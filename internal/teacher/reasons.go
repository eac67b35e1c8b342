package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// This file words why a change is made.

// reasonsFor says why a plan's first choice is made on those rows, and why it is that item.
func (s situation) reasonsFor(plan []scene.Event, e scene.Event, subjects []string) (forRows, forItem string) {
	_, item := s.itemOf(e)
	rows, name := "these rows", s.pathOf(pilot.PickOf(e))
	if len(subjects) == 1 {
		rows = s.mention(subjects[0])
	}
	if _, need := s.servedBy(s.choicesOf(plan), 0); need != nil && s.knows(need.Reason) {
		if len(subjects) == 1 && need.Target == subjects[0] {
			rows = s.blocker(need)
		}
		return s.say("The menu said $1, so I start with $2. | $2 comes first, since the menu said $1.", quote(need.Reason), rows),
			s.say("This does what the menu asked for: $1. | This deals with the menu's reason: $1. | The menu said $1, and this sees to it.", quote(need.Reason))
	}
	start := s.Start.Instance(e.Target).Facts
	switch {
	case item == nil:
		return "", ""
	case item.Kind == scene.MenuPaste:
		if p := s.partOf(s.state.Clipboard.IDs[0]); p != nil && p.Example != nil {
			return sentences(s.held(), s.say("The example is $2, so the destination is $1. | Going by $2, the destination is $1.", rows, s.exampleOf(p))), s.held()
		}
		return sentences(s.held(), s.say("The goal's destination is $1. | The place to paste is $1.", rows)), s.held()
	case item.Kind == scene.MenuCreate:
		return s.say("The new one belongs with $1.", rows), s.say("The goal asks for a new one. | It does not exist yet, so I make it.")
	case !item.Sets.IsZero() && start.Has(item.Sets) && s.Shape == goal.Outcome:
		return s.say("I changed $1 only to get past a block, and the goal wants that put back. | I still have to take back my earlier change to $1.", rows),
			s.say("That restores $1. | This takes back my earlier change to $1.", rows)
	}
	forRows = s.whyRows(subjects)
	switch p := s.partOf(e.Target); {
	case p != nil && p.Example != nil && item.Kind != scene.MenuCut:
		forItem = s.say("The goal wants $1 to match $2. | The value for $1 comes from $2. | I set $1 to match $2.", rows, s.exampleOf(p))
	case item.Kind == scene.MenuCut || item.Kind == scene.MenuCopy:
		forItem = s.say("To get $1 to the new place, I need the clipboard first. | I use the clipboard to take $1 elsewhere.", rows)
	case name == "":
	case e.Type == scene.EventCheck && e.Value == true:
		forItem = s.say("$1 has to be on for $2. | The goal wants $1 on for $2, which is not yet so.", name, rows)
	case e.Type == scene.EventCheck:
		forItem = s.say("$1 has to be off for $2. | The goal wants $1 off for $2, which is not yet so.", name, rows)
	case len(e.Path) > 1 && s.text.givesPath(e.Path):
		forItem = s.say("The goal gives the path for $2: $1. | For $2 the goal says to use $1.", name, rows)
	default:
		forItem = s.say("$1 does what the goal asks for $2. | For $2, the item that I need is $1. | $1 is the item to use on $2.", name, rows)
	}
	return forRows, forItem
}

// mentionPicked mentions a row with the values for which it was picked.
func (s situation) mentionPicked(id string) string {
	if p := s.partOf(id); p != nil {
		return s.mention(id, factsOf(slices.Concat(p.Deciding(), p.Sources), id)...)
	}
	if t, ok := s.Index.Target(id); ok && s.parts == nil && !s.names(id) && !goal.OnOneTarget(s.Shape) {
		return s.mention(id, s.traitsOf(t)...)
	}
	return s.mention(id)
}

// whyRow says why the goal is about a row.
func (s situation) whyRow(id string) string {
	label := s.picture.Label(id)
	switch p := s.partOf(id); {
	case !s.knows(label):
		return ""
	case p != nil && len(p.Named) > 0, p == nil && sight.Has(string(s.text), label):
		return s.say("The goal names $1. | $1 is one that the goal asks about. | The goal is about $1.", s.mentionPicked(id))
	case p != nil && p.Rank != nil:
		return s.say(byNumber(p.Rank.Count, "$1 has the $2 of those that fit. | Among those that fit, $1 has the $2.", "$1 has one of the $2 of those that fit. | $1 is among those with the $2."), s.mentionPicked(id), superlative(p.Rank))
	}
	return s.say("$1 fits the goal, and is not done yet. | Next is $1, which fits the goal. | $1 is one that the goal describes.", s.mentionPicked(id))
}

func (s situation) whyRows(ids []string) string {
	if len(ids) == 1 {
		return s.whyRow(ids[0])
	}
	return s.say("These rows all need the same change. | One choice can do for all of these rows. | It is quicker to change these rows together.")
}

// whyName gives the values from which a new name is made, or else says that the goal gives it.
func (s situation) whyName(e scene.Event) string {
	if p := s.partOf(e.Target); p != nil && len(p.Sources) > 0 {
		return s.say("I apply the goal's rule to $1. | The new name follows from $1.", s.mention(e.Target, factsOf(p.Sources, e.Target)...))
	}
	if name, _ := e.Value.(string); sight.Has(string(s.text), name) {
		return s.say("The goal gives the name. | The dialog wants the name that the goal gives.")
	}
	return s.say("The name has to be as the goal describes it.")
}

func (s situation) whyAnswer(e scene.Event) string {
	modal, isModal := s.state.Modal()
	rows := "the selected rows"
	if subjects := s.state.Subjects(); len(subjects) == 1 {
		rows = s.mention(subjects[0])
	}
	switch {
	case e.Type == scene.EventCancel:
		return s.say("The goal is to decline this. | The goal says not to go through with it.")
	case isModal && modal.Draft != "":
		return s.say("The field holds $1, as it should. | The name reads $1, which is right.", quote(modal.Draft))
	}
	return s.say("It asks whether I mean it for $1, and I do. | The question is about $1, as intended. | This is what the goal asks for $1.", rows)
}

// held words what the clipboard holds.
func (s situation) held() string {
	ids, how := s.state.Clipboard.IDs, "copied"
	if s.state.Clipboard.Kind == scene.MenuCut {
		how = "cut"
	}
	if len(ids) == 1 {
		return s.say("$1 has been $2, ready to paste. | I have $2 $1.", s.mention(ids[0]), how)
	}
	return s.say("The rows have been $1, ready to paste. | I have $1 the rows.", how)
}
