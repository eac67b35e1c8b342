package export

import (
	"context"
	"errors"
	"regexp"

	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/results"
)

// A speaker gives an episode's next reply, and whether that is a slip.
type speaker func(context.Context) (reply string, slip bool, err error)

// trajectory gives a row for each step that is worth learning.
func (p *Plan) trajectory(ctx context.Context, s stage, key results.Key) ([]dataset.Step, error) {
	if p.From != nil {
		return p.converse(ctx, s, key, p.From.speaker)
	}
	const grain = 1 << 20
	if r := random.New(key.Seed, "slip", key.Task, key.Library); float64(r.Below(grain)) < p.Slips*grain {
		rows, err := p.converse(ctx, s, key, func(e *episode) speaker { return e.slipping(r) })
		if _, skipped := errors.AsType[skip](err); !skipped { // a slip may use up the steps
			return rows, err
		}
	}
	return p.converse(ctx, s, key, (*episode).teaching)
}

func (e *episode) teaching() speaker {
	advise := e.teacher()
	return func(ctx context.Context) (reply string, slip bool, err error) {
		next, err := advise(ctx)
		if err == nil {
			reply, err = e.write(next)
		}
		return reply, false, err
	}
}

// converse plays the very replies that it stores, so the server's verdict is on those.
func (p *Plan) converse(ctx context.Context, s stage, key results.Key, newSpeaker func(*episode) speaker) (rows []dataset.Step, err error) {
	e, err := s.begin(ctx, key, p.Rules)
	if err != nil {
		return nil, err
	}
	speak, lastSlip := newSpeaker(e), ""
	c := dialect.Conversation{Rules: e.about.Rules, Prompt: p.Prompt, Images: p.Images, Goal: e.seen.Goal}
	for e.goesOn() {
		c.Turns = append(c.Turns, dialect.Turn{PNG: e.seen.Screenshot, AXTree: e.seen.AXTree})
		request, row := e.dialect.Messages(c), dataset.Step{Origin: e.origin(), Goal: c.Goal, Slip: lastSlip}
		reply, slip, err := speak(ctx)
		if err == nil {
			err = e.play(ctx, reply)
		}
		if err != nil {
			return nil, err
		}
		turn := &c.Turns[len(c.Turns)-1]
		if turn.Reply, turn.Error = reply, e.seen.Error; slip || turn.Error != "" {
			lastSlip = reply
			continue
		}
		if err := flatten(&row, append(request, dialect.ChatMessage{Role: "assistant", Parts: []dialect.Part{{Text: reply}}})); err != nil {
			return nil, err
		}
		rows, lastSlip = append(rows, row), ""
	}
	if err := e.won(); err != nil {
		return nil, err
	}
	return rows, nil
}

// mediaTag matches what LLaMA-Factory takes for the place of a file. It has no way to escape one.
var mediaTag = regexp.MustCompile(`<(image|video|audio)>`)

// flatten joins each message's parts with nothing between them, as chat templates do.
func flatten(row *dataset.Step, messages []dialect.ChatMessage) error {
	for _, m := range messages {
		flat := dataset.Message{Role: m.Role}
		for _, part := range m.Parts {
			if tag := mediaTag.FindString(part.Text); tag != "" {
				return skip("its text holds " + tag + ", which a trainer would take for a file")
			}
			if flat.Content += part.Text; part.PNG != nil {
				flat.Content, row.Images = flat.Content+dataset.ImageTag, append(row.Images, dataset.NewPicture(part.PNG))
			}
		}
		row.Messages = append(row.Messages, flat)
	}
	return nil
}
