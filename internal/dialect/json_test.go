package dialect

import (
	"fmt"
	"strings"
	"testing"
)

// parse reads a BrowserGym call when dialect is nil.
func parse(dialect *Dialect, text string, space Space) (Reading, error) {
	if dialect == nil {
		return ParseCall(text, space)
	}
	return ParseJSON(dialect.Name, []byte(text), space)
}

type spelling struct {
	dialect *Dialect
	text    string
}

// clickSpellings gives every way to click a button, with X and Y for the point.
func clickSpellings(button Button) []spelling {
	openAI := fmt.Sprintf(`{"type":"click","x":X,"y":Y,"button":%q,"keys":null}`, strings.Replace(string(button), "middle", "wheel", 1))
	anthropic := fmt.Sprintf(`{"action":"%s_click","coordinate":[X,Y]}`, button)
	gemini := fmt.Sprintf(`{"name":%q,"args":{"x":X,"y":Y}}`, strings.TrimPrefix(string(button)+"_click", "left_"))
	spellings := []spelling{
		{nil, fmt.Sprintf("mouse_click(X, Y, '%s')", button)},
		{nil, fmt.Sprintf("mouse_click(X, Y, button='%s')", button)},
		{nil, fmt.Sprintf("mouse_click(button='%s', y=Y, x=X)", button)},
		{OpenAI, openAI},
		{OpenAI, fmt.Sprintf("%q", openAI)},
		{OpenAI, `{"type":"computer_call","call_id":"k1","action":` + openAI + `,"actions":[]}`},
		{OpenAI, `{"output":[{"type":"reasoning"},{"type":"computer_call","action":null,"actions":[` + openAI + `]}]}`},
		{Anthropic, anthropic},
		{Anthropic, `{"type":"tool_use","name":"computer","input":` + anthropic + `}`},
		{Anthropic, `{"type":"message","content":[{"type":"text","text":"Now"},{"type":"tool_use","name":"computer","input":` + anthropic + `}]}`},
		{Anthropic, fmt.Sprintf(`{"type":"tool_use","name":"%s_click","toolset_name":"computer","input":{"coordinate":[X,Y]}}`, button)},
		{Gemini, gemini},
		{Gemini, `{"function_call":` + gemini + `,"text":null}`},
		{Gemini, `{"role":"model","parts":[{"text":"Now"},{"functionCall":` + gemini + `}]}`},
	}
	if button == Left {
		spellings = append(spellings, spelling{nil, "mouse_click(X, Y)"}, spelling{Gemini, `{"name":"click_at","args":{"x":X,"y":Y}}`})
	}
	return spellings
}

func TestEveryDialectButtonAndSpaceHitsTheSamePixel(t *testing.T) {
	for _, place := range []struct{ pixel, grid Point }{
		{Point{0, 0}, Point{0, 0}},
		{Point{640, 360}, Point{500, 500}},
		{Point{410, 233}, Point{321, 324}},
		{Point{1279, 719}, Point{1000, 1000}},
	} {
		for _, button := range []Button{Left, Middle, Right} {
			for _, s := range clickSpellings(button) {
				native := place.pixel
				if s.dialect == Gemini {
					native = place.grid
				}
				for space, said := range map[Space]Point{
					viewport:                                   native,
					{Width: 1280, Height: 720, Pixels: true}:   place.pixel,
					{Width: 1280, Height: 720, Grid1000: true}: place.grid,
				} {
					text := strings.NewReplacer("X", fmt.Sprint(said.X), "Y", fmt.Sprint(said.Y)).Replace(s.text)
					got, err := parse(s.dialect, text, space)
					wantOps(t, text, got, err, Op{Kind: Click, Point: &place.pixel, Button: button, Count: 1})
				}
			}
		}
	}
}

