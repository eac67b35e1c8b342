package agent

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/results"
)

// mostReminders is how often in a row a model is told that its turn held no action. Anthropic's sample has such a limit too.
const mostReminders = 3

// A vendorLoop plays one episode with a vendor's model. It hands the environment each call of a batch by itself,
// so that each gets its own outcome. A pause or a screenshot beside other calls is passed over, and so is free.
type vendorLoop struct {
	*model
	rules        dialect.Rules
	conversation conversation

	// turn is the model's latest, and turns counts them all.
	turn  turn
	turns int
	// begun counts the turn's calls that have been played or passed over.
	begun int
	// reminders counts the turns in a row that gave no action.
	reminders int
	// zoomed is set while the observation shows only a part of the page.
	zoomed bool
}

func (l *vendorLoop) next(ctx context.Context, o Observation) (Decision, error) {
	switch {
	case l.conversation == nil:
		l.conversation = l.provider.open(l.options, l.dialect.Prompt(l.options.Prompt, l.rules), l.rules, o)
	case l.begun > 0:
		l.turn.calls[l.begun-1].after = o
		if d, ok := l.nextCall(o, o.Error != ""); ok {
			return d, nil
		}
		l.conversation.extend(l.turn, o)
		l.reminders = 0
	default:
		// The turn stays out of the conversation. With nothing added, the same request would get the same answer.
		l.conversation.remind(reminder(l.turn))
		l.reminders++
	}
	lost, err := l.ask(ctx)
	if err != nil {
		return Decision{}, err
	}
	d := l.firstDecision(o)
	d.Replied, d.Reply, d.Reasoning = true, l.turn.text(), strings.Join(l.turn.reasoning, "\n")
	d.SafetyChecks = l.turn.safetyChecks
	d.PromptTokens, d.CompletionTokens, d.Lost = l.turn.promptTokens, l.turn.completionTokens, lost
	return d, nil
}

// reminder tells a model that nothing of a turn was played.
func reminder(t turn) string {
	what := "Your last reply was empty."
	if t.problem != "" {
		what = t.problem.Explain()
	}
	return what + " Make your next call or, if you have finished, say so in words."
}

// ask gets the model's next turn.
func (l *vendorLoop) ask(ctx context.Context) (lost time.Duration, err error) {
	request := modelapi.Request{
		Body: l.conversation.request(), First: l.turns == 0, EchoedTokens: l.turn.promptTokens,
		Probe: func([][]byte) map[string]any { return l.conversation.probe() },
	}
	l.turns++
	l.begun = 0
	return l.client.Post(ctx, request, func(answer []byte) (err error) {
		l.turn, err = l.conversation.read(answer)
		return err
	})
}

// firstDecision begins a new turn. It plays nothing of one that was cut off, malformed or refused.
func (l *vendorLoop) firstDecision(o Observation) Decision {
	t := l.turn
	nothing := Decision{Dialect: l.dialect.Name, Problem: t.problem}
	words := strings.TrimSpace(strings.Join(t.words, "\n"))
	switch {
	case t.overflow:
		nothing.Stop = results.StopOverflow
	case t.problem == dialect.Refused:
		nothing.Stop = results.StopRefused
	case t.problem != "" || len(t.calls) == 0 && words == "":
		nothing.Problem = cmp.Or(t.problem, dialect.Unread)
		if l.reminders >= mostReminders {
			nothing.Stop = results.StopNoAction
		}
	case len(t.safetyChecks) > 0 && !l.options.AcknowledgeSafetyChecks:
		nothing.Stop = results.StopSafetyCheck
	case len(t.calls) > 0:
		d, _ := l.nextCall(o, false) // a turn's calls are never all free
		return d
	default:
		said, _ := l.dialect.Write("", dialect.ReadFinalWords(words), l.rules.Space) // every vendor's dialect can say words
		return l.decide(said, l.rules)
	}
	return nothing
}

// nextCall finds the turn's next call that takes a step, if there is one. After a failed call there is none.
func (l *vendorLoop) nextCall(o Observation, failed bool) (Decision, bool) {
	o.Error, o.Text = "", ""
	turnActs := slices.ContainsFunc(l.turn.calls, func(c toolCall) bool { return !l.is(c, dialect.Wait) })
	for l.begun < len(l.turn.calls) {
		c := &l.turn.calls[l.begun]
		l.begun++
		c.after, c.skipped = o, failed
		// A turn of pauses alone costs one step. A screenshot after a zoom has to be taken anew.
		free := l.is(*c, dialect.Wait) && (turnActs || l.begun > 1) && !l.zoomed
		if failed || free {
			continue
		}
		l.zoomed = l.is(*c, dialect.Zoom)
		d := l.decide(c.said, l.rules)
		d.Action = cmp.Or(d.Action, c.said)
		return d, true
	}
	return Decision{}, false
}

// is reports whether a call is one input, of that kind.
func (l *vendorLoop) is(c toolCall, kind dialect.Kind) bool {
	read, _ := l.dialect.Read(c.said, l.rules.Space)
	return len(read.Ops) == 1 && read.Ops[0].Kind == kind
}
