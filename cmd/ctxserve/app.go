package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/antd"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/mantine"
	"github.com/ctxserve/ctxserve/mui"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// An app holds what all commands share. Results go to stdout, and all else to stderr.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	taskPaths           []string
	filter              task.Filter
	cacheDir            string
	logLevel, logFormat string

	// log is set before any command runs.
	log *slog.Logger
	// plugins is filled on first use, unless a test has set it.
	plugins []plugins.Renderer
}

var (
	logLevels  = []string{"debug", "info", "warn", "error"}
	logFormats = []string{"text", "json"}
)

func (a *app) setUpLog() error {
	var level slog.Level
	if level.UnmarshalText([]byte(a.logLevel)) != nil {
		return usagef("unknown --log-level %q%s", a.logLevel, suggest.Hint(a.logLevel, logLevels))
	}
	options := &slog.HandlerOptions{Level: level}
	switch a.logFormat {
	case "text":
		a.log = slog.New(slog.NewTextHandler(a.stderr, options))
	case "json":
		a.log = slog.New(slog.NewJSONHandler(a.stderr, options))
	default:
		return usagef("unknown --log-format %q%s", a.logFormat, suggest.Hint(a.logFormat, logFormats))
	}
	return nil
}

// loadTasks returns the built-in tasks, overlaid by those of --tasks.
func (a *app) loadTasks() (*task.Set, error) {
	set, err := task.Load(a.taskPaths...)
	if err == nil && set.Skipped() != "" {
		fmt.Fprintln(a.stderr, set.Skipped())
	}
	if err == nil {
		for _, t := range set.Loaded() {
			a.warn(t.ID, t.Warnings)
		}
	}
	return set, err
}

func (a *app) warn(about string, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintf(a.stderr, "warning: %s: %s\n", about, warning)
	}
}

// renderers returns every library. None does any work until it is used.
func (a *app) renderers() []plugins.Renderer {
	if a.plugins == nil {
		a.plugins = a.newRenderers()
	}
	return a.plugins
}

func (a *app) newRenderers() []plugins.Renderer {
	o := runtime.Options{CacheDir: a.cacheDir, Prebuilt: prebuilt(), Log: a.log}
	return []plugins.Renderer{antd.New(o), mui.New(o), mantine.New(o)}
}

func libraryNames(renderers []plugins.Renderer) []string {
	var names []string
	for _, r := range renderers {
		names = append(names, r.Info().Name)
	}
	return names
}

const allLibraries = "all"

// libraries returns the names that a --lib flag stands for: one, or every one
// for "all". An empty flag gives none, which means each task's own.
func (a *app) libraries(flag string) ([]string, error) {
	switch {
	case flag == "":
		return nil, nil
	case strings.EqualFold(flag, allLibraries):
		return libraryNames(a.renderers()), nil
	}
	r, err := a.renderer(flag)
	if err != nil {
		return nil, err
	}
	return []string{r.Info().Name}, nil
}

var engineChoices = []string{plugins.EngineShared, plugins.EngineNative, allLibraries}

// parseEngines returns the engines that an --engine flag stands for: one, or both for "all".
func parseEngines(flag string) ([]string, error) {
	switch engine := strings.ToLower(cmp.Or(flag, plugins.EngineShared)); {
	case engine == allLibraries:
		return []string{plugins.EngineShared, plugins.EngineNative}, nil
	case slices.Contains(engineChoices, engine):
		return []string{engine}, nil
	}
	return nil, usagef("unknown engine %q%s", flag, suggest.Hint(flag, engineChoices))
}

func (a *app) renderer(name string) (plugins.Renderer, error) {
	names := libraryNames(a.renderers())
	if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
		return a.renderers()[i], nil
	}
	return nil, usagef("unknown library %q%s", name, suggest.Hint(name, names))
}

// ownLibrary names the library that draws a task when none is asked for.
func (a *app) ownLibrary(t *task.Task) string {
	names := libraryNames(a.renderers())
	return names[max(slices.Index(names, strings.ToLower(t.Library)), 0)]
}

// newServer fills in o's tasks, renderers and log. The caller closes the server.
func (a *app) newServer(set *task.Set, o server.Options) (*server.Server, error) {
	o.Tasks, o.Renderers, o.Log = set, a.renderers(), a.log
	return server.New(o)
}

// newPrivateServer is newServer for a command that ends its own episodes. None
// may expire under a slow model, or while an assistant's user is away.
func (a *app) newPrivateServer(set *task.Set, o server.Options) (*server.Server, error) {
	o.Limits.Idle = 30 * 24 * time.Hour
	return a.newServer(set, o)
}

func (a *app) printJSON(v any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// settingFlags adds a flag for each setting that options take, but for those that a command reads in its own way.
func settingFlags(cmd *cobra.Command, options any, own ...string) {
	for _, v := range setting.In(options) {
		if !slices.Contains(own, v.Name) {
			flag := cmd.Flags().VarPF(v, v.Flag(), "", v.Usage())
			if v.Type() == "boolean" {
				flag.NoOptDefVal = "true"
			}
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(v.Values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
		}
	}
}

// filterSettings are the settings that narrow down a command's tasks.
func (a *app) filterSettings() setting.List { return setting.ForFilter(&a.filter) }

// variantFlags are the settings that vary a task.
type variantFlags struct {
	Seed int64
	Look scene.Look
}

func (f *variantFlags) Settings() setting.List {
	return append(setting.ForLook(&f.Look), setting.Seed.At(&f.Seed))
}

func (a *app) vary(t *task.Task, f variantFlags) (*task.Task, error) {
	varied, err := t.Variant(f.Seed)
	if err != nil {
		return nil, err
	}
	a.warn(t.ID, varied.Warnings[len(t.Warnings):])
	return varied.WithLook(f.Look)
}

// parseSeeds reads a seed, a range such as "0-4", or a list of those with commas.
// It keeps their order and drops repeats.
func parseSeeds(text string) ([]int64, error) {
	const most = 1_000_000
	var seeds []int64
	seen, named := map[int64]bool{}, uint64(0)
	for item := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 63)
		last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 63)
		if firstErr != nil || lastErr != nil || last < first {
			return nil, usagef("bad seeds %q: give a seed from 0 up, or a rising range such as 0-4", text)
		}
		if named += last - first + 1; named > most {
			return nil, usagef("bad seeds %q: the limit is %d at a time", text, most)
		}
		for n := first; n <= last; n++ {
			if seed := int64(n); !seen[seed] {
				seen[seed], seeds = true, append(seeds, seed)
			}
		}
	}
	return seeds, nil
}
