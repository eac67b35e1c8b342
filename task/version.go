package task

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// formatVersion is the newest version of the task format that this package reads.
const formatVersion = 3

// version is the first version of the format that has all that the task uses.
func (t *Task) version(r *record) int {
	switch {
	case firstOfVersion3(reflect.ValueOf(r)) != nil:
		return 3
	case t.Suite+t.Split != "" || t.Rules != (Rules{}) || !goal.OnOneTarget(t.Predicate.Shape) || t.Scene != nil && t.Scene.UsesFacts():
		return 2
	default:
		return 1
	}
}

// version2Keys are a record's. In a record of version 1 they are the user's own, like any unknown key.
var version2Keys = []string{"suite", "split", "finish", "actions_per_step", "scoring", "max_steps"}

// withoutLaterKeys returns a record less the keys that its version does not have, and a warning for each.
func withoutLaterKeys(record *yaml.Node, report taskfile.Reporter) (_ *yaml.Node, warnings []string) {
	isLater := func(e taskfile.Entry) bool { return suggest.Typo(e.Key, version2Keys) != "" }
	if !slices.ContainsFunc(taskfile.Entries(taskfile.Resolve(record), taskfile.Ignore), isLater) || isPastVersion1(record) {
		return record, nil
	}
	kept := &yaml.Node{Kind: yaml.MappingNode, Line: record.Line}
	for _, e := range taskfile.Entries(taskfile.Resolve(record), report) {
		if !isLater(e) {
			kept.Content = append(kept.Content, e.Node, e.Value)
		} else if slices.Contains(version2Keys, e.Key) {
			warnings = append(warnings, fmt.Sprintf("the key %q on line %d is ignored; add format_version: 2 to have it read", e.Key, e.Node.Line))
		} else {
			warnings = append(warnings, noEffect(e.Key, e.Node.Line, notAKey))
		}
	}
	return kept, warnings
}

// isPastVersion1 also knows a record by a goal that version 1 lacks, and by anything of version 3.
func isPastVersion1(n *yaml.Node) bool {
	var r record
	trial := newDecoder(n)
	trial.Decode(n, &r)
	if r.FormatVersion > 1 || firstOfVersion3(reflect.ValueOf(&r)) != nil {
		return true
	}
	state := n
	for _, key := range goal.AtTargetState {
		state = taskfile.Lookup(state, key.(string)).Value
		if state == nil {
			return false
		}
	}
	return taskfile.Lookup(state, string(goal.Outcome)).Value != nil || taskfile.Lookup(state, string(goal.Infeasible)).Value != nil
}

// version3Keys and version3Kinds are, but for own_domain and brand, inside a scene or an outcome, where an unknown key has always been an error.
var (
	version3Keys = map[reflect.Type][]string{
		reflect.TypeFor[scene.Scene]():      {"lang", "words", "opener", "selection", "undo"},
		reflect.TypeFor[record]():           {"own_domain"},
		reflect.TypeFor[sceneContext]():     {"brand"},
		reflect.TypeFor[scene.Shell]():      {"content"},
		reflect.TypeFor[scene.Node]():       {"sortable"},
		reflect.TypeFor[scene.TreeNode]():   {"folder"},
		reflect.TypeFor[scene.Overrides]():  {"properties"},
		reflect.TypeFor[scene.MenuItem]():   {"many", "modal", "also", "permanent"},
		reflect.TypeFor[scene.Facts]():      {"label"},
		reflect.TypeFor[scene.Need]():       {"label"},
		reflect.TypeFor[goal.TargetState](): {"barred_outcome", "possible_outcome"},
		reflect.TypeFor[goal.Want]():        {"label", "new", "makes", "copy_of"},
	}
	version3Kinds = []any{
		scene.KindSearch, scene.MenuCut, scene.MenuCopy, scene.MenuPaste, scene.MenuRename, scene.MenuCreate, scene.MenuProperties,
	}
)

// firstOfVersion3 finds the first thing in a part of a record that came with version 3. Its Message names that thing.
func firstOfVersion3(v reflect.Value) *problem.Problem {
	under := func(step any, child reflect.Value) *problem.Problem {
		found := firstOfVersion3(child)
		if found != nil {
			found.Path = slices.Insert(found.Path, 0, step)
		}
		return found
	}
	switch v.Kind() {
	case reflect.Pointer:
		return firstOfVersion3(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			if found := under(i, v.Index(i)); found != nil {
				return found
			}
		}
	case reflect.Map:
		for _, key := range sortedKeys(v) {
			if found := under(key.String(), v.MapIndex(key)); found != nil {
				return found
			}
		}
	case reflect.Struct:
		for _, f := range vocab.Fields(v.Type()) {
			value := v.FieldByIndex(f.Index)
			if value.IsZero() {
				continue
			}
			if name := nameInVersion3(v, f.Key, value); name != "" {
				return &problem.Problem{Path: problem.Path{f.Key}, Message: name}
			}
			if found := under(f.Key, value); found != nil {
				return found
			}
		}
	default:
	}
	return nil
}

// nameInVersion3 is empty unless a key of owner, with that value, came with version 3.
func nameInVersion3(owner reflect.Value, key string, value reflect.Value) string {
	switch {
	case slices.Contains(version3Keys[owner.Type()], key) && !vocab.IsEmpty(value):
		return "the key " + strconv.Quote(key)
	case key == "kind" && slices.Contains(version3Kinds, value.Interface()):
		return "kind " + value.String()
	case key == "needs" && owner.Type() == reflect.TypeFor[scene.MenuItem]() && !new(owner.Interface().(scene.MenuItem)).IsCommand():
		return "needs on a check or a radio group"
	case key == "menu" && owner.Type() == reflect.TypeFor[scene.Node]() && owner.Interface().(scene.Node).Kind == scene.KindBox:
		return "a menu on a box"
	default:
		return ""
	}
}

// versionProblems holds a record to the version that it states, if it states one.
func (r *record) versionProblems() (problems problem.List) {
	if r.FormatVersion == 0 || r.FormatVersion >= 3 {
		return nil
	}
	if found := firstOfVersion3(reflect.ValueOf(r)); found != nil {
		problems.Add(found.Path, "%s came with format version 3, and this task says format_version: %d; change that to 3", found.Message, r.FormatVersion)
	}
	return problems
}

// sortedKeys lists the keys of a map whose keys are strings.
func sortedKeys(v reflect.Value) []reflect.Value {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	return keys
}