func TestVendorActionsEqualTheirCalls(t *testing.T) {
	for call, spellings := range map[string][]spelling{
		"mouse_move(640, 360)": {
			{OpenAI, `{"type":"move","x":640,"y":360}`},
			{Anthropic, `{"action":"mouse_move","coordinate":[640,360]}`},
			{Gemini, `{"name":"move","args":{"x":500,"y":500}}`},
			{Gemini, `{"name":"hover_at","args":{"x":500,"y":500}}`},
		},
		"mouse_dblclick(640, 360)": {
			{OpenAI, `{"type":"double_click","x":640,"y":360}`},
			{Anthropic, `{"action":"double_click","coordinate":[640,360]}`},
			{Gemini, `{"name":"double_click","args":{"x":500,"y":500}}`},
		},
		"mouse_drag_and_drop(0, 0, 640, 360)": {
			{OpenAI, `{"type":"drag","path":[{"x":0,"y":0},{"x":640,"y":360}]}`},
			{Anthropic, `{"action":"left_click_drag","start_coordinate":[0,0],"coordinate":[640,360]}`},
			{Gemini, `{"name":"drag_and_drop","args":{"x":0,"y":0,"destination_x":500,"destination_y":500}}`},
		},
		"scroll_at(640, 360, 0, -180)": {
			{OpenAI, `{"type":"scroll","x":640,"y":360,"scroll_x":0,"scroll_y":-180}`},
			{Anthropic, `{"action":"scroll","coordinate":[640,360],"scroll_direction":"up","scroll_amount":1.8}`},
			{Gemini, `{"name":"scroll","args":{"x":500,"y":500,"direction":"up","magnitude":250}}`},
		},
		"scroll_at(640, 360, 1024, 0)": {{Gemini, `{"name":"scroll_at","args":{"x":500,"y":500,"direction":"right"}}`}},
		"scroll(0, 300)":               {{Anthropic, `{"action":"scroll","scroll_direction":"down","scroll_amount":3}`}},
		"keyboard_press('Shift+F10')": {
			{OpenAI, `{"type":"keypress","keys":["SHIFT","F10"]}`},
			{Anthropic, `{"action":"key","text":"Shift_L+F10"}`},
			{Gemini, `{"name":"hotkey","args":{"keys":["shift","f10"]}}`},
			{Gemini, `{"name":"key_combination","args":{"keys":"shift+f10"}}`},
		},
		"keyboard_press('ControlOrMeta+a')": {{OpenAI, `{"type":"keypress","keys":["CTRL","A"]}`}},
		"keyboard_press('ContextMenu')":     {{Anthropic, `{"action":"key","text":"Menu"}`}},
		"keyboard_press(' ')":               {{OpenAI, `{"type":"keypress","keys":["SPACE"]}`}, {Anthropic, `{"action":"key","text":" "}`}},
		"keyboard_press('PageDown')": {
			{Anthropic, `{"action":"key","text":"Page_Down"}`},
			{Gemini, `{"name":"scroll_document","args":{"direction":"down"}}`},
		},
		"keyboard_press('ArrowDown') keyboard_press('ArrowDown')": {
			{OpenAI, `[{"type":"keypress","keys":["DOWN"]},{"type":"keypress","keys":["ArrowDown"]}]`},
			{Anthropic, `{"action":"key","text":"Down Down"}`},
			{Anthropic, `{"type":"tool_use","name":"key","toolset_name":"computer","input":{"text":"Down","repeat":2}}`},
		},
		"keyboard_down('Shift') noop(2000) keyboard_up('Shift')": {
			{Anthropic, `{"action":"hold_key","text":"shift","duration":2}`},
			{Gemini, `[{"name":"key_down","args":{"key":"shift"}},{"name":"wait","args":{"seconds":2}},{"name":"key_up","args":{"key":"shift"}}]`},
		},
		"keyboard_type('Re') keyboard_press('Enter')": {
			{OpenAI, `[{"type":"type","text":"Re"},{"type":"keypress","keys":["ENTER"]}]`},
			{Anthropic, `[{"action":"type","text":"Re"},{"action":"key","text":"Return"}]`},
			{Gemini, `{"name":"type","args":{"text":"Re","press_enter":true}}`},
		},
		"noop(0)": {
			{OpenAI, `{"type":"screenshot"}`},
			{Anthropic, `{"type":"tool_use","name":"screenshot","toolset_name":"computer","input":{}}`},
			{Gemini, `{"name":"take_screenshot"}`},
		},
		"go_back()": {{OpenAI, `{"type":"click","button":"back","x":1,"y":1}`}, {Gemini, `{"name":"go_back","args":{}}`}},
	} {
		want, err := ParseCall(call, viewport)
		if err != nil {
			t.Fatalf("%s: %v", call, err)
		}
		for _, s := range spellings {
			got, err := parse(s.dialect, s.text, viewport)
			wantOps(t, s.text, got, err, want.Ops...)
		}
	}
}

