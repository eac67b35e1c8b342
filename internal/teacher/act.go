package teacher

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// act gives the next step in making the changes. whole is a plan for all of the goal.
func (s situation) act(whole []scene.Event) (Advice, error) {
	plan := s.planOfNextPart(whole)
	if blocked, ok := s.unseenBlocker(plan); ok {
		return s.showItem([]string{blocked.row}, pilot.PickOf(blocked.Event), s.whyRow(blocked.row))
	}
	s.notePlanned(s.state, plan)
	return s.follow(plan, "")
}

// planOfNextPart keeps to the order of a generated goal, and to that of the rows on the screen.
func (s situation) planOfNextPart(whole []scene.Event) []scene.Event {
	for _, p := range s.parts {
		rows := random.Filter(p.rows(), s.isUnmet)
		if len(rows) == 0 {
			continue
		}
		if !s.canSelect(rows, picksOf(p.Choices)) {
			rows = rows[:1]
		}
		if plan := s.solveFor(rows).PlanInView(s.state); len(plan) > 0 {
			return plan
		}
	}
	// Only the planner can tell how a search or a sort would gather the rows of a goal that is only words.
	if _, subjects := s.firstChoice(whole); s.parts == nil && len(subjects) > mostListed {
		return s.Plan(s.state)
	}
	return whole
}

func (s situation) isUnmet(id string) bool {
	want, in := s.Outcome[id], s.state.Instance(id)
	for label, on := range want.Checked {
		if in.Checked[label] != on {
			return true
		}
	}
	for group, option := range want.Radio {
		if in.Radios[group] != option {
			return true
		}
	}
	return !in.Facts.Has(want.Facts)
}

func (t *Teacher) solveFor(rows []string) *goal.Solved {
	name := fmt.Sprintf("%q", rows)
	if t.solvedFor[name] == nil {
		outcome := map[string]goal.Want{}
		for _, id := range rows {
			outcome[id] = t.Outcome[id]
		}
		t.solvedFor[name] = goal.Solve(goal.Goal{Scene: t.Scene, Predicate: goal.Predicate{Shape: goal.Outcome, Outcome: outcome}})
	}
	return t.solvedFor[name]
}

// firstChoice returns a plan's first event that is more than a way to reach a menu, and what it acts on.
func (s situation) firstChoice(plan []scene.Event) (scene.Event, []string) {
	st := s.state
	for _, e := range plan[:len(plan)-1] {
		isClearing := e.Type == scene.EventFilter && e.Value == ""
		if !isClearing && !slices.Contains([]scene.EventType{scene.EventClose, scene.EventSelect, scene.EventOpen}, e.Type) {
			return e, goal.Subjects(s.Index, st, e)
		}
		st, _ = s.Index.Apply(st, e) // the planner has played it
	}
	last := plan[len(plan)-1]
	return last, goal.Subjects(s.Index, st, last)
}

