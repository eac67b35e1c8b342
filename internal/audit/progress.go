package audit

import (
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Progress shows an audit as it runs: a bar on a terminal, and otherwise a line for each case.
type Progress struct {
	w           io.Writer
	bar         *progressbar.ProgressBar
	done, total int
}

// NewProgress returns the Progress of that many cases.
func NewProgress(w io.Writer, total int) *Progress {
	p := &Progress{w: w, total: total}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription("Auditing"),
			progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true))
	}
	return p
}

// Add counts a result, and shows a failure at once. It suits Options.Done.
func (p *Progress) Add(r Result) {
	p.done++
	if p.bar == nil || !r.Passed {
		p.Close()
		fmt.Fprintf(p.w, "[%d/%d] %s: %s\n", p.done, p.total, r.Case, r.outcome())
	}
	if p.bar != nil {
		_ = p.bar.Add(1) // progress that cannot be drawn is no reason to stop
	}
}

// Close wipes the bar.
func (p *Progress) Close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
