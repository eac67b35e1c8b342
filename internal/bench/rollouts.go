package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
)

var release = flag.String("release", "8c958f1", "the `commit` that the section rollouts compares with")

const groupSize = 8

// A contender is a binary that serves, with a socket for each rollout of a group.
type contender struct {
	server  *serverProcess
	sockets [groupSize]*websocket.Conn
}

// A workload is rounds of one episode for each socket.
type workload struct {
	name   string
	target float64
	rounds [][]script
}

// measureRollouts plays the same episodes on today's binary and on a release's, a round on each in turn.
func measureRollouts(ctx context.Context, b *bench) error {
	dir, err := os.MkdirTemp("", "ctxserve-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var binaries [2]string
	for i, commit := range []string{*release, ""} {
		if binaries[i], err = build(ctx, dir, commit); err != nil {
			return err
		}
	}
	rows := [][]string{{"Library", "Episodes", "A second, release", "Today", "Ratio", "Target", "CPU per episode, release", "Today", "Memory per session, release", "Today"}}
	for _, r := range b.renderers {
		warmUp, loads, err := b.planRollouts(ctx, r.Info().Name)
		if err == nil {
			rows, err = compareRollouts(ctx, binaries, warmUp, loads, rows)
		}
		if err != nil {
			return err
		}
	}
	b.table(rows...)
	return nil
}

// planRollouts gives each group, and each episode outside one, a seed that neither server has seen.
func (b *bench) planRollouts(ctx context.Context, library string) (warmUp []script, loads []workload, err error) {
	r, err := b.startRig()
	if err != nil {
		return nil, nil, err
	}
	defer r.close()
	groups, rounds := b.size(6, 1), b.size(4, 1)
	var scripts []script
	for _, n := range []int{groups, rounds * groupSize, b.size(3, 1)} {
		more, err := r.rehearse(ctx, env.ResetOptions{Library: library, Seed: int64(1 + len(scripts))}, n)
		if err != nil {
			return nil, nil, err
		}
		scripts = append(scripts, more...)
	}
	loads = []workload{{name: "groups of 8", target: 2}, {name: "no two alike", target: 1.4}}
	for _, s := range scripts[:groups] {
		loads[0].rounds = append(loads[0].rounds, s.group())
	}
	for i := range rounds {
		loads[1].rounds = append(loads[1].rounds, scripts[groups+i*groupSize:][:groupSize])
	}
	return scripts[groups+rounds*groupSize:], loads, nil
}

var pointInCall = regexp.MustCompile(`\(\d+, \d+`)

// group returns copies of the script, each of which aims up to 2 pixels off in a direction of its own.
func (s script) group() (copies []script) {
	for _, off := range [groupSize][2]int{{-2, -2}, {0, -2}, {2, -2}, {-2, 0}, {2, 0}, {-2, 2}, {0, 2}, {2, 2}} {
		moved := script{reset: s.reset}
		for _, call := range s.calls {
			moved.calls = append(moved.calls, pointInCall.ReplaceAllStringFunc(call, func(point string) string {
				x, y, _ := strings.Cut(point[1:], ", ")
				return fmt.Sprintf("(%d, %d", number(x)+off[0], number(y)+off[1])
			}))
		}
		copies = append(copies, moved)
	}
	return copies
}

func compareRollouts(ctx context.Context, binaries [2]string, warmUp []script, loads []workload, rows [][]string) (_ [][]string, err error) {
	var both [2]contender
	for i := range both {
		c := &both[i]
		if c.server, err = launch(ctx, binaries[i], "/health"); err != nil {
			return nil, err
		}
		defer c.server.stop()
		for j := range c.sockets {
			if c.sockets[j], _, err = websocket.Dial(ctx, c.server.url+"/ws", nil); err != nil { //nolint:bodyclose // the socket owns it
				return nil, err
			}
			defer c.sockets[j].CloseNow() //nolint:errcheck // the server is about to stop
			c.sockets[j].SetReadLimit(-1)
		}
		for _, s := range warmUp {
			if err := c.play(ctx, s.group()); err != nil {
				return nil, err
			}
		}
	}
	for _, load := range loads {
		var wall, cpu [2]time.Duration
		var memory [2]float64
		for _, round := range load.rounds {
			for i, c := range both {
				before, start := familyOf(c.server.process.Pid), time.Now()
				if err := c.play(ctx, round); err != nil {
					return nil, err
				}
				wall[i] += time.Since(start)
				cpu[i] += familyOf(c.server.process.Pid).cpuSince(before)
			}
		}
		for i, c := range both {
			memory[i] = familyOf(c.server.process.Pid).memory() / groupSize
		}
		episodes, ratio := len(load.rounds)*groupSize, wall[0].Seconds()/wall[1].Seconds()
		rows = append(rows, []string{
			warmUp[0].reset.Library, load.name, fmt.Sprintf("%.1f", float64(episodes)/wall[0].Seconds()), fmt.Sprintf("%.1f", float64(episodes)/wall[1].Seconds()),
			judged(ratio, ratio >= load.target), fmt.Sprintf("%gx", load.target),
			ms(cpu[0] / time.Duration(episodes)), ms(cpu[1] / time.Duration(episodes)), megabytes(memory[0]), megabytes(memory[1]),
		})
	}
	return rows, nil
}

// play has each socket play one script, all at once. Each must win.
func (c *contender) play(ctx context.Context, round []script) error {
	playing, ctx := errgroup.WithContext(ctx)
	for i, s := range round {
		playing.Go(func() error {
			reward, err := ask(ctx, c.sockets[i], "reset", map[string]any{"task": s.reset.Task, "lib": s.reset.Library, "seed": s.reset.Seed})
			for n := 0; n < len(s.calls) && err == nil; n++ {
				reward, err = ask(ctx, c.sockets[i], "step", map[string]any{"action_str": s.calls[n]})
			}
			if err == nil && reward != 1 {
				err = fmt.Errorf("%q did not solve %s in %s at seed %d", s.calls, s.reset.Task, s.reset.Library, s.reset.Seed)
			}
			return err
		})
	}
	return playing.Wait()
}

func ask(ctx context.Context, socket *websocket.Conn, kind string, data map[string]any) (reward float64, err error) {
	var reply struct {
		Type string
		Data struct {
			Reward  float64
			Message string
		}
	}
	if err = wsjson.Write(ctx, socket, map[string]any{"type": kind, "data": data}); err == nil {
		err = wsjson.Read(ctx, socket, &reply)
	}
	if err == nil && reply.Type != "observation" {
		err = fmt.Errorf("a %s was refused: %s", kind, reply.Data.Message)
	}
	return reply.Data.Reward, err
}
