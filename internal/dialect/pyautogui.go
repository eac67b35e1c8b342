package dialect

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// pyAutoGUI is the dialect of general models that are asked for pyautogui code, as OSWorld asks them.
var pyAutoGUI = &Dialect{
	Name:   "pyautogui",
	limits: anthropicLimits, // the model may be any vendor's
	prompt: `You operate a web page in order to reach a goal, one action at a time. ` + taskPrompt + `

{{actions}}
DONE: the goal is reached
FAIL: the goal cannot be reached

Think briefly if it helps, and end your reply with one code fence that holds one of these.`,
	actions: describePyAutoGUI, moreActions: describeHolding,
	done: "answer DONE", giveUp: "answer FAIL",
	images: 4,
	history: func(prompt string, c Conversation) []ChatMessage {
		recent, text := c.recentTurns(c.reply), "Goal: "+c.Goal
		older := c.olderReplies(func(i int) string { return fmt.Sprintf("Step %d: %s", i+1, oneLine(c.reply(i))) })
		if len(older) > 0 && c.Interactive {
			text += "\n\nYour earlier replies:\n" + strings.Join(older, "\n")
		}
		recent[0].Parts = slices.Insert(recent[0].Parts, 0, Part{Text: text})
		return append([]ChatMessage{c.systemWithGoal(prompt)}, recent...)
	},
	readText: (*builder).pyAutoGUI,
	write: func(thought string, in input) string {
		code := writePyAutoGUI(in)
		switch in.Kind {
		case Message:
			code = "DONE"
		case Infeasible:
			code = "FAIL"
		case Wait:
			code = "WAIT"
		}
		return thought + "\n" + fenced(code)
	},
}

func describePyAutoGUI(r Rules) string {
	return describePoints(r.Space) + ` Your code is read and not run, so it can hold only these calls, with plain values for arguments.
pyautogui.click(x=410, y=233), and likewise rightClick, middleClick, doubleClick, moveTo and dragTo
pyautogui.scroll(-3, x=410, y=233): turn the wheel by so many clicks; positive is up, or right for hscroll
pyautogui.press('down'), pyautogui.hotkey('shift', 'f10') and pyautogui.write('text')`
}

func describeHolding(Rules) string {
	return "A click between pyautogui.keyDown('ctrl') and pyautogui.keyUp('ctrl'), in one fence, is one action too."
}

// pyAutoGUI plays every fence in turn, as OSWorld does.
func (b *builder) pyAutoGUI(reply string) {
	if b.toolCalls(reply, pyAutoGUIFunctions) {
		return
	}
	for _, code := range played(b, codeBlocks(reply)) {
		b.addSource(code)
		b.pyStatements(code)
	}
}

// pyStatements reads plain calls. A loop or a variable is an error, since passing over it would play something else.
func (b *builder) pyStatements(code string) {
	s := scanner{text: code}
	for s.skipSpace(); s.pos < len(code) && b.err == nil; s.skipSpace() {
		if hold, block, ok := s.holdStatement(); ok {
			b.pyHold(hold, block)
		} else if c, isCall := s.statement(); isCall {
			b.pyCall(c)
		}
	}
}

func (b *builder) pyCall(c call) {
	before := len(b.ops)
	b.perform(c, pyAutoGUIFunctions[c.name])
	// A pause is no action. With moveTo this code gives the next call its point, and with keyDown and keyUp its modifiers.
	followsMove := before > 0 && b.ops[before-1].Kind == Move && usesPointer(b.ops[before:])
	if b.err == nil && (c.name == "time.sleep" || followsMove || b.addedModifier(before)) {
		b.waiveCall(before)
	}
}

