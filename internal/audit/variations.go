package audit

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A variation is the whole solution with one slip, so that a checker which overlooks the slip pays for it.
type variation struct {
	mistake Mistake
	// slip returns the turns as they are then played, if it can be made at turn i. It may alter the slice.
	slip func(p planner, turns []turn, i int) []turn
	// want is the diagnosis, unless something that the goal does not touch has changed.
	want verdict
}

// fallsShort is for a slip after which the rest of the solution may act on something else.
var fallsShort = either(incompleteState, wrongItem)

var variations = []variation{
	{SelectedTooFew, planner.selectTooFew, incompleteState},
	{SelectedTooMany, planner.selectTooMany, fallsShort},
	{OutsideSelection, planner.openOutsideSelection, fallsShort},
	{HiddenSelected, planner.hideASelectedRival, fallsShort},
	{WrongName, planner.mistypeName, wrongName},
	{CancelledDialog, planner.cancelDialog, wrongConfirmation},
	{WrongNamesake, planner.takeNamesake, fallsShort},
	{CopyForCut, planner.swapCutAndCopy, wrongItem},
	{WrongFolder, planner.takeAnotherPlace, wrongPlace},
}

// variedOutcomes play each variation at the first turn that allows it, in an episode of its own, and call the task done.
func (p planner) variedOutcomes() (scripts []script) {
	for _, v := range variations {
		for i := range p.turns {
			if s, ok := p.vary(v, i); ok {
				scripts = append(scripts, script{CheckMistakes, []step{s.claiming(scene.ClaimDone)}})
				break
			}
		}
	}
	return scripts
}

// vary fails if the slip cannot be made at turn i, or does no harm there.
func (p planner) vary(v variation, i int) (_ step, ok bool) {
	turns := v.slip(p, p.looseTurns(), i)
	if len(turns) > i && turns[i].chooses(scene.MenuCreate) {
		turns = turns[:i+1] // later turns may know the right entry by the id that the wrong one now has
	}
	events, played := p.eventsOf(p.start, turns)
	if played <= i {
		return step{}, false
	}
	s := p.wrongMove(v.mistake, p.start, events)
	s.want = p.diagnosisOf(events, s.effects, v.want)
	end, _ := p.after(p.start, events)
	return s, len(s.effects) > 0 || p.isShortOfGoal(end)
}

// isShortOfGoal reports whether st lacks an entry or a fact that the goal names.
func (p planner) isShortOfGoal(st scene.State) bool {
	for id, want := range p.task.Predicate.Outcome {
		now, right := st.Instance(id), p.end.Instance(id)
		if !want.IsMade() && hasChanged(now, right) {
			return true
		}
	}
	return len(st.Made) < len(p.end.Made)
}

func (p planner) selectTooFew(turns []turn, i int) []turn {
	t := &turns[i]
	if len(t.subjects) < 2 || t.chooses(scene.MenuPaste, scene.MenuCreate) {
		return nil
	}
	other := slices.IndexFunc(t.subjects, func(id string) bool { return id != t.target() })
	t.subjects = slices.Delete(slices.Clone(t.subjects), other, other+1)
	return turns
}

// rivalFor returns the entry that is most like a turn's target, among those that the goal leaves alone and that the turn's item would change.
func (p planner) rivalFor(t turn) (id string, ok bool) {
	target, isInScene := p.index.Target(t.target())
	if p.task.Scene.Selection == "" || !isInScene || !target.IsEntry() || t.chooses(scene.MenuPaste, scene.MenuCreate) {
		return "", false
	}
	for _, other := range p.lookalikes(t.target(), p.start) {
		v := t.on(other.ID)
		after, taken := p.after(p.start, v)
		if other.IsEntry() && !p.touches(other.ID) && taken == len(v) &&
			(after.Clipboard.IDs != nil || hasChanged(p.start.Instance(other.ID), after.Instance(other.ID))) {
			return other.ID, true
		}
	}
	return "", false
}

func (p planner) selectTooMany(turns []turn, i int) []turn {
	rival, ok := p.rivalFor(turns[i])
	if !ok {
		return nil
	}
	turns[i].subjects = append(slices.Clone(turns[i].subjects), rival)
	return turns
}

