package task_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// germanTask returns the guide's own example, and the warning that it says would come with no words.
func germanTask(t *testing.T) (file, warning string) {
	_, section, _ := strings.Cut(textOf(t, guidePage), "## Another language")
	return firstBlock(section, "yaml") + "\n", firstBlock(section, "text")
}

func TestTheLanguageExamplesLeaveNoEnglishOnThePage(t *testing.T) {
	set, err := task.Load("../examples/languages")
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"rechnungen", "shiryou", "talabat"} {
		example, err := set.Get(id)
		if err != nil {
			t.Fatal(err)
		}
		withButtons := *example.Scene
		withButtons.Opener = scene.OpenerButton
		left := slices.Concat(example.Warnings, withButtons.LeftInEnglish(scene.HazardFalseError), withButtons.LeftInEnglish(scene.HazardBystander))
		if len(left) > 0 {
			t.Errorf("%s: %q", id, left)
		}
	}
}

func TestEnglishInAnotherLanguageGivesAWarning(t *testing.T) {
	file, guidesWarning := germanTask(t)
	if err := schemaChecker(t)(file); err != nil {
		t.Error(err)
	}
	load := func(old, replacement string) *task.Task {
		return mustParse(t, strings.Replace(file, old, replacement, 1))[0]
	}
	changed := func(tk *task.Task, err error) *task.Task {
		if err != nil {
			t.Fatal(err)
		}
		return tk
	}
	wordless, _, _ := strings.Cut(file, "    words:")
	sound := mustParse(t, file)[0]
	outcome := mustParse(t, strings.NewReplacer(
		"last_activated_item_path: [Drucken]", "outcome: {Jahresbericht: {badges: {Gedruckt: true}}}",
		"Öffnen, Drucken", "Öffnen, {label: Drucken, sets: {badges: {Gedruckt: true}}}").Replace(file))[0]
	for _, c := range []struct {
		task *task.Task
		want []string
	}{
		{sound, nil},
		{mustParse(t, strings.Replace(wordless, "lang: de", "lang: en-GB", 1))[0], nil},
		{mustParse(t, wordless)[0], []string{guidesWarning}},
		{load("  browsergym_goal: Drucken Sie den Jahresbericht.\n", ""), []string{"its goal is worded in English"}},
		{load("    lang: de", "    lang: de\n    frame: {kind: drawer}"), []string{"until it gives shell.content"}},
		{changed(sound.WithOpener(scene.OpenerButton)), []string{"under words: more_actions", "gains a sentence in English"}},
		{changed(sound.WithLook(scene.Look{Clutter: "high"})), []string{"shell.content", "adds widgets in English"}},
		{changed(sound.WithLook(scene.Look{Theme: "dark"})), nil},
		{changed(outcome.WithHazard(scene.HazardFalseError)), []string{"under words: errors, error_causes"}},
	} {
		if !slices.EqualFunc(c.task.Warnings, c.want, strings.Contains) {
			t.Errorf("got %q, want %q", c.task.Warnings, c.want)
		}
	}
}

func TestAMistakeInALanguageOrAWordIsReportedAtItsLine(t *testing.T) {
	file, _ := germanTask(t)
	for _, c := range [][3]string{
		{"lang: de", "lang: german", `5: drucken: unknown lang "german"; give a BCP 47 tag`},
		{"lang: de", "lang: jp", `5: drucken: unknown lang "jp"`},
		{"lang: de", "lang: und", `5: drucken: unknown lang "und"`},
		{"quote:", "qoute:", `9: drucken: unknown key "qoute"; did you mean "quote"?`},
		{"{subject}", "{name}", `10: drucken: unknown placeholder {name} in done, which takes {item} and {subject}`},
		{"{subject}", "{subject", `10: drucken: unknown placeholder { in done`},
		{" für {subject}", "", `10: drucken: done lacks the placeholder {subject}`},
		{"erledigt", "{n}", `11: drucken: unknown placeholder {n} in task_completed, which takes none`},
		{"erledigt", strings.Repeat("o", 200), `11: drucken: a text of task_completed has 208 characters`},
		{"erledigt", "erledigt\n      errors: [\"Fehler bei {item}\"]", `12: drucken: errors lacks the placeholder {cause}`},
		{"erledigt", "erledigt\n      icons: {trahs: Papierkorb}", `12: drucken: unknown icon "trahs"; did you mean "trash"?`},
		{"- id: drucken", "- id: drucken\n  format_version: 2", `6: drucken: the key "lang" came with format version 3`},
	} {
		wantProblems(t, strings.Replace(file, c[0], c[1], 1), c[2])
	}
}

func TestAVariantAddsNoEnglishLabel(t *testing.T) {
	file, _ := germanTask(t)
	// A lone item would be given two rivals.
	file = strings.NewReplacer("Öffnen, ", "", "browsergym_goal: Drucken Sie den Jahresbericht.", "goal_pattern: Wählen Sie {item} bei {target}.").Replace(file)
	original := mustParse(t, file)[0]
	for seed := range int64(8) {
		varied, err := original.Variant(seed)
		if err != nil || varied.Goal != original.Goal || len(varied.Scene.Menus["datei"].Items) != 1 {
			t.Fatalf("seed %d: got %+v, %v", seed, varied, err)
		}
	}
}
