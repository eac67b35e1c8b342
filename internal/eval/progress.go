package eval

import (
	"fmt"
	"log/slog"
	"sync"

	"github.com/ctxserve/ctxserve/internal/results"
)

// Totals count a shard's episodes, those of earlier starts included. Errors and Timeouts are not among the Judged.
type Totals struct{ Planned, Judged, Successes, Errors, Timeouts int }

func (t *Totals) add(row *results.Row) {
	switch {
	case row.IsError():
		t.Errors++
	case row.TimedOut():
		t.Timeouts++
	case row.Success:
		t.Judged++
		t.Successes++
	default:
		t.Judged++
	}
}

// progress keeps a run's totals, and shows them.
type progress struct {
	log *slog.Logger

	mu     sync.Mutex
	meter  *Meter
	totals Totals
	tokens int
}

func newProgress(totals Totals, o Options) *progress {
	return &progress{log: o.Log, totals: totals, meter: NewMeter(totals.Judged+totals.Timeouts, totals.Planned, o)}
}

func (p *progress) add(row *results.Row) {
	p.mu.Lock()
	defer p.mu.Unlock()
	t := &p.totals
	p.tokens += row.PromptTokens + row.CompletionTokens
	t.add(row)
	if row.IsError() {
		p.meter.Clear()
		p.log.Warn("episode ended in an error", "task", row.TaskID, "lib", row.Library, "seed", row.Seed, "error", *row.Error)
	}
	text := fmt.Sprintf("%d solved, %d errors", t.Successes, t.Errors)
	if p.tokens > 0 {
		text += fmt.Sprintf(", %dk tokens", p.tokens/1000)
	}
	p.meter.Advance(text, "solved", t.Successes, "errors", t.Errors, "tokens", p.tokens)
}

func (p *progress) finish() Totals {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.meter.Clear()
	return p.totals
}
