package report

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/results"
)

// An episode is a row and the run's folder that it came from.
type episode struct {
	*results.Row
	dir string
}

// untouched is true of a recorded page that was opened and left, which says nothing of its player.
func (e episode) untouched() bool {
	return e.Episode != "" && e.Steps == 0 && !e.Success && !e.IsError()
}

func (e episode) judged() bool { return !e.IsError() && !e.TimedOut() && !e.untouched() }

// Coverage says how far a run's files match its plan.
type Coverage struct {
	// Planned is 0 for a recording.
	Planned int `json:"planned"`
	// Missing counts the planned episodes that have no row.
	Missing int `json:"missing"`
	// Doubled counts the rows that repeat an episode, and are left out.
	Doubled int `json:"doubled"`
	// Warnings name the missing and doubled shards, and damaged lines.
	Warnings []string `json:"warnings"`
}

// differences lists what could make one episode's outcome differ between two folders.
func differences(a, b *results.Settings) []string {
	lines := results.Differences(inForce(a.Protocol), inForce(b.Protocol))
	for _, was := range a.Libraries {
		for _, now := range b.Libraries {
			if was.Name == now.Name && was.Digest != now.Digest {
				lines = append(lines, fmt.Sprintf("the bundle of %s differs", was.Name))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.OwnBrands)) {
		if now, shared := b.OwnBrands[name]; shared && now != a.OwnBrands[name] {
			lines = append(lines, fmt.Sprintf("the brand %s differs", name))
		}
	}
	digests := map[string]string{}
	for _, t := range a.Tasks {
		digests[t.ID] = t.Digest
	}
	changed := 0
	for _, t := range b.Tasks {
		if was, shared := digests[t.ID]; shared && was != t.Digest {
			changed++
		}
	}
	if changed > 0 {
		lines = append(lines, "the goal, scene or predicate differs in "+plural(changed, "task"))
	}
	return lines
}

// inForce drops the defaults that no episode needed, so that a rule is the same whether it was given or left out.
func inForce(p results.Protocol) results.Protocol {
	p.Defaults = p.Defaults.Without(p.Rules)
	return p
}

// merge returns each episode once, in order. Repeats that have a verdict agree, and it keeps the first.
func merge(folders []*results.Folder) ([]episode, Coverage) {
	var episodes []episode
	var files []string
	coverage := Coverage{Warnings: []string{}}
	index := map[results.Key]int{}
	for _, folder := range folders {
		for _, file := range folder.Files {
			repeats := map[string]int{}
			for i := range file.Rows {
				e := episode{&file.Rows[i], folder.Dir}
				first, repeated := index[e.Key()]
				if !repeated {
					index[e.Key()] = len(episodes)
					episodes, files = append(episodes, e), append(files, file.Path)
					continue
				}
				coverage.Doubled++
				repeats[fmt.Sprintf("shard %d/%d is doubled: %s repeats %s", e.ShardID, e.NumShards, file.Path, files[first])]++
				if episodes[first].IsError() {
					episodes[first] = e
				}
			}
			for _, text := range slices.Sorted(maps.Keys(repeats)) {
				coverage.warn("%s in %s, with no other result; each counts once", text, plural(repeats[text], "episode"))
			}
			if n := len(file.Damage); n > 0 {
				coverage.warn("skipped %s, the first at %s", plural(n, "damaged line"), file.Damage[0])
			}
		}
	}
	coverage.findMissing(folders, index)
	slices.SortFunc(episodes, func(a, b episode) int { return a.Key().Compare(b.Key()) })
	return episodes, coverage
}

func (c *Coverage) findMissing(folders []*results.Folder, present map[results.Key]int) {
	planned := map[results.Key]bool{}
	for _, folder := range folders {
		settings := &folder.Manifest.Settings
		type gap struct {
			planned, missing int
			first            results.Key
		}
		gaps := make([]gap, settings.Shards)
		for key, shard := range settings.Episodes() {
			g := &gaps[shard]
			g.planned++
			if _, ok := present[key]; !ok && !planned[key] {
				g.missing++
				if g.missing == 1 {
					g.first = key
				}
			}
			planned[key] = true
		}
		for shard, g := range gaps {
			c.Missing += g.missing
			switch {
			case g.missing == 0:
			case settings.Shards == 1:
				c.warn("%s is unfinished: %d of %s missing, such as %s", folder.Dir, g.missing, plural(g.planned, "episode"), g.first)
			case g.missing == g.planned:
				c.warn("shard %d/%d of %s is missing (%s)", shard, settings.Shards, folder.Dir, plural(g.planned, "episode"))
			default:
				c.warn("shard %d/%d of %s is unfinished: %d of %s missing, such as %s",
					shard, settings.Shards, folder.Dir, g.missing, plural(g.planned, "episode"), g.first)
			}
		}
	}
	c.Planned = len(planned)
}

func (c *Coverage) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}
