package dialect

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// uiTARS is the dialect of UI-TARS 1.5. Version 1.0 differs only in answering on the grid.
var uiTARS = &Dialect{
	Name:        "uitars",
	coordinates: Space{resized: true},
	wholePatch:  qwen25Patch,
	prompt: `You operate a web page in order to reach a goal, one action at a time. ` + taskPrompt + `

## Output Format
Thought: what you see, and in one last sentence what you will do next
Action: one of the calls below

## Action Space
{{actions}}

## User Instruction
{instruction}`,
	actions: func(r Rules) string {
		const at = "'<|box_start|>(x,y)<|box_end|>'"
		return describePoints(r.Space) + `
click(start_box=` + at + `)
left_double(start_box=` + at + `)
right_single(start_box=` + at + `)
hover(start_box=` + at + `)
drag(start_box=` + at + `, end_box=` + at + `)
scroll(start_box=` + at + `, direction='down') # or up, left or right; it moves whatever is under the point
hotkey(key='shift f10') # one key or chord, in lower case and parted by spaces
type(content='text') # \n is Enter
wait()
finished(content='text') # the goal is reached
call_user() # the goal cannot be reached`
	},
	moreActions: func(Rules) string {
		return "press(key='ctrl') holds a key for the clicks that follow, and release(key='ctrl') lets it go."
	},
	done: "call finished()", giveUp: "call call_user()",
	history: tarsHistory, images: 5,
	readText: (*builder).uiTARS,
	restore:  restoreBoxTokens,
	write: func(thought string, in input) string {
		return "Thought: " + thought + "\nAction: " + writeTARS(in)
	},
}

var bareBox = regexp.MustCompile(`_box='(\(\d+, ?\d+\))'`)

// restoreBoxTokens puts back the special tokens around a point, which servers drop.
func restoreBoxTokens(answer string) string {
	return bareBox.ReplaceAllString(answer, "_box='<|box_start|>$1<|box_end|>'")
}

// tarsHistory keeps every reply. The prompt is the user's, and may use the placeholders of the official one.
func tarsHistory(prompt string, c Conversation) []ChatMessage {
	if !strings.Contains(prompt, "{instruction}") {
		prompt += "\n{instruction}"
	}
	task := textMessage("user", strings.NewReplacer("{instruction}", c.Goal, "{language}", "English").Replace(prompt))
	opening, recent := []ChatMessage{c.systemWithGoal("You are a helpful assistant.")}, c.recentTurns(c.reply)
	if older := c.olderReplies(c.reply); older != nil {
		opening = append(opening, task, textMessage("assistant", strings.Join(older, "\n\n")))
	} else {
		recent[0].Parts = append(task.Parts, recent[0].Parts...)
	}
	return append(opening, recent...)
}

var (
	tarsLabel = regexp.MustCompile(`(?ms).*^\W*Action:`)
	// The model often leaves the quotes in its own words unescaped.
	tarsWords = regexp.MustCompile(`(?s)^(type|finished|call_user)\(content='(.*)'\)$`)
	// It sometimes leaves out the quote after a point.
	tarsOpenPoint = regexp.MustCompile(`(='(?:<point>[\d .]+</point>|<\|box_start\|>[\d(), .]+<\|box_end\|>|\([\d, .]+\)))([,)])`)
	tarsTokens    = strings.NewReplacer("<|box_start|>", " ", "<|box_end|>", " ", "<point>", " ", "</point>", " ", "<bbox>", " ", "</bbox>", " ")
)

// uiTARS plays every call after the last "Action:". A reply without that label has to be calls alone.
func (b *builder) uiTARS(reply string) {
	if b.toolCalls(reply, tarsFunctions) {
		return
	}
	if label := tarsLabel.FindString(reply); label != "" {
		reply = reply[len(label):]
	} else if i := strings.LastIndex(reply, "Action:"); i >= 0 {
		reply = reply[i+len("Action:"):]
	} else if strings.Contains(reply, "Thought:") {
		return
	}
	reply = strings.Trim(reply, " \t\r\n`*")
	calls := leadingCalls(reply)
	if slices.ContainsFunc(calls, func(c call) bool { return c.broken }) {
		calls = leadingCalls(tarsOpenPoint.ReplaceAllString(reply, "$1'$2"))
	}
	if words := tarsWords.FindStringSubmatch(reply); words != nil && len(calls) == 1 && calls[0].broken {
		calls[0] = call{name: words[1], source: reply, keywords: []keyword{{"content", strings.NewReplacer(`\n`, "\n", `\'`, "'").Replace(words[2])}}}
	}
	for _, c := range calls {
		b.addSource(c.source)
		b.perform(c, tarsFunctions[c.name])
	}
}

