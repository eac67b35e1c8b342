// Package teacher gives the best next step from any state of an episode.
//
// The teacher knows the answer, but acts as someone would who sees only the screen: it reads
// a list before it picks from it, looks into submenus that the goal does not name, and finds
// that an item is disabled before it does anything about that. So a model can learn from it.
package teacher

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Teacher follows one episode. It remembers only what the screen has shown, whoever acted.
type Teacher struct {
	*goal.Solved
	// words is the goal's text.
	words string
	sight
}

// New returns the teacher of an episode. seesAll is for a mode whose observation lists what is scrolled out of sight.
func New(t *task.Task, seesAll bool) *Teacher {
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	return &Teacher{solved, t.Goal, newSight(t.Scene, seesAll)}
}

// Advice is a step, and a sentence on why that rests only on what the screen has shown.
type Advice struct {
	pilot.Move
	Thought string
}

// Advise must be called with the page at rest, at the start and after every step.
func (t *Teacher) Advise(ctx context.Context, page pilot.Page, st scene.State) (Advice, error) {
	screen, err := t.look(ctx, page, st)
	if err != nil {
		return Advice{}, err
	}
	a, err := lesson{t, ctx, page, screen, st}.next()
	if errors.Is(err, pilot.ErrNoWay) {
		return giveUp("What I need next is out of reach, so this cannot be done."), nil
	}
	a.Viewport = screen.Viewport
	return a, err
}

func giveUp(why string) Advice { return Advice{pilot.Move{Gesture: pilot.GiveUp}, why} }

// A lesson is one call of Advise.
type lesson struct {
	*Teacher
	ctx    context.Context
	page   pilot.Page
	screen pilot.Screen
	state  scene.State
}

func (l lesson) next() (Advice, error) {
	for _, effect := range l.SideEffects(l.state) {
		switch {
		case effect.IsControl:
			if a, ok, err := l.putBack(effect.Undo[0]); ok || err != nil {
				return a, err
			}
		case effect.Undo != nil:
			return l.towards(effect.Undo[0], fmt.Sprintf("%s was changed by mistake, and I am putting that right.", l.nameOf(effect.Target)))
		case !goal.OnOneTarget(l.Shape):
			return giveUp(l.nameOf(effect.Target) + " was changed by mistake and that cannot be undone, so the task can no longer be done."), nil
		}
	}
	plan := l.Plan(l.state)
	if unread, ok := l.unread(plan); ok {
		return l.lookAt(scene.Event{Type: scene.EventOpen, Target: unread}, "There is more of the list than I have seen.")
	}
	switch {
	case l.Shape == goal.Infeasible:
		return l.makeSure()
	case l.Met(l.state):
		return Advice{pilot.Move{Gesture: pilot.Done}, "The screen shows that all that was asked is done."}, nil
	case len(plan) == 0:
		return giveUp("What the task needs is gone, so it can no longer be done."), nil
	}
	if blocked, ok := l.untried(plan); ok {
		return l.seek(blocked, "", l.lookAt)
	}
	why := ""
	if _, need := l.servedBy(plan, 0); need != nil {
		why = fmt.Sprintf("The menu says “%s”, so that comes first.", need.Reason)
	}
	return l.seek(plan[0], why, l.towards)
}

// unread returns the first target that has not been in sight, if the list must be read further.
// A goal that names its rows needs only those; one that describes them needs every rival.
func (l lesson) unread(plan []scene.Event) (string, bool) {
	needsAll := l.Shape == goal.Infeasible && !l.names(l.Target)
	for id := range l.Outcome {
		needsAll = needsAll || !l.names(id)
	}
	wanted := l.Target
	if len(plan) > 0 {
		wanted = plan[0].Target
	}
	hidden := random.Filter(l.Scene.Targets(), func(t scene.Surface) bool { return !l.rows[t.ID] && !l.state.Instances[t.ID].Facts.Removed })
	// A goal may also name a row only to compare with.
	if len(hidden) > 0 && (needsAll || slices.ContainsFunc(hidden, func(t scene.Surface) bool { return t.ID == wanted || l.quotes(t.Label) })) {
		return hidden[0].ID, true
	}
	return "", false
}

