package export

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

// This file gives the replies of a stored episode, for playing it again.

// policy gives the stored episode's replies in turn.
func (s *Source) policy(e *episode) policy {
	replies, err := s.replies(e)
	return func(context.Context) (reply string, isSlip bool, _ error) {
		if err == nil && len(replies) == 0 {
			err = skipError("its actions no longer reach the goal")
		}
		if err != nil {
			return "", false, err
		}
		reply, replies = replies[0], replies[1:]
		return reply, false, nil
	}
}

func (s *Source) trace(key results.Key) (results.Trace, error) {
	folder, _ := s.rows[key].EpisodePath(s.dir) // TakeRun kept only the rows that have one
	return results.ReadTrace(folder)
}

// replies gives those of a stored episode: the model's own, or else its actions written anew in the episode's dialect.
func (s *Source) replies(e *episode) (replies []string, err error) {
	trace, err := s.trace(e.about.Key)
	if err != nil {
		return nil, err
	}
	if s.verbatim {
		for _, step := range trace.Steps {
			replies = append(replies, s.said(step))
		}
		return replies, nil
	}
	for _, next := range s.actions(trace) {
		for _, op := range e.dialect.Split(next.Op, e.about.Space) {
			reply, err := e.write(action{thought: next.thought, Op: op})
			if err != nil {
				return nil, err
			}
			replies = append(replies, reply)
		}
	}
	return replies, nil
}

// said is the text of a chat model's step that the environment read.
func (s *Source) said(step results.Step) string {
	if problem := dialect.Problem(step.Problem); problem == dialect.CutOff || problem == dialect.Refused {
		return ""
	}
	return s.dialect.Generated(step.Reply, step.Reasoning)
}

// actions lists an episode's inputs, one to a step, without those that failed or did nothing.
func (s *Source) actions(trace results.Trace) (all []action) {
	space, thought := s.rules.AgentRules().Space, ""
	for _, step := range trace.Steps {
		var read dialect.Reading
		switch {
		case step.Error != "": // it is left out
		case s.dialect == nil:
			read, _ = dialect.ParseCall(step.Action, space) // it was played with no error
		case s.dialect.IsVendor():
			read, _ = s.dialect.Read(step.Action, space)
		default:
			read, _ = s.dialect.Read(s.said(step), space)
		}
		thought = thoughtOf(step)
		if op, isOne := read.Only(); isOne {
			read.Ops = []dialect.Op{op}
		}
		for _, op := range read.Ops {
			if !slices.Contains([]dialect.Kind{dialect.Wait, dialect.Cursor, dialect.Zoom, dialect.Message, dialect.Infeasible}, op.Kind) {
				all, thought = append(all, action{thought: thought, Op: op}), ""
			}
		}
	}
	// Dialects have many ways to end an episode, so the claim is taken from the verdict.
	if trace.Verdict != nil && trace.Verdict.Claim != "" {
		claim := dialect.Op{Kind: dialect.Message, Text: "Done."}
		if trace.Verdict.Claim == scene.ClaimInfeasible {
			claim = dialect.Op{Kind: dialect.Infeasible, Text: "The page offers no way to do this."}
		}
		all = append(all, action{thought: thought, Op: claim})
	}
	return all
}

// markup matches what dialects put around a thought, and the quotes in one, where that is only text.
var markup = regexp.MustCompile("(?m)“[^”]*”|^[# ]*(Thought|Action|Code):|</?(think|tool_call)>|```\\w*")

// thoughtOf gives the words before a step's action, or else its reasoning.
func thoughtOf(step results.Step) string {
	return cmp.Or(wordsOf(step.Reply, step.Action), step.Reasoning)
}

// wordsOf gives what a reply says before its action.
func wordsOf(reply, action string) string {
	words := ""
	if action == "" {
		words = reply
	} else if before, _, found := strings.Cut(reply, action); found {
		words = before
	}
	return strings.TrimSpace(markup.ReplaceAllStringFunc(words, func(match string) string {
		if strings.HasPrefix(match, "“") {
			return match
		}
		return ""
	}))
}
