package pages

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

var firstWalk = flag.Uint64("first-walk", 0, "the seed of the first random walk in the native engine")

func TestTheScenesRulesHoldInsideSubmenus(t *testing.T) {
	inEachLibrary(t, bothEngines, holdsRulesInsideSubmenus)
}

func holdsRulesInsideSubmenus(p *page) {
	p.open("nested")
	p.AfterStep = p.wantAgreement
	for _, device := range []pilot.Device{p.Keyboard(), p.Mouse()} {
		p.swap("nested", scene.Look{})
		device.Open("Beta")
		last, _ := p.Screen.Item(pick("Last"))
		p.check(last.Hidden, "max_rows does not hide the sixth row")
		for _, far := range []pilot.Pick{pick("Last", "Inside"), pick("Send to", "Z")} {
			device.Reach(far)
			p.must(p.Err())
			p.check(p.Screen.Viewport.Holds(p.Screen.Levels[1].Rect), "the submenu of %s is off screen: %s", far, p.Screen.Levels[1].Rect)
		}
		for range 2 { // on, and off again
			device.Choose(pick("More", "Watched"))
			p.wantOpen("Beta", 2)
		}
		device.Choose(pick("More", "Erase"))
		device.Answer("Confirm")
		p.wantSuccess(true)
	}
}

func TestAPageSettlesWithItsPopupsTargetOutOfSight(t *testing.T) {
	onSite(t, production, 2, native, func(p *page) {
		p.open("scrolling")
		p.Mouse().Open("Beta")
		turn, moves := p.Surroundings("Beta")
		turn.DY = 2000
		p.Wheel(turn, moves)
		p.wantAgreement()
		p.check(!moves || p.box("Beta").Bottom() < 0, "the target is still in sight, at %s", p.box("Beta"))
	})
}

// React's development build reports any mismatch, and any misuse of a component, in the console.
func TestAPopupHydratesAndRunsSilently(t *testing.T) {
	onSite(t, development, 1, native, func(p *page) {
		p.start("modal", scene.Look{Theme: "dark"})
		p.wantSameAsServed()
		for _, device := range []pilot.Device{p.Keyboard(), p.Mouse()} {
			device.Open("Beta")
			device.Choose(pinned)
			device.Choose(deletion)
			device.Answer("Keep")
			device.Open("Beta")
			device.Choose(asChild)
		}
		for _, message := range p.tab.Console() {
			p.check(strings.Contains(message.Text, "React DevTools"), "the console has %s", message)
		}
	})
}

// randomWalk makes seeded moves, most of them on the open menu, and returns what look gives after each.
func randomWalk[T any](p *page, seed uint64, moves int, look func() T) (seen []T) {
	r := rand.New(rand.NewPCG(seed, 0))
	keys := strings.Fields("ArrowDown ArrowDown ArrowUp ArrowRight ArrowRight ArrowLeft Enter Space Tab End Escape m")
	for range moves {
		box, open := p.box("Beta"), len(p.Screen.Levels) > 0
		if open && r.IntN(8) > 0 {
			box = p.Screen.Levels[r.IntN(len(p.Screen.Levels))].Rect.Grown(6)
		}
		at := pilot.Point{X: float64(int(box.X + r.Float64()*box.Width)), Y: float64(int(box.Y + r.Float64()*box.Height))}
		switch n := r.IntN(12); {
		case !open || n == 0:
			p.RightClick(at)
		case n < 5:
			p.Move(at)
		case n < 7:
			p.Click(at)
		case n < 8:
			p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Wheel(ctx, at.X, at.Y, 0, 50) })
		default:
			p.Press(keys[r.IntN(len(keys))])
		}
		p.wantAgreement()
		seen = append(seen, look())
	}
	return seen
}

// Each walk is played twice, the second time on a page that has seen more.
func TestEqualMovesInAPopupGiveEqualLogsAndPixels(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("rows")
		for seed := *firstWalk; seed < *firstWalk+testsize.Pick[uint64](1, 2); seed++ {
			var logs [2]string
			var pictures [2][][]byte
			for i := range 2 {
				p.swap([]string{"rows", "nested", "drawer"}[seed%3], scene.Look{Placement: []string{"bottom_right", "top_left"}[seed/3%2]})
				pictures[i] = randomWalk(p, seed, 15, p.Screenshot)
				logs[i] = fmt.Sprint(p.state().Events)
			}
			if logs[0] != logs[1] {
				p.t.Errorf("walk %d logged %s, and then %s", seed, logs[0], logs[1])
			}
			for i, first := range pictures[0] {
				if !bytes.Equal(first, pictures[1][i]) {
					p.t.Errorf("walk %d looks different after move %d: %v", seed, i+1, pilot.SamePicture(first, pictures[1][i]))
					break
				}
			}
		}
	})
}

func TestAPopupWithNoMotionRestsWhereItDoesForAPerson(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		panels := func() string {
			var text string
			for _, level := range p.Screen.Levels {
				text += fmt.Sprint(level.Rect, slices.IndexFunc(level.Items, func(row pilot.Item) bool { return row.Focused }), " ")
			}
			return text
		}
		play := func() (seen []string) {
			p.open("rows")
			for seed := *firstWalk; seed < *firstWalk+testsize.Pick[uint64](1, 2); seed++ {
				// In the middle, the list fits below the pointer only once it is cut to its max_rows.
				p.swap("scrolling", scene.Look{Placement: "center"})
				seen = append(seen, randomWalk(p, seed, 2, panels)...)
				p.swap([]string{"nested", "rows", "drawer"}[seed%3], scene.Look{Placement: []string{"bottom_right", "top_left"}[seed%2]})
				seen = append(seen, randomWalk(p, seed, 10, panels)...)
				seen = append(seen, fmt.Sprint(p.state().Events))
			}
			return seen
		}
		forAPerson := play()
		p.hurry()
		for i, got := range play() {
			p.check(got == forAPerson[i], "look %d finds %s, and for a person %s", i+1, got, forAPerson[i])
		}
	})
}

// Radix keeps a search for a whole second, and moves the focus in a timer. Neither may depend on the machine's speed.
func TestTypingInRadixGoesByKeysAndSteps(t *testing.T) {
	t.Parallel()
	s, err := production()
	if err != nil {
		t.Fatal(err)
	}
	runOn(t, s, "radix", plugins.EngineNative, func(p *page) {
		p.hurry()
		p.open("typing")
		p.Keyboard().Open("Beta")
		p.typeText("d")
		p.wantFocus(pick("Delete"))
		p.typeText("Send e\n")
		p.wantActivated("Beta", pick("Send email"))
	})
}

func TestSharedPagesLoadNoNativeCode(t *testing.T) {
	s := &scene.Scene{}
	for _, library := range testsize.Sample(t, testutil.Renderers(), 2) {
		for engine, want := range map[string]bool{plugins.EngineShared: false, plugins.EngineNative: true} {
			page, err := plugins.InEngine(library, engine).Render(t.Context(), s, s.Initial())
			if err != nil {
				t.Fatal(err)
			}
			script, _ := fs.ReadFile(library.Assets(), page.Scripts[0])
			for _, mark := range []string{"ctx-popup menu", "postTask"} { // from the plugin's popup, and the runtime's watch on timers
				if len(page.Scripts) != 1 || bytes.Contains(script, []byte(mark)) != want {
					t.Errorf("%s in %s: the presence of %q in %s should be %v", library.Info().Name, engine, mark, page.Scripts, want)
				}
			}
		}
	}
}
