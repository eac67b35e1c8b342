package taskfile

import (
	"cmp"
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// unknownKey reports a key that is a mistake, and returns the field that was meant, if that is clear.
func (d *Decoder) unknownKey(e Entry, given []Entry, owner reflect.Type) *vocab.Field {
	fields := vocab.Fields(owner)
	var unused []string
	for _, f := range fields {
		if !slices.ContainsFunc(given, func(other Entry) bool { return other.Key == f.Key }) {
			unused = append(unused, f.Key)
		}
	}
	meant := suggest.Typo(e.Key, unused)
	synonyms, isLenient := d.Lenient[owner]
	if slices.Contains(unused, synonyms[e.Key]) {
		meant = synonyms[e.Key]
	}
	_, allowsBare := d.BareKey[owner]
	switch {
	case meant != "":
		d.Report(e.Node, "unknown key %q; did you mean %q?", e.Key, meant)
		return FieldFor(fields, meant)
	case isLenient:
		if d.OwnKey != nil {
			d.OwnKey(e, owner)
		}
		return nil
	case allowsBare && len(given) == 1:
		d.Report(e.Node, "unknown key %q; if this is text with a colon, put it in quotes", e.Key)
	case d.KeyAdvice != nil && d.KeyAdvice(owner, e.Key) != "":
		d.Report(e.Node, "unknown key %q%s", e.Key, d.KeyAdvice(owner, e.Key))
	default:
		d.Report(e.Node, "unknown key %q%s", e.Key, suggest.Hint(e.Key, unused))
	}
	if nearest := suggest.Nearest(e.Key, unused); nearest != "" && len(given) > 1 {
		d.Unreadable = append(d.Unreadable, d.path.To(nearest))
	} else if len(given) == 1 {
		d.Unreadable = append(d.Unreadable, d.path.To())
	}
	return nil
}

// spell returns an enumerated value in its own spelling.
func (d *Decoder) spell(n *yaml.Node, key, value string, e Enum) string {
	if exact := canonical(value, e.Values); exact != "" {
		return exact
	}
	meant := suggest.Typo(value, e.Values)
	switch {
	case meant != "":
		d.Report(n, "unknown %s %q; did you mean %q?", key, value, meant)
		return meant
	case e.Open:
		return value
	}
	d.Report(n, "unknown %s %q%s", key, value, cmp.Or(suggest.Hint(value, e.Values), "; `"+d.SchemaCommand+"` lists them all"))
	d.Unreadable = append(d.Unreadable, d.path.To(key))
	return value
}

// dropMisplaced reports the keys that a kind does not take. Validation would
// miss those with an empty value, such as "checked: false" without "kind: check".
func (d *Decoder) dropMisplaced(given []Entry, v reflect.Value, kinds vocab.Kinds) {
	fields := vocab.Fields(v.Type())
	kind := v.FieldByIndex(FieldFor(fields, "kind").Index).String()
	if d.KindOf != nil {
		kind = cmp.Or(d.KindOf(v.Addr().Interface()), kind)
	}
	keys, known := kinds[kind]
	for _, e := range given {
		if field := FieldFor(fields, e.Key); known && field != nil && !keys.Has(e.Key) && !IsNull(Resolve(e.Value)) {
			d.Report(e.Node, "%s", kinds.Misplaced(kind, e.Key))
			d.Unreadable = append(d.Unreadable, d.path.To(e.Key))
		}
	}
}

// canonical returns the value that s spells, or "".
func canonical(s string, values []string) string {
	if slices.Contains(values, s) {
		return s
	}
	s = suggest.Fold(s)
	for _, value := range values {
		if suggest.Fold(value) == s {
			return value
		}
	}
	return ""
}
