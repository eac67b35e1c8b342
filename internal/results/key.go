package results

import (
	"cmp"
	"fmt"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// A Key identifies an episode within a run.
type Key struct {
	Task, Library, Engine string
	Seed                  int64
	// Hazard is empty for none.
	Hazard string
	// Brand is empty for the task's own.
	Brand string
	// Episode is empty except in recordings.
	Episode string
}

// KeyHazard returns a value of the hazard setting as a Key has it.
func KeyHazard(hazard string) string {
	if hazard == scene.HazardNone {
		return ""
	}
	return hazard
}

// page names the library, the engine if it is the native one, any hazard, and a brand that was asked for. Episodes' folders are named by it.
func (k Key) page() string {
	name := k.Library
	if k.Engine == plugins.EngineNative {
		name += "-" + plugins.EngineNative
	}
	if k.Hazard != "" {
		name += "-" + k.Hazard
	}
	if k.Brand != "" {
		name += "-brand-" + k.Brand
	}
	return name
}

func (k Key) String() string { return fmt.Sprintf("%s in %s, seed %d", k.Task, k.page(), k.Seed) }

// Compare orders keys by task, library, engine, hazard, brand, seed and episode.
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
		Hazard, Brand string `json:",omitempty"`
	}
	list := make([]hashed, len(keys))
	for i, k := range keys {
		list[i] = hashed{k.Task, k.Library, k.Engine == plugins.EngineNative, k.Seed, k.Episode, k.Hazard, k.Brand}
	}
	return Digest(list)
}
