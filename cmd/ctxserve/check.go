package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/check"
)

func (a *app) checkCommand() *cobra.Command {
	var (
		client check.Client
		wait   time.Duration
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "check EPISODE",
		Short: "Judge an episode of a running server",
		Long: "Fetch an episode's task and event log from a running server, and judge them here.\n" +
			"The exit code is 0 if the task is solved, and 1 if it is not. Under the default scoring,\n" +
			"solved means solved with no side effect.",
		Example:           "  ctxserve check --server http://127.0.0.1:3002 EPISODE --wait 60s",
		Args:              oneArgument("EPISODE"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !strings.Contains(client.URL, "://") {
				client.URL = "http://" + client.URL
			}
			if u, err := url.Parse(client.URL); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
				return usagef("bad --server %q; give an address such as http://%s", client.URL, defaultAddr)
			}
			if wait < 0 {
				return usagef("--wait cannot be negative")
			}
			client.Token = cmp.Or(client.Token, os.Getenv("CTXSERVE_TOKEN"))
			outcome, err := client.Poll(cmd.Context(), args[0], wait)
			if err != nil {
				return explainPoll(client, err)
			}
			if asJSON {
				err = a.printJSON(outcome)
			} else {
				a.printOutcome(outcome)
			}
			if err == nil && !outcome.Verdict.Success {
				return errFailed
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&client.URL, "server", "http://"+defaultAddr, "the server's `URL`")
	flags.StringVar(&client.Token, "token", "", "the server's `TOKEN` (default $CTXSERVE_TOKEN)")
	flags.DurationVar(&wait, "wait", 0, "how long to wait for the verdict to be final, such as 60s")
	flags.BoolVar(&asJSON, "json", false, "print the verdict as JSON")
	return cmd
}

// explainPoll keeps exit code 1 for verdicts, so that a server out of reach does not pass for an agent's failure.
func explainPoll(client check.Client, err error) error {
	if refused, ok := errors.AsType[*check.ServerError](err); ok && refused.Status < http.StatusInternalServerError {
		if refused.Status == http.StatusUnauthorized {
			return usagef("the server wants its token; give the right one with --token or CTXSERVE_TOKEN")
		}
		return usagef("%w", err)
	}
	if broken, ok := errors.AsType[*url.Error](err); ok {
		return environmentf("no answer from %s: %w; start ctxserve there, or give its address with --server", client.URL, broken.Err)
	}
	return environmentf("%w", err)
}

func (a *app) printOutcome(o check.Outcome) {
	v := o.Verdict
	result := "success"
	if !v.Success {
		result = fmt.Sprintf("failure (%s, progress %.0f%%)", v.Diagnosis, 100*v.Progress)
	}
	fmt.Fprintf(a.stdout, "%s: %s in %s, seed %d, %d events\n", result, o.Task, o.Library, o.Seed, o.Seq)
	for _, effect := range v.SideEffects {
		fmt.Fprintf(a.stdout, "  side effect on %s: %s\n", effect.Target, effect.Path)
	}
	if o.Fault != "" {
		fmt.Fprintf(a.stdout, "  the log may be incomplete, by no fault of the agent's: %s\n", o.Fault)
	}
}
