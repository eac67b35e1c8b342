package audit

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// A Check is one of the things that the audit proves.
type Check string

// The checks. docs/audit.md describes each.
const (
	CheckLoad          Check = "load"
	CheckMouse         Check = "mouse"
	CheckKeyboard      Check = "keyboard"
	CheckMistakes      Check = "mistakes"
	CheckTarget        Check = "target"
	CheckInstances     Check = "instances"
	CheckStyle         Check = "style"
	CheckPlacement     Check = "placement"
	CheckTheme         Check = "theme"
	CheckClutter       Check = "clutter"
	CheckScroll        Check = "scroll"
	CheckText          Check = "text"
	CheckDirection     Check = "direction"
	CheckContrast      Check = "contrast"
	CheckMenus         Check = "menus"
	CheckFacts         Check = "facts"
	CheckLists         Check = "lists"
	CheckDialogs       Check = "dialogs"
	CheckReload        Check = "reload"
	CheckAccessibility Check = "accessibility"
	CheckHydration     Check = "hydration"
	CheckHazard        Check = "hazard"
	CheckConsole       Check = "console"
)

// A Failure is one thing that did not hold.
type Failure struct {
	Check   Check  `json:"check"`
	Message string `json:"message"`
}

func (f Failure) String() string { return string(f.Check) + ": " + f.Message }

// A Result is the outcome of one Case.
type Result struct {
	Case
	Goal   string `json:"goal"`
	Passed bool   `json:"passed"`
	// Played lists the mistakes that were played and earned nothing, in order.
	Played   []Mistake `json:"played"`
	Failures []Failure `json:"failures"`
	// Closed and Open name the screenshots in Options.Out.
	Closed string `json:"closed,omitempty"`
	Open   string `json:"open,omitempty"`
}

// reportVersion changes when a field of a Report changes its meaning.
const reportVersion = 1

// A Report is the outcome of an audit.
type Report struct {
	Version int      `json:"version"`
	Passed  int      `json:"passed"`
	Failed  int      `json:"failed"`
	Results []Result `json:"results"`
}

func newReport(results []Result) Report {
	report := Report{Version: reportVersion, Results: results}
	for _, r := range results {
		if r.Passed {
			report.Passed++
		} else {
			report.Failed++
		}
	}
	return report
}

// Summary says in one line how the audit went.
func (r Report) Summary() string {
	played := 0
	for _, result := range r.Results {
		played += len(result.Played)
	}
	return fmt.Sprintf("%d of %d passed; %d mistakes played", r.Passed, len(r.Results), played)
}

// A row sets one variant's results side by side. A column that was not audited has nil.
type row struct {
	Task, Goal, Brand string
	Seed              int64
	Failed            bool
	Results           []*Result
}

func (r Report) grid() (columns []string, rows []*row) {
	for _, result := range r.Results {
		if !slices.Contains(columns, result.Column()) {
			columns = append(columns, result.Column())
		}
	}
	byVariant := map[Case]*row{}
	for i, result := range r.Results {
		key := Case{Task: result.Task, Seed: result.Seed, Brand: result.Brand}
		if byVariant[key] == nil {
			byVariant[key] = &row{Task: result.Task, Seed: result.Seed, Brand: result.Brand, Goal: result.Goal, Results: make([]*Result, len(columns))}
			rows = append(rows, byVariant[key])
		}
		line := byVariant[key]
		line.Results[slices.Index(columns, result.Column())] = &r.Results[i]
		line.Failed = line.Failed || !result.Passed
	}
	return columns, rows
}

// WriteTable writes a line for each variant, then each failure, then the summary.
func (r Report) WriteTable(w io.Writer) error {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	columns, rows := r.grid()
	fmt.Fprintf(table, "TASK\tSEED\tMISTAKES\t%s\n", strings.ToUpper(strings.Join(columns, "\t")))
	for _, line := range rows {
		played, cells := 0, make([]string, len(columns))
		for i, result := range line.Results {
			cells[i] = "-"
			if result != nil {
				played, cells[i] = max(played, len(result.Played)), result.outcome()
			}
		}
		name := line.Task
		if line.Brand != "" {
			name += ", brand " + line.Brand
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%s\n", name, line.Seed, played, strings.Join(cells, "\t"))
	}
	table.Flush()
	for _, result := range r.Results {
		if !result.Passed {
			fmt.Fprintf(&out, "\n%s\n", result.Case)
		}
		for _, failure := range result.Failures {
			fmt.Fprintf(&out, "  %s\n", failure)
		}
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n", &out, r.Summary())
	return err
}

func (r Result) outcome() string {
	if r.Passed {
		return "ok"
	}
	var checks []string
	for _, f := range r.Failures {
		if !slices.Contains(checks, string(f.Check)) {
			checks = append(checks, string(f.Check))
		}
	}
	return "FAIL " + strings.Join(checks, ",")
}
