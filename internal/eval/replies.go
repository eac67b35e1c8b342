package eval

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
)

// mostMute replies with no action stop a run that has had no other kind, since its score would say nothing of the model.
const mostMute = 20

// ErrMute is wrapped by the error of a run in which no reply held an action.
var ErrMute = errors.New("no action could be read from the model")

// A listener waits for the first reply that holds an action.
type listener struct {
	mu    sync.Mutex
	heard bool
	mute  int
	// example is the most telling of the replies so far, and advice what to do about it.
	example, advice string
}

// resume takes in the replies of an earlier start.
func (l *listener) resume(rows []results.Row) {
	for i := range rows {
		l.heard = l.heard || rows[i].Replies.Total > rows[i].Replies.Mute()
	}
}

// hear fails once the run should stop.
func (l *listener) hear(d agent.Decision, space dialect.Space) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.heard = l.heard || d.Problem == ""; l.heard {
		return nil
	}
	advice, certain := advise(d, space)
	if l.mute++; certain || l.mute == 1 {
		l.example, l.advice = cmp.Or(d.Reply, d.Reasoning), advice
	}
	return l.verdict(mostMute)
}

// finish gives the same account of a run that was mute throughout, but too short to be stopped.
func (l *listener) finish() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.verdict(1)
}

func (l *listener) verdict(least int) error {
	if l.heard || l.mute < least {
		return nil
	}
	return fmt.Errorf("%w in its first %d replies, such as:\n%s\n%s Use a new --out, and try it first with --check",
		ErrMute, min(l.mute, mostMute), quoted(l.example), l.advice)
}

// advise says what to do about a reply that held no action. It is certain if another dialect reads the reply.
func advise(d agent.Decision, space dialect.Space) (advice string, certain bool) {
	switch readers := dialect.Readers(cmp.Or(d.Said, d.Reply), dialect.Space{Width: space.Width, Height: space.Height}); {
	case d.Problem == dialect.CutOff:
		return "It was cut off: raise --max-tokens, or the server's own limit.", false
	case d.Problem == dialect.Refused:
		return "It was a refusal.", false
	case len(readers) > 0:
		return fmt.Sprintf("It is not in the %s dialect, but --dialect %s would read it.", d.Dialect, strings.Join(readers, " or ")), true
	}
	return "No dialect reads it, so the model may need its own --prompt.", false
}

// quoted sets off the end of a model's text, where its action is, and keeps its control characters from the terminal.
func quoted(text string) string {
	const longest = 1200
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > longest {
		runes = append([]rune("…"), runes[len(runes)-longest:]...)
	}
	for i, r := range runes {
		if r != '\n' && unicode.IsControl(r) {
			runes[i] = ' '
		}
	}
	return "    " + strings.ReplaceAll(cmp.Or(string(runes), "(nothing)"), "\n", "\n    ")
}
