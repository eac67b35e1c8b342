package env

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

var (
	otherChromium = flag.String("other-chromium", "", "the browser in which the second session of each random walk plays, if not the first's")
	firstWalk     = flag.Uint64("first-walk", 0, "the seed of the first random walk")
	walks         = flag.Uint64("walks", testsize.Pick[uint64](1, 2), "random walks of 15 steps in each library, engine and screen")
)

// spot returns a random point on a random element in sight that the selector finds, or else anywhere.
func (p *player) spot(r *rand.Rand, selector string) (x, y int) {
	boxes := inspect[[]struct{ X, Y, Width, Height float64 }](p, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.getBoundingClientRect().toJSON())
		.filter(b => b.width && b.height && b.top >= 0 && b.left >= 0 && b.bottom <= innerHeight && b.right <= innerWidth)`, selector))
	pick, u, v := r.Float64(), r.Float64(), r.Float64()
	if len(boxes) == 0 {
		width, height := p.State().Options.ScreenshotSize()
		return int(u * float64(width)), int(v * float64(height))
	}
	box := boxes[int(pick*float64(len(boxes)))]
	return p.inPixels(box.X+u*box.Width, box.Y+v*box.Height)
}

// bar returns a point on a vertical scroll bar, if the page has one.
func (p *player) bar(r *rand.Rand) (x, y int) {
	bars := inspect[[][3]float64](p, `[...document.querySelectorAll("body *")].filter(e => e.scrollHeight > e.clientHeight && e.offsetWidth - e.clientWidth > 6)
		.map(e => e.getBoundingClientRect()).filter(b => b.top >= 0 && b.bottom <= innerHeight && b.right <= innerWidth).map(b => [b.right - 5, b.top, b.height])`)
	if len(bars) == 0 {
		return p.spot(r, ".ctx-surface")
	}
	bar := bars[r.IntN(len(bars))]
	return p.inPixels(bar[0], bar[1]+r.Float64()*bar[2])
}

// inPixels takes CSS pixels.
func (p *player) inPixels(x, y float64) (int, int) {
	ratio := p.pooled().Screen().Ratio
	return int(x * ratio), int(y * ratio)
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomCall favours opening a menu, and then using it.
func (p *player) randomCall(r *rand.Rand) string {
	const rows, widgets = `[role^=menuitem], .ctx-confirm button`, `main :is(button, a, input, [role=tab], [data-control], [data-kind=slider] *)`
	at := func(format, selector string) string {
		x, y := p.spot(r, selector)
		return fmt.Sprintf(format, x, y)
	}
	open, release := at("mouse_click(%d, %d, 'right')", ".ctx-surface"), at("mouse_up(%d, %d)", "none")
	hover, choose, doubleClick := at("mouse_move(%d, %d)", rows), at("mouse_click(%d, %d)", rows), at("mouse_dblclick(%d, %d)", rows)
	scroll := at("scroll_at(%d, %d, 0, ", oneOf(r, rows, ".ctx-surface")) + fmt.Sprintf("%d)", r.IntN(600)-200)
	key := fmt.Sprintf("keyboard_press(%q)", oneOf(r,
		"Tab", "Shift+Tab", "Shift+F10", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft", "Enter", " ", "Escape", "End", "PageDown", "s", "d", "Control+a"))
	x, y := p.bar(r)
	anything := oneOf(r,
		open, release, hover, choose, scroll, key,
		at("mouse_move(%d, %d)", widgets), at("mouse_click(%d, %d)", widgets), at("mouse_down(%d, %d)", widgets),
		at("mouse_move(%d, %d)", "none"), at("mouse_dblclick(%d, %d)", ".ctx-surface"),
		at("mouse_drag_and_drop(%d, %d, ", "[data-kind=slider] *")+at("%d, %d)", "[data-kind=slider]"),
		fmt.Sprintf("mouse_click(%d, %d)", x, y), fmt.Sprintf("mouse_drag_and_drop(%d, %d, %d, %d)", x, y, x, max(0, y+r.IntN(80)-40)),
	)
	if inspect[bool](p, `[...document.querySelectorAll("[role^=menuitem]")].some(e => e.checkVisibility())`) {
		return oneOf(r, hover, hover, hover, choose, choose, choose, doubleClick, scroll, key, key, key, anything, anything)
	}
	return oneOf(r, open, open, release, anything, anything, anything)
}

func TestEqualStepsGiveEqualPictures(t *testing.T) {
	eachLibrary(t, func(t *testing.T, library string) {
		for i, engine := range []string{plugins.EngineShared, plugins.EngineNative} {
			for j, screen := range testsize.Sample(t, []browser.Screen{{Width: Width, Height: Height, Ratio: 1}, {Width: 1101, Height: 900, Ratio: 1.25}}, 1) {
				t.Run(fmt.Sprint(engine, screen.Width), func(t *testing.T) {
					t.Parallel()
					leader, follower := join(t, shared), join(t, ownPool(t, Options{Chromium: *otherChromium}))
					for seed := *firstWalk; seed < *firstWalk+*walks; seed++ {
						r := rand.New(rand.NewPCG(seed, uint64(len(library)*4+i*2+j)))
						walkTogether(r, leader, follower, ResetOptions{
							Library: library, Engine: engine, Viewport: [2]int{screen.Width, screen.Height}, PixelRatio: screen.Ratio,
							MaxSteps: 100, Finish: "agent", Scoring: ScoringPublished,
							Suite: oneOf(r, "componentbench", "challenge"), Seed: r.Int64N(1000),
							Look: scene.Look{Theme: oneOf(r, "light", "dark"), Brand: oneOf(r, "0", "7", "13")},
						})
					}
				})
			}
		}
	})
}

// walkTogether has two sessions take the same random steps. They must be shown the same pictures, and those must be at rest.
func walkTogether(r *rand.Rand, leader, follower *player, o ResetOptions) {
	t := leader.t
	var calls []string
	var levels uint8
	if o.PixelRatio != 1 {
		levels = 5 // the limit that docs/environment.md states
	}
	compare := func(what string, picture []byte) {
		if area := differenceOver(t, leader.seen.Screenshot, picture, levels); !area.Empty() {
			dir := t.ArtifactDir()
			must(t, os.WriteFile(filepath.Join(dir, "observed.png"), leader.seen.Screenshot, 0o600))
			must(t, os.WriteFile(filepath.Join(dir, "other.png"), picture, 0o600))
			t.Fatalf("seed %d: %s differs in %v after %q; -artifacts keeps the pictures", o.Seed, what, area, calls)
		}
	}
	leader.reset(o)
	follower.reset(o)
	for range 15 {
		call := leader.randomCall(r)
		calls = append(calls, call)
		leader.do("%s", call)
		follower.do("%s", call)
		compare("the other session's picture", follower.seen.Screenshot)
		again, err := leader.Observe(t.Context())
		must(t, err)
		compare("a second look", again.Screenshot)
	}
}

// Chromium works out the hover afresh while it takes a picture, and must do so at the pointer's own place.
func TestTheHoverIsUnderThePointerAtAnyPixelRatio(t *testing.T) {
	p := join(t, shared)
	for _, ratio := range testsize.Sample(t, []float64{1.25, 1.5, 2}, 1) {
		o := ResetOptions{Task: "context_menu-challenge-T042", Library: "antd", Engine: plugins.EngineNative, Viewport: [2]int{1366, 768}, PixelRatio: ratio}
		var first []byte
		for range 5 {
			p.reset(o)
			inspect[any](p, `window.seenAt = new Set(), onmouseover = e => seenAt.add(Math.floor(e.clientY)), null`)
			picture := p.do("mouse_click(%d, %d, 'right')", int(447*ratio), int(298*ratio)).Observation.Screenshot
			if first == nil {
				first = picture
			}
			if area := difference(t, first, picture); !area.Empty() {
				t.Errorf("at ratio %g, the same click gave pictures that differ in %v", ratio, area)
			}
			if heights := inspect[[]int](p, "onmouseover = null, [...seenAt]"); len(heights) != 1 {
				t.Errorf("at ratio %g, the page saw the pointer at the heights %v", ratio, heights)
			}
		}
	}
}

func TestTheSecondClickOfADoubleClickFindsThePageAtRest(t *testing.T) {
	eachLibrary(t, func(t *testing.T, library string) {
		p := play(t, ResetOptions{Task: "export", Library: library, Engine: plugins.EngineNative, Mode: ModeAXTree})
		p.rightClick("Budget")
		inspect[any](p, `window.presses = [], window.note = e => presses.push(e.detail + " " + document.getAnimations().some(a => a.playState === "running") + " " +
			[...document.querySelectorAll("[role=menuitem]")].some(e => e.textContent === "PDF" && e.checkVisibility({opacityProperty: true}))),
			addEventListener("mousedown", note, true)`)
		p.do("dblclick('%s')", p.id("Export"))
		if got := inspect[[]string](p, `removeEventListener("mousedown", note, true), presses`); len(got) != 2 || got[1] != "2 false true" {
			t.Errorf("each press's number, whether anything moved, and whether the submenu showed: %q", got)
		}
	})
}

// The pause is the input here. It is longer than Chromium waits before a held button repeats, and than MUI keeps a search.
func TestThinkingTimeChangesNothing(t *testing.T) {
	same := func(t *testing.T, o ResetOptions, script func(*player) []string) {
		t.Parallel()
		quick, slow := play(t, o), play(t, o)
		for _, call := range script(quick) {
			quick.do("%s", call)
			slow.do("%s", call)
			inspect[any](slow, "new Promise(done => AbortSignal.timeout(700).onabort = () => done())")
			later, err := slow.Observe(t.Context())
			must(t, err)
			if area := difference(t, quick.seen.Screenshot, later.Screenshot); !area.Empty() {
				t.Fatalf("a pause after %s changed %v", call, area)
			}
		}
	}
	const long = "context_menu-mantine-v2-T12"
	t.Run("a drag to the edge", func(t *testing.T) {
		same(t, ResetOptions{Task: long}, func(*player) []string {
			return []string{"mouse_down(240, 106)", "mouse_move(300, 400)", "mouse_move(300, 704)", "mouse_up(300, 704)"}
		})
	})
	t.Run("a held track, then the thumb", func(t *testing.T) {
		same(t, ResetOptions{Suite: "challenge", Template: "off_screen", Seed: 1}, func(p *player) []string {
			bar := inspect[[3]int](p, `[...document.querySelectorAll("main *")].filter(e => e.scrollHeight > 2 * e.clientHeight && e.offsetWidth - e.clientWidth > 6)
				.map(e => e.getBoundingClientRect()).map(b => [b.right - 5, b.top + 6, b.bottom - 6].map(Math.round))[0]`)
			x, top, bottom := bar[0], bar[1], bar[2]
			return []string{
				fmt.Sprintf("mouse_down(%d, %d)", x, top), fmt.Sprintf("mouse_move(%d, %d)", x, top+9), fmt.Sprintf("mouse_up(%d, %d)", x, top+9),
				fmt.Sprintf("mouse_down(%d, %d)", x, bottom), fmt.Sprintf("mouse_up(%d, %d)", x, bottom),
			}
		})
	})
	t.Run("a search in MUI's popup", func(t *testing.T) {
		same(t, ResetOptions{Task: "export", Library: "mui", Engine: plugins.EngineNative}, func(p *player) []string {
			x, y := p.centre(".ctx-surface")
			return []string{fmt.Sprintf("mouse_click(%d, %d, 'right')", x, y), "keyboard_press('e')", "keyboard_press('d')"}
		})
	})
}

// Such a library would otherwise start its timer thousands of times, until the real time had passed.
func TestATimerThatWaitsForTheDateEndsInItsOwnNumberOfTurns(t *testing.T) {
	p := play(t, ResetOptions{Task: "export", Library: "mui", Engine: plugins.EngineNative})
	inspect[any](p, `window.turns = 0, addEventListener("keydown", () => {
		const end = Date.now() + 300;
		const poll = () => { turns++; if (Date.now() < end) setTimeout(poll, 100) };
		poll();
	}, {once: true})`)
	p.do("keyboard_press('x')")
	if turns := inspect[int](p, "turns"); turns < 2 || turns > 5 {
		t.Errorf("a wait of 300 ms took %d turns of 100 ms", turns)
	}
}

// A page that is still arriving, or its font, may leave the frame a part of a pixel off for a moment.
func TestAnEarlyLayoutLeavesNoTrace(t *testing.T) {
	p := join(t, ownPool(t, Options{}))
	o := ResetOptions{Suite: "challenge", Seed: 19, Library: "mui"}
	p.reset(o)
	inspect[any](p, `{
		const {swap, settled} = __ctxserve, frame = () => new Promise(requestAnimationFrame);
		const shift = Object.assign(document.createElement("style"), {textContent: ".ctx-frame { position: relative; left: .3px }"});
		__ctxserve.swap = (...args) => { document.head.append(shift); swap(...args) };
		__ctxserve.settled = async () => {
			Object.assign(__ctxserve, {swap, settled});
			do await frame().then(frame); while (![...document.fonts].some(f => f.family.includes("Brand") && f.status === "loaded"));
			await document.fonts.ready.then(frame).then(frame);
			shift.remove();
			return settled();
		};
		null
	}`)
	o.Look.Brand = "7"
	p.reset(o)
	shifted := p.seen.Screenshot
	p.reset(o)
	if area := difference(t, shifted, p.seen.Screenshot); !area.Empty() {
		t.Errorf("the pictures differ in %v", area)
	}
}
