package dialect

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// Qwen's models call one tool. They differ in their coordinates, in the line before a call, and in how a call is written.
var (
	qwen25 = qwen(Dialect{Name: "qwen25", coordinates: Space{resized: true}, wholePatch: qwen25Patch}, "")
	qwen3  = qwen(Dialect{Name: "qwen3", coordinates: Space{Grid1000: true}, wholePatch: qwen3Patch}, "Action: ")
	qwen35 = qwen(Dialect{Name: "qwen35", coordinates: Space{Grid1000: true}, wholePatch: qwen3Patch, restore: callsAsXML}, "Action: ")
)

// qwen completes one of those dialects. label starts the line before a call.
func qwen(d Dialect, label string) *Dialect {
	writeCall := func(arguments string) string { return d.restored(ToolCallText("computer_use", arguments)) }
	d.prompt = `You operate a web page in order to reach a goal, one action at a time. ` + taskPrompt + `

# Tools

This is the one function that you have:
<tools>
{{actions}}
</tools>

Give every reply this form, with nothing after it:
` + label + "one sentence that says what you will do\n" + writeCall(`{"action": "{{menu_click}}", "coordinate": [410, 233]}`)
	d.actions = qwenTool
	d.moreActions = func(Rules) string { return `A click holds the key that is in its text, such as "ctrl" or "shift".` }
	d.done, d.giveUp = "terminate with the status success", "terminate with the status failure"
	d.history, d.images = qwenHistory, 5
	d.readText = (*builder).qwen
	d.write = func(thought string, in input) string { return label + thought + "\n" + writeCall(writeQwen(in)) }
	return &d
}

func qwenTool(r Rules) string {
	return `{"type": "function", "function": {"name": "computer_use", "description": "Work the page with a mouse and a keyboard. ` +
		fmt.Sprintf("The screen's resolution is %dx%d.", r.Units().X, r.Units().Y) + `", "parameters": {"type": "object", "required": ["action"], "properties": {` +
		`"action": {"type": "string", "enum": ["left_click", "right_click", "middle_click", "double_click", "triple_click", "mouse_move", ` +
		`"left_click_drag", "scroll", "hscroll", "key", "type", "wait", "terminate"], "description": "What to do. A drag starts at the pointer."}, ` +
		`"coordinate": {"type": "array", "description": "[x, y], for a click, a move, the end of a drag, or the place to scroll."}, ` +
		`"pixels": {"type": "number", "description": "How far to scroll, such as -300. Positive is up, or right for hscroll."}, ` +
		`"keys": {"type": "array", "description": "The keys of one chord, for key."}, ` +
		`"text": {"type": "string", "description": "What to type."}, ` +
		`"time": {"type": "number", "description": "Seconds to wait."}, ` +
		`"status": {"type": "string", "enum": ["success", "failure"], "description": "For terminate: whether the goal is reached, or cannot be."}}}}}`
}

// qwenHistory keeps the newest turns whole. The oldest of them also has the goal, and a sentence for each turn before it.
func qwenHistory(prompt string, c Conversation) []ChatMessage {
	older := c.olderReplies(func(i int) string {
		words, _, _ := strings.Cut(c.reply(i), "<tool_call>")
		if label := strings.LastIndex(words, "Action:"); label >= 0 {
			words = words[label+len("Action:"):]
		}
		return fmt.Sprintf("Step %d: %s", i+1, oneLine(cmp.Or(words, c.reply(i))))
	})
	recent := c.recentTurns(c.reply)
	recent[0].Parts = append(recent[0].Parts, Part{
		Text: "Give your next action.\n\nInstruction: " + c.Goal + "\n\nPrevious actions:\n" + cmp.Or(strings.Join(older, "\n"), "None"),
	})
	return append([]ChatMessage{c.systemWithGoal(prompt)}, recent...)
}

// These models give a scroll's "pixels" in two units. Up to mostWheelClicks, they mean clicks of the wheel.
const mostWheelClicks = 20

func (b *builder) qwen(reply string) {
	for _, c := range played(b, findToolCalls(reply)) {
		b.addSource(c.source)
		if c.broken || c.name != "computer_use" {
			b.perform(c, function{})
			return
		}
		args := object{}
		for _, k := range c.keywords {
			args[k.name] = k.value
			// Ollama gives every argument as a string.
			if text, isText := k.value.(string); isText {
				args[k.name] = untypedValue(k.name, text)
			}
		}
		b.call(args, "action", args, b.qwenAction)
	}
}

func (b *builder) qwenAction() {
	b.amount("duration", 0) // every input is made at once
	switch b.name {
	case "left_click", "click", "right_click", "middle_click", "double_click", "triple_click":
		b.namedClick(b.optionalPair("coordinate"), b.modifiers("text"))
	case "mouse_move":
		b.add(Op{Kind: Move, Point: b.pair("coordinate")})
	case "left_click_drag":
		b.drag(b.optionalPair("start_coordinate"), b.pair("coordinate"))
	case "scroll", "hscroll":
		pixels := b.number("pixels")
		if math.Abs(pixels) <= mostWheelClicks {
			pixels *= pixelsPerWheelClick
		}
		b.wheelUpOrRight(b.optionalPair("coordinate"), pixels)
	case "key":
		b.press("", b.keys(b.texts("keys")...))
	case "type": // Fara, which calls this tool too, says where to type, and what to do before and after
		b.typeAt(b.optionalPair("coordinate"), b.flag("delete_existing_text", false))
	case "wait":
		b.waitFor("time")
	case "terminate":
		b.terminate()
	case "answer":
		b.add(Op{Kind: Message, Text: b.text("text")})
	default:
		b.fail(unknownAction(b.name))
	}
}

// writeQwen spaces and orders the arguments as the models do.
func writeQwen(in input) string {
	at := fmt.Sprintf(`"coordinate": [%d, %d]`, in.x, in.y)
	name, rest := "wait", `"time": 1`
	switch in.Kind {
	case Click:
		name, rest = in.clickName(), at
		if len(in.Modifiers) > 0 {
			rest += `, "text": ` + jsonText(strings.Join(in.held(shortKeys), "+"))
		}
	case Move:
		name, rest = "mouse_move", at
	case Wheel:
		direction, pixels := in.scroll()
		scroll, sign := scrollCall(direction)
		name, rest = scroll, fmt.Sprintf(`%s, "pixels": %d`, at, sign*max(pixels, mostWheelClicks+1))
	case Press:
		name, rest = "key", `"keys": `+strings.ReplaceAll(jsonText(in.chord(shortKeys)), `","`, `", "`)
	case Type:
		name, rest = "type", `"text": `+jsonText(in.Text)
	case Message:
		name, rest = "terminate", `"status": "success"`
	case Infeasible:
		name, rest = "terminate", `"status": "failure"`
	}
	return `{"action": "` + name + `", ` + rest + "}"
}
