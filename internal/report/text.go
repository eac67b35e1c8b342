package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
)

// The terminal shows the first of a long list. JSON has everything.
const listedInText = 20

// A table aligns tab-separated lines.
type table struct{ *tabwriter.Writer }

// line keeps control characters in a server's or a user's text away from the terminal.
func (t table) line(format string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = strings.Map(func(r rune) rune {
				if unicode.IsControl(r) {
					return ' '
				}
				return r
			}, text)
		}
	}
	fmt.Fprintf(t, format+"\n", args...)
}

// WriteText writes the summary for a terminal.
func (r *Report) WriteText(w io.Writer) error {
	t := table{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)}
	for i, run := range r.Runs {
		if i > 0 {
			t.line("")
		}
		t.headline(run)
		for i, b := range run.Breakdowns {
			if r.dimensions[i].inText && len(b.Groups) > 0 {
				t.breakdown(b)
			}
		}
		t.failures(run)
		t.comparisons("Across libraries", run.Libraries)
		for _, across := range run.Across {
			t.comparisons("Across "+across.By, across.Comparisons)
		}
		t.human(run)
	}
	t.comparisons("Paired runs", r.Comparisons)
	t.line("\nBrackets hold 95%% intervals, clustered by task family. Errors are in no rate.")
	return t.Flush()
}

// WriteHeadline writes each run's main figures alone.
func (r *Report) WriteHeadline(w io.Writer) error {
	t := table{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)}
	for _, run := range r.Runs {
		t.headline(run)
	}
	return t.Flush()
}

func (t table) headline(run *Run) {
	t.line("%s: %s", run.Label, run.Player())
	t.line("  episodes\t%s judged in %s, %s, %s missing",
		number(run.Judged), plural(run.Families, "task family"), plural(run.Errors, "error"), number(run.Coverage.Missing))
	t.line("  success\t%s %s  %s of %s", rate(run.Success), interval(run.Success), number(run.Successes), number(run.Judged))
	t.line("  clean success\t%s %s  %s of %s", rate(run.CleanSuccess), interval(run.CleanSuccess), number(run.CleanSuccesses), number(run.Judged))
	t.drops(run)
	t.floor(run.Floor)
	if run.OverSeeds != nil {
		t.line("  over seeds\t%s %s  success on these tasks alone", rate(run.OverSeeds), interval(run.OverSeeds))
	}
	for _, c := range run.WrongClaims() {
		t.line("  %ss\t%s of %s %s", words(c.Name), number(c.Count), number(run.Judged), meanings[c.Name])
	}
	if run.Judged > 0 {
		t.line("  per episode\t%.1f steps, %.1f s", run.MeanSteps, run.MeanSeconds)
	}
	if run.PromptTokens+run.CompletionTokens > 0 {
		t.line("  tokens\t%s prompt, %s completion", number(run.PromptTokens), number(run.CompletionTokens))
	}
	if replies := run.replySummary(); replies != "" {
		t.line("  replies\t%s", replies)
	}
	for _, d := range run.Settings {
		t.line("  %s\t%s", strings.ToLower(d.Name), d.Text)
	}
	for _, warning := range first(run.Coverage.Warnings) {
		t.line("  warning\t%s", warning)
	}
	t.more(len(run.Coverage.Warnings))
}

func (t table) floor(f Floor) {
	best := f.Best()
	if best == nil {
		t.line("  no skill earns\t%s", f.Note)
	} else {
		t.line("  no skill earns\t%s  %s", percent(best.Success), f.Summary())
	}
	if best != nil && f.Command != "" {
		t.line("  \t%s", f.Note)
	}
	if f.Command != "" {
		t.line("  \tTo measure it here: %s", f.Command)
	}
}

func (t table) breakdown(b Breakdown) {
	t.line("\nBy %s\tsuccess\t\tclean\t\tjudged\terrors", b.By)
	for _, g := range b.Groups {
		t.line("  %s\t%7s\t%s\t%6s\t%s\t%6d\t%6d", g.Name,
			rate(g.Success), interval(g.Success), rate(g.CleanSuccess), interval(g.CleanSuccess), g.Judged, g.Errors)
	}
}

func (t table) failures(run *Run) {
	if run.Failures() > 0 {
		t.line("\nWhy %s failed", plural(run.Failures(), "episode"))
		for _, c := range run.Diagnoses {
			t.line("  %s\t%6d\t%6s\t%s", c.Name, c.Count, fraction(c.Count, run.Failures()), meanings[c.Name])
		}
		t.line("\nWhat ended them")
		for _, c := range run.Causes {
			t.line("  %s\t%6d\t%6s\t%s", c.Name, c.Count, fraction(c.Count, run.Failures()), causeMeanings[c.Name])
		}
	}
	if run.Errors > 0 {
		t.line("\nErrors, which are not the agent's failures")
		for _, c := range first(run.Faults) {
			t.line("  %6d\t%s", c.Count, c.Name)
		}
		t.more(len(run.Faults))
	}
}

func (t table) comparisons(title string, list []Comparison) {
	if len(list) == 0 {
		return
	}
	t.line("\n%s (points)\tsuccess\t\tclean\t\tpairs\tbetter\tworse", title)
	for _, c := range list {
		t.line("  %s against %s\t%7s\t%s\t%6s\t%s\t%5d\t%6d\t%5d", c.B, c.A,
			points(c.Success), interval(c.Success), points(c.CleanSuccess), interval(c.CleanSuccess), c.Pairs, c.OnlyB, c.OnlyA)
	}
	for _, c := range list {
		t.line("  %s", c.Conclusion)
		for _, line := range c.Settings {
			t.line("    %s differs from %s in %s", c.B, c.A, line)
		}
	}
}

func (t table) human(run *Run) {
	h := run.Human
	if h == nil {
		return
	}
	if h.Tasks == 0 {
		t.line("\nThe human results cover none of this run's tasks.")
		return
	}
	t.line("\nBeside people, on %s\tsuccess\tmean steps\tmedian time", plural(h.Tasks, "task"))
	row := func(name string, s Performance) {
		t.line("  %s\t%7s\t%10s\t%11s", name, fraction(s.Successes, s.Episodes), s.Effort().Steps, s.Effort().Time)
	}
	row("people", h.People)
	row(run.Label, h.Agent)
	t.line("  %s", h.Caveat)
}

func first[T any](list []T) []T { return list[:min(len(list), listedInText)] }

func (t table) more(total int) {
	if total > listedInText {
		t.line("  \tand %d more, which --json lists", total-listedInText)
	}
}
