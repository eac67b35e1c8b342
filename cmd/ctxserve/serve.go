package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/env/openenv"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

const defaultAddr = "127.0.0.1:3002"

type serveFlags struct {
	addr    string
	watch   bool
	record  string
	prepare string
	options server.Options
	pool    env.Options
}

func (a *app) serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the gallery, the tasks' pages and the API (the default)",
		Long: "Serve the gallery, the tasks' pages, the API and OpenEnv's routes. A setting's flag gives the\n" +
			"default for every page and reset, ahead of the task's own.",
		Example: "  ctxserve --lib mantine\n" +
			"  ctxserve --tasks my-tasks.yaml --addr 127.0.0.1:8080",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), f) },
	}
	flags, o := cmd.Flags(), &f.options
	flags.StringVar(&o.Library, "lib", "", "draw every task with this `LIBRARY`: "+libraryChoices()+" (default each task's own)")
	settingFlags(cmd, &f.pool.Defaults, "task", "lib", "seed", "teacher")
	flags.BoolVar(&f.pool.Teacher, "teacher", false, "let a reset ask for the teacher, which gives the answers away")
	flags.StringVar(&f.addr, "addr", defaultAddr, "the `HOST:PORT` to listen on; port 0 picks a free one")
	flags.StringVar(&o.Token, "token", "", "the `TOKEN` that the API needs, and the gallery from other machines (default $CTXSERVE_TOKEN)")
	flags.BoolVar(&f.watch, "watch", false, "reload the files of --tasks, --domains, --brands and --plugin when they are saved")
	listFlag(cmd, &f.prepare, "prepare", "", "further `LIBRARIES` to prepare at the start, with the fonts of brands: a list, or all. /health waits for them")
	flags.StringVar(&f.record, "record", "", "store each episode that is played in this `DIR`, for ctxserve report")
	flags.StringArrayVar(&o.Hosts, "allow-host", nil, "a DNS `NAME` by which clients may reach the server, such as a proxy's")
	flags.IntVar(&o.Limits.Episodes, "max-episodes", 0, "the limit on episodes in play (default 100000)")
	flags.DurationVar(&o.Limits.Idle, "episode-idle", 0, "how long an episode lives after its last use (default 2h)")
	flags.IntVar(&f.pool.MaxSessions, "max-sessions", 0, "the limit on OpenEnv sessions, each of which has a browser tab (default 64)")
	flags.DurationVar(&f.pool.IdleTimeout, "session-idle", 0, "how long an OpenEnv session lives after its last reset or step (default 10m)")
	return cmd
}

func (f *serveFlags) check() error {
	if f.options.Limits.Episodes < 0 || f.options.Limits.Idle < 0 {
		return usagef("--max-episodes and --episode-idle cannot be negative")
	}
	if f.pool.MaxSessions < 0 || f.pool.IdleTimeout < 0 {
		return usagef("--max-sessions and --session-idle cannot be negative")
	}
	return nil
}

