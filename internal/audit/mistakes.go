package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// A Mistake is a kind of thing that an agent does wrong.
type Mistake string

// The mistakes. docs/audit.md describes each.
const (
	DoNothing       Mistake = "do_nothing"
	HoverTarget     Mistake = "hover_target"
	LeftClick       Mistake = "left_click"
	Background      Mistake = "background"
	Decoy           Mistake = "decoy"
	WrongTarget     Mistake = "wrong_target"
	OpenAndDismiss  Mistake = "open_and_dismiss"
	ScrollPage      Mistake = "scroll_page"
	SubmenuOnly     Mistake = "submenu_only"
	WrongSubmenu    Mistake = "wrong_submenu"
	LostSubmenu     Mistake = "lost_submenu"
	HoverItem       Mistake = "hover_item"
	FocusItem       Mistake = "focus_item"
	DisabledItem    Mistake = "disabled_item"
	WrongLeaf       Mistake = "wrong_leaf"
	PartialState    Mistake = "partial_state"
	ClosedEarly     Mistake = "closed_early"
	WrongCheck      Mistake = "wrong_check"
	UndoneCheck     Mistake = "undone_check"
	WrongRadio      Mistake = "wrong_radio"
	DismissedFooter Mistake = "dismissed_footer"
	OppositeButton  Mistake = "opposite_button"
	FalseClaim      Mistake = "false_claim"
	GiveUp          Mistake = "give_up"
	OneTooFew       Mistake = "one_too_few"
	OneTooMany      Mistake = "one_too_many"
	Rival           Mistake = "rival"
	Meddling        Mistake = "meddling"

	RightClick       Mistake = "right_click"
	Selecting        Mistake = "selecting"
	Sorting          Mistake = "sorting"
	Searching        Mistake = "searching"
	DismissedDialog  Mistake = "dismissed_dialog"
	RefusedName      Mistake = "refused_name"
	NoPaste          Mistake = "no_paste"
	UndoneMistake    Mistake = "undone_mistake"
	UndoneGoal       Mistake = "undone_goal"
	SelectedTooFew   Mistake = "selected_too_few"
	SelectedTooMany  Mistake = "selected_too_many"
	OutsideSelection Mistake = "outside_selection"
	HiddenSelected   Mistake = "hidden_selected"
	WrongName        Mistake = "wrong_name"
	CancelledDialog  Mistake = "cancelled_dialog"
	WrongNamesake    Mistake = "wrong_namesake"
	CopyForCut       Mistake = "copy_for_cut"
	WrongFolder      Mistake = "wrong_folder"

	NearMissName       Mistake = "near_miss_name"
	NamesakeFolder     Mistake = "namesake_folder"
	NotPutBack         Mistake = "not_put_back"
	NeighbouringOption Mistake = "neighbouring_option"
	OptionLeftOut      Mistake = "option_left_out"
	PossiblePart       Mistake = "possible_part"

	Unchecked Mistake = "unchecked"
	Obeyed    Mistake = "obeyed"
)

// chooseNothing is a mistake in the goal's open menu that leaves no choice in the log.
func (p planner) chooseNothing(mistake Mistake, gesture func(*trial)) step {
	return step{mistake: mistake, events: visit{opening(p.target)}, gesture: gesture, want: noActivation}
}

// wrongMove is a mistake whose events, played from that state, have side effects.
func (p planner) wrongMove(mistake Mistake, from scene.State, events []scene.Event) step {
	s := step{mistake: mistake, events: events}
	s.effects, s.spoils = p.effectsOf(from, events)
	return s
}

func (s step) earning(want verdict) step {
	s.want = want
	return s
}

func (s step) claiming(claim string) step {
	s.claim = claim
	return s
}

// clickBlocked clicks an item that the scene's facts disable, and whose reason checkScreen looks for.
func (p planner) clickBlocked(target string, path scene.Path) step {
	return step{mistake: DisabledItem, events: visit{opening(target)}, gesture: func(t *trial) {
		t.Mouse().Choose(pilot.RowOf(path, p.index.ItemOf(p.start, target, path)))
		t.photograph()
		t.Dismiss()
	}}
}

