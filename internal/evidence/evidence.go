// Package evidence checks that a training row can be answered from its own input.
//
// It knows nothing of whoever wrote the reply. It has the words that each screenshot showed, the text
// of each thought, and the task. A row passes if each fact that its thought states (statements.go), and each
// value that decides its action (decisions.go), is in that row's goal, pictures or earlier thoughts.
package evidence

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// ErrUntrue is wrapped by the error for a thought that no screen so far bears out. It spoils every row that has it as history.
var ErrUntrue = errors.New("a thought states what the screen has not shown")

// A Record follows one episode.
type Record struct {
	task     *task.Task
	index    *scene.Index
	requests []ask.Request
	// isFreeText says that the thoughts are a model's, which keep to no form.
	isFreeText bool
	steps      []Step
	// statements has those of each step's thought.
	statements [][]statement
}

// NewRecord starts on an episode. The thoughts are the teacher's, unless isFreeText.
func NewRecord(t *task.Task, index *scene.Index, isFreeText bool) *Record {
	return &Record{task: t, index: index, requests: t.Requests(), isFreeText: isFreeText}
}

// A Step is a screen, a reply to it, and what came of that.
type Step struct {
	Picture *sight.Picture
	Thought string
	// Typed is the text that the action enters, and Claim is scene.ClaimDone, scene.ClaimInfeasible or empty.
	Typed, Claim string
	After        scene.State
}

// An Input is what a row keeps of its episode.
type Input struct {
	// Pictures lists the steps whose screens it shows, from 0, and Text is all that its messages say.
	Pictures []int
	Text     string
}

// Add takes the next step, and fails with ErrUntrue if its thought rests on nothing in the whole episode.
func (r *Record) Add(step Step) error {
	step.Thought = pilot.Tidy(step.Thought)
	r.steps, r.statements = append(r.steps, step), append(r.statements, nil)
	now := len(r.steps) - 1
	all := sources{Record: r, text: r.task.Goal}
	for i, earlier := range r.steps {
		all.pictures, all.text = append(all.pictures, i), all.text+"\n"+earlier.Picture.Text()
		if i < now {
			all.thoughts, all.text = append(all.thoughts, i), all.text+"\n"+earlier.Thought
		}
	}
	all.history = all.thoughts
	statements, err := all.checkThought()
	r.statements[now] = statements
	if err != nil && !r.isFreeText {
		return fmt.Errorf("%w: at step %d, %w", ErrUntrue, now, err)
	}
	return nil
}

// Check says why the last step cannot be learnt from that input, or returns nil.
func (r *Record) Check(in Input) error {
	kept := sources{Record: r, pictures: in.Pictures, text: r.task.Goal}
	for _, i := range in.Pictures {
		kept.text += "\n" + r.steps[i].Picture.Text()
	}
	history := pilot.Tidy(in.Text)
	for i, step := range r.steps[:len(r.steps)-1] {
		if step.Thought != "" && strings.Contains(history, step.Thought) {
			kept.thoughts, kept.text = append(kept.thoughts, i), kept.text+"\n"+step.Thought
		}
	}
	kept.history = kept.thoughts
	if _, err := kept.checkThought(); err != nil {
		return err
	}
	return kept.checkDecision()
}

// sources are the pictures and thoughts, by their steps, that the last step may rest on. text has their words and the goal's.
type sources struct {
	*Record
	pictures, thoughts []int
	text               string
	// history is the thoughts before any were left out for being too old.
	history []int
}

func (s sources) last() Step { return s.steps[len(s.steps)-1] }

// since leaves out what came before a step.
func (s sources) since(step int) sources {
	isOlder := func(i int) bool { return i < step }
	s.pictures, s.thoughts = slices.DeleteFunc(slices.Clone(s.pictures), isOlder), slices.DeleteFunc(slices.Clone(s.thoughts), isOlder)
	return s
}

// give reports whether a picture or a thought has a fact about a row.
func (s sources) give(id string, fact sight.Fact) bool {
	return !slices.ContainsFunc(fact.Pieces(), func(piece sight.Fact) bool {
		return !slices.ContainsFunc(s.pictures, func(i int) bool { return s.shows(i, id, piece) }) &&
			!slices.ContainsFunc(s.thoughts, func(i int) bool { return s.says(i, id, piece) })
	})
}

// shows lets a folder's name have scrolled out of a picture, if a thought has put some row in that folder.
func (s sources) shows(step int, id string, fact sight.Fact) bool {
	picture := s.steps[step].Picture
	return picture.Shows(id, fact) || picture.Places(id, fact) && slices.ContainsFunc(s.history, func(i int) bool {
		return slices.ContainsFunc(s.statements[i], func(each statement) bool { return slices.Contains(each.facts, fact) })
	})
}

func (s sources) says(step int, id string, fact sight.Fact) bool {
	label := s.steps[step].Picture.Label(id)
	if s.isFreeText {
		_, value, isPair := strings.Cut(string(fact), ": ")
		return sight.Has(s.steps[step].Thought, label) && (sight.Has(s.steps[step].Thought, string(fact)) || isPair && sight.Has(s.steps[step].Thought, value))
	}
	return slices.ContainsFunc(s.statements[step], func(each statement) bool {
		return slices.Contains(each.rows, id) && (slices.Contains(each.facts, fact) || sight.Has(label, string(fact)))
	})
}
