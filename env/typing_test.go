package env

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

func joinInteractions(t *testing.T) *player {
	t.Helper()
	return join(t, ownPool(t, Options{Server: ownServer(t, server.Options{Tasks: testutil.Interactions(t)})}))
}

// sceneState is the server's view of the scene.
func (p *player) sceneState() scene.State {
	p.t.Helper()
	judged, err := p.serverState()
	must(p.t, err)
	return judged.State
}

func (p *player) wantDraft(after, want string) {
	p.t.Helper()
	if modal, isOpen := p.sceneState().Modal(); !isOpen || modal.Draft != want {
		p.t.Fatalf("after %s the dialog is %+v, want the text %q", after, modal, want)
	}
}

// idOf is id for a name that several roles have.
func (p *player) idOf(role, name string) string {
	p.t.Helper()
	found := regexp.MustCompile(`\[(\d+)\] ` + role + ` '` + regexp.QuoteMeta(name) + `'`).FindStringSubmatch(p.seen.AXTree)
	if found == nil {
		p.t.Fatalf("no %s is called %q in\n%s", role, name, p.seen.AXTree)
	}
	return found[1]
}

// say plays an input as a model of the dialect would, and wants each of its replies to cost one step.
func (p *player) say(d *dialect.Dialect, op dialect.Op) {
	p.t.Helper()
	space := p.State().AgentRules().Space
	for _, part := range d.Split(op, space) {
		reply, err := d.Write("", part, space)
		must(p.t, err)
		if r := p.try(Action{Dialect: d.Name, Reply: reply}); r.Cost != 1 || r.Observation.Error != "" {
			p.t.Fatalf("%s: %s cost %d: %s", d.Name, reply, r.Cost, r.Observation.Error)
		}
	}
}

func (p *player) clickOn(selector string, count int, held ...string) dialect.Op {
	x, y := p.centre(selector)
	return dialect.Op{Kind: dialect.Click, Point: &dialect.Point{X: float64(x), Y: float64(y)}, Button: dialect.Left, Count: count, Modifiers: held}
}

func press(key string, held ...string) dialect.Op {
	return dialect.Op{Kind: dialect.Press, Key: key, Modifiers: held}
}

func typed(text string) dialect.Op { return dialect.Op{Kind: dialect.Type, Text: text} }

const dialogField = "[role=dialog] input"

func (p *player) openRename(library string) {
	p.t.Helper()
	p.reset(ResetOptions{Task: "dialogs", Library: library, Mode: ModeSoM, Coordinates: CoordinatesPixels, MaxSteps: 200, ActionsPerStep: 1})
	p.rightClick("Scan 2")
	p.click("Rename…")
}

func TestEveryDialectTypesSelectsAndHoldsKeys(t *testing.T) {
	p := joinInteractions(t)
	p.openRename("mantine")
	for i, d := range dialect.Dialects {
		text := fmt.Sprintf("Ü %d 日本 👩‍🔧 a!", i)
		p.say(d, press("a", []string{"Control", "Meta"}[i%2]))
		p.say(d, typed(text))
		p.say(d, press("Backspace"))
		p.wantDraft(d.Name, strings.TrimSuffix(text, "!"))
	}

	p.reset(ResetOptions{Task: "lists", Library: "mantine", Coordinates: CoordinatesPixels, MaxSteps: 200, ActionsPerStep: 1})
	row := func(n int) string { return fmt.Sprintf("tbody tr:nth-child(%d)", n) }
	for i, d := range dialect.Dialects {
		held, want := "Shift", []string{"Order 1", "Order 2", "Order 3"}
		if i%3 > 0 {
			held, want = []string{"Control", "Meta"}[i%2], []string{"Order 1", "Order 3"}
		}
		p.say(d, p.clickOn(row(1), 1))
		p.say(d, p.clickOn(row(3), 1, held))
		if got := p.sceneState().Selection; !slices.Equal(got, want) {
			t.Errorf("%s, with %s held, selected %q", d.Name, held, got)
		}
	}
}

