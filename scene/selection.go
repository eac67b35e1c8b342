package scene

import (
	"errors"
	"fmt"
	"slices"
)

// The gestures that a select event reports.
const (
	SelectOnly   = "only"   // a click
	SelectToggle = "toggle" // Control or Command and a click, or a checkbox
	SelectRange  = "range"  // Shift and a click: the entries from the anchor to the target, and no others
	SelectExtend = "extend" // the same entries, and those selected already
	SelectAll    = "all"    // every entry that the target's box shows. The target may be that box
	SelectNone   = "none"   // Escape. It has no target
)

func (x *Index) changeSelection(st State, e Event) (State, error) {
	if x.Selection == "" {
		return st, errors.New("the scene has no selection")
	}
	if e.Value == SelectNone {
		st.Selection, st.Anchor = nil, ""
		return st, nil
	}
	target, err := x.onScreen(st, e.Target)
	if err != nil {
		return st, err
	}
	if !target.IsEntry() && e.Value != SelectAll {
		return st, fmt.Errorf("%q is a %s, which cannot be selected", e.Target, target.formInWords())
	}
	var selected []string
	switch e.Value {
	case SelectOnly:
		selected, st.Anchor = []string{target.ID}, target.ID
	case SelectToggle:
		selected, st.Anchor = toggled(st.Selection, target.ID), target.ID
	case SelectRange:
		selected, st.Anchor = x.rangeTo(st, target)
	case SelectExtend:
		selected, st.Anchor = x.rangeTo(st, target)
		selected = append(selected, st.Selection...)
	case SelectAll:
		selected = x.ShownBeside(st, target)
	default:
		return st, fmt.Errorf("there is no gesture %v", e.Value)
	}
	slices.SortFunc(selected, func(a, b string) int { return x.Position(st, a) - x.Position(st, b) })
	st.Selection = nilIfEmpty(slices.Compact(selected))
	return st, nil
}

func toggled(ids []string, id string) []string {
	if i := slices.Index(ids, id); i >= 0 {
		return slices.Delete(slices.Clone(ids), i, i+1)
	}
	return append(slices.Clone(ids), id)
}

// ShownBeside lists the ids of the entries that a surface's box shows, in order.
func (x *Index) ShownBeside(st State, s Surface) (ids []string) {
	box := x.BoxOf(st, s)
	for _, entry := range x.Shown(st) {
		if x.BoxOf(st, entry) == box {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

// rangeTo returns the entries from the anchor to the target, and the anchor. If the
// anchor does not show in the target's box, the target is both.
func (x *Index) rangeTo(st State, target Surface) (ids []string, anchor string) {
	shown := x.ShownBeside(st, target)
	from, to := slices.Index(shown, st.Anchor), slices.Index(shown, target.ID)
	if from < 0 || to < 0 {
		return []string{target.ID}, target.ID
	}
	return shown[min(from, to) : max(from, to)+1], st.Anchor
}
