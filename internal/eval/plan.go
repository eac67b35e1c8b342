// Package eval plays an agent through many episodes and stores each one, so that
// an interrupted run resumes. It also records episodes that others play.
package eval

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// A Plan says who plays which episodes, and by what rules.
type Plan struct {
	Agent agent.Agent
	Tasks []*task.Task
	// LibrariesOf names the libraries that a task is played in, from among Libraries.
	LibrariesOf func(*task.Task) []string
	Libraries   []plugins.Info
	// Engines defaults to the shared one.
	Engines []string
	Seeds   []int64
	// Rules are the settings of every episode. Those that they leave out are each task's own.
	Rules env.ResetOptions
	// Timeout limits the agent's own time in an episode.
	Timeout time.Duration
	// Version is ctxserve's. Flags are the command's, for the record.
	Version string
	Flags   map[string]string
}

// AgentRules returns the part of an episode's options that an agent has to know.
func AgentRules(o env.ResetOptions) dialect.Rules { return envjson.Rules(o) }

// FillDefaults spells out, for the manifest, each default that no task overrides. It returns the
// rules as an agent knows them before it plays, with no step limit if they may differ by task.
func (p *Plan) FillDefaults() dialect.Rules {
	var own env.ResetOptions
	for _, t := range p.Tasks {
		setting.Fill(&own, &t.Rules)
	}
	byTask, theirs := false, setting.In(&own)
	for i, v := range setting.In(&p.Rules) {
		switch {
		case v.Given():
		case theirs[i].Given():
			byTask = true
		case v.Name != "finish": // the first manifests have none, and mean its default
			_ = v.Set(v.Default) // a test reads every default
		}
	}
	rules := AgentRules(p.Rules)
	if byTask {
		rules.MaxSteps = 0
	}
	return rules
}

// Manifest describes the run. The order in which tasks and seeds were named is no part of it.
func (p *Plan) Manifest(shards int) results.Manifest {
	m := newManifest(p.Version, p.Agent.Describe())
	m.Flags = p.Flags
	s := &m.Settings
	setting.Fill(&s.Protocol, &p.Rules)
	s.TimeoutSeconds, s.Seeds, s.Shards = p.Timeout.Seconds(), slices.Sorted(slices.Values(p.Seeds)), shards
	if slices.Contains(p.Engines, plugins.EngineNative) {
		s.Engines = p.Engines
	}
	used := map[string]bool{}
	for _, t := range p.Tasks {
		planned := results.PlannedTask{ID: t.ID, Digest: t.Digest(), GoalSource: t.GoalSource, Libraries: p.LibrariesOf(t)}
		for _, name := range planned.Libraries {
			used[name] = true
		}
		s.Tasks = append(s.Tasks, planned)
	}
	slices.SortFunc(s.Tasks, func(a, b results.PlannedTask) int { return strings.Compare(a.ID, b.ID) })
	s.TaskDigest = results.Digest(s.Tasks)
	s.Libraries = slices.DeleteFunc(slices.Clone(p.Libraries), func(l plugins.Info) bool { return !used[l.Name] })
	return m
}

func newManifest(version string, who results.Agent) results.Manifest {
	protocol := results.Protocol{Product: version, Generator: task.GeneratorVersion, Agent: who}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				protocol.Commit = setting.Value
			}
		}
	}
	return results.Manifest{
		Platform: runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH,
		Binary:   binaryDigest(),
		Settings: results.Settings{Protocol: protocol, Shards: 1},
	}
}

// binaryDigest identifies a build that has no version, as under `go run`. It is empty if the binary cannot be read.
var binaryDigest = sync.OnceValue(func() string {
	path, _ := os.Executable()
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return hex.EncodeToString(sum.Sum(nil))
})
