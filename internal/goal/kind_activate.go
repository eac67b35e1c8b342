package goal

import "github.com/ctxserve/ctxserve/scene"

// Activate asks that an action be the last one chosen on the target.
const Activate Shape = "last_activated_item_path"

type activate struct{}

func (activate) shape() Shape                      { return Activate }
func (activate) item() scene.MenuKind              { return scene.MenuAction }
func (activate) write(p Predicate, s *TargetState) { s.Activated = p.Path }
func (activate) validate(v *validator)             { v.inMenu(func() { v.item(scene.MenuAction) }) }

func (activate) read(s TargetState, p *Predicate) bool {
	p.Path = append(p.Path, s.Activated...)
	return s.Activated != nil
}

func (activate) holds(p Predicate, st scene.State) bool {
	return p.isPath(st.Instance(p.Target).LastActivated)
}

func (activate) plan(p *planner) { p.chooseGoalItem(scene.EventConfirm) }

func (activate) callsFor(p Predicate, e scene.Event) bool {
	return e.Type == scene.EventActivate && e.Target == p.Target && p.isPath(e.Path)
}

func (activate) word(w Wording, g Goal) string {
	return w.inMenu(g, func(named []mention) (do, then string) { return w.choice(named[0]), "" })
}
