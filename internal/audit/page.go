package audit

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

//go:embed measure.ts
var measureSource string

//go:embed state.ts
var stateSource string

//go:embed direction.ts
var directionSource string

var measureScript = pagescript.Module(measureSource,
	pagescript.Sibling{Name: "state", Source: stateSource}, pagescript.Sibling{Name: "direction", Source: directionSource})

// minFill is the share of the viewport that high clutter must fill.
const minFill = 0.5

type pageMeasure struct {
	Frame                 pilot.Rect
	Lightness, Filled     float64
	PageWidth, PageHeight float64
	// ViewWidth is the viewport's width less any scroll bar.
	ViewWidth float64
	// Spare is the empty space around the content of the frame's body.
	Spare *struct{ Above, Below float64 }
	// Overflows is how far each scrolling box can scroll.
	Overflows []float64
	// Surfaces follow Scene.Surfaces, with nil for one that is not drawn.
	Surfaces   []*surfaceMeasure
	TextFaults []string
	Missing    []missingGlyph
}

type surfaceMeasure struct {
	Rect pilot.Rect
	// Labels and Headings count the pieces of text that spell its label and its column.
	Labels, Headings int
	// Located says that this text leads to the surface.
	Located, LabelInSight bool
	// InSight is the share of its area that shows.
	InSight float64
	Traits  map[string]string
}

// measure calls a function of measure.ts, which it installs if the page is new.
func (t *trial) measure(out any, function string, args ...any) {
	var results []json.RawMessage
	call := `(...args) => globalThis.__measure ? [__measure.` + function + `(...args) ?? null] : []`
	t.Call(&results, call, args...)
	if len(results) == 0 {
		t.Install("__measure", measureScript())
		t.Call(&results, call, args...)
	}
	if out != nil && t.Err() == nil {
		err := json.Unmarshal(results[0], out)
		t.Expect(err == nil, "%w", err)
	}
}

// measurePage holds the freshly loaded page against its record.
func (t *trial) measurePage() {
	s := t.task.Scene
	surfaces := s.Surfaces()
	names := make([]map[string]string, len(surfaces))
	labels := map[string]int{}
	for i, surface := range surfaces {
		if surface.IsEntry() {
			labels[surface.Label]++
		}
		names[i] = map[string]string{"id": t.DOMID(surface.ID), "label": surface.Label, "column": surface.Column}
	}
	var page *pageMeasure
	isOverlay := cmp.Or(s.Frame.Kind, scene.FrameCard) != scene.FrameCard
	t.measure(&page, "page", names, isOverlay)
	if page == nil {
		t.Failf("the page has no frame inside main")
		return
	}
	for _, fault := range page.TextFaults {
		t.report(CheckText, "%s", fault)
	}
	for i, surface := range surfaces {
		t.checkSurface(surface, page.Surfaces[i], labels[surface.Label])
	}
	t.reportGlyphs(page.Missing)
	if t.plan.needsClaim {
		t.checkSight(surfaces, page.Surfaces, len(page.Overflows) > 0)
	}
	t.checkStyle(surfaces, page.Surfaces)
	t.checkPlacement(page)
	t.checkDirection()
	t.checkTheme("the frame", page.Lightness)
	t.checkContrast(false)
	t.checkScrollers(page)
	t.require(s.Look.Clutter != "high" || page.Filled > minFill, CheckClutter, "high clutter fills only %.0f%% of the viewport", 100*page.Filled)
}

// checkSurface is told how many entries have the surface's label.
func (t *trial) checkSurface(s scene.Surface, m *surfaceMeasure, namesakes int) {
	if m == nil {
		t.report(CheckTarget, "%q is not drawn", s.ID)
		return
	}
	if s.Menu == "" {
		return
	}
	t.require(m.Labels == max(namesakes, 1), CheckTarget, "the label %q shows %d times", s.Label, m.Labels)
	t.require(s.Column == "" || m.Headings == 1, CheckTarget, "the heading %q shows %d times", s.Column, m.Headings)
	t.require(m.Located || m.Labels != max(namesakes, 1), CheckTarget, "the label %q does not lead to its target", s.Label)
	if s.ID == t.task.Predicate.Target && t.task.Predicate.Shape != task.ShapeInfeasible {
		// On a shorter screen than the scene was written for, the frame scrolls to it.
		t.require(m.InSight > 0.98 && m.LabelInSight || t.Screen.Viewport.Height < scene.ViewportHeight, CheckTarget, "%q is not wholly in sight at load: %.0f%% of it shows", s.ID, 100*m.InSight)
	}
}

func (t *trial) checkTheme(what string, lightness float64) {
	theme := t.task.Scene.Look.Over(scene.Look{}).Theme
	t.require(theme == "dark" && lightness < 0.3 || theme == "light" && lightness > 0.7, CheckTheme,
		"in the %s theme, %s has a lightness of %.2f", theme, what, lightness)
}

func (t *trial) checkScrollers(page *pageMeasure) {
	s := t.task.Scene
	var boxes []*scene.Node
	isColumn := map[*scene.Node]bool{}
	for node := range s.Nodes() {
		for i := range node.Children {
			isColumn[&node.Children[i]] = node.Dir != "" && node.Dir != "column" && node.Children[i].Title != ""
		}
		if node.Kind == scene.KindBox && node.Height > 0 {
			boxes = append(boxes, node)
		}
	}
	t.require(len(page.Overflows) == len(boxes), CheckScroll, "%d scrolling boxes are drawn, not %d", len(page.Overflows), len(boxes))
	t.require(len(boxes) > 0 || t.task.Claims.Layout != "nested_scroll", CheckScroll, "a nested_scroll layout has no scrolling box")
	for i, overflow := range page.Overflows {
		// The room to spare in a box with a menu is where that menu opens, and in a board's column where cards arrive.
		t.require(overflow > slack || i < len(boxes) && (boxes[i].Menu != "" || t.plan.hasLists && isColumn[boxes[i]]), CheckScroll, "scrolling box %d has nothing to scroll", i+1)
	}
	t.require(s.Frame.PageScroll == (page.PageHeight > t.Screen.Viewport.Height), CheckScroll,
		"the page is %.0f px high, and page_scroll is %v", page.PageHeight, s.Frame.PageScroll)
	t.require(page.PageWidth <= page.ViewWidth, CheckScroll, "the page is %.0f px wide", page.PageWidth)
}

// takeCensus asks every surface for its menu.
func (t *trial) takeCensus() {
	var ids, want, got []string
	for _, s := range t.task.Scene.Surfaces() {
		ids = append(ids, t.DOMID(s.ID))
		if s.Menu != "" {
			want = append(want, s.ID)
		}
	}
	seen := len(t.state.Events)
	t.measure(nil, "census", ids, t.task.Scene.Opener == scene.OpenerButton, t.DOMID(want[len(want)-1]))
	t.Look()
	t.checkScreen()
	if t.Err() != nil {
		return
	}
	for _, e := range t.state.Events[seen:] {
		if e.Type == scene.EventOpen {
			got = append(got, e.Target)
		}
		if e.Type == scene.EventOpen || e.Type == scene.EventSelect { // asking a decoy selects it
			t.intended = append(t.intended, e)
		}
	}
	t.require(slices.Equal(got, want), CheckInstances, "menus open on %q, not on %q", got, want)
	least, orMore := strings.CutSuffix(t.task.Claims.Instances, "_plus")
	if n, err := strconv.Atoi(least); err == nil {
		t.require(len(got) == n || orMore && len(got) > n, CheckInstances, "%d targets have a menu, but instances is %s", len(got), t.task.Claims.Instances)
	}
}
