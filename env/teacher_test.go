package env

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
)

// follow plays the teacher's advice to the end, and returns it.
func (p *player) follow() (calls []string) {
	p.t.Helper()
	for p.seen.Verdict == nil {
		calls = append(calls, p.seen.TeacherAction)
		p.do("%s", p.seen.TeacherAction)
	}
	if v := p.seen.Verdict; !v.Success || !v.Clean {
		p.t.Errorf("%+v: the teacher's %q gave %+v", p.State().Options, calls, v)
	}
	return calls
}

func (p *player) box(name string) [4]int {
	p.t.Helper()
	i := slices.IndexFunc(p.seen.Elements, func(e Element) bool { return e.Name == name })
	if i < 0 {
		p.t.Fatalf("%q is not among %v", name, p.seen.Elements)
	}
	return p.seen.Elements[i].Box
}

func (p *player) clickBox(name, button string) Result {
	p.t.Helper()
	b := p.box(name)
	return p.do("mouse_click(%d, %d, '%s')", b[0]+b[2]/2, b[1]+b[3]/2, button)
}

func TestTheTeacherRecoversFromMistakes(t *testing.T) {
	p := playOutcomes(t)
	for _, r := range testsize.Sample(t, testutil.Renderers(), 2) {
		p.reset(ResetOptions{Task: "tidy", Library: r.Info().Name, Teacher: true, Elements: true, MaxSteps: 60})
		p.clickBox("Minutes", "right")
		p.clickBox("Lock", "left")
		p.clickBox("Sync", "left")
		x, y := p.centre("[data-kind=slider] :is([role=slider], [type=range])")
		p.do("mouse_drag_and_drop(%d, %d, %d, %d)", x, y, x+200, y)
		p.clickBox("Minutes", "right")
		p.follow()
	}
}

func TestTheTeacherLooksBeforeItActs(t *testing.T) {
	p := playOutcomes(t)
	for id, want := range map[string]string{
		"stop":       "[open Ledger close  open Checkout activate Checkout open Ledger activate Ledger finish ]",
		"impossible": "[open Search finish ]",
	} {
		p.reset(ResetOptions{Task: id, Library: "mantine", Teacher: true, Mode: ModeSoM})
		p.follow()
		st, err := p.serverState()
		must(t, err)
		var log []string
		for _, e := range st.Events {
			log = append(log, string(e.Type), e.Target)
		}
		if fmt.Sprint(log) != want {
			t.Errorf("%s: got %v", id, log)
		}
	}
}

func TestTheTeacherGivesUpAtABarredItem(t *testing.T) {
	p := join(t, ownPool(t, Options{Teacher: true}))
	barred := 0
	for seed := int64(1); barred < testsize.Pick(1, 3); seed++ {
		p.reset(ResetOptions{Template: "infeasible", Seed: seed, Library: "mantine", Teacher: true})
		thought := ""
		for p.seen.Verdict == nil {
			thought = p.seen.TeacherThought
			p.do("%s", p.seen.TeacherAction)
		}
		if !p.seen.Verdict.Success || seed > 30 {
			t.Fatalf("seed %d: after %d barred items, %q gave %+v", seed, barred, thought, p.seen.Verdict)
		}
		if regexp.MustCompile(`is (disabled|greyed out|not available)`).MatchString(thought) {
			barred++
		}
	}
}

func TestPointsAndBoxesAreInPixelsOfTheScreenshot(t *testing.T) {
	p := join(t, ownPool(t, Options{Teacher: true}))
	for _, o := range []ResetOptions{
		{Viewport: [2]int{1024, 640}, Coordinates: CoordinatesGrid1000},
		{Viewport: [2]int{1365, 767}, PixelRatio: 1.5},
	} {
		o.Task, o.Library, o.Teacher, o.Elements = "context_menu-mantine-v2-T12", "mantine", true, true
		width, height := o.ScreenshotSize()
		if size := decode(t, p.reset(o).Screenshot).Bounds().Size(); size != image.Pt(width, height) {
			t.Errorf("%+v gave a screenshot of %v", o, size)
		}
		if calls := p.follow(); !strings.Contains(strings.Join(calls, " "), "scroll_at") {
			t.Errorf("the teacher found a hidden item with %q", calls)
		}
	}
	p.reset(ResetOptions{Task: "export", Library: "mantine", Elements: true, Viewport: [2]int{1365, 767}, PixelRatio: 1.5})
	box := p.box("Budget")
	if r := p.clickBox("Budget", "right"); int(r.Observation.Points[0].X+0.01) != box[0]+box[2]/2 || r.Observation.AXTree != "" {
		t.Errorf("a click in %v landed at %v", box, r.Observation.Points)
	}
	if r := p.try(Action{Call: "click('1')"}); r.Observation.Error == "" {
		t.Error("elements gave a pixel mode ids")
	}
	p.clickBox("Export", "left")
	if p.clickBox("PDF", "left").Reward != 1 {
		t.Error("clicks in the boxes did not solve the task")
	}
}
