package task_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/task"
)

// wantProblems checks that a file gives exactly these problems, each known by its start.
func wantProblems(t *testing.T, file string, want ...string) {
	t.Helper()
	_, err := task.Parse("f", []byte(file))
	if err == nil {
		t.Errorf("got no error, want %q", want)
		return
	}
	got := strings.Split(err.Error(), "\n")
	for i := range want {
		if len(got) != len(want) || !strings.HasPrefix(got[i], "f:"+want[i]) {
			t.Errorf("got\n%v\nwant\nf:%s", err, strings.Join(want, "\nf:"))
			return
		}
	}
}

const sampleState = `checked_items: {Word wrap: true, "2024": false}`

func TestOneMistakeGivesOneProblem(t *testing.T) {
	for _, c := range [][3]string{
		{"- id: sample", "- title: sample", `1: missing key "id"`},
		{"id: sample", "id: ../up", `1: an id names a URL`},
		{"  name:", "  format_version: 4\n  name:", `2: format_version is 4, and this ctxserve reads up to version 3`},
		{"context_menu", "context_meun", `3: sample: unknown canonical_type "context_meun"; did you mean "context_menu"?`},
		{"mui", "mantnie", `4: sample: unknown library "mantnie"; did you mean "mantine"?`},
		{"select_many", "select_mnay", `5: sample: unknown task_template "select_mnay"; did you mean "select_many"?`},
		{"browsergym_goal", "browsergym_gaol", `6: sample: unknown key "browsergym_gaol"; did you mean "browsergym_goal"?`},
		{"browsergym_goal", "goal", `6: sample: unknown key "goal"; did you mean "browsergym_goal"?`},
		{"theme: dark", "them: dark", `8: sample: unknown key "them"; did you mean "theme"?`},
		{"dark", "drak", `8: sample: unknown theme "drak"; did you mean "dark"?`},
		{"dark", "solarized", `8: sample: unknown theme "solarized"; choose from light, dark`},
		{"dark", "dark\n    theme: light", `9: sample: the key "theme" appears twice`},
		{"  scene_context:\n    theme: dark", "  theme: dark\n  scene_context:", `7: sample: the key "theme" belongs in scene_context`},
		{"      target_instance", "    target_instance", `22: sample: the key "target_instance_label_or_id" belongs in success_trigger.canonical_predicate`},
		{"and 2024", "and #2024", `6: sample: YAML takes "#2024 off for`},
		{"  scene:", "  scnee:", `23: sample: unknown key "scnee"; did you mean "scene"?`},
		{"    frame:", "    theme: dark\n    frame:", `24: sample: unknown key "theme" in a scene; its look is set in`},
		{"theme: dark", "“theme”: dark", `8: sample: unknown key "“theme”"; did you mean "theme"?`},
		{"Café logs", `"\e[31m"`, `24: sample: "title" must be text without control characters`},
		{"420", "wide", `24: sample: "width" must be a whole number, not "wide"`},
		{"- Open 🙂", "- Sort: ascending", `28: sample: unknown key "Sort"; if this is text with a colon, put it in quotes`},
		{"disabled: true", "checked: false", `29: sample: key "checked" does not apply to kind action; it belongs to kind check`},
		{"disabled: true", "disabled: maybe", `29: sample: "disabled" must be true or false, not "maybe"`},
		{"label: Hide", "lable: Hide", `30: sample: unknown key "lable"; did you mean "label"?`},
		{"label: Hide", "label: Paste", `30: sample: two items of one panel are labelled "Paste"`},
		{"eye-off", "eye-of", `30: sample: unknown icon "eye-of"; did you mean "eye-off"?`},
		{"kind: submenu", "kind: submneu", `31: sample: unknown kind "submneu"; did you mean "submenu"?`},
		{"log, menu: log", "log, menu: logs", `39: sample: no menu "logs" under menus; did you mean "log"?`},
		{"kind: check, label: Word", "kind: tick-box, label: Word", `34: sample: unknown kind "tick-box"`},
		{"kind: switch", "kind: toggle", `41: sample: unknown kind "toggle"`},

		{"isolated_card", "drawer_flow", `10: sample: layout is drawer_flow, which needs a frame of kind drawer`},
		{"layout: isolated_card", "guidance: visual", `10: sample: guidance is visual, which needs a node of kind reference`},
		{`"2"`, "4_plus", `11: sample: instances is 4_plus, but the number of targets in the scene is 2`},
		{`"2"`, "1", `11: sample: instances is 1, but`},
		{`"2"`, "many", `11: sample: instances must be a count`},
		{"clutter: low", "clutter: high", `12: sample: clutter is high, which needs 6 or more widgets and decoys; the scene has 1`},
		{"nested_overlay", "single_overlay", `14: sample: overlay_model is single_overlay, but`},
		{"region: false", "region: true", `15: sample: internal_scroll_region is true, but the menu has no max_rows`},
		{"      log:", "      log:\n        max_rows: 3", `15: sample: internal_scroll_region is false, but the goal is on row 4`},

		{"success_trigger", "outcome", `1: sample: missing key success_trigger.canonical_predicate`},
		{sampleState, "{}", `19: sample: target_state asks for nothing`},
		{sampleState, sampleState + "\n        menu_open: true", `19: sample: target_state mixes checked_items and menu_open`},
		{sampleState, sampleState + "\n        scrolled: true", `21: sample: unknown key "scrolled"`},
		{sampleState, "selected_item: Open", `20: sample: unknown key "selected_item"`},
		{sampleState, "menu_open: false", `20: sample: menu_open: false already holds`},
		{"Word wrap: true", "Word warp: true", `20: sample: the menu has no check "Word warp"; did you mean "Word wrap"?`},
		{`"2024": false`, `"2024": `, `20: sample: "2024" has no value`},
		{sampleState, "checked_items: {Word wrap: false}", `20: sample: the predicate already holds at the start`},
		{sampleState, "checked_items: {Hide: true}", `20: sample: "Hide" is of kind action, not check`},
		{sampleState, "radio_groups: {Follow: 1.5}", `20: sample: "1.5" is not an option of "Follow"; did you mean "1.50"?`},
		{sampleState, "last_activated_item_path: [hide]", `20: sample: the menu has no item [hide]; did you mean [Hide]?`},
		{sampleState, "last_activated_item_path: [View, Hide]", `20: sample: the menu has no item [View, Hide]; did you mean [Hide]?`},
		{sampleState, "last_activated_item_path: [View]", `20: sample: [View] is of kind submenu, not action; add one of its items`},
		{sampleState, "last_activated_item_path: Paste", `20: sample: [Paste] is disabled`},
		{sampleState, "confirmed_action_path: [Delete…]", `20: sample: the menu has no item [Delete…]; did you mean [Delete]?`},
		{sampleState, "{confirmed_action_path: [Delete], confirmation_result: cancelled}", `20: sample: confirmation_result "cancelled" does not go with`},
		{sampleState, "cancelled_action_path: [Delete]\n      confirm_control: Delete", `21: sample: confirm_control is "Delete", but the button`},
		{"instance: true", "instance: false", `21: sample: require_correct_instance is false, but the scene has 2 targets`},
		{"id: 日志 <b>&", "id: Acess log", `22: sample: the scene has no target "Acess log"; did you mean "Access log"?`},
		{"id: 日志 <b>&", "id: null", `22: sample: target_instance_label_or_id must say which`},
		{"target_instance_label_or_id", "target", `22: sample: unknown key "target"; did you mean "target_instance_label_or_id"?`},
		{"{kind: switch, label: Live, checked: true}", "{kind: switch, label: Live}\n      - {kind: reference, icon: lock}", `42: sample: the reference matches no item`},

		{"    theme", "\ttheme", `8: the line is indented with a tab`},
		{"    clutter", "   clutter", `12: invalid YAML: did not find expected key`},
		{"Wrap the lines", "Wrap: the lines", `2: invalid YAML: mapping values are not allowed in this context; put text that has a colon in quotes`},
		{"theme: dark", "theme: *dark", `8: unknown anchor "dark"`},
		{"é", "\xe9", `24: byte 0xE9 is not UTF-8`},
		{"\n", " ", `1: the whole file is one line`},
		{"\n", "", `1: the whole file is one line`},
		{"\n", `\n`, `1: the whole file is one line`},
	} {
		wantProblems(t, sampleFile(t, c[0], c[1]), c[2])
	}
}

