package dialect

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// BrowserGym is the dialect of BrowserGym's Python calls, for any model that follows a prompt.
var BrowserGym = &Dialect{
	Name: "browsergym",
	prompt: `You operate a web page in order to reach a goal. Each turn you are given the goal, your actions so far and the page as it is now.
` + taskPrompt + `

{{actions}}

Think briefly if it helps, and end your reply with exactly one of these calls.`,
	actions: func(r Rules) string {
		calls := DescribeCoordinateCalls(r.Space)
		if r.UsesIDs() {
			calls = IDCalls
		}
		if r.AgentFinishes {
			calls += "\nsend_msg_to_user(text): say that the goal is reached, which ends the episode"
		}
		return calls
	},
	moreActions: func(r Rules) string {
		if r.UsesIDs() {
			return "These calls are for that:\n" + moreIDCalls
		}
		return "These calls are for that:\n" + moreCoordinateCalls
	},
	done: "call send_msg_to_user", giveUp: "call report_infeasible",
	history: browserGymHistory, images: 1,
	readText: func(b *builder, reply string) {
		if c := lastCall(reply); c.source != "" {
			b.addSource(c.source)
			b.perform(c, lookUpFunction(c))
		}
	},
	write: func(thought string, in input) string { return thought + "\n" + writeBrowserGym(in) },
}

const commonCalls = `keyboard_press(key): press a key or a chord, such as 'Escape', 'ArrowDown' or 'Shift+F10'
noop(): do nothing and look again
report_infeasible(reason): give up, which ends the episode`

// IDCalls lists, for a prompt, the calls of an agent that sees element ids.
const IDCalls = `Name an element by its id, as a string.
click(bid, button='left'): click an element; button is 'left', 'middle' or 'right', as in click('17', button='right')
dblclick(bid): double-click an element
hover(bid): move the pointer onto an element
focus(bid): give an element the keyboard focus
press(bid, key_comb): focus an element, then press a key or a chord
scroll(delta_x, delta_y): turn the wheel at the pointer, in pixels; positive is right and down
` + commonCalls

const typeCall = "keyboard_type(text): type where the focus is; \\n is Enter"

// These list the further calls that a selection or a text field takes.
const (
	moreIDCalls = `click(bid, modifiers=['Control']): click with 'Control' or 'Shift' held
fill(bid, value): replace the text in a field
clear(bid): empty a field
` + typeCall
	moreCoordinateCalls = `keyboard_down(key): hold a key, such as 'Control' or 'Shift', for the clicks that follow
keyboard_up(key): release it
` + typeCall
)

// DescribeCoordinateCalls lists, for a prompt, the calls of an agent that points at a screenshot.
func DescribeCoordinateCalls(space Space) string {
	return describePoints(space) + `
mouse_click(x, y, button='left'): click; button is 'left', 'middle' or 'right', as in mouse_click(410, 233, button='right')
mouse_dblclick(x, y): double-click
mouse_move(x, y): move the pointer
scroll_at(x, y, dx, dy): turn the wheel at a point; dx and dy are pixels, positive is right and down
` + commonCalls
}

// browserGymHistory is one message, with the earlier actions and the newest observation.
func browserGymHistory(prompt string, c Conversation) []ChatMessage {
	now, earlier := len(c.Turns)-1, ""
	for i, turn := range c.Turns[:now] {
		call := lastCall(turn.Reply).source
		account := cmp.Or(call, "(a reply with no call)")
		if words := wordsBefore(turn.Reply, call); words != "" && c.Interactive {
			account = words + " " + account
		}
		earlier += fmt.Sprintf("\n%d. %s", i+1, account)
		if turn.Error != "" {
			earlier += " failed: " + turn.Error
		}
	}
	parts := []Part{{Text: "Goal: " + c.Goal + "\n\nYour actions so far:" + cmp.Or(earlier, "\nnone")}}
	for i := c.oldestShown(); i < now; i++ {
		parts = append(parts, Part{Text: fmt.Sprintf("The page before action %d:", i+1)}, Part{PNG: c.Turns[i].PNG})
	}
	if len(parts) > 1 {
		parts = append(parts, Part{Text: "The page now:"})
	}
	parts = append(parts, Part{PNG: c.Turns[now].PNG})
	if c.Mode == "ax_tree" {
		parts = append(parts, Part{Text: "Accessibility tree:\n" + c.Turns[now].AXTree})
	}
	return []ChatMessage{textMessage("system", prompt), {"user", parts}}
}

