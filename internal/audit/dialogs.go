package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// checkDialog holds the modal on the screen against the one that the server has open.
func (t *trial) checkDialog() {
	st, got := t.state.State, t.Screen.Modal
	modal, isOpen := st.Modal()
	t.Expect((got != nil) == isOpen, "a dialog is on screen: %v, but the server has one open: %v", got != nil, isOpen)
	if t.Err() != nil || !isOpen {
		return
	}
	item, name := t.plan.index.ItemOf(st, modal.Target, modal.Path), fmt.Sprintf("the dialog of %s", modal.Path)
	t.require(t.Screen.Viewport.Grown(slack).Holds(got.Rect), CheckDialogs, "%s is off screen: %s", name, got.Rect)
	t.require(got.HasFocus, CheckDialogs, "the focus is outside %s", name)
	t.require(strings.Contains(pilot.Tidy(got.Text), pilot.Tidy(item.Prompt)), CheckDialogs, "%s lacks its prompt %q", name, item.Prompt)
	t.require((got.Field != nil) == item.AsksForName(), CheckDialogs, "%s has a text field: %v", name, got.Field != nil)
	if got.Field != nil {
		t.require(got.Field.Value == modal.Draft, CheckDialogs, "the field of %s holds %q, but the server has %q", name, got.Field.Value, modal.Draft)
	}
	if t.isFirstSight(fmt.Sprint(name, modal.Target, got.Text)) {
		t.measureDialog(name, item, modal.Target)
	}
}

func (t *trial) measureDialog(name string, item *scene.MenuItem, target string) {
	var dialog struct {
		layerMeasure
		IsModal bool
		// Rows has the texts of each term and its description, or of each table row.
		Rows [][]string
	}
	t.measure(&dialog, "dialog")
	t.checkLayer("a dialog", dialog.layerMeasure)
	t.require(dialog.IsModal, CheckAccessibility, "%s lacks aria-modal", name)
	t.checkDialogRoles(item)
	owner, _ := t.plan.index.TargetIn(t.state.State, target)
	for _, field := range item.Fields {
		value := pilot.Tidy(owner.State.Properties[field])
		shows := func(row []string) bool {
			return len(row) == 2 && row[0] == pilot.Tidy(field) && (row[1] == value || value == "")
		}
		t.require(slices.ContainsFunc(dialog.Rows, shows), CheckDialogs, "%s does not show %q under %q for %q", name, value, field, target)
	}
}

// escapeFromDialog takes the focus round a dialog that has just opened, in both directions, and dismisses it.
func (t *trial) escapeFromDialog() {
	modal, _ := t.state.State.Modal()
	if field := t.Screen.Modal.Field; field != nil {
		t.require(field.Focused && (field.Selected || field.Value == ""), CheckDialogs, "the text in the dialog of %s does not start focused and selected", modal.Path)
	}
	t.photograph()
	stops := len(t.Screen.Modal.Buttons) + 2 // with its field, and one more to go past the end
	for _, key := range []string{"Tab", "Shift+Tab"} {
		for range stops {
			t.Press(key) // checkDialog looks for the focus
		}
	}
	t.Press("Escape")
	t.Expect(t.Screen.Modal == nil, "a dialog is open after Escape")
	t.require(t.hasFocus(modal.Target), CheckDialogs, "the dialog of %s did not give the focus back to its target", modal.Path)
}

// submitRefusedName presses Enter on a name that cannot be accepted. The log will show that the page sent nothing.
func (t *trial) submitRefusedName() {
	modal, _ := t.state.State.Modal()
	t.Press("Enter")
	t.Expect(t.Screen.Modal != nil && t.Screen.Modal.Alert != "", "no dialog says why the name %q is refused", modal.Draft)
	t.Dismiss()
}

func (t *trial) reloadAndClickMask() {
	t.reload()
	t.clickMask()
}

func (t *trial) clickMask() {
	t.Click(pilot.Point{X: 4, Y: t.Screen.Viewport.Height / 2})
	t.Expect(t.Screen.Modal == nil, "a dialog is open after a click outside it")
}

// checkSecrets shows that what only a properties dialog should tell is nowhere in the frame's markup.
func (t *trial) checkSecrets() {
	public := t.task.Scene.Clone()
	var secrets []string
	for _, target := range public.Targets() {
		for _, value := range target.State.Properties {
			secrets = append(secrets, value)
		}
		target.State.Properties = nil
	}
	// A value may be a part of some other text that the scene shows.
	told := fmt.Sprint(public.Frame, public.Body)
	secrets = slices.DeleteFunc(secrets, func(value string) bool { return strings.Contains(told, value) })
	if len(secrets) == 0 {
		return
	}
	slices.Sort(secrets)
	var leaked []string
	t.measure(&leaked, "spelt", slices.Compact(secrets))
	for _, value := range leaked {
		t.report(CheckDialogs, "the property %q is in the page before any dialog has shown it", value)
	}
}
