package pilot

import (
	"context"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/scene"
)

// A Device is the mouse or the keyboard, as a way to work a scene.
type Device interface {
	// Open opens a target's menu, by the scene's opener.
	Open(target string)
	// Reach opens the submenus above a row of the open menu, and brings the row into sight.
	Reach(Pick)
	// Choose reaches a row and chooses it.
	Choose(Pick)
	// Answer presses the button of the footer or the modal that has that label.
	Answer(label string)

	// changeSelection makes the gesture of a select event, and returns the events that this causes.
	changeSelection(scene.Event) []scene.Event
	// focus brings the focus to a text field, and press presses a heading.
	focus(locator)
	press(locator)
	undo()
}

// Perform makes the page send an event. It does not check that it did.
//
// It returns all that the page should have sent. That is not just e if the
// device has no one gesture for it, or if it would change nothing.
func (p *Pilot) Perform(device Device, e scene.Event) []scene.Event {
	switch e.Type {
	case scene.EventOpen:
		device.Open(e.Target)
	case scene.EventClose:
		p.Dismiss()
	case scene.EventConfirm, scene.EventCancel:
		device.Answer(buttonFor(p.index, p.state, e))
	case scene.EventSelect:
		return device.changeSelection(e)
	case scene.EventSort:
		return p.sort(device, e)
	case scene.EventInput:
		return p.replaceText(device, PartField, e)
	case scene.EventFilter:
		return p.replaceText(device, PartSearch, e)
	case scene.EventUndo:
		device.undo()
	default:
		device.Choose(PickOf(e))
	}
	return []scene.Event{e}
}

// sort presses a heading once, or twice if the first press gives the other direction.
func (p *Pilot) sort(device Device, e scene.Event) []scene.Event {
	sent := []scene.Event{e}
	if first := nextSort(p.state, e); first.Value != e.Value {
		sent = []scene.Event{first, e}
	}
	for range sent {
		heading, err := headingIn(p.index, p.state, e)
		p.Expect(err == nil, "%w", err)
		device.press(heading)
	}
	return sent
}

// replaceText enters the text all at once, so that the page sends one event for it.
func (p *Pilot) replaceText(device Device, part Part, e scene.Event) []scene.Event {
	text, _ := e.Value.(string)
	if p.field(part).Value == text {
		return nil
	}
	if !p.field(part).Focused {
		device.focus(locator{Part: part})
	}
	if field := p.field(part); field.Value != "" && !field.Selected {
		p.Press(string(KeySelectAll))
	}
	if text == "" {
		p.Press(string(KeyBackspace))
	} else {
		p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.InsertText(ctx, text) })
	}
	p.Expect(p.field(part).Value == text, "the text field holds %q, not %q", p.field(part).Value, text)
	return []scene.Event{e}
}

func (p *Pilot) field(part Part) Field {
	switch {
	case part == PartSearch && p.Screen.Search != nil:
		return *p.Screen.Search
	case part == PartField && p.Screen.Modal != nil && p.Screen.Modal.Field != nil:
		return *p.Screen.Modal.Field
	}
	p.Failf("the page shows no text field")
	return Field{}
}
