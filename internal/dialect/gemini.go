package dialect

import "strings"

// Gemini is the dialect of Gemini's computer-use tool, of either generation, through generateContent or Interactions.
var Gemini = &Dialect{
	Name:        "gemini",
	coordinates: Space{Grid1000: true},
	prompt:      vendorPrompt, done: vendorDone, giveUp: vendorGiveUp,
	images:   3, // as in Google's sample
	readJSON: (*builder).gemini,
	write: func(thought string, in input) string {
		if words := in.finalWords(); words != "" {
			return jsonText(object{"role": "model", "parts": []object{{"text": words}}})
		}
		name, args := writeGemini(in)
		args["intent"] = thought
		return jsonText(object{"role": "model", "parts": []object{{"functionCall": object{"name": name, "args": args}}}})
	},
}

// gemini reads a response or an interaction, anything that they hold, or a bare function call.
func (b *builder) gemini(object map[string]any) {
	if candidates, _ := object["candidates"].([]any); len(candidates) > 0 {
		object = b.object(candidates[0]) // the others are alternatives to it
	}
	b.noteTurn(nil, b.object(object["promptFeedback"])["blockReason"])
	reason := first(object, "finishReason", "finish_reason")
	b.noteTurn(nil, reason)
	switch kind, inner := object["type"], first(object, "steps", "content", "parts", "functionCall", "function_call"); {
	case kind == "thought" || kind == "user_input" || kind == "function_result":
	case inner != nil:
		b.each(inner, (*builder).gemini)
	case object["name"] != nil || first(object, "text", "thought", "thoughtSignature", "thought_signature", "role") == nil && reason == nil:
		b.vendorCall(object, "name", b.object(first(object, "args", "arguments")), b.geminiAction)
	case object["thought"] != true:
		b.noteTurn(object["text"], nil)
	}
}

func (b *builder) geminiAction() {
	switch b.name {
	case "click", "click_at", "double_click", "triple_click", "middle_click", "right_click":
		b.namedClick(b.point("x", "y"), nil)
	case "move", "hover_at":
		b.add(Op{Kind: Move, Point: b.point("x", "y")})
	case "mouse_down":
		b.add(Op{Kind: Down, Point: b.point("x", "y"), Button: Left})
	case "mouse_up":
		b.add(Op{Kind: Up, Point: b.point("x", "y"), Button: Left})
	case "drag_and_drop":
		from := b.point(b.either("start_x", "x"), b.either("start_y", "y"))
		b.drag(from, b.point(b.either("end_x", "destination_x"), b.either("end_y", "destination_y")))
	case "scroll", "scroll_at":
		b.geminiScroll()
	case "scroll_document":
		b.geminiScrollPage()
	case "type", "type_text_at":
		b.geminiType()
	case "press_key":
		b.press("", b.keys(b.text("key")))
	case "hotkey", "key_combination":
		b.press("", b.keys(b.texts("keys")...))
	case "key_down", "key_up":
		b.add(Op{Kind: Kind(b.name), Key: b.key(b.text("key"))})
	case "wait":
		b.waitFor("seconds")
	case "wait_5_seconds", "take_screenshot", "open_web_browser":
		b.wait()
	case "navigate", "search", "go_back", "go_forward":
		b.navigate()
	default:
		b.fail(unknownAction(b.name))
	}
}

// geminiScroll takes the distance in pixels, or as the older magnitude, which is scaled like a coordinate on its axis.
func (b *builder) geminiScroll() {
	const usualPixels, usualMagnitude = 300, 800
	x, y := b.direction("direction")
	distance := min(b.amount("magnitude_in_pixels", usualPixels), maxScroll)
	dx, dy := x*distance, y*distance
	if !b.has("magnitude_in_pixels") && (b.has("magnitude") || b.name == "scroll_at") {
		distance = min(b.amount("magnitude", usualMagnitude), maxScroll)
		dx, dy = b.space.toPixels(x*distance, y*distance)
	}
	b.wheel(b.point("x", "y"), dx, dy, nil)
}

// geminiScrollPage scrolls as the sample does: by key vertically, and by half a viewport sideways.
func (b *builder) geminiScrollPage() {
	switch x, y := b.direction("direction"); {
	case y > 0:
		b.add(Op{Kind: Press, Key: "PageDown"})
	case y < 0:
		b.add(Op{Kind: Press, Key: "PageUp"})
	default:
		b.wheel(nil, x*float64(b.space.Width/2), 0, nil)
	}
}

func (b *builder) geminiType() {
	var at *Point
	if b.name == "type_text_at" || b.has("x") {
		at = b.point("x", "y")
	}
	b.typeAt(at, b.flag("clear_before_typing", b.name == "type_text_at"))
}

func writeGemini(in input) (name string, args object) {
	switch in.Kind {
	case Click:
		return strings.TrimPrefix(in.clickName(), "left_"), object{"x": in.x, "y": in.y}
	case Move:
		return "move", object{"x": in.x, "y": in.y}
	case Wheel:
		direction, pixels := in.scroll()
		return "scroll", object{"x": in.x, "y": in.y, "direction": direction, "magnitude_in_pixels": min(pixels, 999)}
	case Press:
		keys := in.chord(map[string]string{" ": "space"})
		if len(keys) == 1 {
			return "press_key", object{"key": keys[0]}
		}
		return "hotkey", object{"keys": keys}
	case KeyDown, KeyUp:
		return string(in.Kind), object{"key": in.Key}
	case Type:
		return "type", object{"text": in.Text}
	}
	return "wait", object{}
}
