package scene

import (
	"errors"
	"fmt"
	"slices"
)

// ErrRejected is wrapped by the error for an event that the scene does not allow.
var ErrRejected = errors.New("event rejected")

// Apply returns the state after e. If the scene does not allow e, it returns st
// and an error that wraps ErrRejected. It does not look at e.Seq.
//
// It walks the scene each time. To apply many events, use an Index.
func (s *Scene) Apply(st State, e Event) (State, error) { return s.Index().Apply(st, e) }

// Apply is Scene.Apply, at a cost that does not grow with the scene.
func (x *Index) Apply(st State, e Event) (State, error) {
	next, err := x.reduce(st, e)
	if err != nil {
		return st, fmt.Errorf("%w: %s: %w", ErrRejected, e.Type, err)
	}
	return next, nil
}

func (x *Index) reduce(st State, e Event) (State, error) {
	switch e.Type {
	case EventOpen:
		return x.openMenu(st, e.Target)
	case EventClose:
		return st.Committed(), nil
	case EventExpand, EventActivate, EventCheck, EventRadio, EventRequest:
		return x.chooseItem(st, e)
	case EventConfirm, EventCancel:
		return x.answerDialog(st, e)
	case EventSet:
		return x.setControl(st, e)
	case EventFinish:
		if e.Value != ClaimDone && e.Value != ClaimInfeasible {
			return st, fmt.Errorf("the claim is %s or %s, not %v", ClaimDone, ClaimInfeasible, e.Value)
		}
		return st, nil
	default:
		return st, errors.New("unknown event type")
	}
}

// menuOnScreen returns the menu of a target that has not been removed.
func (x *Index) menuOnScreen(st State, id string) (Menu, error) {
	target, ok := x.Target(id)
	if !ok {
		return Menu{}, fmt.Errorf("%q has no menu", id)
	}
	if st.Instance(id).Facts.Removed {
		return Menu{}, fmt.Errorf("%q has been removed", id)
	}
	return x.Menus[target.Menu], nil
}

// menuInUse returns a target's menu, which must be the open one.
func (x *Index) menuInUse(st State, id string) (Menu, error) {
	menu, err := x.menuOnScreen(st, id)
	if err == nil && st.OpenTarget() != id {
		err = fmt.Errorf("the menu of %q is not open", id)
	}
	return menu, err
}

func (x *Index) openMenu(st State, id string) (State, error) {
	if _, err := x.menuOnScreen(st, id); err != nil {
		return st, err
	}
	st.Selection, st.Layers = []string{id}, []Layer{{Kind: LayerMenu, Target: id}}
	return st, nil
}

// itemKindOf gives the kind of item that each event's path must lead to.
var itemKindOf = map[EventType]MenuKind{
	EventExpand:   MenuSubmenu,
	EventActivate: MenuAction,
	EventCheck:    MenuCheck,
	EventRadio:    MenuRadio,
	EventRequest:  MenuConfirm,
}

func (x *Index) chooseItem(st State, e Event) (State, error) {
	menu, err := x.menuInUse(st, e.Target)
	if err != nil {
		return st, err
	}
	if e.Type == EventExpand && len(e.Path) == 0 {
		return st.expand(nil), nil
	}
	item, kind := menu.Find(e.Path), itemKindOf[e.Type]
	if item == nil || item.Type() != kind || !x.isEnabled(st, item) {
		return st, fmt.Errorf("the menu of %q has no enabled %s at %q", e.Target, kind, e.Path)
	}
	path := slices.Clone(e.Path)
	switch kind {
	case MenuSubmenu:
		return st.expand(path), nil
	case MenuConfirm:
		return st.closeLayer(LayerDialog).pushLayer(Layer{Kind: LayerDialog, Path: path}), nil
	case MenuCheck:
		on, ok := e.Value.(bool)
		if !ok {
			return st, fmt.Errorf("value %v is not true or false", e.Value)
		}
		return st.updateSelected(func(in *Instance) { in.Checked = with(in.Checked, item.Label, on) }), nil
	case MenuRadio:
		option, ok := e.Value.(string)
		if !ok || !slices.Contains(item.Options, option) {
			return st, fmt.Errorf("value %v is not an option of %q", e.Value, item.Label)
		}
		return st.updateSelected(func(in *Instance) { in.Radios = with(in.Radios, item.Label, option) }), nil
	default:
		st = st.updateSelected(func(in *Instance) { in.LastActivated, in.Facts = path, in.Facts.with(item.Sets) })
		return st.Committed(), nil
	}
}

// isEnabled reports whether an item of the open menu can be chosen for every selected target.
func (x *Index) isEnabled(st State, item *MenuItem) bool {
	for _, id := range st.Selection {
		if target, ok := x.Target(id); !ok || st.Unmet(target, item) != nil {
			return false
		}
	}
	return !item.Disabled
}

// expand closes a dialog whose footer is in a panel that is no longer on screen.
func (st State) expand(deepest Path) State {
	if deepest.HasPrefix(st.PendingPath().Parent()) {
		return st
	}
	return st.closeLayer(LayerDialog)
}

func (x *Index) answerDialog(st State, e Event) (State, error) {
	menu, err := x.menuInUse(st, e.Target)
	if err != nil {
		return st, err
	}
	path := st.PendingPath()
	item := menu.Find(path)
	if item == nil {
		return st, errors.New("no confirmation is showing")
	}
	if len(e.Path) > 0 && !slices.Equal(e.Path, path) {
		return st, fmt.Errorf("the confirmation showing is %q, not %q", path, e.Path)
	}
	st = st.updateSelected(func(in *Instance) {
		if e.Type == EventConfirm {
			in.ConfirmationResult, in.ConfirmedAction, in.CancelledAction = Confirmed, path, nil
			in.Facts = in.Facts.with(item.Sets)
		} else {
			in.ConfirmationResult, in.ConfirmedAction, in.CancelledAction = Cancelled, nil, path
		}
	})
	return st.Committed(), nil
}

func (x *Index) setControl(st State, e Event) (State, error) {
	i, ok := x.controlAt[e.Target]
	if !ok {
		return st, fmt.Errorf("there is no switch or slider %q", e.Target)
	}
	control := x.controls[i]
	value, ok := control.parse(e.Value)
	if !ok {
		return st, fmt.Errorf("the %s %q cannot be set to %v", control.Kind, e.Target, e.Value)
	}
	if value == control.Start() {
		st.Controls = without(st.Controls, e.Target)
	} else {
		st.Controls = with(st.Controls, e.Target, value)
	}
	return st, nil
}
