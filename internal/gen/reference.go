package gen

import "github.com/ctxserve/ctxserve/scene"

// reference returns the node that points at the answer's item and no other, or nil.
func (p Puzzle) reference() *scene.Node {
	named := p.named()
	if len(named) != 1 || len(p.Path) == 0 {
		return nil
	}
	for n := range p.Scene.Nodes() {
		if n.Kind == scene.KindReference && singlesOut(n, p.menu(), named[0].MenuItem) {
			return n
		}
	}
	return nil
}

// singlesOut reports whether item is the only one in menu that ref shows.
func singlesOut(ref *scene.Node, menu scene.Menu, item *scene.MenuItem) bool {
	for _, other := range menu.All() {
		if shows(ref, other) != (other == item) {
			return false
		}
	}
	return true
}

func shows(ref *scene.Node, item *scene.MenuItem) bool {
	return (ref.Icon == "" || ref.Icon == item.Icon) &&
		(ref.Shortcut == "" || ref.Shortcut == item.Shortcut) &&
		(ref.Text == "" || ref.Text == item.Label || ref.Text == item.Name())
}

// pointedAt returns a reference that shows of item what ref shows of its own,
// and whether item has all of that.
func pointedAt(ref scene.Node, item *scene.MenuItem) (scene.Node, bool) {
	complete := true
	take := func(field *string, value string) {
		if *field != "" {
			*field, complete = value, complete && value != ""
		}
	}
	take(&ref.Icon, item.Icon)
	take(&ref.Shortcut, item.Shortcut)
	take(&ref.Text, item.Label)
	return ref, complete
}
