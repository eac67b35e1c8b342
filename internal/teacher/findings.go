package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// This file notes what each screen adds to the answer of a generated goal.

// mostListed is the most rows that one sentence gives, unless a ranking needs them all.
const mostListed = 6

// takeNotes words what this screen adds to the answer.
func (s situation) takeNotes() {
	if s.parts == nil {
		s.takeOwnNotes()
	}
	s.noteObstacles()
	for _, p := range s.parts {
		before := len(s.notes)
		if !p.isSettled {
			s.noteCandidates(p)
			s.noteInsides(p)
			s.conclude(p)
		}
		s.noteValues(p)
		s.noteRightAlready(p)
		if len(s.notes) > before && p.ordinal != "" {
			s.notes[before] = s.say("For the $1 request, | As for the $1 request,", p.ordinal) + " " + continued(s.notes[before])
		}
	}
}

// noteCandidates gives the rows in sight that fit as far as the list shows, with their values.
func (s situation) noteCandidates(p *part) {
	if p.isListed {
		return
	}
	p.isListed = s.unread(p) == ""
	if len(p.Deciding()) == 0 || !p.isListed && !p.view.isIn(s.state) {
		return
	}
	isNew := func(id string) bool { return s.inSight[id] && !p.noted[id] && id != p.Except }
	rows := random.Filter(s.toRead(p), isNew)
	fitting := random.Filter(rows, func(id string) bool { return s.isCandidate(p, id) })
	var named []string
	for _, id := range fitting {
		p.noted[id] = true
		if len(named) < mostListed || p.Rank != nil {
			named = append(named, s.mentionSeen(id, factsOf(p.Deciding(), id)...))
		}
	}
	isRanked := p.Rank != nil && len(p.hiddenFields()) == 0
	switch {
	case len(named) == 0:
		return
	case len(p.hiddenFields()) == len(p.Deciding()) && len(p.Named) == 0:
		return // any row may be meant
	case len(named) < len(fitting):
		last := fitting[len(fitting)-1]
		s.note(s.say("Many rows here fit, the first being $1 and the last $2. | The many matches here begin with $1 and end with $2.", named[0], s.mentionSeen(last, factsOf(p.Deciding(), last)...)))
	case len(p.hiddenFields()) > 0:
		s.note(s.say("$1 could be meant. | $1 may fit, as far as the list shows. | I have to look inside $1.", listed(named)))
	case isRanked:
		s.note(s.say(byNumber(len(named), "$1 is in the running. | One to compare is $1. | $1 is a candidate.",
			"$1 are in the running. | The ones to compare are $1. | The candidates here are $1."), listed(named)))
	default:
		s.note(s.say(byNumber(len(named), "$1 fits the description. | $1 matches. | $1 is a match.",
			"$1 fit the description. | $1 match. | The ones here that fit are $1."), listed(named)))
	}
	isNearMiss := func(id string) bool {
		return len(p.Clues) > 1 && len(p.hiddenFields()) == 0 && p.misses(id, false) == 1
	}
	if i := slices.IndexFunc(rows, isNearMiss); i >= 0 && !isRanked && len(p.Named) == 0 && !p.hasNearMiss {
		p.hasNearMiss = true
		s.note(s.say("$1 fits only in part. | $1 comes close, but does not fit. | $1 misses one condition.", s.mentionSeen(rows[i], factsOf(p.Deciding(), rows[i])...)))
	}
}

// noteInsides gives what the open menu or dialog tells of a candidate.
func (s situation) noteInsides(p *part) {
	subjects := s.state.Subjects()
	if len(subjects) != 1 || !s.isCandidate(p, subjects[0]) {
		return
	}
	id := subjects[0]
	if !slices.ContainsFunc(p.hiddenFields(), func(f ask.Field) bool { return s.isNews(id, f) }) {
		return
	}
	row := s.mention(id, factsOf(p.Deciding(), id)...)
	switch {
	case slices.ContainsFunc(p.Clues, func(c ask.Clue) bool { return !c.Passes[id] && s.hasSeen(id, c.Field) }):
		s.note(s.say("$1 does not fit. | That rules out $1. | $1 is not one that the goal means.", row))
	case p.Rank != nil || slices.ContainsFunc(p.hiddenFields(), func(f ask.Field) bool { return !s.hasSeen(id, f) }):
		s.note(s.say("I note $1. | I will need to remember $1. | I keep $1 in mind.", row))
	default:
		s.note(s.say("$1 fits. | $1 is a match. | $1 is one that the goal means.", row))
	}
}

