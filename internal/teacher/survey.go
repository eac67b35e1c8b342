package teacher

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// This file finds out from the screen which rows each part of a generated goal means, and notes why.

// mostListed is the most rows that one sentence gives, unless a ranking needs them all.
const mostListed = 6

// takeNotes words what this screen adds to the answer.
func (s situation) takeNotes() {
	if s.parts == nil {
		s.takeOwnNotes()
	}
	s.noteDisabledJobs()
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
			s.notes[before] = s.say("For the $1 request, | As for the $1 request, | In the $1 part of the goal,", p.ordinal) + " " + continued(s.notes[before])
		}
	}
}

// stopsAtAMatch reports whether the goal speaks of "the" rows that fit, so that nothing is left to look for once they are found.
func (p *part) stopsAtAMatch() bool {
	return !p.Every && p.Rank == nil && len(p.Rows) >= max(len(p.Named), 1)
}

// toRead lists the rows that have to be seen, from the top of the part's view. A sort spares those past the last that matters.
func (s situation) toRead(p *part) []string {
	order := s.shownUnder(s.state, p.view)
	for _, clue := range p.Clues {
		if clue.Where == ask.InPlace && clue.Test == ask.Is { // only that column or folder needs reading
			order = random.Filter(order, func(id string) bool { return clue.Passes[id] })
		}
	}
	through := func(matters func(id string) bool, more int) []string {
		last := -1
		for i, id := range order {
			if matters(id) {
				last = i
			}
		}
		return order[:min(last+1+more, len(order))]
	}
	isMeant := func(id string) bool { return slices.Contains(p.Rows, id) }
	switch isSorted, isPlain := p.view.sort.Type != "", len(p.hiddenFields()) == 0; {
	case isPlain && p.stopsAtAMatch():
		return through(isMeant, 0)
	case isPlain && isSorted && p.view.clue == nil && len(p.Rows) == p.Rank.Count:
		return through(isMeant, 0)
	case p.view.clue != nil && slices.ContainsFunc(order, func(id string) bool { return p.view.clue.Passes[id] }):
		return through(func(id string) bool { return p.view.clue.Passes[id] }, 1)
	}
	return order
}

// unread returns the next row that has to be seen for a part, or "".
func (s situation) unread(p *part) string {
	isUnseen := func(id string) bool { return !s.seenTargets[id] }
	if p.stopsAtAMatch() && len(p.hiddenFields()) == 0 && !slices.ContainsFunc(p.Rows, isUnseen) ||
		!slices.ContainsFunc(s.shownUnder(s.state, view{}), isUnseen) {
		return ""
	}
	rows := s.toRead(p)
	if i := slices.IndexFunc(rows, func(id string) bool { return !p.seen[id] }); i >= 0 {
		return rows[i]
	}
	if len(rows) == 0 && !p.view.isIn(s.state) {
		return p.view.search // no row has that id, but the search is yet to be made
	}
	return ""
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
		s.note(s.say("$1 could be meant. | By the list alone, $1 may fit. | I have to look inside $1.", listed(named)))
	case isRanked:
		s.note(s.say(byNumber(len(named), "$1 is in the running. | One to compare is $1. | $1 is a candidate.",
			"$1 are in the running. | The ones to compare are $1. | The candidates here are $1."), listed(named)))
	default:
		s.note(s.say(byNumber(len(named), "$1 fits the description. | $1 matches. | Here $1 fits.",
			"$1 fit the description. | $1 match. | The ones here that fit are $1."), listed(named)))
	}
	isNearMiss := func(id string) bool {
		return len(p.Clues) > 1 && len(p.hiddenFields()) == 0 && p.misses(id, false) == 1
	}
	if i := slices.IndexFunc(rows, isNearMiss); i >= 0 && !isRanked && len(p.Named) == 0 && !p.noted[""] {
		p.noted[""] = true // one near miss is enough
		s.note(s.say("$1 fits only in part. | $1 comes close, but does not fit. | $1 misses one condition.", s.mentionSeen(rows[i], factsOf(p.Deciding(), rows[i])...)))
	}
}

