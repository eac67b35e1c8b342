package teacher

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// A part is one request of a generated goal, and how far the screen has answered it.
type part struct {
	ask.Request
	// ordinal is such as "second", and empty if the goal has no other request.
	ordinal string
	// view is the search and the sort that bring its rows together, and order lists the rows that this shows.
	view  view
	order []string
	// seen has the rows that were in sight under that view, and noted those that a thought has given for this part.
	seen, noted map[string]bool
	// isListed says that enough of the list has been read, and isSettled that it is known which rows are meant.
	isListed, isSettled bool
	// hasNearMiss says that a thought has given a row that misses one clue. One is enough.
	hasNearMiss bool
}

// A view is a text for the search field, and perhaps a sort.
type view struct {
	search string
	sort   scene.Event
	// clue is the one by whose column it sorts, unless that is the rank's.
	clue *ask.Clue
}

func (v view) isPlain() bool { return v.search == "" && v.sort.Type == "" }

func (v view) isIn(st scene.State) bool {
	return v.isPlain() || st.Filter == v.search && v.isSorted(st)
}

func (v view) isSorted(st scene.State) bool {
	return v.sort.Type == "" || st.Sorts[v.sort.Target] == scene.Sort{Column: v.sort.Path[0], Direction: v.sort.Value.(string)}
}

const (
	// longList is the number of rows from which a search or a sort beats scrolling, and shortList that which needs neither.
	longList, shortList = 24, 9
)

var ordinals = []string{"first", "second", "third", "fourth", "fifth"}

func (t *Teacher) isLong() bool { return len(t.Index.Targets()) >= longList }

// partsOf gives each named row a part of its own if it has to be searched for.
func (t *Teacher) partsOf(requests []ask.Request) (parts []*part) {
	for i, request := range requests {
		pieces := []ask.Request{request}
		if len(request.Named) > 1 && t.isLong() && t.Index.SearchField() != nil {
			pieces = nil
			for _, label := range request.Named {
				piece := request
				piece.Named, piece.Rows = []string{label}, random.Filter(request.Rows, func(id string) bool { return t.labelAtStart(id) == label })
				pieces = append(pieces, piece)
			}
		}
		for _, piece := range pieces {
			p := &part{Request: piece, seen: map[string]bool{}, noted: map[string]bool{}}
			if len(requests) > 1 && i < len(ordinals) {
				p.ordinal = ordinals[i]
			}
			if t.isLong() {
				p.view = t.viewFor(p)
			}
			p.order = t.shownUnder(t.Start, p.view)
			parts = append(parts, p)
		}
	}
	// Many rows are selected only once if theirs is the last menu to be looked at, and so the first to be used.
	slices.SortStableFunc(parts, func(a, b *part) int { return t.precedence(b) - t.precedence(a) })
	return parts
}

func (t *Teacher) precedence(p *part) int {
	if p.Every && t.isLong() && t.Scene.Selection != "" {
		return 1
	}
	return 0
}

func (t *Teacher) labelAtStart(id string) string {
	target, _ := t.Index.Target(id)
	return target.Label
}

func (p *part) hiddenFields() []ask.Field { return random.Filter(p.Deciding(), ask.Field.IsHidden) }

func factsOf(fields []ask.Field, id string) (facts []sight.Fact) {
	for _, f := range fields {
		facts = append(facts, sight.Of(f, id))
	}
	return facts
}

// misses counts the clues that a row fails, among those that the list shows or among all.
func (p *part) misses(id string, hiddenToo bool) int {
	return len(random.Filter(p.Clues, func(c ask.Clue) bool { return !c.Passes[id] && (hiddenToo || !c.IsHidden()) }))
}

// isCandidate reports whether a row fits as far as the list shows.
func (t *Teacher) isCandidate(p *part, id string) bool {
	target, _ := t.Index.Target(id)
	switch {
	case len(p.Named) > 0 && !slices.Contains(p.Named, target.Label):
		return false
	case target.IsPlace() && len(p.Named) == 0 && !slices.Contains(p.Rows, id):
		return false
	}
	return p.misses(id, false) == 0
}

