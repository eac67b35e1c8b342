package dialect

import (
	"image"
	"slices"
	"strings"
	"testing"
)

func qwenCall(arguments string) string { return ToolCallText("computer_use", "{"+arguments+"}") }

const rightClick = "mouse_click(410, 233, 'right')"

// replies pairs what a model may answer with the BrowserGym calls that mean the same, or with the start of its error.
var replies = []struct {
	dialect     *Dialect
	reply, want string
}{
	{BrowserGym, "<think>click('1') or hover('2')?</think>\n```python\nclick('3')\n```\nThat opens it (I hope).", "click('3')"},
	{BrowserGym, "hover('1')\nclick('2')\nprint('done')", "click('2')"},
	{BrowserGym, "## Action: `click('4')`", "click('4')"},
	{BrowserGym, "Row #3 is the one, so click('5')", "click('5')"},
	{BrowserGym, "-click('6')  # not hover('7')", "click('6')"},
	{BrowserGym, "hover ('6')", "hover('6')"},
	{BrowserGym, `send_msg_to_user('use click("9") :)')`, `send_msg_to_user('use click("9") :)')`},
	{BrowserGym, rightClick + "\nThis will right-click (410, 233).", rightClick},
	{BrowserGym, rightClick + "\nA right-click(410, 233), then a scroll (0, 90): two click(s), as mouse_click(x, y) says.", rightClick},
	{BrowserGym, "A plain mouse_click(460, 395) would not open it.\nmouse_click(460, 395, button=“right”)", "SyntaxError: This is not a well-formed call with plain values for arguments: mouse_click(460, 395, button=“right”)"},
	{BrowserGym, "Not mouse_click(460, 395) but mouse_click(460, 395, button=right)", "SyntaxError"},
	{BrowserGym, "Not mouse_click(460, 395) but right_click(460, 395)", "NameError: Invalid action type 'right_click'"},
	{BrowserGym, "Not noop().\n" + ToolCallText("mouse_click", `{"x": 410, "y": 233, "button": "right"}`), rightClick},
	{BrowserGym, "Not noop().\n" + ToolCallText("act", `{"code": "`+rightClick+`"}`), rightClick},
	{BrowserGym, "Not noop().\n" + qwenCall(`"action": "wait"`), "NameError: Invalid action type 'computer_use'"},
	{BrowserGym, "tap(1, 2)", "NameError"},

	{BrowserGym, "<think>maybe click('1'), but", "ValueError: Received an empty action."},
	{BrowserGym, "<think>maybe click('1'). No, click('2", "SyntaxError"},
	{BrowserGym, "<think>Not click('1'), but `click('2')`.", "click('2')"},
	{BrowserGym, "<think>So click('1')</think>I cannot.", "ValueError: Received an empty action."},
	{BrowserGym, "Not click('1').\n</think>\nI cannot.", "ValueError: Received an empty action."},
	{BrowserGym, "click('1')\n◁think▷or click('2')◁/think▷", "click('1')"},
	{BrowserGym, "The row is Strip <think> tags.\nclick('1')", "click('1')"},
	{BrowserGym, "click('1') opens “Close </think> tags”", "click('1')"},
	{BrowserGym, "<think>It's \"Pin\"</think>click('1')", "click('1')"},
	{BrowserGym, "<think>" + strings.Repeat("Or click('2')? ", 20_000) + "</think>click('1')", "click('1')"},
	{pyAutoGUI, "[THINK]One option:\n```\nFAIL\n```\nToo early.[/THINK]pyautogui.rightClick(410, 233)", rightClick},
	{pyAutoGUI, "<think>Not\n```\nFAIL\n```\nbut\n```python\npyautogui.rightClick(410, 233)\n```\n", rightClick},
	{pyAutoGUI, "<think>One option:\n```\nFAIL\n```\nBut it is too", "ValueError: Received an empty action."},
	{qwen3, "<think>\nNot " + qwenCall(`"action": "wait"`) + " but\n" + qwenCall(`"action": "right_click", "coordinate": [321, 324]`), rightClick},
	{uiTARS, "<think>Thought: Open it.\nAction: right_single(start_box='(413,236)')<|im_end|>", rightClick},

	{uiTARS, "Thought: not click(start_box='(1,1)').\nAction: right_single(start_box='(413,236)')", rightClick},
	{uiTARS, "Action: right_single(start_box='<|box_start|>(413,236)<|box_end|>')\nThat is a click(2).", rightClick},
	{uiTARS, "Thought: x. Action: right_single(point='<point>413 236</point>')", rightClick},
	{uiTARS, "right_single(start_box='[403, 226, 423, 246]')", rightClick},
	{uiTARS, "Action: hover(start_box='(644,364)')\n\nleft_double(start_box='(1288,728)')", "mouse_move(640, 360) mouse_dblclick(1279, 719)"},
	{uiTARS, "Action: drag(start_point='<point>0 0</point>', end_point='<point>644 364</point>')", "mouse_drag_and_drop(0, 0, 640, 360)"},
	{uiTARS, "Action: hotkey(key='shift f10')\n\npress(key='arrowdown')\n\nrelease(key='arrowdown')", "keyboard_press('Shift+F10') keyboard_down('ArrowDown') keyboard_up('ArrowDown')"},
	{uiTARS, `Action: type(content='Re\n')`, `keyboard_type('Re\n')`},
	{uiTARS, "Action: finished(content='It's done')", `send_msg_to_user("It's done")`},
	{uiTARS, "Action: call_user()", "report_infeasible('')"},
	{uiTARS, "Thought: I could wait() here.", "ValueError: Received an empty action."},
	{uiTARS, "Action: click(start_box='(413,NaN)')", "TypeError: click() argument 'start_box' must be a point"},
	{uiTARS, "Action: click(start_box='(1,2)', button='right')", "TypeError: click() got an unexpected keyword argument 'button'"},
	{uiTARS, "Action: click(start_box='(1,2)", "SyntaxError"},
	{uiTARS, "Action: right_single(point='<point>413 236</point>)", rightClick},
	{uiTARS, "Action: drag(start_box='(0,0), end_box='<|box_start|>(644,364)<|box_end|>)", "mouse_drag_and_drop(0, 0, 640, 360)"},
	{uiTARS, "Action: hotkey(key='page down')\n\nhotkey(key='shift left arrow')\n\nhotkey(key='ctrl left')", "keyboard_press('PageDown') keyboard_press('Shift+ArrowLeft') keyboard_press('Control+ArrowLeft')"},

	{qwen25, qwenCall(`"action": "right_click", "coordinate": [413, 236]`), rightClick},
	{qwen3, "Action: Open it.\n" + qwenCall(`"action": "right_click", "coordinate": [321, 324]`), rightClick},
	{qwen3, "<tool_call>\n<function=computer_use>\n<parameter=action>\nright_click\n</parameter>\n<parameter=coordinate>\n[321, 324]\n</parameter>\n</function>\n</tool_call>", rightClick},
	{qwen3, "<tool_call><function=computer_use><parameter=action>type</parameter><parameter=text>\n12\n</parameter></function>", "keyboard_type('12')"},
	{qwen3, "```json\n" + `{"name": "computer_use", "arguments": "{\"action\": \"right_click\", \"coordinate\": [321, 324]}"}` + "\n```", rightClick},
	{qwen3, "<think>" + qwenCall(`"action": "wait"`) + "</think>" + qwenCall(`"action": "key", "keys": ["shift", "f10"]`), "keyboard_press('Shift+F10')"},
	{qwen3, qwenCall(`"action": "mouse_move", "coordinate": [500, 500]`) + qwenCall(`"action": "scroll", "pixels": -300`), "mouse_move(640, 360) scroll(0, 300)"},
	{qwen3, qwenCall(`"action": "scroll", "pixels": 5, "coordinate": [500, 500]`), "scroll_at(640, 360, 0, -500)"},
	{qwen3, qwenCall(`"action": "right_click", "coordinate": "[321, 324]"`), rightClick},
	{qwen35, qwenCall(`"action": "scroll", "pixels": "-300"`) + qwenCall(`"action": "key", "keys": "[\"shift\", \"f10\"]"`), "scroll(0, 300) keyboard_press('Shift+F10')"},
	{qwen35, qwenCall(`"action": "key", "keys": "1"`) + qwenCall(`"action": "type", "text": "[1]"`), "keyboard_press('1') keyboard_type('[1]')"},
	{qwen3, qwenCall(`"action": "left_click_drag", "start_coordinate": [0, 0], "coordinate": [500, 500], "duration": 0.5`), "mouse_drag_and_drop(0, 0, 640, 360)"},
	{qwen3, qwenCall(`"action": "hscroll", "pixels": 90`), "scroll(90, 0)"},
	{qwen3, qwenCall(`"action": "answer", "text": "</tool_call>"`), "send_msg_to_user('</tool_call>')"},
	{qwen3, qwenCall(`"action": "terminate", "status": "failure"`), "report_infeasible('')"},
	{qwen3, qwenCall(`"action": "terminate"`), "TypeError: terminate() missing"},
	{qwen3, qwenCall(`"action": "right_click", "coordinates": [321, 324]`), "TypeError: right_click() got an unexpected keyword argument 'coordinates'"},
	{qwen3, qwenCall(`"action": "wait"`) + `<tool_call>{"name": "computer_use", "arguments": {"action": "left_`, "SyntaxError"},

	{pyAutoGUI, "pyautogui.rightClick(x=410, y=233)", rightClick},
	{pyAutoGUI, "Not pyautogui.click(1, 1), so `pyautogui.click(410, 233, button='right')` it is.", rightClick},
	{pyAutoGUI, "```Python\npyautogui.click(410, 233, button='secondary')\n```\n```text\nA menu\n```\n```DONE\n```", rightClick + " send_msg_to_user('')"},
	{pyAutoGUI, "So:\npyautogui.hotkey('ctrlleft', 'a')\n\nDONE<|im_end|>\n<|endoftext|>", "keyboard_press('Control+a') send_msg_to_user('')"},
	{pyAutoGUI, "```\nprint(1)\n```", "NameError"},
	{openCUA, "```python\npyautogui.click(1, 1)\n```\nNo:\n```python\nimport pyautogui, time\n'''Open it'''\npyautogui.rightClick((413, 236))  # there\n```", rightClick},
	{pyAutoGUI, "So:\npyautogui.moveTo(640, 360, duration=0.5)\npyautogui.scroll(-3)", "mouse_move(640, 360) scroll(0, 300)"},
	{pyAutoGUI, "```pyautogui.click(0.5, 0.5, clicks=2); pyautogui.hscroll(1)```", "mouse_dblclick(640, 360) scroll(100, 0)"},
	{pyAutoGUI, "pyautogui.press(['down', 'esc'], presses=2)", strings.Repeat("keyboard_press('ArrowDown') keyboard_press('Escape') ", 2)},
	{pyAutoGUI, "pyautogui.hotkey('shift', 'f10'); pyautogui.typewrite('Re', interval=0.1)", "keyboard_press('Shift+F10') keyboard_type('Re')"},
	{pyAutoGUI, "It is there now.\n```DONE```", "send_msg_to_user('')"},
	{pyAutoGUI, "There is no such row.\nFAIL", "report_infeasible('')"},
	{pyAutoGUI, "for _ in range(3):\n    pyautogui.press('down')", "SyntaxError"},
	{pyAutoGUI, "```\nx = 4\npyautogui.click(x, 5)\n```", "SyntaxError"},
	{pyAutoGUI, "```\nimport os; os.system('true')\n```", "NameError: Invalid action type 'os.system'"},
	{pyAutoGUI, "pyautogui.click(x=410)", "TypeError: pyautogui.click() missing"},
	{pyAutoGUI, "pyautogui.click('save.png')", "TypeError"},
	{openCUA, "## Thought:\nHm.\n## Action:\nOpen it.\n## Code:\n```python\npyautogui.rightClick(x=413, y=236)\n```", rightClick},
	{openCUA, "```code\ncomputer.terminate(status='fail')\n```", "report_infeasible('')"},

	{Anthropic, `{"type":"tool_use","name":"right_click","toolset_name":"browser","input":{"target":{"type":"coordinate","x":410,"y":233},"tab_id":"1"}}`, rightClick},
	{Anthropic, `{"name":"scroll","input":{"target":{"x":1,"y":2},"scroll_direction":"down"}}`, "scroll_at(1, 2, 0, 300)"},
	{Anthropic, `{"name":"left_click_drag","input":{"from":{"x":1,"y":2},"target":{"x":3,"y":4}}}`, "mouse_drag_and_drop(1, 2, 3, 4)"},
	{Anthropic, `{"name":"hover","input":{"target":{"type":"ref","ref":"ref_7"}}}`, "TypeError: hover() needs a coordinate"},
	{Anthropic, `{"action":"right_click","x":410,"y":233}`, "TypeError: right_click() got an unexpected keyword argument 'x'"},
	{Anthropic, `{"action":"scroll","scroll_direction":"up","amount":9}`, "TypeError: scroll() got an unexpected keyword argument 'amount'"},
	{Anthropic, `{"content":[{"type":"thinking","thinking":"INFEASIBLE?"},{"type":"text","text":"Done."}],"stop_reason":"end_turn"}`, "send_msg_to_user('Done.')"},
	{Anthropic, `{"content":[{"type":"text","text":"[INFEASIBLE] No row."}]}`, "report_infeasible('[INFEASIBLE] No row.')"},
	{Anthropic, `{"content":[{"type":"text","text":"It is"}],"stop_reason":"max_tokens"}`, "ValueError: The reply was cut off"},
	{OpenAI, `{"output":[{"type":"compaction","id":"c","encrypted_content":"x"},{"type":"some_news","id":"d"},{"type":"computer_call","action":{"type":"click","x":410,"y":233,"button":"right","text":"","path":[]}}]}`, rightClick},
	{OpenAI, `{"type":"click","x":410,"y":233,"mouse_button":"right"}`, "TypeError: click() got an unexpected keyword argument 'mouse_button'"},
	{OpenAI, `{"output":[{"type":"message","content":[{"type":"refusal","refusal":"No."}]}]}`, "ValueError: The reply was a refusal"},
	{Gemini, `{"candidates":[{"content":{"parts":[{"thoughtSignature":"x"},{"functionCall":{"name":"right_click","args":{"x":321,"y":324,"intent":"Open"}}}]}},{"content":{"parts":[{"functionCall":{"name":"wait"}}]}}]}`, rightClick},
	{Gemini, `{"id":"i","steps":[{"type":"thought","signature":"x"},{"type":"function_call","id":"c","name":"right_click","arguments":{"x":321,"y":324}}]}`, rightClick},
	{Gemini, `{"steps":[{"type":"model_output","content":[{"type":"text","text":"Done."}]}]}`, "send_msg_to_user('Done.')"},
	{Gemini, `{"name":"scroll","args":{"x":500,"y":500,"direction":"down","magnitude_in_pixels":120}}`, "scroll_at(640, 360, 0, 120)"},
	{Gemini, `{"name":"scroll","args":{"x":500,"y":500,"direction":"down"}}`, "scroll_at(640, 360, 0, 300)"},
	{Gemini, `{"name":"drag_and_drop","args":{"start_x":0,"start_y":0,"end_x":500,"end_y":500}}`, "mouse_drag_and_drop(0, 0, 640, 360)"},
	{Gemini, `{"name":"click","args":{"x":1,"y":1,"button":"right"}}`, "TypeError: click() got an unexpected keyword argument 'button'"},
	{Gemini, `{"candidates":[{"finishReason":"SAFETY"}]}`, "ValueError: The reply was a refusal"},
}

