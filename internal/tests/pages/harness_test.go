package pages

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// The paths of the menu that most tasks of testdata/tasks.yaml share.
var (
	lock     = pick("Lock")
	move     = pick("Move")
	archive  = pick("Move", "Under archive")
	asChild  = pick("Move", "Under archive", "As child")
	pinned   = pick("Pinned")
	low      = pilot.Pick{Path: scene.Path{"Priority"}, Option: "Low"}
	high     = pilot.Pick{Path: scene.Path{"Priority"}, Option: "High"}
	deletion = pick("Delete")
)

func pick(path ...string) pilot.Pick { return pilot.Pick{Path: path} }

// A site is a server of the test tasks. Tests share one, and so the browser's cache of its assets.
type site struct {
	*server.Server
	origin string
}

func parseTasks() (tasks []*task.Task, err error) {
	for _, file := range []string{"testdata/tasks.yaml", "testdata/interactions.yaml"} {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		parsed, err := task.Parse(file, data)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, parsed...)
	}
	return tasks, nil
}

func newSite(renderers []plugins.Renderer) (site, error) {
	tasks, err := parseTasks()
	if err != nil {
		return site{}, err
	}
	addCopy := func(id, suffix string) *scene.Scene {
		copied := *tasks[slices.IndexFunc(tasks, func(t *task.Task) bool { return t.ID == id })]
		copied.ID, copied.Scene = id+"-"+suffix, copied.Scene.Clone()
		tasks = append(tasks, &copied)
		return copied.Scene
	}
	for _, frame := range frames {
		addCopy("everything", string(frame)).Frame.Kind = frame
	}
	addCopy("manager", "button").Opener = scene.OpenerButton
	s, err := server.New(server.Options{Tasks: task.NewSet(tasks...), Renderers: renderers})
	if err != nil {
		return site{}, err
	}
	return site{s, httptest.NewServer(s).URL}, nil
}

var (
	frames      = []scene.FrameKind{scene.FrameCard, scene.FrameDrawer, scene.FrameModal}
	production  = sync.OnceValues(func() (site, error) { return newSite(testutil.Renderers()) })
	development = sync.OnceValues(func() (site, error) { return newSite(testutil.DevRenderers()) })
)

// A page is a tab in one library and one engine, with its current episode.
type page struct {
	*pilot.Pilot
	site
	t       *testing.T
	tab     *browser.Tab
	library string
	engine  string
	// scoring and hazard are those of the episodes that it starts. Empty means the default.
	scoring, hazard string
	episode         server.Episode
	task            *task.Task
	// noisy allows messages in the console, for tests that make requests fail.
	noisy bool
}

var (
	shared      = []string{plugins.EngineShared}
	native      = []string{plugins.EngineNative}
	bothEngines = []string{plugins.EngineNative, plugins.EngineShared}
)

// inEachLibrary runs a test in those engines and each library, or at the small size in one library.
func inEachLibrary(t *testing.T, engines []string, test func(*page)) {
	onSite(t, production, 1, engines, test)
}

// onSite runs a test in those engines, and at the small size in that many libraries.
func onSite(t *testing.T, getSite func() (site, error), fewLibraries int, engines []string, test func(*page)) {
	t.Parallel()
	s, err := getSite()
	if err != nil {
		t.Fatal(err)
	}
	for _, library := range testsize.Sample(t, s.Libraries(), fewLibraries) {
		for _, engine := range engines {
			runOn(t, s, library.Name, engine, test)
		}
	}
}

// inOneSetup runs a test in one library and one engine at any size. Tests with consecutive turns cover them all.
func inOneSetup(t *testing.T, turn int, test func(*page)) {
	t.Parallel()
	s, err := production()
	if err != nil {
		t.Fatal(err)
	}
	libraries := s.Libraries()
	runOn(t, s, libraries[turn%len(libraries)].Name, bothEngines[turn%len(bothEngines)], func(p *page) {
		p.ReadState = p.readState
		test(p)
	})
}

// runOn fails the test for whatever stops the pilot or reaches the console.
func runOn(t *testing.T, s site, library, engine string, test func(*page)) {
	t.Run(library+"/"+engine, func(t *testing.T) {
		t.Parallel()
		tab := browsertest.Tab(t)
		p := &page{Pilot: pilot.New(browsertest.Context(t), tab), site: s, t: t, tab: tab, library: library, engine: engine}
		test(p)
		p.must(p.Err())
		if messages := tab.Console(); len(messages) > 0 && !p.noisy {
			t.Errorf("the console has %q", messages)
		}
	})
}

