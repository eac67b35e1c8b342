package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/task"
)

// A Breakdown splits a run by one property of its episodes.
type Breakdown struct {
	By     string  `json:"by"`
	Groups []Group `json:"groups"`
}

// A Group is the episodes that share a value of that property.
type Group struct {
	Name string `json:"name"`
	Figures
}

// A dimension is a property of episodes that a run can be split by.
type dimension struct {
	name string
	of   func(*results.Row) string
	// order lists the values that have a natural order. Others sort by number, or else by name.
	order []string
	// inText puts it in the terminal's summary too.
	inText bool
}

// isNamed takes a name as --by gives it.
func (d dimension) isNamed(name string) bool {
	name = strings.ReplaceAll(strings.ToLower(name), "-", "_")
	return d.name == name || d.name == "library" && name == librarySetting.name
}

func feasibility(row *results.Row) string {
	if row.Infeasible {
		return "infeasible"
	}
	return "feasible"
}

func hasOwnDomain(run *Run) bool {
	return slices.ContainsFunc(run.episodes, func(e episode) bool { return e.DomainDigest != "" })
}

// dimensions returns the usual ones, any other that varies within a run, and those asked for.
func dimensions(runs []*Run, asked []string) ([]dimension, error) {
	shown := []dimension{
		{name: "library", of: librarySetting.of, inText: true},
		{name: "tier", of: func(r *results.Row) string { return r.Tier }, inText: true},
		{name: "template", of: func(r *results.Row) string { return r.Template }, inText: true},
		{name: "layout", of: func(r *results.Row) string { return r.Layout }},
	}
	for _, s := range factorSettings() {
		shown = append(shown, dimension{name: s.name, of: s.of, order: s.order})
	}
	onRequest := []dimension{
		{name: "task", of: func(r *results.Row) string { return r.TaskID }},
		{name: "seed", of: func(r *results.Row) string { return strconv.FormatInt(r.Seed, 10) }},
	}
	offer := func(d dimension, showIfItVaries bool) {
		d.inText = true
		if showIfItVaries && slices.ContainsFunc(runs, d.variesIn) {
			shown = append(shown, d)
		} else {
			onRequest = append(onRequest, d)
		}
	}
	offer(dimension{name: "feasibility", of: feasibility}, true)
	for _, s := range settings {
		if indexOfName(shown, s.name) < 0 {
			isCrossed := slices.ContainsFunc(runs, func(run *Run) bool { return slices.Contains(run.crossed, s) })
			// The rule for success follows from the scoring, so its groups would repeat those.
			offer(dimension{name: s.name, of: s.of, order: s.order}, isCrossed || !s.isNumber && s != successRuleSetting)
		}
	}
	offer(dimension{name: "suite", of: suiteOf}, true)
	offer(dimension{name: "split", of: func(r *results.Row) string { return cmp.Or(r.Split, "none") }}, true)
	offer(dimension{name: "domain", of: func(r *results.Row) string { return cmp.Or(r.Domain, "none") }}, slices.ContainsFunc(runs, hasOwnDomain))

	for _, name := range asked {
		if indexOfName(shown, name) >= 0 {
			continue
		}
		i := indexOfName(onRequest, name)
		if i < 0 {
			return nil, unknownDimension(name, slices.Concat(shown, onRequest))
		}
		shown = append(shown, onRequest[i])
	}
	if len(asked) > 0 {
		for i, d := range shown {
			shown[i].inText = slices.ContainsFunc(asked, d.isNamed)
		}
	}
	return shown, nil
}

// suiteOf reads a row that names no suite as a task file is read: it is in ComponentBench's.
func suiteOf(row *results.Row) string { return cmp.Or(row.Suite, task.SuiteComponentBench) }

func indexOfName(all []dimension, name string) int {
	return slices.IndexFunc(all, func(d dimension) bool { return d.isNamed(name) })
}

func unknownDimension(name string, known []dimension) error {
	var names []string
	for _, d := range known {
		names = append(names, d.name)
	}
	return fmt.Errorf("cannot group by %q%s", name, cmp.Or(suggest.Hint(name, names), "; choose from "+strings.Join(names, ", ")))
}

func (d dimension) variesIn(run *Run) bool {
	return len(judgedValues(run.episodes, d.of)) > 1
}

// inOrder sorts values by their place in order, and the rest after them: as numbers, and then by name.
func inOrder(order []string) func(a, b string) int {
	place := func(value string) int {
		if i := slices.Index(order, value); i >= 0 {
			return i
		}
		return len(order)
	}
	return func(a, b string) int {
		first, _ := strconv.ParseInt(a, 10, 64)
		second, _ := strconv.ParseInt(b, 10, 64)
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(first, second), cmp.Compare(a, b))
	}
}

func (d dimension) breakDown(episodes []episode) Breakdown {
	tallies := map[string]*tally{}
	for _, e := range episodes {
		name := cmp.Or(d.of(e.Row), unspecified)
		if tallies[name] == nil {
			tallies[name] = &tally{}
		}
		tallies[name].add(e)
	}
	b := Breakdown{By: d.name, Groups: []Group{}}
	for _, name := range slices.SortedFunc(maps.Keys(tallies), inOrder(d.order)) {
		b.Groups = append(b.Groups, Group{name, tallies[name].figures()})
	}
	return b
}