func TestRepliesEqualTheirCalls(t *testing.T) {
	for _, c := range replies {
		got, err := c.dialect.Read(c.reply, viewport)
		if kind, _, _ := strings.Cut(c.want, ":"); strings.HasSuffix(kind, "Error") {
			wantError(t, c.reply, got, err, c.want)
			if got.Problem == "" {
				t.Errorf("%s was not counted as giving no action", c.reply)
			}
			continue
		}
		want, _ := ParseCall(c.want, viewport)
		wantOps(t, c.reply, got, err, want.Ops...)
		if c.dialect.IsVendor() && want.Ops[0].Point != nil {
			got, err = ParseJSON(c.dialect.Name, []byte(c.reply), viewport)
			wantOps(t, c.reply, got, err, want.Ops...)
		}
	}
}

func TestARelativeMoveIsInTheScreensPixels(t *testing.T) {
	halved := Space{Width: 1280, Height: 720, Picture: image.Pt(640, 360)}
	const code = "pyautogui.moveRel(yOffset=-10); pyautogui.drag(5, 0, button='RIGHT')"
	got, err := pyAutoGUI.Read(code, halved)
	wantOps(t, code, got, err, Op{Kind: Move, Offset: &Point{0, -20}}, Op{Kind: Down, Button: Right}, Op{Kind: Up, Offset: &Point{10, 0}, Button: Right})
}

