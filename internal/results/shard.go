package results

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// MaxShards bounds a run's shards, far above the array size that clusters allow.
const MaxShards = 100_000

// A Shard is one of Count parts of a run, counted from 0.
type Shard struct{ Index, Count int }

// Whole is the only shard of a run that is not split.
var Whole = Shard{0, 1}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// File returns the name of the shard's results file.
func (s Shard) File() string {
	if s.Count == 1 {
		return "results.jsonl"
	}
	return fmt.Sprintf("results-%d-of-%d.jsonl", s.Index, s.Count)
}

// ParseShard reads "I/N", "auto/N" or "auto". With auto, the index comes from
// the variables of a Slurm job array or a Kubernetes Indexed Job; a bare auto
// takes the count from Slurm's too. The empty string is the whole run.
func ParseShard(text string, getenv func(string) string) (Shard, error) {
	if text == "" {
		return Whole, nil
	}
	index, count, hasCount := strings.Cut(text, "/")
	first := "0"
	if index == "auto" {
		index = cmp.Or(getenv("SLURM_ARRAY_TASK_ID"), getenv("JOB_COMPLETION_INDEX"))
		if index == "" {
			return Shard{}, fmt.Errorf("shard %q: neither SLURM_ARRAY_TASK_ID nor JOB_COMPLETION_INDEX is set", text)
		}
		if !hasCount {
			first, count = getenv("SLURM_ARRAY_TASK_MIN"), getenv("SLURM_ARRAY_TASK_COUNT")
			if first == "" || count == "" {
				return Shard{}, fmt.Errorf("shard %q: only a Slurm job array tells the number of shards; write auto/N", text)
			}
		}
	}
	i, indexErr := strconv.Atoi(index)
	offset, firstErr := strconv.Atoi(first)
	n, countErr := strconv.Atoi(count)
	s := Shard{i - offset, n}
	switch {
	case indexErr != nil || firstErr != nil || countErr != nil:
		return Shard{}, fmt.Errorf("shard %q: want I/N, such as 0/4, or auto/N", text)
	case n < 1 || n > MaxShards:
		return Shard{}, fmt.Errorf("shard %q: the number of shards must be from 1 to %d", text, MaxShards)
	case s.Index < 0 || s.Index >= n:
		return Shard{}, fmt.Errorf("shard %q: index %d is not from 0 to %d", text, s.Index, n-1)
	default:
		return s, nil
	}
}
