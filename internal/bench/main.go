// Command bench measures ctxserve against what the machine can do at best, in
// one run, and prints the figures as Markdown tables.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	pages "github.com/ctxserve/ctxserve/runtime"
)

// A section is one measurement. It frees whatever it starts, so that it does not disturb the next.
type section struct {
	name, title string
	run         func(context.Context, *bench) error
}

var sections = []section{
	{"latency", "Step and reset, with a screenshot", measureLatency},
	{"modes", "Observation modes", measureModes},
	{"sessions", "Sessions at once", measureSessions},
	{"memory", "Memory over many episodes", measureMemory},
	{"rollouts", "Rollouts, beside a release", measureRollouts},
	{"startup", "Start-up", measureStartUp},
	{"pages", "Pages", measurePages},
}

// A bench is what every section is given.
type bench struct {
	out   io.Writer
	short bool
	// engine is that of every section but latency, which measures both.
	engine    string
	renderers []plugins.Renderer
}

// size picks the amount of work for a full run or a short one.
func (b *bench) size(full, short int) int {
	if b.short {
		return short
	}
	return full
}

func main() {
	var names []string
	for _, s := range sections {
		names = append(names, s.name)
	}
	b := &bench{out: os.Stdout, renderers: libraries.Renderers(pages.Options{})}
	only := flag.String("only", strings.Join(names, ","), "the sections to run, parted by commas")
	flag.BoolVar(&b.short, "short", false, "do just enough to show that the sections work")
	flag.StringVar(&b.engine, "engine", plugins.EngineNative, "the menu engine, native or shared")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	for _, name := range append(flag.Args(), chosen...) {
		if !slices.Contains(names, name) || flag.NArg() > 0 {
			fmt.Fprintf(os.Stderr, "bench: %q is not a section given to -only%s\n", name, suggest.Hint(name, names))
			os.Exit(2)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, chosen)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// run fails if a section cannot measure.
func (b *bench) run(ctx context.Context, chosen []string) error {
	fmt.Fprintf(b.out, "%s/%s, %d cores, %s, the %s engine\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), b.engine)
	if b.short {
		fmt.Fprintln(b.out, "A short run has too few samples to quote.")
	}
	for _, s := range sections {
		if !slices.Contains(chosen, s.name) {
			continue
		}
		fmt.Fprintf(b.out, "\n## %s\n", s.title)
		debug.FreeOSMemory() // or an earlier section's garbage would pad this one's first reading, and hide growth
		start := time.Now()
		if err := s.run(ctx, b); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		fmt.Fprintf(os.Stderr, "(%s took %v)\n", s.name, time.Since(start).Round(time.Second))
	}
	return nil
}
