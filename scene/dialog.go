package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"
)

// MaxTextLength is the most that a text field holds, in UTF-16 code units, as a browser counts.
const MaxTextLength = 120

// fieldText returns an event's value, if a text field can hold it.
func fieldText(value any) (string, error) {
	text, ok := value.(string)
	if !ok || len(utf16.Encode([]rune(text))) > MaxTextLength {
		return "", fmt.Errorf("the value must be text of at most %d characters", MaxTextLength)
	}
	return text, nil
}

// CleanName returns typed text as a label shows it, so that names that look the same are the same.
func CleanName(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return norm.NFC.String(strings.Join(words, " "))
}

// openDialog shows the item's footer, or its modal in place of the menu.
func (x *Index) openDialog(st State, item *MenuItem, path Path) State {
	if !item.OpensModal() {
		return st.closeLayer(LayerFooter).pushLayer(Layer{Kind: LayerFooter, Path: path})
	}
	modal := Layer{Kind: LayerModal, Target: st.OpenTarget(), Path: path}
	if item.Kind == MenuRename {
		modal.Draft = st.Instance(modal.Target).Facts.Label
	}
	return st.closed().pushLayer(modal)
}

func (x *Index) typeDraft(st State, e Event) (State, error) {
	modal, ok := st.Modal()
	if !ok || !x.ItemOf(st, modal.Target, modal.Path).AsksForName() {
		return st, errors.New("no dialog with a text field is open")
	}
	text, err := fieldText(e.Value)
	modal.Draft = text
	return st.closed().pushLayer(modal), err
}

// CheckDraft fails if the text in the open modal's field cannot be accepted as a name.
func (x *Index) CheckDraft(st State) error {
	modal, ok := st.Modal()
	if !ok {
		return errors.New("no modal dialog is open")
	}
	target, _ := x.TargetIn(st, modal.Target)
	item, name := x.ItemOf(st, modal.Target, modal.Path), CleanName(modal.Draft)
	place, self := x.Destination(st, target), ""
	if item.Kind == MenuRename {
		facts := x.FactsOf(st, target)
		if name == facts.Label {
			return nil
		}
		place, self = facts.List, target.ID
	}
	switch {
	case name == "":
		return errors.New("the name is empty")
	case strings.ContainsAny(name, item.Forbid):
		return fmt.Errorf("a name cannot have any of %s", item.Forbid)
	case x.IsNameTaken(st, place, name, self):
		return fmt.Errorf("the name %q is taken there", name)
	}
	return nil
}

func (x *Index) answerDialog(st State, e Event) (State, error) {
	path := st.PendingPath()
	if len(path) == 0 {
		return st, errors.New("no confirmation is showing")
	}
	if target := st.Layers[0].Target; e.Target != target {
		return st, fmt.Errorf("the confirmation showing is about %q, not %q", target, e.Target)
	}
	if len(e.Path) > 0 && !slices.Equal(e.Path, path) {
		return st, fmt.Errorf("the confirmation showing is %q, not %q", path, e.Path)
	}
	item := x.ItemOf(st, e.Target, path)
	switch {
	case item.Kind == MenuProperties:
		return st, errors.New("a properties dialog can only be closed")
	case item.AsksForName() && e.Type == EventCancel:
		return st.closed(), nil
	case item.AsksForName():
		return x.acceptName(st, item)
	case e.Type == EventConfirm:
		return x.runCommand(st, path, func(in *Instance) {
			in.ConfirmationResult, in.ConfirmedAction, in.CancelledAction = Confirmed, path, nil
		}), nil
	}
	change := x.newEdit(st, path)
	for _, id := range st.Subjects() {
		in := change.instance(id)
		in.ConfirmationResult, in.ConfirmedAction, in.CancelledAction = Cancelled, nil, path
	}
	return change.commit().closed(), nil
}

// acceptName renames the open modal's target, or creates an entry.
func (x *Index) acceptName(st State, item *MenuItem) (State, error) {
	if err := x.CheckDraft(st); err != nil {
		return st, err
	}
	modal, _ := st.Modal()
	change, name := x.newEdit(st, modal.Path), CleanName(modal.Draft)
	if item.Kind == MenuRename {
		change.set(modal.Target, Facts{Label: name})
	} else {
		target, _ := x.TargetIn(st, modal.Target)
		in := x.Menus[item.Makes.Menu].startingToggles()
		in.Facts = Facts{Label: name, List: x.Destination(st, target)}
		change.add(Made{Template: item.Makes}, in)
	}
	return change.commit().closed(), nil
}

// HasTextField reports whether the scene has a search field, or an item whose dialog asks for a name.
func (s *Scene) HasTextField() bool {
	return s.hasItem(MenuRename, MenuCreate) || s.hasNode(func(n *Node) bool { return n.Kind == KindSearch })
}

// TakesMoreThanMenus reports whether the scene has a selection, a text field or Undo, which take inputs that no menu needs.
func (s *Scene) TakesMoreThanMenus() bool { return s.Selection != "" || s.Undo || s.HasTextField() }