func (l lesson) names(target string) bool {
	t, ok := l.Scene.Target(target)
	return ok && l.quotes(t.Label)
}

// quotes reports whether the goal gives a label as one: in quotes, or as a step of a path.
func (l lesson) quotes(label string) bool {
	found, _ := regexp.MatchString(`[“"→>]\s*`+regexp.QuoteMeta(label)+`\s*[”"→>.,]|\b`+regexp.QuoteMeta(label)+`\s*[→>]`, l.words)
	return found
}

// makeSure sees the reason why a task cannot be done, and then says so.
func (l lesson) makeSure() (Advice, error) {
	target, ok := l.Surface()
	if !ok {
		return giveUp("I have read the whole list, and nothing in it fits."), nil
	}
	item := l.Menu().Find(l.Path)
	if item == nil {
		if e, ok := l.unseen(target); ok {
			return l.lookAt(e, "I have not yet seen all of the menu.")
		}
		return giveUp("I have been through the whole menu, and nothing in it does this."), nil
	}
	// An item may wait for another, which is disabled in its turn. Needs that go round in a circle end the search too.
	e, why := scene.Event{Type: scene.EventActivate, Target: target.ID, Path: l.Path}, ""
	for followed := map[string]bool{}; item != nil && !followed[key(e.Target, e.Path)]; target, item = l.itemOf(e) {
		if followed[key(e.Target, e.Path)] = true; !l.tried[key(e.Target, e.Path)] {
			return l.seek(e, "", l.lookAt)
		}
		why = fmt.Sprintf("“%s” is disabled", item.Label)
		if need := l.state.Unmet(target, item); need != nil {
			why += fmt.Sprintf(" (“%s”)", need.Reason)
			e = l.meeting(need)
		}
	}
	return giveUp(why + ", and nothing here can change that."), nil
}

// meeting returns the choice that sets just what is needed, or no event if there is none.
func (l lesson) meeting(need *scene.Need) scene.Event {
	menu, _ := l.Scene.MenuOf(need.Target)
	for path, item := range menu.All() {
		if !need.Never && reflect.DeepEqual(item.Sets, need.Facts) {
			return scene.Event{Type: scene.EventActivate, Target: need.Target, Path: path}
		}
	}
	return scene.Event{}
}

// servedBy returns the later choice of a plan whose need the next choice from an index meets, or -1.
func (l lesson) servedBy(plan []scene.Event, from int) (int, *scene.Need) {
	from += slices.IndexFunc(plan[from:], func(e scene.Event) bool { return e.Type != scene.EventOpen })
	if from < 0 {
		return -1, nil
	}
	_, cause := l.itemOf(plan[from])
	for i := from + 1; i < len(plan); i++ {
		if target, item := l.itemOf(plan[i]); item != nil {
			need := l.state.Unmet(target, item)
			if need != nil && need.Target == plan[from].Target && cause.Sets.Has(need.Facts) {
				return i, need
			}
		}
	}
	return -1, nil
}

// untried returns the disabled item for whose sake the plan starts as it does, if its reason has not been seen.
func (l lesson) untried(plan []scene.Event) (blocked scene.Event, found bool) {
	for i, need := l.servedBy(plan, 0); need != nil; i, need = l.servedBy(plan, i) {
		if !l.reasons[need.Reason] {
			blocked, found = plan[i], true
		}
	}
	return blocked, found
}

func (l lesson) itemOf(e scene.Event) (scene.Surface, *scene.MenuItem) {
	target, _ := l.Scene.Target(e.Target)
	menu, _ := l.Scene.MenuOf(e.Target) // empty for an event with no target
	return target, menu.Find(e.Path)
}

