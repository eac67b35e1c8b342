package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// This file finds out from the screen which rows each part of a generated goal means.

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

// survey gives the next step in finding a part's rows and values.
func (s situation) survey(p *part) (Advice, bool, error) {
	for _, f := range p.Copied() {
		// Reading the list may come across the example, unless a search or a sort is to cut that short.
		if id := p.Example.Row; !s.hasSeen(id, f) && (p.isSettled || !p.view.isPlain()) {
			return taken(s.learn(id, f, s.say("I still have to read the example, $1. | The goal takes $1 as its example, and I have yet to read it.", s.mention(id))))
		}
	}
	if id := s.unread(p); !p.isListed && id != "" {
		if !p.view.isIn(s.state) {
			return taken(s.arrange(p))
		}
		return taken(s.read(id, s.whyReadOn(p)))
	}
	if id, f, ok := s.uninspected(p); ok && !p.isSettled {
		return taken(s.learn(id, f, s.say("The list does not show enough, so I look inside $1. | I have yet to check $1. | Next to check is $1.", s.mention(id))))
	}
	if !p.isSettled { // the last row to read was only partly in sight
		s.takeNotes()
		p.isListed, p.isSettled = true, true
		return s.survey(p)
	}
	for _, id := range p.rows() {
		for _, f := range p.Sources {
			if f.IsHidden() && !s.hasSeen(id, f) {
				return taken(s.learn(id, f, s.say("The new name needs a value that the list does not show for $1. | I cannot name $1 before I have its details.", s.mention(id))))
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
		return s.say("I still have to find $1. | I am looking for $1. | I have yet to find $1.", listed(missing))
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
		return s.towards(v.sort, s.say("A sort by $1 can put the $2 first. | I want the $2 at the top, and $1 is the column to sort by.", quote(v.sort.Path[0]), superlative(p.Rank)))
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
