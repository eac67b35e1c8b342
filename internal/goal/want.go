package goal

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A Want is what an outcome asks of one target, or of an entry that is to be made.
// Its List may be the outcome's key for a folder that is to be made.
type Want struct {
	scene.Facts `yaml:",inline"`
	Checked     map[string]bool   `yaml:"checked,omitempty"`
	Radio       map[string]string `yaml:"radio,omitempty"`
	// New asks for an entry that a create item makes. The keys that Makes gives say which sort.
	New   bool           `json:",omitempty" yaml:"new,omitempty"`
	Makes scene.Template `json:",omitzero" yaml:"makes,omitempty"`
	// CopyOf asks for a copy of the target with that id.
	CopyOf string `json:",omitempty" yaml:"copy_of,omitempty"`
}

// IsMade reports whether the want is for an entry that the scene does not begin with. Its key is then no id, but the author's own name.
func (w Want) IsMade() bool { return w.New || w.CopyOf != "" }

func (w Want) isMet(in scene.Instance) bool {
	// A target that is gone shows none of its other facts.
	return in.Facts.Has(w.Facts) && in.Facts.Removed == w.Removed && hasAll(in.Checked, w.Checked) && hasAll(in.Radios, w.Radio)
}

// accepts reports whether an entry was made in the way that the want asks for.
func (w Want) accepts(made scene.Made) bool {
	if !w.New {
		return w.CopyOf != "" && made.CopyOf == w.CopyOf
	}
	t := made.Template
	return t != scene.Template{} && cmp.Or(w.Makes.Menu, t.Menu) == t.Menu && cmp.Or(w.Makes.Icon, t.Icon) == t.Icon && (t.Folder || !w.Makes.Folder)
}

// madeNames lists the keys of the wants for made entries, each folder before what goes in it.
func (p Predicate) madeNames() (names []string) {
	for name, want := range p.Outcome {
		if want.IsMade() {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(p.depth(a)-p.depth(b), cmp.Compare(a, b)) })
	return names
}

// depth counts the folders that must be made to hold a want's entry. It is len(p.Outcome) if they go round in a circle.
func (p Predicate) depth(name string) (depth int) {
	for ; depth < len(p.Outcome); depth++ {
		name = p.Outcome[name].List
		if !p.Outcome[name].IsMade() {
			break
		}
	}
	return depth
}

// A binding says which made entry stands for which of an outcome's wants, in one state. No entry stands for two.
type binding struct {
	outcome map[string]Want
	// ids holds the entries' ids by the wants' keys, and names the reverse.
	ids, names map[string]string
}

// likenesses are the tests by which an entry is paired with a want, the strictest first. In a valid outcome no entry can
// meet two wants, so the first test finds a full pairing if there is one. The rest pair what is half done, or done wrong.
var likenesses = []func(Want, scene.Instance) bool{
	Want.isMet,
	func(w Want, in scene.Instance) bool { return in.Facts.Has(scene.Facts{Label: w.Label, List: w.List}) },
	func(w Want, in scene.Instance) bool { return in.Facts.Label == w.Label },
	func(w Want, in scene.Instance) bool { return in.Facts.List == w.List },
	func(Want, scene.Instance) bool { return true },
}

func (p Predicate) bind(st scene.State) binding {
	b := binding{outcome: p.Outcome}
	if len(st.Made) == 0 {
		return b
	}
	b.ids, b.names = map[string]string{}, map[string]string{}
	names := p.madeNames()
	for _, isLike := range likenesses {
		for _, name := range names {
			id, want := b.resolve(name)
			for i := 0; id == "" && i < len(st.Made); i++ {
				made, in := st.Made[i], st.Instance(st.Made[i].ID)
				if b.names[made.ID] == "" && !in.Facts.Removed && want.accepts(made) && isLike(want, in) {
					id, b.ids[name], b.names[made.ID] = made.ID, made.ID, name
				}
			}
		}
	}
	return b
}

// resolve returns the id that a key of the outcome stands for, which is empty if that is not made yet, and
// the want, with its list as an id. A folder that is not made yet keeps its key, which is no place's name.
func (b binding) resolve(name string) (string, Want) {
	want := b.outcome[name]
	want.List = cmp.Or(b.ids[want.List], want.List)
	if want.IsMade() {
		return b.ids[name], want
	}
	return name, want
}

// wantOf returns what is wanted of a target or a made entry, which may be nothing.
func (b binding) wantOf(id string) Want {
	_, want := b.resolve(cmp.Or(b.names[id], id))
	return want
}
