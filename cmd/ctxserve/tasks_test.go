package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const ownTaskFile = `- id: mine
  browsergym_goal: "Open the menu\nof <Notes>."
  implementation_source: radix
  scene_context: {theme: dark}
  success_trigger: {canonical_predicate: {target_state: {menu_open: true}}}
  scene: {menus: {m: {items: [Open]}}, body: [{kind: item, label: <Notes>, menu: m}]}
- {id: other, canonical_type: button}
`

// saveOwnTask writes mine.yaml in the working folder, with replacements.
func saveOwnTask(t *testing.T, oldNew ...string) {
	t.Helper()
	if err := os.WriteFile("mine.yaml", []byte(strings.NewReplacer(oldNew...).Replace(ownTaskFile)), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestList(t *testing.T) {
	t.Chdir(t.TempDir())
	saveOwnTask(t)
	table := expectExit(t, fakeLibraries(), strings.Fields("list --tasks mine.yaml mine"), 0, "skipped 1 record")
	if want := "ID    LIB   TEMPLATE  TIER  NAME\nmine  antd  -         -     Open the menu of <Notes>.\n"; table != want {
		t.Errorf("got\n%swant\n%s", table, want)
	}

	var listed struct{ Tasks []listedTask }
	if err := json.Unmarshal([]byte(expectExit(t, fakeLibraries(), strings.Fields("list --tasks mine.yaml --json"), 0, "")), &listed); err != nil {
		t.Fatal(err)
	}
	builtin, err := task.Builtin()
	if err != nil || len(listed.Tasks) != len(builtin.All())+1 {
		t.Fatalf("listed %d tasks: %v", len(listed.Tasks), err)
	}
	if last := listed.Tasks[len(listed.Tasks)-1]; last.ID != "mine" || last.Theme != "dark" || last.Goal != "Open the menu\nof <Notes>." {
		t.Errorf("got %+v", last)
	}
	expectExit(t, fakeLibraries(), strings.Fields("list --tasks mine.yaml mnie"), exitUsage, `did you mean "mine"?`)
}

func TestShowPrintsAFileThatLoads(t *testing.T) {
	want, err := new(app).oneTask(bookmarkTask, variantFlags{Seed: 7, Look: scene.Look{Theme: "dark"}})
	if err != nil {
		t.Fatal(err)
	}
	for flag, start := range map[string]string{"": "- id: ", "--json": "[\n"} {
		file := expectExit(t, nil, strings.Fields("show "+bookmarkTask+" --seed 7 --theme dark "+flag), 0, "")
		got, err := task.Parse("shown", []byte(file))
		if err != nil || len(got) != 1 || got[0].Digest() != want.Digest() || !strings.HasPrefix(file, start) {
			t.Errorf("%v; printed\n%s", err, file)
		}
	}
	expectExit(t, nil, strings.Fields("show --theme drak"), exitUsage, `did you mean "dark"?`)
}

func TestValidate(t *testing.T) {
	t.Chdir(t.TempDir())
	saveOwnTask(t)
	expectExit(t, fakeLibraries(), strings.Fields("validate ."), 0, "valid tasks: 1\nskipped 1 record of another component type (button)\n"+
		`there is no library "radix" here, so antd draws its tasks`)
	expectExit(t, nil, strings.Fields("validate"), exitUsage, "takes one PATH or more")

	saveOwnTask(t, "dark", "drak", "menu: m", "menu: n")
	expectExit(t, nil, strings.Fields("validate mine.yaml"), exitUsage, "mine.yaml:4: mine: unknown theme")

	var out bytes.Buffer
	code := (&app{stdout: &out, stderr: io.Discard}).execute(t.Context(), strings.Fields("validate mine.yaml --json"))
	var got validation
	if err := json.Unmarshal(out.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	want := problem.List{
		{File: "mine.yaml", Line: 4, Task: "mine", Message: `unknown theme "drak"; did you mean "dark"?`},
		{File: "mine.yaml", Line: 6, Task: "mine", Message: `no menu "n" under menus; did you mean "m"?`},
	}
	if code != exitUsage || got.Valid || !reflect.DeepEqual(got.Problems, want) {
		t.Errorf("exit %d; printed %s", code, &out)
	}
}

func TestLoadingWarnsOfTheFirstFewKeysThatDoNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	keys := "theme: dark"
	for i := range 30 {
		keys += fmt.Sprintf(", key%d: 1", i)
	}
	saveOwnTask(t, "theme: dark", keys)
	expectExit(t, fakeLibraries(), strings.Fields("list --tasks mine.yaml"), 0, "and 12 more warnings")
	expectExit(t, fakeLibraries(), strings.Fields("validate mine.yaml"), 0, `warning: mine: the key "key29" on line 4 does nothing`)
}

func TestSchemaIsJSON(t *testing.T) {
	if !json.Valid([]byte(expectExit(t, nil, []string{"schema"}, 0, "json-schema.org/draft-07"))) {
		t.Error("the schema is not JSON")
	}
}

func TestWatchServesASavedTask(t *testing.T) {
	t.Setenv("CTXSERVE_TOKEN", "")
	expectExit(t, nil, []string{"--watch"}, exitUsage, "name them with --tasks")

	t.Chdir(t.TempDir())
	saveOwnTask(t)
	url := serveInBackground(t, fakeLibraries(), "--tasks", "mine.yaml", "--watch")
	saveOwnTask(t, "id: mine", "id: renamed")
	status := func(id string) int {
		response, err := http.Get(url + "/task/" + id)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		return response.StatusCode
	}
	for poll, deadline := time.Tick(20*time.Millisecond), time.Now().Add(30*time.Second); status("renamed") != http.StatusOK; {
		if (<-poll).After(deadline) {
			t.Fatal("the saved task was never served")
		}
	}
	if got := status("mine"); got != http.StatusNotFound {
		t.Errorf("the old id gives %d", got)
	}
}
