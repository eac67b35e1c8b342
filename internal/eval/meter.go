package eval

import (
	"fmt"
	"log/slog"
	"time"

	"github.com/schollz/progressbar/v3"
)

const logProgressEvery = 15 * time.Second

// A Meter counts episodes, as a bar on a terminal or else in the log. It is for one goroutine at a time.
type Meter struct {
	log *slog.Logger
	bar *progressbar.ProgressBar

	earlier, done, planned int
	started, logged        time.Time
}

// NewMeter starts from the episodes that are done already.
func NewMeter(done, planned int, o Options) *Meter {
	m := &Meter{log: o.Log, earlier: done, done: done, planned: planned, started: time.Now(), logged: time.Now()}
	if o.Terminal == nil {
		m.log.Info("playing", "episodes", planned-done, "shard", o.Shard.String(), "parallel", o.Parallel)
		return m
	}
	m.bar = progressbar.NewOptions(planned,
		progressbar.OptionSetWriter(o.Terminal), progressbar.OptionSetWidth(20), progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionClearOnFinish())
	_ = m.bar.Set(done) // a bar that cannot be drawn is no reason to stop
	return m
}

// Advance counts one more. The bar shows text, and the log the attributes.
func (m *Meter) Advance(text string, attributes ...any) {
	m.done++
	left := (time.Since(m.started) / time.Duration(m.done-m.earlier) * time.Duration(m.planned-m.done)).Round(time.Second)
	if m.bar != nil {
		m.bar.Describe(fmt.Sprintf("%v left, %s", left, text))
		_ = m.bar.Set(m.done)
	} else if time.Since(m.logged) >= logProgressEvery {
		m.logged = time.Now()
		m.log.Info("progress", append([]any{"done", m.done, "of", m.planned, "left", left}, attributes...)...)
	}
}

// Clear takes the bar off its line, until the next Advance.
func (m *Meter) Clear() {
	if m.bar != nil {
		_ = m.bar.Clear()
	}
}