func (p *page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// check ends the test if the pilot has stopped, or unless ok.
func (p *page) check(ok bool, format string, args ...any) {
	p.t.Helper()
	p.must(p.Err())
	if !ok {
		p.t.Fatalf(format, args...)
	}
}

// start begins an episode without loading its page.
func (p *page) start(id string, look scene.Look) {
	p.t.Helper()
	p.must(p.Err())
	var err error
	p.episode, err = p.Start(server.EpisodeRequest{Task: id, Library: p.library, Engine: p.engine, Scoring: p.scoring, Hazard: p.hazard, Look: look})
	p.must(err)
	p.task, err = p.Task(p.episode.ID)
	p.must(err)
}

func (p *page) url() string { return p.origin + p.episode.URL }

func (p *page) reload() {
	p.t.Helper()
	p.must(p.Err())
	p.Load(p.url(), p.task.Scene)
	p.must(p.Err())
}

func (p *page) open(id string) {
	p.t.Helper()
	p.start(id, scene.Look{})
	p.reload()
}

// hurry has the next page that is opened skip its waits, as the environment's do.
func (p *page) hurry() {
	p.Do(func(ctx context.Context, tab *browser.Tab) error {
		script := cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "window.__ctxserveHurry = true"}
		_, err := cdp.Call(ctx, tab.Session(), cdppage.AddScriptToEvaluateOnNewDocument, script)
		return err
	})
}

// swap starts another episode on the loaded page.
func (p *page) swap(id string, look scene.Look) {
	p.t.Helper()
	p.start(id, look)
	p.Swap(p.url(), p.task.Scene, plugins.Episode{ID: p.episode.ID, Task: id, Events: p.episode.URL + "/events"})
	p.must(p.Err())
}

// proxy puts a handler between the browser and the server, on an origin of its own.
func (p *page) proxy(handler http.HandlerFunc) {
	proxy := httptest.NewServer(handler)
	p.t.Cleanup(func() {
		p.tab.Close()
		proxy.Close()
	})
	p.origin = proxy.URL
}

func (p *page) state() server.EpisodeState {
	p.t.Helper()
	p.must(p.Err())
	state, err := p.State(p.episode.ID)
	p.must(err)
	return state
}

func (p *page) readState() (scene.State, error) {
	episode, err := p.State(p.episode.ID)
	return episode.State, err
}

func (p *page) wantEvents(want ...scene.EventType) {
	p.t.Helper()
	var got []scene.EventType
	for _, e := range p.state().Events {
		got = append(got, e.Type)
	}
	p.check(slices.Equal(got, want), "the log is %s, want %s", got, want)
}

// wantOpen checks that screen and server agree on that many levels of that target's menu.
func (p *page) wantOpen(target string, levels int) {
	p.t.Helper()
	open, screen := p.state().State.OpenTarget(), p.Screen
	p.check(open == target && len(screen.Levels) == levels && screen.StrayMenus == 0,
		"the server has %q open and the screen %d levels and %d stray menus; want %q and %d levels", open, len(screen.Levels), screen.StrayMenus, target, levels)
}

// wantAgreement checks that the screen shows what the server's log says, whatever that is.
func (p *page) wantAgreement() {
	p.t.Helper()
	state := p.state()
	expanded := expandedBy(state.Events)
	levels := len(expanded) + 1
	if state.State.OpenTarget() == "" {
		levels, expanded = 0, nil
	}
	p.wantOpen(state.State.OpenTarget(), levels)
	p.check(p.Screen.Expanded().String() == expanded.String() && (len(p.Screen.Buttons()) > 0) == (state.State.PendingPath() != nil),
		"the screen has %q expanded and %d buttons, after %v", p.Screen.Expanded(), len(p.Screen.Buttons()), state.Events)
}

func (p *page) wantActivated(target string, want pilot.Pick) {
	p.t.Helper()
	state := p.state().State
	for _, surface := range p.task.Scene.Targets() {
		id, got := surface.ID, state.Instance(surface.ID).LastActivated
		p.check(id == target && slices.Equal(got, want.Path) || id != target && got == nil, "%q has activated %q; want %s on %q alone", id, got, want, target)
	}
}

func (p *page) wantSuccess(want bool) {
	p.t.Helper()
	verdict, signals := p.state().Verdict, p.Screen.Signals
	p.check(verdict.Success == want && (want && signals.All(p.task.ID) || !want && signals.None()),
		"the verdict is %+v and the signals are %+v; want success to be %v", verdict, signals, want)
}

func (p *page) wantFocus(want pilot.Pick) {
	p.t.Helper()
	item, _ := p.Screen.Item(want)
	p.check(item.Focused, "%s lacks the focus: %+v", want, p.Screen.Levels)
}

func (p *page) waitFor(condition string) {
	p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.WaitFor(ctx, condition) })
}

func eval[T any](p *page, function string, args ...any) (value T) {
	p.t.Helper()
	p.Call(&value, function, args...)
	p.must(p.Err())
	return value
}

func (p *page) box(surface string) pilot.Rect {
	p.t.Helper()
	return eval[pilot.Rect](p, `id => document.getElementById(id).getBoundingClientRect().toJSON()`, p.DOMID(surface))
}

// clickWith clicks while it holds keys, such as "Control+Shift".
func (p *page) clickWith(keys string, at pilot.Point, button browser.Button) {
	held := strings.FieldsFunc(keys, func(r rune) bool { return r == '+' })
	for _, key := range held {
		p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.KeyDown(ctx, key) })
	}
	p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Click(ctx, at.X, at.Y, button) })
	for _, key := range held {
		p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.KeyUp(ctx, key) })
	}
}
