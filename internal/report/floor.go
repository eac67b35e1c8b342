package report

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
)

// baselines names the scripted agents that have no skill, and says what each goes without.
var baselines = []struct{ name, meaning string }{
	{"random", "acts at random"},
	{"blind", "reads neither goal nor screen"},
	{"goal-only", "reads the goal but never the screen"},
}

// A Floor is what no skill earns on a run's own tasks, under its own rules. It is never estimated:
// it comes from the built-in table of measurements, or from baselines' runs in the same report.
type Floor struct {
	// Baselines has each one that was measured on all of the run's judged episodes, the best first. It may be empty.
	Baselines []Baseline `json:"baselines"`
	// Exact says that they were also measured at the same seeds, in the same libraries and on the same screen.
	Exact bool `json:"exact"`
	// Note says how far the figures apply, or why there are none.
	Note string `json:"note"`
	// Command measures every baseline on the very episodes of the run. It is empty if that is done, or cannot be.
	Command string `json:"command,omitempty"`
}

// A Baseline is how one agent with no skill does on a run's judged episodes.
type Baseline struct {
	Agent     string  `json:"agent"`
	Meaning   string  `json:"meaning"`
	Successes int     `json:"successes"`
	Episodes  int     `json:"episodes"`
	Success   float64 `json:"success"`
}

// Best is nil if no baseline was measured.
func (f Floor) Best() *Baseline {
	if len(f.Baselines) == 0 {
		return nil
	}
	return &f.Baselines[0]
}

// Summary lists each baseline's count.
func (f Floor) Summary() string {
	var parts []string
	for _, b := range f.Baselines {
		parts = append(parts, fmt.Sprintf("%s %s of %s", b.Agent, number(b.Successes), number(b.Episodes)))
	}
	return strings.Join(parts, ", ")
}

// floor looks each judged episode up among the measurements.
func (r *Run) floor(known measurements) Floor {
	f := Floor{Baselines: []Baseline{}, Exact: true}
	var unmeasured []string
	for _, baseline := range baselines {
		measured, exact := r.baseline(baseline.name, known)
		if measured == nil {
			unmeasured = append(unmeasured, baseline.name)
			continue
		}
		measured.Meaning = baseline.meaning
		f.Baselines = append(f.Baselines, *measured)
		f.Exact = f.Exact && exact
	}
	slices.SortStableFunc(f.Baselines, func(a, b Baseline) int { return cmp.Compare(b.Successes, a.Successes) })
	switch {
	case len(f.Baselines) > 0 && f.Exact:
		f.Note = "Measured on these very episodes."
	case len(f.Baselines) > 0:
		f.Note = "Measured on these tasks, under these rules and in this engine, but at another seed, in another library or on another screen."
		if slices.ContainsFunc(r.episodes, func(e episode) bool { return results.KeyHazard(e.Hazard) != "" }) {
			f.Note += " It may have been with no hazard."
		}
		f.Command = r.floorCommand()
	case r.Protocol.IsRecording():
		f.Note = "Not measured for a recording, whose players had no limit on their actions."
	case slices.Contains(stepUnitSetting.valuesIn(r.episodes), results.StepReply):
		f.Note = "Not measured for these rules, under which a whole reply cost one step. That let a script try many menus in each."
	default:
		f.Note = "Not measured for these tasks or rules."
		f.Command = r.floorCommand()
	}
	if len(f.Baselines) == 0 {
		f.Exact = false
	} else if len(unmeasured) > 0 {
		f.Note += " It may be higher, since it was not measured for " + strings.Join(unmeasured, " or ") + "."
		f.Command = r.floorCommand()
	}
	return f
}

// baseline is nil unless the agent was measured for every judged episode.
func (r *Run) baseline(agent string, known measurements) (b *Baseline, exact bool) {
	b, exact = &Baseline{Agent: agent}, true
	for _, e := range r.episodes {
		if !e.judged() {
			continue
		}
		wanted := r.conditionsOf(e)
		found := known.closest(agent, wanted)
		if found == nil {
			return nil, false
		}
		exact = exact && found.circumstances == wanted.circumstances
		b.Episodes++
		if found.Won[agent] {
			b.Successes++
		}
	}
	if b.Episodes == 0 {
		return nil, false
	}
	b.Success = float64(b.Successes) / float64(b.Episodes)
	return b, exact
}

// floorCommand repeats the commands of the run's folders for each baseline, and reports on them all.
func (r *Run) floorCommand() string {
	var agents, dirs, commands, floorDirs []string
	for _, baseline := range baselines {
		agents = append(agents, baseline.name)
	}
	seen := map[string]bool{} // shards in folders of their own share one command
	for i, manifest := range r.manifests {
		dir, args := shellWord(r.Dirs[i]), floorArguments(manifest)
		dirs = append(dirs, dir)
		if !seen[args] {
			seen[args] = true
			commands = append(commands, strings.TrimSpace("ctxserve run --agent $a --out "+dir+"-floor/$a "+args))
			floorDirs = append(floorDirs, dir+"-floor/*")
		}
	}
	return fmt.Sprintf("for a in %s; do %s; done; ctxserve report %s %s",
		strings.Join(agents, " "), strings.Join(commands, "; "), strings.Join(dirs, " "), strings.Join(floorDirs, " "))
}

// floorArguments are those of a folder's command that chose its episodes and their rules.
func floorArguments(manifest *results.Manifest) string {
	var args []string
	for _, name := range []string{"tasks", "domains", "domain", "suite", "split", "tier", "template", "plugin", "lib", "brands", "seeds"} {
		for _, value := range flagValues(manifest.Flags[name]) {
			args = append(args, "--"+name, shellWord(value))
		}
	}
	for _, v := range manifest.Settings.Values() {
		isAboutTheModel := slices.Contains([]string{"dialect", "coordinates", "images", "max_pixels", "timeout"}, v.Name)
		flag := strings.ReplaceAll(v.Name, "_", "-")
		if _, given := manifest.Flags[flag]; given && !isAboutTheModel {
			args = append(args, "--"+flag, v.Text)
		}
	}
	for _, pattern := range manifest.Patterns {
		args = append(args, shellWord(pattern))
	}
	return strings.Join(args, " ")
}

// flagValues reads a flag as a manifest has it. One that may be repeated is a line of CSV in square brackets.
func flagValues(text string) []string {
	if text == "" {
		return nil
	}
	if list, isList := strings.CutPrefix(text, "["); isList {
		values, _ := csv.NewReader(strings.NewReader(strings.TrimSuffix(list, "]"))).Read() // pflag wrote it
		return values
	}
	return []string{text}
}

var plainWord = regexp.MustCompile(`^[\w./,-]+$`)

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
