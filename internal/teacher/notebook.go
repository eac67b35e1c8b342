package teacher

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// A notebook keeps what thoughts have said. A model forgets old screenshots but not its own words,
// so a thought states only what the goal, the present screen or an earlier thought gives.
type notebook struct {
	// told is all the thoughts so far, and said has the facts that they gave of each row.
	told, lastThought string
	said              map[string]map[sight.Fact]bool
	// noted has a key for each thing that is to be said only once, and has been.
	noted map[string]bool
	// notes begin the thought of this step, and mentions are those worded for it, which it may not all use.
	notes    []string
	mentions []mention
}

// A mention is a row's label and some facts about it, in words.
type mention struct {
	text, id string
	facts    []sight.Fact
}

func newNotebook() notebook {
	return notebook{said: map[string]map[sight.Fact]bool{}, noted: map[string]bool{}}
}

func (n *notebook) note(sentence string) {
	if sentence != "" && !slices.Contains(n.notes, sentence) {
		n.notes = append(n.notes, sentence)
	}
}

// once reports whether it is asked about a key for the first time.
func (n *notebook) once(key ...any) bool {
	text := fmt.Sprintf("%q", key)
	defer func() { n.noted[text] = true }()
	return !n.noted[text]
}

// publish puts the notes before a step's thought, and records what that says.
func (n *notebook) publish(a Advice) Advice {
	a.Notes = sentences(n.notes...)
	a.Thought = sentences(a.Notes, a.Thought)
	n.told, n.lastThought = n.told+a.Thought+"\n", a.Thought
	for _, m := range n.mentions {
		if !strings.Contains(a.Thought, m.text) {
			continue
		}
		if n.said[m.id] == nil {
			n.said[m.id] = map[sight.Fact]bool{}
		}
		for _, fact := range m.facts {
			n.said[m.id][fact] = true
		}
	}
	n.notes, n.mentions = nil, nil
	return a
}

// knows reports whether the goal, the screen or an earlier thought has some words.
func (s situation) knows(words string) bool {
	return sight.Has(string(s.text), words) || sight.Has(s.picture.Text(), words) || sight.Has(s.told, words)
}

// mention gives a row's label, what tells it from a namesake, and those of some facts that the screen shows or a thought has said.
// A row whose label is not known gets no name.
func (s situation) mention(id string, facts ...sight.Fact) string {
	return s.mentionIf(id, facts, func(fact sight.Fact) bool { return s.said[id][fact] || s.shows(id, fact) })
}

// shows reports whether the screen gives a fact about a row. A folder's name may have scrolled away, if a thought has put another row in it.
func (s situation) shows(id string, fact sight.Fact) bool {
	if s.picture.Shows(id, fact) {
		return true
	}
	return s.picture.Places(id, fact) && s.hasSaid(fact)
}

// hasSaid reports whether a thought has given a fact of any row.
func (n *notebook) hasSaid(fact sight.Fact) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(n.said)), func(said map[sight.Fact]bool) bool { return said[fact] })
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
		return "the " + cmp.Or(map[string]string{"card": "card", "list": "list", "table_cell": "cell"}[t.Form], "row") + " that I need"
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

// say words one of some forms, which are set apart by " | ". In them $1 and $2 stand for the first two words.
// It avoids what the last thought said.
func (s situation) say(forms string, words ...string) string {
	words = append(words, "", "")
	var texts []string
	for form := range strings.SplitSeq(forms, " | ") {
		text := strings.NewReplacer("$1", words[0], "$2", words[1]).Replace(form)
		if strings.HasPrefix(form, "$") && strings.HasPrefix(text, "the") {
			text = "T" + text[1:]
		}
		texts = append(texts, text)
	}
	if unused := random.Filter(texts, func(text string) bool { return !strings.Contains(s.lastThought, text) }); len(unused) > 0 {
		texts = unused
	}
	return random.Pick(s.random, texts)
}

// continued lets a sentence follow a comma.
func continued(sentence string) string {
	if strings.HasPrefix(sentence, "I ") || sentence[0] >= utf8.RuneSelf {
		return sentence
	}
	return strings.ToLower(sentence[:1]) + sentence[1:]
}

func quote(text string) string { return "“" + text + "”" }

// listed joins some words as "a, b and c".
func listed(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// byNumber picks the forms for one thing, or for several.
func byNumber(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

func sentences(all ...string) string {
	return strings.Join(random.Filter(all, func(s string) bool { return s != "" }), " ")
}
