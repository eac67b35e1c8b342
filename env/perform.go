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

// A performance is one action being carried out. The agent's mistakes are its *dialect.Error values.
type performance struct {
	env     *Env
	options ResetOptions

	points []Point
	answer string
	zoom   *image.Rectangle
	// claim is set once the agent has ended the episode.
	claim string
}

// perform stops at the first mistake, and as soon as the episode is decided, so
// that inputs score the same in one action as in several.
func (p *performance) perform(ctx context.Context, a Action) error {
	read, err := p.env.read(a)
	if err != nil {
		return err
	}
	if limit := p.options.ActionsPerStep; limit > 0 && read.Actions > limit {
		return mistakef("ValueError", "A step may hold at most %d action(s), and this one has %d. None of it was played.", limit, read.Actions)
	}
	for i, op := range read.Ops {
		if i > 0 {
			judged, err := p.env.judged()
			if err != nil || p.claim != "" || judged.Full || decided(judged, p.options.Scoring) {
				return err
			}
		}
		if err := p.env.promptly(ctx, func(ctx context.Context) error { return p.applyAndSettle(ctx, op) }); err != nil {
			return err
		}
	}
	return nil
}

func mistakef(kind, format string, args ...any) error {
	return &dialect.Error{Type: kind, Message: fmt.Sprintf(format, args...)}
}

// applyAndSettle settles after a mistake too, since the page may have been scrolled on the way to it.
func (p *performance) applyAndSettle(ctx context.Context, op dialect.Op) error {
	err := p.apply(ctx, op)
	if errors.Is(err, browser.ErrBadInput) {
		err = mistakef("Error", "Unknown key: %q", op.Key)
	}
	if _, isMistake := errors.AsType[*dialect.Error](err); err != nil && !isMistake {
		return err
	}
	if fault := p.settle(ctx); fault != nil {
		return fault
	}
	return err
}

// settle passes over the page's complaint about a full log, which is the agent's doing.
func (p *performance) settle(ctx context.Context) error {
	err := p.env.tab.Settle(ctx)
	if _, complains := errors.AsType[*browser.PageError](err); complains {
		if judged, fault := p.env.judged(); fault == nil && judged.Full {
			return nil
		}
	}
	return err
}

func (p *performance) apply(ctx context.Context, op dialect.Op) error {
	tab := p.env.tab
	p.zoom = nil
	switch op.Kind {
	case dialect.Move, dialect.Down, dialect.Up, dialect.Click, dialect.Wheel:
		return p.useMouse(ctx, op)
	case dialect.Press:
		if op.Element != "" {
			if err := p.env.focus(ctx, op.Element); err != nil {
				return err
			}
		}
		return p.holding(ctx, op.Modifiers, func() error { return tab.Chord(ctx, op.Key) })
	case dialect.KeyDown:
		return tab.KeyDown(ctx, op.Key)
	case dialect.KeyUp:
		return tab.KeyUp(ctx, op.Key)
	case dialect.Type:
		return tab.Type(ctx, op.Text)
	case dialect.Insert:
		return tab.InsertText(ctx, op.Text)
	case dialect.Focus:
		return p.env.focus(ctx, op.Element)
	case dialect.Fill, dialect.Select, dialect.Upload:
		return p.env.refuseFormAction(op)
	case dialect.Wait:
	// A settled page has nothing left to wait for.
	case dialect.Message:
		if p.options.Finish == task.FinishAgent {
			p.claim = scene.ClaimDone
		}
	case dialect.Cursor:
		p.answer = p.cursorPosition()
	case dialect.Zoom:
		p.zoom = &op.Region
	case dialect.Infeasible:
		p.claim = scene.ClaimInfeasible
	case dialect.Navigate:
		return mistakef("PermissionError", "%s is not available: the task is all on this page.", op.Text)
	default:
		return fmt.Errorf("no way to perform %q", op.Kind)
	}
	return nil
}

func (p *performance) useMouse(ctx context.Context, op dialect.Op) (err error) {
	tab, button := p.env.tab, browser.Button(op.Button)
	// The browser takes CSS pixels.
	ratio := tab.Screen().Ratio
	op.DX, op.DY = op.DX/ratio, op.DY/ratio
	x, y := tab.Pointer()
	switch {
	case op.Element != "":
		if x, y, err = p.env.reach(ctx, op.Element); err != nil {
			return err
		}
	case op.Point != nil:
		x, y = op.Point.X/ratio, op.Point.Y/ratio
	}
	if op.Paged {
		if op.DX, op.DY, err = p.env.paged(ctx, x, y, op); err != nil {
			return err
		}
	}
	shownX, shownY := p.options.space().InPicture(x*ratio, y*ratio)
	p.points = append(p.points, Point{X: shownX, Y: shownY, Kind: string(op.Kind), Button: string(op.Button)})
	return p.holding(ctx, op.Modifiers, func() error {
		switch op.Kind {
		case dialect.Click:
			return tab.ClickN(ctx, x, y, button, op.Count)
		case dialect.Wheel:
			return tab.Wheel(ctx, x, y, op.DX, op.DY)
		}
		if op.Element != "" || op.Point != nil || op.Kind == dialect.Move {
			if err := tab.Move(ctx, x, y); err != nil {
				return err
			}
		}
		switch op.Kind {
		case dialect.Down:
			return tab.Down(ctx, button)
		case dialect.Up:
			return tab.Up(ctx, button)
		}
		return nil
	})
}

// holding leaves alone any key that an earlier action still holds.
func (p *performance) holding(ctx context.Context, keys []string, act func() error) error {
	tab := p.env.tab
	keys = slices.DeleteFunc(slices.Clone(keys), tab.Holds)
	for _, key := range keys {
		if err := tab.KeyDown(ctx, key); err != nil {
			return err
		}
	}
	acted := act()
	for _, key := range slices.Backward(keys) {
		if err := tab.KeyUp(ctx, key); err != nil {
			return err
		}
	}
	return acted
}

// cursorPosition answers in the agent's own coordinates.
func (p *performance) cursorPosition() string {
	x, y := p.env.tab.Pointer()
	ratio, space := p.env.tab.Screen().Ratio, p.env.space()
	x, y = x*ratio+1e-6, y*ratio+1e-6 // dividing by the ratio may have left a whole number just short
	if units := space.Units(); units != image.Pt(space.Width, space.Height) {
		x, y = math.Ceil(math.Floor(x)*float64(units.X)/float64(space.Width)), math.Ceil(math.Floor(y)*float64(units.Y)/float64(space.Height))
	}
	return fmt.Sprintf("X=%d,Y=%d", int(x), int(y))
}
