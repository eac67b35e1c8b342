package check

import (
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// Fold judges a whole log. It fails if the log has a gap or an event that the
// scene does not allow, since such a log is not a record of this task.
func Fold(t *task.Task, log []scene.Event) (Verdict, error) {
	j := NewJudge(t)
	for _, e := range log {
		if err := j.Add(e); err != nil {
			return Verdict{}, err
		}
	}
	return j.Verdict(), nil
}

// A Judge folds a log one event at a time. It is not safe for concurrent use.
type Judge struct {
	goal *goal.Solved
	// awaitsClaim says that only the agent's own word ends the episode.
	awaitsClaim bool
	state       scene.State
	seq         int
	// expanded is the deepest submenu known to be open.
	expanded scene.Path
	// acts are the side effects that set no facts, so that no later event can undo them. done holds the goal's own such acts.
	acts, done []SideEffect
	// changedBy holds the last item that set facts on each target.
	changedBy map[string]scene.Path
	seen      sightings
	// final is set by the claim or, unless the judge awaits one, by the first success.
	final *Verdict
}

// NewJudge returns a Judge of an empty log.
func NewJudge(t *task.Task) *Judge {
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	return &Judge{goal: solved, awaitsClaim: t.Rules.Finish == task.FinishAgent, state: solved.Start, changedBy: map[string]scene.Path{}}
}

// Add takes the next event. On an error nothing changes.
func (j *Judge) Add(e scene.Event) error {
	if e.Seq != j.seq+1 {
		return fmt.Errorf("%w: expected seq %d, got %d", scene.ErrRejected, j.seq+1, e.Seq)
	}
	next, err := j.goal.Scene.Apply(j.state, e)
	if err != nil {
		return fmt.Errorf("seq %d: %w", e.Seq, err)
	}
	if e.Type == scene.EventConfirm || e.Type == scene.EventCancel {
		e.Path = j.state.PendingPath()
	}
	j.state, j.seq = next, e.Seq
	switch {
	case j.final != nil:
	case e.Type == scene.EventFinish:
		j.final = new(j.judge(e.Value.(string))) // Apply has checked it
	default:
		if j.observe(e); !j.awaitsClaim && j.goal.Met(next) {
			j.final = new(j.judge(""))
		}
	}
	return nil
}

// State returns the state after the last event.
func (j *Judge) State() scene.State { return j.state }

// Irreversible reports whether a side effect has happened that no later event
// can undo, as a toggle can be.
func (j *Judge) Irreversible() bool {
	return len(j.acts) > 0 || len(j.changedBy) > 0 &&
		slices.ContainsFunc(j.goal.SideEffects(j.state), func(s goal.SideEffect) bool { return s.Undo == nil })
}

// Verdict judges the events so far.
func (j *Judge) Verdict() Verdict {
	if j.final == nil {
		return j.judge("")
	}
	v := *j.final
	v.SideEffects = slices.Clone(v.SideEffects)
	return v
}

// judge gives the verdict on the present state, with the agent's claim if it has made one.
func (j *Judge) judge(claim string) Verdict {
	var changes []goal.SideEffect
	if j.seq > 0 {
		changes = j.goal.SideEffects(j.state)
	}
	v := Verdict{Claim: claim, SideEffects: j.sideEffects(changes)}
	v.Clean = len(v.SideEffects) == 0
	met := j.goal.Met(j.state) || j.goal.Shape == goal.Infeasible && v.Clean
	if v.Success = met && (claim == j.goal.Claim() || claim == "" && !j.needsClaim()); v.Success {
		v.Progress = 1
	} else {
		v.Progress, v.Diagnosis = j.progress(met), j.diagnose(met, claim, changes)
	}
	return v
}

// needsClaim is true of a task that cannot be done under any rules, since saying so is all there is to do.
func (j *Judge) needsClaim() bool { return j.awaitsClaim || j.goal.Shape == goal.Infeasible }

func (j *Judge) observe(e scene.Event) {
	switch e.Type {
	case scene.EventSet:
	case scene.EventOpen, scene.EventClose:
		j.expanded = nil
		j.seen.add(j.goal, e)
	case scene.EventExpand:
		j.expanded = e.Path
	default:
		j.expanded = e.Path.Parent()
		j.seen.add(j.goal, e)
		if e.Type == scene.EventActivate || e.Type == scene.EventConfirm {
			j.act(e)
		}
	}
}

// act notes an action or an accepted confirmation. One that sets facts is judged by what
// stands of them. Any other is for good, so even the goal's own may be done only once.
func (j *Judge) act(e scene.Event) {
	effect := SideEffect{Target: e.Target, Path: slices.Clone(e.Path)}
	same := func(s SideEffect) bool { return s.Target == e.Target && slices.Equal(s.Path, e.Path) }
	switch menu, _ := j.goal.Scene.MenuOf(e.Target); {
	case !menu.Find(e.Path).Sets.IsZero():
		j.changedBy[e.Target] = effect.Path
	case j.goal.CallsFor(e) && !slices.ContainsFunc(j.done, same):
		j.done = append(j.done, effect)
	case !slices.ContainsFunc(j.acts, same):
		j.acts = append(j.acts, effect)
	}
}

// sideEffects lists the acts in the order they happened, then the changes. It is never nil, so JSON shows a list.
func (j *Judge) sideEffects(changes []goal.SideEffect) []SideEffect {
	effects := append([]SideEffect{}, j.acts...)
	for _, s := range changes {
		switch {
		case s.IsControl:
			s.Path = scene.Path{}
		case s.Path == nil:
			s.Path = j.changedBy[s.Target]
		}
		effects = append(effects, SideEffect{Target: s.Target, Path: s.Path})
	}
	return effects
}
