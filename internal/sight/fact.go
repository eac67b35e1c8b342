package sight

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// A Fact is something that the screen can show of a row, as a thought writes it in
// brackets after the row's label: “Scan” (1.8 MB, not Locked, in Inbox, Origin: Lisbon, Sync checked).
type Fact string

const lacking, within = "not ", "in "

// Lacks is the fact that a row has no such badge.
func Lacks(badge string) Fact { return Fact(lacking + badge) }

// standsAlone matches the name of a place that "in" cannot go before, such as "In progress" or "Room: Atlas".
var standsAlone = regexp.MustCompile(`(?i)^(in|on|at|to|under|out of) |: `)

// In is the fact that a box or a folder holds a row.
func In(place string) Fact {
	if standsAlone.MatchString(place) {
		return Fact(place)
	}
	return Fact(within + place)
}

// Pair is a row's property, or the option of a radio group in its menu.
func Pair(name, value string) Fact { return Fact(name + ": " + value) }

// Mark is the state of a check in a row's menu.
func Mark(label string, on bool) Fact {
	if on {
		return Fact(label + " checked")
	}
	return Fact(label + " unchecked")
}

// Pieces splits a list of facts. A value with a comma and a space in it falls apart too, and each piece is then looked for alone.
func (f Fact) Pieces() (pieces []Fact) {
	for piece := range strings.SplitSeq(pilot.Tidy(string(f)), ", ") {
		pieces = append(pieces, Fact(piece))
	}
	return pieces
}

// Of gives a row's value of a field as a fact, or "" if there is nothing to see.
func Of(f ask.Field, id string) Fact {
	value := f.Values[id]
	switch {
	case f.Where == ask.InMenu && (value == "" || value == ask.Checked):
		return Mark(f.Name, value != "")
	case f.Where == ask.OnRow && value == "":
		// The field is a badge, which other rows may have.
		badges := slices.DeleteFunc(slices.Compact(slices.Sorted(maps.Values(f.Values))), func(each string) bool { return each == "" })
		if len(badges) == 1 {
			return Lacks(badges[0])
		}
		return ""
	case value == "":
		return ""
	case f.Where == ask.InPlace:
		return In(value)
	case f.Where == ask.OnRow:
		return Fact(value)
	}
	return Pair(f.Name, value)
}

// Changed lists the targets that look different in two states, those of the first state's menu before any other.
func Changed(x *scene.Index, before, after scene.State) (ids []string) {
	var candidates []string
	if len(before.Layers) > 0 {
		candidates = append([]string{before.Layers[0].Target}, before.Subjects()...)
	}
	for _, t := range slices.Concat(x.Changed(after), x.Changed(before)) {
		candidates = append(candidates, t.ID)
	}
	for _, id := range candidates {
		isGone := after.Instance(id).Facts.Removed
		if after.Has(id) && !slices.Contains(ids, id) && (isGone != before.Instance(id).Facts.Removed || len(News(x, before, after, id)) > 0) {
			ids = append(ids, id)
		}
	}
	return ids
}

// News lists the facts that a target has in one state and lacked in an earlier one. A new label is one too.
func News(x *scene.Index, before, after scene.State, id string) (facts []Fact) {
	was, now := before.Instance(id), after.Instance(id)
	if now.Facts.Label != was.Facts.Label && now.Facts.Label != "" {
		facts = append(facts, Fact(now.Facts.Label))
	}
	if now.Facts.List != was.Facts.List && now.Facts.List != "" {
		facts = append(facts, In(PlaceName(x, after, now.Facts.List)))
	}
	if !before.Has(id) {
		return facts
	}
	for _, column := range slices.Sorted(maps.Keys(now.Facts.Cells)) {
		if text := now.Facts.Cells[column]; text != was.Facts.Cells[column] && text != "" {
			facts = append(facts, Fact(text))
		}
	}
	facts = append(facts, badgeNews(was.Facts.Badges, now.Facts.Badges)...)
	for _, label := range slices.Sorted(maps.Keys(now.Checked)) {
		if now.Checked[label] != was.Checked[label] {
			facts = append(facts, Mark(label, now.Checked[label]))
		}
	}
	for _, group := range slices.Sorted(maps.Keys(now.Radios)) {
		if now.Radios[group] != was.Radios[group] {
			facts = append(facts, Pair(group, now.Radios[group]))
		}
	}
	return facts
}

// badgeNews gives the badges that were gained, or if there are none, those that were lost.
func badgeNews(was, now map[string]bool) (facts []Fact) {
	for _, badge := range slices.Sorted(maps.Keys(now)) {
		if now[badge] && !was[badge] {
			facts = append(facts, Fact(badge))
		}
	}
	if facts != nil {
		return facts
	}
	for _, badge := range slices.Sorted(maps.Keys(was)) {
		if was[badge] && !now[badge] {
			facts = append(facts, Lacks(badge))
		}
	}
	return facts
}
