package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// This file turns a move into events, whatever is open, selected or hidden. Only perform and undo roll back when they fail.

// perform chooses a move's item with exactly those subjects, and answers whatever it asks.
func (p *planner) perform(m move, subjects []string) bool {
	return p.try(func() bool {
		isOnSubjects := slices.Equal(p.state.Subjects(), subjects)
		open := func() bool { return p.openOn(subjects) }
		if actsOnPlace(m.MenuItem) {
			isOnSubjects = len(p.state.Layers) > 0 && p.state.Layers[0].Target == m.target.ID
			open = func() bool { return p.open(m.target.ID) }
		}
		isAsking := isOnSubjects && slices.Equal(p.state.PendingPath(), m.Path)
		if !isAsking && (!open() || !p.pick(scene.Event{Type: m.ChosenBy(), Path: m.Path})) {
			return false
		}
		return m.ChosenBy() != scene.EventRequest || p.answer(m)
	})
}

// answer types a move's name, if it has one that is not there yet, and presses its button.
func (p *planner) answer(m move) bool {
	modal, _ := p.state.Modal()
	if m.AsksForName() && scene.CleanName(modal.Draft) != m.value && !p.pick(scene.Event{Type: scene.EventInput, Value: m.value}) {
		return false
	}
	if m.declines {
		return p.pick(scene.Event{Type: scene.EventCancel, Path: m.Path})
	}
	return p.pick(scene.Event{Type: scene.EventConfirm, Path: m.Path})
}

// pick plays choices in the menu or the modal that is open.
func (p *planner) pick(choices ...scene.Event) bool {
	for _, e := range choices {
		if e.Target = p.state.Layers[0].Target; !p.play(e) {
			return false
		}
	}
	return true
}

// openOn opens a menu that acts on those targets and no others. They are in the order of a selection.
func (p *planner) openOn(ids []string) bool {
	if p.state.OpenTarget() != "" && slices.Equal(p.state.Subjects(), ids) {
		return true
	}
	// Opening an entry outside the selection selects it alone.
	isReady := slices.Equal(p.state.Selection, ids) || len(ids) == 1 && !slices.Contains(p.state.Selection, ids[0])
	if !isReady {
		p.closeAll()
		p.reveal(ids...)
		if len(ids) == 1 && !p.play(gesture(scene.SelectOnly, ids[0])) || len(ids) > 1 && !p.selectAll(ids) {
			return false
		}
	}
	return p.open(ids[0])
}

// open opens a target's menu, whatever is selected.
func (p *planner) open(id string) bool {
	if id != "" && p.state.OpenTarget() == id {
		return true
	}
	p.closeModal()
	p.reveal(id)
	return p.play(scene.Event{Type: scene.EventOpen, Target: id})
}

// reveal clears the search field, if it hides any of those entries.
func (p *planner) reveal(ids ...string) {
	if slices.ContainsFunc(ids, p.isHidden) {
		p.closeAll()
		p.play(scene.Event{Type: scene.EventFilter, Value: ""})
	}
}

func (p *planner) isHidden(id string) bool {
	if p.state.Filter == "" {
		return false
	}
	s, ok := p.index.SurfaceIn(p.state, id)
	return ok && p.index.IsFilteredOut(p.state, s)
}

func (p *planner) closeAll() {
	if len(p.state.Layers) > 0 {
		p.play(scene.Event{Type: scene.EventClose})
	}
}

func (p *planner) closeModal() {
	if _, isOpen := p.state.Modal(); isOpen {
		p.closeAll()
	}
}

// undo takes back the last change, if there is one.
func (p *planner) undo() bool {
	if len(p.state.History) == 0 {
		return false
	}
	p.closeAll()
	return p.play(scene.Event{Type: scene.EventUndo})
}
