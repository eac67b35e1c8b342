package main

import (
	"context"
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/protocol/mcpserver"
	"github.com/ctxserve/ctxserve/server"
)

func (a *app) mcpCommand() *cobra.Command {
	var library string
	cmd := &cobra.Command{
		Use:               "mcp",
		Short:             "Let a coding assistant play the tasks, as an MCP server on stdio",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.serveMCP(cmd.Context(), library) },
	}
	cmd.Flags().StringVar(&library, "lib", "", "the `LIBRARY` for a reset that names none: "+libraryChoices()+" (default each task's own)")
	settingFlags(cmd, a.filterSettings(), "split", "tier", "template", "domain")
	return cmd
}

func (a *app) serveMCP(ctx context.Context, library string) error {
	a.servesAnySuite = true
	set, err := a.loadTasks()
	if err != nil {
		return err
	}
	o := server.Options{Library: library, Defaults: server.EpisodeRequest{Suite: a.filter.Suite}}
	if library != "" {
		o.Preload = []string{library} // behind the handshake, which a client gives little time
	}
	srv, err := a.newPrivateServer(set, o)
	if err != nil {
		return err
	}
	defer srv.Close()
	// The only client is the parent process, whose user may be away for hours.
	pool := env.New(env.Options{Server: srv, MaxSessions: 1, IdleTimeout: -1, Log: a.log})
	defer pool.Close()
	// Run waits for the call under way, so a signal must end that too.
	defer context.AfterFunc(ctx, func() { pool.Close() })()
	session, err := pool.Open(ctx)
	if err != nil {
		return err
	}
	transport := &mcp.IOTransport{Reader: io.NopCloser(a.stdin), Writer: keptOpen{a.stdout}}
	if err := mcpserver.New(srv.Tasks(), session, buildVersion()).Run(ctx, transport); err != nil && ctx.Err() == nil {
		return usagef("reading the MCP client's messages: %w", err)
	}
	return nil
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }
