// Package report merges runs' folders, works out their figures, and writes them
// as text, JSON, CSV and a page. An episode that ended in an error is counted
// apart, and is in no rate, mean or comparison.
package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/stats"
)

// jsonVersion is the version of a Report's JSON.
const jsonVersion = 1

// Options say what to report on.
type Options struct {
	// Dirs are runs' folders. Those that differ only in the episodes they cover are merged.
	Dirs []string
	// Apart makes each folder a run of its own, so that repeats of a run can be compared.
	Apart bool
	// Human names a file of human results, and may be empty.
	Human string
	// By names the breakdowns for the terminal, in place of the usual ones: any setting, or a property of the tasks.
	By []string
}

// A Report holds the figures of one or more runs.
type Report struct {
	Version int    `json:"format_version"`
	Runs    []*Run `json:"runs"`
	// Comparisons set each later run against the first.
	Comparisons Comparisons `json:"comparisons"`

	human      map[string][]play
	dimensions []dimension
}

// A Run is the merged results of one agent under one protocol.
type Run struct {
	Label    string           `json:"label"`
	Dirs     []string         `json:"dirs"`
	Protocol results.Protocol `json:"protocol"`
	// Settings has those in force, in words.
	Settings []Description `json:"settings"`
	Coverage Coverage      `json:"coverage"`
	Figures
	Floor Floor `json:"floor"`
	// OverSeeds is Success on these tasks alone. It is nil unless they were played at several seeds.
	OverSeeds *stats.Estimate `json:"success_over_seeds"`
	// PromptTokens and CompletionTokens include episodes that ended in an error.
	PromptTokens     int         `json:"prompt_tokens"`
	CompletionTokens int         `json:"completion_tokens"`
	Breakdowns       []Breakdown `json:"breakdowns"`
	// Drops has each setting that took several values on one task and seed, with what each value gains or costs.
	Drops []Across `json:"drops"`
	// Libraries compares each two libraries on the tasks and seeds played in both.
	Libraries Comparisons `json:"library_comparisons"`
	// Across does the same for each other setting in Drops.
	Across []Across `json:"setting_comparisons"`
	// Diagnoses, Endings (by termination_reason) and the finer Causes count the failures. Faults counts the errors by message.
	Diagnoses []Count `json:"diagnoses"`
	Endings   []Count `json:"endings"`
	Causes    []Count `json:"causes"`
	Faults    []Count `json:"faults"`
	// Replies sums those of a model, and Stops counts the episodes in which it went no further.
	Replies  results.Replies `json:"replies,omitzero"`
	Stops    []Count         `json:"stops,omitempty"`
	Browsers []string        `json:"browsers"`
	Human    *Human          `json:"human,omitempty"`

	manifests   []*results.Manifest
	taskDigests map[string]string
	episodes    []episode
	crossed     []*setting
}

// A Count is how many episodes share something.
type Count struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Build reads the folders and works out every figure.
func Build(o Options) (*Report, error) {
	groups, err := readFolders(o.Dirs, o.Apart)
	if err != nil {
		return nil, err
	}
	r := &Report{Version: jsonVersion, Comparisons: Comparisons{}}
	if o.Human != "" {
		r.human, err = readHuman(o.Human)
		if err != nil {
			return nil, err
		}
	}
	labels := map[string]int{}
	for _, g := range groups {
		run := newRun(g.folders)
		if g.apart != "" {
			run.Coverage.Warnings = slices.Insert(run.Coverage.Warnings, 0, g.apart)
		}
		if r.human != nil {
			run.Human = compareHuman(r.human, run.episodes)
		}
		r.Runs = append(r.Runs, run)
		labels[run.Label]++
	}
	r.dimensions, err = dimensions(r.Runs, o.By)
	if err != nil {
		return nil, err
	}
	known, err := knownMeasurements(r.Runs)
	if err != nil {
		return nil, err
	}
	parts := map[string]int{}
	for i, run := range r.Runs {
		run.Floor = run.floor(known)
		for _, d := range r.dimensions {
			run.Breakdowns = append(run.Breakdowns, d.breakDown(run.episodes))
		}
		dir := run.Dirs[0]
		parts[dir]++
		if parts[dir] > 1 {
			run.Label += fmt.Sprintf(" (%s, repeat %d)", dir, parts[dir]-1)
		} else if labels[run.Label] > 1 {
			run.Label += " (" + dir + ")"
		}
		if i > 0 {
			r.Comparisons = append(r.Comparisons, compareRuns(r.Runs[0], run))
		}
	}
	return r, nil
}

func newRun(folders []*results.Folder) *Run {
	protocol := folders[0].Manifest.Settings.Protocol
	run := &Run{
		Label: cmp.Or(protocol.Agent.Model, protocol.Agent.Name), Protocol: protocol,
		Browsers: []string{}, Drops: []Across{}, Libraries: Comparisons{}, Across: []Across{}, taskDigests: map[string]string{},
	}
	for _, folder := range folders {
		run.Dirs, run.manifests = append(run.Dirs, folder.Dir), append(run.manifests, folder.Manifest)
		for _, t := range folder.Manifest.Settings.Tasks {
			run.taskDigests[t.ID] = t.Digest
		}
	}
	run.episodes, run.Coverage = merge(folders)
	run.crossed = crossed(run.episodes, protocol.IsRecording())
	run.Settings = run.describe()
	run.sumUp()
	run.countFailures()
	run.warnOfMixtures()
	run.countReplies()
	run.warnOfUnjudged()
	run.compareSettings()
	return run
}

func (r *Run) sumUp() {
	var all tally
	var seeds stats.Clusters
	for _, e := range r.episodes {
		all.add(e)
		if success, _ := outcomes(e.Row); e.judged() {
			seeds.Add(fmt.Sprint(family(e.Row), "/", e.Seed), success)
		}
		r.PromptTokens += e.PromptTokens
		r.CompletionTokens += e.CompletionTokens
		if e.Browser != "" && !slices.Contains(r.Browsers, e.Browser) {
			r.Browsers = append(r.Browsers, e.Browser)
		}
	}
	r.Figures = all.figures()
	if len(seeds.List) > r.Families {
		r.OverSeeds = stats.Rate(seeds.List)
	}
}

func (r *Run) countFailures() {
	diagnoses, endings, causes, faults := map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	for _, e := range r.episodes {
		switch {
		case e.IsError():
			faults[e.errorText()]++
		case e.judged() && !e.Success:
			diagnoses[e.diagnosis()]++
			endings[e.Termination]++
			causes[e.cause()]++
		}
	}
	r.Diagnoses, r.Endings, r.Causes, r.Faults = ranked(diagnoses), ranked(endings), ranked(causes), ranked(faults)
}

func (e episode) errorText() string {
	if e.Error == nil {
		return ""
	}
	return *e.Error
}

func ranked(counts map[string]int) []Count {
	list := make([]Count, 0, len(counts))
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, Count{name, counts[name]})
	}
	slices.SortStableFunc(list, func(a, b Count) int { return b.Count - a.Count })
	return list
}

// WriteJSON writes every figure as one JSON object.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}
