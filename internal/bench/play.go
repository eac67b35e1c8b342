package main

import (
	"cmp"
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// A product is a server with the built-in tasks, and a pool on it.
type product struct {
	server *server.Server
	pool   *env.Pool
}

func (b *bench) startProduct() (*product, error) {
	s, err := server.New(server.Options{Renderers: b.renderers})
	if err != nil {
		return nil, err
	}
	r := &product{server: s}
	r.pool = r.newPool()
	return r, nil
}

// newPool has a browser of its own.
func (r *product) newPool() *env.Pool { return env.New(env.Options{Server: r.server, IdleTimeout: -1}) }

func (r *product) close() {
	_ = r.pool.Close()
	_ = r.server.Close()
}

// someTasks picks n tasks, spread evenly over all of them.
func someTasks(tasks *task.Set, n int) []string {
	all := tasks.All()
	ids := make([]string, n)
	for i := range ids {
		ids[i] = all[i*len(all)/len(ids)].ID
	}
	return ids
}

// A script solves one episode. It is worked out beforehand, so that timing it times no agent.
type script struct {
	reset env.ResetOptions
	calls []string
}

// playOracle has the oracle play an episode to its end.
func (r *product) playOracle(ctx context.Context, e *env.Env, reset env.ResetOptions) (script, error) {
	s := script{reset: reset}
	episode, seen, err := eval.Session{Env: e, Server: r.server}.Begin(ctx, reset)
	if err != nil {
		return s, err
	}
	player := agent.Oracle{}.Start(episode)
	for !e.State().Terminated && !e.State().Truncated {
		decision, err := player(ctx, eval.Observed(seen))
		if err != nil {
			return s, err
		}
		s.calls = append(s.calls, decision.Action)
		result, err := e.Step(ctx, env.Action{Call: decision.Action})
		if err != nil {
			return s, err
		}
		seen = result.Observation
	}
	return s, nil
}

// replay adds each reset's and step's time to the samples.
func (s script) replay(ctx context.Context, e *env.Env, resets, steps *samples) error {
	if err := resets.time(func() error { _, err := e.Reset(ctx, s.reset); return err }); err != nil {
		return err
	}
	for _, call := range s.calls {
		if err := steps.time(func() error { _, err := e.Step(ctx, env.Action{Call: call}); return err }); err != nil {
			return err
		}
	}
	return solved(e)
}

// solved makes sure that the steps which were timed did their work.
func solved(e *env.Env) error {
	if st := e.State(); st.Return != 1 {
		return fmt.Errorf("the oracle's actions did not solve %s in %s at seed %d", st.Task, st.Library, st.Seed)
	}
	return nil
}

// unscriptedSeed is beyond those that recordScripts uses.
const unscriptedSeed = 1 << 20

// recordScripts records n scripts, on tasks spread over all of them and each on a seed of its own, counted
// from that of reset. It uses a pool of its own, so that it warms no timed tab.
func (r *product) recordScripts(ctx context.Context, reset env.ResetOptions, n int) ([]script, error) {
	pool := r.newPool()
	defer pool.Close()
	scripts := make([]script, n)
	recording, ctx := errgroup.WithContext(ctx)
	recording.SetLimit(3)
	for i, id := range someTasks(r.server.Tasks(), n) {
		recording.Go(func() error {
			e, err := pool.Open(ctx)
			if err != nil {
				return err
			}
			defer e.Close()
			reset := reset
			reset.Task, reset.Seed = id, reset.Seed+int64(i)
			scripts[i], err = r.playOracle(ctx, e, reset)
			return cmp.Or(err, solved(e))
		})
	}
	return scripts, recording.Wait()
}
