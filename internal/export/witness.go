package export

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/evidence"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// A witness reads each screen of an episode for itself, and judges whether a row can be answered from its own input.
type witness struct {
	*episode
	index  *scene.Index
	record *evidence.Record
	// picture is of the screen that the next reply answers.
	picture *sight.Picture
}

// newWitness takes the thoughts for the teacher's, unless isFreeText.
func newWitness(e *episode, isFreeText bool) *witness {
	index := e.about.Task.Scene.Index()
	return &witness{episode: e, index: index, record: evidence.NewRecord(e.about.Task, index, isFreeText)}
}

// look must be called before each reply is played.
func (w *witness) look(ctx context.Context) error {
	st, err := w.about.State()
	if err == nil {
		w.picture, err = sight.Take(ctx, w.session, w.index, st, w.about.Mode == env.ModeAXTree)
	}
	return err
}

// hear takes a reply that has been played. It returns a skipError if its thought is untrue, since later rows would have that as history.
func (w *witness) hear(reply string) error {
	after, err := w.about.State()
	if err != nil {
		return err
	}
	step := evidence.Step{Picture: w.picture, Thought: w.lastThought, After: after}
	read, _ := w.dialect.Read(reply, w.about.Space) // a reply that cannot be read does nothing
	if !strings.Contains(pilot.Tidy(reply), pilot.Tidy(step.Thought)) || step.Thought == "" {
		step.Thought = wordsOf(reply, read.Source)
	}
	for _, op := range read.Ops {
		if op.Kind == dialect.Type || op.Kind == dialect.Fill {
			step.Typed += op.Text
		}
	}
	if verdict := w.seen.Verdict; verdict != nil {
		step.Claim = verdict.Claim
	}
	if err := w.record.Add(step); errors.Is(err, evidence.ErrUntrue) {
		return skipError(err.Error())
	}
	return nil
}

// judge says why the last reply cannot be learnt from a request, or returns nil. turns are the episode's so far.
func (w *witness) judge(request []dialect.ChatMessage, turns []dialect.Turn) error {
	var in evidence.Input
	var pictures [][]byte
	for _, message := range request {
		for _, part := range message.Parts {
			if in.Text += part.Text + "\n"; part.PNG != nil {
				pictures = append(pictures, part.PNG)
			}
		}
	}
	for i, turn := range turns {
		// Only the newest accessibility tree is shown, and its record has more than an older screenshot does.
		isShown := w.about.Mode != env.ModeAXTree && slices.ContainsFunc(pictures, func(png []byte) bool { return bytes.Equal(png, turn.PNG) })
		if isShown || i == len(turns)-1 {
			in.Pictures = append(in.Pictures, i)
		}
	}
	return w.record.Check(in)
}
