package goal

import "github.com/ctxserve/ctxserve/scene"

// ReferenceNodes lists the reference nodes of a scene.
func ReferenceNodes(s *scene.Scene) []*scene.Node {
	var refs []*scene.Node
	for n := range s.Nodes() {
		if n.Kind == scene.KindReference {
			refs = append(refs, n)
		}
	}
	return refs
}

// A Reference is a reference together with which of its fields stand for a menu
// item. Text that is not the item's label is only a caption.
type Reference struct {
	*scene.Node
	ByLabel bool
}

// ReferencesTo lists the references that match item and no other in menu.
func ReferencesTo(s *scene.Scene, menu scene.Menu, item *scene.MenuItem) []Reference {
	var found []Reference
	for _, ref := range ReferenceNodes(s) {
		p := Reference{ref, ref.Text == item.Label || ref.Text == item.Name()}
		if (p.Icon == "" || p.Icon == item.Icon) && (p.Shortcut == "" || p.Shortcut == item.Shortcut) && p.CanSingleOut(menu, item) {
			found = append(found, p)
		}
	}
	return found
}

// CanSingleOut reports whether item has all that p shows, and no other item of menu has the same.
func (p Reference) CanSingleOut(menu scene.Menu, item *scene.MenuItem) bool {
	if p.Icon != "" && item.Icon == "" || p.Shortcut != "" && item.Shortcut == "" {
		return false
	}
	for _, other := range menu.All() {
		if other != item && (p.Icon == "" || other.Icon == item.Icon) &&
			(p.Shortcut == "" || other.Shortcut == item.Shortcut) && (!p.ByLabel || other.Name() == item.Name()) {
			return false
		}
	}
	return p.Icon != "" || p.Shortcut != "" || p.ByLabel
}

// PointAt makes the reference show item.
func (p Reference) PointAt(item *scene.MenuItem) {
	if p.Icon != "" {
		p.Icon = item.Icon
	}
	if p.Shortcut != "" {
		p.Shortcut = item.Shortcut
	}
	if p.ByLabel {
		p.Text = item.Label
	}
}

// noun is what a goal calls the reference.
func (p Reference) noun() string {
	switch {
	case p.ByLabel || p.Icon != "" && p.Shortcut != "":
		return "the reference"
	case p.Icon != "":
		return "the reference icon"
	default:
		return "the reference shortcut"
	}
}