func TestAllMistakesComeAtOnce(t *testing.T) {
	wantProblems(t,
		sampleFile(t, "dark", "drak", "label: Hide", "lable: Hide", "Word wrap: true", "Wrap: true", "log, menu: log", "log, menu: x")+
			"- id: broken\n  name: a: b\n"+sampleFile(t)+"- just words\n",
		`8: sample: unknown theme`, `20: sample: the menu has no check "Wrap"`, `30: sample: unknown key "lable"`, `39: sample: no menu "x"`,
		`43: invalid YAML`, `44: sample: the id is repeated; it is first used at f:1`, `85: a task is a mapping`)
}

func TestAnUnknownIconHidesNoOtherMistake(t *testing.T) {
	wantProblems(t, sampleFile(t, "eye-off", "zzzzzzzz", `"2"`, "3", "Word wrap: true", "Wrap: true"),
		"11: sample: instances is 3", "20: sample: the menu has no check", "30: sample: unknown icon")
}

func TestAnIndentedSceneIsNotReplacedByADerivedOne(t *testing.T) {
	wantProblems(t, `
id: a
success_trigger:
  canonical_predicate: {target_state: {menu_open: true}}
  scene: {menus: {m: {items: [Open]}}, body: [{kind: item, label: A, menu: m}]}
`, `5: a: the key "scene" belongs in the task itself`)
}

