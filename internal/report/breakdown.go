package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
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

type dimension struct {
	name string
	of   func(episode) string
	// order lists the values that have a natural order. Others sort by number, or else by name.
	order []string
	// inText puts it in the terminal's summary too.
	inText bool
}

// dimensions returns the usual ones, any other setting that varies within a run, and those asked for.
func dimensions(runs []*Run, asked []string) ([]dimension, error) {
	all := []dimension{
		{name: "library", of: func(e episode) string { return e.Library }, inText: true},
		{name: "tier", of: func(e episode) string { return e.Tier }, inText: true},
		{name: "template", of: func(e episode) string { return e.Template }, inText: true},
		{name: "layout", of: func(e episode) string { return e.Layout }},
	}
	for _, f := range scene.Factors() {
		all = append(all, dimension{name: f.Name, of: func(e episode) string { return *f.Field(&e.Look) }, order: f.Values})
	}
	named := func(name string) func(dimension) bool {
		name = strings.ReplaceAll(strings.ToLower(name), "-", "_")
		return func(d dimension) bool { return d.name == name || d.name == "library" && name == "lib" }
	}
	rare := []dimension{
		{name: "task", of: func(e episode) string { return e.TaskID }},
		{name: "seed", of: func(e episode) string { return strconv.FormatInt(e.Seed, 10) }},
	}
	feasibility := dimension{name: "feasibility", of: func(e episode) string { return map[bool]string{false: "feasible", true: "infeasible"}[e.Infeasible] }}
	offer := func(d dimension, isChoice bool) {
		if d.inText = true; isChoice && slices.ContainsFunc(runs, d.variesIn) {
			all = append(all, d)
		} else {
			rare = append(rare, d)
		}
	}
	offer(feasibility, true)
	for _, s := range recorded {
		if slices.ContainsFunc(all, named(s.Name)) {
			continue
		}
		// A number that each task sets for itself, such as its steps, would make a group of nearly every task.
		isChoice := s.Values != nil || slices.ContainsFunc(runs, func(run *Run) bool { return slices.Contains(run.crossed, s) })
		offer(dimension{name: s.Name, of: func(e episode) string { return e.settings[s.Name] }, order: s.Values}, isChoice)
	}
	for _, name := range asked {
		if i := slices.IndexFunc(rare, named(name)); i >= 0 && !slices.ContainsFunc(all, named(name)) {
			all = append(all, rare[i])
		} else if !slices.ContainsFunc(all, named(name)) {
			var names []string
			for _, d := range slices.Concat(all, rare) {
				names = append(names, d.name)
			}
			return nil, fmt.Errorf("cannot group by %q%s", name, cmp.Or(suggest.Hint(name, names), "; choose from "+strings.Join(names, ", ")))
		}
	}
	if len(asked) > 0 {
		for i, d := range all {
			all[i].inText = slices.ContainsFunc(asked, func(name string) bool { return named(name)(d) })
		}
	}
	return all, nil
}

func (d dimension) variesIn(run *Run) bool {
	return slices.ContainsFunc(run.episodes, func(e episode) bool { return d.of(e) != d.of(run.episodes[0]) })
}

func (d dimension) compare(a, b string) int {
	first, _ := strconv.ParseInt(a, 10, 64)
	second, _ := strconv.ParseInt(b, 10, 64)
	return cmp.Or(cmp.Compare(slices.Index(d.order, a), slices.Index(d.order, b)), cmp.Compare(first, second), cmp.Compare(a, b))
}

func (d dimension) breakDown(episodes []episode) Breakdown {
	tallies := map[string]*tally{}
	for _, e := range episodes {
		name := cmp.Or(d.of(e), "unspecified")
		if tallies[name] == nil {
			tallies[name] = &tally{}
		}
		tallies[name].add(e)
	}
	b := Breakdown{By: d.name, Groups: []Group{}}
	for _, name := range slices.SortedFunc(maps.Keys(tallies), d.compare) {
		b.Groups = append(b.Groups, Group{name, tallies[name].figures()})
	}
	return b
}
