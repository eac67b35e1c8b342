package audit

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Case is one task, at one seed, in one library and engine. With no Engine, it is in the library's default one.
type Case struct {
	Task    string `json:"task"`
	Seed    int64  `json:"seed"`
	Library string `json:"lib"`
	Engine  string `json:"engine"`
	// Hazard is one of scene.Hazards, or empty for none.
	Hazard string `json:"hazard,omitempty"`
	// Brand is empty for the task's own.
	Brand string `json:"brand,omitempty"`
}

func (c Case) String() string { return fmt.Sprintf("%s, seed %d, in %s", c.Task, c.Seed, c.page()) }

// page is the column, and a brand that was asked for.
func (c Case) page() string {
	if c.Brand == "" {
		return c.Column()
	}
	return c.Column() + "-brand-" + c.Brand
}

func (c Case) native() bool { return c.Engine == plugins.EngineNative }

// Column names the library, the engine if it is the shared one, and any hazard.
func (c Case) Column() string {
	name := c.Library
	if c.Engine == plugins.EngineShared {
		name += "-" + c.Engine
	}
	if c.Hazard != "" {
		name += "-" + c.Hazard
	}
	return name
}

// Cases returns the combinations in order of task, seed, library, engine and hazard, of which none need be given.
// If sample is positive it returns at most that many, drawn at random by sampleSeed.
func Cases(tasks []*task.Task, seeds []int64, libraries, engines []string, sample int, sampleSeed int64, hazards ...string) []Case {
	return CasesIn([]string{""}, tasks, seeds, libraries, engines, sample, sampleSeed, hazards...)
}

// CasesIn is Cases, with each combination in each of the brands.
func CasesIn(brands []string, tasks []*task.Task, seeds []int64, libraries, engines []string, sample int, sampleSeed int64, hazards ...string) []Case {
	if len(hazards) == 0 {
		hazards = []string{scene.HazardNone}
	}
	columns := len(libraries) * len(engines) * len(hazards)
	total := len(tasks) * len(seeds) * columns * len(brands)
	if sample <= 0 || sample > total {
		sample = total
	}
	// Floyd's sampling needs no list of all the combinations.
	random := rand.New(rand.NewPCG(uint64(sampleSeed), 0))
	chosen, indices := make(map[int]bool, sample), make([]int, 0, sample)
	for last := total - sample; last < total; last++ {
		i := random.IntN(last + 1)
		if chosen[i] {
			i = last
		}
		chosen[i], indices = true, append(indices, i)
	}
	slices.Sort(indices)
	cases := make([]Case, sample)
	for n, i := range indices {
		brand, i := brands[i%len(brands)], i/len(brands)
		variant, drawing := i/columns, i%columns/len(hazards)
		cases[n] = Case{Task: tasks[variant/len(seeds)].ID, Seed: seeds[variant%len(seeds)], Library: libraries[drawing/len(engines)], Engine: engines[drawing%len(engines)], Brand: brand}
		if hazard := hazards[i%len(hazards)]; hazard != scene.HazardNone {
			cases[n].Hazard = hazard
		}
	}
	return cases
}
