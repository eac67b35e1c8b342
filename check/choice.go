package check

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// A choice is an event in a menu or a dialog, with the states on each side of it. A confirm or a cancel has its path.
type choice struct {
	scene.Event
	before, after scene.State
	item          *scene.MenuItem
	// subjects lists what it acts on: its target, or the whole selection.
	subjects []string
}

func newChoice(index *scene.Index, before, after scene.State, e scene.Event) choice {
	e.Path = goal.ChosenPath(before, e)
	return choice{e, before, after, index.ItemOf(before, e.Target, e.Path), goal.Subjects(index, before, e)}
}

// on returns the event as it would be had the choice been made on one subject alone.
func (c choice) on(subject string) scene.Event {
	c.Target = subject
	return c.Event
}

// A cause is the item that last set facts on a target.
type cause struct {
	path scene.Path
	kind scene.MenuKind
}

// causes follows which item last set facts on each target, through Undo too.
type causes struct {
	last map[string]cause
	// replaced holds, for each step of the state's History, the causes that it replaced.
	replaced []map[string]cause
}

func (c *causes) add(chosen choice, changed []string) {
	replaced := map[string]cause{}
	for _, id := range changed {
		replaced[id] = c.last[id]
	}
	for _, id := range changed { // apart, since a target may be listed twice
		c.last[id] = cause{slices.Clone(chosen.Path), chosen.item.Kind}
	}
	if steps := len(chosen.after.History); steps > len(c.replaced) {
		c.replaced = append(c.replaced, replaced)
	} else {
		c.replaced = c.replaced[:steps]
	}
}

func (c *causes) undo() {
	last := len(c.replaced) - 1
	maps.Copy(c.last, c.replaced[last])
	c.replaced = c.replaced[:last]
}
