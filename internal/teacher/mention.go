package teacher

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// A mention is a row's label and some facts about it, in words.
type mention struct {
	text, id string
	facts    []sight.Fact
}

// mention gives a row's label, what tells it from a namesake, and those of some facts that the screen shows or a thought has said.
func (s situation) mention(id string, facts ...sight.Fact) string {
	return s.mentionIf(id, facts, func(fact sight.Fact) bool { return s.said[id][fact] || s.shows(id, fact) })
}

// mentionSeen is mention for a sentence about the present screen.
func (s situation) mentionSeen(id string, facts ...sight.Fact) string {
	return s.mentionIf(id, facts, func(fact sight.Fact) bool { return s.shows(id, fact) })
}

func (s situation) mentionIf(id string, facts []sight.Fact, isKnown func(sight.Fact) bool) string {
	t, _ := s.Index.SurfaceIn(s.state, id)
	label := s.picture.Label(id)
	switch {
	case !s.knows(label):
		return s.unnamed(t)
	case t.Column != "" && s.knows(t.Column):
		return fmt.Sprintf("the %s cell of %s", quote(t.Column), quote(label))
	}
	m := mention{text: quote(label), id: id}
	var words []string
	for _, fact := range append([]sight.Fact{s.difference(t, label)}, facts...) {
		if fact != "" && string(fact) != label && !slices.Contains(m.facts, fact) && isKnown(fact) {
			m.facts, words = append(m.facts, fact), append(words, string(fact))
		}
	}
	if words != nil {
		m.text += " (" + strings.Join(words, ", ") + ")"
	}
	s.mentions = append(s.mentions, m)
	return m.text
}

// unnamed words a row whose label is not known by where it is, which holds whether or not the goal means it.
func (s situation) unnamed(t scene.Surface) string {
	noun := cmp.Or(map[string]string{"card": "card", "list": "list", "table_cell": "cell"}[t.Form], "row")
	isInSight := len(s.state.Layers) == 0 && s.picture.Row(t.ID).ID != ""
	switch {
	case s.state.Instance(t.ID).Facts.Removed:
		return "the " + noun
	case isInSight || slices.Contains(s.state.Subjects(), t.ID):
		return "this " + noun
	}
	return "a " + noun + " that is out of sight"
}

// difference gives a fact that tells an entry from its namesakes, if it has any and there is one.
func (s situation) difference(t scene.Surface, label string) sight.Fact {
	namesakes := random.Filter(slices.Concat(s.Index.Targets(), s.Index.Changed(s.state)), func(o scene.Surface) bool {
		facts := s.Index.FactsOf(s.state, o)
		return o.ID != t.ID && t.IsEntry() && facts.Label == label && !facts.Removed
	})
	if len(namesakes) == 0 {
		return ""
	}
	for _, fact := range append([]sight.Fact{s.placeOf(t)}, s.factsOn(t)...) {
		if !slices.ContainsFunc(namesakes, func(o scene.Surface) bool { return fact == s.placeOf(o) || slices.Contains(s.factsOn(o), fact) }) {
			return fact
		}
	}
	return ""
}

func (s situation) placeOf(t scene.Surface) sight.Fact {
	return sight.In(sight.PlaceName(s.Index, s.state, s.Index.FactsOf(s.state, t).List))
}

// factsOn lists what a row shows besides its label: its cells from left to right, its badges, and its small text.
func (s situation) factsOn(t scene.Surface) (all []sight.Fact) {
	facts := s.Index.FactsOf(s.state, t)
	var texts []string
	for _, column := range t.Node.Columns {
		texts = append(texts, facts.Cells[column])
	}
	for _, badge := range slices.Sorted(maps.Keys(facts.Badges)) {
		if facts.Badges[badge] {
			texts = append(texts, badge)
		}
	}
	if texts = append(texts, t.Meta()); len(t.Node.Lines) == 1 {
		texts = append(texts, t.Node.Lines[0])
	}
	for _, text := range texts {
		if text != "" {
			all = append(all, sight.Fact(text))
		}
	}
	return all
}

// factsAbout lists what a row shows in the places that some facts are about.
func (s situation) factsAbout(id string, about scene.Facts) (facts []sight.Fact) {
	t, _ := s.Index.TargetIn(s.state, id)
	now := s.state.Instance(id).Facts
	if about.List != "" {
		facts = append(facts, s.placeOf(t))
	}
	for _, column := range slices.Sorted(maps.Keys(about.Cells)) {
		facts = append(facts, sight.Fact(now.Cells[column]))
	}
	badges := slices.Sorted(maps.Keys(about.Badges))
	for _, badge := range badges {
		if now.Badges[badge] {
			facts = append(facts, sight.Fact(badge))
		} else if len(badges) == 1 {
			facts = append(facts, sight.Lacks(badge))
		}
	}
	return facts
}

// marksOf gives the state of a check or a radio group on a row, and nothing for any other item.
func (s situation) marksOf(id string, pick pilot.Pick) []sight.Fact {
	in, label := s.state.Instance(id), pick.Path[len(pick.Path)-1]
	switch item := s.Index.ItemOf(s.state, id, pick.Path); {
	case item != nil && item.Kind == scene.MenuCheck:
		return []sight.Fact{sight.Mark(label, in.Checked[label])}
	case item != nil && item.Kind == scene.MenuRadio:
		return []sight.Fact{sight.Pair(label, in.Radios[label])}
	default:
		return nil
	}
}
