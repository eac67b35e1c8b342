package task

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/taskfile"
)

// The limits on a task file, each far above real use.
const (
	maxFileBytes    = 128 << 20
	maxRecordValues = 100_000    // in one task, with aliases expanded
	maxAliasValues  = 10_000_000 // added to one file by its aliases
)

// A decoder fills a record from its YAML, and warns of the keys that do nothing.
type decoder struct {
	taskfile.Decoder
	record   *yaml.Node
	warnings []string
}

func newDecoder(record *yaml.Node) *decoder {
	d := &decoder{record: record}
	d.Format, d.Read = format, d.warnOfZeroValue
	d.OwnKey = func(e taskfile.Entry, owner reflect.Type) {
		d.misplacedKey(e)
		d.warnOfUnknownKey(e, owner)
	}
	return d
}

// explains reports whether a problem at a path may only follow from one already
// reported. Nor can a claim or a predicate be held against a scene whose structure was read in part.
func (d *decoder) explains(at problem.Path) bool {
	isClaim := at.HasPrefix(atSceneContext) || at.HasPrefix(atComponentContext)
	return slices.ContainsFunc(d.Unreadable, func(unreadable problem.Path) bool {
		if at.HasPrefix(unreadable) {
			return true
		}
		key, isKey := unreadable[len(unreadable)-1].(string)
		if isKey && !slices.Contains(structuralKeys, key) {
			return false
		}
		return isClaim && unreadable.HasPrefix(atScene) || at.HasPrefix(goal.AtTargetState) && unreadable.HasPrefix(atScene.To("menus"))
	})
}

var structuralKeys = strings.Fields("scene frame menus body kind label menu items options children rows cells nodes makes")

// misplacedKey reports a key of the format that is given here, and is missing from its own place.
func (d *decoder) misplacedKey(e taskfile.Entry) {
	place, known := properPlaces[e.Key]
	if !known {
		return
	}
	n := d.record
	for _, step := range place.To(e.Key) {
		n = taskfile.Lookup(n, step.(string)).Value
		if n == nil {
			d.Report(e.Node, "the key %q belongs in %s; check its indentation", e.Key, cmp.Or(place.String(), "the task itself, beside id"))
			d.Unreadable = append(d.Unreadable, place.To(e.Key))
			return
		}
	}
}