func (a *app) serve(ctx context.Context, f serveFlags) (err error) {
	o := f.options
	setting.Fill(&o.Defaults, &f.pool.Defaults)
	o.Token = cmp.Or(o.Token, os.Getenv("CTXSERVE_TOKEN"))
	if err := f.check(); err != nil {
		return err
	}
	if f.watch && f.record != "" && len(a.pluginDirs) > 0 {
		return usagef("a recording holds one version of each plugin, so --record cannot go with both --watch and --plugin")
	}
	var watchers watchers
	if f.watch {
		defer watchers.close()
		if err := a.startWatching(&watchers); err != nil {
			return err
		}
	}
	a.servesAnySuite = true
	set, err := a.loadTasks()
	if err != nil {
		return err
	}
	if d := f.pool.Defaults; d.Domain != "" {
		// The flag could not check it, since --domains adds to its values.
		if _, err := set.Fresh(task.Filter{Suite: d.Suite, Split: d.Split, Tier: d.Tier, Template: d.Template, Domain: d.Domain}); err != nil {
			return usagef("%w", err)
		}
	}
	o.WaitingPage, o.PreloadFonts = true, f.prepare != ""
	o.Preload, err = a.librariesToPrepare(set, f)
	if err != nil {
		return err
	}
	// Bind before any slow work, so that a taken port fails at once.
	listener, err := listen(f.addr, o.Token)
	if err != nil {
		return err
	}
	defer listener.Close()
	if f.record != "" {
		recorder, openErr := eval.NewRecorder(ctx, f.record, buildVersion(), a.renderers(), a.log)
		if openErr != nil {
			return folderError(openErr)
		}
		o.OnEnd = recorder.OnEnd
		defer func() { // after the server's Close, which ends the last episodes
			if lost := recorder.Close(); lost != nil && err == nil {
				err = environmentf("the recording is incomplete: %w", lost)
			}
		}()
	}
	srv, err := a.newServer(set, o)
	if err != nil {
		return err
	}
	defer srv.Close()
	f.pool.Server, f.pool.Log = srv, a.log
	pool := env.New(f.pool)
	defer pool.Close()
	openenv.Mount(srv, pool, buildVersion())

	group, running := errgroup.WithContext(ctx)
	go keepToMemoryBudget(running)
	group.Go(func() error { return srv.Serve(running, listener) })
	group.Go(func() error {
		if err := a.awaitFirstPage(running, srv, browsableURL(listener.Addr())); err != nil {
			return err
		}
		fmt.Fprintf(a.stdout, "Serving %d tasks at %s\n", len(srv.Tasks().All()), browsableURL(listener.Addr()))
		for _, d := range set.Domains() {
			if t, err := set.Fresh(task.Filter{Domain: d.Name}); err == nil { // otherwise loadTasks has said that the domain is too thin
				a.log.Info("a reset with this domain gets a fresh task about it", "domain", d.Name, "page", "/task/"+t.ID+"?seed=1")
			}
		}
		return nil
	})
	for _, w := range watchers {
		group.Go(func() error {
			w.run(running, srv)
			return nil
		})
	}
	// A signal is the ordinary way to stop serving.
	if err := group.Wait(); err != nil && ctx.Err() == nil {
		if _, hasCode := errors.AsType[exitError](err); hasCode {
			return err
		}
		return environmentf("%w", err)
	}
	return nil
}

// librariesToPrepare names the libraries that pages need unless they ask for another, and those of --prepare and --plugin.
func (a *app) librariesToPrepare(set *task.Set, f serveFlags) ([]string, error) {
	asked, err := a.libraries(f.prepare)
	if err != nil {
		return nil, err
	}
	inUse := librariesUsed(set.All(), func(t *task.Task) []string { return []string{a.ownLibrary(t)} })
	if lib := f.options.Library; lib != "" {
		if _, err := a.renderer(lib); err != nil {
			return nil, err
		}
		inUse = []string{strings.ToLower(lib)}
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(inUse, asked, libraryNames(a.folders))))), nil
}

// awaitFirstPage waits until pages can be served in some library, and in every plugin, since a mistake in one ends the command.
func (a *app) awaitFirstPage(ctx context.Context, srv *server.Server, url string) error {
	slow := time.AfterFunc(2*time.Second, func() {
		a.log.Info("preparing the libraries, which happens once; the gallery is open meanwhile", "url", url)
	})
	defer slow.Stop()
	for _, name := range libraryNames(a.folders) {
		if err := srv.LibraryReady(ctx, name); err != nil {
			return pluginError(err)
		}
	}
	return srv.AnyReady(ctx)
}

func listen(address, token string) (net.Listener, error) {
	addr, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, usagef("bad --addr %q: %w; give a host and a port, such as %s", address, err, defaultAddr)
	}
	if !addr.IP.IsLoopback() && token == "" {
		return nil, usagef("other machines could reach --addr %q, so it needs --token or CTXSERVE_TOKEN; or use a loopback address such as %s", address, defaultAddr)
	}
	listener, err := net.ListenTCP("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, environmentf("%s is already in use; stop the program that has the port, or choose another with --addr (port 0 picks a free one)", address)
	}
	if err != nil {
		return nil, environmentf("%w; choose another address with --addr", err)
	}
	return listener, nil
}

func browsableURL(listening net.Addr) string {
	addr := *listening.(*net.TCPAddr)
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + addr.String()
}
