package task_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A knob is one thing that GenerateOptions can fix, and how to read it off a task.
type knob struct {
	name   string
	values []string
	fix    func(*task.GenerateOptions, string)
	read   func(*task.Task) string
}

func knobs() []knob {
	type options = task.GenerateOptions
	all := []knob{
		{"template", generate.TemplateNames(), func(o *options, v string) { o.Template = v }, func(t *task.Task) string { return t.Template }},
		{"layout", generate.Layouts(), func(o *options, v string) { o.Layout = v }, func(t *task.Task) string { return t.Claims.Layout }},
		{"instances", generate.InstanceCounts(), func(o *options, v string) { o.Instances = v }, func(t *task.Task) string { return t.Claims.Instances }},
		{"guidance", generate.Guidances(), func(o *options, v string) { o.Guidance = v }, func(t *task.Task) string { return t.Claims.Guidance }},
		{"domain", scene.Apps(), func(o *options, v string) { o.Domain = v }, func(t *task.Task) string { return t.Scene.Shell.App }},
		{"library", []string{"antd", "mui", "mantine"}, func(o *options, v string) { o.Library = v }, func(t *task.Task) string { return t.Library }},
		{
			"depth", []string{"1", "2", "3"},
			func(o *options, v string) { o.Depth = int(v[0] - '0') },
			func(t *task.Task) string { return fmt.Sprint(slices.Max(append(depthsOf(t), 1))) },
		},
	}
	for _, f := range scene.Factors() {
		all = append(all, knob{f.Name, f.Values, func(o *options, v string) { *f.Field(&o.Look) = v }, func(t *task.Task) string { return *f.Field(&t.Scene.Look) }})
	}
	return all
}

func TestGenerateCoversAndFixesEveryKnob(t *testing.T) {
	free, ids := mustGenerate(t, task.GenerateOptions{Count: 300}), map[string]bool{}
	for _, k := range knobs() {
		for _, value := range k.values {
			if !slices.ContainsFunc(free, func(tk *task.Task) bool { return k.read(tk) == value }) {
				t.Errorf("no task has %s %s", k.name, value)
			}
			o := task.GenerateOptions{Count: 20}
			k.fix(&o, value)
			for _, tk := range mustGenerate(t, o) {
				if got := k.read(tk); got != value {
					t.Errorf("%s has %s %s, not %s", tk.ID, k.name, got, value)
				}
				if ids[tk.ID] {
					t.Errorf("other options gave the id %s too", tk.ID)
				}
				ids[tk.ID] = true
			}
		}
	}
}

func TestSplitsShareNoDomainNameOrTitle(t *testing.T) {
	wordsOf := func(split string) map[string]bool {
		tasks, words := mustGenerate(t, task.GenerateOptions{Count: testsize.Pick(100, 400), Split: split}), map[string]bool{}
		for _, tk := range slices.Concat(tasks, variantsOf(t, tasks, 1)) {
			words[tk.Scene.Shell.App], words[tk.Scene.Frame.Title] = true, true
			for _, surface := range tk.Scene.Surfaces() {
				words[surface.Label] = true
			}
		}
		return words
	}
	train := wordsOf("train")
	for word := range wordsOf("test") {
		if train[word] {
			t.Errorf("both splits have %q", word)
		}
	}
}

func TestGeneratedTasksSurviveTheirFileAndALargerCount(t *testing.T) {
	more := mustGenerate(t, task.GenerateOptions{Count: 120, Seed: 6})
	for i, got := range mustParse(t, written(t, mustGenerate(t, task.GenerateOptions{Count: 100, Seed: 6})...)) {
		if got.Digest() != more[i].Digest() {
			t.Errorf("got\n%s\nwant\n%s", written(t, got), written(t, more[i]))
		}
	}
}

func TestImpossibleOptionsAreExplained(t *testing.T) {
	for want, o := range map[string]task.GenerateOptions{
		"count is 0":                                        {},
		"count is 1000000":                                  {Count: 1_000_000},
		"depth is 4":                                        {Count: 1, Depth: 4},
		`did you mean "scroll_find"`:                        {Count: 1, Template: "scroll-find"},
		"choose from train, test":                           {Count: 1, Split: "validation"},
		`unknown library "chakra"`:                          {Count: 1, Library: "chakra"},
		`unknown theme "sepia"`:                             {Count: 1, Look: scene.Look{Theme: "sepia"}},
		"the domain files is not in the test split":         {Count: 1, Split: "test", Domain: "files"},
		"hierarchical_path_select cannot have depth 1":      {Count: 1, Template: "hierarchical_path_select", Depth: 1},
		"match_reference cannot have text guidance, only v": {Count: 1, Template: "match_reference", Guidance: "text"},
	} {
		if _, err := task.Generate(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
