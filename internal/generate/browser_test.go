package generate_test

import (
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func builtinTasks(t *testing.T) []*task.Task {
	set, err := task.Builtin()
	must(t, err)
	return set.All()
}

func generateTasks(t *testing.T, o task.GenerateOptions) []*task.Task {
	tasks, err := task.Generate(o)
	must(t, err)
	return tasks
}

func serve(t *testing.T, tasks []*task.Task) *server.Server {
	s, err := server.New(server.Options{Tasks: task.NewSet(tasks...), Renderers: testutil.Renderers()})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestASampleOfVariantsAndGeneratedTasksPassesTheAudit(t *testing.T) {
	builtin := builtinTasks(t)
	var generated []*task.Task
	for i, template := range generate.TemplateNames() {
		layout := generate.Layouts()[i%len(generate.Layouts())]
		generated = append(generated, generateTasks(t, task.GenerateOptions{Count: 1, Seed: int64(i), Template: template, Layout: layout})...)
	}
	s := serve(t, slices.Concat(builtin, generated))
	cases := audit.Grid{Tasks: builtin, Seeds: []int64{1, 2, 3}, Libraries: libraries()}.Sample(6, 1)
	for i, tk := range generated {
		cases = append(cases, audit.Case{Task: tk.ID, Library: libraries()[i%len(libraries())]})
	}
	report, err := audit.Run(t.Context(), testsize.Sample(t, cases, 3), audit.Options{Server: s, Browser: browsertest.Browser(t)})
	must(t, err)
	for _, result := range report.Results {
		if !result.Passed {
			t.Errorf("%s: %q", result.Case, result.Failures)
		}
	}
}

// sightScript reports which surfaces show to their lower edge, and how far each scrolling box can scroll.
const sightScript = `(() => {
	const frame = document.querySelector("[data-frame]"), seen = [];
	for (let i = 0, surface; (surface = document.getElementById("s" + i)); i++) {
		let fold = innerHeight;
		for (let box = surface.parentElement; box !== frame; box = box.parentElement)
			if (getComputedStyle(box).overflowY !== "visible") fold = Math.min(fold, box.getBoundingClientRect().bottom);
		seen.push(surface.getBoundingClientRect().bottom <= fold + 1);
	}
	return {seen, scrolls: [...frame.querySelectorAll(".ctx-scroll")].map(box => box.scrollHeight - box.clientHeight)};
})()`

// The estimate is frozen with the generator's version, so only the libraries that it was made for are held to it.
func TestWhatTheEstimateFindsInViewIsInView(t *testing.T) {
	tasks := generateTasks(t, task.GenerateOptions{Count: 6, Layout: "nested_scroll"})
	for i, base := range builtinTasks(t) {
		if base.Claims.Layout == "nested_scroll" || i%8 == 0 {
			variant, err := base.Variant(1)
			must(t, err)
			largest, err := variant.WithLook(scene.Look{Spacing: "comfortable", Scale: "default", Clutter: "high"})
			must(t, err)
			tasks = append(tasks, variant, largest)
		}
	}
	s := serve(t, tasks[:1])
	site := httptest.NewServer(s)
	defer site.Close()
	tab := browsertest.Tab(t)
	for _, library := range []string{"antd", "mantine", "mui"} {
		episode, err := s.Start(server.EpisodeRequest{Task: tasks[0].ID, Library: library})
		must(t, err)
		must(t, tab.Load(browsertest.Context(t), site.URL+episode.URL))
		for _, tk := range testsize.Sample(t, tasks, 9) {
			ctx, page := browsertest.Context(t), plugins.Episode{ID: episode.ID, Events: episode.URL + "/events"}
			must(t, tab.Swap(ctx, view.Data(tk.Scene, tk.Scene.Initial()), page, episode.URL))
			var got struct {
				Seen    []bool
				Scrolls []int
			}
			must(t, tab.Eval(ctx, sightScript, &got))
			surfaces := tk.Scene.Surfaces()
			for i, expected := range generate.InView(tk.Scene) {
				if (expected || surfaces[i].ID == tk.Predicate.Target) && !got.Seen[i] {
					t.Errorf("%s seed %d, %+v, in %s: %q is out of view", tk.ID, tk.Seed, tk.Scene.Look, library, surfaces[i].ID)
				}
			}
			if slices.Contains(got.Scrolls, 0) {
				t.Errorf("%s seed %d, %+v, in %s: a box has nothing to scroll", tk.ID, tk.Seed, tk.Scene.Look, library)
			}
		}
	}
}

// Were some target of a generated task out of view, the goal would lean to the first ones.
func TestEveryGeneratedTargetIsInView(t *testing.T) {
	for _, tk := range generateTasks(t, task.GenerateOptions{Count: testsize.Pick(400, 2000), Seed: 7}) {
		surfaces := tk.Scene.Surfaces()
		for i, inView := range generate.InView(tk.Scene) {
			if !inView && surfaces[i].Menu != "" {
				t.Errorf("%s: %q is out of view", tk.ID, surfaces[i].ID)
			}
		}
	}
}

func libraries() (names []string) {
	for _, r := range testutil.Renderers() {
		names = append(names, r.Info().Name)
	}
	return names
}
