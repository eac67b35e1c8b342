package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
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
)

// A move is one playing of a mistake, with the verdict that should follow.
type move struct {
	mistake   Mistake
	diagnosis diagnosis
	// events are played first. The server's log must show them.
	events []scene.Event
	// gesture is what leaves no choice in the log. It proves by other means that it happened.
	gesture func(*trial)
	// effects are the side effects that the move adds.
	effects []effect
}

// A script is one episode: some mistakes, then a solution from where they end.
// A graver diagnosis hides a lighter one, so the moves go from light to grave.
type script struct {
	name     string
	check    Check
	moves    []move
	solution []scene.Event
}

func scripts(t *task.Task) []script {
	p := newPlanner(t)
	if len(p.solution) == 0 {
		return nil
	}
	all := []script{p.byKeyboard(), p.harmless()}
	if s := p.harmful(); len(s.moves) > 0 {
		all = append(all, s)
	}
	return all
}

func (p planner) byKeyboard() script {
	s := script{name: "keyboard mistakes", check: CheckKeyboard, solution: p.solution}
	if len(p.choices) > 0 {
		s.moves = []move{
			p.idle(OpenAndDismiss, (*trial).escapeToTarget),
			p.idle(FocusItem, func(t *trial) { t.Keyboard().Reach(p.firstPick()) }),
		}
	}
	return s
}

// harmless is the script whose success must still be clean.
func (p planner) harmless() script {
	s := script{name: "harmless mistakes", check: CheckMistakes, solution: p.solution, moves: []move{
		{mistake: DoNothing, diagnosis: noMenu},
		{mistake: HoverTarget, diagnosis: noMenu, gesture: (*trial).hoverTarget},
		{mistake: LeftClick, diagnosis: noMenu, gesture: (*trial).leftClickTarget},
		{mistake: Background, diagnosis: noMenu, gesture: (*trial).rightClickBackground},
	}}
	if decoy, ok := p.neighbour(false); ok {
		s.moves = append(s.moves, move{mistake: Decoy, diagnosis: noMenu, gesture: func(t *trial) { t.rightClickDecoy(decoy.ID) }})
	}
	if len(p.choices) == 0 {
		return s // opening the goal's menu is success
	}
	s.moves = append(s.moves, p.wandering()...)
	if moves, rest := p.partialStates(); len(moves) > 0 {
		s.moves = append(s.moves, moves...)
		s.moves = append(s.moves, move{mistake: ClosedEarly, diagnosis: incompleteState, gesture: (*trial).escapeToTarget})
		s.solution = []scene.Event{p.open, rest}
	}
	if flip, ok := p.freeCheck(); ok {
		undo := flip
		undo.Value = flip.Value != true
		s.moves = append(s.moves, move{mistake: UndoneCheck, diagnosis: wrongItem, events: []scene.Event{p.open, flip, undo}})
	}
	// The solution overwrites this option, unless partialStates has shortened it.
	if wrong, ok := p.wrongOption(true); ok && len(p.choices) == 1 {
		s.moves = append(s.moves, move{mistake: WrongRadio, diagnosis: wrongItem, events: []scene.Event{p.open, wrong}})
	}
	if p.choices[0].Type == scene.EventRequest {
		for _, dismiss := range []func(*trial){(*trial).escapeToTarget, (*trial).clickOutside} {
			s.moves = append(s.moves, move{mistake: DismissedFooter, diagnosis: unconfirmed, events: p.solution[:2], gesture: dismiss})
		}
	}
	return s
}

// wandering is the moves that open the goal's menu and choose nothing.
func (p planner) wandering() []move {
	var moves []move
	if p.menu.MaxRows > 0 {
		moves = append(moves, p.idle(ScrollPage, (*trial).scrollPage))
	}
	pick := p.firstPick()
	parent := pick.Path.Parent()
	for path, item := range p.menu.All() {
		switch {
		case !p.reachable(path.Parent()):
		case item.Disabled && item.Type() == scene.MenuAction && !slices.ContainsFunc(moves, is(DisabledItem)):
			moves = append(moves, p.idle(DisabledItem, func(t *trial) { t.clickDisabled(path) }))
		case item.Kind == scene.MenuSubmenu && !item.Disabled && !parent.HasPrefix(path):
			moves = append(moves, p.idle(WrongSubmenu, func(t *trial) { t.openSubmenu(path, t.Mouse().Hover) }))
		}
	}
	if len(parent) > 0 {
		moves = append(moves, p.idle(SubmenuOnly, func(t *trial) { t.openSubmenu(parent, t.Mouse().Choose) }))
		if away, ok := p.rootRowBeside(parent[0]); ok {
			moves = append(moves, p.idle(LostSubmenu, func(t *trial) { t.loseSubmenu(parent, away) }))
		}
	}
	return append(moves,
		p.idle(HoverItem, func(t *trial) { t.hoverItem(pick) }),
		p.idle(OpenAndDismiss, (*trial).clickOutside),
	)
}

// harmful is the script whose mistakes stay. Success must still be possible, and must list them.
func (p planner) harmful() script {
	s := script{name: "lasting mistakes", check: CheckMistakes, solution: p.solution}
	add := func(mistake Mistake, d diagnosis, events ...scene.Event) {
		m := move{mistake: mistake, diagnosis: d, events: events}
		for _, e := range events {
			if !slices.Contains([]scene.EventType{scene.EventOpen, scene.EventRequest, scene.EventCancel}, e.Type) {
				m.effects = append(m.effects, effectOn(e.Target, e.Path))
			}
		}
		s.moves = append(s.moves, m)
	}
	if other, ok := p.neighbour(true); ok {
		add(WrongTarget, wrongTarget, p.solutionOn(other.ID)...)
	}
	if len(p.choices) == 0 {
		return s
	}
	for _, events := range p.wrongLeaves() {
		add(WrongLeaf, wrongItem, events...)
	}
	if flip, ok := p.freeCheck(); ok {
		add(WrongCheck, wrongItem, p.open, flip)
	}
	if wrong, ok := p.wrongOption(false); ok {
		add(WrongRadio, wrongItem, p.open, wrong)
	}
	if request := p.choices[0]; request.Type == scene.EventRequest {
		opposite := request
		if opposite.Type = scene.EventConfirm; p.choices[1].Type == scene.EventConfirm {
			opposite.Type = scene.EventCancel
		}
		add(OppositeButton, wrongConfirmation, p.open, request, opposite)
	}
	return s
}

// idle is a move in the goal's open menu that chooses nothing.
func (p planner) idle(mistake Mistake, gesture func(*trial)) move {
	return move{mistake: mistake, diagnosis: noActivation, events: []scene.Event{p.open}, gesture: gesture}
}

func is(mistake Mistake) func(move) bool { return func(m move) bool { return m.mistake == mistake } }