// ParseCall reads BrowserGym calls, such as click('17', button='right'). As in
// BrowserGym, text may hold several, among prose, comments or code fences.
func ParseCall(text string, space Space) (Reading, error) {
	_, code := splitThinking(text)
	if len(text) > MaxReplyBytes || len(code) > MaxBytes {
		return Reading{}, tooLong()
	}
	calls, err := findCalls(code, false)
	if err != nil {
		return Reading{}, err
	}
	b := builder{space: BrowserGym.Space(space)}
	for _, c := range calls {
		// "the menu (3)" is prose, not a call of menu.
		if f := lookUpFunction(c); !c.broken && (f.build != nil || !c.spaced) {
			b.perform(c, f)
		}
	}
	return b.result()
}

// inputName matches a name that is meant as an action, whether or not it is one.
var inputName = regexp.MustCompile(`(?i)click|^mouse_|^keyboard_`)

// lastCall takes the one call that the prompt asks for. It is the last that is meant as an action,
// even if it is misspelt or malformed, since any before it may be one that the model rejected.
func lastCall(reply string) call {
	var spaced, unknown call
	if tools := findToolCalls(reply); tools != nil {
		unknown = tools[len(tools)-1]
		if taggedCall.MatchString(reply) {
			if lookUpFunction(unknown).build != nil {
				return unknown
			}
			reply = unknown.source // some other tool may carry a call as its argument
		}
	}
	calls, _ := findCalls(reply, true) // a reply too tangled to read holds no call
	for _, c := range slices.Backward(calls) {
		known := lookUpFunction(c).build != nil
		switch {
		case c.hyphenated:
		case c.spaced: // more often prose than a call
			if known && spaced.source == "" {
				spaced = c
			}
		case known || inputName.MatchString(c.name):
			return c
		case unknown.source == "" && !c.broken:
			unknown = c
		}
	}
	if spaced.source != "" {
		return spaced
	}
	return unknown
}

func lookUpFunction(c call) function {
	// The adapters of several grounding models put a point before scroll's distances.
	if c.name == "scroll" && len(c.positional)+len(c.keywords) == 4 {
		if slices.ContainsFunc(c.keywords, func(k keyword) bool { return k.name == "delta_y" }) {
			return scrollAt("delta_x", "delta_y")
		}
		return functions["scroll_at"]
	}
	return functions[c.name]
}

// functions holds the calls of BrowserGym 0.13.3 and 0.14.3.
var functions = map[string]function{
	"noop":              {"wait_ms", func(b *builder) { b.waitFor("wait_ms") }},
	"send_msg_to_user":  withText(Message, "text"),
	"report_infeasible": withText(Infeasible, "reason"),

	"click":    clickElement(1),
	"dblclick": clickElement(2),
	"hover":    onElement(Move, "bid"),
	"focus":    onElement(Focus, "bid"),
	"clear":    onElement(Fill, "bid"),
	"fill": {"bid value enable_autocomplete_menu", func(b *builder) {
		b.add(Op{Kind: Fill, Element: b.element("bid"), Text: b.text("value")})
	}},
	"select_option": {"bid options", func(b *builder) {
		for _, option := range b.texts("options") {
			b.add(Op{Kind: Select, Element: b.element("bid"), Text: option})
		}
	}},
	"press": {"bid key_comb", func(b *builder) { b.press(b.element("bid"), b.keys(b.text("key_comb"))) }},
	"drag_and_drop": {"from_bid to_bid", func(b *builder) {
		b.add(Op{Kind: Down, Element: b.element("from_bid"), Button: Left})
		b.add(Op{Kind: Up, Element: b.element("to_bid"), Button: Left})
	}},
	"upload_file": onElement(Upload, "bid file"),

	"scroll":         {"delta_x delta_y", func(b *builder) { b.wheel(nil, b.number("delta_x"), b.number("delta_y"), nil) }},
	"scroll_at":      scrollAt("dx", "dy"),
	"mouse_move":     {"x y", func(b *builder) { b.add(Op{Kind: Move, Point: b.point("x", "y")}) }},
	"mouse_down":     buttonAt(Down, 0),
	"mouse_up":       buttonAt(Up, 0),
	"mouse_click":    buttonAt(Click, 1),
	"mouse_dblclick": buttonAt(Click, 2),
	"mouse_drag_and_drop": {"from_x from_y to_x to_y", func(b *builder) {
		b.drag(b.point("from_x", "from_y"), b.point("to_x", "to_y"))
	}},
	"mouse_upload_file": {"x y file", func(b *builder) { b.add(Op{Kind: Upload, Point: b.point("x", "y")}) }},

	"keyboard_press":       {"key", func(b *builder) { b.press("", b.keys(b.text("key"))) }},
	"keyboard_down":        withKey(KeyDown),
	"keyboard_up":          withKey(KeyUp),
	"keyboard_type":        withText(Type, "text"),
	"keyboard_insert_text": withText(Insert, "text"),

	"goto":       {"url", (*builder).navigate},
	"go_back":    {"", (*builder).navigate},
	"go_forward": {"", (*builder).navigate},
	"new_tab":    {"", (*builder).navigate},
	"tab_close":  {"", (*builder).navigate},
	"tab_focus":  {"index", (*builder).navigate},
}

