package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// An app holds what all commands share. Results go to stdout, and all else to stderr.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	pluginDirs                         []string
	taskPaths, domainPaths, brandPaths []string
	filter                             task.Filter
	// servesAnySuite says that clients choose the tasks.
	servesAnySuite      bool
	cacheDir            string
	logLevel, logFormat string

	// log is set before any command runs. So is interrupted, which a signal closes.
	log         *slog.Logger
	interrupted <-chan struct{}
	// plugins is filled on first use, unless a test has set it.
	plugins []plugins.Renderer
	// folders holds the libraries of --plugin, and is set before any command runs.
	folders []plugins.Renderer
}

var (
	logLevels  = []string{"debug", "info", "warn", "error"}
	logFormats = []string{"text", "json"}
)

func (a *app) setUpLog() error {
	var level slog.Level
	if err := level.UnmarshalText([]byte(a.logLevel)); err != nil {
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

func (a *app) warn(about string, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintf(a.stderr, "warning: %s: %s\n", about, warning)
	}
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
