package check

import (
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
	if e.Type == scene.EventConfirm || e.Type == scene.EventCancel {
		e.Path = before.PendingPath()
	}
	return choice{e, before, after, index.ItemOf(before, e.Target, e.Path), goal.Subjects(index, before, e)}
}

// on returns the event as it would be had the choice been made on one subject alone.
func (c choice) on(subject string) scene.Event {
	c.Target = subject
	return c.Event
}

// isAction reports whether a command was carried out. Only that can be irreversible.
func (c choice) isAction() bool { return c.Type == scene.EventActivate || c.Type == scene.EventConfirm }

// changed lists the targets whose facts the action may have set, with any that it made.
func (c choice) changed(index *scene.Index) (ids []string) {
	for _, made := range c.after.Made[len(c.before.Made):] {
		ids = append(ids, made.ID)
	}
	switch {
	case len(ids) > 0:
		return ids
	case c.item.Kind == scene.MenuPaste:
		return c.before.Clipboard.IDs
	}
	for _, id := range c.subjects {
		own := index.ItemOf(c.before, id, c.Path)
		if !own.Sets.IsZero() || own.Kind == scene.MenuRename {
			ids = append(ids, id)
		}
		for _, change := range own.Also {
			if !c.before.Instance(change.Target).Facts.Has(change.Facts) {
				ids = append(ids, change.Target)
			}
		}
	}
	return ids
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
	for _, id := range changed {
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
	for id, was := range c.replaced[last] {
		c.last[id] = was
	}
	c.replaced = c.replaced[:last]
}
