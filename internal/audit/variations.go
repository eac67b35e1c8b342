package audit

import (
	"slices"
	"strings"
	"unicode/utf8"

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
	{NamesakeFolder, planner.takeNamesakeFolder, wrongPlace},
	{NearMissName, planner.missNameNarrowly, wrongName},
	{NeighbouringOption, planner.takeNeighbouringOption, wrongItem},
	{OptionLeftOut, planner.leaveOutAnOption, incompleteState},
	{NotPutBack, planner.skipPuttingBack, notPutBack},
}

// variedOutcomes play each variation at the first turn that allows it, in an episode of its own, and call the task done.
func (p planner) variedOutcomes() (scripts []script) {
	for _, v := range variations {
		for i := range p.turns {
			if s, ok := p.vary(v, i); ok {
				scripts = append(scripts, s)
				break
			}
		}
	}
	return scripts
}

// vary fails if the slip cannot be made at turn i, or does no harm there. Only the slip is played on the page.
func (p planner) vary(v variation, i int) (_ script, ok bool) {
	turns := v.slip(p, p.looseTurns(), i)
	if len(turns) <= i {
		return script{}, false
	}
	if turns[i].chooses(scene.MenuCreate) {
		turns = turns[:i+1] // later turns may know the right entry by the id that the wrong one now has
	}
	before := eventsIn(p.turns[:i])
	from, _ := p.after(p.start, before)
	if len(from.Layers) > 0 {
		before = append(before, closing)
		from, _ = p.after(p.start, before)
	}
	slips := 1
	if turns[i].chooses(scene.MenuCut, scene.MenuCopy) {
		slips += max(slices.IndexFunc(turns[i:], func(t turn) bool { return t.chooses(scene.MenuPaste) }), 0)
	}
	slip, played := p.eventsOf(from, turns[i:i+slips])
	if played == 0 {
		return script{}, false
	}
	end, _ := p.after(from, slip)
	var rest []scene.Event
	if played == slips {
		rest, _ = p.eventsOf(end, turns[i+slips:])
		end, _ = p.after(end, rest)
	}
	events := slices.Concat(before, slip, rest)
	// Starting from a search also saves drawing all of a long list.
	for slip[0].Type == scene.EventFilter || slip[0].Type == scene.EventSort {
		before, slip = append(before, slip[0]), slip[1:]
	}
	s := p.wrongMove(v.mistake, p.start, events).claiming(scene.ClaimDone)
	s.events, s.rest, s.want = slip, rest, p.diagnosisOf(events, s.effects, v.want)
	if len(s.effects) == 0 && p.shortfall(end) == notPutBack {
		s.want = notPutBack
	} else if v.want == notPutBack {
		return script{}, false
	}
	return script{check: CheckMistakes, after: before, steps: []step{s}}, len(s.effects) > 0 || p.isShortOfGoal(end)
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
		wouldMove := t.chooses(scene.MenuCopy) || t.chooses(scene.MenuCut) && after.Instance(other.ID).Facts.List != p.end.Instance(t.target()).Facts.List
		if other.IsEntry() && !p.touches(other.ID) && taken == len(v) &&
			(wouldMove || hasChanged(p.start.Instance(other.ID), after.Instance(other.ID))) {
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
	leadIn, st, ok := p.selectAt(i, turns[i].subjects)
	if !ok {
		return nil
	}
	if other, _ := p.index.Target(rival); p.index.IsFilteredOut(st, other) {
		leadIn = append(leadIn, filtering(other.Label))
	}
	turns[i].leadIn, turns[i].visit = leadIn, turns[i].on(rival)
	return turns
}

// selectAt returns the events that select some entries before turn i, and the state that they lead to.
func (p planner) selectAt(i int, ids []string) (events []scene.Event, st scene.State, ok bool) {
	st, _ = p.after(p.start, append(eventsIn(p.turns[:i]), closing))
	events, ok = p.solved.Approach(st, ids, p.turns[i].target())
	if len(ids) == 1 {
		events = append(events, selecting(scene.SelectOnly, ids[0]))
	}
	st, _ = p.after(st, events)
	return events, st, ok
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
	leadIn, _, ok := p.selectAt(i, append(slices.Clone(turns[i].subjects), rival))
	if !ok {
		return nil
	}
	turns[i].leadIn = append(leadIn, filtering(target.Label))
	return turns
}

// mistypeName gets the letter case wrong, or adds a letter to a name that has none.
func (p planner) mistypeName(turns []turn, i int) []turn {
	return retyped(turns, i, func(name string) string {
		for _, wrong := range []string{strings.ToLower(name), strings.ToUpper(name)} {
			if wrong != name {
				return wrong
			}
		}
		return name + "x"
	})
}

// missNameNarrowly is one off in a name's last digit, or else drops its last character.
func (p planner) missNameNarrowly(turns []turn, i int) []turn {
	return retyped(turns, i, func(name string) string {
		if at := strings.LastIndexAny(name, "0123456789"); at >= 0 {
			return name[:at] + string('0'+(name[at]-'0'+1)%10) + name[at+1:]
		}
		_, last := utf8.DecodeLastRuneInString(name)
		return scene.CleanName(name[:len(name)-last])
	})
}

func retyped(turns []turn, i int, slip func(name string) string) []turn {
	v := slices.Clone(turns[i].visit)
	at := slices.IndexFunc(v, func(e scene.Event) bool { return e.Type == scene.EventInput })
	if at < 0 {
		return nil
	}
	name, _ := v[at].Value.(string)
	v[at].Value, turns[i].visit = slip(name), v
	return turns
}

func isToggle(e scene.Event) bool { return e.Type == scene.EventCheck || e.Type == scene.EventRadio }

// takeNeighbouringOption hits the row beside a turn's last check or radio option: the next option, or the nearest check that the goal leaves alone.
func (p planner) takeNeighbouringOption(turns []turn, i int) []turn {
	t := &turns[i]
	wrong := t.last()
	if !isToggle(wrong) {
		return nil
	}
	now, want := t.before.Instance(t.target()), p.task.Predicate.Outcome[t.target()]
	var rows []scene.Event
	var isWrong []bool
	target, _ := p.index.TargetIn(t.before, t.target())
	for path, item := range p.index.Menus[target.Menu].All() {
		_, isBlocked := p.index.Blocked(t.before, path)
		if _, isNamed := want.Checked[item.Label]; item.Kind == scene.MenuCheck {
			rows = append(rows, scene.Event{Type: scene.EventCheck, Target: t.target(), Path: path, Value: !now.Checked[item.Label]})
			isWrong = append(isWrong, !isNamed && !isBlocked)
		}
		for _, option := range item.Options {
			rows = append(rows, scene.Event{Type: scene.EventRadio, Target: t.target(), Path: path, Value: option})
			isWrong = append(isWrong, option != now.Radios[item.Label] && option != want.Radio[item.Label] && !isBlocked)
		}
	}
	at := slices.IndexFunc(rows, func(e scene.Event) bool { return slices.Equal(e.Path, wrong.Path) && e.Value == wrong.Value })
	for distance := range rows {
		for _, near := range []int{at + distance, at - distance} {
			if near >= 0 && near < len(rows) && isWrong[near] {
				t.visit = append(slices.Clone(t.visit[:len(t.visit)-1]), rows[near])
				return turns
			}
		}
	}
	return nil
}

// leaveOutAnOption skips the last of a turn's checks and radio options, which is the farthest down its menu.
func (p planner) leaveOutAnOption(turns []turn, i int) []turn {
	t := &turns[i]
	if len(t.choices()) < 2 || !isToggle(t.last()) {
		return nil
	}
	t.visit = t.visit[:len(t.visit)-1]
	return turns
}

// skipPuttingBack opens the menu of a turn that restores a prerequisite, and chooses nothing.
func (p planner) skipPuttingBack(turns []turn, i int) []turn {
	if !slices.ContainsFunc(turns[i].subjects, func(id string) bool {
		wasLifted, _ := p.lacks(turns[i].before, id)
		isLifted, _ := p.lacks(stateAfterTurn(turns, i, p.end), id)
		return wasLifted && !isLifted
	}) {
		return nil
	}
	turns[i].visit, turns[i].item = turns[i].visit[:1], nil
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
	if turns[i].chooses(scene.MenuPaste, scene.MenuCreate) {
		return nil // that is takeNamesakeFolder
	}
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

// takeAnotherPlace pastes, or creates, in the place of another name that is most like the right one, and stops there.
func (p planner) takeAnotherPlace(turns []turn, i int) []turn { return p.misplace(turns, i, false) }

// takeNamesakeFolder does so in another folder with the right one's name.
func (p planner) takeNamesakeFolder(turns []turn, i int) []turn { return p.misplace(turns, i, true) }

func (p planner) misplace(turns []turn, i int, inNamesake bool) []turn {
	right := turns[i]
	if !right.chooses(scene.MenuPaste, scene.MenuCreate) {
		return nil
	}
	before, _ := p.after(p.start, eventsIn(p.turns[:i]))
	before.Filter = "" // the place is looked for afresh
	target, _ := p.index.SurfaceIn(before, right.target())
	place, _ := p.index.SurfaceIn(before, p.index.Destination(before, target))
	for _, other := range p.lookalikes(right.target(), before) {
		if !other.IsPlace() || (other.Label == place.Label) != inNamesake {
			continue
		}
		v := right.on(other.ID)
		if _, taken := p.after(before, v); taken < len(v) {
			continue
		}
		if effects, _ := p.effectsOf(before, v); len(effects) > 0 {
			return append(turns[:i], turn{visit: v, subjects: []string{other.ID}, item: right.item})
		}
	}
	return nil
}