// pyHold plays a block between a keyDown and a keyUp of each key that it holds.
func (b *builder) pyHold(hold call, block string) {
	var keys []string
	b.perform(hold, function{"keys", func(b *builder) { keys = b.texts("keys") }})
	b.waiveCall(len(b.ops))
	for _, key := range keys {
		b.pyCall(call{name: "pyautogui.keyDown", positional: []any{key}})
	}
	if len(keys) == 0 {
		b.fail(valueError("%s() needs a key.", hold.name))
	}
	b.pyStatements(block)
	for _, key := range slices.Backward(keys) {
		b.pyCall(call{name: "pyautogui.keyUp", positional: []any{key}})
	}
}

// addedModifier reports whether the Ops from an index on only press or release one modifier.
func (b *builder) addedModifier(from int) bool {
	return (b.addedOnly(KeyDown, from) || b.addedOnly(KeyUp, from)) && isModifier(b.ops[from].Key)
}

// usesPointer reports whether ops start with the mouse, wherever it already is.
func usesPointer(ops []Op) bool {
	return len(ops) > 0 && ops[0].Point == nil && slices.Contains([]Kind{Click, Wheel, Down}, ops[0].Kind)
}

var pyAutoGUIFunctions = map[string]function{
	"pyautogui.click":       pyClick("x y clicks interval button duration", Left, 1),
	"pyautogui.leftClick":   pyClick("x y interval duration", Left, 1),
	"pyautogui.rightClick":  pyClick("x y interval duration", Right, 1),
	"pyautogui.middleClick": pyClick("x y interval duration", Middle, 1),
	"pyautogui.doubleClick": pyClick("x y interval button duration", Left, 2),
	"pyautogui.tripleClick": pyClick("x y interval button duration", Left, 3),
	"computer.triple_click": pyClick("x y", Left, 3),
	"pyautogui.moveTo":      {"x y duration", func(b *builder) { b.add(Op{Kind: Move, Point: b.pyPoint()}) }},
	"pyautogui.move":        pyMoveBy,
	"pyautogui.moveRel":     pyMoveBy,
	"pyautogui.drag":        pyDragBy,
	"pyautogui.dragRel":     pyDragBy,
	"pyautogui.mouseDown":   pyPressOrRelease(Down),
	"pyautogui.mouseUp":     pyPressOrRelease(Up),
	"pyautogui.dragTo": {"x y duration tween button", func(b *builder) {
		b.add(Op{Kind: Down, Button: b.pyButton()})
		b.add(Op{Kind: Up, Point: b.pyPoint(), Button: b.pyButton()})
	}},
	"pyautogui.scroll":  pyScroll,
	"pyautogui.vscroll": pyScroll,
	"pyautogui.hscroll": pyScroll,

	"pyautogui.press":     {"keys presses interval", func(b *builder) { b.repeat("presses", b.texts("keys")) }},
	"pyautogui.hotkey":    {"*keys interval", func(b *builder) { b.press("", b.keys(b.texts("keys")...)) }},
	"pyautogui.keyDown":   withKey(KeyDown),
	"pyautogui.keyUp":     withKey(KeyUp),
	"pyautogui.write":     pyWrite,
	"pyautogui.typewrite": pyWrite,

	"time.sleep":           {"seconds", (*builder).wait},
	"pyautogui.sleep":      {"seconds", (*builder).wait},
	"pyautogui.screenshot": {"", (*builder).wait},
	"computer.wait":        {"seconds", (*builder).wait},
	"computer.terminate":   {"status answer", (*builder).terminate},
	"WAIT":                 {"", (*builder).wait},
	"DONE":                 endsEpisode(Message, ""),
	"FAIL":                 endsEpisode(Infeasible, ""),
}

var pyMoveBy = function{"xOffset yOffset duration", func(b *builder) { b.add(Op{Kind: Move, Offset: b.pyOffset()}) }}

var pyDragBy = function{"xOffset yOffset duration tween button", func(b *builder) {
	b.add(Op{Kind: Down, Button: b.pyButton()})
	b.add(Op{Kind: Up, Offset: b.pyOffset(), Button: b.pyButton()})
}}

