package teacher

import (
	"fmt"
	"math"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// towards gives the next move on the way to an event.
func (s situation) towards(e scene.Event, why string) (Advice, error) {
	if s.state.OpenTarget() != e.Target {
		e = scene.Event{Type: scene.EventOpen, Target: e.Target}
	}
	m, err := pilot.Navigator{Page: s.page, Index: s.Index}.Next(s.ctx, s.state, s.screen, e)
	if err != nil {
		return Advice{}, err
	}
	var doing string
	switch {
	case m.Turn != nil && !s.seesAll:
		doing, err = s.scroll(m.Turn)
	case m.Gesture == pilot.Escape:
		doing = "I close this menu."
	case m.Gesture == pilot.RightClick:
		doing = fmt.Sprintf("I open the menu of %s.", s.nameOf(e.Target))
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

func (s situation) nameOf(target string) string {
	t, _ := s.Scene.Target(target)
	if t.Column != "" {
		return fmt.Sprintf("the “%s” cell of “%s”", t.Column, t.Label)
	}
	return "“" + t.Label + "”"
}
