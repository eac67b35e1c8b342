package export

import (
	"context"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/grounding"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/results"
)

// maxExploreSteps leaves room to open every submenu. A row of grounding does not depend on the step limit.
const maxExploreSteps = 300

// boxes gives a row for each element that an episode brings into clear sight.
func (p *Plan) boxes(ctx context.Context, s eval.Session, key results.Key) (harvest[dataset.Box], error) {
	var rows []dataset.Box
	err := p.explore(ctx, s, key, func(e *episode, found []grounding.Example) error {
		picture, size := dataset.NewPicture(e.seen.Screenshot), e.about.PictureSize()
		for _, x := range found {
			if err := checkForTrainer(x.Instruction); err != nil && p.Trainer != "" {
				return err
			}
			rows = append(rows, dataset.Box{
				Origin: e.origin(), Image: picture, Width: size.X, Height: size.Y,
				Instruction: x.Instruction, Role: x.Role, Name: x.Name, Box: x.Box[:], Category: x.Category, Level: x.Level,
			})
		}
		return nil
	})
	if err != nil {
		rows = nil
	}
	return harvest[dataset.Box]{rows: rows}, err
}

// explore follows the teacher, but first opens each submenu that comes into sight. It shows visit what is new on each screen.
func (p *Plan) explore(ctx context.Context, s eval.Session, key results.Key, visit func(*episode, []grounding.Example) error) error {
	options := p.ResetOptions(key)
	options.Elements, options.MaxSteps = true, maxExploreSteps
	e, err := begin(ctx, s, options)
	if err != nil {
		return err
	}
	askTeacher, opened := e.teacher(), map[string]bool{}
	finder := grounding.NewFinder(e.about.Task, random.New(key.Seed, "wording", key.Task, key.Library))
	for !e.isOver() {
		st, err := e.about.State()
		if err != nil {
			return err
		}
		found, err := finder.Find(ctx, s, st, e.seen.Elements, e.about.Space)
		if err != nil {
			return err
		}
		if err := visit(e, found); err != nil {
			return err
		}
		due, err := askTeacher(ctx)
		if err != nil {
			return err
		}
		next, err := e.openSubmenuOr(ctx, opened, due)
		if err != nil {
			return err
		}
		reply, err := e.write(next)
		if err != nil {
			return err
		}
		if err := e.play(ctx, reply); err != nil {
			return err
		}
	}
	return e.checkWon()
}

// openSubmenuOr points at the deepest submenu in sight that has not been opened, or else gives the step that was due.
func (e *episode) openSubmenuOr(ctx context.Context, opened map[string]bool, due action) (action, error) {
	screen, err := pilot.Look(ctx, e.session)
	if err != nil {
		return due, err
	}
	path, ratio := screen.Expanded(), float64(e.about.Width)/screen.Viewport.Width
	for depth, level := range slices.Backward(screen.Levels) {
		for _, item := range level.Items {
			name := fmt.Sprintf("%q%q", []string(path[:min(depth, len(path))]), item.Label)
			if !item.Popup || item.Disabled || item.Point == nil || opened[name] {
				continue
			}
			opened[name] = true
			if !item.Expanded {
				return action{Op: dialect.Op{Kind: dialect.Move, Point: &dialect.Point{X: item.Point.X * ratio, Y: item.Point.Y * ratio}}}, nil
			}
		}
	}
	return due, nil
}
