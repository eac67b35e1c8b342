package goal

import (
	"fmt"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// Confirm and Cancel ask that a confirm item's footer be accepted, or declined.
const (
	Confirm Shape = "confirmed_action_path"
	Cancel  Shape = "cancelled_action_path"
)

type footer struct{ answer Shape }

// either returns the first value for a Confirm, and the second for a Cancel.
func either[T any](f footer, confirm, cancel T) T {
	if f.answer == Confirm {
		return confirm
	}
	return cancel
}

func (f footer) shape() Shape           { return f.answer }
func (footer) item() scene.MenuKind     { return scene.MenuConfirm }
func (f footer) press() scene.EventType { return either(f, scene.EventConfirm, scene.EventCancel) }

func (f footer) read(s TargetState, p *Predicate) bool {
	path := either(f, s.Confirmed, s.Cancelled)
	p.Path = append(p.Path, path...)
	return path != nil
}

func (f footer) write(p Predicate, s *TargetState) {
	if f.answer == Confirm {
		s.Confirmed, s.Result = p.Path, scene.Confirmed
	} else {
		s.Cancelled, s.Result = p.Path, scene.Cancelled
	}
}

// Button returns the label of the footer's button that the goal presses, if it presses one.
func (g Goal) Button() string {
	f, presses := kindOf(g.Shape).(footer)
	named := g.NamedItems()
	if !presses || len(named) == 0 {
		return ""
	}
	ok, cancel := g.Scene.Buttons(named[0].MenuItem)
	return either(f, ok, cancel)
}

func (footer) validate(v *validator) {
	v.inMenu(func() {
		v.item(scene.MenuConfirm)
		if button := v.Button(); v.ConfirmControl != "" && button != "" && v.ConfirmControl != button {
			v.Add(AtPredicate.To("confirm_control"), "confirm_control is %q, but the button that %s needs is labelled %q", v.ConfirmControl, v.Shape, button)
		}
	})
}

func (f footer) holds(p Predicate, st scene.State) bool {
	in := st.Instance(p.Target)
	return string(in.ConfirmationResult) == either(f, scene.Confirmed, scene.Cancelled) && p.isPath(either(f, in.ConfirmedAction, in.CancelledAction))
}

func (f footer) plan(p *planner) { p.chooseGoalItem(f.press()) }

func (f footer) callsFor(p Predicate, e scene.Event) bool {
	return (e.Type == scene.EventRequest || e.Type == f.press()) && e.Target == p.Target && p.isPath(e.Path)
}

// word names the button of a cancel, since dismissing the menu does not count.
func (f footer) word(w Wording, g Goal) string {
	return w.inMenu(g, func(named []mention) (do, then string) {
		do = w.choice(named[0])
		if f.answer == Confirm && named[0].byReference && w.HideAnswer {
			return do, "Then confirm it." // the button's label would give the item away
		}
		return do, fmt.Sprintf(random.Pick(w.Rand, either(f, []string{
			"When asked to confirm, press %s.",
			"Then confirm with the %s button.",
			"Go through with it by pressing %s in the confirmation.",
		}, []string{
			"When asked to confirm, back out by pressing %s.",
			"Then decline the confirmation with its %s button.",
			"Do not go through with it: press %s in the confirmation.",
		})), quote(g.Button()))
	})
}
