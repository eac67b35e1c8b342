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

// maxRepliesWithoutAction stops a run that has had no other kind of reply, since its score would say nothing of the model.
const maxRepliesWithoutAction = 20

// ErrNoAction is wrapped by the error of a run in which no reply held an action.
var ErrNoAction = errors.New("no action could be read from the model")

// A noActionGuard counts a run's replies until the first one that holds an action.
type noActionGuard struct {
	mu        sync.Mutex
	sawAction bool
	replies   int
	// example is the most telling of the replies so far, and advice what to do about it.
	example, advice string
}

// resume takes in the replies of an earlier start.
func (g *noActionGuard) resume(rows []results.Row) {
	for i := range rows {
		if replies := rows[i].Replies; replies.Total > replies.WithoutAction() {
			g.sawAction = true
		}
	}
}

// note takes in a decision, and fails once the run should stop.
func (g *noActionGuard) note(d agent.Decision, space dialect.Space) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if d.Problem == "" {
		g.sawAction = true
	}
	if g.sawAction {
		return nil
	}
	g.replies++
	advice, certain := advise(d, space)
	if certain || g.replies == 1 {
		g.example, g.advice = cmp.Or(d.Reply, d.Reasoning), advice
	}
	return g.failAfter(maxRepliesWithoutAction)
}

// finish gives the same error for a run that had no action, but was too short to be stopped.
func (g *noActionGuard) finish() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.failAfter(1)
}

func (g *noActionGuard) failAfter(replies int) error {
	if g.sawAction || g.replies < replies {
		return nil
	}
	return fmt.Errorf("%w in its first %d replies, such as:\n%s\n%s Use a new --out, and try it first with --check",
		ErrNoAction, min(g.replies, maxRepliesWithoutAction), quoted(g.example), g.advice)
}

// advise says what to do about a reply that held no action. It is certain if another dialect reads the reply.
func advise(d agent.Decision, space dialect.Space) (advice string, certain bool) {
	readers := dialect.Readers(cmp.Or(d.Said, d.Reply), dialect.Space{Width: space.Width, Height: space.Height, Picture: space.Picture})
	switch {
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
