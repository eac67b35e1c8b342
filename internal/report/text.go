package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"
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
		t.drops(run)
		for i, b := range run.Breakdowns {
			if r.dimensions[i].inText && len(b.Groups) > 0 {
				t.breakdown(b)
			}
		}
		t.failures(run)
		t.human(run)
	}
	t.comparisons("Paired runs", r.Comparisons)
	t.line("\nBrackets hold 95%% intervals, clustered by task family. Errors are in no rate.")
	return t.Flush()
}

// WriteHeadline writes each run's main figures and its drops.
func (r *Report) WriteHeadline(w io.Writer) error {
	t := table{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)}
	for _, run := range r.Runs {
		t.headline(run)
		t.drops(run)
	}
	return t.Flush()
}

func (t table) headline(run *Run) {
	t.line("%s: %s", run.Label, run.Player())
	t.line("  episodes\t%s judged in %s, %s, %s missing",
		number(run.Judged), plural(run.Families, "task family"), plural(run.Errors, "error"), number(run.Coverage.Missing))
	t.line("  success\t%s %s  %s of %s", rate(run.Success), interval(run.Success), number(run.Successes), number(run.Judged))
	t.line("  clean success\t%s %s  %s of %s", rate(run.CleanSuccess), interval(run.CleanSuccess), number(run.CleanSuccesses), number(run.Judged))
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

func (t table) drops(run *Run) {
	for _, drops := range run.Drops {
		t.comparisons("Paired by "+settingTitle(drops.By), drops.Comparisons)
		if grid := run.Grid(drops); grid != nil {
			t.grid(grid)
		}
	}
}

// cells writes a line of any number of them.
func (t table) cells(cells ...string) {
	args := make([]any, len(cells))
	for i, cell := range cells {
		args[i] = cell
	}
	t.line(strings.TrimSuffix(strings.Repeat("%s\t", len(cells)), "\t"), args...)
}

func (t table) comparisons(title string, all Comparisons) {
	if len(all) == 0 {
		return
	}
	head := []string{title, "success", "against", "points", ""}
	if all.CleanDiffers() {
		head = append(head, " clean", "")
	}
	head = append(head, "pairs", "better", "worse")
	if all.HasUnpaired() {
		head = append(head, "left out")
	}
	if all.HasHazards() {
		head = append(head, "struck")
	}
	t.line("")
	t.cells(head...)
	for _, c := range first(all) {
		row := []string{"  " + c.LabelB + " against " + c.LabelA, right(7, c.Rates().B), right(7, c.Rates().A), right(6, points(c.Success)), interval(c.Success)}
		if all.CleanDiffers() {
			row = append(row, right(6, points(c.CleanSuccess)), interval(c.CleanSuccess))
		}
		row = append(row, right(5, number(c.Pairs)), right(6, number(c.OnlyB)), right(5, number(c.OnlyA)))
		if all.HasUnpaired() {
			row = append(row, right(8, number(c.Unpaired)))
		}
		if c.Struck != nil {
			row = append(row, right(6, number(*c.Struck)))
		}
		t.cells(row...)
	}
	t.more(len(all))
	for _, f := range first(all.Findings()) {
		t.line("  %s", f.Text)
		for _, line := range f.Differences {
			t.line("    %s differs from %s in %s", f.To, f.From, line)
		}
	}
}

func (t table) grid(g *Grid) {
	head := []string{"  Row against column (* is conclusive)"}
	for _, label := range g.Labels {
		head = append(head, right(6, label))
	}
	t.line("")
	t.cells(head...)
	for i, cells := range g.Cells {
		row := []string{"  " + g.Labels[i]}
		for j, c := range cells {
			text, mark := noValue, ""
			if c != nil {
				text = points(c.Success)
			}
			if c != nil && c.Conclusive {
				mark = "*"
			}
			row = append(row, right(utf8.RuneCountInString(head[j+1]), text)+mark)
		}
		t.cells(row...)
	}
}

func right(width int, text string) string { return fmt.Sprintf("%*s", width, text) }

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