func TestATextFieldTakesEveryWayOfEditing(t *testing.T) {
	session := joinInteractions(t).Env
	eachLibrary(t, func(t *testing.T, library string) {
		p := &player{Env: session, t: t}
		p.openRename(library)
		x, y := p.centre(dialogField)
		field := p.idOf("textbox", "Name")
		for _, c := range []struct{ dialect, reply, want string }{
			{"browsergym", "keyboard_type('one two')", "one two"},
			{"browsergym", fmt.Sprintf("mouse_click(%d, %d)", x, y), "one two"},
			{"browsergym", "keyboard_type(' three')", "one two three"},
			{"browsergym", fmt.Sprintf("mouse_dblclick(%d, %d)", x, y), "one two three"},
			{"pyautogui", "pyautogui.write('four')", "one two four"},
			{"pyautogui", "pyautogui.press('backspace', presses=5)", "one two"},
			{"anthropic", fmt.Sprintf(`{"action":"triple_click","coordinate":[%d,%d]}`, x, y), "one two"},
			{"anthropic", `{"action":"type","text":"a b"}`, "a b"},
			{"anthropic", `{"action":"key","text":"ctrl+A BackSpace"}`, ""},
			{"browsergym", fmt.Sprintf(`fill('%s', 'é\nb')`, field), "é b"},
			{"browsergym", fmt.Sprintf("clear('%s')", field), ""},
			{"browsergym", "keyboard_insert_text('c d')", "c d"},
			{"gemini", fmt.Sprintf(`{"name":"type_text_at","args":{"x":%d,"y":%d,"text":" e f","clear_before_typing":false}}`, x, y), "c d e f"},
			{"qwen25", `<tool_call>{"name":"computer_use","arguments":{"action":"type","text":"g h i","delete_existing_text":true}}</tool_call>`, "g h i"},
		} {
			if r := p.try(Action{Dialect: c.dialect, Reply: c.reply}); r.Cost != 1 || r.Observation.Error != "" {
				t.Fatalf("%s: %s cost %d: %s", library, c.reply, r.Cost, r.Observation.Error)
			}
			p.wantDraft(library+" and "+c.reply, c.want)
		}
		p.try(Action{Dialect: "gemini", Reply: fmt.Sprintf(`{"name":"type_text_at","args":{"x":%d,"y":%d,"text":"Lease 2026","press_enter":true}}`, x, y)})
		if r := p.do("send_msg_to_user('Done')"); r.Reward != 1 {
			t.Errorf("%s: the verdict is %+v", library, r.Observation.Verdict)
		}
	})
}

func TestTypingBuysNoChoiceOutsideAField(t *testing.T) {
	p := joinInteractions(t)
	p.reset(ResetOptions{Task: "lists", Library: "mantine", Mode: ModeAXTree, Coordinates: CoordinatesPixels, MaxSteps: 50})
	x, y := p.centre("tbody tr:nth-child(2)")
	p.try(Action{Dialect: "gemini", Reply: fmt.Sprintf(`{"name":"type_text_at","args":{"x":%d,"y":%d,"text":"x"}}`, x, y)})
	if got := p.sceneState().Selection; !slices.Equal(got, []string{"Order 2"}) {
		t.Errorf("clearing outside a field selected %q", got)
	}
	if cost := p.do("keyboard_type('a b c ')").Cost; cost != 3 {
		t.Errorf("three spaces on a row cost %d", cost)
	}
	if got := p.try(Action{Call: fmt.Sprintf("fill('%s', 'x')", p.idOf("row", "Order 2"))}).Observation.Error; !strings.Contains(got, "not an editable text field") {
		t.Errorf("filling a row gave %q", got)
	}
	if cost := p.do("click('%s') keyboard_type('Harbor Order 1')", p.idOf("searchbox", "Search orders")).Cost; cost != 2 || p.sceneState().Filter != "Harbor Order 1" {
		t.Errorf("a click and a search cost %d, and gave %q", cost, p.sceneState().Filter)
	}

	p.reset(ResetOptions{Task: "lists", Library: "mantine", ActionsPerStep: 1})
	p.do("mouse_click(%d, %d)", x, y)
	if r := p.try(Action{Call: "keyboard_type('  ')"}); r.Cost != 1 || !strings.Contains(r.Observation.Error, "at most 1 action") || p.sceneState().Selection != nil {
		t.Errorf("two spaces past the limit cost %d, gave %q and left %q selected", r.Cost, r.Observation.Error, p.sceneState().Selection)
	}

	p.reset(ResetOptions{Task: "undo", Library: "mantine", Mode: ModeAXTree})
	for _, printer := range []string{"Lobby", "Studio", "Basement"} {
		p.rightClick(printer)
		p.click("Remove")
	}
	p.say(dialect.OpenAI, press("z", "Meta"))
	p.do("keyboard_down('Control')")
	if cost := p.do("keyboard_type('zz')").Cost; cost != 2 || len(p.sceneState().History) != 0 {
		t.Errorf("two Undos cost %d, and left %d to undo", cost, len(p.sceneState().History))
	}
}