func TestVendorActionsWithNoCall(t *testing.T) {
	shifted := Op{Kind: Click, Button: Right, Count: 1, Modifiers: []string{"Shift"}}
	for s, want := range map[spelling]Op{
		{Anthropic, `{"action":"right_click","key":"shift"}`}:   shifted,
		{Anthropic, `{"action":"right_click","text":"shift"}`}:  shifted,
		{Anthropic, `{"action":"triple_click"}`}:                {Kind: Click, Button: Left, Count: 3},
		{Anthropic, `{"action":"left_mouse_down"}`}:             {Kind: Down, Button: Left},
		{&Dialect{Name: "Gemini"}, `{"name":"wait_5_seconds"}`}: {Kind: Wait},
	} {
		got, err := parse(s.dialect, s.text, viewport)
		wantOps(t, s.text, got, err, want)
	}
}

func TestBadVendorActions(t *testing.T) {
	for s, want := range map[spelling]string{
		{&Dialect{Name: "antropic"}, `{}`}:   `ValueError: Unknown dialect 'antropic'; did you mean "anthropic"?`,
		{OpenAI, ``}:                         "ValueError: Received an empty action.",
		{OpenAI, `[]`}:                       "ValueError: Received an empty action.",
		{OpenAI, `{"type":`}:                 "ValueError: The action is not valid JSON",
		{OpenAI, `[7]`}:                      "TypeError: expected a JSON object, got 7",
		{OpenAI, `{"action":"left_click"}`}:  "ValueError: The action needs a string in 'type'.",
		{OpenAI, `{"type":"tap"}`}:           "NameError: Invalid action type 'tap'.",
		{OpenAI, `{"type":"click","x":1}`}:   "TypeError: click() missing 1 required positional argument: 'y'",
		{OpenAI, `{"type":"drag"}`}:          "TypeError: drag() missing",
		{Anthropic, `{"action":"teleport"}`}: "NameError: Invalid action type 'teleport'.",

		{OpenAI, `{"type":"keypress","keys":[]}`}:                  "ValueError: keypress() needs a key.",
		{Anthropic, `{"action":"left_click","coordinate":[1]}`}:    "TypeError: left_click() argument 'coordinate' must be two numbers",
		{Anthropic, `{"action":"scroll","scroll_direction":"in"}`}: "TypeError: scroll() argument 'scroll_direction' must be",
		{Anthropic, `{"action":"key","text":"a","repeat":1e18}`}:   "ValueError: An action may hold at most",
		{Gemini, `{"name":"click","args":{"x":1001,"y":1}}`}:       "ValueError: (1001, 1) is outside the 0-1000 grid.",
	} {
		got, err := parse(s.dialect, s.text, viewport)
		wantError(t, s.text, got, err, want)
	}
}

func TestNoCallHidesASequenceOfChoices(t *testing.T) {
	for s, want := range map[spelling]int{
		{nil, "mouse_drag_and_drop(1, 2, 3, 4)"}:          1,
		{nil, "mouse_dblclick(1, 2)"}:                     1,
		{nil, "keyboard_press('Control+Shift+F10')"}:      1,
		{nil, `keyboard_type('Move to the top\n')`}:       1,
		{nil, "noop() mouse_move(1, 2) hover('1')"}:       3,
		{nil, "keyboard_press('ArrowDown+Enter+Escape')"}: 3,
		{nil, `keyboard_type('a\nb\r\t')`}:                3,
		{nil, `keyboard_type('  a\n ')`}:                  4,

		{OpenAI, `{"type":"drag","path":[[1,2],[3,4],[5,6]],"keys":["ALT"]}`}:                 1,
		{OpenAI, `{"type":"computer_call","actions":[{"type":"wait"},{"type":"wait"}]}`}:      1,
		{Anthropic, `{"action":"hold_key","text":"shift+a","duration":1}`}:                    1,
		{Anthropic, `{"action":"key","text":"Down shift+Tab","repeat":3}`}:                    6,
		{Gemini, `{"name":"type","args":{"text":"Re","press_enter":true}}`}:                   1,
		{Gemini, `{"name":"type_text_at","args":{"x":1,"y":2,"text":"a"}}`}:                   1,
		{Gemini, `{"name":"type_text_at","args":{"x":1,"y":2,"text":"","press_enter":true}}`}: 2,
	} {
		if got, err := parse(s.dialect, s.text, viewport); err != nil || got.Actions != want {
			t.Errorf("%s: %d actions, %v; want %d", s.text, got.Actions, err, want)
		}
	}
}
