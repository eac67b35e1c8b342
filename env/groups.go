package env

import (
	"context"
	"fmt"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/scene"
)

// groups finds the episodes that start alike, as the rollouts of a group do, and shares their
// screenshots. Looking for one costs a little, so an episode with no such fellow does not look.
type groups struct {
	starts *lru.Cache[start, *atomic.Int64]
	album  *observe.Album
}

type start struct {
	page pageKind
	task string
	seed int64
	look scene.Look
}

func newGroups() *groups {
	starts, _ := lru.New[start, *atomic.Int64](4096) // fails only for no room
	return &groups{starts, observe.NewAlbum()}
}

// joinGroup counts the session's episode, and returns the count of those that started as it did.
func (e *Env) joinGroup() *atomic.Int64 {
	st, size := e.State(), new(atomic.Int64)
	if earlier, ok, _ := e.pool.groups.starts.PeekOrAdd(start{e.pageKind(), st.Task, st.Seed, st.Options.Look}, size); ok {
		size = earlier
	}
	size.Add(1)
	return size
}

func (e *Env) screenshot(ctx context.Context, jpeg bool) ([]byte, error) {
	capture := e.tab.Screenshot
	if jpeg {
		capture = e.tab.ScreenshotJPEG
	}
	if e.episode.group.Load() < 2 || e.tab.scripted {
		return capture(ctx)
	}
	return e.pool.groups.album.Take(ctx, e.tab.Tab, fmt.Sprint(e.tab.page, jpeg), capture)
}
