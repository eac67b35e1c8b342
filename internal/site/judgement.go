package site

import (
	"slices"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A choice is an event, with the state and the verdict on each side of it.
type choice struct {
	scene.Event
	task          *task.Task
	goal          *goal.Solved
	names         goal.Namer
	was, now      scene.State
	before, after check.Verdict
	// irreversible says that there has been a side effect that cannot be undone, by this choice or an earlier one.
	irreversible bool
}

// isOf reports whether the choice is of an item of one of those kinds.
func (c choice) isOf(kinds ...scene.MenuKind) bool {
	item := c.goal.Index.ItemOf(c.was, c.Target, c.Path)
	return item != nil && slices.Contains(kinds, item.Type())
}

// calledFor counts the subjects on which the goal calls for an event of that type at the choice's item, and all its subjects.
func (c choice) calledFor(event scene.EventType) (wanted, all int) {
	subjects := goal.Subjects(c.goal.Index, c.was, c.Event)
	for _, id := range subjects {
		if c.goal.CallsFor(scene.Event{Type: event, Target: id, Path: c.Path, Value: c.Value}) {
			wanted++
		}
	}
	return wanted, len(subjects)
}

func (c choice) isCalledFor(event scene.EventType) bool {
	wanted, all := c.calledFor(event)
	return all > 0 && wanted == all
}

// isWanted goes by the result where several menus lead to the same, or where the item does not say what is pasted or typed.
func (c choice) isWanted() bool {
	switch {
	case !c.isOf(scene.MenuCut, scene.MenuCopy, scene.MenuPaste, scene.MenuRename, scene.MenuCreate):
		return c.isCalledFor(c.Type)
	case c.Type == scene.EventCancel:
		return false
	case c.Type == scene.EventConfirm || c.isOf(scene.MenuPaste):
		return len(c.after.SideEffects) <= len(c.before.SideEffects) && c.goal.Lacks(c.now) < c.goal.Lacks(c.was)
	case c.Type == scene.EventRequest:
		left := c.goal.Plan(c.now)
		return len(left) > 0 && (left[0].Type == scene.EventInput || left[0].Type == scene.EventConfirm)
	default:
		return c.isOf(scene.MenuCut) && !slices.ContainsFunc(c.now.Clipboard.IDs, c.mayStay) || c.pastesWhatIsHeld()
	}
}

// mayStay reports whether the goal lets an entry stay where it is.
func (c choice) mayStay(id string) bool {
	return c.now.Instance(id).Facts.Has(scene.Facts{List: c.goal.WantOf(c.now, id).List})
}

// pastesWhatIsHeld reports whether the rest of the way to the goal uses the clipboard as the choice has left it.
func (c choice) pastesWhatIsHeld() bool {
	for _, p := range c.choicesLeft(c.now) {
		item := c.goal.Index.ItemOf(p.from, p.Target, p.Path)
		if item != nil && slices.Contains([]scene.MenuKind{scene.MenuCut, scene.MenuCopy, scene.MenuPaste}, item.Kind) {
			return item.Kind == scene.MenuPaste
		}
	}
	return false
}

// objection says what is wrong with a choice that the goal does not call for.
func (c choice) objection() string {
	wanted, all := c.calledFor(c.Type)
	reasons := []check.Diagnosis{c.after.Diagnosis, c.after.Mistake}
	switch {
	case c.Type == scene.EventUndo:
		return "That takes back a repair"
	case c.isWanted():
		return "The goal asks for that only once"
	case c.Type == scene.EventConfirm && c.isOf(scene.MenuRename, scene.MenuCreate) && slices.Contains(reasons, check.WrongName):
		return "The goal asks for another name"
	case c.Type != scene.EventRequest && c.isOf(scene.MenuPaste, scene.MenuCreate) && slices.Contains(reasons, check.WrongPlace):
		return "The goal asks for another place"
	case wanted > 0 && wanted < all:
		return "The goal calls for that on only some of the selected ones"
	// A goal of another kind may name a row on which nothing is to be done.
	case goal.OnOneTarget(c.goal.Shape) && all == 1 && !c.goal.Involves(c.Target):
		return "The goal is not about that one"
	case (c.Type == scene.EventCancel || c.Type == scene.EventConfirm && c.isOf(scene.MenuConfirm)) && c.isCalledFor(scene.EventRequest):
		return "The goal asks for the other button"
	default:
		return "The goal does not call for that"
	}
}

// judge words a choice that has not ended the episode.
func (c choice) judge() (judgement, tone string) {
	if c.was.LosesNext() {
		return "That was right, but a hazard kept it from being saved. Do it again.", mixed
	}
	added := len(c.after.SideEffects) - len(c.before.SideEffects)
	isToggle := c.isOf(scene.MenuCheck, scene.MenuRadio)
	switch {
	case c.isOf(scene.MenuProperties):
		return "Looking does no harm.", good
	case added <= 0 && c.isHeldBack():
		return "The goal is met, but it counts only once you undo " + c.listEffects(c.names.In(c.now).WithoutProperties()) + ".", mixed
	case added > 0 && c.isWanted() && c.isUndoable():
		return "Right, as a step on the way: it must not stay so.", good
	case added > 0 && c.isUndoable():
		return c.objection() + ": a side effect, until you undo it.", bad
	case added > 0:
		return c.objection() + ": a side effect that cannot be undone.", bad
	case added < 0:
		return "That undoes a side effect.", good
	case c.isSetback() && !isToggle:
		return "That takes back a step which the goal needs.", mixed
	case c.isSetback():
		return "The goal asks for it the other way.", bad
	case c.isWanted():
		return "Right: the goal asks for that.", good
	case c.Type == scene.EventUndo, c.Type == scene.EventCancel && !c.isCalledFor(scene.EventRequest):
		return "No harm done.", good
	case c.Type == scene.EventRequest || c.Type == scene.EventOpen || c.Type == scene.EventCancel || c.isOf(scene.MenuCut, scene.MenuCopy):
		return c.objection() + ", but nothing has changed.", mixed
	case c.after.Clean && (c.Type == scene.EventActivate || c.isOf(scene.MenuRename)):
		return "No harm done.", good
	default:
		return c.objection() + ".", mixed
	}
}

// isHeldBack reports whether only side effects that can be undone stand between the person and success.
func (c choice) isHeldBack() bool {
	if c.after.Diagnosis == check.StandingSideEffect {
		return true
	}
	return c.goal.Shape == goal.Outcome && c.goal.Holds(c.now) && !c.goal.Met(c.now) && !c.irreversible
}

// isSetback reports whether a change has left more to do than there was. A choice counts once for
// each entry that it changes, so that it does not matter how a plan groups them.
func (c choice) isSetback() bool {
	if c.Type != scene.EventUndo && !c.isOf(scene.MenuCheck, scene.MenuRadio, scene.MenuAction) {
		return c.goal.Lacks(c.now) > c.goal.Lacks(c.was)
	}
	work := func(st scene.State) (count int) {
		for _, p := range c.choicesLeft(st) {
			switch item := c.goal.Index.ItemOf(p.from, p.Target, p.Path); {
			case item == nil:
				count++
			case item.Kind == scene.MenuPaste:
				count += len(p.from.Clipboard.IDs)
			case item.Kind != scene.MenuCut && item.Kind != scene.MenuCopy:
				count += len(p.subjects)
			}
		}
		return count
	}
	return work(c.now) > work(c.was)
}

// A plannedChoice is an event of a plan, with the state that it is made in.
type plannedChoice struct {
	scene.Event
	from     scene.State
	subjects []string
}

// choicesLeft leaves out of the plan from a state the events that only lead to a choice.
func (c choice) choicesLeft(st scene.State) (left []plannedChoice) {
	for _, e := range c.goal.Plan(st) {
		if e.Type.IsChoice() {
			left = append(left, plannedChoice{e, st, goal.Subjects(c.goal.Index, st, e)})
		}
		st, _ = c.goal.Index.Apply(st, e) // the planner has played it
	}
	return left
}

// isUndoable reports whether the side effects that the choice has added can all be undone.
func (c choice) isUndoable() bool {
	if !c.irreversible {
		return true
	}
	changes := c.goal.SideEffects(c.now)
	return !slices.ContainsFunc(c.after.SideEffects, func(effect check.SideEffect) bool {
		isSame := func(other check.SideEffect) bool {
			return other.Target == effect.Target && slices.Equal(other.Path, effect.Path)
		}
		isPlainAction := c.isOf(scene.MenuAction, scene.MenuConfirm) && !c.goal.Index.ItemOf(c.was, c.Target, c.Path).ChangesFacts()
		isPermanent := slices.ContainsFunc(changes, func(s goal.SideEffect) bool { return s.Target == effect.Target && s.IsPermanent })
		return !slices.ContainsFunc(c.before.SideEffects, isSame) && (isPlainAction || isPermanent && !c.isOf(scene.MenuCheck, scene.MenuRadio))
	})
}
