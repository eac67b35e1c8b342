package stored_test

import (
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// apidiff cannot follow task.Shape and task.Predicate behind their aliases, so this uses all that was released of them.
func TestAPredicateKeepsItsFieldsAndShapes(t *testing.T) {
	var p task.Predicate
	_ = struct {
		shape  *task.Shape
		path   *scene.Path
		checks *map[string]bool
		radios *map[string]string
		flag   *bool
		texts  []*string
		holds  func(scene.State) bool
	}{&p.Shape, &p.Path, &p.Checks, &p.Radios, &p.NamesTarget, []*string{&p.Target, &p.Type, &p.ConfirmControl}, p.Holds}

	for shape, key := range map[task.Shape]string{
		task.ShapeActivate: "last_activated_item_path", task.ShapeChecks: "checked_items", task.ShapeRadios: "radio_groups",
		task.ShapeConfirm: "confirmed_action_path", task.ShapeCancel: "cancelled_action_path", task.ShapeOpen: "menu_open",
	} {
		if string(shape) != key {
			t.Errorf("the shape %q is now %q", key, shape)
		}
	}
}
