package audit_test

import (
	"cmp"
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// brandOfEachAccent lists the first number that has each accent.
func brandOfEachAccent() (numbers []string) {
	var accents []string
	for n := 1; n < 200; n++ {
		if b := brand.Of(&scene.Scene{Look: scene.Look{Brand: strconv.Itoa(n)}}); !slices.Contains(accents, b.Accent) {
			accents, numbers = append(accents, b.Accent), append(numbers, b.Name)
		}
	}
	return numbers
}

// An audit sees only the states that its task leads to. This visits the rest, such as a danger item under the pointer.
func TestTextIsReadableInEveryState(t *testing.T) {
	data, err := os.ReadFile("testdata/colours.yaml")
	must(t, err)
	tasks, err := task.Parse("colours.yaml", data)
	must(t, err)
	s := newServer(t, testutil.Renderers(), tasks...)
	site := httptest.NewServer(s)
	t.Cleanup(site.Close)
	var requests []server.EpisodeRequest
	for _, library := range s.Libraries() {
		for i, number := range append(brandOfEachAccent(), scene.StockBrand, scene.StockBrand) {
			for _, theme := range []string{"light", "dark"} {
				engine := []string{plugins.EngineNative, plugins.EngineShared}[i%2]
				requests = append(requests, server.EpisodeRequest{Task: "colours", Library: library.Name, Engine: engine, Look: scene.Look{Theme: theme, Brand: number}})
			}
		}
	}
	for _, r := range testsize.Sample(t, requests, 1) {
		t.Run(fmt.Sprint(r.Library, "/", r.Look.Brand, "/", r.Look.Theme, "/", r.Engine), func(t *testing.T) {
			t.Parallel()
			episode, err := s.Start(r)
			must(t, err)
			variant, err := s.Task(episode.ID)
			must(t, err)
			p := pilot.New(browsertest.Context(t), browsertest.Tab(t))
			p.Load(site.URL+episode.URL, variant.Scene)
			var found []audit.Failure
			visitEveryState(p, func(inLayers bool) { found = append(found, audit.TextFailures(p, variant.Scene, inLayers)...) })
			slices.SortFunc(found, func(a, b audit.Failure) int { return cmp.Compare(a.Message, b.Message) })
			for _, f := range slices.Compact(found) {
				t.Error(f)
			}
			must(t, p.Err())
		})
	}
}

func TestTheChecksOfTextCanFail(t *testing.T) {
	inBrand := func(t *task.Task) { t.Scene.Look.Brand = "3" }
	const grey = `.ctx-frame *, .ctx-label { color: #777 !important }` // 4.47:1 on white
	expectCaught(t, []breakage{
		{name: "just too faint for a brand, and in another font", task: rowsTask, scene: inBrand, head: css(grey + `.ctx-label { font-family: serif }`),
			want: []string{"contrast: is #777777 on #ffffff, a contrast of 4.47:1, and needs 4.5:1", "theme: is in the font serif"}},
		{name: "faded in a stock menu", task: rowsTask, head: css(`.ctx-menu-scroll { opacity: 0.3 }`), want: []string{"contrast: needs 3:1"}},
		{name: "a faint stock badge", task: rowsTask, head: css(`.chip * { color: #777 }`), scene: func(t *task.Task) { t.Scene.Targets()[0].Node.Badges = []string{"Draft"} },
			want: []string{`contrast: "Draft" is #777777`}},
	})
}

func visitEveryState(p *pilot.Pilot, read func(inLayers bool)) {
	mouse := p.Mouse()
	pick := func(label string) pilot.Pick { return pilot.Pick{Path: scene.Path{label}} }
	read(false)
	p.Click(p.Find("Logo"))
	p.Click(p.Find("Budget"), "Control")
	read(false)
	mouse.Open("Plan")
	read(true)
	for _, label := range []string{"Rename…", "Watch", "Delete…"} {
		mouse.Hover(pick(label))
		read(true)
	}
	mouse.Choose(pick("Delete…"))
	read(true)
	mouse.Answer("Delete")
	read(false) // the toast
	mouse.Open("Audit")
	mouse.Choose(pick("Properties"))
	read(true)
	p.Press("Escape")
	mouse.Open("Audit")
	mouse.Choose(pick("Rename…"))
	p.Type("/")
	p.Press("Enter")
	read(true)
}

func TestEachCaseIsAuditedInEachBrand(t *testing.T) {
	grid := audit.Grid{Tasks: []*task.Task{{ID: "a"}}, Seeds: []int64{3}, Libraries: []string{"x", "y"}, Brands: []string{"0", "acme"}}
	var got []string
	for _, c := range grid.Cases() {
		got = append(got, c.String())
	}
	want := []string{"a, seed 3, in x-brand-0", "a, seed 3, in x-brand-acme", "a, seed 3, in y-brand-0", "a, seed 3, in y-brand-acme"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
