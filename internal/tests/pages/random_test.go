package pages

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

var (
	randomSeed   = flag.Uint64("seed", 1, "the seed of the random input")
	randomInputs = flag.Int("inputs", 25, "how many random inputs to play on each page")
)

// For a longer run: TEST_SIZE=full go test ./internal/tests/pages -run RandomInput -v -inputs 500 -seed 2
func TestThePageAndTheServerAgreeUnderRandomInput(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		m := monkey{page: p, Rand: rand.New(rand.NewPCG(*randomSeed, uint64(crc32.ChecksumIEEE([]byte(p.t.Name())))))}
		p.t.Cleanup(func() {
			if p.t.Failed() {
				p.t.Logf("the last inputs were:\n%s", strings.Join(m.played[max(0, len(m.played)-12):], "\n"))
			}
		})
		const inputsInAnEpisode = 80 // after which little is left to act on
		counts := map[scene.EventType]int{}
		for left := *randomInputs; left > 0; left -= inputsInAnEpisode {
			p.hazard = oneOf(m.Rand, scene.HazardNone, scene.HazardReshuffle, scene.HazardBystander) // it seldom makes the change that the others strike
			p.open(oneOf(m.Rand, "manager", "manager-button", "office"))
			for range min(left, inputsInAnEpisode) {
				m.play()
				p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Settle(ctx) })
				p.wantSameAsServer()
			}
			for _, e := range p.state().Events {
				counts[e.Type]++
			}
		}
		p.t.Logf("the events were %v", counts)
		p.check(len(counts) >= 3, "the input reached little of the page: %v", counts)
	})
}

// A monkey mostly does what makes sense where it is, so that it gets far, and now and then anything.
type monkey struct {
	*page
	*rand.Rand
	played []string
}

func oneOf[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

func (m *monkey) note(format string, args ...any) {
	m.played = append(m.played, fmt.Sprintf(format, args...))
}

func (m *monkey) play() {
	st := m.state().State
	_, hasModal := st.Modal()
	switch chance := m.IntN(100); {
	case chance < 3:
		m.note("reload")
		m.reload()
	case chance < 18:
		m.anything()
	case hasModal:
		m.inModal()
	case st.OpenTarget() != "":
		m.inMenu()
	default:
		m.inScene()
	}
}

func (m *monkey) anything() {
	switch m.IntN(4) {
	case 0:
		m.click("main *", browser.Right, "")
	case 1:
		m.click(".ctx-frame *, .ctx-modal-layer", browser.Left, oneOf(m.Rand, "", "Control", "Shift"))
	default:
		m.press("Escape", "Tab", "Shift+Tab", "Enter", "Space", "Control+z", "Control+a", "Shift+F10", "ArrowDown", "Backspace", "x")
	}
}

func (m *monkey) inModal() {
	switch m.IntN(5) {
	case 0, 1:
		m.write("Notes", "scan 09", " a  b ", "a/b", "ΟΔΟΣ", "İ", "e\u0301", "😀", "OLD", "__proto__", strings.Repeat("9", 130))
	case 2, 3:
		m.press("Enter")
	default:
		m.click(".ctx-modal button", browser.Left, "")
	}
}

func (m *monkey) inMenu() {
	if m.IntN(5) == 0 {
		m.press("ArrowDown", "ArrowUp", "ArrowRight", "Enter", "Tab", "Space")
		return
	}
	m.click("[data-row]:not([aria-disabled=true]), .ctx-confirm button", browser.Left, "")
}

func (m *monkey) inScene() {
	switch chance := m.IntN(20); {
	case chance < 10 && m.task.Scene.Opener == scene.OpenerButton:
		m.click("[aria-haspopup=menu]", browser.Left, "")
	case chance < 10:
		m.click(".ctx-surface, .ctx-empty-space", browser.Right, "")
	case chance < 13:
		m.click(".ctx-surface, :has(> [type=checkbox]), [role=checkbox]", browser.Left, oneOf(m.Rand, "", "Control", "Meta", "Shift", "Control+Shift"))
	case chance < 15:
		m.press("Space", "Shift+Space", "Shift+ArrowDown", "Shift+ArrowUp", "Shift+End", "Control+a", "Escape")
	case chance < 17:
		m.click("th[aria-sort]", browser.Left, "")
	case chance < 18:
		m.click(".ctx-toast-layer button", browser.Left, "")
	default:
		m.click("[type=search]", browser.Left, "")
		m.press("Control+a")
		m.press("Backspace")
		m.write("", "", "SCAN", "kb 80", "σ", "e")
	}
}

// reachable lists the centres of the elements that match a selector and that a click there would reach.
const reachable = `selector => [...document.querySelectorAll(selector)].flatMap((e) => {
	const { x, y, width, height } = e.getBoundingClientRect();
	const centre = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
	return e.contains(document.elementFromPoint(centre.x, centre.y)) ? [centre] : [];
})`

func (m *monkey) click(selector string, button browser.Button, keys string) {
	points := eval[[]pilot.Point](m.page, reachable, selector)
	if len(points) == 0 {
		points = []pilot.Point{{X: 5, Y: 700}}
	}
	at := oneOf(m.Rand, points...)
	m.note("%s %s click at %v, among %s", keys, button, at, selector)
	m.clickWith(keys, at, button)
}

func (m *monkey) press(chords ...string) {
	chord := oneOf(m.Rand, chords...)
	m.note("press %s", chord)
	m.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Key(ctx, chord) })
}

// write types a short text key by key, and pastes a long one.
func (m *monkey) write(texts ...string) {
	text := oneOf(m.Rand, texts...)
	m.note("write %q", text)
	m.Do(func(ctx context.Context, tab *browser.Tab) error {
		if len(text) > 6 {
			return tab.InsertText(ctx, text)
		}
		return tab.Type(ctx, text)
	})
}