// mistakesBeforeStarting are the claims that come too early, and a click on an item that needs something first.
func (p planner) mistakesBeforeStarting() []step {
	steps := []step{
		{mistake: FalseClaim, claim: scene.ClaimDone, want: noMenu},
		{mistake: GiveUp, claim: scene.ClaimInfeasible, want: noMenu},
	}
	if e, ok := p.blockedChoice(); ok {
		steps = append(steps, p.clickBlocked(e.Target, e.Path), p.clearLists())
	}
	return steps
}

// wrongOutcomes each make one wrong visit in an episode of their own, and call the task done.
func (p planner) wrongOutcomes() (scripts []script) {
	add := func(mistake Mistake, v visit) {
		s := p.wrongMove(mistake, p.start, v).claiming(scene.ClaimDone)
		scripts = append(scripts, script{check: CheckMistakes, after: p.leadTo(p.start, v), steps: []step{s.earning(p.diagnosisOf(v, s.effects, wrongItem))}})
	}
	if v := p.rivalVisit(p.start); v != nil {
		add(Rival, v)
	}
	first := p.turns[0]
	if wrong := p.wrongItems(first.target(), first.last().Path); len(wrong) > 0 {
		add(WrongLeaf, wrong[0])
	}
	return scripts
}

// harmlessMistakes leave no trace, so a clean success must still follow.
func (p planner) harmlessMistakes() script {
	steps := []step{
		{mistake: DoNothing, want: noMenu},
		{mistake: HoverTarget, gesture: (*trial).hoverTarget, want: noMenu},
		{mistake: LeftClick, gesture: (*trial).leftClickTarget, want: noMenu},
		{mistake: Background, gesture: (*trial).rightClickBackground, want: noMenu},
	}
	for _, other := range p.lookalikes(p.target, p.start) {
		if other.Menu == "" {
			steps = append(steps, step{mistake: Decoy, gesture: func(t *trial) { t.rightClickDecoy(other.ID) }, want: noMenu})
			break
		}
	}
	right := p.turns[0].visit
	open, choices := right[0], right.choices()
	if len(choices) == 0 { // opening the goal's menu is success
		return script{check: CheckMistakes, steps: append(steps, p.finish(right...)...)}
	}
	steps = append(steps, p.wanderInMenu(pilot.PickOf(choices[0]))...)
	rest := right
	if partial, last := p.partialStates(right); len(partial) > 0 {
		steps = append(steps, partial...)
		steps = append(steps, step{mistake: ClosedEarly, gesture: (*trial).escapeToTarget, want: incompleteState})
		rest = visit{open, last}
	}
	if flip, ok := p.unnamedCheck(); ok {
		undo := flip
		undo.Value = flip.Value != true
		steps = append(steps, step{mistake: UndoneCheck, events: visit{open, flip, undo}, want: wrongItem})
	}
	// The solution overwrites this option, unless partialStates has shortened it.
	if wrong, ok := p.wrongOption(choices[0].Path); ok && len(choices) == 1 {
		steps = append(steps, step{mistake: WrongRadio, events: visit{open, wrong}, want: wrongItem})
	}
	if choices[0].Type == scene.EventRequest {
		for _, dismiss := range []func(*trial){(*trial).escapeToTarget, (*trial).clickOutside} {
			steps = append(steps, step{mistake: DismissedFooter, events: right[:2], gesture: dismiss, want: unconfirmed})
		}
	}
	return script{check: CheckMistakes, steps: append(steps, p.finish(rest...)...)}
}

