package goal

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/ctxserve/ctxserve/scene"
)

// This file has the planner sort and search, where that brings entries together or saves scrolling.

// find brings a target within reach: it must not be hidden, and should not be far down a long list.
func (p *planner) find(id string) {
	const sparse = 40 // with more targets than that, the next one is never far, and looking for each would cost too much
	isHidden := p.isHidden(id)
	if !isHidden && (!p.catalog().hasLongList || len(p.wanted) > sparse) {
		return
	}
	p.follow(p.newViewer().best([]string{id}, func(l listing) *route {
		if i := l.at(id); i >= 0 {
			return &route{detours: l.pagesAlong(lastPointedAt(p.state), []int{i})}
		}
		return nil
	}))
}

// A viewer compares the listings that sorting and searching lead to from the planner's state.
type viewer struct {
	*planner
	// rows holds every entry, hidden or not, and unfiltered lists them.
	rows       map[string]*row
	unfiltered listing
}

// An order is a way to sort, with the clicks that lead to it.
type order struct {
	clicks  []scene.Event
	listing func() listing
}

// A search is a text for the search field, and the entries that it shows.
type search struct {
	text  string
	shows map[string]bool
}

func (p *planner) newViewer() viewer {
	st := p.state
	st.Filter = ""
	v := viewer{planner: p, rows: map[string]*row{}, unfiltered: listingOf(p.index, st)}
	isSelected := setOf(st.Selection)
	for _, r := range v.unfiltered {
		v.rows[r.id], r.isSelected = r, isSelected[r.id]
	}
	return v
}

// best returns the quickest route to some entries: any sort and search, and then what within finds.
// Of equal routes it takes the one that changes the view least.
func (v viewer) best(ids []string, within func(listing) *route) (best *route) {
	// fewest is what is taken to be left after a change of view. A listing is worked out only if it could win even so.
	fewest := 0
	isWorthTrying := func(effort int) bool { return best == nil || effort+fewest < best.effort() }
	try := func(s search, o order) {
		lead := route{events: slices.Clone(o.clicks)}
		if s.text != v.state.Filter {
			lead = route{events: append([]scene.Event{{Type: scene.EventFilter, Value: s.text}}, o.clicks...), detours: 1}
		}
		if !isWorthTrying(lead.effort()) {
			return
		}
		l := slices.DeleteFunc(slices.Clone(o.listing()), func(r *row) bool { return s.text != "" && !s.shows[r.id] })
		if rest := within(l); rest != nil && (best == nil || lead.effort()+rest.effort() < best.effort()) {
			best = &route{append(lead.events, rest.events...), lead.detours + rest.detours}
		}
	}
	asItIs := order{listing: func() listing { return v.unfiltered }}
	searches := []search{v.searchFor(v.state.Filter)}
	try(searches[0], asItIs)
	// Clearing a search loses one's place in a long list, so a lone entry there is rather searched for.
	if best == nil && len(ids) == 1 && v.rows[ids[0]] != nil && v.catalog().hasLongList && !v.keepsView {
		for _, s := range v.searchesFor(ids) {
			try(s, asItIs)
		}
	}
	if v.state.Filter != "" && (best == nil || !v.keepsView) {
		searches = append(searches, search{})
		try(search{}, asItIs)
	}
	if len(ids) > 1 {
		fewest = 2 // a click, and selecting all
	}
	if v.keepsView || v.rows[ids[0]] == nil || !isWorthTrying(1) {
		return best
	}
	for _, s := range v.searchesFor(ids) {
		searches = append(searches, s)
		try(s, asItIs)
	}
	if len(ids) == 1 && v.index.SearchField() != nil {
		return best // a sort would bring a lone entry near only by chance
	}
	if len(ids) > 1 {
		fewest = 3 // a click, and another with a key held
	}
	for _, o := range v.ordersFor(ids[0]) {
		for _, s := range searches {
			try(s, o)
		}
	}
	return best
}