// candidates lists the rows whose hidden fields may have to be read.
func (s situation) candidates(p *part) []string {
	return random.Filter(s.toRead(p), func(id string) bool { return s.isCandidate(p, id) && id != p.Except })
}

// uninspected returns the next hidden field to read, and whose. It is false if the rest cannot change the answer.
func (s situation) uninspected(p *part) (string, ask.Field, bool) {
	found := 0
	for _, id := range s.candidates(p) {
		for _, clue := range p.Clues {
			if clue.IsHidden() && !s.hasSeen(id, clue.Field) {
				return id, clue.Field, true
			}
			if !clue.Passes[id] {
				break
			}
		}
		if p.misses(id, true) > 0 {
			continue
		}
		if p.Rank != nil && !s.hasSeen(id, p.Rank.Field) {
			return id, p.Rank.Field, true
		}
		if found++; p.stopsAtAMatch() && found == len(p.Rows) {
			break
		}
	}
	return "", ask.Field{}, false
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
		s.note(s.say("$1 fits. | $1 is a match. | The goal does mean $1.", row))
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
		s.note(s.say("The list is sorted, so none further down can beat $1. | In this order the first to fit must be the answer: $1.", listed(rows)))
	case p.Rank != nil:
		s.note(s.say(byNumber(len(rows), "Of them all, $1 is the $2. | The $2 is $1. | Comparing them, I get $1 as the $2.",
			"Of them all, $1 are the $2. | The $2 are $1. | Comparing them, I get $1 as the $2."), listed(rows), superlative(p.Rank)))
	case p.Every && len(rows) <= mostListed && (s.steps > 0 || len(p.hiddenFields()) > 0):
		s.note(s.say("No other can fit, which leaves $1. | So the full set is $1. | That settles it: $1.", listed(rows)))
	case p.Every && s.steps > 0:
		s.note(s.say("I have seen all that can fit. | No row beyond these can fit."))
	}
	if p.Except != "" {
		s.note(s.say("The goal spares $1. | $1 is the exception, so it stays as it is.", s.mention(p.Except)))
	}
}

var datePattern = regexp.MustCompile(`\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|\d{4}-\d\d-\d\d`)

func superlative(rank *ask.Rank) string {
	words := []string{"lowest", "highest"}
	for _, value := range rank.Values {
		if datePattern.MatchString(value) {
			words = []string{"earliest", "latest"}
		}
	}
	if rank.Most {
		return words[1]
	}
	return words[0]
}

