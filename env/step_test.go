package env

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

var exportByID = ResetOptions{Task: "export", Mode: ModeAXTree}

func TestSuccessPaysOnceAndEndsTheEpisode(t *testing.T) {
	eachLibrary(t, func(t *testing.T, library string) {
		p := play(t, ResetOptions{Task: "export", Library: library, Mode: ModeAXTree, MaxSteps: 3})
		if r := p.rightClick("Budget"); r.Reward != 0 || r.Terminated || r.Truncated || r.Observation.Verdict != nil {
			t.Fatalf("opening the menu gave %v, %v, %v, %v", r.Reward, r.Terminated, r.Truncated, r.Observation.Verdict)
		}
		p.click("Export")
		r := p.click("PDF")
		if r.Reward != 1 || !r.Terminated || r.Truncated || !r.Observation.Verdict.Success || !r.Observation.Verdict.Clean {
			t.Fatalf("success on the last step gave %v, %v, %v, %+v", r.Reward, r.Terminated, r.Truncated, r.Observation.Verdict)
		}
		if !strings.Contains(r.Observation.AXTree, "Task completed") {
			t.Error("the last observation lacks the banner")
		}
		if _, err := p.Step(t.Context(), Action{Call: "noop()"}); !errors.Is(err, ErrNoEpisode) {
			t.Errorf("a step after the end gave %v", err)
		}
		if st := p.State(); st.Steps != 3 || st.Return != 1 || st.Library != library || st.URL != r.Observation.URL {
			t.Errorf("state = %+v", st)
		}
	})
}

func TestActionsThatThePageRefusesAreBadActions(t *testing.T) {
	p := play(t, ResetOptions{Task: "export", Mode: ModeAXTree, Engine: "shared"}) // which removes a closed menu's items
	p.rightClick("Budget")
	gone := p.id("Delete")
	p.do("keyboard_press('Escape')")
	for call, want := range map[string]string{
		fmt.Sprintf("click('%s')", gone):               "ValueError: Could not find element with bid",
		"click('9999')":                                `ValueError: Could not find element with bid "9999"`,
		fmt.Sprintf("fill('%s', 'x')", p.id("Budget")): "Error: Element is not an editable",
	} {
		if o := p.try(Action{Call: call}).Observation; !strings.HasPrefix(o.Error, want) || len(o.Screenshot) == 0 {
			t.Errorf("%s gave %q, want %q", call, o.Error, want)
		}
	}
	if err := p.Inspect(t.Context(), "nothing.here", nil); !errors.Is(err, ErrInvalid) {
		t.Errorf("a failing script gave %v", err)
	}
	if p.solveExport().Reward != 1 {
		t.Error("the episode did not survive")
	}
}

func TestEveryDialectButtonAndSpaceHitsTheSamePixel(t *testing.T) {
	for coordinates, at := range map[string]string{CoordinatesPixels: "320 540", CoordinatesGrid1000: "250 750"} {
		p := play(t, ResetOptions{Task: "export", Coordinates: coordinates})
		for number, button := range []string{"left", "middle", "right"} {
			for dialect, text := range map[string]string{
				"":          "mouse_click(X, Y, button='" + button + "')",
				"openai":    `{"type":"click","x":X,"y":Y,"button":"` + strings.Replace(button, "middle", "wheel", 1) + `"}`,
				"anthropic": `{"action":"` + button + `_click","coordinate":[X,Y]}`,
				"gemini":    `{"name":"` + strings.TrimPrefix(button+"_click", "left_") + `","args":{"x":X,"y":Y}}`,
			} {
				text = strings.NewReplacer("X", at[:3], "Y", at[4:]).Replace(text)
				a := Action{Dialect: dialect, JSON: []byte(text)}
				if dialect == "" {
					a = Action{Call: text}
				}
				inspect[any](p, `window.hit = null, addEventListener("pointerdown", e => hit = [e.clientX, e.clientY, e.button, +e.isTrusted], {once: true})`)
				o := p.try(a).Observation
				if hit := inspect[[]int](p, "hit"); !slices.Equal(hit, []int{320, 540, number, 1}) || !slices.Equal(o.Points, []Point{{320, 540, "click", button}}) {
					t.Errorf("%s in %s hit %v and reported %v %s", text, coordinates, hit, o.Points, o.Error)
				}
			}
		}
		if o := p.try(Action{Dialect: "anthropic", JSON: []byte(`{"action":"cursor_position"}`)}).Observation; o.Text != "X="+at[:3]+",Y="+at[4:] {
			t.Errorf("the cursor is at %q in %s", o.Text, coordinates)
		}
	}
}

func TestScrollMovesTheMenuUnderThePointerByTheDistanceAsked(t *testing.T) {
	eachLibrary(t, func(t *testing.T, library string) {
		p := play(t, ResetOptions{Task: "scroll", Library: library, Engine: "shared", Mode: ModeAXTree})
		p.rightClick("Sales")
		x, y := p.centre(".ctx-menu")
		top := 0
		for _, dy := range []int{70, 45, -100} {
			shown := p.do("scroll_at(%d, %d, 0, %d)", x, y, dy).Observation
			top += dy
			if got := inspect[[2]int](p, `[document.querySelector(".ctx-menu-scroll").scrollTop, scrollY]`); got != [2]int{top, 0} {
				t.Fatalf("the menu and the page are at %v, want %d and 0", got, top)
			}
			if !inspect[bool](p, fmt.Sprintf(`document.elementFromPoint(%d, %d).closest("[role=menuitem]")?.contains(document.activeElement) ?? true`, x, y)) {
				t.Error("the row under the pointer is not the active one")
			}
			if area := difference(t, shown.Screenshot, p.do("noop()").Observation.Screenshot); !area.Empty() {
				t.Errorf("the page went on changing in %v after the step", area)
			}
		}
		if r := p.click("December"); r.Reward != 1 {
			t.Error("an id action did not scroll its item into view")
		}
	})
}

func TestStepWaitsForASlowServer(t *testing.T) {
	p := play(t, exportByID)
	p.rightClick("Budget")
	p.click("Export")
	inspect[any](p, `(fast => { window.fetch = (...args) => new Promise(go => setTimeout(go, 300)).then(() => (window.fetch = fast)(...args)) })(fetch.bind(window))`)
	if r := p.click("PDF"); r.Reward != 1 {
		t.Error("the step returned before its event was judged")
	}
}

func TestConcurrentSessionsAreJudgedApart(t *testing.T) {
	for i := range 4 {
		p := play(t, exportByID)
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			p.t = t
			item, want := "CSV", 0.0
			if i == 1 {
				item, want = "PDF", 1
			}
			p.rightClick("Budget")
			p.click("Export")
			if got := p.click(item).Reward; got != want {
				t.Errorf("%s paid %v", item, got)
			}
		})
	}
}