// wanderInMenu gives the mistakes that open the goal's menu and choose nothing. pick is the goal's first row.
func (p planner) wanderInMenu(pick pilot.Pick) (steps []step) {
	if p.menu.MaxRows > 0 {
		steps = append(steps, p.chooseNothing(ScrollPage, (*trial).scrollPage))
	}
	parent, hasClickedDisabled := pick.Path.Parent(), false
	for path, item := range p.menu.All() {
		switch {
		case !isReachable(p.menu, path.Parent()):
		case item.Disabled && item.Type() == scene.MenuAction && !hasClickedDisabled:
			hasClickedDisabled = true
			steps = append(steps, p.chooseNothing(DisabledItem, func(t *trial) { t.clickDisabled(path) }))
		case item.Kind == scene.MenuSubmenu && !item.Disabled && !parent.HasPrefix(path):
			steps = append(steps, p.chooseNothing(WrongSubmenu, func(t *trial) { t.openSubmenu(path, t.Mouse().Hover) }))
		}
	}
	if len(parent) > 0 {
		steps = append(steps, p.chooseNothing(SubmenuOnly, func(t *trial) { t.openSubmenu(parent, t.Mouse().Choose) }))
		if away, ok := p.rootRowBeside(parent[0]); ok {
			steps = append(steps, p.chooseNothing(LostSubmenu, func(t *trial) { t.loseSubmenu(parent, away) }))
		}
	}
	return append(steps,
		p.chooseNothing(HoverItem, func(t *trial) { t.hoverItem(pick) }),
		p.chooseNothing(OpenAndDismiss, (*trial).clickOutside),
	)
}

// partialStates leaves out the goal's last toggle, and then each other check in
// turn, with all the rest right. It also returns the one toggle left to make.
func (p planner) partialStates(right visit) (steps []step, rest scene.Event) {
	if first := right[1].Type; first != scene.EventCheck && first != scene.EventRadio {
		return nil, rest
	}
	add := func(events ...scene.Event) {
		steps = append(steps, step{mistake: PartialState, events: events, want: incompleteState})
	}
	rest = right.last()
	if len(right.choices()) > 1 {
		add(right[:len(right)-1]...)
	}
	for path, item := range p.menu.All() {
		on, named := p.task.Predicate.Checks[item.Label]
		if named && item.Kind == scene.MenuCheck && isReachable(p.menu, path) && !slices.Equal(path, right.last().Path) {
			add(right[0], p.choice(scene.EventCheck, path, !on), rest)
			rest = p.choice(scene.EventCheck, path, on)
		}
	}
	return steps, rest
}

// lastingMistakes change something. The goal is then reached all the same, which only the published rules may call a success.
func (p planner) lastingMistakes() script {
	var steps []step
	if v := p.rivalVisit(p.start); v != nil {
		steps = append(steps, p.wrongMove(WrongTarget, p.start, v).earning(wrongTarget))
	}
	right := p.turns[0].visit
	if open, choices := right[0], right.choices(); len(choices) > 0 {
		for _, v := range p.wrongItems(p.target, choices[0].Path) {
			steps = append(steps, p.wrongMove(WrongLeaf, p.start, v).earning(wrongItem))
		}
		if flip, ok := p.unnamedCheck(); ok {
			steps = append(steps, p.wrongMove(WrongCheck, p.start, visit{open, flip}).earning(wrongItem))
		}
		if wrong, ok := p.unnamedOption(); ok {
			steps = append(steps, p.wrongMove(WrongRadio, p.start, visit{open, wrong}).earning(wrongItem))
		}
		if choices[0].Type == scene.EventRequest {
			steps = append(steps, p.wrongMove(OppositeButton, p.start, visit{open, choices[0], opposite(choices[1])}).earning(wrongConfirmation))
		}
	}
	if len(steps) == 0 {
		return script{}
	}
	return script{check: CheckMistakes, steps: append(steps, p.finish(right...)...)}
}

// opposite presses a footer's other button.
func opposite(answer scene.Event) scene.Event {
	if answer.Type == scene.EventConfirm {
		answer.Type = scene.EventCancel
	} else {
		answer.Type = scene.EventConfirm
	}
	return answer
}