func (v viewer) searchFor(text string) search {
	s := search{text: text, shows: map[string]bool{}}
	if text != "" {
		st := v.state
		st.Filter, st.Sorts = text, nil
		for _, entry := range v.index.Shown(st) {
			s.shows[entry.ID] = true
		}
	}
	return s
}

// searchesFor lists searches that show all of some entries: each text that they share, the narrowest first, and then those together.
func (v viewer) searchesFor(ids []string) (searches []search) {
	const mostTerms = 4
	if v.index.SearchField() == nil {
		return nil
	}
	canType := func(text string) bool {
		_, err := v.index.Apply(scene.State{}, scene.Event{Type: scene.EventFilter, Value: text})
		return err == nil
	}
	for _, term := range v.sharedTerms(ids) {
		if s := v.searchFor(term); canType(term) && len(s.shows) < len(v.rows) {
			searches = append(searches, s)
		}
	}
	slices.SortStableFunc(searches, func(a, b search) int { return len(a.shows) - len(b.shows) })
	searches = searches[:min(len(searches), mostTerms)]
	if len(searches) == 0 {
		return nil
	}
	narrowest := searches[0]
	for _, other := range searches[1:] {
		if both := v.searchFor(narrowest.text + " " + other.text); canType(both.text) && len(both.shows) < len(narrowest.shows) {
			narrowest, searches = both, append(searches, both)
		}
	}
	return searches
}

// sharedTerms lists the texts of the first entry that the others have too, or failing that their words. A lone entry goes by its label.
func (v viewer) sharedTerms(ids []string) (terms []string) {
	const shortestWord = 3
	first, _ := v.index.SurfaceIn(v.state, ids[0])
	facts := v.index.FactsOf(v.state, first)
	if len(ids) == 1 {
		return []string{facts.Label}
	}
	texts := []string{facts.Label, first.Meta()}
	for _, column := range first.Node.Columns {
		texts = append(texts, facts.Cells[column])
	}
	texts = append(texts, slices.Sorted(maps.Keys(facts.Badges))...)
	isShared := func(text string) bool {
		st := v.state
		st.Filter = text
		return text != "" && !slices.ContainsFunc(ids, func(id string) bool {
			entry, _ := v.index.SurfaceIn(st, id)
			return v.index.IsFilteredOut(st, entry)
		})
	}
	for _, text := range texts {
		if isShared(text) {
			terms = append(terms, text)
			continue
		}
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			if len(word) >= shortestWord && isShared(word) {
				terms = append(terms, word)
			}
		}
	}
	return terms
}

// ordersFor lists the other orders of an entry's table. A heading sorts ascending first, so descending may take two clicks.
func (v viewer) ordersFor(id string) (orders []order) {
	entry, _ := v.index.SurfaceIn(v.state, id)
	for _, table := range v.catalog().tables {
		if table.Node != entry.Node {
			continue
		}
		now := v.state.Sorts[table.ID]
		for _, column := range table.Columns {
			var clicks []scene.Event
			for _, direction := range []string{scene.Ascending, scene.Descending} {
				if by := (scene.Sort{Column: column, Direction: direction}); by != now {
					clicks = append(slices.Clip(clicks), scene.Event{Type: scene.EventSort, Target: table.ID, Path: scene.Path{column}, Value: direction})
					orders = append(orders, order{clicks, sync.OnceValue(func() listing { return v.sorted(table, by) })})
				}
			}
		}
	}
	slices.SortStableFunc(orders, func(a, b order) int { return cmp.Compare(len(a.clicks), len(b.clicks)) })
	return orders
}

func (v viewer) sorted(table scene.Table, by scene.Sort) (l listing) {
	st := v.state
	st.Filter, st.Sorts = "", map[string]scene.Sort{}
	maps.Copy(st.Sorts, v.state.Sorts)
	st.Sorts[table.ID] = by
	for _, entry := range v.index.Shown(st) {
		l = append(l, v.rows[entry.ID])
	}
	return l
}
