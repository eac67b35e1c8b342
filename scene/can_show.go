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
	case f.Removed && len(f.Label)+len(f.List)+len(f.Badges)+len(f.Cells) > 0:
		return errors.New("what is removed shows nothing else, so removed must stand alone")
	case f.Removed && (t.Form == "table_cell" || t.Form == "list"):
		return fmt.Errorf("%q cannot be removed, since it is a %s", t.ID, t.formInWords())
	case len(f.Badges) > 0 && (!isItem || t.Form == "chip"):
		return fmt.Errorf("%q is a %s, which shows no badges", t.ID, t.Form)
	case len(f.Cells) > 0 && !isRow:
		return fmt.Errorf("%q is a %s, and only a table row has cells", t.ID, t.Form)
	case f.List != "" && !t.IsEntry():
		return fmt.Errorf("%q is a %s, which cannot move to another list", t.ID, t.Form)
	case f.Label != "" && !t.IsEntry():
		return fmt.Errorf("%q is a %s, which cannot be renamed", t.ID, t.Form)
	case f.Label != CleanName(f.Label):
		return fmt.Errorf("the label %q must be one line, with single spaces between words and none around them", f.Label)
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
	return x.CanMove(x.Initial(), t, f.List)
}
