package eval

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// An episode is one attempt, as it will be stored.
type episode struct {
	row   results.Row
	trace results.Trace
}

// play makes one attempt. After a fault it still returns all that happened until then.
// A fault of the model server is no env.ErrFault, and is not retried here, since the agent has retried it.
func (r *run) play(ctx context.Context, session Session, key results.Key) (*episode, error) {
	options := r.plan.ResetOptions(key)
	start := time.Now()
	begun, seen, err := session.Begin(ctx, options)
	if err != nil {
		e := &episode{row: r.newRow(r.unplayedTask(key), key, options)}
		e.row.SetTimes(start, time.Now())
		return e, err
	}
	start = time.Now()
	e := &episode{row: r.newRow(begun.Task, key, options), trace: results.Trace{Goal: seen.Goal, Final: frameOf(seen)}}
	defer func() { e.row.SetTimes(start, time.Now()) }()

	watch := &stopwatch{Env: session.Env}
	player := watch.start(r.plan.Agent, begun)
	state, err := r.judge(session, begun.Task, &e.row)
	if err != nil {
		return e, err
	}
	for e.row.Termination == "" {
		decision, err := player(ctx, Observed(seen))
		// Leaving an overflow out as an error would drop the longest episodes from the score.
		if fault, ok := errors.AsType[*modelapi.Error](err); ok && fault.Overflow() {
			e.row.Termination, e.row.Stop, e.trace.Overflow = results.EndTerminated, results.StopOverflow, fault.Message
			break
		}
		if err != nil {
			return e, err
		}
		e.row.PromptTokens += decision.PromptTokens
		e.row.CompletionTokens += decision.CompletionTokens
		if r.plan.Timeout > 0 && watch.taken > r.plan.Timeout {
			e.row.Termination = results.EndTimeout
			e.trace.Late = &results.Step{Action: decision.Action, Reply: decision.Reply, Reasoning: decision.Reasoning}
			break
		}
		result, err := session.Step(ctx, decision.Step())
		if err != nil {
			return e, err
		}
		state, err = r.judge(session, begun.Task, &e.row)
		if err != nil {
			return e, err
		}
		seen = result.Observation
		e.addStep(decision, result, state)
		e.row.Steps = session.State().Steps
		if err := r.guard.note(decision, begun.Space); err != nil {
			return e, err
		}
	}
	e.row.SetVerdict(state.Verdict)
	e.trace.SetVerdict(state.Verdict, begun.Task)
	// The environment takes back the rewards for progress when it ends a failure, but it does not see the ends that the run makes.
	if !e.row.Success {
		e.row.Reward = 0
	}
	return e, nil
}

// newRow describes an episode of t with all of its settings, so that they never depend on how far it gets.
func (r *run) newRow(t *task.Task, key results.Key, options env.ResetOptions) results.Row {
	row := results.NewRow(t, key)
	row.Rules = rulesOfOptions(options).Or(rulesOfTask(t)).Or(r.plan.defaults())
	row.ActionsPerStep = cmp.Or(options.ActionsPerStep, t.Rules.ActionsPerStep)
	row.Opener = cmp.Or(options.Opener, row.Opener) // t is the task as specified if the episode never began
	row.Dialect, row.Coordinates = r.protocol.Dialect, r.protocol.Coordinates
	row.Viewport, row.PixelRatio, row.MaxPixels = r.protocol.Viewport, r.protocol.PixelRatio, r.protocol.MaxPixels
	row.Browser, row.StepUnit, row.SuccessRule = r.browser, results.StepAction, results.SuccessRuleOf(row.Scoring)
	if r.protocol.UncleanSuccesses {
		row.SuccessRule = results.SuccessGoalReached
	}
	return row
}

// unplayedTask is the task of an episode that could not begin: its variant, if that can be made.
func (r *run) unplayedTask(key results.Key) *task.Task {
	base := r.plan.Task(key.Task)
	variant, err := base.Variant(key.Seed)
	if err == nil {
		variant, err = variant.WithLook(r.plan.Rules.Look)
	}
	if err != nil {
		return base
	}
	return variant
}

// judge returns the episode's log, with the verdict that the row's rule for success gives.
//
// That is the server's, unless the run was begun in format version 1. There a success could have
// side effects under any scoring, so the log is judged again as the published scoring judges it.
func (r *run) judge(session Session, t *task.Task, row *results.Row) (server.EpisodeState, error) {
	state, err := session.Server.State(session.State().ID)
	if err == nil && row.SuccessRule != results.SuccessRuleOf(row.Scoring) {
		published := *t
		published.Rules.Scoring = env.ScoringPublished
		state.Verdict, err = check.Fold(&published, state.Events)
	}
	if err != nil {
		return state, asFault(err)
	}
	return state, nil
}

// stepError says why a step did nothing. If a model gave no text to read, the environment saw only an empty action, and the decision knows better.
func stepError(d agent.Decision, result env.Result) string {
	modelSaidNothing := d.Dialect != "" && d.Said == ""
	switch {
	case modelSaidNothing && d.Problem != "":
		return d.Problem.Explain()
	case modelSaidNothing && d.Stop != "":
		return "Nothing was played, since " + results.StopMeanings[d.Stop] + "."
	}
	return result.Observation.Error
}

func (e *episode) countReply(d agent.Decision, result env.Result) {
	replies := &e.row.Replies
	replies.SafetyChecks += len(d.SafetyChecks)
	if d.Replied {
		replies.Total++
	}
	switch {
	case d.Problem == dialect.Unread:
		replies.Unread++
	case d.Problem == dialect.CutOff:
		replies.CutOff++
	case d.Problem == dialect.Refused:
		replies.Refused++
	case d.Said != "" && result.Observation.Error != "":
		replies.BadActions++
	}
}

func (e *episode) addStep(d agent.Decision, result env.Result, state server.EpisodeState) {
	step := results.Step{
		Frame: e.trace.Final, Action: d.Action, Reply: d.Reply, Reasoning: d.Reasoning, Error: stepError(d, result),
		Problem: string(d.Problem), SafetyChecks: d.SafetyChecks,
		Reward: result.Reward, Seq: state.Seq, PromptTokens: d.PromptTokens, CompletionTokens: d.CompletionTokens,
	}
	for _, p := range result.Observation.Points {
		step.Points = append(step.Points, results.Point(p))
	}
	e.trace.Steps, e.trace.Events, e.trace.Final = append(e.trace.Steps, step), state.Events, frameOf(result.Observation)
	e.row.Reward += result.Reward
	e.row.LastAction, e.row.Struck = d.Action, scene.HazardIn(state.Events) != nil
	e.countReply(d, result)
	switch {
	case state.Verdict.Success:
		e.row.Termination = results.EndSuccess
	case result.Terminated:
		e.row.Termination = results.EndTerminated
	// A model that says it has finished, in a reply that could not be played, gets to see the error and go on.
	case d.Stop != "" && (d.Stop != results.StopFinished || result.Observation.Error == ""):
		e.row.Termination, e.row.Stop = results.EndTerminated, d.Stop
	case result.Truncated:
		e.row.Termination = results.EndMaxSteps
	}
}

func frameOf(o env.Observation) results.Frame {
	return results.Frame{PNG: o.Screenshot, AXTree: []byte(o.AXTree)}
}
