package bundles

import (
	"log/slog"
	"sync"
	"time"
)

// reminderEvery is how often a slow step says that it is still under way.
const reminderEvery = 10 * time.Second

// A progress tells the log and Options.OnStep of a build's steps.
type progress struct {
	log     *slog.Logger
	onStep  func(string)
	started time.Time

	mu       sync.Mutex
	current  string
	reminder *time.Timer
}

func newProgress(s Source, o Options) *progress {
	p := &progress{log: o.Log.With("lib", s.Name), onStep: o.OnStep, started: time.Now()}
	if p.onStep == nil {
		p.onStep = func(string) {}
	}
	return p
}

func (p *progress) elapsed() time.Duration {
	return time.Since(p.started).Round(100 * time.Millisecond)
}

func (p *progress) step(what string, attrs ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.current = what
	p.log.Info(what, attrs...)
	p.onStep(what)
	if p.reminder == nil {
		p.reminder = time.AfterFunc(reminderEvery, p.remind)
	}
}

func (p *progress) remind() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current != "" {
		p.log.Info("still "+p.current, "elapsed", p.elapsed())
		p.reminder.Reset(reminderEvery)
	}
}

// end leaves a failure for the caller to report.
func (p *progress) end(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current == "" {
		return
	}
	p.current = ""
	p.reminder.Stop()
	p.onStep("")
	if err == nil {
		p.log.Info("bundled", "took", p.elapsed())
	}
}
