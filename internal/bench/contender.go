package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/results"
)

// A contender is a binary that serves, with a socket for each rollout.
type contender struct {
	binary  string
	scripts map[string]script // by task
	server  *serverProcess
	sockets [parallelRollouts]*websocket.Conn
	// These add up the rounds played.
	steps     int
	wall, cpu time.Duration
}

// record has the binary's own oracle solve the tasks, since two versions may draw a scene at different places.
func (c *contender) record(ctx context.Context, tasks []string, library, engine string) error {
	dir, err := os.MkdirTemp(filepath.Dir(c.binary), "run")
	if err != nil {
		return err
	}
	args := []string{"run", "--agent", "oracle", "--suite", "challenge", "--lib", library, "--engine", engine, "--screenshots", "none", "--out", dir}
	if out, err := exec.CommandContext(ctx, c.binary, append(args, tasks...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("running the oracle of %s: %w\n%s", filepath.Base(c.binary), err, out)
	}
	traces, err := filepath.Glob(filepath.Join(dir, "episodes", "*", "*"))
	if err != nil {
		return err
	}
	c.scripts = map[string]script{}
	for _, folder := range traces {
		trace, err := results.ReadTrace(folder)
		if err != nil {
			return err
		}
		s := script{reset: env.ResetOptions{Task: trace.Task, Library: library, Engine: engine}}
		for _, step := range trace.Steps {
			s.calls = append(s.calls, step.Action)
		}
		c.scripts[trace.Task] = s
	}
	return nil
}

func (c *contender) processes() processTree { return processesOf(c.server.process.Pid) }

// rate is in steps a second, with the resets' time included.
func (c *contender) rate() float64 { return float64(c.steps) / c.wall.Seconds() }

func (c *contender) start(ctx context.Context) (err error) {
	c.server, err = launch(ctx, c.binary, "/health")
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

// play has each socket play one task, all at once. Each must win.
func (c *contender) play(ctx context.Context, tasks []string) error {
	used, start := c.processes(), time.Now()
	playing, ctx := errgroup.WithContext(ctx)
	for i, id := range tasks {
		s := c.scripts[id]
		c.steps += len(s.calls)
		playing.Go(func() error {
			reward, err := request(ctx, c.sockets[i], "reset", map[string]any{"task": s.reset.Task, "lib": s.reset.Library, "engine": s.reset.Engine, "seed": 0})
			for n := 0; n < len(s.calls) && err == nil; n++ {
				reward, err = request(ctx, c.sockets[i], "step", map[string]any{"action_str": s.calls[n]})
			}
			if err == nil && reward != 1 {
				err = fmt.Errorf("%q did not solve %s in %s on %s", s.calls, id, s.reset.Library, filepath.Base(c.binary))
			}
			return err
		})
	}
	err := playing.Wait()
	c.wall += time.Since(start)
	c.cpu += c.processes().cpuSince(used)
	return err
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
