package pilot_test

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

var files = &scene.Scene{
	Menus: map[string]scene.Menu{"file": {Items: []scene.MenuItem{
		{Label: "Open"},
		{Kind: scene.MenuSubmenu, Label: "Share", Items: []scene.MenuItem{{Label: "Open"}}},
		{Kind: scene.MenuRadio, Label: "Size", Options: []string{"Open", "Large"}},
		{Kind: scene.MenuConfirm, Label: "Delete…"},
	}}},
	Body: []scene.Node{
		{Kind: scene.KindItem, Label: "Agenda", Owner: scene.Owner{Menu: "file"}},
		{Kind: scene.KindItem, Label: "Budget", Owner: scene.Owner{Menu: "file"}},
	},
}

// menuOfAgenda has "Open" as an action, as a radio option and, if the submenu is open, inside that.
func menuOfAgenda(submenuIsOpen bool, buttons ...pilot.Item) pilot.Screen {
	s := pilot.Screen{Owner: view.ElementID(0), Levels: []pilot.Level{{Buttons: buttons, Items: []pilot.Item{
		{Label: "Open"}, {Label: "Share", Expanded: submenuIsOpen}, {Label: "Open", Group: "Size"}, {Label: "Large", Group: "Size"}, {Label: "Delete…"},
	}}}}
	if submenuIsOpen {
		s.Levels = append(s.Levels, pilot.Level{Items: []pilot.Item{{Label: "Open"}}})
	}
	return s
}

// inSight is a page on which everything can be pointed at.
type inSight struct{}

func (inSight) Inspect(_ context.Context, _ string, out any) error {
	return json.Unmarshal([]byte(`{"point": {"x": 10, "y": 20}}`), out)
}

var navigator = pilot.Navigator{Page: inSight{}, Index: files.Index()}

func TestRowsOfOneLabelAreToldApart(t *testing.T) {
	for _, c := range []struct {
		pick          pilot.Pick
		submenuIsOpen bool
		want          int
	}{
		{pilot.Pick{Path: scene.Path{"Open"}}, true, 0},
		{pilot.Pick{Path: scene.Path{"Size"}, Option: "Open"}, true, 2},
		{pilot.Pick{Path: scene.Path{"Share", "Open"}}, true, 0},
		{pilot.Pick{Path: scene.Path{"Share", "Open"}}, false, -1},
		{pilot.Pick{Path: scene.Path{"Export", "Open"}}, true, -1},
		{pilot.Pick{Path: scene.Path{"Large"}}, true, -1},
		{pilot.Pick{Path: scene.Path{" Share "}}, true, 1},
		{pilot.Pick{Path: scene.Path{"Delete"}}, true, 4},
	} {
		if _, got := menuOfAgenda(c.submenuIsOpen).Item(c.pick); got != c.want {
			t.Errorf("%s is row %d, want %d", c.pick, got, c.want)
		}
	}
}

func TestNextLeadsTowardsAnEvent(t *testing.T) {
	share := scene.Event{Type: scene.EventActivate, Target: "Agenda", Path: scene.Path{"Share", "Open"}}
	cancel := scene.Event{Type: scene.EventCancel, Target: "Agenda", Path: scene.Path{"Delete"}}
	for _, c := range []struct {
		name    string
		screen  pilot.Screen
		event   scene.Event
		gesture pilot.Gesture
		what    string
		final   bool
	}{
		{"opens the menu", pilot.Screen{}, share, pilot.RightClick, `"Agenda"`, false},
		{"opens the submenu", menuOfAgenda(false), share, pilot.Hover, "Share", false},
		{"chooses", menuOfAgenda(true), share, pilot.Click, "Share → Open", true},
		{"closes another target's menu", menuOfAgenda(false), scene.Event{Type: scene.EventOpen, Target: "Budget"}, pilot.Escape, "", false},
		{"may need a second Escape", menuOfAgenda(true), scene.Event{Type: scene.EventClose}, pilot.Escape, "", false},
		{"answers", menuOfAgenda(false, pilot.Item{Label: "Cancel"}), cancel, pilot.Click, `the button "Cancel"`, true},
		{"gives up", pilot.Screen{}, scene.Event{Type: scene.EventFinish, Value: scene.ClaimInfeasible}, pilot.GiveUp, "", true},
	} {
		m, err := navigator.Next(t.Context(), files.Initial(), c.screen, c.event)
		if err != nil || m.Gesture != c.gesture || m.What != c.what || m.Final != c.final {
			t.Errorf("%s: got %s on %s, final %v, error %v", c.name, m.Gesture, m.What, m.Final, err)
		}
	}
	for _, e := range []scene.Event{cancel, {Type: scene.EventOpen, Target: "Essay"}, {Type: scene.EventActivate, Target: "Agenda", Path: scene.Path{"Print"}}} {
		if _, err := navigator.Next(t.Context(), files.Initial(), menuOfAgenda(false), e); !errors.Is(err, pilot.ErrNoWay) {
			t.Errorf("%+v: got the error %v", e, err)
		}
	}
}

