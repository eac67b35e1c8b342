package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// This file finds the gestures that select some entries of a listing.

// A route is a way to a selection or to an entry.
type route struct {
	events []scene.Event
	// detours is as in progress.
	detours int
}

func (r route) effort() int { return len(r.events) + r.detours }

// follow plays a route, if there is one.
func (p *planner) follow(r *route) bool {
	if r == nil {
		return false
	}
	p.detours += r.detours
	return p.playAll(r.events)
}

// selectAll selects the subjects, after a sort or a search if that is quicker.
func (p *planner) selectAll(s subjects) bool {
	v := p.newViewer()
	for _, id := range s.ids {
		if r := v.rows[id]; r != nil {
			r.isDue = true
		}
	}
	for _, r := range v.rows {
		t, isTarget := p.index.TargetIn(p.state, r.id)
		r.isAllowed = r.isDue || isTarget && s.isSpare != nil && s.isSpare(t)
	}
	return p.follow(v.best(s.ids, func(l listing) *route { return p.gesturesIn(l, v.rows) })) && p.fits(s, p.state.Selection)
}

// gesturesIn tries each way to begin a selection, and returns the quickest route that a listing allows, if any.
func (p *planner) gesturesIn(l listing, all map[string]*row) (best *route) {
	first := slices.IndexFunc(l, func(r *row) bool { return r.isDue })
	if first < 0 {
		return nil
	}
	keeping, afresh := hiddenRowsAllow(l, all)
	anchor := l.at(p.state.Anchor)
	kept := selector{listing: l, anchor: anchor, isSelected: func(i int) bool { return l[i].isSelected }, count: len(p.state.Selection)}
	empty := selector{listing: l, anchor: -1, isSelected: func(int) bool { return false }, replaces: true}
	var starts []selector
	if keeping {
		starts = append(starts, kept)
	}
	if afresh {
		starts = append(starts, empty)
		if p.index.Selection == scene.SelectByClick {
			slices.Reverse(starts) // a plain click needs no key held
		}
		starts = append(starts, l.span(first, anchor))
		if all := l.wholeBox(first, anchor); all.count > 2 {
			starts = slices.Insert(starts, 0, all) // nor does this
		}
	}
	for _, s := range starts {
		s.complete()
		if p.catalog().hasLongList {
			s.detours += l.pagesAlong(lastPointedAt(p.state), s.stops)
		}
		if best == nil || s.effort() < best.effort() {
			best = &s.route
		}
	}
	return best
}

// hiddenRowsAllow reports whether the rows that a listing leaves out, which cannot be clicked, let the selection be kept, or be made afresh.
func hiddenRowsAllow(l listing, all map[string]*row) (keeping, afresh bool) {
	due, wrong := 0, 0
	count := func(r *row, n int) {
		if r.isDue {
			due += n
		}
		if r.isDue && !r.isSelected || r.isSelected && !r.isAllowed {
			wrong += n
		}
	}
	for _, r := range all {
		count(r, 1)
	}
	for _, r := range l {
		count(r, -1)
	}
	return wrong == 0, due == 0
}

// A selector works out gestures from the top of a listing down, without playing them.
type selector struct {
	listing
	route
	// stops lists the indexes that the gestures point at.
	stops []int
	// isSelected describes the selection that it begins with. count is its size from then on.
	isSelected func(i int) bool
	count      int
	anchor     int
	// replaces says that the next click is to drop what is selected.
	replaces bool
}

// wholeBox begins by selecting all in the box of the entry at i.
func (l listing) wholeBox(i, anchor int) selector {
	first, last := l.box(i)
	s := selector{listing: l, anchor: -1, count: last - first + 1, isSelected: func(i int) bool { return first <= i && i <= last }}
	if anchor < first || anchor > last {
		anchor, s.detours = first, 1 // a click brings the focus there
	}
	s.add(scene.SelectAll, anchor)
	return s
}

// span begins with one range, from the due entry at first to the last one in its box.
func (l listing) span(first, anchor int) selector {
	_, last := l.box(first)
	for !l[last].isDue {
		last--
	}
	s := selector{listing: l, anchor: first, count: last - first + 1, isSelected: func(i int) bool { return first <= i && i <= last }}
	if anchor != first {
		s.add(scene.SelectOnly, first)
	}
	s.add(scene.SelectRange, last)
	return s
}

// complete drops what may not be selected, and adds what is missing from each stretch of entries that may be.
func (s *selector) complete() {
	from := 0
	for i, r := range s.listing {
		if !r.isAllowed || r.box != s.listing[from].box {
			s.fill(from, i)
			from = i
		}
		if !r.isAllowed {
			from = min(i+1, len(s.listing)-1)
			if s.isSelected(i) {
				s.add(scene.SelectToggle, i)
				s.anchor, s.count = i, s.count-1
			}
		}
	}
	s.fill(from, len(s.listing))
}

// fill selects the missing entries from one index up to another.
func (s *selector) fill(from, to int) {
	var missing []int
	for i := from; i < to; i++ {
		if s.listing[i].isDue && !s.isSelected(i) {
			missing = append(missing, i)
		}
	}
	for len(missing) > 0 {
		first, last := missing[0], missing[len(missing)-1]
		if len(missing) > 1 && from <= s.anchor && s.anchor <= first {
			kind := scene.SelectExtend
			if s.count <= 1 && (s.count == 0 || len(s.events) > 0 || s.isSelected(s.anchor)) {
				kind = scene.SelectRange // which needs one key less
			}
			s.add(kind, last)
			s.count += len(missing)
			return
		}
		if s.replaces {
			s.add(scene.SelectOnly, first)
		} else {
			s.add(scene.SelectToggle, first)
		}
		s.anchor, s.count, s.replaces, missing = first, s.count+1, false, missing[1:]
	}
}

func (s *selector) add(kind string, i int) {
	s.events, s.stops = append(s.events, gesture(kind, s.listing[i].id)), append(s.stops, i)
}

func gesture(kind, id string) scene.Event {
	return scene.Event{Type: scene.EventSelect, Target: id, Value: kind}
}

// handle picks the selected entry on which to open the menu: in a list that scrolls, the nearest to the last one clicked.
func (p *planner) handle(s subjects) string {
	ids := slices.DeleteFunc(slices.Clone(s.ids), func(id string) bool { return !s.opensOn(id) })
	l := listingOf(p.index, p.state)
	isSelected, isHandle := setOf(p.state.Selection), setOf(ids)
	clicked := max(l.at(p.state.Anchor), 0)
	if len(l) <= rowsPerPage {
		clicked = 0
	} else if first, last := l.box(clicked); slices.ContainsFunc(l[first:last+1], func(r *row) bool { return !isSelected[r.id] }) {
		for clicked < last && isSelected[l[clicked].id] && isSelected[l[clicked+1].id] {
			clicked++ // to the end of a range
		}
	}
	for distance := range l {
		for _, i := range []int{clicked - distance, clicked + distance} {
			if i >= 0 && i < len(l) && isHandle[l[i].id] {
				return l[i].id
			}
		}
	}
	return ids[0]
}

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
