package task_test

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// sampleFile returns testdata/sample.yaml with each old text replaced by the one after it.
func sampleFile(t testing.TB, oldNew ...string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/sample.yaml")
	if err != nil {
		t.Fatal(err)
	}
	file := string(data)
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(file, oldNew[i]) {
			t.Fatalf("the sample has no %q", oldNew[i])
		}
		file = strings.ReplaceAll(file, oldNew[i], oldNew[i+1])
	}
	return file
}

func asJSON(t testing.TB, file string) string {
	t.Helper()
	var value any
	if err := yaml.Unmarshal([]byte(file), &value); err != nil {
		t.Fatal(err)
	}
	data, err := json.MarshalIndent(value, "", "\t")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestParseReadsEveryField(t *testing.T) {
	got := *mustParse(t, sampleFile(t))[0]
	if want := (scene.Look{Theme: "dark", Spacing: "comfortable", Scale: "default", Placement: "top_left", Clutter: "low"}); got.Scene.Look != want {
		t.Errorf("got the look %+v, want %+v", got.Scene.Look, want)
	}
	if radio := got.Scene.Menus["log"].Find(scene.Path{"View", "Follow"}); !reflect.DeepEqual(radio.Options, []string{"On", "Off", "1.50"}) {
		t.Errorf("got the options %q", radio.Options)
	}
	got.Scene = nil
	want := task.Task{
		ID: "sample", Name: "Wrap the lines of a log", Library: "mui", Template: "select_many", Bucket: "easy", Tier: "L1", Family: "sample",
		Goal: "Turn Word wrap on and 2024 off for 日志 <b>&.", GoalSource: task.GoalFromFile,
		Claims: task.Claims{Layout: "isolated_card", Instances: "2", OverlayModel: "nested_overlay", InternalScroll: new(false)},
		Predicate: task.Predicate{
			Shape: task.ShapeChecks, Target: "日志 <b>&", NamesTarget: true, Checks: map[string]bool{"Word wrap": true, "2024": false},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestParseReadsFilesAsPeopleWriteThem(t *testing.T) {
	clean := sampleFile(t)
	encoded := func(e encoding.Encoding) string {
		file, err := e.NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	single := regexp.MustCompile(`(?m)^[- ] `).ReplaceAllString(clean, "")
	inJSON := asJSON(t, clean)
	const button = "- id: button-1\n  canonical_type: button\n"
	want := mustParse(t, clean)
	for name, file := range map[string]string{
		"one record":            single,
		"several documents":     "---\n" + single + "---\n---\n" + button + "...\n",
		"a tasks key":           "version: 3\ntasks:\n" + clean,
		"comments":              "# yaml-language-server: $schema=schema.json\n\n---\n" + clean + "# the end",
		"JSON":                  inJSON,
		"one JSON object":       strings.Trim(inJSON, "[]"),
		"JSON lines":            strings.ReplaceAll(strings.Trim(inJSON, "[]"), "\n", "") + "\n" + `{"canonical_type": "button"}`,
		"JSON escapes":          strings.ReplaceAll(inJSON, "🙂", `\ud83d\ude42`),
		"JSON with a BOM":       "\uFEFF" + inJSON,
		"JSON's trailing comma": strings.TrimSuffix(inJSON, "\n]") + ",\n]",
		"a BOM and CRLF":        encoded(unicode.UTF8BOM),
		"CR":                    strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":              encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":              encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"no-break spaces":       sampleFile(t, " ", "\u00a0"),
		"a Markdown fence":      "```yaml\n" + clean + "```\n",
		"a YAML directive":      "%YAML 1.1\n---\n" + clean,
		"full-width letters":    sampleFile(t, "dark", "ｄａｒｋ"),
		"decomposed accents":    sampleFile(t, "é", "e\u0301"),
		"letter case": sampleFile(t, "dark", "DARK", "top_left", "Top Left", "mui", "MUI", "L1", "l1", "kind: check", "kind: Check",
			"eye-off", "Eye_Off", "context_menu", "Context-Menu", "select_many", "Select_Many"),
		"on and off":         sampleFile(t, "true", "on", "false", "OFF"),
		"quoted scalars":     sampleFile(t, "true", `"Yes"`, "420", `"420"`),
		"nothing quoted":     sampleFile(t, `"`, ""),
		"a folded goal":      sampleFile(t, "goal: Turn Word wrap", "goal: >\n    Turn Word wrap\n   "),
		"keys of one's own":  sampleFile(t, "  scene:", "  notes: [a, b]\n  x-date: 2025-01-01\n  x-owner: {x: 1}\n  scene:", "tier: L1", "tier: L1, justification: none"),
		"nulls":              sampleFile(t, "      require_c", "      confirm_control: null\n      tolerance: ~\n      require_c"),
		"an implied demand":  sampleFile(t, "      require_correct_instance: true\n", ""),
		"anchors and merges": sampleFile(t, "- {kind: item, label: Access", "- &row {kind: item, label: Access", "{kind: item, label: 日志 <b>&, menu: log}", "{label: 日志 <b>&, <<: *row}"),
		"another's anchor":   button + "  theme: &theme dark\n" + sampleFile(t, "theme: dark", "theme: *theme"),
		"another type":       button + "  notes: not: valid YAML\n" + clean,
	} {
		got, err := task.Parse(name, []byte(file))
		if err != nil {
			t.Error(err)
		} else if !reflect.DeepEqual(got, want) || got[0].Digest() != want[0].Digest() {
			t.Errorf("%s: got\n%s", name, written(t, got...))
		}
	}
}

func TestParseSpellsInstances(t *testing.T) {
	for spelling, want := range map[string]string{"2": "2", "2.0": "2", "2+": "2_plus", "2 Plus": "2_plus", "1_plus": "1_plus"} {
		if got := mustParse(t, sampleFile(t, `instances: "2"`, "instances: "+spelling))[0].Claims.Instances; got != want {
			t.Errorf("%s: got %q, want %q", spelling, got, want)
		}
	}
}

func TestParseFindsTheTarget(t *testing.T) {
	byLabel := sampleFile(t, "{kind: item, label: 日志", "{kind: item, id: second, label: 日志")
	if got := mustParse(t, byLabel)[0].Predicate.Target; got != "second" {
		t.Errorf("by label: got %q, want the id", got)
	}
	onlyOne := sampleFile(t, "id: 日志 <b>&", "id: null", "Access log, menu: log", "Access log", `"2"`, "1", "instance: true", "instance: false")
	if got := mustParse(t, onlyOne)[0].Predicate; got.Target != "日志 <b>&" || got.NamesTarget {
		t.Errorf("the only target: got %+v", got)
	}
}

func TestParseWordsAMissingGoal(t *testing.T) {
	got := mustParse(t, sampleFile(t, "browsergym_goal", "ui_copy"))[0]
	if got.GoalSource != task.GoalFromProduct || !strings.Contains(got.Goal, "Word wrap") || strings.HasPrefix(got.Goal, "Turn Word wrap on and") {
		t.Errorf("got the goal %q from %q", got.Goal, got.GoalSource)
	}
}
