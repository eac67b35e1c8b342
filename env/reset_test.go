package env

import (
	"context"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// resetInNewTab starts an episode by loading its page, as a session's first reset does.
func (p *player) resetInNewTab(o ResetOptions) Observation {
	p.t.Helper()
	p.tab.discard(nil)
	kind := pageKind{o.Library, p.pool.options.Server.LibraryDigest(o.Library), o.Engine, o.screen()}
	for spare := p.pool.tabs.takeSpare(kind); spare != nil; spare = p.pool.tabs.takeSpare(kind) {
		p.pool.tabs.discard(spare, nil)
	}
	return p.reset(o)
}

// leaveAMess does all that an agent can to leave its mark on a tab.
func (p *player) leaveAMess(library string, look scene.Look) {
	p.t.Helper()
	p.reset(ResetOptions{Task: "scroll", Library: library, Look: look, Mode: ModeAXTree})
	p.do(`keyboard_press('Tab') keyboard_press('Control+a') keyboard_press('Control++') mouse_move(640, 20)
		keyboard_down('Control') scroll(0, 120) click('%s', 'right') keyboard_down('Shift') keyboard_down('ArrowDown') mouse_down(700, 380)`, p.id("Sales"))
}

func firstDifference(a, b string) string {
	first, second := strings.Split(a+"\n", "\n"), strings.Split(b+"\n", "\n")
	n := 0
	for n < min(len(first), len(second))-1 && first[n] == second[n] {
		n++
	}
	return fmt.Sprintf("%q against %q", first[n], second[n])
}

func TestASwappedPageEqualsAFreshOne(t *testing.T) {
	tasks := oneOfEach(t, func(each *task.Task) []string {
		frame := each.Scene.Frame
		return []string{fmt.Sprint(frame.Kind), fmt.Sprint("scrolls ", frame.PageScroll), each.Scene.Look.Theme, "clutter " + fmt.Sprint(each.Scene.Look.Clutter == "high")}
	})
	eachLibrary(t, func(t *testing.T, library string) {
		fresh, used := join(t, shared), join(t, shared)
		for i, each := range tasks {
			themes := []string{"light", "dark"}
			o := ResetOptions{Task: each.ID, Library: library, Mode: ModeAXTree, Seed: int64(i), Look: scene.Look{Theme: themes[i%2]}}
			used.leaveAMess(library, scene.Look{Theme: themes[1-i%2], Spacing: "compact"})
			inspect[any](used, `window.sameDocument = true`)
			used.reset(o)
			if !inspect[bool](used, `!!window.sameDocument`) {
				t.Fatal("the reset loaded a page")
			}
			fresh.resetInNewTab(o)

			compare := func(after string) {
				t.Helper()
				if area := difference(t, fresh.seen.Screenshot, used.seen.Screenshot); !area.Empty() {
					t.Fatalf("%s, after %s: the pixels differ in %v", each.ID, after, area)
				}
				if fresh.seen.AXTree != used.seen.AXTree {
					t.Fatalf("%s, after %s: the trees differ: %s", each.ID, after, firstDifference(fresh.seen.AXTree, used.seen.AXTree))
				}
			}
			compare("the reset")
			surface, err := fresh.ElementID(t.Context(), `document.getElementById("s0")`)
			must(t, err)
			x, y := fresh.centre(".ctx-surface")
			calls := []string{"keyboard_press('Tab')", "focus('" + surface + "')", fmt.Sprintf("mouse_click(%d, %d, 'right')", x, y), "scroll(0, 60)"}
			for n := range calls {
				// Each call takes its turn at being the first, which is the one that leftovers would affect.
				call := calls[(n+i)%len(calls)]
				if fresh.State().Terminated {
					break
				}
				fresh.try(Action{Call: call})
				used.try(Action{Call: call})
				compare(call)
			}
		}
	})
}

// Every reset changes the scene, so a stale or missing picture cannot pass for the right one.
func TestManyResetsEachShowTheirScene(t *testing.T) {
	resets := testsize.Pick(60, 300)
	libraries, hasher := testsize.Sample(t, testutil.Renderers(), 2), maphash.MakeSeed()
	episodes := []ResetOptions{{Task: "export"}, {Task: "scroll"}, {Task: "export", Look: scene.Look{Theme: "dark"}}}
	var wg sync.WaitGroup
	for _, library := range libraries {
		wg.Go(func() {
			t.Run(library.Info().Name, func(t *testing.T) {
				p := join(t, shared)
				var pictures []uint64
				for n := range resets/len(libraries) + 1 {
					o := episodes[n%len(episodes)]
					o.Library = library.Info().Name
					picture := maphash.Bytes(hasher, p.reset(o).Screenshot)
					if n < len(episodes) {
						pictures = append(pictures, picture)
					}
					if shown := slices.Index(pictures, picture); shown != n%len(episodes) {
						t.Fatalf("reset %d shows scene %d, want %d", n, shown, n%len(episodes))
					}
				}
			})
		})
	}
	wg.Wait()
}

func TestAWornTabIsReplacedUnseen(t *testing.T) {
	p := join(t, shared)
	o := ResetOptions{Task: "export"}
	before := p.reset(o).Screenshot
	worn := p.pooled()
	worn.episodes = episodesPerTab
	if after := p.reset(o).Screenshot; p.pooled() == worn || p.pooled().episodes != 1 || !slices.Equal(before, after) {
		t.Errorf("same tab: %v, with %d episodes; same picture: %v", p.pooled() == worn, p.pooled().episodes, slices.Equal(before, after))
	}
}

// retained counts what the page cannot free.
func (p *player) retained() memory.GetDOMCountersResult {
	p.t.Helper()
	ctx, session := p.t.Context(), p.pooled().Session()
	must(p.t, session.Call(ctx, heapprofiler.CommandCollectGarbage, nil, nil))
	counts, err := cdp.Call(ctx, session, memory.GetDOMCounters, cdp.Empty{})
	must(p.t, err)
	return counts
}

func TestEpisodesLeaveNoElementsOrListenersBehind(t *testing.T) {
	eachLibrary(t, func(t *testing.T, library string) {
		p, o := join(t, shared), ResetOptions{Task: "export", Library: library, Mode: ModeSoM}
		retainedAfter := func(episodes int) memory.GetDOMCountersResult {
			for range episodes {
				p.reset(o)
				p.rightClick("Budget")
			}
			return p.retained()
		}
		const more = 6
		before, after := retainedAfter(3), retainedAfter(more)
		if after.Nodes-before.Nodes >= more || after.JsEventListeners-before.JsEventListeners >= more {
			t.Errorf("%d more episodes took the page from %+v to %+v", more, before, after)
		}
	})
}

func TestASessionGoesRoundTheLibrariesWithoutLoadingAgain(t *testing.T) {
	p := join(t, shared)
	for round := range 2 {
		for _, r := range testsize.Sample(t, testutil.Renderers(), 3) {
			library := r.Info().Name
			p.reset(ResetOptions{Task: "export", Library: library})
			if round == 0 {
				inspect[any](p, `window.library = "`+library+`"`)
			} else if got := inspect[string](p, `window.library`); got != library {
				t.Errorf("%s is in the tab of %q", library, got)
			}
		}
	}
}

func TestEveryEpisodeIsReportedAndFreed(t *testing.T) {
	var ended []string
	s := ownServer(t, server.Options{Prefix: "/menus", Token: "secret", OnEnd: func(st server.EpisodeState, _ *task.Task) { ended = append(ended, st.ID) }})
	p := join(t, ownPool(t, Options{Server: s}))
	var started []string
	for range 3 {
		p.reset(exportByID)
		started = append(started, p.State().ID)
	}
	p.rightClick("Budget")
	must(t, p.Close())
	if !slices.Equal(ended, started) {
		t.Errorf("episodes %q ended, of %q", ended, started)
	}
}

// plain is a renderer with neither settled nor swap.
type plain struct{ plugins.Renderer }

func (r plain) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	page, err := r.Renderer.Render(ctx, s, st)
	page.Attrs = map[string]string{"data-ready": "true"}
	return page, err
}

func TestARendererWithoutSwapIsLoadedEachTime(t *testing.T) {
	s := ownServer(t, server.Options{Renderers: []plugins.Renderer{plain{testutil.Fake("plain")}}})
	p := join(t, ownPool(t, Options{Server: s}))
	for id, label := range map[string]string{"export": "Budget", "scroll": "Sales"} {
		if o := p.reset(ResetOptions{Task: id, Mode: ModeAXTree}); !strings.Contains(o.AXTree, label) {
			t.Errorf("%s shows\n%s", id, o.AXTree)
		}
		if pages := inspect[int](p, "history.length"); pages != 1 {
			t.Errorf("the history has %d pages", pages)
		}
	}
}
