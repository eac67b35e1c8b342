package goal

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// splitFacts splits facts into single ones, in a fixed order.
func splitFacts(f scene.Facts) (singles []scene.Facts) {
	if f.Removed {
		singles = append(singles, scene.Facts{Removed: true})
	}
	if f.Label != "" {
		singles = append(singles, scene.Facts{Label: f.Label})
	}
	if f.List != "" {
		singles = append(singles, scene.Facts{List: f.List})
	}
	for _, badge := range slices.Sorted(maps.Keys(f.Badges)) {
		singles = append(singles, scene.Facts{Badges: map[string]bool{badge: f.Badges[badge]}})
	}
	for _, column := range slices.Sorted(maps.Keys(f.Cells)) {
		singles = append(singles, scene.Facts{Cells: map[string]string{column: f.Cells[column]}})
	}
	return singles
}

// mentions reports whether f gives a value to the label, list, badge or cell that a single fact is about.
// A removal bears on every fact.
func mentions(f, single scene.Facts) bool {
	for badge := range single.Badges {
		_, named := f.Badges[badge]
		return named
	}
	for column := range single.Cells {
		_, named := f.Cells[column]
		return named
	}
	return single.Removed || single.Label != "" && f.Label != "" || single.List != "" && f.List != ""
}

// valueIn returns the value that f has for the label, list, badge or cell that a single fact is about.
func valueIn(f, single scene.Facts) (value scene.Facts) {
	if single.Label != "" {
		value.Label = f.Label
	}
	if single.List != "" {
		value.List = f.List
	}
	for badge := range single.Badges {
		value.Badges = map[string]bool{badge: f.Badges[badge]}
	}
	for column := range single.Cells {
		value.Cells = map[string]string{column: f.Cells[column]}
	}
	return value
}
