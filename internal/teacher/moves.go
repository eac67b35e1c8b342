package teacher

import (
	"math"
	"slices"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// towards gives the next move on the way to an event.
func (s situation) towards(e scene.Event, why string) (Advice, error) {
	if len(e.Path) > 0 && s.screen.Modal == nil && s.state.OpenTarget() != e.Target {
		e = scene.Event{Type: scene.EventOpen, Target: e.Target}
	}
	m, err := pilot.Navigator{Page: s.page, Index: s.Index, Fills: s.fills}.Next(s.ctx, s.state, s.screen, e)
	if err != nil {
		return Advice{}, err
	}
	doing := s.describe(m, e)
	if m.Turn != nil && !s.seesAll {
		doing, err = s.scroll(m.Turn)
	}
	return Advice{m, sentences(why, doing)}, err
}

// towardsAlone is towards for an event that is no part of a plan. It first clears
// a search that hides the target, and a selection that the menu would act on instead.
func (s situation) towardsAlone(e scene.Event, why string) (Advice, error) {
	target, _ := s.Index.TargetIn(s.state, e.Target)
	switch {
	case s.Index.IsFilteredOut(s.state, target):
		return s.towards(scene.Event{Type: scene.EventFilter, Value: ""}, "The search hides some of the list.")
	case len(e.Path) > 0 && len(s.state.Selection) > 1 && slices.Contains(s.state.Selection, e.Target):
		return s.towards(scene.Event{Type: scene.EventSelect, Target: e.Target, Value: scene.SelectOnly}, why)
	}
	return s.towards(e, why)
}

// scroll keeps only a turn's direction, since nobody knows how far off a hidden thing is. It turns
// by whole notches of the wheel, and by little enough that no row goes by unseen.
func (s situation) scroll(turn *pilot.Turn) (doing string, err error) {
	const notch, most, overlap = 100, 300, 40
	across := math.Abs(turn.DX) > math.Abs(turn.DY)
	span, err := pilot.Span(s.ctx, s.page, turn.Point, across)
	distance := min(math.Floor((span-overlap)/notch)*notch, most)
	if distance < notch {
		distance = math.Max(math.Round(span/20)*10, 10)
	}
	if across {
		turn.DX, turn.DY = math.Copysign(distance, turn.DX), 0
		return "I scroll sideways.", err
	}
	turn.DX, turn.DY = 0, math.Copysign(distance, turn.DY)
	if turn.DY > 0 {
		return "I scroll down.", err
	}
	return "I scroll up.", err
}
