package dialect

import "strings"

// OpenAI is the dialect of the computer tool of OpenAI's Responses API, and of its preview.
var OpenAI = &Dialect{
	Name:   "openai",
	limits: openAILimits,
	prompt: vendorPrompt, done: vendorDone, giveUp: vendorGiveUp,
	readJSON: (*builder).openAI,
	write: func(thought string, in input) string {
		message := func(text string) object {
			return object{"type": "message", "role": "assistant", "content": []object{{"type": "output_text", "text": text}}}
		}
		if words := in.finalWords(); words != "" {
			return jsonText(object{"output": []object{message(words)}})
		}
		return jsonText(object{"output": []object{message(thought), {"type": "computer_call", "actions": []object{writeOpenAI(in)}}}})
	},
}

// openAI reads a response, one of its output items, or a bare action.
func (b *builder) openAI(object map[string]any) {
	kind := object["type"]
	if details, ok := object["incomplete_details"].(map[string]any); ok {
		b.noteTurn(nil, details["reason"])
	}
	if kind == "message" {
		parts, _ := object["content"].([]any)
		for _, part := range parts {
			part, _ := part.(map[string]any)
			b.noteTurn(part["text"], part["type"])
		}
	}
	if needsNoAnswer(object) {
		return
	}
	if inner := first(object, "output", "actions", "action"); inner != nil && (kind == nil || kind == "computer_call") {
		if list, ok := inner.([]any); ok && len(list) == 0 && object["action"] != nil {
			inner = object["action"]
		}
		if _, isName := inner.(string); !isName {
			b.each(inner, (*builder).openAI)
			return
		}
	}
	b.vendorCall(object, "type", object, b.openAIAction)
}

// needsNoAnswer reports whether an output item asks nothing of the client. Such items come and go with the
// API's versions, so an unknown one is told by having an id, but no call_id to answer.
func needsNoAnswer(item map[string]any) bool {
	switch kind, _ := item["type"].(string); kind {
	case "message", "reasoning", "compaction":
		return true
	case "computer_call", "double_click":
		return false
	default:
		return strings.Contains(kind, "_") && item["id"] != nil && item["call_id"] == nil
	}
}

func (b *builder) openAIAction() {
	switch b.name {
	case "click":
		b.openAIClick()
	case "double_click":
		b.click(b.point("x", "y"), Left, 2, b.modifiers("keys"))
	case "move":
		b.holding(b.modifiers("keys"), func() { b.add(Op{Kind: Move, Point: b.point("x", "y")}) })
	case "drag":
		b.holding(b.modifiers("keys"), b.openAIDrag)
	case "scroll":
		b.wheel(b.point("x", "y"), b.number("scroll_x"), b.number("scroll_y"), b.modifiers("keys"))
	case "keypress":
		// These models write every key in capitals: ["CTRL", "A"] holds no Shift.
		names := b.texts("keys")
		for i, name := range names {
			names[i] = strings.ToLower(name)
		}
		b.press("", b.keys(names...))
	case "type":
		b.add(Op{Kind: Type, Text: b.text("text")})
	case "wait", "screenshot":
		b.wait()
	default:
		b.fail(unknownAction(b.name))
	}
}

func (b *builder) openAIClick() {
	switch b.arg("button") {
	case "back":
		b.add(Op{Kind: Navigate, Text: "go_back"})
	case "forward":
		b.add(Op{Kind: Navigate, Text: "go_forward"})
	case "wheel":
		b.click(b.point("x", "y"), Middle, 1, b.modifiers("keys"))
	default:
		b.click(b.point("x", "y"), b.button(), 1, b.modifiers("keys"))
	}
}

func (b *builder) openAIDrag() {
	list, _ := b.arg("path").([]any)
	if len(list) < 2 {
		b.badArgument("path", "two points or more")
		return
	}
	path := make([]*Point, len(list))
	for i, item := range list {
		path[i] = b.pointIn("path", item)
	}
	b.drag(path...)
}

func writeOpenAI(in input) object {
	switch in.Kind {
	case Click:
		click := object{"type": "click", "button": strings.Replace(string(in.Button), "middle", "wheel", 1), "x": in.x, "y": in.y}
		if in.Count > 1 {
			click = object{"type": "double_click", "x": in.x, "y": in.y}
		}
		if len(in.Modifiers) > 0 {
			click["keys"] = inCapitals(in.held(shortKeys))
		}
		return click
	case Move:
		return object{"type": "move", "x": in.x, "y": in.y}
	case Wheel:
		return object{"type": "scroll", "x": in.x, "y": in.y, "scroll_x": int(in.DX), "scroll_y": int(in.DY)}
	case Press:
		return object{"type": "keypress", "keys": inCapitals(in.chord(shortKeys))}
	case Type:
		return object{"type": "type", "text": in.Text}
	}
	return object{"type": "wait"}
}

func inCapitals(keys []string) []string {
	return strings.Fields(strings.ToUpper(strings.Join(keys, " ")))
}
