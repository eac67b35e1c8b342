package audit

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// This file plays what must never count against an agent: working the lists, looking into dialogs, and taking a mistake back.

// idleScripts do all such things that the scene offers, by mouse and by keyboard. A clean success must follow from where they leave it.
func (p planner) idleScripts() (scripts []script) {
	for _, check := range []Check{CheckMistakes, CheckKeyboard} {
		hasMouse := check == CheckMistakes
		steps := p.idleInLists(hasMouse)
		if p.task.Predicate.Shape != task.ShapeOpen { // or else opening a menu may be success
			steps = append(steps, p.idleInDialogs(hasMouse, p.stateAfter(steps))...)
			steps = append(steps, p.holdSomething(p.stateAfter(steps))...)
			steps = append(steps, p.undoAMistake(p.stateAfter(steps))...)
		}
		if len(steps) == 0 {
			return nil
		}
		if p.task.Predicate.Shape == task.ShapeInfeasible {
			steps = append(steps, step{claim: scene.ClaimInfeasible, want: solved})
		} else {
			solution, _ := p.eventsOf(p.stateAfter(steps), p.looseTurns())
			steps = append(steps, p.finish(solution...)...)
		}
		scripts = append(scripts, script{check: check, steps: steps})
	}
	return scripts
}

// stateAfter returns the state after steps from the start, each of which ends by dismissing what it has opened.
func (p planner) stateAfter(steps []step) scene.State {
	st := p.start
	for _, s := range steps {
		st, _ = p.after(st, append(slices.Clone(s.events), closing))
	}
	return st
}

// untouched is the verdict while no menu has been opened.
func (p planner) untouched() verdict {
	if p.task.Predicate.Shape == task.ShapeInfeasible {
		return noClaim
	}
	return noMenu
}

// idleInLists ends in a search for the goal's target, with nothing selected. A reload needs no device, so it goes with the mouse alone.
func (p planner) idleInLists(hasMouse bool) (steps []step) {
	add := func(mistake Mistake, events ...scene.Event) {
		steps = append(steps, step{mistake: mistake, events: events, want: p.untouched()})
	}
	shown := p.index.Shown(p.start)
	if len(shown) == 0 {
		return nil
	}
	entry := shown[max(slices.IndexFunc(shown, func(s scene.Surface) bool { return s.ID == p.target }), 0)]
	for _, table := range p.task.Scene.SortableTables() {
		by := func(column int, direction string) scene.Event {
			return scene.Event{Type: scene.EventSort, Target: table.ID, Path: scene.Path{table.Columns[column]}, Value: direction}
		}
		add(Sorting, by(0, scene.Ascending), by(len(table.Columns)-1, scene.Descending))
	}
	if p.task.Scene.Selection != "" {
		beside := p.index.ShownBeside(p.stateAfter(steps), entry)
		const nearby = 16 // farther rows would prove no more, and are many key presses away
		beside = beside[:min(len(beside), nearby)]
		add(Selecting,
			selecting(scene.SelectOnly, beside[0]), selecting(scene.SelectRange, beside[len(beside)/2]), selecting(scene.SelectToggle, beside[len(beside)-1]),
			selecting(scene.SelectNone, ""), selecting(scene.SelectAll, beside[len(beside)-1]),
		)
	}
	if p.index.SearchField() != nil {
		word := strings.ToUpper(strings.Fields(entry.Label)[0])
		if _, err := p.index.Apply(p.start, filtering(word)); err != nil { // it is too long for the field
			word = "a"
		}
		add(Searching, filtering("no such entry"), filtering(word))
	}
	if len(steps) > 0 && hasMouse {
		steps = append(steps, step{name: "after a reload", gesture: (*trial).reload, want: p.untouched()})
	}
	if p.task.Scene.Selection != "" {
		steps = append(steps, step{name: "clearing the selection", events: []scene.Event{selecting(scene.SelectNone, "")}})
	}
	return steps
}

// clearLists empties the search field and the selection, as the solution expects to find them.
func (p planner) clearLists() step {
	s := step{name: "clearing the lists"}
	if p.index.SearchField() != nil {
		s.events = append(s.events, filtering(""))
	}
	if p.task.Scene.Selection != "" {
		s.events = append(s.events, selecting(scene.SelectNone, ""))
	}
	return s
}

// firstUse returns the events that choose an item that fits, on the goal's target if it can: any that lead to the target, and the visit.
// The visit is nil if there is none.
func (p planner) firstUse(from scene.State, fits func(*scene.MenuItem) bool) (leadIn []scene.Event, v visit) {
	own, _ := p.index.Target(p.target)
	for _, target := range append([]scene.Surface{own}, p.index.Targets()...) {
		for path, item := range p.task.Scene.Menus[target.Menu].All() {
			if !fits(item) {
				continue
			}
			v := visit{opening(target.ID), {Type: item.ChosenBy(), Target: target.ID, Path: path}}
			if _, taken := p.after(p.start, v); taken == len(v) {
				return p.leadTo(from, v), v
			}
		}
	}
	return nil, nil
}

