package audit

import (
	"fmt"
	"maps"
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

// A Grid is every combination of its lists, in their order. Tasks and Libraries are needed. Any other list
// that is empty stands for seed 0, the library's default engine, no hazard or each task's own brand.
type Grid struct {
	Tasks                               []*task.Task
	Seeds                               []int64
	Libraries, Engines, Hazards, Brands []string
	// SharedOnly lists the libraries that have no popup of their own. They are audited once, in the shared engine.
	SharedOnly []string
}

// columns lists the combinations of library, engine and hazard.
func (g Grid) columns() (columns []Case) {
	for _, library := range g.Libraries {
		engines := orZero(g.Engines)
		if slices.Contains(g.SharedOnly, library) {
			engines = []string{plugins.EngineShared}
		}
		for _, engine := range engines {
			for _, hazard := range orZero(g.Hazards) {
				if hazard == scene.HazardNone {
					hazard = ""
				}
				columns = append(columns, Case{Library: library, Engine: engine, Hazard: hazard})
			}
		}
	}
	return columns
}

func orZero[T any](list []T) []T {
	if len(list) == 0 {
		return make([]T, 1)
	}
	return list
}

// Size counts the combinations.
func (g Grid) Size() int {
	return len(g.Tasks) * len(orZero(g.Seeds)) * len(g.columns()) * len(orZero(g.Brands))
}

// Cases returns every combination.
func (g Grid) Cases() []Case { return g.Sample(g.Size(), 0) }

// Sample returns at most count of the combinations, in order. The seed draws them.
func (g Grid) Sample(count int, seed int64) (cases []Case) {
	seeds, columns, brands := orZero(g.Seeds), g.columns(), orZero(g.Brands)
	for _, i := range draw(count, g.Size(), seed) {
		c := columns[i/len(brands)%len(columns)]
		variant := i / len(brands) / len(columns)
		c.Task, c.Seed, c.Brand = g.Tasks[variant/len(seeds)].ID, seeds[variant%len(seeds)], brands[i%len(brands)]
		cases = append(cases, c)
	}
	return cases
}

// draw returns up to count different numbers below total, in order. It is Floyd's sampling, which needs no list of them all.
func draw(count, total int, seed int64) []int {
	random, chosen := rand.New(rand.NewPCG(uint64(seed), 0)), map[int]bool{}
	for last := max(total-count, 0); last < total; last++ {
		i := random.IntN(last + 1)
		if chosen[i] {
			i = last
		}
		chosen[i] = true
	}
	return slices.Sorted(maps.Keys(chosen))
}
