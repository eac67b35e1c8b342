package teacher

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// This file does for a goal that is only words what survey.go does for a generated one.
// It cannot know which values matter, so it reads more, and claims less.

// readOn gives the next step in reading the list, and then the Properties that the goal may rest on.
func (s situation) readOn() (Advice, bool, error) {
	if s.parts != nil || s.Met(s.state) {
		return Advice{}, false, nil
	}
	if id, isNamed := s.unreadTarget(); isNamed {
		return taken(s.bring(id, s.say("$1 is not in sight. | I have yet to find $1.", s.mention(id))))
	} else if id != "" {
		return taken(s.read(id, s.say("There is more of the list than I have seen. | The rest of the list may matter too. | I have not read every row yet.")))
	}
	if e, ok := s.unreadProperties(); ok {
		return taken(s.openDialog(e, s.say("The list does not say enough, so I look at the details of $1. | I need the details of $1.", s.mention(e.Target))))
	}
	return Advice{}, false, nil
}

// unreadTarget returns a target that has to be brought into sight, or "". A goal that names its rows needs only those,
// and any that it names to compare with. One that describes them needs every rival.
func (s situation) unreadTarget() (id string, isNamed bool) {
	hidden := random.Filter(s.Index.Targets(), func(t scene.Surface) bool {
		return !s.seenTargets[t.ID] && !s.state.Instance(t.ID).Facts.Removed
	})
	if len(hidden) > 0 && s.isDescribed() {
		return hidden[0].ID, false
	}
	for _, t := range hidden {
		if s.Shape == goal.Outcome && s.text.quotes(t.Label) {
			return t.ID, true
		}
	}
	return "", false
}

// isDescribed reports whether the goal is about a row that it does not name.
func (s situation) isDescribed() bool {
	for id, want := range s.Outcome {
		if !want.New && !s.names(cmp.Or(want.CopyOf, id)) {
			return true
		}
	}
	return s.Shape == goal.Infeasible && !s.names(s.Target)
}

func (s situation) names(target string) bool {
	t, ok := s.Index.Target(target)
	return ok && s.text.quotes(t.Label)
}

// takeOwnNotes gives the values of rows that later steps may need: those that the goal
// names only to compare with, those that it may mean in a list that scrolls, and Properties.
func (s situation) takeOwnNotes() {
	var examples, possible []string
	isAllSeen := !slices.ContainsFunc(s.Index.Targets(), func(t scene.Surface) bool { return !s.inSight[t.ID] })
	for _, t := range s.Index.Targets() {
		switch isAsked := isAskedFor(s.Solved, t.ID); {
		case !s.fresh[t.ID] || s.Shape != goal.Outcome || t.IsPlace():
		case !isAsked && s.names(t.ID) && len(s.factsOn(t)) > 0:
			examples = append(examples, s.mentionSeen(t.ID, s.factsOn(t)...))
		case isAsked && !s.names(t.ID) && !isAllSeen && len(possible) < mostListed:
			possible = append(possible, s.mentionSeen(t.ID, s.traitsOf(t)...))
		}
	}
	if examples != nil {
		s.note(s.say("The goal mentions $1. | I note $1, which the goal speaks of.", listed(examples)))
	}
	if possible != nil {
		s.note(s.say("The goal may mean $1. | So far $1 could be meant.", listed(possible)))
	}
	if target, _ := s.openProperties(s.state); len(s.unsaidProperties(target)) > 0 {
		s.note(s.say("I note $1. | The dialog gives $1. | I will need to remember $1.", s.mention(target.ID, s.propertiesOf(target)...)))
	}
}

// traitsOf lists the facts of a row that the goal has words of. If there are none, it may mean any of them, as by "the largest".
func (s situation) traitsOf(t scene.Surface) []sight.Fact {
	facts := random.Filter(s.factsOn(t), func(fact sight.Fact) bool { return s.text.mentions(string(fact)) })
	if len(facts) == 0 {
		facts = s.factsOn(t)
	}
	return append(facts, s.propertiesOf(t)...)
}
