package export

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/grounding"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
)

var verb = regexp.MustCompile(`^.*? (the (menu|“))| with the right button|\.$`)

// An example is one that grounding found at some step.
type example struct {
	grounding.Example
	step int
}

func (f *fixture) examples(s eval.Session, key results.Key) (all []example) {
	must(0, f.explore(f.t.Context(), s, key, func(_ *episode, found []grounding.Example) error {
		for _, each := range found {
			all = append(all, example{each, s.State().Steps})
		}
		return nil
	}))
	return all
}

// A description may be any one of those that are listed for its element, and no other would fit it alone.
func TestDescriptionsWithoutALabelFitOneElement(t *testing.T) {
	fitting := map[string][]string{
		"Rent":    {"row just above “Fuel”", "row that has “$900” under “Amount”"},
		"Fuel":    {"row just below “Rent”"}, // the next row has a namesake, and both of its values are shared
		"Lunch":   {"row just below “Fuel”", "row that has “Cash” under “Paid by”"},
		"Rename…": {"menu item whose icon is the pencil", "menu item that you would use to give it another name", "first item of the top-level menu", "menu item just above “Lock”"},
		"Lock":    {"second item of the top-level menu", "menu item just below “Rename…”", "menu item just above “Unlock”"},
		"Unlock":  {"third item of the top-level menu", "menu item just below “Lock”", "menu item just above “Star”"},
		"Star":    {"menu item whose icon is the five-pointed star", "last item of the top-level menu", "menu item just below “Unlock”"},
	}
	f := setUp(t, "expenses")
	ways := map[string]bool{}
	for _, x := range f.examples(f.session(), results.Key{Task: "expenses", Library: "mantine"}) {
		isListed := slices.ContainsFunc(fitting[x.Label], func(thing string) bool { return strings.Contains(x.Instruction, " the "+thing) })
		if ways[x.By] = true; x.By != grounding.ByLabel && !isListed {
			t.Errorf("%q is given for “%s”", x.Instruction, x.Label)
		}
	}
	if len(ways) != 4 {
		t.Errorf("instructions go only by %v", ways)
	}
}

func TestInstructionsTellTwinsApartOrLeaveThemOut(t *testing.T) {
	f := setUp(t, "twins")
	var got []string
	for _, row := range f.examples(f.session(), results.Key{Task: "twins", Library: "mantine"}) {
		if row.By == grounding.ByLabel {
			got = append(got, fmt.Sprint(row.Category, " ", row.Level, " ", verb.ReplaceAllString(row.Instruction, "$1")))
		}
	}
	want := []string{
		"target 0 the “Plan” row", "target 0 the “Memo” row", "decoy 0 the “Notes” row under “Inbox”", "decoy 0 the “Notes” row under “Archive”",
		"decoy 0 the “Whole” row", "control 0 the “Upload” button",
		"menu_item 1 the menu item “Copy”", "menu_item 1 the menu item “Export”", "menu_item 1 the menu item “Share”",
		"menu_item 1 the menu item “Auto” under “Rows”", "menu_item 1 the menu item “Tall”",
		"menu_item 1 the menu item “Auto” under “Columns”", "menu_item 1 the menu item “Wide”",
		"menu_item 2 the menu item “PDF”", "menu_item 2 the menu item “CSV”",
		"menu_item 2 the menu item “Email”", "menu_item 2 the menu item “Link”",
		"menu_item 3 the menu item “Copy” in the “Link” submenu", "menu_item 3 the menu item “Revoke”",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// notePress keeps the text of the next control that the mouse presses. A cell's is that of its column's heading.
const notePress = `addEventListener("pointerdown", ({target}) => {
	const control = target.closest('[data-control]') ?? target.closest('button, [role^=menuitem], [role=button], [tabindex="0"]');
	window.pressed = (control?.closest("table")?.querySelectorAll("th")[control.cellIndex] ?? control)?.textContent ?? "";
}, {capture: true, once: true}) ?? (window.pressed = "")`

var quoted = regexp.MustCompile(`“(.*?)”`)

func TestAClickInEachBoxHitsItsElement(t *testing.T) {
	cases := []struct {
		key   results.Key
		rules env.ResetOptions
	}{
		{results.Key{Task: "context_menu-antd-v2-T08", Library: "antd", Seed: 1}, env.ResetOptions{}},
		{results.Key{Task: "context_menu-mui-v2-T13", Library: "mui"}, env.ResetOptions{Viewport: [2]int{1024, 640}, PixelRatio: 1.5}},
		{results.Key{Task: "context_menu-mantine-v2-T12", Library: "mantine"}, env.ResetOptions{}},
		{results.Key{Task: "twins", Library: "mantine", Engine: "native"}, env.ResetOptions{}},
	}
	f := setUp(t, "twins")
	s, arrived := f.session(), errors.New("arrived")
	for _, c := range testsize.Sample(t, cases, 1) {
		f.Rules = c.rules
		rows := f.examples(s, c.key)
		if len(rows) < 10 {
			t.Errorf("%v gave only %d boxes", c.key, len(rows))
		}
		// A click changes the page, so each box needs an episode of its own.
		for i, row := range random.Sample(random.New(0), rows, testsize.Pick(6, 15)) {
			if err := f.explore(t.Context(), s, c.key, func(*episode, []grounding.Example) error {
				if s.State().Steps == row.step {
					return arrived
				}
				return nil
			}); !errors.Is(err, arrived) {
				t.Fatal(err)
			}
			var pressed string
			before, share := len(must(f.Server.State(s.State().ID)).Events), []int{50, 25, 75}[i%3]
			button := "left"
			if row.Category == grounding.Target {
				button = "right"
			}
			must(0, s.Inspect(t.Context(), notePress, &pressed))
			must(s.Step(t.Context(), env.Action{Call: fmt.Sprintf("mouse_click(%d, %d, '%s')", row.Box[0]+row.Box[2]*share/100, row.Box[1]+row.Box[3]*share/100, button)}))
			must(0, s.Inspect(t.Context(), "pressed", &pressed))

			label := row.Label
			if row.By == grounding.ByLabel {
				label = quoted.FindStringSubmatch(row.Instruction)[1]
			}
			st := must(f.Server.State(s.State().ID))
			heard := fmt.Sprint(st.Events[before:])
			if target, ok := must(f.Server.Task(st.ID)).Scene.Target(st.State.OpenTarget()); ok && row.Category == grounding.Target {
				heard = target.Label + target.Column
			}
			tellsServer := row.Category == grounding.Target || strings.HasPrefix(row.Role, "menuitem") && row.Role != "menuitemradio" // a radio may be set already
			if !strings.Contains(pressed, label) || tellsServer && !strings.Contains(heard, strings.TrimSuffix(label, "…")) {
				t.Errorf("%v: a click in %v for %q pressed %q, and the server heard %s", c.key, row.Box, row.Instruction, pressed, heard)
			}
		}
	}
}

func TestALabelThatLooksLikeAPictureGoesInNoMessage(t *testing.T) {
	f := setUp(t, "tagged-row")
	s := f.session()
	for trainer, isSkipped := range map[string]bool{"": false, dataset.TRL: true} {
		f.Trainer = trainer
		h, err := f.boxes(t.Context(), s, results.Key{Task: "tagged-row", Library: "mantine"})
		if _, skipped := errors.AsType[skipError](err); skipped != isSkipped || (len(h.rows) == 0) != isSkipped {
			t.Errorf("for %q, got %d rows and %v", trainer, len(h.rows), err)
		}
	}
}
