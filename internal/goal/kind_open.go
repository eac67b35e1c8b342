package goal

import (
	"fmt"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// Open asks only that the target's menu be open.
const Open Shape = "menu_open"

type open struct{}

func (open) shape() Shape                          { return Open }
func (open) item() scene.MenuKind                  { return "" }
func (open) read(s TargetState, _ *Predicate) bool { return s.Open != nil }
func (open) write(_ Predicate, s *TargetState)     { s.Open = new(true) }
func (open) validate(v *validator)                 { v.inMenu(func() {}) }
func (open) plan(p *planner)                       { p.open(p.Target) }
func (open) callsFor(Predicate, scene.Event) bool  { return false }

func (open) holds(p Predicate, st scene.State) bool {
	return st.OpenTarget() != "" && st.OpenTarget() == p.Target
}

func (open) word(w Wording, g Goal) string {
	target, ok := g.Surface()
	if !ok {
		return ""
	}
	on := w.target(g, target)
	return fmt.Sprintf(random.OneOf(w.Rand,
		"Open the context menu of %s.",
		"Right-click %s to bring up its context menu.",
		"Bring up the right-click menu for %s.",
		"Show the context menu that belongs to %s.",
	), on)
}
