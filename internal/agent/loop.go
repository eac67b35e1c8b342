package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
)

type object = map[string]any

// A conversation is one episode in the terms of a vendor's API.
type conversation interface {
	request() object
	// read fails for an answer that is not one of the API's.
	read(answer []byte) (turn, error)
	// extend adds a turn whose calls all have their outcomes. now is the page after them.
	extend(t turn, now Observation)
}

// A turn is one reply of a vendor's model.
type turn struct {
	// id and content are what the API needs to have back, exactly as it gave them.
	id      string
	content json.RawMessage

	words, reasoning []string
	calls            []toolCall
	safetyChecks     []string
	problem          dialect.Problem
	overflow         bool

	promptTokens, completionTokens int
}

// A toolCall is one action of a turn.
type toolCall struct {
	id, name string
	// said is the call in the vendor's dialect.
	said string
	// echo is whatever else the API wants repeated with the outcome.
	echo any

	// after is the page once the call was played, with its error. A call that follows a failure is skipped.
	after   Observation
	skipped bool
}

// A loop plays a vendor's model. Each call of a batch is a step of its own, so that a step limit means the
// same for every model and each call gets its own outcome. Only a pause or a look beside other calls is free.
type loop struct {
	*model
	rules        dialect.Rules
	conversation conversation

	turn turn
	// begun counts the turn's calls that have been played or passed over.
	begun int
	// zoomed is set while the observation shows only a part of the page.
	zoomed bool
}

func (l *loop) next(ctx context.Context, o Observation) (Decision, error) {
	if l.conversation == nil {
		l.conversation = l.provider.open(l.options, l.dialect.Prompt(l.options.Prompt, l.rules), l.rules, o)
	}
	if l.begun > 0 {
		l.turn.calls[l.begun-1].after = o
		if d, ok := l.nextCall(o, o.Error != ""); ok {
			return d, nil
		}
		l.conversation.extend(l.turn, o)
	}
	l.begun = 0
	lost, err := l.client.Post(ctx, l.conversation.request(), func(answer []byte) (err error) {
		l.turn, err = l.conversation.read(answer)
		return err
	})
	if err != nil {
		return Decision{}, err
	}
	t := l.turn
	d := l.firstDecision(o)
	shown := slices.Clone(t.words)
	for _, c := range t.calls {
		shown = append(shown, c.said)
	}
	d.Replied, d.Reply, d.Reasoning, d.SafetyChecks = true, strings.Join(shown, "\n"), strings.Join(t.reasoning, "\n"), t.safetyChecks
	d.PromptTokens, d.CompletionTokens, d.Lost = t.promptTokens, t.completionTokens, lost
	return d, nil
}

// firstDecision plays nothing of a spoilt turn. That turn stays out of the conversation, so the next step asks again.
func (l *loop) firstDecision(o Observation) Decision {
	t, nothing := l.turn, Decision{Dialect: l.dialect.Name, Problem: l.turn.problem}
	words := strings.TrimSpace(strings.Join(t.words, "\n"))
	switch {
	case t.overflow:
		nothing.Stop = results.StopOverflow
	case t.problem == dialect.Refused:
		nothing.Stop = results.StopRefused
	case t.problem != "":
	case len(t.safetyChecks) > 0 && !l.options.AcknowledgeSafetyChecks:
		nothing.Stop = results.StopSafetyCheck
	case len(t.calls) > 0:
		d, _ := l.nextCall(o, false)
		return d
	case words == "":
		nothing.Problem = dialect.Unread
	default:
		said, _ := l.dialect.Write("", dialect.Parting(words), l.rules.Space) // words beyond the limit on an action are unread
		return l.decide(said, l.rules)
	}
	return nothing
}

// nextCall finds the turn's next call that takes a step, if there is one.
func (l *loop) nextCall(o Observation, failed bool) (Decision, bool) {
	o.Error, o.Text = "", ""
	acts := slices.ContainsFunc(l.turn.calls, func(c toolCall) bool { return !l.only(c, dialect.Wait) })
	for l.begun < len(l.turn.calls) {
		c := &l.turn.calls[l.begun]
		l.begun++
		c.after, c.skipped = o, failed
		if free := l.only(*c, dialect.Wait) && !l.zoomed && (acts || l.begun > 1); !failed && !free {
			l.zoomed = l.only(*c, dialect.Zoom)
			d := l.decide(c.said, l.rules)
			d.Action = cmp.Or(d.Action, c.said)
			return d, true
		}
	}
	return Decision{}, false
}

func (l *loop) only(c toolCall, kind dialect.Kind) bool {
	read, _ := l.dialect.Read(c.said, l.rules.Space)
	return len(read.Ops) == 1 && read.Ops[0].Kind == kind
}

// failure is what to tell the model of a call that was not played, or "".
func (c toolCall) failure() string {
	if c.skipped {
		return "Not executed: an earlier computer action in this turn failed." // the words that Anthropic's API documents
	}
	return c.after.Error
}

func compact(value any) string {
	text, _ := json.Marshal(value) // it was read from JSON
	return string(text)
}

// renamed moves a sampling field to the name that a vendor has for it.
func renamed(from, to object, name, vendorName string) {
	if value, set := from[name]; set {
		delete(from, name)
		to[vendorName] = value
	}
}
