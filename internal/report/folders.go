package report

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/ctxserve/ctxserve/internal/results"
)

// A result is what two plays of an episode must share for one to stand for both.
type result struct {
	success, clean   bool
	steps            int
	reward           float64
	diagnosis, ended string
	lastAction       string
}

// A group holds the folders of one run, and the result of each episode that they have judged.
type group struct {
	folders []*results.Folder
	results map[results.Key]result
	// apart says why it is not part of an earlier run that has its settings.
	apart string
}

// readFolders groups the folders that are parts of one run, unless they are to be kept apart.
func readFolders(dirs []string, apart bool) ([]*group, error) {
	var groups []*group
	var seen []os.FileInfo
	for _, dir := range dirs {
		info, err := os.Stat(dir)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		seen = append(seen, info)
		folder, err := results.Read(filepath.Clean(dir))
		if err != nil {
			return nil, err
		}
		for folder != nil {
			var part *group
			part, folder = takeAgreeing(folder)
			if apart || !part.join(groups) {
				groups = append(groups, part)
			}
		}
	}
	return groups, nil
}

// takeAgreeing makes a group of a folder. If the folder has two rows of one episode with different results, as when
// another run's file was copied into it, the later ones are moved to rest, which is otherwise nil.
func takeAgreeing(folder *results.Folder) (g *group, rest *results.Folder) {
	g = &group{folders: []*results.Folder{folder}, results: map[results.Key]result{}}
	var others []results.File
	for i := range folder.Files {
		file, other := &folder.Files[i], results.File{Path: folder.Files[i].Path}
		file.Rows = slices.DeleteFunc(file.Rows, func(row results.Row) bool {
			if row.IsError() {
				return false
			}
			now := result{row.Success, row.Clean, row.Steps, row.Reward, string(row.Diagnosis), row.Termination, row.LastAction}
			if was, repeated := g.results[row.Key()]; repeated && was != now {
				other.Rows = append(other.Rows, row)
				return true
			}
			g.results[row.Key()] = now
			return false
		})
		if other.Rows != nil {
			others = append(others, other)
		}
	}
	if others != nil {
		rest = &results.Folder{Dir: folder.Dir, Manifest: folder.Manifest, Files: others}
	}
	return g, rest
}

// join adds g's one folder to a run that has the same settings and no different result for any episode, and reports whether
// there was one. Of several, it takes the one that shares the fewest episodes with it, so that each shard goes to the run that lacks it.
func (g *group) join(groups []*group) bool {
	var best *group
	folder, fewest := g.folders[0], len(g.results)+1
	for _, other := range groups {
		if slices.ContainsFunc(other.folders, func(f *results.Folder) bool {
			return differences(&f.Manifest.Settings, &folder.Manifest.Settings) != nil
		}) {
			continue
		}
		shared, differing := 0, 0
		for key, now := range g.results {
			if was, ok := other.results[key]; ok {
				shared++
				if was != now {
					differing++
				}
			}
		}
		if differing > 0 {
			g.apart = fmt.Sprintf("%s has the settings of %s, but other results in %d of the %s that both hold; they are compared as two runs, not merged",
				folder.Dir, other.folders[0].Dir, differing, plural(shared, "episode"))
		} else if shared < fewest {
			best, fewest = other, shared
		}
	}
	if best != nil {
		best.folders = append(best.folders, folder)
		maps.Copy(best.results, g.results)
	}
	return best != nil
}
