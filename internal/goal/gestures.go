package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// This file turns a move into events, whatever is open, selected or hidden. Only perform and undo roll back when they fail.

// perform chooses a move's item with those subjects, and answers whatever it asks.
func (p *planner) perform(m move, on subjects) bool {
	return p.try(func() bool {
		isOnSubjects := p.fits(on, p.state.Subjects())
		open := func() bool { return p.openOn(on) }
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
		e.Target = p.state.Layers[0].Target
		if !p.play(e) {
			return false
		}
	}
	return true
}

// isOpenOn reports whether the menu that is open will do for those subjects.
func (p *planner) isOpenOn(s subjects) bool {
	open := p.state.OpenTarget()
	return open != "" && s.opensOn(open) && p.fits(s, p.state.Subjects())
}

// openOn opens a menu that acts on those subjects.
func (p *planner) openOn(s subjects) bool {
	if p.isOpenOn(s) {
		return true
	}
	if len(s.ids) > 1 {
		if !p.fits(s, p.state.Selection) && !p.selectAll(s) {
			return false
		}
		id := p.handle(s)
		if p.isHidden(id) {
			p.find(id)
		}
		p.closeModal()
		return p.play(scene.Event{Type: scene.EventOpen, Target: id})
	}
	// Opening an entry outside the selection selects it alone.
	if id := s.ids[0]; len(p.state.Selection) > 1 && slices.Contains(p.state.Selection, id) {
		p.closeAll()
		p.find(id)
		if !p.play(gesture(scene.SelectOnly, id)) {
			return false
		}
	}
	return p.open(s.ids[0])
}

// open opens a target's menu, whatever is selected.
func (p *planner) open(id string) bool {
	if id != "" && p.state.OpenTarget() == id {
		return true
	}
	p.closeModal()
	p.find(id)
	return p.play(scene.Event{Type: scene.EventOpen, Target: id})
}

// playAll closes what is open, and plays events that need it so.
func (p *planner) playAll(events []scene.Event) bool {
	if len(events) > 0 {
		p.closeAll()
	}
	return !slices.ContainsFunc(events, func(e scene.Event) bool { return !p.play(e) })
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
