package results

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// Conflicts lists, a line each, what keeps a command that wants other settings from adding to the results stored under s.
//
// The build is no conflict, or no run would outlive an upgrade: each row names its own, and a report warns of a mixture.
// Nor is a default that has moved, where s leaves the rule to each task: the episodes are then played by s.Defaults.
func (s Settings) Conflicts(wanted Settings) []string {
	if changes := s.PluginChanges(wanted.Libraries); len(changes) > 0 {
		return changes
	}
	wanted = s.align(wanted)
	for _, was := range s.Domains {
		// Its tasks differ too, which would only hide the cause.
		if i := slices.IndexFunc(wanted.Domains, func(now task.DomainRef) bool { return now.Name == was.Name }); i >= 0 && !slices.Contains(wanted.Domains, was) {
			return []string{fmt.Sprintf("the domain %s: its file or its rows have changed; the digest was %s, now %s", was.Name, was.Digest, wanted.Domains[i].Digest)}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.OwnBrands)) {
		if was, now := s.OwnBrands[name], wanted.OwnBrands[name]; now != "" && now != was {
			return []string{fmt.Sprintf("the brand %s: its file or its font has changed; the digest was %s, now %s", name, was, now)}
		}
	}
	changes := Differences(s, wanted)
	if len(changes) == 0 && Digest(s.Tasks) != Digest(wanted.Tasks) {
		return []string{"the order of the episodes, which decides their shards"}
	}
	return changes
}

// PluginChanges lists the plugins among those libraries whose files are not the ones that s was played with.
// Unlike an upgrade of ctxserve, an edit may make a plugin any other library under the same name.
func (s Settings) PluginChanges(libraries []plugins.Info) (changes []string) {
	for _, now := range libraries {
		i := slices.IndexFunc(s.Libraries, func(was plugins.Info) bool { return was.Name == now.Name })
		switch {
		case i < 0 && now.PluginDigest != "":
			changes = append(changes, fmt.Sprintf("the plugin %s: it was not among the libraries", now.Name))
		case i >= 0 && s.Libraries[i].PluginDigest != now.PluginDigest:
			changes = append(changes, fmt.Sprintf("the plugin %s: its files have changed; the digest was %s, now %s",
				now.Name, brief(s.Libraries[i].PluginDigest), brief(now.PluginDigest)))
		}
	}
	return changes
}

// align gives wanted all of s that a command cannot choose.
func (s Settings) align(wanted Settings) Settings {
	wanted.Product, wanted.Commit, wanted.Libraries = s.Product, s.Commit, s.Libraries
	wanted.StepUnit, wanted.UncleanSuccesses = s.StepUnit, s.UncleanSuccesses
	leftOutOfBoth := wanted.Defaults.Without(s.Rules)
	wanted.Rules, wanted.Defaults = wanted.Without(leftOutOfBoth), s.Defaults
	stored := map[string]string{}
	for _, t := range s.Tasks {
		stored[t.ID] = t.Digest
	}
	wanted.Tasks = slices.Clone(wanted.Tasks)
	for i, t := range wanted.Tasks {
		if was := stored[t.ID]; was != "" && was != t.Digest && t.FormerDigest != nil && t.FormerDigest() == was {
			wanted.Tasks[i].Digest = was
		}
	}
	return wanted
}

// BuildChanges says how this build, whose settings are now, plays differently from the one that stored s.
func (s Settings) BuildChanges(now Settings) (changes []string) {
	if s.StepUnit == StepReply {
		changes = append(changes, "each action now costs a step, where a whole reply cost one")
	}
	if s.Product != now.Product || s.Commit != now.Commit {
		changes = append(changes, fmt.Sprintf("ctxserve was %s, and is now %s", s.build(), now.build()))
	}
	for _, library := range now.Libraries {
		if was := s.libraryDigest(library.Name); was != "" && was != library.Digest {
			changes = append(changes, "the bundle of "+library.Name+" has changed")
		}
	}
	return changes
}

func (s Settings) build() string {
	return strings.TrimSpace(fmt.Sprintf("%s %.7s", s.Product, s.Commit))
}

// ResumeAdvice is a line that names the flags which turn wanted into s, or is empty if it knows none.
// A prompt is too long for a flag, so it is written to a file in dir.
func (s Settings) ResumeAdvice(wanted Settings, dir string) string {
	wanted = s.align(wanted)
	var flags []string
	now := wanted.Values()
	for i, was := range s.Values() {
		if was.Text != now[i].Text && was.Text != "" {
			flags = append(flags, "--"+strings.ReplaceAll(was.Name, "_", "-")+" "+was.Text)
		}
	}
	if prompt := s.Agent.Prompt; prompt != "" && prompt != wanted.Agent.Prompt {
		path := filepath.Join(dir, "prompt-"+Digest(prompt)[:8]+".txt")
		if WriteOnce(path, []byte(prompt+"\n")) == nil {
			flags = append(flags, "--prompt "+path)
		}
	}
	if was := s.libraryFlag(); was != "" && was != wanted.libraryFlag() { // "all" has more in it with each new library
		flags = append(flags, "--lib "+was)
	}
	if len(flags) == 0 {
		return ""
	}
	return "\nThe stored settings need these flags: " + strings.Join(flags, " ")
}

// libraryFlag lists the libraries that every task is played in. It is empty if they differ by task or by seed.
func (s Settings) libraryFlag() string {
	if len(s.Tasks) == 0 || slices.ContainsFunc(s.Tasks, func(t PlannedTask) bool { return !slices.Equal(t.Libraries, s.Tasks[0].Libraries) }) {
		return ""
	}
	return strings.Join(s.Tasks[0].Libraries, ",")
}

// A Value is a setting as its flag takes it. Text is empty if the setting has no one value for all episodes.
type Value struct{ Name, Text string }

// Values lists the settings that have flags, always in the same order.
func (s Settings) Values() []Value {
	number := func(n float64) string {
		if n == 0 {
			return ""
		}
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	engine := strings.Join(s.Engines, "")
	if len(s.Engines) > 1 {
		engine = "all"
	}
	hazard := cmp.Or(strings.Join(s.Hazards, ","), scene.HazardNone)
	if len(s.Hazards) > len(scene.Hazards()) { // it has none too
		hazard = "all"
	}
	timeout := ""
	if s.TimeoutSeconds > 0 {
		timeout = time.Duration(math.Round(s.TimeoutSeconds * float64(time.Second))).String()
	}
	values := []Value{
		{"engine", engine}, {"opener", s.Opener}, {"brand", s.Brand}, {"hazard", hazard}, {"scoring", s.Scoring}, {"finish", s.Finish},
		{"max_steps", number(float64(s.MaxSteps))}, {"actions_per_step", number(float64(s.ActionsPerStep))},
		{"mode", s.Mode}, {"dialect", s.Dialect}, {"coordinates", s.Coordinates},
		{"viewport", FormatViewport(s.Viewport)}, {"pixel_ratio", number(s.PixelRatio)},
		{"max_pixels", number(float64(s.MaxPixels))}, {"images", number(float64(s.Agent.Images))}, {"timeout", timeout},
	}
	for _, factor := range scene.Factors() {
		values = append(values, Value{factor.Name, *factor.Field(&s.Look)})
	}
	return values
}

// FormatViewport writes a size as its flag takes it, and no size as "".
func FormatViewport(size [2]int) string {
	if size == [2]int{} {
		return ""
	}
	return fmt.Sprintf("%dx%d", size[0], size[1])
}
