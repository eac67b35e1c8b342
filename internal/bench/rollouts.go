package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
)

var release = flag.String("release", "a99c979", "the `commit` that the section rollouts compares with")

const parallelRollouts = 8

// A contender is a binary that serves, with a socket for each rollout.
type contender struct {
	server  *serverProcess
	sockets [parallelRollouts]*websocket.Conn
	// wall and cpu are what the timed rounds took.
	wall, cpu time.Duration
}

// measureRollouts plays the same episodes on a release's binary and on today's, a round on each in turn. No two episodes are alike.
func measureRollouts(ctx context.Context, b *bench) error {
	dir, err := os.MkdirTemp("", "ctxserve-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var binaries [2]string
	for i, commit := range []string{*release, ""} {
		binaries[i], err = build(ctx, dir, commit)
		if err != nil {
			return err
		}
	}
	rows := [][]string{{"Library", "Episodes a second, release", "Today", "Ratio", "CPU per episode, release", "Today", "Memory per session, release", "Today"}}
	for _, r := range b.renderers {
		library := r.Info().Name
		if exec.CommandContext(ctx, "git", "cat-file", "-e", *release+":"+library).Run() != nil {
			fmt.Fprintf(b.out, "\nThe release has no %s to compare with.\n", library)
			continue
		}
		row, err := b.compareRollouts(ctx, binaries, library)
		if err != nil {
			return err
		}
		rows = append(rows, row)
	}
	b.table(rows...)
	return nil
}

func (b *bench) compareRollouts(ctx context.Context, binaries [2]string, library string) (row []string, err error) {
	warmUps, rounds := b.size(3, 1), b.size(4, 1)
	recorder, err := b.startProduct()
	if err != nil {
		return nil, err
	}
	scripts, err := recorder.recordScripts(ctx, env.ResetOptions{Library: library, Engine: b.engine, Seed: 1}, (warmUps+rounds)*parallelRollouts)
	recorder.close()
	if err != nil {
		return nil, err
	}
	var before, today contender
	both := []*contender{&before, &today}
	for i, c := range both {
		defer c.stop()
		if err := c.start(ctx, binaries[i]); err != nil {
			return nil, err
		}
	}
	for n := range warmUps + rounds {
		// Each round takes scripts from all over the list, so that the timed ones cover every kind of task.
		var round []script
		for i := n; i < len(scripts); i += warmUps + rounds {
			round = append(round, scripts[i])
		}
		for _, c := range both {
			used, start := processesOf(c.server.process.Pid), time.Now()
			if err := c.play(ctx, round); err != nil {
				return nil, err
			}
			if n >= warmUps {
				c.wall += time.Since(start)
				c.cpu += processesOf(c.server.process.Pid).cpuSince(used)
			}
		}
	}
	episodes := rounds * parallelRollouts
	rate := func(c *contender) string { return fmt.Sprintf("%.1f", float64(episodes)/c.wall.Seconds()) }
	cpu := func(c *contender) string { return ms(c.cpu / time.Duration(episodes)) }
	memory := func(c *contender) string {
		return megabytes(processesOf(c.server.process.Pid).memory() / parallelRollouts)
	}
	return []string{library, rate(&before), rate(&today), times(before.wall.Seconds() / today.wall.Seconds()), cpu(&before), cpu(&today), memory(&before), memory(&today)}, nil
}

func (c *contender) start(ctx context.Context, binary string) (err error) {
	c.server, err = launch(ctx, binary, "/health")
	for i := 0; i < len(c.sockets) && err == nil; i++ {
		c.sockets[i], _, err = websocket.Dial(ctx, c.server.url+"/ws", nil) //nolint:bodyclose // the socket owns it
		if err == nil {
			c.sockets[i].SetReadLimit(-1)
		}
	}
	return err
}

// stop ends whatever start has started.
func (c *contender) stop() {
	for _, socket := range c.sockets {
		if socket != nil {
			_ = socket.CloseNow() // the server is about to stop
		}
	}
	if c.server != nil {
		c.server.stop()
	}
}

// play has each socket play one script, all at once. Each must win.
func (c *contender) play(ctx context.Context, round []script) error {
	playing, ctx := errgroup.WithContext(ctx)
	for i, s := range round {
		playing.Go(func() error {
			reward, err := request(ctx, c.sockets[i], "reset", map[string]any{"task": s.reset.Task, "lib": s.reset.Library, "engine": s.reset.Engine, "seed": s.reset.Seed})
			for n := 0; n < len(s.calls) && err == nil; n++ {
				reward, err = request(ctx, c.sockets[i], "step", map[string]any{"action_str": s.calls[n]})
			}
			if err == nil && reward != 1 {
				err = fmt.Errorf("%q did not solve %s in %s at seed %d", s.calls, s.reset.Task, s.reset.Library, s.reset.Seed)
			}
			return err
		})
	}
	return playing.Wait()
}

func request(ctx context.Context, socket *websocket.Conn, kind string, data map[string]any) (reward float64, err error) {
	var reply struct {
		Type string
		Data struct {
			Reward  float64
			Message string
		}
	}
	err = wsjson.Write(ctx, socket, map[string]any{"type": kind, "data": data})
	if err == nil {
		err = wsjson.Read(ctx, socket, &reply)
	}
	if err == nil && reply.Type != "observation" {
		err = fmt.Errorf("a %s was refused: %s", kind, reply.Data.Message)
	}
	return reply.Data.Reward, err
}