func TestAVendorsPauseBesideOtherCallsIsFree(t *testing.T) {
	const look, click = `{"type":"screenshot"}`, `{"type":"click","x":1,"y":2}`
	for _, c := range []struct {
		calls []string
		want  []int
	}{
		{[]string{look, look}, []int{1, 1}},
		{[]string{look, click, look, click, look}, []int{1, 1, 1, 2, 2}},
	} {
		got, err := OpenAI.Read("["+strings.Join(c.calls, ",")+"]", viewport)
		if err != nil || !slices.Equal(got.ActionOf, c.want) || got.Actions != c.want[len(c.want)-1] {
			t.Errorf("%s: got %+v, %v", c.calls, got, err)
		}
	}
}

func TestACompletionIsPutBackAsItWasGenerated(t *testing.T) {
	const xml = "<tool_call>\n<function=computer_use>\n<parameter=action>\nleft_click\n</parameter>\n<parameter=coordinate>\n[1, 2]\n</parameter>\n</function>\n</tool_call>"
	for _, c := range []struct {
		dialect                  *Dialect
		content, reasoning, want string
	}{
		{uiTARS, "Action: click(start_box='(1,2)')", "", "Action: click(start_box='<|box_start|>(1,2)<|box_end|>')"},
		{BrowserGym, "\n\nnoop()", "Not click('1').\n", "<think>\nNot click('1').\n</think>\n\nnoop()"},
		{BrowserGym, "", "So noop()", "<think>\nSo noop()"},
		{qwen35, qwenCall(`"action":"left_click","coordinate":[1,2]`), "", xml},
	} {
		if got := c.dialect.Generated(c.content, c.reasoning); got != c.want {
			t.Errorf("%s: got %q, want %q", c.dialect.Name, got, c.want)
		}
	}
}

