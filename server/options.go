package server

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// Options configure a Server. Only Renderers is needed.
type Options struct {
	// Tasks defaults to the built-in tasks.
	Tasks *task.Set
	// Renderers are the libraries on offer. The first draws any task whose own
	// library is not among them.
	Renderers []plugins.Renderer
	// Library draws every task, unless a request names another. If it is empty,
	// each task uses its own.
	Library string
	// Defaults gives each setting, such as Finish, that a request leaves out. Its Task, Library and Seed must be zero.
	Defaults EpisodeRequest
	// Preload names libraries to prepare at once, in the background. /health is
	// unhealthy until they are ready. The others are prepared on first use.
	Preload []string
	// PreloadFonts prepares the fonts of brands with each library, and not at the first page that has a brand.
	PreloadFonts bool
	// WaitingPage answers a person's browser with a page that shows progress, while the library that it asks for is
	// being prepared. Otherwise, and always for an agent's page, the answer waits.
	WaitingPage bool
	// Token guards every route but an agent's pages, their assets, their events and /health. People on
	// the server's own machine need none for the gallery. Without a token, the API refuses browsers.
	Token string
	// Hosts lists the DNS names, besides localhost and the machine's own, by
	// which clients may reach the server, such as a reverse proxy's.
	Hosts []string
	// Prefix is the path under which another mux mounts the server, such as
	// "/menus". Requests must arrive with it, so do not strip it.
	Prefix string
	// Log defaults to silence, but for the warning of a task that is not valid, which then goes to slog.Default.
	Log    *slog.Logger
	Limits Limits
	// OnEnd is called once for each episode that had a page or an event: when its
	// verdict is final, or else when it is deleted, expires or the server closes.
	// It gets the episode's own variant of the task, and may be called concurrently.
	// A success is acknowledged to its page only once OnEnd has returned.
	OnEnd func(EpisodeState, *task.Task)
}

// check also gives each choice in the defaults its own spelling.
func (o *Options) check(libraries libraries) error {
	if strings.ContainsAny(o.Prefix, `:*?#%"<> \`) {
		return fmt.Errorf("%w: prefix %q is not a plain path", ErrInvalid, o.Prefix)
	}
	if o.Defaults.Task != "" || o.Defaults.Library != "" || o.Defaults.Seed != 0 {
		return fmt.Errorf("%w: Options.Defaults cannot name a task, a library or a seed", ErrInvalid)
	}
	if err := setting.Check(&o.Defaults); err != nil {
		return badSetting(err)
	}
	if _, err := o.Tasks.Suite(o.Defaults.Suite); err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	if _, err := o.Tasks.OwnBrand(o.Defaults.Look.Brand); err != nil {
		return invalid("bad_brand", "%v", err)
	}
	named := slices.Clone(o.Preload)
	if o.Library != "" {
		named = append(named, o.Library)
	}
	for _, name := range named {
		if _, err := libraries.find(name); err != nil {
			return err
		}
	}
	return nil
}

// Limits bound what clients can make a Server hold. Zero means the default.
type Limits struct {
	// Episodes caps the episodes in play: those made by Start or the API, and
	// those that a client has come back to since their first page. Default 100,000.
	Episodes int
	// Starts caps the episodes that were opened at /task/{id} and left untouched,
	// which take 40 bytes each. Default 2,000,000.
	Starts int
	// Events caps one episode's log. An agent that fills it unsolved has failed. Default 5,000.
	Events int
	// LogBytes caps all episodes' logs together. Default 64 MiB.
	LogBytes int64
	// BodyBytes caps a request's body. Default 256 KiB.
	BodyBytes int64
	// Waiters caps the requests that wait for an event. Default 2,048.
	Waiters int
	// Connections caps those that Serve keeps open, apart from WebSockets. Default 8,192.
	Connections int
	// Renders caps the pages being rendered or waiting to be, apart for episodes
	// in play, for /task/{id} and for the gallery. Default 128.
	Renders int
	// CacheBytes caps the cache of rendered pages. Default 32 MiB.
	CacheBytes int64
	// Idle is how long an episode lives after the last request about it. Default 2 hours.
	Idle time.Duration
	// Grace is how long an untouched or an ended episode is safe from being
	// dropped to make room. No other episode ever is. Default 15 minutes.
	Grace time.Duration
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Episodes:    positiveOr(l.Episodes, 100_000),
		Starts:      positiveOr(l.Starts, 2_000_000),
		Events:      positiveOr(l.Events, 5_000),
		LogBytes:    positiveOr(l.LogBytes, 64<<20),
		BodyBytes:   positiveOr(l.BodyBytes, 256<<10),
		Waiters:     positiveOr(l.Waiters, 2_048),
		Connections: positiveOr(l.Connections, 8_192),
		Renders:     positiveOr(l.Renders, 128),
		CacheBytes:  positiveOr(l.CacheBytes, 32<<20),
		Idle:        positiveOr(l.Idle, 2*time.Hour),
		Grace:       positiveOr(l.Grace, 15*time.Minute),
	}
}

func positiveOr[T ~int | ~int64](value, fallback T) T { return cmp.Or(max(value, 0), fallback) }
