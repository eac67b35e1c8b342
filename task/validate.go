package task

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/scene"
)

const maxIDBytes = 200

// Validate checks the scene, that the predicate is false at the start and can
// be made true, and that the claims hold. The error has one line for each problem.
func (t *Task) Validate() error {
	problems := t.recordProblems()
	if t.Scene == nil {
		problems.Add(atScene, "the task has no scene")
		return problems
	}
	sceneProblems := t.sceneProblems()
	problems = append(problems, sceneProblems...)
	if !isBodyRefused(sceneProblems) {
		problems = append(problems, t.goalProblems()...)
	}
	return problems.Err()
}

// isBodyRefused reports whether a scene's body is wrong as a whole, by its size or its lack of targets.
// No goal is then checked against it, so that a scene past the limit is refused quickly.
func isBodyRefused(sceneProblems problem.List) bool {
	return slices.ContainsFunc(sceneProblems, func(p problem.Problem) bool { return slices.Equal(p.Path, atScene.To("body")) })
}

func (t *Task) recordProblems() (problems problem.List) {
	at := problem.Path{"id"}
	switch {
	case t.ID == "":
		problems.Add(at, "missing key \"id\"")
	case !validID(t.ID):
		problems.Add(at, "an id names a URL and a folder, so it has at most %d bytes, no slash or control character, and no dot at the start", maxIDBytes)
	}
	if t.Goal == "" && t.Predicate.Shape == ShapeInfeasible {
		problems.Add(goal.AtTargetState, "a task that cannot be done needs a browsergym_goal, since there is nothing to word one from")
	}
	if t.Rules.ActionsPerStep < 0 {
		problems.Add(problem.Path{"actions_per_step"}, "actions_per_step must be 1 or more")
	}
	if t.Rules.MaxSteps < 0 {
		problems.Add(problem.Path{"max_steps"}, "max_steps must be 1 or more")
	}
	return problems
}

func validID(id string) bool {
	return len(id) <= maxIDBytes && !strings.HasPrefix(id, ".") &&
		!strings.ContainsFunc(id, func(r rune) bool { return r == '/' || r == '\\' || unicode.IsControl(r) })
}

// sceneProblems gives the scene's own problems their place in a record.
func (t *Task) sceneProblems() (problems problem.List) {
	errors.As(t.Scene.Validate(), &problems)
	for i, p := range problems {
		if p.Path[0] == "look" {
			problems[i].Path = atSceneContext.To(p.Path[1:]...)
		} else {
			problems[i].Path = atScene.To(p.Path...)
		}
	}
	return problems
}

// goalProblems checks the predicate and the claims against the scene.
func (t *Task) goalProblems() problem.List {
	v := claimValidator{task: t, targets: t.Scene.Targets(), List: t.contextProblems(scene.Look{})}
	if len(v.targets) == 0 {
		return v.List // the scene's own problem says why
	}
	v.sceneClaims()
	if problems := t.goal().Validate(); len(problems) > 0 {
		return append(v.List, problems...)
	}
	if goal.OnOneTarget(t.Predicate.Shape) {
		v.goalClaims()
	}
	if t.GoalPattern != "" {
		v.List = append(v.List, goal.Pattern(t.GoalPattern).Validate(problem.Path{"goal_pattern"}, t.goal())...)
	}
	return v.List
}
