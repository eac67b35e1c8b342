package scene

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/collate"
)

// A Table is one whose headings sort its rows.
type Table struct {
	// ID names it in events: "table 1" for the first such table, and so on.
	ID string
	*Node
}

// A Sort is the order of a table's rows. Rows that tie stay in the scene's order.
type Sort struct {
	Column string `json:"column"`
	// Direction is Ascending or Descending.
	Direction string `json:"direction"`
}

// The directions of a Sort.
const (
	Ascending  = "ascending"
	Descending = "descending"
)

// SortableTables lists the tables whose headings sort, in document order.
func (s *Scene) SortableTables() (tables []Table) {
	for n := range s.Nodes() {
		if n.Sortable {
			tables = append(tables, Table{ID: "table " + strconv.Itoa(len(tables)+1), Node: n})
		}
	}
	return tables
}

// CellOrder lists, for a heading, every text that a cell under it can ever hold, in ascending order.
// The page sorts by this list, so only Go needs to know what an amount or a date is.
func (s *Scene) CellOrder(heading string) []string {
	texts := map[string]bool{"": true}
	for n := range s.Nodes() {
		column := slices.Index(n.Columns, heading) - 1
		for _, row := range n.Rows {
			if column >= 0 && column < len(row.Cells) {
				texts[row.Cells[column].Text] = true
			}
		}
	}
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			texts[item.Sets.Cells[heading]] = true
			for _, change := range item.Also {
				texts[change.Cells[heading]] = true
			}
		}
	}
	return collate.Sorted(slices.Collect(maps.Keys(texts)))
}

func (x *Index) sortTable(st State, e Event) (State, error) {
	i := slices.IndexFunc(x.tables, func(t Table) bool { return t.ID == e.Target })
	if i < 0 {
		return st, fmt.Errorf("there is no sortable table %q", e.Target)
	}
	if len(e.Path) != 1 || !slices.Contains(x.tables[i].Columns, e.Path[0]) {
		return st, fmt.Errorf("%s has no heading %q", e.Target, e.Path)
	}
	direction, _ := e.Value.(string)
	if direction != Ascending && direction != Descending {
		return st, fmt.Errorf("the direction is %s or %s, not %v", Ascending, Descending, e.Value)
	}
	st.Sorts = with(st.Sorts, e.Target, Sort{Column: e.Path[0], Direction: direction})
	return st, nil
}

// sorted puts a table's rows in the order that st gives it.
func (x *Index) sorted(st State, table *Node, rows []Surface) []Surface {
	i := slices.IndexFunc(x.tables, func(t Table) bool { return t.Node == table })
	if i < 0 {
		return rows
	}
	order, isSorted := st.Sorts[x.tables[i].ID]
	if !isSorted {
		return rows
	}
	// Each row's facts are looked up once, rather than for each comparison.
	type keyed struct {
		row   *Surface
		label string
		rank  int
	}
	keys, ranks := make([]keyed, len(rows)), x.cellRanks()[order.Column]
	for i := range rows {
		facts := x.FactsOf(st, rows[i])
		keys[i] = keyed{&rows[i], facts.Label, ranks[facts.Cells[order.Column]]}
	}
	slices.SortStableFunc(keys, func(a, b keyed) int {
		if order.Direction == Descending {
			a, b = b, a
		}
		if order.Column == table.Columns[0] {
			return collate.Natural(a.label, b.label)
		}
		return a.rank - b.rank
	})
	sorted := make([]Surface, len(rows))
	for i, key := range keys {
		sorted[i] = *key.row
	}
	return sorted
}

// rankCells gives each text its index in CellOrder, by the headings that sort.
func (x *Index) rankCells() map[string]map[string]int {
	ranks := map[string]map[string]int{}
	for _, table := range x.tables {
		for _, heading := range table.Columns[min(1, len(table.Columns)):] {
			ranks[heading] = map[string]int{}
			for i, text := range x.CellOrder(heading) {
				ranks[heading][text] = i
			}
		}
	}
	return ranks
}
