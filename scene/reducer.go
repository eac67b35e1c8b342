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

// Apply is Scene.Apply, at a cost that does not grow with the scene, but for selecting a range or all.
func (x *Index) Apply(st State, e Event) (State, error) {
	next, err := x.reduce(st, e)
	if e.Type.IsChoice() {
		next.Error = ""
	}
	if err == nil && st.impending != nil {
		next, err = st.impending.strike(st, next, e)
	}
	if err != nil {
		return st, fmt.Errorf("%w: %s: %w", ErrRejected, e.Type, err)
	}
	return next, nil
}

func (x *Index) reduce(st State, e Event) (State, error) {
	if err := st.allows(e.Type); err != nil {
		return st, err
	}
	switch e.Type {
	case EventOpen:
		return x.openMenu(st, e.Target)
	case EventClose:
		return st.closed(), nil
	case EventExpand, EventActivate, EventCheck, EventRadio, EventRequest:
		return x.chooseItem(st, e)
	case EventInput:
		return x.typeDraft(st, e)
	case EventConfirm, EventCancel:
		return x.answerDialog(st, e)
	case EventSelect:
		return x.changeSelection(st, e)
	case EventSort:
		return x.sortTable(st, e)
	case EventFilter:
		return x.setFilter(st, e)
	case EventUndo:
		return x.undo(st)
	case EventSet:
		return x.setControl(st, e)
	case EventHazard:
		return x.announceHazard(st, e.Hazard)
	case EventFinish:
		if e.Value != ClaimDone && e.Value != ClaimInfeasible {
			return st, fmt.Errorf("the claim is %s or %s, not %v", ClaimDone, ClaimInfeasible, e.Value)
		}
		return st, nil
	default:
		return st, errors.New("unknown event type")
	}
}

// allows fails if what is open keeps events of that type from happening.
func (st State) allows(event EventType) error {
	_, isModal := st.Modal()
	switch event {
	case EventInput, EventConfirm, EventCancel, EventClose, EventFinish, EventHazard:
		return nil
	case EventSelect, EventSort, EventFilter, EventUndo:
		if st.OpenTarget() != "" {
			return errors.New("a menu is open")
		}
	default:
	}
	if isModal {
		return errors.New("a modal dialog is open")
	}
	return nil
}

// onScreen returns the surface with that id, if it is neither removed nor hidden by the filter.
func (x *Index) onScreen(st State, id string) (Surface, error) {
	surface, ok := x.SurfaceIn(st, id)
	switch {
	case !ok:
		return surface, fmt.Errorf("the scene has no %q", id)
	case st.Instance(id).Facts.Removed:
		return surface, fmt.Errorf("%q has been removed", id)
	case x.IsFilteredOut(st, surface):
		return surface, fmt.Errorf("%q is hidden by the search for %q", id, st.Filter)
	}
	return surface, nil
}

func (x *Index) openMenu(st State, id string) (State, error) {
	if _, ok := x.TargetIn(st, id); !ok {
		return st, fmt.Errorf("%q has no menu", id)
	}
	target, err := x.onScreen(st, id)
	if err != nil {
		return st, err
	}
	switch {
	case x.Selection == "" || slices.Contains(st.Selection, id):
	case target.IsEntry():
		st.Selection, st.Anchor = []string{id}, id
	default:
		st.Selection, st.Anchor = nil, ""
	}
	st.Layers = []Layer{{Kind: LayerMenu, Target: id}}
	return st, nil
}

// ItemOf returns the item at path in a target's menu, or nil.
func (x *Index) ItemOf(st State, target string, path Path) *MenuItem {
	t, ok := x.TargetIn(st, target)
	if !ok {
		return nil
	}
	return x.Menus[t.Menu].Find(path)
}

func (x *Index) chooseItem(st State, e Event) (State, error) {
	if e.Target == "" || st.OpenTarget() != e.Target {
		return st, fmt.Errorf("the menu of %q is not open", e.Target)
	}
	if e.Type == EventExpand && len(e.Path) == 0 {
		return st.expand(nil), nil
	}
	item := x.ItemOf(st, e.Target, e.Path)
	if _, blocked := x.Blocked(st, e.Path); blocked || item.ChosenBy() != e.Type {
		return st, fmt.Errorf("the menu of %q has no enabled item of that kind at %q", e.Target, e.Path)
	}
	path := slices.Clone(e.Path)
	switch item.Type() {
	case MenuSubmenu:
		return st.expand(path), nil
	case MenuCheck, MenuRadio:
		return x.toggle(st, item, path, e.Value)
	case MenuAction:
		return x.runCommand(st, path, func(in *Instance) { in.LastActivated = path }), nil
	case MenuCut, MenuCopy:
		st.Clipboard = Clipboard{Kind: item.Kind, IDs: st.Subjects()}
		return st.closed(), nil
	case MenuPaste:
		return x.paste(st, path), nil
	default:
		return x.openDialog(st, item, path), nil
	}
}

// toggle gives a check or a radio group its value on every subject. The menu stays open.
func (x *Index) toggle(st State, item *MenuItem, path Path, value any) (State, error) {
	on, isBool := value.(bool)
	option, _ := value.(string)
	if item.Kind == MenuCheck && !isBool {
		return st, fmt.Errorf("value %v is not true or false", value)
	}
	if item.Kind == MenuRadio && !slices.Contains(item.Options, option) {
		return st, fmt.Errorf("value %v is not an option of %q", value, item.Label)
	}
	change := x.newEdit(st, path)
	for _, id := range st.Subjects() {
		in := change.instance(id)
		if item.Kind == MenuCheck {
			in.Checked = with(in.Checked, item.Label, on)
		} else {
			in.Radios = with(in.Radios, item.Label, option)
		}
	}
	return change.commit(), nil
}

// runCommand does an action or an accepted confirmation, records it on each subject, and closes every layer.
// Subjects may have different menus, so each is changed by its own item at that path.
func (x *Index) runCommand(st State, path Path, record func(*Instance)) State {
	change := x.newEdit(st, path)
	var also []Change
	for _, id := range st.Subjects() {
		item := x.ItemOf(st, id, path)
		record(change.instance(id))
		change.set(id, item.Sets)
		change.isPermanent = change.isPermanent || item.Permanent
		also = append(also, item.Also...)
	}
	for _, other := range also {
		change.set(other.Target, other.Facts)
	}
	return change.commit().closed()
}

// expand closes a footer that is in a panel that is no longer on screen.
func (st State) expand(deepest Path) State {
	if deepest.HasPrefix(st.PendingPath().Parent()) {
		return st
	}
	return st.closeLayer(LayerFooter)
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