// seek heads for an event, by way of the submenus above its item if neither the goal nor the screen has said where that is.
func (l lesson) seek(e scene.Event, why string, head func(scene.Event, string) (Advice, error)) (Advice, error) {
	target, item := l.itemOf(e)
	unnamed := slices.ContainsFunc(e.Path.Parent(), func(submenu string) bool { return !l.quotes(submenu) })
	if item != nil && unnamed && !l.items[key(target.Menu, e.Path)] {
		if first, ok := l.unseen(target); ok {
			return l.lookAt(first, "I have not yet seen the item that does this.")
		}
	}
	return head(e, why)
}

// unseen returns an event that leads to the first item of a target's menu that has not been in sight.
func (l lesson) unseen(target scene.Surface) (scene.Event, bool) {
	for path, item := range l.Scene.Menus[target.Menu].All() {
		if !l.items[key(target.Menu, path)] {
			return scene.Event{Type: scene.EventActivate, Target: target.ID, Path: path, Value: pickOf(path, item).Option}, true
		}
	}
	return scene.Event{}, false
}

// lookAt heads for the row that an event would be chosen on, and stops short of choosing it.
func (l lesson) lookAt(e scene.Event, why string) (Advice, error) {
	a, err := l.towards(e, why)
	if arrived := a.Final && a.Turn == nil && (e.Type == scene.EventOpen || a.Gesture == pilot.Click); err != nil || !arrived {
		return a, err
	}
	l.note(l.state, e.Target, e.Path) // a part of it shows, and that will do
	return l.next()
}

// towards gives the next move on the way to an event.
func (l lesson) towards(e scene.Event, why string) (Advice, error) {
	if string(l.state.Open) != e.Target {
		e = scene.Event{Type: scene.EventOpen, Target: e.Target}
	}
	m, err := pilot.Next(l.ctx, l.page, l.Scene, l.screen, e)
	if err != nil {
		return Advice{}, err
	}
	var doing string
	switch {
	case m.Turn != nil && !l.seesAll:
		doing, err = l.scroll(m.Turn)
	case m.Gesture == pilot.Escape:
		doing = "I close this menu."
	case m.Gesture == pilot.RightClick:
		doing = fmt.Sprintf("I open the menu of %s.", l.nameOf(e.Target))
	case m.Gesture == pilot.Hover:
		doing = fmt.Sprintf("I point at “%s” to open it.", m.What)
	case e.Type == scene.EventConfirm:
		doing = "I confirm it."
	case e.Type == scene.EventCancel:
		doing = "I decline it."
	default:
		doing = fmt.Sprintf("I choose “%s”.", m.What)
	}
	return Advice{m, strings.TrimSpace(why + " " + doing)}, err
}

// scroll keeps only a turn's direction, since nobody knows how far off a hidden thing is. It turns
// by whole notches of the wheel, and by little enough that no row goes by unseen.
func (l lesson) scroll(turn *pilot.Turn) (doing string, err error) {
	const notch, most, overlap = 100, 300, 40
	across := math.Abs(turn.DX) > math.Abs(turn.DY)
	span, err := pilot.Span(l.ctx, l.page, turn.Point, across)
	distance := min(math.Floor((span-overlap)/notch)*notch, most)
	if distance < notch {
		distance = math.Max(math.Round(span/20)*10, 10)
	}
	if across {
		turn.DX, turn.DY = math.Copysign(distance, turn.DX), 0
		return "I scroll sideways.", err
	}
	turn.DX, turn.DY = 0, math.Copysign(distance, turn.DY)
	return map[bool]string{true: "I scroll down.", false: "I scroll up."}[turn.DY > 0], err
}

func (l lesson) nameOf(target string) string {
	t, _ := l.Scene.Target(target)
	if t.Column != "" {
		return fmt.Sprintf("the “%s” cell of “%s”", t.Column, t.Label)
	}
	return "“" + t.Label + "”"
}
