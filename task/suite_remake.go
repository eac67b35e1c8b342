package task

import (
	"cmp"
	"encoding/json"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// This file makes a task of an outcome suite again from its record: to vary it, and to tell whether it has been edited.

// remake makes a task again, from what its record says of it.
func (s outcomeSuite) remake(t *Task, seed int64, look scene.Look, hasFormerWords bool) (challenge.Task, error) {
	if err := t.CheckDomain(); err != nil {
		return challenge.Task{}, err
	}
	spec := s.specFor(GenerateOptions{Template: t.Template, Tier: t.Tier, Domain: cmp.Or(t.Domain.Name, t.Scene.Shell.App), Look: look, own: t.own})
	spec.HasFormerWords = hasFormerWords
	if s.generator == challenge.Workflow {
		spec.Form, spec.Opener = challenge.FormOf(t.Scene), t.Scene.Opener
	}
	made, err := challenge.Make(spec, t.ID, seed)
	if err == nil {
		made.Scene.Viewport = t.Scene.Viewport
	}
	return made, err
}

// original returns what the generator made of t, and reports whether t still asks the same, though perhaps with another opener.
func (s outcomeSuite) original(t *Task) (challenge.Task, bool) {
	if t.Scene == nil {
		return challenge.Task{}, false
	}
	for _, hasFormerWords := range []bool{false, true} {
		made, err := s.remake(t, t.Seed, t.Scene.Look, hasFormerWords)
		if err == nil && t.asksTheSameAs(made) {
			return made, true
		}
		if err != nil || s.generator != challenge.Challenge { // no other suite has former words
			break
		}
	}
	return challenge.Task{}, false
}

func (s outcomeSuite) isUnedited(t *Task) bool {
	made, ok := s.original(t)
	return ok && made.Scene.Opener == t.Scene.Opener
}

// regenerate replaces the goal, the scene, the predicate, and a step limit that is the generator's. The rest of the record may be the user's, and stays.
func (s outcomeSuite) regenerate(t *Task, seed int64, look scene.Look) (*Task, error) {
	made, err := s.remake(t, seed, look, false)
	if err != nil {
		return nil, err
	}
	next := t.with(made)
	if seed != t.Seed {
		next.Seed, next.Name = seed, variantName(t.ID, seed)
	}
	if made.MaxSteps != t.Rules.MaxSteps {
		if original, err := s.remake(t, t.Seed, look, false); err == nil && original.MaxSteps == t.Rules.MaxSteps {
			next.Rules.MaxSteps = made.MaxSteps
		}
	}
	return next, nil
}

// with returns a copy of t that has another goal, scene and predicate.
func (t *Task) with(made challenge.Task) *Task {
	next := *t
	next.Goal, next.Scene, next.Predicate = made.Text, made.Scene, made.Predicate
	return &next
}

// FormerDigest returns the Digest that a generated task had before the English of its goal was mended, or "" if it had no other.
// Its scene and its answer were the same, so what was stored under that digest is still about this task.
func (t *Task) FormerDigest() string {
	s, ok := suiteNamed(t.Suite).(outcomeSuite)
	if !ok || s.generator != challenge.Challenge || !s.isUnedited(t) {
		return ""
	}
	made, err := s.remake(t, t.Seed, t.Scene.Look, true)
	if err != nil || made.Text == t.Goal {
		return ""
	}
	return t.with(made).Digest()
}

func (t *Task) asksTheSameAs(made challenge.Task) bool {
	original, err := t.with(made).WithOpener(t.Opener())
	if err != nil {
		return false
	}
	// JSON does not tell an empty list from none, and neither does a task file.
	asJSON := func(t *Task) string {
		s := *t.Scene
		s.Opener = t.Opener()                                                // the default may be spelt out or not
		data, _ := json.Marshal([]any{t.Goal, &s, goal.Record(t.Predicate)}) // plain data cannot fail
		return string(data)
	}
	return asJSON(t) == asJSON(original)
}

// Requests returns what the goal of a task of the challenge or workflow suite asks for, as data, in the goal's order.
// It is nil for any other task, and for one whose goal, scene or predicate has been edited. It tells the answer, so it is not for agents.
func (t *Task) Requests() []ask.Request {
	s, ok := suiteNamed(t.Suite).(outcomeSuite)
	if !ok {
		return nil
	}
	made, _ := s.original(t)
	for i := range made.Requests {
		made.Requests[i].Text = t.ownWords(made.Requests[i].Text)
	}
	return made.Requests
}
