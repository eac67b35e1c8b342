package task_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/task"
)

var locatedProblem = regexp.MustCompile(`^(fuzz(:\d+)?: .|and \d+ more problems)`)

// loadsOrExplains holds any input to the loader's promise: either problems that
// each have a place, or valid tasks that survive being written and read.
func loadsOrExplains(t *testing.T, data []byte) (loaded bool) {
	tasks, err := task.Parse("fuzz", data)
	if err != nil {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			if !locatedProblem.MatchString(line) {
				t.Fatalf("a problem without a place: %q, in\n%s", line, data)
			}
		}
		return false
	}
	again, err := task.Parse("written", []byte(written(t, tasks...)))
	if err != nil {
		t.Fatalf("%v\nafter loading\n%s", err, data)
	}
	for i := range tasks {
		if err := tasks[i].Validate(); err != nil {
			t.Fatalf("loaded an invalid task: %v, from\n%s", err, data)
		}
		if again[i].Digest() != tasks[i].Digest() {
			t.Fatalf("wrote\n%s\nand read\n%s", written(t, tasks[i]), written(t, again[i]))
		}
	}
	return true
}

// The seeds are small, since the fuzzer spends its time on shrinking what it finds in a large one.
func FuzzParse(f *testing.F) {
	const menu = "[A, {kind: submenu, label: S, items: [B, {kind: check, label: C}]}, {kind: radio, label: R, options: [x, z]}, {kind: confirm, label: D…}]"
	record := func(state string) string {
		return "id: x\nsuccess_trigger: {canonical_predicate: {target_instance_label_or_id: T, target_state: {" + state + "}}}\n"
	}
	for state, node := range map[string]string{
		"last_activated_item_path: [S, B]": "{kind: item, label: T, menu: m}, {kind: reference, text: B}",
		"checked_items: {C: on}":           "{kind: tree, nodes: [{label: U, children: [{label: T, menu: m}]}]}, {kind: text, text: V, show_if: C}",
		"radio_groups: {R: z}":             "{kind: table, columns: [K, L], rows: [{label: U, cells: [{text: V, id: T, menu: m}]}]}",
		"confirmed_action_path: D":         "{kind: canvas, width: 99, height: 99, children: [{kind: item, look: shape, label: T, menu: m, at: [0, 0], size: [50, 50]}]}",
		"cancelled_action_path: D":         "{kind: box, dir: grid, cols: 2, height: 99, children: [{kind: item, label: T, menu: m}]}",
		"menu_open: true":                  "{kind: item, label: T, menu: m, state: {checked: {C: true}}}, {kind: slider, label: V, value: 5}",
	} {
		for _, file := range []string{
			record(state) + "scene: {menus: {m: {items: " + menu + "}}, body: [" + node + "]}",
			record(state) + "scene_context: {instances: 3, layout: table_cell, guidance: text, clutter: low}", // a derived scene
		} {
			if _, err := task.Parse("seed", []byte(file)); err != nil {
				f.Fatal(err)
			}
			f.Add([]byte(file))
		}
	}
	for _, file := range []string{
		sampleFile(f), "[" + asJSON(f, record("menu_open: true")) + "]",
		strings.Replace(record("checked_items: {Pin to top: true}"), "x", "context_menu-mui-v2-T08", 1),
		"- &a {id: x, <<: *a}\n- *a", "tasks: [{canonical_type: button}]\n---\nid: a: b", "```yaml\r\nid: x\r\n```", "\xff\xfei\x00d\x00:\x00",
	} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) { loadsOrExplains(t, data) })
}

// Random bytes seldom get past YAML's parser, so this edits whole values and lines.
func TestEditedFilesLoadOrExplain(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	value := regexp.MustCompile(`\[[^\[\]{}]*\]|"[^"]*"|\pL[\pL\pN _-]*|\d+`)
	odd := []string{"null", "[]", "{}", `""`, "-1", "99999999999", "[null]", "[[a]]", "{a: b}", "…", "a__b", "true", "divider", "group", `"a\nb"`}
	var files []string
	for _, builtin := range mustBuiltin(t).All() {
		file := written(t, builtin)
		bare, _, _ := strings.Cut(file, "\n  scene:")
		files = append(files, file, file, bare, strings.Replace(bare, "id: ", "id: derived-", 1))
	}
	rounds := testsize.Pick(200, 1500)
	loaded := 0
	for range rounds {
		file := files[r.IntN(len(files))]
		for range 1 + r.IntN(2) {
			spans := value.FindAllStringIndex(file, -1)
			at, other := spans[r.IntN(len(spans))], spans[r.IntN(len(spans))]
			replacements := []string{odd[r.IntN(len(odd))], file[other[0]:other[1]], ""}
			with := replacements[r.IntN(len(replacements))]
			if with == "" {
				at = []int{strings.LastIndex(file[:at[0]], "\n") + 1, at[1] + strings.Index(file[at[1]:]+"\n", "\n")}
			}
			file = file[:at[0]] + with + file[at[1]:]
		}
		if loadsOrExplains(t, []byte(file)) {
			loaded++
		}
	}
	if loaded < rounds/10 || loaded > rounds*9/10 {
		t.Errorf("%d of %d edited files loaded, so one outcome is hardly tested", loaded, rounds)
	}
}