var pyScroll = function{"clicks x y", func(b *builder) {
	b.wheelUpOrRight(b.optionalPyPoint(), b.number("clicks")*pixelsPerWheelClick)
}}

var pyWrite = function{"message interval", func(b *builder) {
	if _, areKeys := b.arg("message").([]any); areKeys {
		b.repeat("", b.texts("message"))
		return
	}
	b.add(Op{Kind: Type, Text: b.text("message")})
}}

func pyClick(parameters string, button Button, count float64) function {
	return function{parameters, func(b *builder) {
		button, count := button, b.amount("clicks", count)
		if b.has("button") {
			button = b.pyButton()
		}
		if count != 1 && count != 2 && count != 3 {
			b.badArgument("clicks", "1, 2 or 3")
		}
		b.click(b.optionalPyPoint(), button, int(count), nil)
	}}
}

func pyPressOrRelease(kind Kind) function {
	return function{"x y button duration", func(b *builder) { b.add(Op{Kind: kind, Point: b.optionalPyPoint(), Button: b.pyButton()}) }}
}

// pyButton also takes pyautogui's other names for the buttons, in any letter case.
func (b *builder) pyButton() Button {
	name, _ := b.arg("button").(string)
	switch strings.ToLower(name) {
	case "left", "primary":
		return Left
	case "middle":
		return Middle
	case "right", "secondary":
		return Right
	}
	return b.button()
}

// pyOffset reads a distance from the pointer. A side that is left out is 0.
func (b *builder) pyOffset() *Point {
	side := func(arg string) float64 {
		if !b.has(arg) {
			return 0
		}
		return max(-maxScroll, min(b.number(arg), maxScroll))
	}
	x, y := b.space.toPixels(side("xOffset"), side("yOffset"))
	return &Point{x, y}
}

func (b *builder) optionalPyPoint() *Point {
	if !b.has("x") && !b.has("y") {
		return nil
	}
	return b.pyPoint()
}

// pyPoint also takes a pair, and the fractions of the screen that some models answer in.
func (b *builder) pyPoint() *Point {
	if _, isPair := b.arg("x").([]any); isPair && !b.has("y") {
		return b.pair("x")
	}
	x, y := b.number("x"), b.number("y")
	if min(x, y) >= 0 && max(x, y) <= 1 && (x != math.Trunc(x) || y != math.Trunc(y)) {
		width, height := float64(b.space.Width), float64(b.space.Height)
		return &Point{min(math.Trunc(x*width), width-1), min(math.Trunc(y*height), height-1)}
	}
	return b.at(x, y)
}

func fenced(code string) string { return "```python\n" + code + "\n```" }

func writePyAutoGUI(in input) string {
	at := fmt.Sprintf("x=%d, y=%d)", in.x, in.y)
	switch in.Kind {
	case Click:
		code := "pyautogui." + strings.NewReplacer("left_click", "click", "_click", "Click").Replace(in.clickName()) + "(" + at
		for _, key := range slices.Backward(in.held(shortKeys)) {
			code = fmt.Sprintf("pyautogui.keyDown('%s')\n%s\npyautogui.keyUp('%[1]s')", key, code)
		}
		return code
	case Move:
		return "pyautogui.moveTo(" + at
	case Wheel:
		direction, pixels := in.scroll()
		name, sign := scrollCall(direction)
		return fmt.Sprintf("pyautogui.%s(%d, %s", name, sign*wheelClicks(pixels), at)
	case Press:
		keys := in.chord(shortKeys)
		for i, key := range keys {
			keys[i] = pythonString(key)
		}
		if len(keys) == 1 {
			return "pyautogui.press(" + keys[0] + ")"
		}
		return "pyautogui.hotkey(" + strings.Join(keys, ", ") + ")"
	case Type:
		return "pyautogui.write(" + pythonString(in.Text) + ")"
	case Message:
		return "computer.terminate(status='success')"
	case Infeasible:
		return "computer.terminate(status='failure')"
	}
	return "computer.wait()"
}
