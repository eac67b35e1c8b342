package env

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// patience is the page time-out of tests that are not about it.
const patience = 3 * time.Minute

var testTasks = sync.OnceValues(func() (*task.Set, error) { return task.Load("testdata/tasks.yaml") })

// shared has the built-in tasks and those in testdata.
var shared *Pool

func TestMain(m *testing.M) {
	tasks, err := testTasks()
	var s *server.Server
	if err == nil {
		s, err = server.New(server.Options{Tasks: tasks, Renderers: testutil.Renderers()})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	shared = New(Options{Server: s, PageTimeout: patience})
	m.Run()
	_ = shared.Close()
}

// ownPool has a browser to itself, and by default the shared server.
func ownPool(t *testing.T, o Options) *Pool {
	if o.Server == nil {
		o.Server = shared.options.Server
	}
	if o.PageTimeout == 0 {
		o.PageTimeout = patience
	}
	p := New(o)
	t.Cleanup(func() { must(t, p.Close()) })
	return p
}

func ownServer(t *testing.T, o server.Options) *server.Server {
	if o.Tasks == nil {
		o.Tasks, _ = testTasks() // TestMain has checked it
	}
	if o.Renderers == nil {
		o.Renderers = testutil.Renderers()
	}
	s, err := server.New(o)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eachLibrary takes only one at the small size.
func eachLibrary(t *testing.T, test func(t *testing.T, library string)) {
	for _, r := range testsize.Sample(t, testutil.Renderers(), 1) {
		t.Run(r.Info().Name, func(t *testing.T) { test(t, r.Info().Name) })
	}
}

// A player is a session that fails its test on any error.
type player struct {
	*Env
	t    *testing.T
	seen Observation
}

func join(t *testing.T, p *Pool) *player {
	t.Helper()
	e, err := p.Open(t.Context())
	must(t, err)
	t.Cleanup(func() { must(t, e.Close()) })
	return &player{Env: e, t: t}
}

// play starts an episode in the shared pool.
func play(t *testing.T, o ResetOptions) *player {
	t.Helper()
	p := join(t, shared)
	p.reset(o)
	return p
}

func (p *player) reset(o ResetOptions) Observation {
	p.t.Helper()
	var err error
	p.seen, err = p.Reset(p.t.Context(), o)
	must(p.t, err)
	return p.seen
}

// pooled is the browser's tab that the session has.
func (p *player) pooled() *pooledTab { return p.tab.(*chromiumTab).current }

// try allows a bad action.
func (p *player) try(a Action) Result {
	p.t.Helper()
	r, err := p.Step(p.t.Context(), a)
	must(p.t, err)
	p.seen = r.Observation
	return r
}

func (p *player) do(format string, args ...any) Result {
	p.t.Helper()
	call := fmt.Sprintf(format, args...)
	r := p.try(Action{Call: call})
	if r.Observation.Error != "" {
		p.t.Fatalf("%s: %s", call, r.Observation.Error)
	}
	return r
}

// id reads the last tree as an agent would. Ant Design's own popup adds the name of its arrow to a submenu's.
func (p *player) id(name string) string {
	p.t.Helper()
	found := regexp.MustCompile(`\[(\d+)\] \w+ '` + regexp.QuoteMeta(name) + `( right)?'`).FindStringSubmatch(p.seen.AXTree)
	if found == nil {
		p.t.Fatalf("%q has no id in\n%s", name, p.seen.AXTree)
	}
	return found[1]
}

func (p *player) rightClick(name string) Result {
	p.t.Helper()
	return p.do("click('%s', 'right')", p.id(name))
}

func (p *player) click(name string) Result {
	p.t.Helper()
	return p.do("click('%s')", p.id(name))
}

// solveExport plays the task "export" in a mode that has a tree.
func (p *player) solveExport() Result {
	p.t.Helper()
	p.rightClick("Budget")
	p.click("Export")
	return p.click("PDF")
}

func inspect[T any](p *player, expression string) (value T) {
	p.t.Helper()
	must(p.t, p.Inspect(p.t.Context(), expression, &value))
	return value
}

// centre gives the middle of the last element that the selector finds.
func (p *player) centre(selector string) (x, y int) {
	p.t.Helper()
	return p.centreOf(fmt.Sprintf(`[...document.querySelectorAll(%q)].at(-1)`, selector))
}

// centreOfItem goes by the label, since each library's popup has its own markup and order.
func (p *player) centreOfItem(label string) (x, y int) {
	p.t.Helper()
	return p.centreOf(fmt.Sprintf(`[...document.querySelectorAll("[role=menuitem]")].find(item => item.textContent.trim() === %q)`, label))
}

func (p *player) centreOf(element string) (x, y int) {
	p.t.Helper()
	box := inspect[struct{ X, Y, Width, Height float64 }](p, element+".getBoundingClientRect().toJSON()")
	return int(box.X + box.Width/2), int(box.Y + box.Height/2)
}

func decode(t *testing.T, screenshot []byte) *image.RGBA {
	t.Helper()
	picture, err := observe.Decode(screenshot)
	must(t, err)
	return picture
}

// difference bounds the pixels in which two screenshots differ.
func difference(t *testing.T, a, b []byte) image.Rectangle {
	t.Helper()
	return differenceOver(t, a, b, 0)
}

// differenceOver counts only the pixels in which a channel differs by more than levels.
func differenceOver(t *testing.T, a, b []byte, levels uint8) (area image.Rectangle) {
	t.Helper()
	if string(a) == string(b) {
		return area
	}
	gap := func(u, v uint8) uint8 { return max(u, v) - min(u, v) }
	first, second := decode(t, a), decode(t, b)
	for y := range first.Rect.Dy() {
		for x := range first.Rect.Dx() {
			p, q := first.RGBAAt(x, y), second.RGBAAt(x, y)
			if max(gap(p.R, q.R), gap(p.G, q.G), gap(p.B, q.B), gap(p.A, q.A)) > levels {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}