func onElement(kind Kind, parameters string) function {
	return function{parameters, func(b *builder) { b.add(Op{Kind: kind, Element: b.element("bid")}) }}
}

func clickElement(count int) function {
	return function{"bid button modifiers", func(b *builder) {
		b.add(Op{Kind: Click, Element: b.element("bid"), Button: b.button(), Count: count, Modifiers: b.modifiers("modifiers")})
	}}
}

func buttonAt(kind Kind, count int) function {
	return function{"x y button", func(b *builder) {
		b.add(Op{Kind: kind, Point: b.point("x", "y"), Button: b.button(), Count: count})
	}}
}

func scrollAt(dx, dy string) function {
	return function{"x y " + dx + " " + dy, func(b *builder) { b.wheel(b.point("x", "y"), b.number(dx), b.number(dy), nil) }}
}

func (b *builder) element(arg string) string {
	if _, isText := b.arg(arg).(string); b.has(arg) && !isText {
		b.fail(valueError("expected a string, got %s", describe(b.arg(arg))))
	}
	id := b.text(arg)
	if id == "" { // an empty Element would mean "at the pointer"
		b.fail(NoElement(id))
	}
	return id
}

func writeBrowserGym(in input) string {
	prefix, move, at := "mouse_", "mouse_move", fmt.Sprintf("%d, %d", in.x, in.y)
	if in.Element != "" {
		prefix, move, at = "", "hover", pythonString(in.Element)
	}
	switch in.Kind {
	case Click:
		if in.Count == 2 {
			prefix += "dbl"
		}
		held := ""
		if len(in.Modifiers) > 0 {
			held = ", modifiers=['" + strings.Join(in.Modifiers, "', '") + "']"
		}
		return fmt.Sprintf("%sclick(%s, button='%s'%s)", prefix, at, in.Button, held)
	case Fill:
		return "fill(" + at + ", " + pythonString(in.Text) + ")"
	case KeyDown:
		return "keyboard_down(" + pythonString(in.Key) + ")"
	case KeyUp:
		return "keyboard_up(" + pythonString(in.Key) + ")"
	case Move:
		return move + "(" + at + ")"
	case Wheel:
		if in.Point == nil {
			return fmt.Sprintf("scroll(%d, %d)", int(in.DX), int(in.DY))
		}
		return fmt.Sprintf("scroll_at(%s, %d, %d)", at, int(in.DX), int(in.DY))
	case Press:
		return "keyboard_press(" + pythonString(strings.Join(append(slices.Clone(in.Modifiers), in.Key), "+")) + ")"
	case Type:
		return "keyboard_type(" + pythonString(in.Text) + ")"
	case Message:
		return "send_msg_to_user(" + pythonString(in.Text) + ")"
	case Infeasible:
		return "report_infeasible(" + pythonString(in.Text) + ")"
	}
	return "noop()"
}
