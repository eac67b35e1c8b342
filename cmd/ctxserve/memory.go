package main

import (
	"context"
	"math"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// memoryBudget is what the Go runtime may take before the collector works harder.
const memoryBudget = 380 << 20

// growthPercent is GOGC within the budget. goja makes much garbage, above all as it starts.
const growthPercent = 400

// keepToMemoryBudget lets the heap grow freely between collections unless that
// would pass the budget, until ctx is done. The limit follows the live heap up,
// since a fixed one would thrash on a large set of tasks. GOMEMLIMIT turns it off.
func keepToMemoryBudget(ctx context.Context) {
	if debug.SetMemoryLimit(-1) != math.MaxInt64 {
		return
	}
	defer debug.SetMemoryLimit(math.MaxInt64)
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(growthPercent))
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for ticks := time.Tick(250 * time.Millisecond); ; {
		metrics.Read(live)
		debug.SetMemoryLimit(max(memoryBudget, int64(live[0].Value.Uint64())*3/2))
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
