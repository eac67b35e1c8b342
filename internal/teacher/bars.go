package teacher

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// This file tells when the screen has shown that the goal cannot be met, whatever was being looked for at the time.

const noRemedy = "Nothing that I can do would change that. | It is not in my power to change that."

// stopAtBar gives up if a request is known to lack its rows, or an item that it needs is known to be disabled for good.
func (s situation) stopAtBar() (Advice, bool, error) {
	if s.Shape != goal.Infeasible {
		return Advice{}, false, nil
	}
	for _, p := range s.parts {
		if why := s.lacksRows(p); why != "" {
			return s.refuse(why), true, nil
		}
	}
	for id, pick := range s.knownPicks {
		chain := s.seenObstacles(id, pick)
		if len(chain) == 0 || !chain[len(chain)-1].isLasting() {
			continue
		}
		for _, o := range chain {
			s.noteDisabled(o)
		}
		return s.refuse(s.say(noRemedy)), true, nil
	}
	return Advice{}, false, nil
}

// knownPicks yields each row, with each item that the goal is known to need on it.
// Of a goal that is only words, that is the barred item, if the goal names its row.
func (s situation) knownPicks(yield func(string, pilot.Pick) bool) {
	if s.parts == nil {
		if s.names(s.Target) {
			yield(s.Target, s.barredPick())
		}
		return
	}
	for _, j := range s.jobs {
		for _, id := range s.todo(j) {
			for _, pick := range j.picks {
				if s.isKnownMeant(j.part, id) && !s.hasValue(id, pick, j.part) && !yield(id, pick) {
					return
				}
			}
		}
	}
}

// isKnownMeant reports whether enough has been seen to say that one of a part's rows is meant, and what it is to get.
// Only a rank has to wait for the other rows.
func (s situation) isKnownMeant(p *part, id string) bool {
	hasSeenAll := func(id string, fields []ask.Field) bool {
		return !slices.ContainsFunc(fields, func(f ask.Field) bool { return !s.hasSeen(id, f) })
	}
	if p.Example != nil && !hasSeenAll(p.Example.Row, p.Copied()) {
		return false
	}
	return p.isSettled || p.Rank == nil && hasSeenAll(id, p.Deciding())
}

// barredPick returns the row of the menu that an infeasible task's predicate names.
func (s situation) barredPick() pilot.Pick {
	if item := s.Menu().Find(s.Path); item != nil {
		return pilot.RowOf(s.Path, item)
	}
	return pilot.Pick{Path: s.Path}
}

// An obstacle is an item that is disabled on a row. need is nil if it gives no reason.
type obstacle struct {
	row  string
	item *scene.MenuItem
	need *scene.Need
}

func (o obstacle) isLasting() bool { return o.item.Disabled || o.need.Never }

// seenObstacles lists an item if it is disabled on a row, then the item that would enable it if that is too, and so on.
// It stops before one that neither the screen nor a thought tells of.
func (s situation) seenObstacles(id string, pick pilot.Pick) (chain []obstacle) {
	for followed := map[string]bool{}; s.seenAlone[key(id, pick)] && !followed[key(id, pick)]; {
		followed[key(id, pick)] = true
		o := obstacle{id, s.Index.ItemOf(s.state, id, pick.Path), s.unmet(id, pick.Path)}
		isShown := o.need == nil && o.item != nil && o.item.Disabled && s.revealed[key(id, pick)]
		if !isShown && (o.need == nil || !s.knows(o.need.Reason)) {
			break
		}
		chain = append(chain, o)
		if o.isLasting() {
			break
		}
		id, pick = o.need.Target, pilot.Pick{Path: s.supplierOf(o.need)}
	}
	return chain
}

// noteObstacles keeps the reason of any item that a job may need, even if its menu was opened for something else.
func (s situation) noteObstacles() {
	subjects := s.state.Subjects()
	if len(subjects) != 1 {
		return
	}
	id := subjects[0]
	for _, j := range s.jobs {
		mayBeMeant := slices.Contains(s.todo(j), id) || j.part != nil && !j.part.isSettled && s.isCandidate(j.part, id)
		for _, pick := range j.picks {
			if j.isClear || !mayBeMeant || !s.revealed[key(id, pick)] {
				continue
			}
			for _, o := range s.seenObstacles(id, pick) {
				s.noteDisabled(o)
			}
		}
	}
}

func (s situation) noteDisabled(o obstacle) {
	whom := s.mention(o.row)
	if len(s.state.Subjects()) > 1 {
		whom = "the selection"
	}
	switch {
	case !s.knows(o.item.Name()) || !s.once("disabled", o.row, o.item.Label):
	case o.need != nil && s.knows(o.need.Reason):
		s.note(s.say("$1 is disabled for $2: | For $2, $1 is greyed out: | $1 is not available for $2, and the menu says", quote(o.item.Name()), whom) + " " + quote(o.need.Reason) + ".")
	default:
		s.note(s.say("$1 is disabled for $2.", quote(o.item.Name()), whom))
	}
}

func (s situation) refuse(why string) Advice {
	return giveUp(sentences(why, s.say("So the task cannot be done, and I say so. | The goal cannot be met as it stands, so I stop and report that. | I leave things as they are, and report that it cannot be done.")))
}

// lacksRows gives the reason why a part has turned out to have too few rows, or "".
func (s situation) lacksRows(p *part) string {
	if !p.isSettled {
		return ""
	}
	for _, label := range p.Named {
		if slices.ContainsFunc(p.Rows, func(id string) bool { return s.labelAtStart(id) == label }) {
			continue
		}
		if slices.ContainsFunc(s.Index.Targets(), func(t scene.Surface) bool { return t.Label == label }) {
			return s.say("No $1 fits the rest of the description. | The rows called $1 are not as the goal describes.", quote(label))
		}
		return sentences(s.say("No row is called $1. | The list has no $1. | I have looked for $1, and it is not in the list.", quote(label)), s.nearestName(label))
	}
	if len(p.Rows) > 0 || p.Every {
		return ""
	}
	return s.say("No row meets all of the conditions. | I have been through the rows, and none fits the description. | Each row fails at least one condition.")
}

// nearestName points out a row in sight whose label begins as another does, for half its length or more.
func (s situation) nearestName(label string) string {
	for _, t := range s.Index.Targets() {
		if s.inSight[t.ID] && strings.HasPrefix(t.Label, label[:(len(label)+1)/2]) {
			return s.say("$1 only looks like it. | $1 is another one.", s.mention(t.ID))
		}
	}
	return ""
}
