package export

import (
	"context"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/grounding"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/results"
)

// tourSteps leaves room for every submenu. No row of grounding tells of an episode's rules.
const tourSteps = 300

// boxes gives a row for each element that an episode brings into clear sight.
func (p *Plan) boxes(ctx context.Context, s stage, key results.Key) (rows []dataset.Box, err error) {
	err = p.tour(ctx, s, key, func(e *episode, found []grounding.Example) error {
		picture := dataset.NewPicture(e.seen.Screenshot)
		for _, x := range found {
			rows = append(rows, dataset.Box{
				Origin: e.origin(), Image: picture, Width: e.about.Width, Height: e.about.Height,
				Instruction: x.Instruction, Role: x.Role, Name: x.Name, Box: x.Box[:], Category: x.Category, Level: x.Level,
			})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return rows, nil
}

// tour follows the teacher, but first opens each submenu that comes into sight. It shows visit what is new on each screen.
func (p *Plan) tour(ctx context.Context, s stage, key results.Key, visit func(*episode, []grounding.Example) error) error {
	rules := p.Rules
	rules.Elements, rules.MaxSteps = true, tourSteps
	e, err := s.begin(ctx, key, rules)
	if err != nil {
		return err
	}
	advise, opened := e.teacher(), map[string]bool{}
	finder := grounding.NewFinder(e.about.Task.Scene, random.New(key.Seed, "wording", key.Task, key.Library))
	for e.goesOn() {
		found, err := finder.Find(ctx, s, e.seen.Elements, e.about.Width)
		if err == nil {
			err = visit(e, found)
		}
		if err != nil {
			return err
		}
		next, err := advise(ctx)
		if err == nil {
			next, err = e.detour(ctx, opened, next)
		}
		var reply string
		if err == nil {
			reply, err = e.write(next)
		}
		if err == nil {
			err = e.play(ctx, reply)
		}
		if err != nil {
			return err
		}
	}
	return e.won()
}

// detour points at the deepest submenu in sight that has not been opened, or else gives the step that was due.
func (e *episode) detour(ctx context.Context, opened map[string]bool, due intent) (intent, error) {
	screen, err := pilot.Look(ctx, e.stage)
	if err != nil {
		return due, err
	}
	path, ratio := screen.Expanded(), float64(e.about.Width)/screen.Viewport.Width
	for depth, level := range slices.Backward(screen.Levels) {
		for _, item := range level.Items {
			name := fmt.Sprintf("%q%q", []string(path[:min(depth, len(path))]), item.Label)
			if item.Popup && !item.Disabled && item.Point != nil && !opened[name] {
				if opened[name] = true; !item.Expanded {
					return intent{Op: dialect.Op{Kind: dialect.Move, Point: &dialect.Point{X: item.Point.X * ratio, Y: item.Point.Y * ratio}}}, nil
				}
			}
		}
	}
	return due, nil
}
