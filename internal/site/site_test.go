package site

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestSearchFindsTagsAndTheStartsOfWords(t *testing.T) {
	all := must(task.Builtin()).All()
	for search, fits := range map[string]func(*task.Task) bool{
		"hard":        func(t *task.Task) bool { return t.Bucket == "hard" },
		"hard DARK":   func(t *task.Task) bool { return t.Bucket == "hard" && t.Scene.Look.Theme == "dark" },
		"drawer_flow": func(t *task.Task) bool { return t.Claims.Layout == "drawer_flow" },
		"mui-v2-T0":   func(t *task.Task) bool { return strings.Contains(t.ID, "mui-v2-T0") },
	} {
		want := slices.DeleteFunc(slices.Clone(all), func(t *task.Task) bool { return !fits(t) })
		if got := matching(all, url.Values{"q": {search}}); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%q finds %d tasks, not the %d that fit", search, len(got), len(want))
		}
	}
	if got := matching(all, url.Values{"q": {"!!!"}}); len(got) != 0 {
		t.Errorf("punctuation finds %d tasks", len(got))
	}
	if got := matching([]*task.Task{{Goal: "把文件删除", Scene: &scene.Scene{}}}, url.Values{"q": {"删除"}}); len(got) != 1 {
		t.Error("a word of a script without spaces was not found")
	}
}

func TestOwnTasksComeFirstAndDifficultiesRise(t *testing.T) {
	mine, file := *must(task.Builtin()).All()[0], filepath.Join(t.TempDir(), "mine.yaml")
	mine.ID = "mine"
	out := must(os.Create(file))
	must(0, task.Write(out, []*task.Task{&mine}))
	must(0, out.Close())
	all := listed(must(task.Load(file)))
	difficulty := facets[slices.IndexFunc(facets, func(f facet) bool { return f.Name == "difficulty" })]
	if got := difficulty.options(all, "odd"); all[0].ID != "mine" || !slices.Equal(got, []string{"easy", "mid", "hard", "odd"}) {
		t.Errorf("%s comes first, and the difficulties are %q", all[0].ID, got)
	}
}

func TestAllSuitesAreListedAndNoCardGivesItsAnswerAway(t *testing.T) {
	builtin := must(task.Builtin())
	challenge, workflow := must(builtin.Suite(task.SuiteChallenge)), must(builtin.Suite(task.SuiteWorkflow))
	for _, sets := range [][3]*task.Set{{builtin, challenge, workflow}, {challenge, builtin, workflow}, {workflow, builtin, challenge}} {
		if !slices.Equal(listed(sets[0]), slices.Concat(sets[0].All(), sets[1].All(), sets[2].All())) {
			t.Errorf("a server of %s does not list its own suite and then the others", sets[0].All()[0].ID)
		}
	}
	for _, one := range slices.Concat(challenge.All(), workflow.All()) {
		if slices.Contains(tags(one), one.Template) {
			t.Errorf("the card of %s says %s", one.ID, one.Template)
		}
	}
}

