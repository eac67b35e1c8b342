package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// rowsPerPage is about how many rows a list shows at once.
const rowsPerPage = 10

// A row is an entry of a listing.
type row struct {
	id, box string
	// isDue says that it must be selected, and isAllowed that it may be.
	isDue, isAllowed, isSelected bool
}

// A listing is the entries that the screen shows, or would after a sort or a search, in order.
type listing []*row

// listingOf lists what a state shows.
func listingOf(index *scene.Index, st scene.State) (l listing) {
	for _, s := range index.Shown(st) {
		l = append(l, &row{id: s.ID, box: index.BoxOf(st, s)})
	}
	return l
}

// at returns an entry's index, or -1.
func (l listing) at(id string) int {
	return slices.IndexFunc(l, func(r *row) bool { return r.id == id })
}

// box returns the indexes of the first and the last entry in the box of the one at i.
func (l listing) box(i int) (first, last int) {
	first, last = i, i
	for first > 0 && l[first-1].box == l[i].box {
		first--
	}
	for last+1 < len(l) && l[last+1].box == l[i].box {
		last++
	}
	return first, last
}

// pagesTo counts the pages to scroll to the entry at i from the one at from, or from the top of its box if that is in another or is -1.
func (l listing) pagesTo(i, from int) int {
	top, _ := l.box(i)
	if from < 0 || l[from].box != l[i].box {
		from = top
	}
	return pagesBetween(from-top, i-top)
}

// pagesAlong counts the pages to scroll to each of some entries in turn. A state does not say how far a list is
// scrolled, so it starts at the entry that was last pointed at or at the top, whichever is nearer.
func (l listing) pagesAlong(lastPointedAt string, stops []int) (pages int) {
	top := 0
	for n, i := range stops {
		switch {
		case n == 0:
			top, _ = l.box(i)
			pages = min(l.pagesTo(i, -1), l.pagesTo(i, l.at(lastPointedAt)))
		case l[i].box != l[top].box:
			top, _ = l.box(i)
			pages += pagesBetween(0, i-top)
		default:
			pages += pagesBetween(stops[n-1]-top, i-top)
		}
	}
	return pages
}

func pagesBetween(a, b int) int { return max(a, b)/rowsPerPage - min(a, b)/rowsPerPage }

// lastPointedAt returns the id of the surface that a state shows to have been pointed at, if any.
func lastPointedAt(st scene.State) string {
	if len(st.Layers) > 0 {
		return st.Layers[0].Target
	}
	return st.Anchor
}
