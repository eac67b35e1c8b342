package dialect

import (
	"errors"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var viewport = Space{Width: 1280, Height: 720}

func wantOps(t *testing.T, input string, got Reading, err error, want ...Op) {
	t.Helper()
	if err != nil || !reflect.DeepEqual(got.Ops, want) {
		t.Errorf("%s\n got %+v, %v\nwant %+v", input, got, err, want)
	}
}

func wantError(t *testing.T, input string, got Reading, err error, want string) {
	t.Helper()
	var mistake *Error
	if got.Ops != nil || !errors.As(err, &mistake) || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("%.80s\n got %+v, %v\nwant %s", input, got, err, want)
	}
}

func TestCalls(t *testing.T) {
	at := &Point{410, 233.5}
	for text, want := range map[string][]Op{
		`noop()`:                      {{Kind: Wait}},
		`noop(wait_ms=250)`:           {{Kind: Wait}},
		`send_msg_to_user("done")`:    {{Kind: Message, Text: "done"}},
		`report_infeasible('DONE')`:   {{Kind: Infeasible, Text: "DONE"}},
		`click('17')`:                 {{Kind: Click, Element: "17", Button: Left, Count: 1}},
		`click('17', 'right',)`:       {{Kind: Click, Element: "17", Button: Right, Count: 1}},
		`dblclick(bid="17")`:          {{Kind: Click, Element: "17", Button: Left, Count: 2}},
		`hover('a4')`:                 {{Kind: Move, Element: "a4"}},
		`focus('4')`:                  {{Kind: Focus, Element: "4"}},
		`clear('4')`:                  {{Kind: Fill, Element: "4"}},
		`fill('4', 'x', True)`:        {{Kind: Fill, Element: "4", Text: "x"}},
		`select_option('4', ['a'])`:   {{Kind: Select, Element: "4", Text: "a"}},
		`upload_file('4', 'f')`:       {{Kind: Upload, Element: "4"}},
		`press('4', 'Shift+F10')`:     {{Kind: Press, Element: "4", Key: "F10", Modifiers: []string{"Shift"}}},
		`drag_and_drop('1', '2')`:     {{Kind: Down, Element: "1", Button: Left}, {Kind: Up, Element: "2", Button: Left}},
		`mouse_move(410, 233.5)`:      {{Kind: Move, Point: at}},
		`mouse_down(410, 233.5)`:      {{Kind: Down, Point: at, Button: Left}},
		`mouse_up(y=233.5, x=4.1e2)`:  {{Kind: Up, Point: at, Button: Left}},
		`mouse_dblclick(410, 233.5)`:  {{Kind: Click, Point: at, Button: Left, Count: 2}},
		`scroll(0, -200)`:             {{Kind: Wheel, DY: -200}},
		`scroll(410, 233.5, 0, 90)`:   {{Kind: Wheel, Point: at, DY: 90}},
		`scroll_at(410, 233.5, 5, 9)`: {{Kind: Wheel, Point: at, DX: 5, DY: 9}},
		`keyboard_press('Control++')`: {{Kind: Press, Key: "+", Modifiers: []string{"Control"}}},
		`keyboard_press('a+b')`:       {{Kind: KeyDown, Key: "a"}, {Kind: Press, Key: "b"}, {Kind: KeyUp, Key: "a"}},
		`keyboard_down('ShiftLeft')`:  {{Kind: KeyDown, Key: "Shift"}},
		`keyboard_up('KeyA')`:         {{Kind: KeyUp, Key: "a"}},
		`keyboard_insert_text('名')`:   {{Kind: Insert, Text: "名"}},
		`goto('file:///x')`:           {{Kind: Navigate, Text: "goto"}},
		`tab_focus(0)`:                {{Kind: Navigate, Text: "tab_focus"}},

		`scroll(410, 233.5, delta_x=0, delta_y=9)`:    {{Kind: Wheel, Point: at, DY: 9}},
		`keyboard_type('it\'s #1\n\xe9\u540d\q')`:     {{Kind: Type, Text: "it's #1\n"}, {Kind: Type, Text: "é名\\q"}},
		"keyboard_type('''a'b\nclick('1')\"''')":      {{Kind: Type, Text: "a'b\n"}, {Kind: Type, Text: "click('1')\""}},
		`click('1', modifiers=('Shift', 'Control',))`: {{Kind: Click, Element: "1", Button: Left, Count: 1, Modifiers: []string{"Control", "Shift"}}},
	} {
		got, err := ParseCall(text, viewport)
		wantOps(t, text, got, err, want...)
	}
}