// isNews reports whether the screen shows a row's value of a field, and no thought has given it.
func (s situation) isNews(id string, f ask.Field) bool {
	fact := sight.Of(f, id)
	return fact != "" && !s.said[id][fact] && s.shows(id, fact)
}

// conclude settles a part once all that it needs has been seen.
func (s situation) conclude(p *part) {
	if _, _, isOpen := s.uninspected(p); isOpen || !p.isListed {
		return
	}
	p.isSettled = true
	var rows []string
	for _, id := range p.rows() {
		if p.Rank != nil {
			rows = append(rows, s.mention(id, sight.Of(p.Rank.Field, id)))
		} else {
			rows = append(rows, s.mention(id))
		}
	}
	switch {
	case len(rows) == 0 || len(p.Deciding()) == 0:
	case p.Rank != nil && p.view.sort.Type != "" && len(p.hiddenFields()) == 0:
		s.note(s.say("The list is sorted, so none further down can beat $1. | In this order, I need look no further than $1.", listed(rows)))
	case p.Rank != nil:
		s.note(s.say(byNumber(len(rows), "Of them all, $1 has the $2. | The one with the $2 is $1. | Comparing them, I find that $1 has the $2.",
			"Of them all, $1 have the $2. | The ones with the $2 are $1. | Comparing them, I find that $1 have the $2."), listed(rows), superlative(p.Rank)))
	case p.Every && len(rows) <= mostListed && (s.steps > 0 || len(p.hiddenFields()) > 0):
		s.note(s.say("No other can fit, which leaves $1. | So the full set is $1. | That settles it: $1.", listed(rows)))
	case p.Every && s.steps > 0:
		s.note(s.say("I have seen all that can fit. | No row beyond these can fit."))
	}
	if p.Except != "" {
		s.note(s.say("The goal spares $1. | $1 is the exception, so it stays as it is.", s.mention(p.Except)))
	}
}

// noteValues gives what the action will need: the value to copy, and those that a new name is made from.
func (s situation) noteValues(p *part) {
	if slices.ContainsFunc(p.Copied(), func(f ask.Field) bool { return s.isNews(p.Example.Row, f) }) {
		s.note(s.say("The example to go by is $1. | I note the example, $1. | The goal takes $1 as its example.", s.exampleOf(p)))
	}
	subjects := s.state.Subjects()
	if len(subjects) != 1 || !slices.Contains(p.Rows, subjects[0]) {
		return
	}
	id := subjects[0]
	if slices.ContainsFunc(p.Sources, func(f ask.Field) bool { return f.IsHidden() && s.isNews(id, f) }) {
		s.note(s.say("For the new name I note $1. | The new name will come from $1.", s.mention(id, factsOf(p.Sources, id)...)))
	}
	var marks []sight.Fact
	for _, pick := range picksOf(p.Choices) {
		marks = append(marks, random.Filter(s.marksOf(id, pick), func(mark sight.Fact) bool { return !s.said[id][mark] && s.picture.Shows(id, mark) })...)
	}
	if marks != nil && s.unchecked == nil {
		s.note(s.say("The menu shows the settings of $1. | I read the settings of $1. | I note the settings of $1.", s.mention(id, marks...)))
	}
}

// noteRightAlready gives the rows in sight that are known to be meant, and showed from the start what is asked.
func (s situation) noteRightAlready(p *part) {
	if len(p.Choices) != 1 || !p.isSettled && (p.Rank != nil || len(p.hiddenFields()) > 0) ||
		slices.ContainsFunc(p.Copied(), func(f ask.Field) bool { return !s.hasSeen(p.Example.Row, f) }) {
		return
	}
	var right []string
	for _, id := range p.rows() {
		asked := scene.Facts{List: p.Destination}
		if item := s.Index.ItemOf(s.state, id, p.Choices[0].Path); item != nil && p.Destination == "" {
			asked = item.Sets
		}
		if s.inSight[id] && (p.isSettled || p.noted[id]) && !asked.IsZero() && s.Start.Instance(id).Facts.Has(asked) && s.state.Instance(id).Facts.Has(asked) && s.once("right", id) {
			right = append(right, s.mentionSeen(id, s.factsAbout(id, asked)...))
		}
	}
	if right != nil {
		s.note(s.say(byNumber(len(right), "$1 is right already. | $1 needs no change.", "$1 are right already. | $1 need no change."), listed(right)))
	}
}

func (s situation) exampleOf(p *part) string {
	return s.mention(p.Example.Row, factsOf(p.Copied(), p.Example.Row)...)
}