// under returns st with a view in force.
func (t *Teacher) under(st scene.State, v view) scene.State {
	st.Layers, st.Filter = nil, v.search
	if v.sort.Type != "" {
		st, _ = t.Index.Apply(st, v.sort) // viewFor took it from the scene
	}
	return st
}

func (t *Teacher) shownUnder(st scene.State, v view) (ids []string) {
	for _, entry := range t.Index.Shown(t.under(st, v)) {
		if entry.Menu != "" {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

// viewFor searches for the name or the values that the goal gives, and sorts by its rank, its limit or else a value.
func (t *Teacher) viewFor(p *part) (v view) {
	if t.Index.SearchField() != nil {
		v.search = t.searchFor(p)
	}
	if len(p.Named) > 0 || len(t.shownUnder(t.Start, v)) <= shortList {
		return v
	}
	if p.Rank != nil && p.Rank.Where == ask.OnRow {
		return t.sortedBy(v, p.Rank.Name, func(first, last string) bool { return (p.Rank.Amounts[first] > p.Rank.Amounts[last]) == p.Rank.Most })
	}
	for _, isWanted := range []func(ask.Clue) bool{
		func(c ask.Clue) bool { return c.Test == ask.Over || c.Test == ask.Under },
		func(c ask.Clue) bool { return c.Test == ask.Is && !strings.Contains(v.search, c.Value) },
	} {
		if i := slices.IndexFunc(p.Clues, func(c ask.Clue) bool { return c.Where == ask.OnRow && isWanted(c) }); i >= 0 {
			clue := &p.Clues[i]
			if sorted := t.sortedBy(v, clue.Name, func(first, last string) bool { return clue.Passes[first] || !clue.Passes[last] }); sorted.sort.Type != "" {
				sorted.clue = clue
				return sorted
			}
		}
	}
	return v
}

// searchFor leaves out a value that the goal does not spell, or that the field does not look at.
func (t *Teacher) searchFor(p *part) string {
	if len(p.Named) == 1 {
		return p.Named[0]
	}
	var words []string
	for _, clue := range p.Clues {
		if clue.Test == ask.StartsWith {
			return clue.Value
		}
		if clue.Test != ask.Is || clue.Where != ask.OnRow || !t.text.mentions(clue.Value) {
			continue
		}
		shown := t.shownUnder(t.Start, view{search: clue.Value})
		if !slices.ContainsFunc(t.Index.Targets(), func(row scene.Surface) bool { return clue.Passes[row.ID] && !slices.Contains(shown, row.ID) }) {
			words = append(words, clue.Value)
		}
	}
	return strings.Join(words, " ")
}

// sortedBy adds a sort by a column, if a table has one. It ascends if that gives a table the wanted first and last rows.
func (t *Teacher) sortedBy(v view, column string, isWanted func(first, last string) bool) view {
	for _, table := range t.Scene.SortableTables() {
		if !slices.Contains(table.Columns, column) {
			continue
		}
		v.sort = scene.Event{Type: scene.EventSort, Target: table.ID, Path: scene.Path{column}, Value: scene.Ascending}
		rows := random.Filter(t.shownUnder(t.Start, view{sort: v.sort}), func(id string) bool {
			row, _ := t.Index.Target(id)
			return row.Node == table.Node
		})
		if len(rows) > 0 && !isWanted(rows[0], rows[len(rows)-1]) {
			v.sort.Value = scene.Descending
		}
		break
	}
	return v
}

// partOf returns the part that means a row, or nil.
func (t *Teacher) partOf(id string) *part {
	if i := slices.IndexFunc(t.parts, func(p *part) bool { return slices.Contains(p.Rows, id) }); i >= 0 {
		return t.parts[i]
	}
	return nil
}

// rows lists the part's rows in the order in which its view shows them.
func (p *part) rows() []string {
	rows := slices.Clone(p.Rows)
	slices.SortStableFunc(rows, func(a, b string) int { return slices.Index(p.order, a) - slices.Index(p.order, b) })
	return rows
}