func TestCallsAreFoundAmongOtherText(t *testing.T) {
	for _, text := range []string{
		"hover('1') hover('2')",
		"hover('1');\nhover ( '2' , )",
		"I'll open the item(s) in the menu (3) — so:\n```python\nhover('1')\nhover('2')\n```\nThat's it.",
		"# hover('0')\nhover( # the row\n'1') # hover('9')\nhover('2')",
		"<think>Not item #4, so not hover('0').</think>hover('1')\n`hover('2')`",
		"<think>First</think><think>hover('0')</think>hover('1') hover('2')<think>hover('3')",
		"maybe hover('0')\n</think>\nhover('1') hover('2')",
	} {
		got, err := ParseCall(text, viewport)
		wantOps(t, text, got, err, Op{Kind: Move, Element: "1"}, Op{Kind: Move, Element: "2"})
	}
}

func TestBadCalls(t *testing.T) {
	const empty = "ValueError: Received an empty action."
	for _, c := range []struct{ text, want string }{
		{"", empty},
		{"click('1'", empty},
		{"click(button='left', '1')", empty},
		{"<think>cut off at click('1')", empty},
		{"mouse_click(1e999, 1)", empty},
		{"click(" + strings.Repeat("[", 100_000), empty},
		{strings.Repeat("'f(#',\n", 30_000), "ValueError: The action has too many unclosed brackets"},
		{"hover('1') tap('2')", "NameError: Invalid action type 'tap'."},
		{"click(17)", "ValueError: expected a string, got 17"},
		{"click('')", `ValueError: Could not find element with bid ""`},
		{"click()", "TypeError: click() missing 1 required positional argument: 'bid'"},
		{"click('1', bid='2')", "TypeError: click() got multiple values for argument 'bid'"},
		{"click('1', buton='right')", "TypeError: click() got an unexpected keyword argument 'buton'"},
		{"click('1', 'secondary')", "TypeError: click() argument 'button' must be 'left', 'middle' or 'right', not 'secondary'"},
		{"click('1', modifiers=['a'])", "TypeError: click() argument 'modifiers' must be among"},
		{"hover('1', '2')", "TypeError: hover() takes at most 1 positional"},
		{"mouse_click('1', {'a': None})", "TypeError: mouse_click() argument 'x' must be a number"},
		{"mouse_click(1280, 5)", "ValueError: (1280, 5) is outside the 1280x720 viewport."},
		{"mouse_click(5, -1)", "ValueError: (5, -1) is outside"},
		{"keyboard_press('Hyper')", `Error: Unknown key: "Hyper"`},
		{"keyboard_press('Shift+')", `Error: Unknown key: ""`},
		{"noop(-1)", "TypeError: noop() argument 'wait_ms' must be 0 or more"},
		{strings.Repeat("noop()", MaxOps+1), "ValueError: An action may hold at most"},
		{strings.Repeat("keyboard_type('"+strings.Repeat("é", MaxTyped/2+1)+"')", 2), "ValueError: An action may type at most"},
		{strings.Repeat("x", MaxBytes+1), "ValueError: An action may be at most"},
	} {
		got, err := ParseCall(c.text, viewport)
		wantError(t, c.text, got, err, c.want)
	}
}

func TestDescriptionsNameOnlyRealCalls(t *testing.T) {
	described := regexp.MustCompile(`(?m)^(\w+)\((.*?)\):`).FindAllStringSubmatch(IDCalls+"\n"+DescribeCoordinateCalls(viewport), -1)
	if len(described) == 0 {
		t.Fatal("no call is described")
	}
	for _, match := range described {
		parameters := strings.NewReplacer("='left'", "", ",", "").Replace(match[2])
		if f, ok := functions[match[1]]; !ok || !strings.HasPrefix(f.parameters, parameters) {
			t.Errorf("%s is not a call that ParseCall takes", match[0])
		}
	}
}
