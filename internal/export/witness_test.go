package export

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
)

// rewriting is the teacher's policy with other thoughts.
func rewriting(rewrite func(step int, a action) string) func(*episode) policy {
	return func(e *episode) policy {
		askTeacher := e.teacher()
		return func(ctx context.Context) (string, bool, error) {
			next, err := askTeacher(ctx)
			if err != nil {
				return "", false, err
			}
			next.thought = rewrite(e.session.State().Steps, next)
			reply, err := e.write(next)
			return reply, false, err
		}
	}
}

func TestNoRowRestsOnWhatItsInputLacks(t *testing.T) {
	asItIs := func(_ int, a action) string { return a.thought }
	noValues := func(_ int, a action) string {
		return regexp.MustCompile(`” \([^)]*\)`).ReplaceAllString(a.thought, "”")
	}
	tooEarly := func(step int, a action) string {
		if step == 0 {
			return "The menu says “Pause it first”."
		}
		return a.thought
	}
	allOnScreen := func(_ int, a action) string {
		if a.Kind == dialect.Message {
			return "The screen shows that all that was asked is done."
		}
		return a.thought
	}
	type trial struct {
		task, dialect string
		images        int
		rewrite       func(int, action) string
		// want is in the reason for what is left out, and is empty if nothing is.
		want string
	}
	f := setUp(t, "same-owner", "dialogs")
	s := f.session()
	for _, c := range testsize.Sample(t, []trial{
		{"same-owner", "qwen3", 1, asItIs, ""},
		{"same-owner", "qwen3", 1, noValues, "the action rests on “Argon” (Mei)"},
		{"same-owner", "qwen3", 30, noValues, ""},
		{"same-owner", "pyautogui", 2, asItIs, "“Argon”"},
		{"same-owner", "qwen3", 0, tooEarly, "has not shown: at step 0, nothing gives “Pause it first”"},
		{"same-owner", "qwen3", 0, allOnScreen, "is out of sight"},
		{"dialogs", "browsergym", 0, asItIs, "Lisbon"},
		{"dialogs", "qwen3", 1, asItIs, ""},
	}, 1) {
		f.Rules, f.Images = env.ResetOptions{Dialect: c.dialect}, c.images
		h, err := f.playTrajectory(t.Context(), s, results.Key{Task: c.task, Library: "mantine"}, rewriting(c.rewrite))
		got := strings.Join(h.leftOut, "; ")
		if err != nil {
			got = err.Error()
		} else if steps := s.State().Steps; len(h.rows)+len(h.leftOut) != steps {
			t.Errorf("%d rows and %d left out do not make %d steps", len(h.rows), len(h.leftOut), steps)
		}
		if (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%s in %s with %d pictures: got %q, want %q", c.task, c.dialect, c.images, got, c.want)
		}
		for _, row := range h.rows {
			if strings.Contains(got, fmt.Sprintf("step %d:", row.Step)) {
				t.Errorf("step %d was left out, and has a row", row.Step)
			}
		}
	}
}

func TestTheTeacherTellsOfEachHazardAndLosesNoRowToIt(t *testing.T) {
	f := setUp(t, "same-owner")
	f.Rules.Dialect = "qwen3"
	s := f.session()
	for _, c := range testsize.Sample(t, [][2]string{
		{scene.HazardLostWrite, "Nothing was saved|change was lost|was not saved"},
		{scene.HazardFalseError, "An error came up|The app reports"},
		{scene.HazardReshuffle, "changed order|been reordered"},
		{scene.HazardBystander, "comment (by|from) “"},
	}, 1) {
		h := must(f.trajectory(t.Context(), s, results.Key{Task: "same-owner", Library: "mantine", Hazard: c[0]}))
		last := h.rows[len(h.rows)-1]
		if all := fmt.Sprint(last.Messages); len(h.leftOut) > 0 || last.Hazard != c[0] || !regexp.MustCompile(c[1]).MatchString(all) {
			t.Errorf("under %s, %q were left out of %s", c[0], h.leftOut, all)
		}
	}
}
