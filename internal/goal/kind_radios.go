package goal

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// Radios asks that some of the target's radio groups have given options.
const Radios Shape = "radio_groups"

type radios struct{}

func (radios) shape() Shape                      { return Radios }
func (radios) item() scene.MenuKind              { return scene.MenuRadio }
func (radios) write(p Predicate, s *TargetState) { s.Radios = p.Radios }

func (radios) read(s TargetState, p *Predicate) bool {
	p.Radios = s.Radios
	return s.Radios != nil
}

func (radios) validate(v *validator) { v.inMenu(func() { v.radios(v.at(), v.Radios) }) }

func (v *validator) radios(at problem.Path, want map[string]string) {
	for _, label := range slices.Sorted(maps.Keys(want)) {
		radio := v.toggle(at.To(label), scene.MenuRadio, label)
		if radio != nil && !slices.Contains(radio.Options, want[label]) {
			v.Add(at.To(label), "%q is not an option of %q%s", want[label], label, suggest.Hint(want[label], radio.Options))
		}
	}
}

func (radios) holds(p Predicate, st scene.State) bool {
	return len(p.Radios) > 0 && hasAll(st.Instance(p.Target).Radios, p.Radios)
}

func (radios) plan(p *planner) { p.reachID(p.Target, Want{Radio: p.Radios}) }

func (radios) callsFor(p Predicate, e scene.Event) bool {
	option, named := p.Radios[e.Path[len(e.Path)-1]]
	return named && e.Type == scene.EventRadio && e.Target == p.Target && e.Value == option
}

func (radios) word(w Wording, g Goal) string {
	return w.inMenu(g, func(named []mention) (do, then string) {
		return w.settings(named, func(group []mention) string { return w.radios(group, g.Radios) }), ""
	})
}

func (w Wording) radios(group []mention, want map[string]string) string {
	format := random.OneOf(w.Rand, "set %[1]s to %[2]s", "change %[1]s to %[2]s", "select %[2]s for %[1]s", "pick %[2]s under %[1]s")
	var parts []string
	for _, e := range group {
		parts = append(parts, fmt.Sprintf(format, e.words, quote(want[e.Label])))
	}
	return joinWithAnd(parts)
}