func TestMistakesInJSONHaveLines(t *testing.T) {
	file := asJSON(t, sampleFile(t))
	line := 1 + strings.Count(file[:strings.Index(file, `"dark"`)], "\n")
	wantProblems(t, strings.Replace(file, `"dark"`, `"drak"`, 1), fmt.Sprintf("%d: sample: unknown theme", line))
	wantProblems(t, strings.Replace(file, `"dark"`, `"dark" "x"`, 1), fmt.Sprintf("%d: invalid JSON", line))
	wantProblems(t, strings.Replace(file, `"theme"`, "// at night\n\"theme\"", 1), fmt.Sprintf("%d: invalid JSON: it has no comments", line))
	wantProblems(t, file[:strings.Index(file, `"dark"`)], fmt.Sprintf("%d: invalid JSON: the file ends", line))
}

func TestEachDocumentGivesItsSyntaxError(t *testing.T) {
	wantProblems(t, "id: a: b\n---\nid: [\n---\n- canonical_type: button\n- id: c: d\n", "1: invalid YAML", "3: invalid YAML", "6: invalid YAML")
}

func TestAFileWithoutTasksIsAMistake(t *testing.T) {
	wantProblems(t, "", " no context_menu task found")
	wantProblems(t, "- {id: a, canonical_type: button}", " no context_menu task found; skipped 1 record of another component type (button)")
	wantProblems(t, "# My tasks "+sampleFile(t, "\n", " "), "1: the whole file is one line")
}

func TestLimits(t *testing.T) {
	bomb := func(levels int) string {
		file := "- id: bomb\n  a0: &a0 [x]\n"
		for i := 1; i <= levels; i++ {
			file += fmt.Sprintf("  a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 10))
		}
		return file
	}
	wantProblems(t, bomb(40), "1: aliases expand the file beyond the limit")
	wantProblems(t, bomb(5), "1: the task is larger than the limit")
	if testsize.Pick(false, true) { // these take seconds each under -race
		wantProblems(t, strings.Repeat(bomb(4), 1000), "1: aliases expand the file beyond the limit")
		wantProblems(t, strings.Repeat("- a\n", 200_001), " the file is beyond the limit of 200000 records")
		wantProblems(t, "a: ["+strings.Repeat("a,", 5_000_000)+"]", "1: the text is beyond the limit")
	}
	var rows, outcome []string
	for i := range 2001 {
		rows = append(rows, fmt.Sprintf("{kind: item, label: R%d, menu: m}", i))
		outcome = append(outcome, fmt.Sprintf("R%d: {badges: {Done: true}}", i))
	}
	wantProblems(t, "id: big\nscene: {menus: {m: {items: [Open]}}, body: ["+strings.Join(rows, ",")+"]}\n"+
		"success_trigger: {canonical_predicate: {target_state: {outcome: {"+strings.Join(outcome, ",")+"}}}}",
		"2: big: the scene has 2001 items")
	wantProblems(t, "- &a {id: x, <<: *a}", "1: values are nested beyond the limit of 64 levels, or an alias is inside its own anchor")
	wantProblems(t, strings.Repeat("[", 100)+strings.Repeat("]", 100), "1: values are nested beyond the limit")
	wantProblems(t, "a: "+strings.Repeat("[", 1_000_000), "1: the file is nested far too deeply")
	wantProblems(t, sampleFile(t, "Café logs", strings.Repeat("x", 10_001)), `24: sample: "title" must be at most 10000 bytes long`)
}

func TestALibraryOfOnesOwnIsNoTypo(t *testing.T) {
	const record = "{id: a, implementation_source: %s, success_trigger: {canonical_predicate: {target_state: {menu_open: true}}}}"
	for name, meant := range map[string]string{"mantina": "", "mantine2": "", "fluent9": "", "mantnie": "mantine", "our-ktt": "our-kit"} {
		_, err := task.Parse("f", fmt.Appendf(nil, record, name), "Mantina", "our-kit")
		if meant == "" && err != nil || meant != "" && !strings.Contains(fmt.Sprint(err), fmt.Sprintf("did you mean %q", meant)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