// follow takes from a plan what to choose next and on which rows, and finds its own way there. why, if given, is the reason for every step.
func (s situation) follow(plan []scene.Event, why string) (Advice, error) {
	e, subjects := s.firstChoice(plan)
	or := func(own string) string {
		if why != "" {
			return why
		}
		return own
	}
	switch e.Type {
	case scene.EventOpen:
		return s.open(e.Target, or(s.whyRow(e.Target)))
	case scene.EventInput:
		return s.towards(e, or(s.whyName(e)))
	case scene.EventConfirm, scene.EventCancel:
		return s.commit(e, or(s.whyAnswer(e)))
	case scene.EventUndo:
		return s.towards(e, or("The last change is in the way."))
	case scene.EventFilter, scene.EventSort:
		return s.towards(e, or(s.say("That will bring the rows that I need together. | The rows will be easier to select that way.")))
	case scene.EventActivate, scene.EventRequest, scene.EventCheck, scene.EventRadio:
		if e.Type == scene.EventCheck { // a click gives them all the opposite of what the menu's own row has
			subjects = append([]string{e.Target}, random.Filter(subjects, func(id string) bool { return id != e.Target })...)
		}
		forRows, forItem := s.reasonsFor(plan, e, subjects)
		return s.chooseItem(subjects, e, or(forRows), or(forItem))
	default:
		return s.towards(e, why)
	}
}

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
		return s.say("The menu said $1, so I start with $2. | Because of $1, $2 comes first.", quote(need.Reason), rows),
			s.say("This is what $1 asks for. | That will deal with $1. | The menu's reason, $1, calls for this.", quote(need.Reason))
	}
	start := s.Start.Instance(e.Target).Facts
	switch {
	case item == nil:
		return "", ""
	case item.Kind == scene.MenuPaste:
		if p := s.partOf(s.state.Clipboard.IDs[0]); p != nil && p.Example != nil {
			return sentences(s.held(), s.say("The example is $2, so the destination is $1. | I go by $2, which makes it $1.", rows, s.exampleOf(p))), s.held()
		}
		return sentences(s.held(), s.say("The goal's destination is $1. | The place to paste is $1.", rows)), s.held()
	case item.Kind == scene.MenuCreate:
		return s.say("The new one belongs with $1.", rows), s.say("The goal asks for a new one. | It does not exist yet, so I make it.")
	case !item.Sets.IsZero() && start.Has(item.Sets) && s.Shape == goal.Outcome:
		return s.say("I changed $1 only to get past a block, and the goal wants that put back. | I still have to put $1 back as it was.", rows),
			s.say("That restores $1. | This is how $1 was at the start.", rows)
	}
	forRows = s.whyRows(subjects)
	switch p := s.partOf(e.Target); {
	case p != nil && p.Example != nil && item.Kind != scene.MenuCut:
		forItem = s.say("The goal wants $1 to match $2. | The value for $1 comes from $2. | I copy from $2 to $1.", rows, s.exampleOf(p))
	case item.Kind == scene.MenuCut || item.Kind == scene.MenuCopy:
		forItem = s.say("To get $1 to the new place, I need the clipboard first. | The way to take $1 elsewhere is by the clipboard.", rows)
	case name == "":
	case e.Type == scene.EventCheck && e.Value == true:
		forItem = s.say("$1 has to be on for $2. | The goal wants $1 on for $2, and it is not yet.", name, rows)
	case e.Type == scene.EventCheck:
		forItem = s.say("$1 has to be off for $2. | The goal wants $1 off for $2, and it is not yet.", name, rows)
	case len(e.Path) > 1 && s.text.givesPath(e.Path):
		forItem = s.say("The goal gives the way for $2: $1. | For $2 the goal says $1.", name, rows)
	default:
		forItem = s.say("$1 does what the goal asks for $2. | For $2, the item that I need is $1. | What $2 should get is $1.", name, rows)
	}
	return forRows, forItem
}

// rowOf mentions a row with the values for which it was picked.
func (s situation) rowOf(id string) string {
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
		return s.say("The goal names $1. | $1 is one that the goal asks about. | The goal is about $1.", s.rowOf(id))
	case p != nil && p.Rank != nil:
		return s.say(byNumber(p.Rank.Count, "$1 is the $2 of those that fit. | Among those that fit, $1 is the $2.", "$1 is one of the $2 that fit. | $1 is among the $2."), s.rowOf(id), superlative(p.Rank))
	}
	return s.say("$1 fits the goal, and is not done yet. | Next is $1, which fits the goal. | $1 is one that the goal describes.", s.rowOf(id))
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
	return s.say("It asks whether I mean it for $1, and I do. | The question is about $1, as intended. | The goal does call for this on $1.", rows)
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

// factsAbout lists what a row shows in the places that some facts are about.
func (s situation) factsAbout(id string, about scene.Facts) (facts []sight.Fact) {
	t, _ := s.Index.TargetIn(s.state, id)
	now := s.state.Instance(id).Facts
	if about.List != "" {
		facts = append(facts, s.placeOf(t))
	}
	for _, column := range slices.Sorted(maps.Keys(about.Cells)) {
		facts = append(facts, sight.Fact(now.Cells[column]))
	}
	badges := slices.Sorted(maps.Keys(about.Badges))
	for _, badge := range badges {
		if now.Badges[badge] {
			facts = append(facts, sight.Fact(badge))
		} else if len(badges) == 1 {
			facts = append(facts, sight.Lacks(badge))
		}
	}
	return facts
}

// marksOf gives the state of a check or a radio group on a row, and nothing for any other item.
func (s situation) marksOf(id string, pick pilot.Pick) []sight.Fact {
	in, label := s.state.Instance(id), pick.Path[len(pick.Path)-1]
	switch item := s.Index.ItemOf(s.state, id, pick.Path); {
	case item != nil && item.Kind == scene.MenuCheck:
		return []sight.Fact{sight.Mark(label, in.Checked[label])}
	case item != nil && item.Kind == scene.MenuRadio:
		return []sight.Fact{sight.Pair(label, in.Radios[label])}
	default:
		return nil
	}
}
