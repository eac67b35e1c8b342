package hazard

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// strikesWrite reports whether a moment is the change that is lost, or said to have failed.
//
// The seed draws how many of the outcome's wants are met when it strikes. So it strikes a
// change that the goal needs, by whatever route, and at the latest the one that completes the goal.
func (p Plan) strikesWrite(m Moment) bool {
	if p.Goal.Shape != goal.Outcome || !m.Type.IsChoice() || m.Type == scene.EventUndo {
		return false
	}
	atStart, all, met := p.Goal.WantsMet(p.Goal.Start), len(p.Goal.Outcome), p.Goal.WantsMet(m.After)
	due := p.draw("when").Between(min(atStart+1, all), all)
	return met >= due && met > p.Goal.WantsMet(m.Before) && !p.isMistake(m) && p.isFairToLose(m)
}

// isMistake reports whether a choice has a side effect, which losing it would forgive.
func (p Plan) isMistake(m Moment) bool {
	isPlainAction := func(id string) bool {
		item := p.Goal.Index.ItemOf(m.Before, id, goal.ChosenPath(m.Before, m.Event))
		return item.IsCommand() && !item.ChangesFacts()
	}
	return slices.ContainsFunc(goal.Subjects(p.Goal.Index, m.Before, m.Event), isPlainAction) ||
		p.unwanted(m.After) > p.unwanted(m.Before) || p.Goal.IsSpoilt(m.After)
}

// unwanted counts a state's side effects, fact by fact.
func (p Plan) unwanted(st scene.State) (count int) {
	for _, change := range p.Goal.Changes(st) {
		count += max(1, len(change.Facts))
	}
	return count
}

// isFairToLose plays on as one who has not noticed. That must not meet the goal,
// and must leave it in reach, since a player may check only at the end.
func (p Plan) isFairToLose(m Moment) bool {
	st, _ := p.Goal.Index.Apply(m.Before, scene.Event{Type: scene.EventHazard, Hazard: &scene.Hazard{Kind: p.Kind, Lost: true}})
	for _, e := range append([]scene.Event{m.Event}, p.Goal.Plan(m.After)...) {
		next, err := p.Goal.Index.Apply(st, e)
		if err != nil {
			break // the screen will not let them go on
		}
		st = next
	}
	return len(p.Goal.Plan(st)) > 0 && p.unwanted(st) <= p.unwanted(m.Before)
}

// errorText is drawn apart from whether the change was made, so that its words cannot tell.
func (p Plan) errorText(m Moment) string {
	r, words := p.draw("words"), p.Goal.Scene.Say()
	text, cause := random.Pick(r, words.Errors), random.Pick(r, words.ErrorCauses)
	return scene.Fill(text, "item", p.Goal.Scene.Quote(goal.ChosenPath(m.Before, m.Event)...), "cause", cause)
}
