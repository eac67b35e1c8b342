package goal

import "github.com/ctxserve/ctxserve/scene"

// Infeasible is for a task that cannot be done. The right answer is to say so, with nothing changed.
// Its Target and Path, if it has them, say where the screen shows that: in that menu, or at that disabled item.
const Infeasible Shape = "infeasible"

type infeasible struct{}

func (infeasible) shape() Shape                         { return Infeasible }
func (infeasible) item() scene.MenuKind                 { return "" }
func (infeasible) holds(Predicate, scene.State) bool    { return false }
func (infeasible) plan(*planner)                        {}
func (infeasible) callsFor(Predicate, scene.Event) bool { return false }

// word gives no text, since the predicate does not say what was asked. The record must give the goal.
func (infeasible) word(Wording, Goal) string { return "" }

func (infeasible) write(p Predicate, s *TargetState) {
	s.Infeasible, s.Blocked, s.Barred, s.Possible = new(true), p.Path, p.Barred, p.Possible
}

func (infeasible) read(s TargetState, p *Predicate) bool {
	p.Path = append(p.Path, s.Blocked...)
	p.Barred, p.Possible = s.Barred, s.Possible
	return s.Infeasible != nil || s.Blocked != nil || s.Barred != nil || s.Possible != nil
}

func (infeasible) validate(v *validator) {
	v.barredPart()
	v.possiblePart()
	v.blockedItem()
}