func TestNextFollowsTheFilteredList(t *testing.T) {
	set, s := must(task.Builtin()), Site{LibraryOf: func(t *task.Task) string { return t.Library }}
	from := func(id, library string) string {
		return s.Next(set, Start{Task: must(set.Get("context_menu-" + id)), Library: library, Seed: 4, Others: "scale=small", From: "suite=componentbench&theme=dark"})
	}
	for got, want := range map[string]string{
		from("antd-v2-T05", "antd"): "/task/context_menu-mantine-T08?lib=mantine&scale=small&from=suite%3Dcomponentbench%26theme%3Ddark",
		from("antd-v2-T05", "mui"):  "/task/context_menu-mantine-T08?lib=mui&scale=small&from=suite%3Dcomponentbench%26theme%3Ddark",
		from("mui-v2-T09", "mui"):   "/?suite=componentbench&theme=dark",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// choose opens a target's menu, and has the events of those types on one item.
func choose(target, path string, types ...scene.EventType) []scene.Event {
	log := []scene.Event{{Type: scene.EventOpen, Target: target}}
	for _, each := range types {
		log = append(log, scene.Event{Type: each, Target: target, Path: strings.Split(path, "/")})
	}
	return log
}

func explain(t *task.Task, parts ...[]scene.Event) (lines []string) {
	log := slices.Concat(parts...)
	for i := range log {
		log[i].Seq = i + 1
	}
	for _, line := range must(Explain(t, log)).Lines {
		lines = append(lines, strings.TrimSpace(line.Did+" "+line.Judgement))
	}
	return lines
}

func expectLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEachChoiceIsJudged(t *testing.T) {
	drafts := new(*must(must(task.Builtin()).Get("context_menu-mantine-v2-T15")))
	drafts.Rules.Scoring = "published"
	expectLines(t, explain(drafts,
		choose("Draft 1", "Delete draft", scene.EventRequest, scene.EventConfirm), choose("Draft 2", "Rename", scene.EventActivate),
		choose("Draft 2", "Delete draft", scene.EventRequest, scene.EventCancel), drafts.Solution(), choose("Draft 1", "Open", scene.EventActivate)),
		"Chose “Delete draft” on “Draft 1”. The goal is not about that one, but nothing has changed.",
		"Confirmed “Delete draft” on “Draft 1”. The goal is not about that one: a side effect that cannot be undone.",
		"Chose “Rename” on “Draft 2”. The goal does not call for that: a side effect that cannot be undone.",
		"Chose “Delete draft” on “Draft 2”. Right: the goal asks for that.",
		"Cancelled “Delete draft” on “Draft 2”. The goal asks for the other button, but nothing has changed.",
		"Chose “Delete draft” on “Draft 2”. Right: the goal asks for that.",
		"Confirmed “Delete draft” on “Draft 2”. Solved, but not cleanly. Side effects: “Delete draft” on “Draft 1”; “Rename” on “Draft 2”.",
	)
}

func TestASpoiltAttemptIsToldAtOnce(t *testing.T) {
	drafts := must(must(task.Builtin()).Get("context_menu-mantine-v2-T15"))
	expectLines(t, explain(drafts, choose("Draft 1", "Rename", scene.EventActivate), drafts.Solution()),
		"Chose “Rename” on “Draft 1”. This attempt is spoilt. The goal is not about that one, and it cannot be undone. Still needed: “Delete draft” on “Draft 2”.")
	tidy := must(testutil.Outcomes(t).Get("tidy"))
	expectLines(t, explain(tidy, choose("Plan", "Download", scene.EventActivate)),
		"Chose “Download” on “Plan”. This attempt is spoilt. The goal does not call for that, and it cannot be undone."+
			" Still needed: “Move to › Archive” on “Plan”; “Delete” on “First draft”; “Unlock” on “Second draft”; and 1 more.")
}

func TestASideEffectThatHoldsSuccessBackIsNamed(t *testing.T) {
	tidy := new(*must(testutil.Outcomes(t).Get("tidy")))
	tidy.Rules.Finish = task.FinishAuto
	for name, change := range map[string][2][]scene.Event{
		"“Sync”":              {{{Type: scene.EventSet, Target: "Sync", Value: true}}, {{Type: scene.EventSet, Target: "Sync", Value: false}}},
		"“Lock” on “Minutes”": {choose("Minutes", "Lock", scene.EventActivate), choose("Minutes", "Unlock", scene.EventActivate)},
	} {
		lines := explain(tidy, change[0], tidy.Solution(), change[1])
		last := lines[len(lines)-2:]
		if !strings.HasSuffix(last[0], "The goal is met, but it counts only once you undo "+name+".") || !strings.HasSuffix(last[1], "Solved, with no side effect.") {
			t.Errorf("got %q", last)
		}
	}
}

func TestAStepThatIsAllowedIsNotCalledAMistake(t *testing.T) {
	pins := must(must(task.Builtin()).Get("context_menu-challenge-T016"))
	solution := pins.Solution()
	work, claim := solution[:len(solution)-1], solution[len(solution)-1:]
	unpinned := work[0].Target // to make room
	lines := explain(pins, work, choose(unpinned, "Organise/Pin", scene.EventActivate), claim)
	if last := lines[len(lines)-2:]; !strings.HasSuffix(last[0], "No harm done.") || !strings.HasSuffix(last[1], "Solved, with no side effect.") {
		t.Errorf("got %q", lines)
	}
}

func TestALostTaskNamesWhatWasMissedOrWhatBlocksIt(t *testing.T) {
	challenge := must(must(task.Builtin()).Suite(task.SuiteChallenge))
	for _, one := range challenge.All() {
		line := explain(one, []scene.Event{{Type: scene.EventFinish, Value: scene.ClaimDone}})[0]
		want := "Still needed: “"
		if one.Template == "infeasible" {
			switch {
			case len(one.Predicate.Path) > 0:
				want = "is disabled for “"
			case one.Predicate.Target != "":
				want = "does not offer it."
			case strings.HasSuffix(one.ID, "T046"):
				want = "Nothing in the list is called “payroll-bank”."
			default:
				want = "Nothing in the list "
			}
		}
		if !strings.Contains(line, want) {
			t.Errorf("%s: %s", one.ID, line)
		}
	}
}

func TestEverySolutionIsJudgedRight(t *testing.T) {
	for _, one := range slices.Concat(listed(must(task.Builtin())), testutil.Outcomes(t).All(), testutil.Interactions(t).All(), testutil.Drive(t).All()) {
		lines := must(Explain(one, one.Solution())).Lines
		if len(lines) == 0 || !strings.HasPrefix(lines[len(lines)-1].Judgement, "Solved") || slices.ContainsFunc(lines, func(l Line) bool { return l.Tone != good || l.Did == "" }) {
			t.Errorf("%s: %+v", one.ID, lines)
		}
	}
}

func TestNothingIsJudgedBeforeTheClaim(t *testing.T) {
	tidy := must(testutil.Outcomes(t).Get("tidy"))
	const needed = " Still needed: “Delete” on “First draft”; “Unlock” on “Second draft”; “Delete” on “Second draft”; and 1 more."
	claim := func(value string) []scene.Event { return []scene.Event{{Type: scene.EventFinish, Value: value}} }
	play := slices.Concat(choose("Minutes", "Lock", scene.EventActivate), choose("Minutes", "Unlock", scene.EventActivate),
		[]scene.Event{{Type: scene.EventSet, Target: "Sync", Value: true}})
	expectLines(t, explain(tidy, play), "Chose “Lock” on “Minutes”.", "Chose “Unlock” on “Minutes”.", "Set “Sync” to on.")
	expectLines(t, explain(tidy, play, claim(scene.ClaimDone)),
		"Chose “Lock” on “Minutes”. The goal does not call for that: a side effect, until you undo it.",
		"Chose “Unlock” on “Minutes”. That undoes a side effect.",
		"Set “Sync” to on. The goal does not call for that: a side effect, until you undo it.",
		"Said that it is done. Not solved: you opened menus only on other targets."+needed+" Side effects: “Sync”.",
	)
	expectLines(t, explain(tidy, claim(scene.ClaimInfeasible)), "Said that it cannot be done. Not solved: it can be done."+needed)
}

func TestTheEngineIsOfferedAndKeptWhereALibraryHasIt(t *testing.T) {
	s := Site{Renderers: func() []plugins.Renderer { return append(testutil.Renderers(), testutil.Fake("plain")) }}
	st := Start{Task: must(task.Builtin()).All()[0], Library: "mui", Engine: "native"}
	bar := must(s.Bar(st, "", ""))
	for _, want := range []string{`lib=antd&amp;engine=native">`, `lib=plain&amp;engine=shared">`, `lib=mui&amp;engine=shared">Shared`, `engine=native" aria-current="page">Native`} {
		if !strings.Contains(bar, want) {
			t.Errorf("the bar lacks %s", want)
		}
	}
	st.Library, st.Engine = "plain", ""
	if s.engineLinks(st) != nil {
		t.Error("a library with one engine has a switch")
	}
}
