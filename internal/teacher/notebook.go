package teacher

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/sight"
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
	isFirst := !n.noted[text]
	n.noted[text] = true
	return isFirst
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