// noteValues gives what the action will need: the value to copy, and those that a new name is made from.
func (s situation) noteValues(p *part) {
	if slices.ContainsFunc(p.Copied(), func(f ask.Field) bool { return s.isNews(p.Example.Row, f) }) {
		s.note(s.say("What I have to copy is on $1. | I note the example, $1. | The goal takes $1 as its example.", s.exampleOf(p)))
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
		s.note(s.say("The menu has $1. | I find $1. | I note the settings of $1.", s.mention(id, marks...)))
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

// survey gives the next step in finding a part's rows and values.
func (s situation) survey(p *part) (Advice, bool, error) {
	for _, f := range p.Copied() {
		// Reading the list may come across the example, unless a search or a sort is to cut that short.
		if id := p.Example.Row; !s.hasSeen(id, f) && (p.isSettled || !p.view.isPlain()) {
			return taken(s.learn(id, f, s.say("I need to know what $1 has. | The goal takes $1 as its example, and I have yet to read it.", s.mention(id))))
		}
	}
	if id := s.unread(p); !p.isListed && id != "" {
		if !p.view.isIn(s.state) {
			return taken(s.arrange(p))
		}
		return taken(s.read(id, s.whyReadOn(p)))
	}
	if id, f, ok := s.uninspected(p); ok && !p.isSettled {
		return taken(s.learn(id, f, s.say("The list does not show this, so I look inside $1. | I have yet to check $1. | Next to check is $1.", s.mention(id))))
	}
	if !p.isSettled { // the last row to read was only partly in sight
		s.takeNotes()
		p.isListed, p.isSettled = true, true
		return s.survey(p)
	}
	for _, id := range p.rows() {
		for _, f := range p.Sources {
			if f.IsHidden() && !s.hasSeen(id, f) {
				return taken(s.learn(id, f, s.say("The new name needs a detail of $1. | I cannot name $1 before I have its details.", s.mention(id))))
			}
		}
	}
	return Advice{}, false, nil
}

func (s situation) whyReadOn(p *part) string {
	var missing []string
	for _, label := range p.Named {
		if !slices.ContainsFunc(p.Rows, func(id string) bool { return s.labelAtStart(id) == label && s.seenTargets[id] }) {
			missing = append(missing, quote(label))
		}
	}
	switch {
	case missing != nil:
		return s.say("I have not come across $1 yet. | I am looking for $1. | I have yet to find $1.", listed(missing))
	case len(p.Named) > 0:
		return s.say("Another row may have the same name. | There may be a namesake in the rest of the list.")
	case len(p.noted) == 0:
		return s.say("I have not found a match yet. | No row so far settles it. | The rows that I want must be elsewhere in the list.")
	}
	return s.say("More rows may fit. | The rest of the list may hold others. | I cannot be sure before I have read on.")
}

// arrange gives the next step in bringing a part's view into force.
func (s situation) arrange(p *part) (Advice, error) {
	v := p.view
	switch {
	case s.state.Filter != v.search && v.search == "":
		return s.clearSearch()
	case s.state.Filter != v.search:
		var terms []string
		for _, clue := range p.Clues {
			if (clue.Test == ask.Is || clue.Test == ask.StartsWith) && sight.Has(v.search, clue.Value) {
				terms = append(terms, quote(clue.Value))
			}
		}
		if len(p.Named) == 1 {
			terms = []string{quote(v.search)}
		}
		return s.search(v.search, s.say("The list is long, and a search for $1 will narrow it. | Searching for $1 beats scrolling through all this. | I only want the rows with $1.", listed(terms)))
	case v.clue == nil:
		return s.towards(v.sort, s.say("A sort by $1 can put the $2 first. | I want the $2 at the top, and $1 is the column for that.", quote(v.sort.Path[0]), superlative(p.Rank)))
	}
	return s.towards(v.sort, s.say("A sort by $1 can bring the rows that fit together. | In the order of $1, the rows that fit will be next to each other.", quote(v.sort.Path[0])))
}

// hasSeen reports whether a row's value of a field has been on the screen.
func (s situation) hasSeen(id string, f ask.Field) bool {
	switch f.Where {
	case ask.InProperties:
		return s.seenFields[fieldKey(id, f.Name)]
	case ask.InMenu:
		row := s.markOf(id, f)
		return row.Path == nil || s.seenAlone[key(id, row)]
	case ask.InPlace:
		return s.said[id][sight.Of(f, id)] || s.shows(id, sight.Of(f, id)) || s.seenTargets[id] && s.detours[id] >= mostDetours
	default:
		return s.seenTargets[id]
	}
}

// markOf returns the check, or the chosen option, that shows a row's value of a field.
func (s situation) markOf(id string, f ask.Field) pilot.Pick {
	menu, _ := s.Index.MenuOf(id)
	if path := menu.Locate(scene.MenuRadio, f.Name); path != nil {
		return pilot.Pick{Path: path, Option: f.Values[id]}
	}
	return pilot.Pick{Path: menu.Locate(scene.MenuCheck, f.Name)}
}

// learn heads for the place that shows a row's value of a field.
func (s situation) learn(id string, f ask.Field, why string) (Advice, error) {
	switch target, _ := s.Index.Target(id); f.Where {
	case ask.InMenu:
		return s.showItem([]string{id}, s.markOf(id, f), why)
	case ask.InProperties:
		if e, ok := s.unreadOf(target, []string{f.Name}); ok {
			return s.openDialog(e, why)
		}
		s.seenFields[fieldKey(id, f.Name)] = true // nothing can show it
		return s.next()
	case ask.InPlace:
		if s.seenTargets[id] {
			return s.place(id, why)
		}
		return s.bring(id, why)
	default:
		return s.bring(id, why)
	}
}

// lacksRows gives the reason why a settled part has too few rows, or "".
func (s situation) lacksRows(p *part) string {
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
