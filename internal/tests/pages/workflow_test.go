package pages

import (
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// measureFrame lists what in the frame is cut off, other than by a list's own scroller, and counts the scrolls that it takes to see every row.
const measureFrame = `() => {
	const frame = document.querySelector(".ctx-frame");
	const isCutOff = (e) => e.scrollWidth > e.clientWidth + 1 || !e.matches(".ctx-scroll") && e.scrollHeight > e.clientHeight + 1;
	const cutOff = [frame, ...frame.querySelectorAll("*")].filter(e => e.clientWidth > 1 && e.innerText && getComputedStyle(e).overflow !== "visible" && isCutOff(e));
	const scrolls = [...frame.querySelectorAll(".ctx-scroll")].map(e =>
		Math.ceil((e.scrollHeight - e.clientHeight) / (e.clientHeight - (e.querySelector("thead")?.offsetHeight ?? 0))));
	return {cutOff: cutOff.map(e => [e.className, e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight, e.innerText.slice(0, 40)].join(", ")), scrolls: scrolls.reduce((a, b) => a + b, 0)};
}`

// By default it takes two tasks of each form, in its own library. With CTXSERVE_SAMPLE it takes all, in every library.
func TestWorkflowListsFitTheScreenAndHugeOnesCannotBeScrolledThroughInTime(t *testing.T) {
	t.Parallel()
	suite, s := workflowSite(t)
	byLibrary, seen := map[string][]*task.Task{}, map[string]bool{}
	for _, tk := range suite.All() {
		kind := fmt.Sprint(challenge.FormOf(tk.Scene), tk.Template == challenge.SortAndSearch)
		for _, library := range s.Libraries() {
			if os.Getenv("CTXSERVE_SAMPLE") != "" || !seen[kind] && library.Name == tk.Library {
				byLibrary[library.Name], seen[kind] = append(byLibrary[library.Name], tk), true
			}
		}
	}
	for library, tasks := range byLibrary {
		runOn(t, s, library, plugins.EngineNative, func(p *page) {
			p.open(tasks[0].ID)
			for _, tk := range tasks {
				p.checkWorkflowFrame(tk, scene.Look{Spacing: "comfortable", Scale: "default", Clutter: "high"})
				if tk.Template == challenge.SortAndSearch {
					p.checkWorkflowFrame(tk, scene.Look{})
				}
			}
		})
	}
}

func (p *page) checkWorkflowFrame(tk *task.Task, look scene.Look) {
	p.swap(tk.ID, look)
	got := eval[struct {
		CutOff  []string
		Scrolls int
	}](p, measureFrame)
	if len(got.CutOff) > 0 {
		p.t.Errorf("%s cuts off %q", tk.ID, got.CutOff)
	}
	steps := got.Scrolls + 1 // the claim
	for _, req := range tk.Requests() {
		steps += len(req.Rows) + len(req.Choices[0].Path) // selecting or opening each, and the items
		if item := tk.Scene.Menus["row"].Find(req.Choices[0].Path); item != nil && item.Type() != scene.MenuAction {
			steps++ // a button, or a Paste
		}
		if req.Destination != "" {
			steps++ // the folder's menu
		}
	}
	if tk.Template == challenge.SortAndSearch && steps <= tk.Rules.MaxSteps {
		p.t.Errorf("%s can be done by scrolling in %d steps, of %d", tk.ID, steps, tk.Rules.MaxSteps)
	}
}

func workflowSite(t *testing.T) (*task.Set, site) {
	t.Helper()
	builtin, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	suite, err := builtin.Suite(task.SuiteWorkflow)
	if err != nil {
		t.Fatal(err)
	}
	s, err := server.New(server.Options{Tasks: suite, Renderers: testutil.Renderers()})
	if err != nil {
		t.Fatal(err)
	}
	listener := httptest.NewServer(s)
	t.Cleanup(listener.Close)
	return suite, site{s, listener.URL}
}

func TestALongMenuLeavesItsButtonUncovered(t *testing.T) {
	suite, s := workflowSite(t)
	i := slices.IndexFunc(suite.All(), func(tk *task.Task) bool {
		return tk.Template == challenge.Options && tk.Opener() == scene.OpenerButton && challenge.FormOf(tk.Scene) == challenge.Table
	})
	onSite(t, func() (site, error) { return s, nil }, 1, bothEngines, func(p *page) {
		// In these the menu fits above its button or on neither side, and near the edge of the screen or further in.
		for _, placement := range []string{"top_left", "bottom_right"} {
			p.start(suite.All()[i].ID, scene.Look{Placement: placement, Spacing: "comfortable", Scale: "default"})
			p.reload()
			rows := p.task.Scene.Targets()
			for _, row := range []scene.Surface{rows[len(rows)/2], rows[len(rows)-1]} {
				at := p.centreOf(named("More actions for " + row.Label))
				p.Click(at)
				p.wantOpen(row.ID, 1)
				menu := p.Screen.Levels[0].Rect.Grown(8)
				p.check(at.X < menu.X || at.X > menu.Right() || at.Y < menu.Y || at.Y > menu.Bottom(), "the menu at %v covers the button at %v", menu, at)
				p.Press("Escape")
			}
		}
	})
}