// openOutsideSelection selects the right entries, and then opens the menu of another, which acts on that one alone.
func (p planner) openOutsideSelection(turns []turn, i int) []turn {
	rival, ok := p.rivalFor(turns[i])
	if !ok {
		return nil
	}
	turns[i].leadIn, turns[i].visit = selectingEach(turns[i].subjects), turns[i].on(rival)
	return turns
}

// hideASelectedRival selects one entry too many, and then searches for the right one, so that the other is out of sight.
func (p planner) hideASelectedRival(turns []turn, i int) []turn {
	rival, ok := p.rivalFor(turns[i])
	if !ok || p.index.SearchField() == nil {
		return nil
	}
	target, _ := p.index.Target(turns[i].target())
	other, _ := p.index.Target(rival)
	searched, err := p.index.Apply(p.start, filtering(target.Label))
	if err != nil || !p.index.IsFilteredOut(searched, other) {
		return nil
	}
	turns[i].leadIn = append(selectingEach(append(slices.Clone(turns[i].subjects), rival)), filtering(target.Label))
	return turns
}

// mistypeName gets the letter case wrong, or adds a letter to a name that has none.
func (p planner) mistypeName(turns []turn, i int) []turn {
	v := slices.Clone(turns[i].visit)
	at := slices.IndexFunc(v, func(e scene.Event) bool { return e.Type == scene.EventInput })
	if at < 0 {
		return nil
	}
	name, _ := v[at].Value.(string)
	for _, wrong := range []string{name + "x", strings.ToUpper(name), strings.ToLower(name)} {
		if wrong != name {
			v[at].Value = wrong
		}
	}
	turns[i].visit = v
	return turns
}

// cancelDialog fills in a modal dialog rightly, and presses its other button.
func (p planner) cancelDialog(turns []turn, i int) []turn {
	t := &turns[i]
	if t.item == nil || !t.item.OpensModal() || t.last().Type != scene.EventConfirm {
		return nil
	}
	t.visit = append(slices.Clone(t.visit[:len(t.visit)-1]), opposite(t.last()))
	return turns[:i+1]
}

// takeNamesake does all that is meant for one of a turn's subjects to another entry with its label.
func (p planner) takeNamesake(turns []turn, i int) []turn {
	for _, id := range turns[i].subjects {
		right, _ := p.index.Target(id)
		for _, other := range p.index.Targets() {
			if other.IsEntry() && other.Label == right.Label && !p.touches(other.ID) {
				return replaced(turns, id, other.ID)
			}
		}
	}
	return nil
}

func replaced(turns []turn, right, wrong string) []turn {
	for i, t := range turns {
		if at := slices.Index(t.subjects, right); at >= 0 {
			turns[i].subjects = slices.Replace(slices.Clone(t.subjects), at, at+1, wrong)
		}
		if t.target() == right {
			turns[i].visit = t.on(wrong)
		}
	}
	return turns
}

// swapCutAndCopy chooses the one for the other, and stops after the paste.
func (p planner) swapCutAndCopy(turns []turn, i int) []turn {
	t := &turns[i]
	paste := slices.IndexFunc(turns[i:], func(t turn) bool { return t.chooses(scene.MenuPaste) })
	if !t.chooses(scene.MenuCut, scene.MenuCopy) || paste < 0 {
		return nil
	}
	menu, _ := p.index.MenuOf(t.target())
	for path, item := range menu.All() {
		if item.Kind != t.item.Kind && (item.Kind == scene.MenuCut || item.Kind == scene.MenuCopy) {
			t.visit = slices.Clone(t.visit)
			t.visit[len(t.visit)-1].Path = path
			return turns[:i+paste+1]
		}
	}
	return nil
}

// takeAnotherPlace pastes, or creates, in the place that is most like the right one, and stops there.
func (p planner) takeAnotherPlace(turns []turn, i int) []turn {
	right := turns[i]
	if !right.chooses(scene.MenuPaste, scene.MenuCreate) {
		return nil
	}
	before, _ := p.after(p.start, eventsIn(p.turns[:i]))
	for _, other := range p.lookalikes(right.target(), before) {
		v := right.on(other.ID)
		if _, taken := p.after(before, v); taken < len(v) || !other.IsPlace() {
			continue
		}
		if effects, _ := p.effectsOf(before, v); len(effects) > 0 {
			return append(turns[:i], turn{visit: v, subjects: []string{other.ID}, item: right.item})
		}
	}
	return nil
}