func TestObservationsShowWhatTheScreenDoes(t *testing.T) {
	session := joinInteractions(t).Env
	eachLibrary(t, func(t *testing.T, library string) {
		p := &player{Env: session, t: t}
		wantInTree := func(pattern string, want bool) {
			t.Helper()
			if regexp.MustCompile(pattern).MatchString(p.seen.AXTree) != want {
				t.Errorf("%s: %s should be in the tree: %v\n%s", library, pattern, want, p.seen.AXTree)
			}
		}
		p.reset(ResetOptions{Task: "lists", Library: library, Mode: ModeAXTree})
		p.do("click('%s') click('%s', modifiers=['Control'])", p.idOf("row", "Order 12"), p.idOf("row", "Order 1"))
		p.do("click('%s')", p.idOf("(?:button|columnheader)", "Total"))
		wantInTree(`row 'Order 1'.*selected=True(?s).*row 'Order 12'|row 'Order 12'(?s).*row 'Order 1'.*selected=True`, true)
		wantInTree(`row 'Order 2'.*selected=True`, false)
		wantInTree(`columnheader 'Total'.*sort='ascending'`, true)

		p.reset(ResetOptions{Task: "paste", Library: library, Mode: ModeAXTree})
		p.rightClick("Budget")
		p.click("Cut")
		wantInTree(`'Budget'.*selected=True, cut=True`, true)
		p.rightClick("Team drive")
		if got := p.sceneState().OpenTarget(); got != "Team drive" {
			t.Errorf("%s: a right-click on the list opened the menu of %q", library, got)
		}

		p.reset(ResetOptions{Task: "dialogs", Library: library, Mode: ModeSoM, Elements: true})
		behind := p.id("Scan 1")
		wantInTree("Lisbon|Oslo", false)
		p.rightClick("Scan 2")
		p.click("Properties")
		wantInTree("Lisbon", true)
		wantInTree("Oslo|Scan 1", false)
		if slices.ContainsFunc(p.seen.Elements, func(e Element) bool { return strings.HasPrefix(e.Name, "Scan 1") }) || slices.Contains(p.seen.Marks, behind) {
			t.Errorf("%s: the elements behind a modal are offered: %v", library, p.seen.Elements)
		}
		for _, call := range []string{"click('%s', 'right')", "press('%s', 'Shift+F10')"} {
			if p.try(Action{Call: fmt.Sprintf(call, behind)}).Observation.Error == "" {
				t.Errorf("%s: %s reached behind a modal", library, call)
			}
		}
	})
}

func TestTheCaretDoesNotBlink(t *testing.T) {
	p := joinInteractions(t)
	p.openRename("mantine")
	first := p.do("keyboard_type('a')").Observation.Screenshot
	// A caret is off for every other half second, so looks that span a second would differ.
	for start := time.Now(); time.Since(start) < 1200*time.Millisecond; {
		again, err := p.Observe(t.Context())
		must(t, err)
		if area := difference(t, first, again.Screenshot); !area.Empty() {
			t.Fatalf("the screen changed by itself in %v", area)
		}
	}
}
