package eval

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

// An episode is one attempt, as it will be stored.
type episode struct {
	row   results.Row
	trace results.Trace
}

// play makes one attempt. After a fault it still returns all that happened until then.
func (r *runner) play(ctx context.Context, session *env.Env, key results.Key) (*episode, error) {
	start, srv := time.Now(), r.options.Server
	e := &episode{row: results.Row{TaskID: key.Task, Library: key.Library, Seed: key.Seed}}
	defer func() {
		e.row.Browser, e.row.Engine = r.browser, key.Engine()
		e.row.SetTimes(start, time.Now())
	}()
	if base, err := srv.Tasks().Get(key.Task); err == nil {
		e.row = results.NewRow(base, key.Library, key.Seed) // stands if the variant is never made
	}

	begun, seen, err := r.plan.begin(ctx, srv, session, key)
	if err != nil {
		return e, err
	}
	id := session.State().ID
	start = time.Now()
	e.row, e.trace.Goal, e.trace.Final = results.NewRow(begun.Task, key.Library, key.Seed), seen.Goal, frameOf(seen)
	setting.Fill(&e.row, new(session.State().Options))
	watch := &stopwatch{Env: session}
	player := watch.start(r.plan.Agent, begun)

	state, err := srv.State(id)
	for err == nil && e.row.Termination == "" {
		var decision agent.Decision
		decision, err = player(ctx, Observed(seen))
		// Leaving an overflow out as an error would drop the longest episodes from the score.
		if fault, ok := errors.AsType[*modelapi.Error](err); ok && fault.Overflow() {
			e.row.Termination, e.row.Stop, err = results.EndTerminated, results.StopOverflow, nil
			e.trace.Overflow = fault.Message
			break
		}
		if err != nil {
			return e, err
		}
		e.row.PromptTokens += decision.PromptTokens
		e.row.CompletionTokens += decision.CompletionTokens
		if watch.taken > r.plan.Timeout {
			e.row.Termination, e.trace.Late = results.EndTimeout, &results.Step{Action: decision.Action, Reply: decision.Reply, Reasoning: decision.Reasoning}
			break
		}
		var result env.Result
		if result, err = session.Step(ctx, decision.Step()); err != nil {
			return e, err
		}
		if state, err = srv.State(id); err == nil {
			seen = result.Observation
			e.addStep(decision, result, state)
		}
		if mute := r.listener.hear(decision, begun.Space); mute != nil {
			return e, mute
		}
	}
	if err != nil {
		return e, asFault(err)
	}
	e.row.SetVerdict(state.Verdict)
	e.trace.Verdict = &state.Verdict
	return e, nil
}

// begin resets the session, and gives what the agent starts from.
func (p *Plan) begin(ctx context.Context, srv *server.Server, session *env.Env, key results.Key) (agent.Episode, env.Observation, error) {
	options := p.Rules
	options.Task, options.Library, options.Engine, options.Seed = key.Task, key.Library, key.Engine(), key.Seed
	seen, err := session.Reset(ctx, options)
	if err != nil {
		return agent.Episode{}, seen, err
	}
	e, err := AgentEpisode(srv, session)
	e.Key = key
	return e, seen, err
}

// AgentEpisode describes a session's episode to an agent.
func AgentEpisode(srv *server.Server, session *env.Env) (agent.Episode, error) {
	st := session.State()
	t, err := srv.Task(st.ID)
	if err != nil {
		return agent.Episode{}, asFault(err)
	}
	state := func() (scene.State, error) {
		judged, err := srv.State(st.ID)
		return judged.State, err
	}
	return agent.Episode{Rules: AgentRules(st.Options), Task: t, Page: session, State: state}, nil
}

// Observed is the part of an observation that an agent is given.
func Observed(o env.Observation) agent.Observation {
	return agent.Observation{Goal: o.Goal, URL: o.URL, PNG: o.Screenshot, AXTree: o.AXTree, Marks: o.Marks, Error: o.Error, Text: o.Text}
}

// stepError says why nothing was played, where the environment saw only an empty action.
func stepError(d agent.Decision, result env.Result) string {
	switch {
	case d.Said != "" || d.Dialect == "":
	case d.Problem != "":
		return d.Problem.Explain()
	case d.Stop != "":
		return "Nothing was played, since " + results.StopMeanings[d.Stop] + "."
	}
	return result.Observation.Error
}

func (e *episode) countReply(d agent.Decision, result env.Result) {
	count := func(happened bool) int {
		if happened {
			return 1
		}
		return 0
	}
	e.row.Dialect = d.Dialect
	e.row.Replies.Add(results.Replies{
		Total: count(d.Replied), SafetyChecks: len(d.SafetyChecks),
		Unread: count(d.Problem == dialect.Unread), CutOff: count(d.Problem == dialect.CutOff), Refused: count(d.Problem == dialect.Refused),
		BadActions: count(d.Said != "" && d.Problem == "" && result.Observation.Error != ""),
	})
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
	e.row.Steps, e.row.Reward, e.row.LastAction = e.row.Steps+1, e.row.Reward+result.Reward, d.Action
	e.countReply(d, result)
	switch {
	case state.Verdict.Success:
		e.row.Termination = results.EndSuccess
	case result.Terminated:
		e.row.Termination = results.EndTerminated
	case d.Stop != "" && (d.Stop != results.StopFinished || result.Observation.Error == ""): // a mistake may have come before the last word
		e.row.Termination, e.row.Stop = results.EndTerminated, d.Stop
	case result.Truncated:
		e.row.Termination = results.EndMaxSteps
	}
}

func frameOf(o env.Observation) results.Frame {
	return results.Frame{PNG: o.Screenshot, AXTree: []byte(o.AXTree)}
}

func asFault(err error) error { return fmt.Errorf("%w: %w", env.ErrFault, err) }
