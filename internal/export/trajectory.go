package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"

	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

// A policy gives an episode's next reply, and whether that is a slip.
type policy func(context.Context) (reply string, isSlip bool, err error)

// trajectory gives a row for each step that is worth learning, and can be learnt from its own input.
func (p *Plan) trajectory(ctx context.Context, s eval.Session, key results.Key) (harvest[dataset.Step], error) {
	if p.From != nil {
		return p.playTrajectory(ctx, s, key, p.From.policy)
	}
	const scale = 1 << 20 // the generator draws only whole numbers
	r := random.New(key.Seed, "slip", key.Task, key.Library)
	if float64(r.Below(scale)) < p.Slips*scale {
		rows, err := p.playTrajectory(ctx, s, key, func(e *episode) policy { return e.slipPolicy(r) })
		if _, skipped := errors.AsType[skipError](err); !skipped { // if the slip used up the steps, it is played again without one
			return rows, err
		}
	}
	return p.playTrajectory(ctx, s, key, (*episode).teacherPolicy)
}

func (e *episode) teacherPolicy() policy {
	askTeacher := e.teacher()
	return func(ctx context.Context) (reply string, isSlip bool, err error) {
		next, err := askTeacher(ctx)
		if err == nil {
			reply, err = e.write(next)
		}
		return reply, false, err
	}
}

// playTrajectory plays the very replies that it stores, so the server's verdict is on those.
func (p *Plan) playTrajectory(ctx context.Context, s eval.Session, key results.Key, newPolicy func(*episode) policy) (harvest[dataset.Step], error) {
	var h, none harvest[dataset.Step]
	e, err := p.beginTrajectory(ctx, s, key)
	if err != nil {
		return none, err
	}
	nextReply, lastMistake, w := newPolicy(e), "", newWitness(e, p.From != nil && !p.From.isTeachers())
	c := dialect.Conversation{Rules: e.about.Rules, Prompt: p.Prompt, Images: p.Images, Goal: e.seen.Goal}
	for !e.isOver() {
		c.Turns = append(c.Turns, dialect.Turn{PNG: e.seen.Screenshot, AXTree: e.seen.AXTree})
		request, row := e.dialect.Messages(c), dataset.Step{Origin: e.origin(), Goal: c.Goal, Slip: lastMistake}
		if len(p.Hazards) > 0 || key.Hazard != "" {
			row.Hazard = cmp.Or(key.Hazard, scene.HazardNone)
		}
		reply, isSlip, err := nextReply(ctx)
		if err == nil {
			err = w.look(ctx)
		}
		if err == nil {
			err = e.play(ctx, reply)
		}
		if err == nil {
			err = w.hear(reply)
		}
		if err != nil {
			return none, err
		}
		turn := &c.Turns[len(c.Turns)-1]
		turn.Reply, turn.Error = reply, e.seen.Error
		if isSlip || turn.Error != "" {
			lastMistake = reply
			continue
		}
		if err := flatten(&row, append(request, dialect.ChatMessage{Role: "assistant", Parts: []dialect.Part{{Text: reply}}})); err != nil {
			return none, err
		}
		if lacking := w.judge(request, c.Turns); lacking != nil {
			h.leftOut = append(h.leftOut, fmt.Sprintf("step %d: %v", row.Step, lacking))
		} else {
			h.rows = append(h.rows, row)
		}
		lastMistake = ""
	}
	if err := e.checkWon(); err != nil {
		return none, err
	}
	return h, nil
}

// beginTrajectory lifts the step limit for a stored episode in which a whole reply cost one step,
// since its replies may cost more now. The prompt still gives the limit that the model was told.
func (p *Plan) beginTrajectory(ctx context.Context, s eval.Session, key results.Key) (*episode, error) {
	options := p.ResetOptions(key)
	if p.From == nil || !p.From.verbatim || p.From.rows[key].StepUnit != results.StepReply {
		return begin(ctx, s, options)
	}
	options.MaxSteps = math.MaxInt32
	e, err := begin(ctx, s, options)
	if err != nil {
		return nil, err
	}
	e.about.MaxSteps = p.From.rows[key].MaxSteps
	return e, nil
}

// mediaTag matches what LLaMA-Factory takes for the place of a file. It has no way to escape one.
var mediaTag = regexp.MustCompile(`<(image|video|audio)>`)

// checkForTrainer returns a skipError if a text cannot go in a message.
func checkForTrainer(text string) error {
	if tag := mediaTag.FindString(text); tag != "" {
		return skipError("its text holds " + tag + ", which a trainer would take for a file")
	}
	return nil
}

// flatten joins each message's parts with nothing between them, as chat templates do.
func flatten(row *dataset.Step, messages []dialect.ChatMessage) error {
	for _, m := range messages {
		flat := dataset.Message{Role: m.Role}
		for _, part := range m.Parts {
			if err := checkForTrainer(part.Text); err != nil {
				return err
			}
			flat.Content += part.Text
			if part.PNG != nil {
				flat.Content, row.Images = flat.Content+dataset.ImageTag, append(row.Images, dataset.NewPicture(part.PNG))
			}
		}
		row.Messages = append(row.Messages, flat)
	}
	return nil
}
