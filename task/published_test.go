package task_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// publishedCounts gives the number of records in each of ComponentBench's files.
var publishedCounts = map[string]int{"17_context_menu_v2_tasks.yaml": 48, "context_menu_v1_tasks.yaml": 30}

// A plainRecord is a record as yaml.v3 alone reads it, so that a fault in the
// loader cannot make both sides of a comparison wrong in the same way.
type plainRecord struct {
	ID         string
	Type       string            `yaml:"canonical_type"`
	Library    string            `yaml:"implementation_source"`
	Template   string            `yaml:"task_template"`
	Scene      map[string]string `yaml:"scene_context"`
	Component  map[string]string `yaml:"component_context"`
	Difficulty struct {
		Bucket string `yaml:"difficulty_bucket"`
		Tier   string
	}
	Trigger struct {
		Predicate struct {
			Type           string         `yaml:"predicate_type"`
			State          map[string]any `yaml:"target_state"`
			RequireConfirm bool           `yaml:"require_confirm"`
			ConfirmControl string         `yaml:"confirm_control"`
			NamesTarget    bool           `yaml:"require_correct_instance"`
			Target         string         `yaml:"target_instance_label_or_id"`
		} `yaml:"canonical_predicate"`
	} `yaml:"success_trigger"`
	Goal      string   `yaml:"browsergym_goal"`
	Negatives []string `yaml:"negative_cases"`
}

func decodePlain[T any](t *testing.T, path string) (records []T) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal(data, &records); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return records
}

func builtinFileOf(id string) string {
	return filepath.Join("builtin", strings.TrimPrefix(id, "context_menu-")+".yaml")
}

// eachPublished calls check with every published record, the built-in task of
// that id, and the task that loading the published file gives.
func eachPublished(t *testing.T, check func(t *testing.T, record plainRecord, builtin, loaded *task.Task)) {
	t.Helper()
	builtins, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	seen := 0
	for file, count := range publishedCounts {
		path := testutil.Published(t, file)
		records := decodePlain[plainRecord](t, path)
		if len(records) != count {
			t.Fatalf("%s has %d records, want %d", file, len(records), count)
		}
		set, err := task.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, record := range records {
			builtin, err := builtins.Get(record.ID)
			if err != nil {
				t.Fatal(err)
			}
			loaded, err := set.Get(record.ID)
			if err != nil {
				t.Fatal(err)
			}
			seen++
			t.Run(record.ID, func(t *testing.T) { check(t, record, builtin, loaded) })
		}
	}
	if n := len(builtins.All()); n != seen {
		t.Errorf("%d tasks are built in, but %d are published", n, seen)
	}
}

func TestBuiltinFilesHoldThePublishedFacts(t *testing.T) {
	eachPublished(t, func(t *testing.T, want plainRecord, _, _ *task.Task) {
		want.Goal, want.Negatives = "", nil // prose does not carry over
		if got := decodePlain[plainRecord](t, builtinFileOf(want.ID)); !reflect.DeepEqual(got, []plainRecord{want}) {
			t.Errorf("\n got %+v\nwant %+v", got, want)
		}
	})
}

func TestBuiltinTasksAgreeWithPublished(t *testing.T) {
	eachPublished(t, func(t *testing.T, record plainRecord, builtin, loaded *task.Task) {
		t.Run("built in", func(t *testing.T) { agreeWithRecord(t, builtin, record) })
		t.Run("loaded", func(t *testing.T) { agreeWithRecord(t, loaded, record) })
		if loaded.Derived || !reflect.DeepEqual(loaded.Scene, builtin.Scene) {
			t.Error("the published record does not run on the built-in scene")
		}
		if loaded.Goal != record.Goal || loaded.GoalSource != task.GoalFromFile {
			t.Errorf("loaded goal is %q from %q, want the file's", loaded.Goal, loaded.GoalSource)
		}
		if builtin.GoalSource != task.GoalFromProduct {
			t.Errorf("built-in goal is from %q, want the product's", builtin.GoalSource)
		}
	})
}

func agreeWithRecord(t *testing.T, got *task.Task, want plainRecord) {
	t.Helper()
	look, claims, p := got.Scene.Look, got.Claims, want.Trigger.Predicate
	scrolls := ""
	if claims.InternalScroll != nil {
		scrolls = fmt.Sprint(*claims.InternalScroll)
	}
	if targets := got.Scene.Targets(); p.Target == "" && len(targets) == 1 {
		p.Target = targets[0].ID
	}
	for field, pair := range map[string][2]any{
		"library":            {got.Library, want.Library},
		"template":           {got.Template, want.Template},
		"bucket":             {got.Bucket, want.Difficulty.Bucket},
		"tier":               {got.Tier, want.Difficulty.Tier},
		"theme":              {look.Theme, want.Scene["theme"]},
		"spacing":            {look.Spacing, want.Scene["spacing"]},
		"scale":              {look.Scale, want.Scene["scale"]},
		"placement":          {look.Placement, want.Scene["placement"]},
		"clutter":            {look.Clutter, want.Scene["clutter"]},
		"layout":             {claims.Layout, want.Scene["layout"]},
		"instances":          {claims.Instances, want.Scene["instances"]},
		"guidance":           {claims.Guidance, want.Scene["guidance"]},
		"overlay model":      {claims.OverlayModel, want.Component["overlay_model"]},
		"internal scroll":    {scrolls, want.Component["internal_scroll_region"]},
		"confirmation model": {claims.ConfirmationModel, want.Component["confirmation_model"]},
		"primitive":          {claims.Primitive, want.Component["secondary_supporting_primitive"]},
		"predicate type":     {got.Predicate.Type, p.Type},
		"target":             {got.Predicate.Target, p.Target},
		"names its target":   {got.Predicate.NamesTarget, p.NamesTarget},
		"confirm control":    {got.Predicate.ConfirmControl, p.ConfirmControl},
		"target state":       {publishedState(got.Predicate), p.State},
	} {
		// As YAML, typed values and the decoder's untyped ones compare alike.
		have, _ := yaml.Marshal(pair[0])
		need, _ := yaml.Marshal(pair[1])
		if !slices.Equal(have, need) {
			t.Errorf("%s is %v, want %v", field, pair[0], pair[1])
		}
	}
}

