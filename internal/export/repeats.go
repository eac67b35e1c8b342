package export

import (
	"slices"
	"sync"

	"github.com/ctxserve/ctxserve/internal/results"
)

// A repeatFinder finds the episodes that would give the rows of an earlier seed again, as every seed does
// for a task that cannot be varied. It works from the plan alone, so all shards and all starts agree.
type repeatFinder struct {
	plan *Plan

	mu sync.Mutex
	// firstSeeds has an entry for each task, library and engine that has been asked about. That maps each seed to the first one like it.
	firstSeeds map[results.Key]map[int64]int64
}

func newRepeatFinder(plan *Plan) *repeatFinder {
	return &repeatFinder{plan: plan, firstSeeds: map[results.Key]map[int64]int64{}}
}

// firstSeedLike returns the lowest seed whose episode is the same as key's, which may be its own.
func (f *repeatFinder) firstSeedLike(key results.Key) int64 {
	if f.plan.Fresh || len(f.plan.Seeds) == 1 {
		return key.Seed
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	group := key
	group.Seed = 0
	if f.firstSeeds[group] == nil {
		f.firstSeeds[group] = f.compareSeeds(group)
	}
	return f.firstSeeds[group][key.Seed]
}

func (f *repeatFinder) compareSeeds(key results.Key) map[int64]int64 {
	firstSeeds, byDigest := map[int64]int64{}, map[string]int64{}
	for _, seed := range slices.Sorted(slices.Values(f.plan.Seeds)) {
		key.Seed = seed
		digest, ok := f.digest(key)
		if first, seen := byDigest[digest]; ok && seen {
			firstSeeds[seed] = first
		} else {
			firstSeeds[seed], byDigest[digest] = seed, seed
		}
	}
	return firstSeeds
}

// digest covers an episode's task and, if it comes from a run, what was said in it.
// It is false if either cannot be had. Playing the episode then reports why.
func (f *repeatFinder) digest(key results.Key) (string, bool) {
	variant, err := f.plan.Task(key.Task).VariantFor(key.Seed, f.plan.Rules.Opener)
	if err != nil {
		return "", false
	}
	unnamed := *variant
	unnamed.Name, unnamed.Seed = "", 0
	parts := []string{unnamed.Digest()}
	if source := f.plan.From; source != nil {
		if source.rows[key] == nil {
			return "", false
		}
		trace, err := source.trace(key)
		if err != nil {
			return "", false
		}
		for _, step := range trace.Steps {
			parts = append(parts, step.Action, step.Reply, step.Reasoning)
		}
	}
	return results.Digest(parts), true
}