// leadingCalls returns the calls that text starts with, and leaves any prose after them.
func leadingCalls(text string) (calls []call) {
	for s := (scanner{text: text}); len(calls) <= MaxOps; {
		s.skipSpace()
		start := s.pos
		name := s.identifier()
		if name == "" || !strings.HasPrefix(text[s.pos:], "(") {
			break
		}
		c, ok := s.call(name)
		if !ok {
			return append(calls, call{broken: true, source: firstLine(text[start:])})
		}
		c.source = text[start:s.pos]
		calls = append(calls, c)
	}
	return calls
}

var tarsFunctions = map[string]function{
	"click":        tarsPointer(Op{Kind: Click, Button: Left, Count: 1}),
	"left_single":  tarsPointer(Op{Kind: Click, Button: Left, Count: 1}),
	"left_double":  tarsPointer(Op{Kind: Click, Button: Left, Count: 2}),
	"right_single": tarsPointer(Op{Kind: Click, Button: Right, Count: 1}),
	"hover":        tarsPointer(Op{Kind: Move}),
	"drag":         tarsDrag,
	"select":       tarsDrag,
	"scroll": {"start_box direction point", func(b *builder) {
		op := Op{Kind: Wheel, Paged: true}
		if b.has("start_box") || b.has("point") {
			op.Point = b.box("point", "start_box")
		}
		x, y := b.direction("direction")
		op.DX, op.DY = x*tarsScroll, y*tarsScroll
		b.add(op)
	}},
	"hotkey": {"key hotkey", func(b *builder) {
		b.press("", b.keys(splitKeyNames(b.text(b.either("hotkey", "key")))...))
	}},
	"press":     withKey(KeyDown), // as in the model's own harness
	"keydown":   withKey(KeyDown),
	"release":   withKey(KeyUp),
	"keyup":     withKey(KeyUp),
	"type":      withText(Type, "content"),
	"wait":      {"", (*builder).wait},
	"finished":  endsEpisode(Message, "content"),
	"call_user": endsEpisode(Infeasible, "content"),
}

// tarsScroll is the most that a scroll moves, since the model gives no distance. It is ComponentBench's figure.
const tarsScroll = 400

var tarsDrag = function{"start_box end_box start_point end_point", func(b *builder) {
	b.drag(b.box("start_point", "start_box"), b.box("end_point", "end_box"))
}}

func tarsPointer(op Op) function {
	return function{"start_box point", func(b *builder) {
		op := op
		op.Point = b.box("point", "start_box")
		b.add(op)
	}}
}

// box reads a point, or the middle of a box, from either of an argument's names.
func (b *builder) box(other, usual string) *Point {
	arg := b.either(other, usual)
	var v []float64
	for _, field := range strings.FieldsFunc(tarsTokens.Replace(b.text(arg)), func(r rune) bool { return strings.ContainsRune("()[], ", r) }) {
		number, err := strconv.ParseFloat(field, 64)
		if err != nil || numberPattern.FindString(field) != field {
			v = nil
			break
		}
		v = append(v, number)
	}
	if len(v) == 2 {
		v = slices.Repeat(v, 2)
	}
	if len(v) != 4 {
		b.badArgument(arg, "a point such as '(410,233)'")
		return nil
	}
	return b.at((v[0]+v[2])/2, (v[1]+v[3])/2)
}

func writeTARS(in input) string {
	at := fmt.Sprintf("start_box='<|box_start|>(%d,%d)<|box_end|>'", in.x, in.y)
	switch in.Kind {
	case Click:
		switch in.clickName() {
		case "right_click":
			return "right_single(" + at + ")"
		case "double_click":
			return "left_double(" + at + ")"
		}
		return "click(" + at + ")"
	case Move:
		return "hover(" + at + ")"
	case Wheel:
		direction, _ := in.scroll()
		return "scroll(" + at + ", direction='" + direction + "')"
	case Press:
		return "hotkey(key=" + pythonString(strings.Join(in.chord(shortKeys), " ")) + ")"
	case KeyDown:
		return "press(key=" + pythonString(strings.Join(in.chord(shortKeys), " ")) + ")"
	case KeyUp:
		return "release(key=" + pythonString(strings.Join(in.chord(shortKeys), " ")) + ")"
	case Type:
		return "type(content=" + pythonString(in.Text) + ")"
	case Message:
		return "finished(content=" + pythonString(in.Text) + ")"
	case Infeasible:
		return "call_user()"
	}
	return "wait()"
}
