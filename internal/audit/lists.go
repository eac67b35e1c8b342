package audit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// listsMeasure is what the page shows of the lists, besides each surface's facts.
type listsMeasure struct {
	// Order has the elements' ids of the surfaces that are drawn, in the page's order, with spaces between.
	Order string
	// Status is the line that counts the selection.
	Status string
	// Sorts has "heading: direction" for each heading that says that it is sorted.
	Sorts []string
}

// marks are how an entry shows that it is selected or cut. AriaSelected and Ticked are nil if it has no such attribute or checkbox.
type marks struct {
	Selected, Cut        bool
	AriaSelected, Ticked *bool
}

// checkLists holds the order of the entries, the search, the sorting and the offer to undo against the server's state.
func (t *trial) checkLists(surfaces []scene.Surface, got listsMeasure) {
	x, st := t.plan.index, t.state.State
	var gotOrder, wantOrder []string
	entries := map[string]string{}
	for i, s := range surfaces {
		if s.IsEntry() {
			entries[view.ElementID(i)] = s.ID
		}
	}
	for element := range strings.FieldsSeq(got.Order) {
		if id, isEntry := entries[element]; isEntry {
			gotOrder = append(gotOrder, id)
		}
	}
	hidden := len(st.Selection)
	for _, s := range x.Shown(st) {
		wantOrder = append(wantOrder, s.ID)
		if slices.Contains(st.Selection, s.ID) {
			hidden--
		}
	}
	t.require(slices.Equal(gotOrder, wantOrder), CheckLists, "the entries are in the order %q, not %q", gotOrder, wantOrder)

	var sorts []string
	for _, table := range x.SortableTables() {
		if sort, ok := st.Sorts[table.ID]; ok {
			sorts = append(sorts, sort.Column+": "+sort.Direction)
		}
	}
	t.require(slices.Equal(got.Sorts, sorts), CheckLists, "the headings say that they are sorted by %q, not %q", got.Sorts, sorts)
	if hidden > 0 {
		want := scene.Fill(x.Say().SelectedHidden, "n", strconv.Itoa(len(st.Selection)), "hidden", strconv.Itoa(hidden))
		t.require(strings.Contains(got.Status, want), CheckLists, "the page says %q, not %q", got.Status, want)
	}
	if len(st.Layers) > 0 {
		return // the rest may be covered
	}
	if field := t.Screen.Search; field != nil {
		t.require(field.Value == st.Filter, CheckLists, "the search field holds %q, but the server has %q", field.Value, st.Filter)
	}
	// The banner of success takes the toast's place.
	t.require(t.Screen.CanUndo == (len(st.History) > 0 && st.Error == "") || t.Screen.Signals.Banner, CheckLists, "the page offers Undo: %v, with %d steps to undo", t.Screen.CanUndo, len(st.History))
}

func (t *trial) checkMarks(s scene.Surface, got marks) {
	st := t.state.State
	isSelected := slices.Contains(st.Selection, s.ID)
	isCut := st.Clipboard.Kind == scene.MenuCut && slices.Contains(st.Clipboard.IDs, s.ID)
	t.require(got.Selected == isSelected, CheckLists, "%q is marked as selected: %v, but is selected: %v", s.ID, got.Selected, isSelected)
	t.require(got.AriaSelected == nil || *got.AriaSelected == isSelected, CheckLists, "the aria-selected of %q is not %v", s.ID, isSelected)
	t.require(got.Ticked == nil || *got.Ticked == isSelected, CheckLists, "the checkbox of %q is ticked: %v, but it is selected: %v", s.ID, !isSelected, isSelected)
	t.require(got.Cut == isCut, CheckLists, "%q is marked as cut: %v, but is cut: %v", s.ID, got.Cut, isCut)
}

// checkHeadings scrolls each sortable table to its last row and back, and looks for its headings there.
func (t *trial) checkHeadings() {
	if len(t.task.Scene.SortableTables()) == 0 {
		return
	}
	var lost []string
	t.measure(&lost, "lostHeadings")
	for _, heading := range lost {
		t.report(CheckScroll, "the heading %q is out of sight once its table is scrolled", heading)
	}
}
