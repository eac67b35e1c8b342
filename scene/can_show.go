package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// CanShow fails if the page would have no way to draw those facts for a target.
func (x *Index) CanShow(t Surface, f Facts) error {
	isRow, isItem := t.Form == "table_row", t.Node.Kind == KindItem && t.Form != "shape"
	switch {
	case f.Removed && len(f.List)+len(f.Badges)+len(f.Cells) > 0:
		return errors.New("what is removed shows nothing else, so removed must stand alone")
	case f.Removed && (t.Form == "table_cell" || t.isBranch):
		return fmt.Errorf("%q cannot be removed, since it is a cell or has nodes under it", t.ID)
	case len(f.Badges) > 0 && (!isItem || t.Form == "chip"):
		return fmt.Errorf("%q is a %s, which shows no badges", t.ID, t.Form)
	case len(f.Cells) > 0 && !isRow:
		return fmt.Errorf("%q is a %s, and only a table row has cells", t.ID, t.Form)
	case f.List != "" && !isRow && !isItem:
		return fmt.Errorf("%q is a %s, which cannot move to another list", t.ID, t.Form)
	}
	// The first column holds the row's label, which is no cell.
	headings := t.Node.Columns[min(1, len(t.Node.Columns)):]
	for _, column := range slices.Sorted(maps.Keys(f.Cells)) {
		if !slices.Contains(headings, column) {
			return fmt.Errorf("the row %q has no cell under %q%s", t.ID, column, suggest.Hint(column, headings))
		}
	}
	if f.List == "" {
		return nil
	}
	return x.canMove(t, f.List)
}

// canMove fails unless exactly one box has that title, and it can take the target.
func (x *Index) canMove(t Surface, title string) error {
	boxes := x.lists[title]
	hasSameColumns := func(n Node) bool { return slices.Equal(n.Columns, t.Node.Columns) }
	switch {
	case len(boxes) == 0:
		return fmt.Errorf("no box has the title %q%s", title, hintAmong(title, x.lists))
	case len(boxes) > 1:
		return fmt.Errorf("%d boxes have the title %q, so it names no list", len(boxes), title)
	case t.Form == "table_row" && !slices.ContainsFunc(boxes[0].Children, hasSameColumns):
		return fmt.Errorf("the box %q needs a table with the same columns, to take the row %q", title, t.ID)
	}
	return nil
}
