package task

import (
	"cmp"
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// unknownKey reports a key that is a mistake, and returns the field that was meant, if that is clear.
func (d *decoder) unknownKey(e entry, given []entry, owner reflect.Type) *vocab.Field {
	fields := vocab.Fields(owner)
	var unused []string
	for _, f := range fields {
		if !slices.ContainsFunc(given, func(other entry) bool { return other.key == f.Key }) {
			unused = append(unused, f.Key)
		}
	}
	meant := suggest.Typo(e.key, unused)
	synonyms, isLenient := lenient[owner]
	if slices.Contains(unused, synonyms[e.key]) {
		meant = synonyms[e.key]
	}
	_, allowsBare := bareKey[owner]
	switch {
	case meant != "":
		d.report(e.node, "unknown key %q; did you mean %q?", e.key, meant)
		return fieldFor(fields, meant)
	case isLenient:
		d.misplacedKey(e)
		d.warnOfUnknownKey(e, owner)
		return nil
	case allowsBare && len(given) == 1:
		d.report(e.node, "unknown key %q; if this is text with a colon, put it in quotes", e.key)
	case owner == reflect.TypeFor[scene.Scene]() && (e.key == "look" || enums[keyIn[sceneContext](e.key)].values != nil):
		d.report(e.node, "unknown key %q in a scene; its look is set in the record's scene_context", e.key)
	default:
		d.report(e.node, "unknown key %q%s", e.key, suggest.Hint(e.key, unused))
	}
	if nearest := suggest.Nearest(e.key, unused); nearest != "" && len(given) > 1 {
		d.unreadable = append(d.unreadable, d.path.To(nearest))
	} else if len(given) == 1 {
		d.unreadable = append(d.unreadable, d.path.To())
	}
	return nil
}

// misplacedKey reports a key of the format that is given here, and is missing from its own place.
func (d *decoder) misplacedKey(e entry) {
	place, known := properPlaces[e.key]
	if !known {
		return
	}
	n := d.record
	for _, step := range place.To(e.key) {
		n = lookup(n, step.(string)).value
		if n == nil {
			d.report(e.node, "the key %q belongs in %s; check its indentation", e.key, cmp.Or(place.String(), "the task itself, beside id"))
			d.unreadable = append(d.unreadable, place.To(e.key))
			return
		}
	}
}

// spell returns an enumerated value in its own spelling.
func (d *decoder) spell(n *yaml.Node, key, value string, e enum) string {
	if exact := canonical(value, e.values); exact != "" {
		return exact
	}
	meant := suggest.Typo(value, e.values)
	switch {
	case meant != "":
		d.report(n, "unknown %s %q; did you mean %q?", key, value, meant)
		return meant
	case e.open:
		return value
	}
	d.report(n, "unknown %s %q%s", key, value, cmp.Or(suggest.Hint(value, e.values), "; `ctxserve schema` lists them all"))
	d.unreadable = append(d.unreadable, d.path.To(key))
	return value
}

// dropMisplaced reports the keys that a kind does not take. Validation would
// miss those with an empty value, such as "checked: false" without "kind: check".
func (d *decoder) dropMisplaced(given []entry, v reflect.Value, kinds vocab.Kinds) {
	fields := vocab.Fields(v.Type())
	kind := v.FieldByIndex(fieldFor(fields, "kind").Index).String()
	if item, ok := v.Addr().Interface().(*scene.MenuItem); ok {
		kind = string(item.Type())
	}
	keys, known := kinds[kind]
	for _, e := range given {
		if field := fieldFor(fields, e.key); known && field != nil && !keys.Has(e.key) && !isNull(resolve(e.value)) {
			d.report(e.node, "%s", kinds.Misplaced(kind, e.key))
			d.unreadable = append(d.unreadable, d.path.To(e.key))
		}
	}
}
