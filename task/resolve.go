package task

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// The places in a record that problems point at.
var (
	atScene            = problem.Path{"scene"}
	atSceneContext     = problem.Path{"scene_context"}
	atComponentContext = problem.Path{"component_context"}
)

// task turns a record into a task, finding a scene and a goal for one that has
// none. The task is usable only if there are no problems.
func (r *record) task(builtin *Set, knownLibraries []string) (*Task, problem.List) {
	sc, cc := r.SceneContext, r.ComponentContext
	t := &Task{
		ID: r.ID, Name: r.Name, Goal: r.Goal, GoalPattern: r.GoalPattern, GoalSource: cmp.Or(r.GoalSource, GoalFromFile),
		Library: strings.ToLower(r.Library), Template: r.Template, Bucket: r.Difficulty.Bucket, Tier: r.Difficulty.Tier,
		Family: r.Family, Seed: r.Seed, Scene: r.Scene, Derived: r.Derived, Suite: r.Suite, Split: r.Split, Domain: r.Domain, Rules: r.Rules,
		Claims: Claims{sc.Layout, spellInstances(sc.Instances), sc.Guidance, cc.OverlayModel, cc.InternalScroll, cc.ConfirmationModel, cc.Primitive},
	}
	if t.Goal == "" && t.GoalPattern == "" {
		t.GoalSource = GoalFromProduct
	}
	var problems problem.List
	t.Predicate, problems = goal.Read(r.SuccessTrigger.Predicate)
	readable := len(problems) == 0
	if meant := misspeltLibrary(t.Library, knownLibraries); meant != "" {
		problems.Add(problem.Path{"implementation_source"}, "unknown library %q; did you mean %q?", r.Library, meant)
	}

	if t.Scene != nil {
		t.Scene.Look = sc.Look
	} else if readable {
		problems = append(problems, t.findScene(builtin.find(t.ID), sc.Look)...)
	}
	t.Family = cmp.Or(t.Family, t.ID)
	problems = append(problems, t.recordProblems()...)
	if t.Scene == nil {
		return t, problems
	}
	t.Scene.Look = t.Scene.Look.Over(scene.Look{})
	sceneProblems := t.sceneProblems()
	problems = append(problems, sceneProblems...)
	if !readable || isBodyRefused(sceneProblems) {
		return t, problems
	}
	t.findTarget()
	if r.SuccessTrigger.Predicate.NamesTarget == nil && len(t.Scene.Targets()) > 1 {
		t.Predicate.NamesTarget = true
	}
	t.Predicate.NamesTarget = t.Predicate.NamesTarget && goal.OnOneTarget(t.Predicate.Shape)
	problems = append(problems, t.goalProblems()...)
	if len(problems) == 0 && t.Goal == "" {
		t.fillInGoal()
	}
	return t, problems
}

// misspeltLibrary returns the known library that a name is a typo for, or "". A number at the end, as in "mantine2", is deliberate.
func misspeltLibrary(name string, known []string) string {
	if slices.Contains(known, name) || strings.TrimRight(name, "0123456789") != name {
		return ""
	}
	return suggest.Typo(name, known)
}

// spellInstances accepts "4+" and "4 Plus" for "4_plus", and "3.0" for "3".
func spellInstances(s string) string {
	for _, suffix := range []string{"plus", "+"} {
		if count, ok := strings.CutSuffix(suggest.Fold(s), suffix); ok {
			return count + "_plus"
		}
	}
	return strings.TrimSuffix(s, ".0")
}

// findScene gives t the scene of base, the built-in task with its id, or else derives one.
func (t *Task) findScene(base *Task, look scene.Look) (problems problem.List) {
	// A factor with an unknown value is reported elsewhere, and must not be built on.
	problems = t.contextProblems(look)
	if len(problems) > 0 {
		return problems
	}
	if base != nil {
		restyled, err := base.WithLook(look)
		if err != nil {
			problems.Add(atSceneContext, "%v", err)
			return problems
		}
		t.Scene = new(*restyled.Scene)
		t.findTarget()
		t.inherit(base)
		return nil
	}
	t.Scene = &scene.Scene{Look: look}
	derived, err := deriveScene(t)
	t.Scene, t.Derived = derived, true
	if err != nil {
		t.Scene = nil
		if !errors.As(err, &problems) {
			problems.Add(goal.AtPredicate, "no scene can be derived: %v", err)
		}
	}
	return problems
}

// inherit fills in what the record leaves unsaid from the task whose scene it
// uses. What describes the goal carries over only if the goal is the same.
func (t *Task) inherit(base *Task) {
	c, from := &t.Claims, base.Claims
	t.Library, t.Family = cmp.Or(t.Library, base.Library), cmp.Or(t.Family, base.Family)
	c.Layout, c.Instances, c.Primitive = cmp.Or(c.Layout, from.Layout), cmp.Or(c.Instances, from.Instances), cmp.Or(c.Primitive, from.Primitive)
	if t.Predicate.Target != base.Predicate.Target || !reflect.DeepEqual(goal.Record(t.Predicate).State, goal.Record(base.Predicate).State) {
		return
	}
	t.Name, t.Template = cmp.Or(t.Name, base.Name), cmp.Or(t.Template, base.Template)
	t.Bucket, t.Tier = cmp.Or(t.Bucket, base.Bucket), cmp.Or(t.Tier, base.Tier)
	c.Guidance, c.OverlayModel = cmp.Or(c.Guidance, from.Guidance), cmp.Or(c.OverlayModel, from.OverlayModel)
	c.InternalScroll, c.ConfirmationModel = cmp.Or(c.InternalScroll, from.InternalScroll), cmp.Or(c.ConfirmationModel, from.ConfirmationModel)
}

// findTarget turns a target's label into its id, and fills in the only target.
func (t *Task) findTarget() {
	p, targets := &t.Predicate, t.Scene.Targets()
	if p.Target == "" && !goal.OnOneTarget(p.Shape) || slices.ContainsFunc(targets, func(s scene.Surface) bool { return s.ID == p.Target }) {
		return
	}
	targets = slices.DeleteFunc(targets, func(s scene.Surface) bool { return p.Target != "" && s.Label != p.Target })
	if len(targets) == 1 {
		p.Target = targets[0].ID
	}
}
