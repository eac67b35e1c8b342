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

// A Reference is a reference node, as it points at one menu item.
type Reference struct {
	*scene.Node
	// ByLabel says that its text is the item's label. Any other text is only a caption.
	ByLabel bool
}

// ReferencesTo lists the references that match item and no other in menu.
func ReferencesTo(s *scene.Scene, menu scene.Menu, item *scene.MenuItem) []Reference {
	var found []Reference
	for _, node := range ReferenceNodes(s) {
		ref := Reference{node, node.Text == item.Label || node.Text == item.Name()}
		if (ref.Icon == "" || ref.Icon == item.Icon) && (ref.Shortcut == "" || ref.Shortcut == item.Shortcut) && ref.CanSingleOut(menu, item) {
			found = append(found, ref)
		}
	}
	return found
}

// CanSingleOut reports whether item has all that the reference shows, and no other item of menu has the same.
func (ref Reference) CanSingleOut(menu scene.Menu, item *scene.MenuItem) bool {
	if ref.Icon != "" && item.Icon == "" || ref.Shortcut != "" && item.Shortcut == "" {
		return false
	}
	for _, other := range menu.All() {
		if other != item && (ref.Icon == "" || other.Icon == item.Icon) &&
			(ref.Shortcut == "" || other.Shortcut == item.Shortcut) && (!ref.ByLabel || other.Name() == item.Name()) {
			return false
		}
	}
	return ref.Icon != "" || ref.Shortcut != "" || ref.ByLabel
}

// PointAt makes the reference show item.
func (ref Reference) PointAt(item *scene.MenuItem) {
	if ref.Icon != "" {
		ref.Icon = item.Icon
	}
	if ref.Shortcut != "" {
		ref.Shortcut = item.Shortcut
	}
	if ref.ByLabel {
		ref.Text = item.Label
	}
}

// noun is what a goal calls the reference.
func (ref Reference) noun() string {
	switch {
	case ref.ByLabel || ref.Icon != "" && ref.Shortcut != "":
		return "the reference"
	case ref.Icon != "":
		return "the reference icon"
	default:
		return "the reference shortcut"
	}
}