func TestAWrongActionIsNotAnUnreadOne(t *testing.T) {
	for _, reply := range []string{"mouse_click(5000, 1)", "keyboard_press('Hyper')"} {
		if got, err := BrowserGym.Read(reply, viewport); err == nil || got.Problem != "" || got.Source != reply {
			t.Errorf("%s: got %+v, %v", reply, got, err)
		}
	}
}

func TestTheDialectOfAReplyIsNamed(t *testing.T) {
	for reply, want := range map[string][]string{
		"Action: click(start_box='(413,236)')":                  {"uitars"},
		qwenCall(`"action": "left_click", "coordinate": [1,2]`): {"qwen25", "qwen3", "qwen35"},
		"pyautogui.click(x=413, y=236)":                         {"opencua", "pyautogui"},
		rightClick:                                              {"browsergym"},
		"I see a table.":                                        nil,
	} {
		if got := Readers(reply, viewport); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", reply, got, want)
		}
	}
}

func TestCodeCountsItsActions(t *testing.T) {
	for code, want := range map[string]int{
		"pyautogui.moveTo(1, 2); pyautogui.scroll(-3); time.sleep(1)": 1,
		"pyautogui.moveTo(1, 2); pyautogui.dragTo(3, 4)":              1,
		"```time.sleep(1)```":                                          1,
		"pyautogui.moveTo(1, 2); pyautogui.click(3, 4)":                2,
		"pyautogui.moveTo(1, 2); pyautogui.click(); pyautogui.click()": 2,
		"pyautogui.press('down', presses=3)":                           3,
		"pyautogui.hotkey('down', 'enter')":                            2,
	} {
		if got, err := pyAutoGUI.Read(code, viewport); err != nil || got.Actions != want {
			t.Errorf("%s: %d actions, %v; want %d", code, got.Actions, err, want)
		}
	}
}

func TestModelsWithNoRightClickAreKnown(t *testing.T) {
	for model, lacks := range map[string]bool{
		"gemini-2.5-computer-use-preview-10-2025": true, "microsoft/Fara-7B": true, "Hcompany/Holo2-8B": true,
		"gemini-3.5-flash": false, "microsoft/Fara1.5-9B": false, "Qwen/Qwen3-VL-8B-Instruct": false,
	} {
		if got := OpenerWarning(model, "", ""); (got != "") != lacks || OpenerWarning(model, "", "button") != "" {
			t.Errorf("%s: got %q", model, got)
		}
	}
}
