package scene

import (
	"errors"
	"slices"
	"strings"
)

// search describes a scene's search field.
type search struct {
	// field is nil if there is none.
	field *Node
	// boxes holds the titles of the boxes that it filters, and is nil if it filters the whole scene.
	boxes map[string]bool
}

func (s *Scene) findSearch() search { return searchIn(s.Body, nil) }

// searchIn looks for the field among nodes, whose nearest titled box is given.
func searchIn(nodes []Node, box *Node) search {
	for i := range nodes {
		n, nearest := &nodes[i], box
		if n.Kind == KindSearch {
			return search{field: n, boxes: titlesIn(box)}
		}
		if n.Title != "" {
			nearest = n
		}
		if found := searchIn(n.Children, nearest); found.field != nil {
			return found
		}
	}
	return search{}
}

func titlesIn(box *Node) map[string]bool {
	if box == nil {
		return nil
	}
	titles := map[string]bool{box.Title: true}
	walkNodes(box.Children, func(n *Node) bool {
		if n.Title != "" {
			titles[n.Title] = true
		}
		return true
	})
	return titles
}

// SearchField returns the scene's search field, or nil.
func (x *Index) SearchField() *Node { return x.search.field }

func (x *Index) setFilter(st State, e Event) (State, error) {
	if x.search.field == nil {
		return st, errors.New("the scene has no search field")
	}
	text, err := fieldText(e.Value)
	st.Filter = text
	return st, err
}

// passesFilter reports whether the field leaves an entry alone, or each of its words is
// somewhere in the entry's label, small text, badges or cells, in any letter case.
func (x *Index) passesFilter(st State, s Surface) bool {
	if st.Filter == "" || !s.IsEntry() || x.search.boxes != nil && !x.search.boxes[x.BoxOf(st, s)] {
		return true
	}
	facts := x.FactsOf(st, s)
	texts := []string{facts.Label, s.Meta()}
	for badge, on := range facts.Badges {
		if on {
			texts = append(texts, badge)
		}
	}
	for _, cell := range facts.Cells {
		texts = append(texts, cell)
	}
	text, words := strings.ToLower(strings.Join(texts, " ")), strings.Fields(strings.ToLower(CleanName(st.Filter)))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// IsFilteredOut reports whether the search field hides a surface.
func (x *Index) IsFilteredOut(st State, s Surface) bool {
	if x.passesFilter(st, s) {
		return false
	}
	return !s.IsFolder || !slices.ContainsFunc(x.Shown(st), func(shown Surface) bool { return shown.ID == s.ID })
}
