package env

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A playback plays the actions of one call of Step, and notes what they did besides changing the page.
// Its methods return the agent's mistakes as *dialect.Error values.
type playback struct {
	env       *Env
	options   ResetOptions
	stepsLeft int

	// cost is the steps used so far, and at least one.
	cost   int
	points []Point
	answer string
	zoom   *image.Rectangle
	// claim is set once the agent has ended the episode.
	claim string
}

// play stops at the first mistake, and as soon as the episode is over, so that
// actions cost and score the same in one reply as in several.
func (p *playback) play(ctx context.Context, a Action) error {
	read, err := p.env.read(a)
	if err != nil {
		return err
	}
	limit, actions := p.options.ActionsPerStep, read.Actions
	if p.env.episode.hasTextField {
		actions = read.FewestActions()
	}
	if limit > 0 && actions > limit {
		return mistakef("ValueError", "A step may hold at most %d action(s), and this one has %d. None of it was played.", limit, actions)
	}
	for i, op := range read.Ops {
		if err := p.waiveIfEdit(ctx, &read, i); err != nil {
			return err
		}
		if read.ActionOf[i] > p.stepsLeft {
			return nil
		}
		if limit > 0 && read.ActionOf[i] > limit {
			return mistakef("ValueError", "A step may hold at most %d action(s), and this one has more, since its keys went to no text field. The rest was not played.", limit)
		}
		p.cost = read.ActionOf[i]
		err := p.apply(ctx, op)
		_, pageComplains := errors.AsType[*browser.PageError](err)
		if err != nil && !pageComplains {
			return err
		}
		judged, fault := p.env.serverState()
		switch {
		case fault != nil:
			return fault
		case judged.Full:
			return nil // the page may complain of it, but filling the log is the agent's doing
		case err != nil || p.claim != "" || judged.Verdict.Final():
			return err
		}
	}
	return nil
}

// waiveIfEdit takes back the charge for a reply's next input, if that will only edit a text field.
func (p *playback) waiveIfEdit(ctx context.Context, read *dialect.Reading, next int) error {
	if !p.env.episode.hasTextField || !read.MayBeEdit(next) {
		return nil
	}
	isEdit, err := p.env.tab.reachesField(ctx, read.Ops[next])
	if isEdit {
		read.WaiveEdit(next)
	}
	return err
}

func (p *playback) apply(ctx context.Context, op dialect.Op) error {
	p.zoom = nil
	switch op.Kind {
	case dialect.Wait:
		// A settled page has nothing left to wait for.
	case dialect.Message:
		if p.options.Finish == task.FinishAgent {
			p.claim = scene.ClaimDone
		}
	case dialect.Infeasible:
		p.claim = scene.ClaimInfeasible
	case dialect.Cursor:
		p.answer = p.cursorPosition()
	case dialect.Zoom:
		p.zoom = &op.Region
	case dialect.Navigate:
		return mistakef("PermissionError", "%s is not available: the task is all on this page.", op.Text)
	default:
		return p.send(ctx, op)
	}
	return nil
}

func (p *playback) send(ctx context.Context, op dialect.Op) error {
	if op.Element != "" && !p.options.hasTree() {
		return dialect.NoElement(op.Element) // the tab may have ids, for the elements, but the agent was shown none
	}
	err := p.env.tab.send(ctx, op)
	if _, isMistake := errors.AsType[*dialect.Error](err); usesMouse(op) && !isMistake {
		x, y := p.env.space().InPicture(p.env.tab.pointer())
		p.points = append(p.points, Point{X: x, Y: y, Kind: string(op.Kind), Button: string(op.Button)})
	}
	return err
}

func usesMouse(op dialect.Op) bool {
	return slices.Contains([]dialect.Kind{dialect.Move, dialect.Down, dialect.Up, dialect.Click, dialect.Wheel}, op.Kind)
}

// cursorPosition answers in the agent's own coordinates.
func (p *playback) cursorPosition() string {
	const nudge = 1e-6 // dividing by the pixel ratio may have left a whole number just short
	x, y := p.env.tab.pointer()
	x, y = math.Floor(x+nudge), math.Floor(y+nudge)
	space := p.env.space()
	units := space.Units()
	// Points are read by rounding down, so rounding up gives the coordinates that are read as this pixel.
	x, y = math.Ceil(x*float64(units.X)/float64(space.Width)), math.Ceil(y*float64(units.Y)/float64(space.Height))
	return fmt.Sprintf("X=%d,Y=%d", int(x), int(y))
}

// mistakef takes the name of the Python exception that BrowserGym would raise.
func mistakef(exception, format string, args ...any) error {
	return &dialect.Error{Type: exception, Message: fmt.Sprintf(format, args...)}
}
