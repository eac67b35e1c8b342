package goal

import (
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/scene"
)

// Checks asks that some of the target's checks have given values.
const Checks Shape = "checked_items"

type checks struct{}

func (checks) shape() Shape                      { return Checks }
func (checks) item() scene.MenuKind              { return scene.MenuCheck }
func (checks) write(p Predicate, s *TargetState) { s.Checks = p.Checks }

func (checks) read(s TargetState, p *Predicate) bool {
	p.Checks = s.Checks
	return s.Checks != nil
}

func (checks) validate(v *validator) { v.inMenu(func() { v.checks(v.at(), v.Checks) }) }

func (v *validator) checks(at problem.Path, want map[string]bool) {
	for _, label := range slices.Sorted(maps.Keys(want)) {
		v.toggle(at.To(label), scene.MenuCheck, label)
	}
}

func (checks) holds(p Predicate, st scene.State) bool {
	return len(p.Checks) > 0 && hasAll(st.Instance(p.Target).Checked, p.Checks)
}

func (checks) plan(p *planner) { p.reachID(p.Target, Want{Checked: p.Checks}) }

// callsFor takes either value, since the check can be flipped again.
func (checks) callsFor(p Predicate, e scene.Event) bool {
	_, named := p.Checks[e.Path[len(e.Path)-1]]
	return named && e.Type == scene.EventCheck && e.Target == p.Target
}

func (checks) word(w Wording, g Goal) string {
	return w.inMenu(g, func(named []mention) (do, then string) {
		do = w.settings(named, func(group []mention) string { return w.checks(group, g.Checks) })
		return do, random.OneOf(w.Rand, "Leave the other options as they are.", "Change nothing else.", "Keep every other setting as it is.")
	})
}

// checks asks for a state and not for clicks, since some checks may start right.
func (w Wording) checks(group []mention, want map[string]bool) string {
	var on, off []string
	for _, e := range group {
		if want[e.Label] {
			on = append(on, e.words)
		} else {
			off = append(off, e.words)
		}
	}
	if len(want) == 1 {
		if len(on) == 1 {
			return random.OneOf(w.Rand, "turn on ", "enable ", "switch on ") + on[0]
		}
		return random.OneOf(w.Rand, "turn off ", "disable ", "switch off ") + off[0]
	}
	states := random.OneOf(w.Rand, [2]string{"on", "off"}, [2]string{"checked", "unchecked"}, [2]string{"turned on", "turned off"})
	var parts []string
	for i, labels := range [][]string{on, off} {
		switch len(labels) {
		case 0:
		case 1:
			parts = append(parts, labels[0]+" is "+states[i])
		default:
			parts = append(parts, joinWithAnd(labels)+" are "+states[i])
		}
	}
	random.Shuffle(w.Rand, parts)
	return random.OneOf(w.Rand, "make sure that ", "ensure that ", "set the options so that ") + strings.Join(parts, ", while ")
}
