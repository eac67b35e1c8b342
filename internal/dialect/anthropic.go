package dialect

import "strings"

// Anthropic is the dialect of Claude's computer and browser toolsets, and of its earlier computer tool.
var Anthropic = &Dialect{
	Name:   "anthropic",
	limits: anthropicLimits,
	prompt: vendorPrompt, done: vendorDone, giveUp: vendorGiveUp,
	readJSON: (*builder).anthropic,
	write: func(thought string, in input) string {
		if words := in.finalWords(); words != "" {
			return jsonText(object{"content": []object{{"type": "text", "text": words}}})
		}
		name, args := writeAnthropic(in)
		return jsonText(object{"content": []object{
			{"type": "text", "text": thought}, {"type": "tool_use", "toolset_name": "computer", "name": name, "input": args},
		}})
	},
}

// anthropic reads a message, one of its content blocks, or a bare tool input.
// The action's name is in the input, or else (in a toolset) is the block's.
func (b *builder) anthropic(object map[string]any) {
	switch kind := object["type"]; {
	case kind == "text" || kind == "thinking" || kind == "redacted_thinking" || kind == "compaction":
		b.noteTurn(object["text"], nil)
		return
	case object["content"] != nil:
		b.noteTurn(nil, object["stop_reason"])
		b.each(object["content"], (*builder).anthropic)
		return
	}
	switch input := b.object(object["input"]); {
	case input["action"] != nil || object["name"] == "computer":
		b.vendorCall(input, "action", input, b.anthropicAction)
	case object["name"] != nil:
		b.vendorCall(object, "name", input, b.anthropicAction)
	default:
		b.vendorCall(object, "action", object, b.anthropicAction)
	}
}

func (b *builder) anthropicAction() {
	held := func() []string { return b.modifiers(b.either("modifiers", b.either("key", "text"))) }
	switch b.name {
	case "left_click", "right_click", "middle_click", "double_click", "triple_click":
		b.namedClick(b.anthropicPoint("target", "coordinate", false), held())
	case "mouse_move", "hover":
		b.add(Op{Kind: Move, Point: b.anthropicPoint("target", "coordinate", true)})
	case "left_click_drag":
		b.holding(held(), func() {
			b.drag(b.anthropicPoint("from", "start_coordinate", false), b.anthropicPoint("target", "coordinate", true))
		})
	case "left_mouse_down":
		b.add(Op{Kind: Down, Point: b.anthropicPoint("target", "coordinate", false), Button: Left})
	case "left_mouse_up":
		b.add(Op{Kind: Up, Point: b.anthropicPoint("target", "coordinate", false), Button: Left})
	case "scroll":
		x, y := b.direction("scroll_direction")
		usual := 1.0
		if b.has("target") {
			usual = 3 // the browser toolset's default
		}
		distance := min(b.amount("scroll_amount", usual)*pixelsPerWheelClick, maxScroll)
		b.wheel(b.anthropicPoint("target", "coordinate", false), x*distance, y*distance, held())
	case "key": // in xdotool's syntax, spaces part successive chords
		chords := strings.Fields(b.text("text"))
		if len(chords) == 0 {
			chords = []string{b.text("text")}
		}
		b.repeat("repeat", chords)
	case "hold_key":
		b.holding(b.keys(b.text("text")), func() { b.waitFor("duration") })
	case "type":
		b.add(Op{Kind: Type, Text: b.text("text")})
	case "wait":
		b.waitFor("duration")
	case "screenshot":
		b.wait()
	case "cursor_position":
		b.add(Op{Kind: Cursor})
	case "zoom":
		b.add(Op{Kind: Zoom, Region: b.region("region")})
	case "navigate":
		b.navigate()
	default:
		b.fail(unknownAction(b.name))
	}
}

// anthropicPoint reads a point as the browser toolset gives it, in an object, or else as the computer's tools do, in a pair.
func (b *builder) anthropicPoint(inObject, inPair string, required bool) *Point {
	switch target, _ := b.arg(inObject).(map[string]any); {
	case target["ref"] != nil:
		b.fail(typeError("%s() needs a coordinate in '%s', since this page gives no references", b.name, inObject))
		return nil
	case b.has(inObject):
		return b.pointIn(inObject, b.arg(inObject))
	case required:
		return b.pair(inPair)
	}
	return b.optionalPair(inPair)
}

var xdotoolKeys = map[string]string{
	"Control": "ctrl", "Meta": "super", " ": "space", "Enter": "Return", "Escape": "Escape", "Tab": "Tab", "ContextMenu": "Menu",
	"ArrowDown": "Down", "ArrowUp": "Up", "ArrowLeft": "Left", "ArrowRight": "Right", "Home": "Home", "End": "End",
	"PageDown": "Page_Down", "PageUp": "Page_Up", "Backspace": "BackSpace", "Delete": "Delete", "F10": "F10",
}

func writeAnthropic(in input) (name string, args object) {
	at := []int{in.x, in.y}
	switch in.Kind {
	case Click:
		args = object{"coordinate": at}
		if len(in.Modifiers) > 0 {
			args["text"] = strings.Join(in.held(xdotoolKeys), "+")
		}
		return in.clickName(), args
	case Move:
		return "mouse_move", object{"coordinate": at}
	case Wheel:
		direction, pixels := in.scroll()
		return "scroll", object{"coordinate": at, "scroll_direction": direction, "scroll_amount": wheelClicks(pixels)}
	case Press:
		return "key", object{"text": strings.Join(in.chord(xdotoolKeys), "+")}
	case Type:
		return "type", object{"text": in.Text}
	}
	return "screenshot", object{}
}
