package agent

import (
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func bare(suite, lang string) *task.Task {
	return &task.Task{Suite: suite, Scene: &scene.Scene{Lang: lang}}
}

// A baseline that lost by bad actions would make a floor look lower than it is.
func TestBaselinesKeepToTheRules(t *testing.T) {
	builtin, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	tasks, err := builtin.Select("*-v2-T0*", "*challenge-T0[01]*", "*workflow-T0[01]*")
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range []dialect.Rules{{}, {ActionsPerStep: 1}, {ActionsPerStep: 256}, {ActionsPerStep: 1, AgentFinishes: true}, {ActionsPerStep: 1, AgentFinishes: true, Opener: scene.OpenerButton}} {
		rules.Width, rules.Height, rules.MaxSteps = 1280, 720, 12
		for _, who := range []Agent{Blind{}, GoalOnly{}} {
			for _, played := range tasks {
				// They get the suite and the language, and no more of the task.
				player, claimed := who.Start(Episode{Rules: rules, Task: bare(played.Suite, "")}), false
				for step := 0; step < 2 || rules.AgentFinishes && step < rules.MaxSteps; step++ {
					decision, _ := player(t.Context(), Observation{Goal: played.Goal})
					read, err := dialect.ParseCall(decision.Action, rules.Space)
					if err != nil || rules.ActionsPerStep > 0 && read.Actions > rules.ActionsPerStep {
						t.Fatalf("%s on %s, under %+v: %d actions, %v", who.Describe().Name, played.ID, rules, read.Actions, err)
					}
					claimed = claimed || decision.Action == done || decision.Action == giveUp
				}
				if rules.AgentFinishes && !claimed {
					t.Errorf("%s runs out of steps on %s", who.Describe().Name, played.ID)
				}
			}
		}
	}
}

func TestGoalOnlyTypesWhatFollowsTheTarget(t *testing.T) {
	for goal, want := range map[string][]string{
		"Open the context menu of “Canvas”.":                                               nil,
		"Right-click “Photo” and choose “Share” → “Email”.":                                choose("Share", "Email"),
		"Right-click the cell in row “Gamma” and column “Total” and choose “Export”.":      choose("Export"),
		"Right-click “Draft” and choose “Delete…”. When asked to confirm, press “Delete”.": append(choose("Delete…"), confirm...),
	} {
		if got := keysFor(goal); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", goal, got)
		}
	}
}

func TestGoalOnlySearchesForWhatAWorkflowNames(t *testing.T) {
	e := Episode{Rules: dialect.Rules{MaxSteps: 60}, Task: bare(task.SuiteWorkflow, "")}
	for goal, want := range map[string][]string{
		"In “Key vault”, use the menu of “crm-pull” and “crm-push” to make sure that “Keep for” is “30 days”, and “Mobile app” is unticked.": {"crm-pull", "30 days", "Mobile app", "crm-push", "30 days", "Mobile app"},
		"Over in “Academy”, can you find all the draft courses taught by Theo Laurent, and use “Level → Advanced”?":                          {"draft Theo Laurent", "Level", "Advanced"},
		"Find the event called “Choir” in the “South” folder, and move it into the “North” folder. This is in “Upcoming events”.":            {"Choir", "Cut", "North", "Paste"},
		"In “Wiki”, rename “Onboarding”. Put its audience in front of the old name.":                                                         nil,
	} {
		var typed []string
		for _, call := range e.guessWorkflow(goal) {
			if text, isTyping := strings.CutPrefix(call, `keyboard_type("`); isTyping {
				typed = append(typed, strings.TrimSuffix(text, `")`))
			}
		}
		if !slices.Equal(typed, want) {
			t.Errorf("%s: typed %q", goal, typed)
		}
	}
}

func firstCalls(t *testing.T, who Agent, e Episode, goal string) (calls []string) {
	t.Helper()
	e.MaxSteps = 40
	player := who.Start(e)
	for range e.MaxSteps {
		decision, err := player(t.Context(), Observation{Goal: goal})
		if err != nil {
			t.Fatal(err)
		}
		calls = append(calls, decision.Action)
	}
	return calls
}

func TestBaselinesEnterASubmenuInThePagesDirection(t *testing.T) {
	for who, suite := range map[Agent]string{Blind{}: "", GoalOnly{}: task.SuiteWorkflow} {
		for lang, keys := range map[string][2]string{"en": {"ArrowRight", "ArrowLeft"}, "ar": {"ArrowLeft", "ArrowRight"}} {
			calls := firstCalls(t, who, Episode{Task: bare(suite, lang)}, "Use “Share → Email” on “Photo”.")
			if !slices.Contains(calls, press(keys[0])) || slices.Contains(calls, press(keys[1])) {
				t.Errorf("%s in %s: %q", who.Describe().Name, lang, calls)
			}
		}
	}
}
