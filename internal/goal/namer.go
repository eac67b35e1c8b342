package goal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A Namer names surfaces as the screen shows them in one state, never by an id, and tells namesakes apart.
type Namer struct {
	index *scene.Index
	state scene.State
	// byLabel lists the entries that begin with each label.
	byLabel         map[string][]scene.Surface
	omitsProperties bool
}

// NewNamer walks the scene once, and names things as they are at its start.
func NewNamer(index *scene.Index) Namer {
	n := Namer{index: index, state: index.Initial(), byLabel: map[string][]scene.Surface{}}
	for _, s := range index.Surfaces() {
		if s.IsEntry() {
			n.byLabel[s.Label] = append(n.byLabel[s.Label], s)
		}
	}
	return n
}

// In returns the namer for another state.
func (n Namer) In(st scene.State) Namer {
	n.state = st
	return n
}

// WithoutProperties returns a namer that does not give away what only a properties dialog shows.
func (n Namer) WithoutProperties() Namer {
	n.omitsProperties = true
	return n
}

// labelled lists the entries that have a label, removed or not.
func (n Namer) labelled(label string) []scene.Surface {
	all := slices.DeleteFunc(slices.Clone(n.byLabel[label]), func(s scene.Surface) bool { return n.label(s) != label })
	for _, s := range n.index.Changed(n.state) {
		if isNew := s.Label != label || !n.index.Initial().Has(s.ID); isNew && s.IsEntry() && n.label(s) == label {
			all = append(all, s)
		}
	}
	return all
}

func (n Namer) label(s scene.Surface) string {
	if s.IsEntry() {
		return n.index.FactsOf(n.state, s).Label
	}
	return s.Label
}

// Name quotes the label of the surface with that id, or else the id, which is then a box's title or a control's label.
func (n Namer) Name(id string) string {
	s, ok := n.index.SurfaceIn(n.state, id)
	switch {
	case !ok:
		return quote(id)
	case s.Column != "":
		return quote(s.Label + ", " + s.Column)
	default:
		return quote(n.label(s)) + n.qualifier(s)
	}
}

// Names names the first few of several, and counts the rest.
func (n Namer) Names(ids []string) string {
	const most = 4
	var names []string
	for i, id := range ids {
		if i == most-1 && len(ids) > most {
			return joinWithAnd(append(names, fmt.Sprint(len(ids)-i, " more")))
		}
		names = append(names, n.Name(id))
	}
	return joinWithAnd(names)
}

// Place names a box or a folder.
func (n Namer) Place(place string) string {
	if s, ok := n.index.SurfaceIn(n.state, place); ok && s.IsFolder {
		return n.Name(place)
	}
	return quote(place)
}

// qualifier gives the words that follow a label to tell an entry from its namesakes, such as ` (in “Drafts”)`. It is empty if there are none.
func (n Namer) qualifier(s scene.Surface) string {
	var words []string
	for _, m := range n.distinguishing(s) {
		words = append(words, m.words)
	}
	if len(words) == 0 {
		return ""
	}
	return " (" + strings.Join(words, ", ") + ")"
}

// A mark is something that the screen shows of an entry besides its label: in English, and in the scene's own words alone.
type mark struct{ words, bare string }

// distinguishing picks marks of an entry, the plainest first, until no namesake has them all.
func (n Namer) distinguishing(s scene.Surface) (picked []mark) {
	if !s.IsEntry() {
		return nil
	}
	rivals := slices.DeleteFunc(n.labelled(n.label(s)), func(other scene.Surface) bool { return other.ID == s.ID })
	if len(rivals) == 0 {
		return nil
	}
	var theirs [][]mark
	for _, rival := range rivals {
		theirs = append(theirs, n.marks(rival))
	}
	// A namesake that has all of this one's marks has some more, which this one is known by lacking.
	candidates := n.marks(s)
	own := len(candidates)
	for _, marks := range theirs {
		candidates = append(candidates, slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return slices.Contains(candidates, m) })...)
	}
	for i, m := range candidates {
		before := len(theirs)
		theirs = slices.DeleteFunc(theirs, func(marks []mark) bool { return slices.Contains(marks, m) != (i < own) })
		switch {
		case len(theirs) == before:
		case i < own:
			picked = append(picked, m)
		default:
			picked = append(picked, mark{"not the one " + m.words, "≠ " + m.bare})
		}
	}
	return picked
}

func (n Namer) marks(s scene.Surface) (marks []mark) {
	facts := n.index.FactsOf(n.state, s)
	// The places are named from the nearest outward, since folders may be namesakes too.
	var words, bare []string
	for _, place := range n.index.Trail(n.state, s) {
		if folder, ok := n.index.SurfaceIn(n.state, place); ok && folder.IsFolder {
			place = n.label(folder)
		}
		if place != "" {
			words, bare = append(words, "in "+quote(place)), append([]string{place}, bare...)
		}
		if place != "" && len(n.labelled(place)) < 2 {
			break
		}
	}
	if len(words) > 0 {
		marks = append(marks, mark{strings.Join(words, " "), strings.Join(bare, " / ")})
	}
	for _, text := range append([]string{s.Meta()}, s.Node.Lines...) {
		if text != "" {
			marks = append(marks, mark{"showing " + quote(text), text})
		}
	}
	for _, badge := range slices.Sorted(maps.Keys(facts.Badges)) {
		if facts.Badges[badge] {
			marks = append(marks, mark{"marked " + quote(badge), badge})
		}
	}
	shown := []map[string]string{facts.Cells, s.State.Properties}
	if n.omitsProperties {
		shown = shown[:1]
	}
	for _, values := range shown {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			marks = append(marks, mark{"with " + quote(values[name]) + " as its " + quote(name), name + ": " + values[name]})
		}
	}
	return marks
}
