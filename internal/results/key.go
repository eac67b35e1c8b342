package results

import (
	"cmp"
	"fmt"

	"github.com/ctxserve/ctxserve/plugins"
)

// A Key identifies an episode within a run.
type Key struct {
	Task, Library, Engine string
	Seed                  int64
	// Episode is empty except in recordings.
	Episode string
}

// page names the library, and the engine if it is the native one. Episodes' folders are named by it.
func (k Key) page() string {
	if k.Engine == plugins.EngineNative {
		return k.Library + "-" + plugins.EngineNative
	}
	return k.Library
}

func (k Key) String() string { return fmt.Sprintf("%s in %s, seed %d", k.Task, k.page(), k.Seed) }

// Compare orders keys by task, library, engine, seed and episode.
func (k Key) Compare(other Key) int {
	return cmp.Or(
		cmp.Compare(k.Task, other.Task), cmp.Compare(k.page(), other.page()),
		cmp.Compare(k.Seed, other.Seed), cmp.Compare(k.Episode, other.Episode),
	)
}

// DigestKeys identifies a list of episodes. Datasets store it, so the JSON that it hashes never changes.
func DigestKeys(keys []Key) string {
	type hashed struct {
		Task, Library string
		Native        bool
		Seed          int64
		Episode       string
	}
	list := make([]hashed, len(keys))
	for i, k := range keys {
		list[i] = hashed{k.Task, k.Library, k.Engine == plugins.EngineNative, k.Seed, k.Episode}
	}
	return Digest(list)
}