func TestCallsUseWhatTheAgentIsShown(t *testing.T) {
	viewport := pilot.Rect{Width: 1280, Height: 720}
	click := pilot.Move{Gesture: pilot.RightClick, Point: &pilot.Point{X: 320, Y: 180}, Viewport: viewport}
	hidden := pilot.Move{Gesture: pilot.Click, Turn: &pilot.Turn{Point: pilot.Point{X: 5, Y: 6}, DY: 100}, Viewport: viewport}
	doubled := dialect.Space{Width: 2560, Height: 1440}
	for _, c := range []struct {
		rules dialect.Rules
		marks []string
		move  pilot.Move
		want  string
	}{
		{dialect.Rules{Mode: "pixel", Space: doubled}, nil, click, "mouse_click(640, 360, button='right')"},
		{dialect.Rules{Mode: "pixel", Space: dialect.Space{Width: 1280, Height: 720, Grid1000: true}}, nil, click, "mouse_click(250, 250, button='right')"},
		{dialect.Rules{Mode: "pixel", Space: doubled}, nil, hidden, "scroll_at(10, 12, 0, 200)"},
		{dialect.Rules{Mode: "ax_tree", Space: doubled}, nil, hidden, "click('7', button='left')"},
		{dialect.Rules{Mode: "som", Space: doubled}, []string{"7"}, click, "click('7', button='right')"},
		{dialect.Rules{Mode: "som", Space: doubled}, []string{"8"}, click, ""},
		{dialect.Rules{Mode: "pixel", Space: doubled}, nil, pilot.Move{Gesture: pilot.Click, Viewport: viewport}, ""},
	} {
		caller := pilot.Caller{Rules: c.rules, Marks: c.marks, ElementID: func(context.Context, string) (string, error) { return "7", nil }}
		got, err := caller.Call(t.Context(), c.move)
		if got != c.want || errors.Is(err, pilot.ErrNoWay) != (c.want == "") {
			t.Errorf("in %s mode got %q and %v, want %q", c.rules.Mode, got, err, c.want)
		}
	}
}

func TestKeysAreHeldOnlyForTheClicksThatNeedThem(t *testing.T) {
	viewport, point := pilot.Rect{Width: 1280, Height: 720}, &pilot.Point{X: 10, Y: 20}
	plain := pilot.Move{Gesture: pilot.Click, Point: point, Viewport: viewport}
	toggle := pilot.Move{Gesture: pilot.Click, Modifiers: []string{"Control"}, Point: point, Viewport: viewport}
	farToggle := pilot.Move{Gesture: pilot.Click, Modifiers: []string{"Control"}, Turn: &pilot.Turn{DY: 100}, Viewport: viewport}
	for _, c := range []struct {
		mode    string
		dialect *dialect.Dialect
		held    []string
		move    pilot.Move
		want    string
	}{
		{"pixel", dialect.BrowserGym, nil, toggle, "keyboard_down('Control')"},
		{"pixel", dialect.BrowserGym, []string{"Control"}, toggle, "mouse_click(10, 20, button='left')"},
		{"pixel", dialect.BrowserGym, []string{"Control", "Shift"}, toggle, "keyboard_up('Shift')"},
		{"pixel", dialect.BrowserGym, []string{"Control"}, plain, "keyboard_up('Control')"},
		{"pixel", dialect.BrowserGym, []string{"Control"}, farToggle, "keyboard_up('Control')"},
		{"pixel", dialect.BrowserGym, nil, farToggle, "scroll_at(0, 0, 0, 100)"},
		{"pixel", dialect.Anthropic, nil, toggle, "keyboard_down('Control')\nmouse_click(10, 20, button='left')\nkeyboard_up('Control')"},
		{"ax_tree", dialect.BrowserGym, nil, toggle, "click('7', button='left', modifiers=['Control'])"},
	} {
		caller := pilot.Caller{
			Rules: dialect.Rules{Mode: c.mode, Space: dialect.Space{Width: 1280, Height: 720}}, Dialect: c.dialect, Held: c.held,
			ElementID: func(context.Context, string) (string, error) { return "7", nil },
		}
		if got, err := caller.Call(t.Context(), caller.Ready(c.move)); got != c.want || err != nil {
			t.Errorf("%s in %s mode, holding %q: got %q and %v, want %q", c.dialect.Name, c.mode, c.held, got, err, c.want)
		}
	}
}

func TestATextTakesThePlaceOfAFieldsOwn(t *testing.T) {
	for _, c := range []struct {
		field pilot.Field
		text  string
		want  pilot.Gesture
	}{
		{pilot.Field{Value: "Old"}, "New", pilot.Click},
		{pilot.Field{Value: "Old", Focused: true}, "New", pilot.KeySelectAll},
		{pilot.Field{Value: "Old", Focused: true, Selected: true}, "New", pilot.Type},
		{pilot.Field{Value: "Old", Focused: true, Selected: true}, "", pilot.KeyBackspace},
	} {
		m, err := navigator.Next(t.Context(), files.Initial(), pilot.Screen{Search: &c.field}, scene.Event{Type: scene.EventFilter, Value: c.text})
		if isLast := c.field.Selected; err != nil || m.Gesture != c.want || m.Final != isLast {
			t.Errorf("%+v to %q: got %s, final %v, error %v", c.field, c.text, m.Gesture, m.Final, err)
		}
	}
}
