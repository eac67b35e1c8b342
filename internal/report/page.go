package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/stats"
)

// A chart shows one breakdown, with a bar for each run in each group.
type chart struct {
	By     string
	Groups []chartGroup
}

type chartGroup struct {
	Name string
	// Bars has an entry for each run.
	Bars []Figures
}

func (r *Report) charts() []chart {
	var charts []chart
	for i, d := range r.dimensions {
		c := chart{By: d.name}
		for j, run := range r.Runs {
			for _, g := range run.Breakdowns[i].Groups {
				at, found := slices.BinarySearchFunc(c.Groups, g.Name, func(g chartGroup, name string) int { return inOrder(d.order)(g.Name, name) })
				if !found {
					c.Groups = slices.Insert(c.Groups, at, chartGroup{g.Name, make([]Figures, len(r.Runs))})
				}
				c.Groups[at].Bars[j] = g.Figures
			}
		}
		if len(c.Groups) > 0 {
			charts = append(charts, c)
		}
	}
	// A single group only repeats the headline. If no chart has more, the first stays, so that the section is not empty.
	if telling := slices.DeleteFunc(slices.Clone(charts), func(c chart) bool { return len(c.Groups) == 1 }); len(telling) > 0 {
		return telling
	}
	return charts[:min(len(charts), 1)]
}

// HasDrops reports whether any run has some.
func (r *Report) HasDrops() bool {
	return slices.ContainsFunc(r.Runs, func(run *Run) bool { return len(run.Drops) > 0 })
}

// EverySuccessIsClean reports whether that holds of every run.
func (r *Report) EverySuccessIsClean() bool {
	return !slices.ContainsFunc(r.Runs, func(run *Run) bool { return !run.EverySuccessIsClean() })
}

var pageFunctions = template.FuncMap{
	"number": number, "plural": plural, "percent": percent, "fraction": fraction,
	"rate": rate, "interval": interval, "points": points, "join": strings.Join,
	"firstCounts":  first[Count],
	"words":        words,
	"settingTitle": settingTitle,
	"series":       func(run int) int { return run % 6 },
	"manifests":    func(r *Run) []*results.Manifest { return r.manifests },
	"wording":      wording,
	"outcomes": func(index int, run *Run, counts []Count) map[string]any {
		return map[string]any{"Run": index, "Failures": run.Failures(), "Counts": counts, "Meanings": meanings}
	},
	"causes": func(index int, run *Run) map[string]any {
		return map[string]any{"Run": index, "Failures": run.Failures(), "Counts": run.Causes, "Meanings": causeMeanings, "AreCauses": true}
	},
	"json": func(v any) (string, error) {
		data, err := json.Marshal(v)
		return string(data), err
	},
	"share": func(part, whole int) template.CSS {
		return template.CSS(fmt.Sprintf("--value:%.4f", float64(part)/float64(max(whole, 1))))
	},
	"estimate": func(e *stats.Estimate) template.CSS {
		return template.CSS(fmt.Sprintf("--value:%.4f;--low:%.4f;--high:%.4f", e.Value, e.Low, e.High))
	},
}

// wording says who worded the goals of a run's tasks.
func wording(tasks []results.PlannedTask) string {
	counts := map[string]int{}
	for _, t := range tasks {
		counts[t.GoalSource]++
	}
	var parts []string
	for _, c := range ranked(counts) {
		parts = append(parts, fmt.Sprintf("%s by the %s", number(c.Count), c.Name))
	}
	return strings.Join(parts, ", ")
}

func (r *Report) renderPage(data pageData, traces []template.JS) ([]byte, error) {
	page, err := template.New("page.tmpl").Funcs(pageFunctions).ParseFS(web, "web/*.tmpl")
	if err != nil {
		return nil, err
	}
	script, err := buildScript()
	if err != nil {
		return nil, err
	}
	var style []byte
	for _, name := range []string{"web/page.css", "web/controls.css", "web/charts.css", "web/comparisons.css", "web/viewer.css"} {
		css, err := web.ReadFile(name)
		if err != nil {
			return nil, err
		}
		style = append(style, css...)
	}
	var out bytes.Buffer
	err = page.Execute(&out, map[string]any{
		"Report": r, "Charts": r.charts(), "Data": data, "Traces": traces,
		"Style": template.CSS(style), "Script": template.JS(script),
	})
	return out.Bytes(), err
}
