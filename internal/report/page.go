package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/stats"
)

// pageData is what the page's script lists and filters; web/data.ts mirrors it.
type pageData struct {
	Runs      []string   `json:"runs"`
	Tasks     []pageTask `json:"tasks"`
	Libraries []string   `json:"libraries"`
	Outcomes  []string   `json:"outcomes"`
	Seeds     []string   `json:"seeds"`
	// Variants tell apart the episodes of one task, library and seed.
	Variants []string `json:"variants"`
	// WrongClaims names the kind that an episode made, by its index.
	WrongClaims map[int]string    `json:"wrongClaims"`
	Meanings    map[string]string `json:"meanings"`
	// Episodes holds indexes into the lists above, in their order, and then the steps.
	Episodes  [][7]int `json:"episodes"`
	ChunkSize int      `json:"chunkSize"`
	// Chunks is the start of the address of each file of traces.
	Chunks string `json:"chunks"`
}

type pageTask struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Human *Side  `json:"human,omitempty"`
}

// A dictionary numbers names in order of first use.
type dictionary map[string]int

func (d dictionary) index(name string, names *[]string) int {
	if _, known := d[name]; !known {
		d[name], *names = len(*names), append(*names, name)
	}
	return d[name]
}

func (r *Report) pageData() (pageData, []episode) {
	data := pageData{
		Tasks: []pageTask{}, Libraries: []string{}, Outcomes: []string{}, Seeds: []string{}, Variants: []string{}, Episodes: [][7]int{},
		Meanings: meanings, WrongClaims: map[int]string{},
	}
	var all []episode
	var ids []string
	tasks, libraries, outcomes, seeds, variants := dictionary{}, dictionary{}, dictionary{}, dictionary{}, dictionary{}
	for i, run := range r.Runs {
		data.Runs, all = append(data.Runs, run.Label), append(all, run.episodes...)
		for _, e := range run.episodes {
			task := tasks.index(e.TaskID, &ids)
			if task == len(data.Tasks) {
				t := pageTask{ID: e.TaskID, Name: e.TaskName}
				if plays, ok := r.human[e.TaskID]; ok {
					t.Human = new(sideOf(plays))
				}
				data.Tasks = append(data.Tasks, t)
			}
			if claim := e.wrongClaim(); claim != "" {
				data.WrongClaims[len(data.Episodes)] = claim
			}
			data.Episodes = append(data.Episodes, [7]int{
				i, task, libraries.index(e.Library, &data.Libraries), outcomes.index(e.outcome(), &data.Outcomes),
				seeds.index(strconv.FormatInt(e.Seed, 10), &data.Seeds), variants.index(run.variant(e), &data.Variants), e.Steps,
			})
		}
	}
	return data, all
}

func (r *Run) variant(e episode) string {
	var words []string
	for _, s := range r.crossed {
		if value := s.of(e.Row); s != librarySetting && value != "" {
			words = append(words, value)
		}
	}
	if e.Episode != "" {
		words = append(words, fmt.Sprintf("%.8s", e.Episode))
	}
	return strings.Join(words, " ")
}

// outcome is "error", "task_timeout", "untouched", "clean", "side_effects" or a diagnosis.
func (e episode) outcome() string {
	switch {
	case e.IsError():
		return results.EndError
	case e.TimedOut():
		return results.EndTimeout
	case e.untouched():
		return "untouched"
	case !e.Success:
		return string(e.Diagnosis)
	case e.Clean:
		return "clean"
	default:
		return "side_effects"
	}
}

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
		// A single group only repeats the headline. The first chart stays, so that the section is not empty.
		if len(c.Groups) > 1 || len(c.Groups) == 1 && i == 0 {
			charts = append(charts, c)
		}
	}
	return charts
}

// across names each setting that any run compares.
func (r *Report) across() (names []string) {
	for _, run := range r.Runs {
		for _, a := range run.Across {
			if !slices.Contains(names, a.By) {
				names = append(names, a.By)
			}
		}
	}
	return names
}

var pageFunctions = template.FuncMap{
	"number": number, "plural": plural, "percent": percent, "fraction": fraction,
	"rate": rate, "interval": interval, "points": points, "join": strings.Join,
	"firstCounts": first[Count],
	"meaning":     func(name string) string { return meanings[name] },
	"words":       words,
	"series":      func(run int) int { return run % 6 },
	"manifests":   func(r *Run) []*results.Manifest { return r.manifests },
	"wording":     wording,
	"rules":       rules,
	"reasons": func(index int, run *Run, counts []Count) map[string]any {
		return map[string]any{"Run": index, "Failures": run.Failures(), "Counts": counts}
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
	for _, name := range []string{"web/page.css", "web/controls.css", "web/charts.css", "web/viewer.css"} {
		sheet, err := web.ReadFile(name)
		if err != nil {
			return nil, err
		}
		style = append(style, sheet...)
	}
	var out bytes.Buffer
	err = page.Execute(&out, map[string]any{
		"Report": r, "Charts": r.charts(), "Across": r.across(), "Data": data, "Traces": traces,
		"Style": template.CSS(style), "Script": template.JS(script),
	})
	return out.Bytes(), err
}
