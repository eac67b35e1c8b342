package env

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/task"
)

var modes = []string{ModePixel, ModePixelGrid, ModeAXTree, ModeSoM}

func TestObservingLeavesThePageAndAHoveredSubmenuAlone(t *testing.T) {
	eachLibrary(t, func(t *testing.T, library string) {
		p := join(t, shared)
		for _, mode := range modes {
			p.reset(ResetOptions{Task: "export", Library: library, Mode: mode})
			x, y := p.centre("#s1")
			p.do("mouse_click(%d, %d, 'right')", x, y)
			x, y = p.centreOfItem("Export")
			hovered := p.do("mouse_move(%d, %d)", x, y).Observation

			inspect[any](p, `{
				window.changes = [];
				const watcher = new MutationObserver(records => changes.push(...records.map(r => r.type))), over = new AbortController();
				watcher.observe(document, {subtree: true, childList: true, attributes: true});
				for (const type of ["resize", "blur", "scroll", "mouseout"]) addEventListener(type, () => changes.push(type), {capture: true, signal: over.signal});
				window.stopWatching = () => (watcher.disconnect(), over.abort(), changes);
				null
			}`)
			again, err := p.Observe(t.Context())
			must(t, err)
			p.do("noop()")
			if changes := inspect[[]string](p, "stopWatching()"); len(changes) > 0 || inspect[bool](p, `!!document.querySelector("[bid]")`) {
				t.Errorf("%s: observing changed the page: %q", mode, changes)
			}
			if area := difference(t, hovered.Screenshot, again.Screenshot); !area.Empty() || hovered.AXTree != again.AXTree {
				t.Errorf("%s: a second look differs, in %v or in its tree", mode, area)
			}
			x, y = p.centreOfItem("PDF")
			if r := p.do("mouse_click(%d, %d)", x, y); r.Reward != 1 || p.State().Steps != 4 {
				t.Errorf("%s: the submenu did not survive, or Observe cost a step", mode)
			}
		}
	})
}

// oneOfEach picks the first built-in task for each key.
func oneOfEach(t *testing.T, keys func(*task.Task) []string) (picked []*task.Task) {
	builtin, err := task.Builtin()
	must(t, err)
	seen := map[string]bool{}
	for _, each := range builtin.All() {
		before := len(seen)
		for _, key := range keys(each) {
			seen[key] = true
		}
		if len(seen) > before {
			picked = append(picked, each)
		}
	}
	return picked
}

func TestTargetsAndDecoysAlikeHaveIDsAndMarks(t *testing.T) {
	tasks := oneOfEach(t, func(each *task.Task) (forms []string) {
		for _, s := range each.Scene.Surfaces() {
			forms = append(forms, fmt.Sprint(s.Form, s.Menu == ""))
		}
		return forms
	})
	eachLibrary(t, func(t *testing.T, library string) {
		p := join(t, shared)
		for _, each := range testsize.Sample(t, tasks, 3) {
			o := p.reset(ResetOptions{Task: each.ID, Library: library, Mode: ModeSoM})
			var goal string
			for i, s := range each.Scene.Surfaces() {
				element := fmt.Sprintf(`document.getElementById("s%d")`, i)
				id, err := p.ElementID(t.Context(), element)
				must(t, err)
				inSight := inspect[bool](p, `(e => { const b = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2)) })(`+element+`)`)
				if !strings.Contains(o.AXTree, "["+id+"] ") || inSight && !slices.Contains(o.Marks, id) {
					t.Errorf("%s: %s has id %q, and the marks are %q", each.ID, s.ID, id, o.Marks)
				}
				if s.ID == each.Predicate.Target {
					goal = id
				}
			}
			if strings.Contains(o.AXTree, "hasPopup") {
				t.Errorf("%s: the tree tells what has a menu:\n%s", each.ID, o.AXTree)
			}
			p.do("click('%s', 'right')", goal)
			if st, err := p.serverState(); err != nil || st.State.OpenTarget() != each.Predicate.Target {
				t.Errorf("%s: the goal's id opened %q, %v", each.ID, st.State.OpenTarget(), err)
			}
		}
	})
}

func TestIDsAreStableAndMarksFollowWhatIsInSight(t *testing.T) {
	p := play(t, ResetOptions{Task: "scroll", Mode: ModeSoM})
	before := p.id("Sales")
	o := p.rightClick("Sales").Observation
	if p.id("Sales") != before {
		t.Errorf("the target's id went from %s to %s", before, p.id("Sales"))
	}
	if !slices.Contains(o.Marks, p.id("January")) || slices.Contains(o.Marks, p.id("December")) {
		t.Errorf("marks %q should have January's id but not December's in\n%s", o.Marks, o.AXTree)
	}
}

func TestModesAndFormats(t *testing.T) {
	p := join(t, shared)
	plain := p.reset(ResetOptions{Task: "export"}).Screenshot
	for _, mode := range modes {
		for _, format := range []string{FormatJPEG, FormatPNG} {
			o := p.reset(ResetOptions{Task: "export", Mode: mode, ImageFormat: format})
			size, got, err := image.DecodeConfig(bytes.NewReader(o.Screenshot))
			if err != nil || got != format || size.Width != Width || size.Height != Height {
				t.Errorf("%s as %s: got a %s of %dx%d, %v", mode, format, got, size.Width, size.Height, err)
			}
		}
		drawnOn, hasTree := !difference(t, plain, p.seen.Screenshot).Empty(), p.seen.AXTree != ""
		if drawnOn != (mode == ModeSoM || mode == ModePixelGrid) || hasTree != (mode == ModeSoM || mode == ModeAXTree) {
			t.Errorf("%s: drawn on %v, has a tree %v", mode, drawnOn, hasTree)
		}
	}
}

func TestZoomLastsOneObservation(t *testing.T) {
	p := play(t, ResetOptions{Task: "export"})
	whole := p.seen.Screenshot
	zoomed := p.try(Action{Dialect: "anthropic", JSON: []byte(`{"action":"zoom","region":[400,300,500,400]}`)}).Observation
	if size := decode(t, zoomed.Screenshot).Bounds().Size(); size != image.Pt(Height, Height) {
		t.Errorf("a square region came back as %v %s", size, zoomed.Error)
	}
	if o := p.try(Action{Dialect: "anthropic", JSON: []byte(`{"action":"zoom","region":[2000,0,3000,9]}`)}).Observation; o.Error == "" {
		t.Error("a region outside the viewport was accepted")
	}
	if area := difference(t, whole, p.seen.Screenshot); !area.Empty() {
		t.Errorf("the zoom changed the page in %v", area)
	}
}