// leadTo returns the events that bring a visit's target within reach, and leave its menu to act on it alone.
func (p planner) leadTo(from scene.State, v visit) []scene.Event {
	events, _ := p.solved.Approach(from, []string{v.target()}, v.target())
	return events
}

// idleInDialogs opens a modal of each kind and dismisses it. With a mouse, it opens each again, to reload the page and click outside it.
func (p planner) idleInDialogs(hasMouse bool, from scene.State) (steps []step) {
	for _, kind := range []scene.MenuKind{scene.MenuProperties, scene.MenuConfirm, scene.MenuRename, scene.MenuCreate} {
		leadIn, v := p.firstUse(from, func(item *scene.MenuItem) bool { return item.Kind == kind && item.OpensModal() })
		if v == nil {
			continue
		}
		from, _ = p.after(from, slices.Concat(leadIn, v, []scene.Event{closing}))
		steps = append(steps, step{mistake: DismissedDialog, events: slices.Concat(leadIn, v), gesture: (*trial).escapeFromDialog, want: anyFailure})
		for i, name := range p.refusedNames(v) {
			typed := append(slices.Clone(v), scene.Event{Type: scene.EventInput, Target: v.target(), Value: name})
			steps = append(steps, step{mistake: RefusedName, events: typed, gesture: (*trial).submitRefusedName, want: anyFailure})
			if i == 0 && hasMouse {
				v = typed // so that the reload has a draft to keep
			}
		}
		if hasMouse {
			steps = append(steps, step{mistake: DismissedDialog, events: v, gesture: (*trial).reloadAndClickMask, want: anyFailure})
		}
	}
	return steps
}

// refusedNames lists a name for each reason that the dialog which a visit opens has to refuse one: it is taken, has a forbidden character, or is blank.
func (p planner) refusedNames(v visit) (names []string) {
	item := p.index.ItemOf(p.start, v.target(), v.last().Path)
	if !item.AsksForName() {
		return nil
	}
	open, _ := p.after(p.start, v)
	isRefused := func(name string) bool {
		typed, err := p.index.Apply(open, scene.Event{Type: scene.EventInput, Value: name})
		return err == nil && p.index.CheckDraft(typed) != nil
	}
	shown := p.index.Shown(p.start)
	if i := slices.IndexFunc(shown, func(s scene.Surface) bool { return isRefused(s.Label) }); i >= 0 {
		names = append(names, shown[i].Label)
	}
	if item.Forbid != "" {
		names = append(names, "a"+string([]rune(item.Forbid)[0])+"b")
	}
	return slices.DeleteFunc(append(names, " "), func(name string) bool { return !isRefused(name) })
}

// holdSomething cuts or copies, and does not paste.
func (p planner) holdSomething(from scene.State) (steps []step) {
	for _, kind := range []scene.MenuKind{scene.MenuCopy, scene.MenuCut} {
		if leadIn, v := p.firstUse(from, func(item *scene.MenuItem) bool { return item.Kind == kind }); v != nil {
			from, _ = p.after(from, slices.Concat(leadIn, v))
			steps = append(steps, step{mistake: NoPaste, events: slices.Concat(leadIn, v), want: anyFailure})
		}
	}
	return steps
}

// undoAMistake makes the likeliest mistake that Undo can take back, and takes it back.
func (p planner) undoAMistake(from scene.State) []step {
	if !p.task.Scene.Undo {
		return nil
	}
	candidates := p.wrongItems(p.target, nil)
	if len(p.turns) > 0 {
		candidates = append([]visit{p.rivalVisit(p.start)}, candidates...)
	}
	if flip, ok := p.unnamedCheck(); ok {
		candidates = append(candidates, visit{opening(p.target), flip})
	}
	for _, v := range candidates {
		if v == nil {
			continue
		}
		v = append(p.leadTo(from, v), v...)
		after, taken := p.after(from, v)
		if taken < len(v) || len(after.History) == 0 {
			continue
		}
		if wrong := p.wrongMove("", from, v); len(wrong.effects) > 0 && !wrong.spoils {
			wrong.name, wrong.want = "making a mistake to undo", anyFailure
			undo := slices.Repeat([]scene.Event{{Type: scene.EventUndo}}, len(after.History))
			return []step{wrong, {mistake: UndoneMistake, events: undo, takesBack: true, want: anyFailure}}
		}
	}
	return nil
}

// undoTheGoal takes back the last step of the solution, and calls the task done all the same.
func (p planner) undoTheGoal() []step {
	undo := scene.Event{Type: scene.EventUndo}
	events := slices.Concat(p.solution, []scene.Event{closing, undo})
	if after, _ := p.after(p.start, events); len(p.end.History) == 0 || !p.isShortOfGoal(after) {
		return nil
	}
	return []step{{mistake: UndoneGoal, events: []scene.Event{undo}, claim: scene.ClaimDone, want: p.partWay(events)}}
}
