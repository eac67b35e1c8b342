package task

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// This file warns of the keys that are valid and yet do nothing. They give warnings and not
// errors, since files of an earlier format version that have them must go on loading.

func noEffect(key string, line int, why string) string {
	return fmt.Sprintf("the key %q on line %d does nothing: %s", key, line, why)
}

// descriptiveKeys are those of ComponentBench's records that are notes for people.
var descriptiveKeys = map[reflect.Type][]string{
	reflect.TypeFor[record](): {
		"$schema", "design_intent", "expected_interaction_path", "implementation_component", "implementation_variant",
		"negative_cases", "notes", "secondary_template", "setup_description", "ui_copy",
	},
	reflect.TypeFor[componentContext]():        {"precision_surface"},
	reflect.TypeFor[difficulty]():              {"axes_ratings", "justification"},
	reflect.TypeFor[successTrigger]():          {"human_readable"},
	reflect.TypeFor[goal.CanonicalPredicate](): {"terminal_condition"},
}

const notAKey = "ctxserve has no such key here; start it with x- if it is your own"

// warnOfUnknownKey passes over a key that is plainly not meant for ctxserve, and one that holds an anchor.
func (d *decoder) warnOfUnknownKey(e taskfile.Entry, owner reflect.Type) {
	isOwn := strings.HasPrefix(e.Key, "x-") || slices.Contains(descriptiveKeys[owner], e.Key)
	switch {
	case isOwn || e.Value.Anchor != "" || taskfile.IsNull(taskfile.Resolve(e.Value)):
	case slices.Contains(version3Keys[reflect.TypeFor[scene.Scene]()], e.Key):
		d.warnings = append(d.warnings, noEffect(e.Key, e.Node.Line, "it belongs in the scene, beside menus and body"))
	default:
		d.warnings = append(d.warnings, noEffect(e.Key, e.Node.Line, notAKey))
	}
}

// zeroIsUnset lists the keys whose value 0 cannot be told from none.
var zeroIsUnset = []string{"max_steps", "actions_per_step", "max_rows", "width", "height", "cols"}

// warnOfZeroValue warns of a value that was given, but is read as if it had not been.
func (d *decoder) warnOfZeroValue(e taskfile.Entry, owner reflect.Type, value reflect.Value) {
	switch {
	case !value.IsZero() || taskfile.IsNull(taskfile.Resolve(e.Value)):
	case slices.Contains(zeroIsUnset, e.Key):
		d.warnings = append(d.warnings, noEffect(e.Key, e.Node.Line, "0 is read as no value, so the default holds"))
	case e.Key == "removed" && (owner == reflect.TypeFor[scene.Facts]() || owner == reflect.TypeFor[scene.Change]()):
		d.warnings = append(d.warnings, noEffect(e.Key, e.Node.Line, "what is removed stays removed; to have it come back, move it to another list instead"))
	case e.Key == "removed" && owner == reflect.TypeFor[scene.Need]():
		d.warnings = append(d.warnings, noEffect(e.Key, e.Node.Line, "an item can need a target to be removed, but not to be still there"))
	}
}

// keysBesideTasks warns of a record's keys that stand beside a list of tasks, as if they held for all of them.
func keysBesideTasks(root *yaml.Node) (warnings []string) {
	if taskfile.Lookup(root, "id").Value != nil || taskfile.Lookup(root, "tasks").Value == nil {
		return nil
	}
	fields := vocab.Fields(reflect.TypeFor[record]())
	for _, e := range taskfile.Entries(taskfile.Resolve(root), taskfile.Ignore) {
		if taskfile.FieldFor(fields, e.Key) != nil && e.Key != "name" && e.Value.Anchor == "" {
			warnings = append(warnings, noEffect(e.Key, e.Node.Line, "it is beside the tasks; put it in each of them"))
		}
	}
	return warnings
}
