package env

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/server"
)

func playOutcomes(t *testing.T) *player {
	s, err := server.New(server.Options{Tasks: testutil.Outcomes(t), Renderers: testutil.Renderers()})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return join(t, ownPool(t, Options{Server: s, Teacher: true}))
}

func (p *player) choose(target string, items ...string) (r Result) {
	p.t.Helper()
	p.rightClick(target)
	for _, item := range items {
		if item == "Confirm" && strings.Contains(p.seen.AXTree, "CONFIRM") {
			item = "CONFIRM" // as MUI has it
		}
		r = p.click(item)
	}
	return r
}

func (p *player) tidy() {
	p.choose("First draft", "Delete…", "Confirm")
	p.choose("Second draft", "Unlock")
	p.choose("Second draft", "Delete…", "Confirm")
	p.choose("Plan", "Move to", "Archive")
}

func TestConsequencesShowAndSurviveAReload(t *testing.T) {
	p := playOutcomes(t)
	for _, r := range testsize.Sample(t, testutil.Renderers(), 2) {
		p.reset(ResetOptions{Task: "tidy", Library: r.Info().Name, Mode: ModeAXTree, MaxSteps: 50})
		second := p.id("Second draft")
		p.rightClick("Second draft")
		if !regexp.MustCompile(`menuitem 'Delete… Unlock it first', disabled=True`).MatchString(p.seen.AXTree) {
			t.Errorf("%s: the item gives no reason:\n%s", r.Info().Name, p.seen.AXTree)
		}
		p.do("keyboard_press('Escape')")
		p.choose("First draft", "Delete…", "Confirm")
		if p.id("Second draft") != second {
			t.Errorf("%s: an id passed to another row", r.Info().Name)
		}
		p.choose("Minutes", "Lock")
		p.choose("Plan", "Move to", "Archive")
		p.do("click('%s')", regexp.MustCompile(`\[(\d+)\] switch`).FindStringSubmatch(p.seen.AXTree)[1])
		x, y := p.centre("[data-kind=slider] :is([role=slider], [type=range])")
		p.do("mouse_drag_and_drop(%d, %d, %d, %d)", x, y, x+100, y)
		const text = `document.body.innerText.replace(/\s+/g, " ")`
		if got := inspect[string](p, text); !strings.Contains(got, "Inbox Second draft Locked Sync Zoom Archive Minutes Locked Plan") ||
			!strings.HasSuffix(got, "“Move to › Archive” completed for “Plan”") {
			t.Errorf("%s shows %s", r.Info().Name, got)
		}
		st, err := p.serverState()
		must(t, err)
		if got := fmt.Sprint(st.Verdict.SideEffects); got != "[{Minutes Lock} {Sync } {Zoom }]" {
			t.Errorf("%s: the side effects are %s", r.Info().Name, got)
		}

		p.do("mouse_click(5, 700)")
		before := p.seen.Screenshot
		must(t, p.pooled().Load(t.Context(), p.seen.URL))
		if area := difference(t, before, p.do("mouse_click(5, 700)").Observation.Screenshot); !area.Empty() {
			t.Errorf("%s: a reload changes %v", r.Info().Name, area)
		}
	}
}

// Keys that raced the popup would add the "e" to the search for "p".
func TestTypedKeysWaitForAPopupAfterEachChoice(t *testing.T) {
	p := play(t, ResetOptions{Task: "export", Library: "mui", Engine: "native", Mode: ModeAXTree, Scoring: ScoringPublished})
	p.rightClick("Budget")
	if r := p.do("%s", `keyboard_type('p\ne\np\n')`); r.Reward != 1 {
		t.Errorf("Pinned, then Export and PDF, earned %v:\n%s", r.Reward, r.Observation.AXTree)
	}
}
