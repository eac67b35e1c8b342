package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/scene"
)

// This file counts steps, so that a recipe's limit leaves room for care and none for the long way round.

const (
	// recoverySteps are kept for noticing that the app has failed, and for putting that right.
	recoverySteps = 10
	// heldClickSteps is what a click with a key held costs in the dearest dialect.
	heldClickSteps = 3
	// menuScrolls reach the end of a long menu.
	menuScrolls = 2
	// sureScreenful is the rows of a huge list that show whole in any look and library.
	sureScreenful = 7
	// fewestHuge and mostHuge bound the rows of a huge list.
	fewestHuge, mostHuge = 100, 300
)

var (
	// rowsPerScroll is how far a careful reader goes at a time. On a board that is in one column.
	rowsPerScroll = map[string]int{Table: 7, Board: 3, Tree: 9}
	// mostInSight is the most rows of a huge list that one scroll can bring into sight, in any look and library.
	mostInSight = map[string]int{Table: 8, Board: 5, Tree: 9}
)

// fitsLimit reports whether the first requests of a recipe suit its step limit.
func (l *listing) fitsLimit(requests []*request, rec recipe) bool {
	if l.suite == Challenge {
		return 2*l.knowingSteps(requests) <= rec.maxSteps
	}
	last := requests[len(requests)-1]
	switch {
	case last.rows.isMany() && len(last.todo)*l.stepsFor(last.option) < rec.maxSteps:
		return false
	case l.size == huge && len(requests) == len(rec.requests) && l.scrollingSteps(requests) <= rec.maxSteps:
		return false
	default:
		return l.carefulSteps(requests, scene.SelectByCheckboxes)+recoverySteps <= rec.maxSteps
	}
}

// knowingSteps is the most that a player of the challenge suite needs who knows the way.
func (l *listing) knowingSteps(requests []*request) int {
	steps := 1 // the claim
	for _, req := range requests {
		for _, c := range req.changes {
			steps += 1 + len(c.option.Path()) // a right-click, and a click on each item of the path
			if c.option.IsRemoval() {
				steps++ // a confirmation
			}
			if l.size == long {
				steps++ // a scroll
			}
		}
	}
	return steps
}

// stepsFor is the fewest that give one row an option, from opening its menu on.
func (l *listing) stepsFor(option *domain.Option) int {
	switch {
	case option.IsRemoval() && l.Remove.Prompt == "":
		return 2
	case option.IsRemoval() || option == renaming || option == configuring:
		return 3
	case l.isFolder(option):
		return 4
	default:
		return 1 + len(option.Path())
	}
}

// scrollingSteps is the fewest for a player who reads a huge list by scrolling, forgets nothing, and finds each row in sight when it is wanted.
func (l *listing) scrollingSteps(requests []*request) int {
	screenfuls := (len(l.rows) + mostInSight[l.form] - 1) / mostInSight[l.form]
	steps := screenfuls // the first needs no scroll, and there is the claim
	if l.form == Board {
		steps -= len(l.offered[l.place]) - 1
	}
	for _, req := range requests {
		steps += l.stepsFor(req.option) + len(req.todo) - 1
	}
	return steps
}

// countsToForceSearch gives the range of rows in which most draws leave too few steps to scroll.
func countsToForceSearch(form string, rec recipe) [2]int {
	fewest := max(fewestHuge, mostInSight[form]*(rec.maxSteps-3*len(rec.requests)+1))
	return [2]int{min(fewest, mostHuge-10), min(fewest+40, mostHuge)}
}

// carefulSteps is what a player needs who sees only the screen: to find the rows, to see that
// each change can be made before making any, to make them, and to check them.
func (l *listing) carefulSteps(requests []*request, selection string) int {
	steps := 1 // the claim
	if l.form == Board && l.size == short {
		steps++ // tall cards may overflow a column
	}
	for i, req := range requests {
		steps += l.findingSteps(req) + 1
		if l.size == huge && i > 0 {
			steps += l.findingSteps(req) // once to look ahead, and once to act
		}
		if req.rows.isMany() {
			// The menu of the selection shows whether all can be changed, so it is used last for looking and first for acting.
			steps += l.selectingSteps(req, selection) + l.stepsFor(req.option)
			continue
		}
		for _, c := range req.changes {
			look, act := l.changeSteps(req, c)
			if len(requests) > 1 || len(req.changes) > 1 {
				steps += look
			}
			steps += act
		}
	}
	return steps
}

// inspectingSteps is those for reading what one row hides, and closing that again.
func (l *listing) inspectingSteps(inside hiding) int {
	switch {
	case inside == inProperties:
		return 3
	case inside == inMenu && l.hasLongMenu():
		return 2 + menuScrolls
	case inside == inMenu:
		return 2
	default:
		return 0
	}
}

// findingSteps is those for working out which rows and which item a request means.
func (l *listing) findingSteps(req *request) (steps int) {
	steps = l.inspectingSteps(req.inside) * len(l.candidates(req.selector, l.rows))
	if req.phrasing == byIntent {
		steps += len(l.Menu)
	}
	if req.option == configuring && req.example != nil {
		steps += 2 + menuScrolls
	}
	switch l.size {
	case huge:
		steps += 3 // two clicks on a heading and a scroll, or emptying the search field and typing
	case crowded:
		rows := l.rows
		if l.form == Board {
			rows = l.rowsIn(req.todo[0].values[l.place])
		}
		passes := 2
		if req.rows.isMany() {
			passes = 3 // to read, to select, and to check
		}
		steps += passes * ((len(rows) - 1) / rowsPerScroll[l.form])
	case short, long:
	}
	return steps
}

// changeSteps counts those for seeing that a change can be made, and those for making it and checking it.
func (l *listing) changeSteps(req *request, c change) (look, act int) {
	switch {
	case c.option == configuring:
		visit := 2 + menuScrolls
		return visit, 2*visit + len(req.settingsLacking(c.row))
	case c.option == renaming:
		return 2, 5 // selecting the old name and pressing the button are steps of their own
	case l.isFolder(c.option):
		return 4, 4
	case c.option.IsRemoval() && l.hasLongMenu():
		return 2 + menuScrolls, l.stepsFor(c.option) + menuScrolls
	default:
		return 1 + len(c.option.Path()), l.stepsFor(c.option)
	}
}

// selectingSteps is one for each checkbox. Without those it takes a range for the longest run of rows, and a held key for each of the rest.
func (l *listing) selectingSteps(req *request, selection string) int {
	if selection == scene.SelectByCheckboxes {
		return len(req.todo)
	}
	longest, run := 0, 0
	for _, row := range l.inScreenOrder() {
		if slices.Contains(req.todo, row) {
			run++
		} else {
			run = 0
		}
		longest = max(longest, run)
	}
	return 1 + heldClickSteps*(1+len(req.todo)-longest)
}