// publishedState spells a predicate as a record's target_state.
func publishedState(p task.Predicate) map[string]any {
	key, path := string(p.Shape), []string(p.Path)
	switch p.Shape {
	case task.ShapeChecks:
		return map[string]any{key: p.Checks}
	case task.ShapeRadios:
		return map[string]any{key: p.Radios}
	case task.ShapeConfirm:
		return map[string]any{key: path, "confirmation_result": "confirmed"}
	case task.ShapeCancel:
		return map[string]any{key: path, "confirmation_result": "cancelled"}
	case task.ShapeOpen:
		return map[string]any{key: true}
	default:
		return map[string]any{key: path}
	}
}

// notLabels lists the capitalised words of negative cases that name nothing on screen.
var notLabels = map[string]string{
	"AntD": "a library",
	"ON":   "a check's state",
	"OFF":  "a check's state",
}

// shortenedLabels gives the full label where a task's negative cases use part of one.
var shortenedLabels = map[string]map[string]string{
	"context_menu-antd-v2-T05": {"A1B2": "API key A1B2", "B7E4": "API key B7E4", "C9D1": "API key C9D1", "D3K8": "API key D3K8"},
	"context_menu-antd-T05":    {"Secondary": "Secondary document"},
}

func TestScenesHaveTheLabelsOfNegativeCases(t *testing.T) {
	quoted := regexp.MustCompile(`“([^”]+)”`)
	// Most cases name labels without quotes, so every capital after a sentence's first counts too.
	capitalised := regexp.MustCompile(`[ (/](\p{Lu}[\pL\pN]*)`)
	eachPublished(t, func(t *testing.T, record plainRecord, builtin, _ *task.Task) {
		labels := pointableLabels(builtin.Scene)
		for _, negative := range record.Negatives {
			for _, match := range quoted.FindAllStringSubmatch(negative, -1) {
				if !slices.Contains(labels, match[1]) {
					t.Errorf("the scene lacks %q, named in: %s", match[1], negative)
				}
			}
			rest := quoted.ReplaceAllString(negative, "*")
			for short, full := range shortenedLabels[record.ID] {
				rest = strings.ReplaceAll(rest, short, full)
			}
			for _, label := range labels {
				rest = strings.ReplaceAll(rest, label, "*")
			}
			for _, match := range capitalised.FindAllStringSubmatch(rest, -1) {
				if notLabels[match[1]] == "" {
					t.Errorf("the scene has no label at %q in: %s", match[1], negative)
				}
			}
		}
	})
}

// pointableLabels lists the labels of surfaces, menu items and footer buttons, longest first.
func pointableLabels(s *scene.Scene) []string {
	var labels []string
	for _, surface := range s.Surfaces() {
		labels = append(labels, surface.Label, surface.Column)
	}
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			labels = append(append(labels, item.Label, item.Name(), item.OK, item.Cancel), item.Options...)
		}
	}
	slices.SortFunc(labels, func(a, b string) int { return len(b) - len(a) })
	return slices.DeleteFunc(labels, func(label string) bool { return label == "" })
}

func TestBuiltinFilesShareNoSentenceWithPublished(t *testing.T) {
	published := map[string]bool{}
	for file := range publishedCounts {
		for _, phrase := range prosePhrases(decodePlain[any](t, testutil.Published(t, file))) {
			published[phrase] = true
		}
	}
	eachPublished(t, func(t *testing.T, record plainRecord, _, _ *task.Task) {
		if phrases := prosePhrases(record.Goal); len(phrases) == 0 || !published[phrases[0]] {
			t.Fatal("a copy of the published goal would go unnoticed")
		}
		for _, phrase := range prosePhrases(decodePlain[any](t, builtinFileOf(record.ID))) {
			if published[phrase] {
				t.Errorf("%q is published text", phrase)
			}
		}
	})
}

var proseWord = regexp.MustCompile(`[\pL\pN_-]+`)

// prosePhrases lists every run of five words in the strings of a decoded
// value. Five is one more than the longest label, which is a fact and carries over.
func prosePhrases(value any) (phrases []string) {
	const length = 5
	switch v := value.(type) {
	case string:
		words := proseWord.FindAllString(strings.ToLower(v), -1)
		for i := 0; i+length <= len(words); i++ {
			phrases = append(phrases, strings.Join(words[i:i+length], " "))
		}
	case []any:
		for _, element := range v {
			phrases = append(phrases, prosePhrases(element)...)
		}
	case map[string]any:
		for _, element := range v {
			phrases = append(phrases, prosePhrases(element)...)
		}
	}
	return phrases
}
