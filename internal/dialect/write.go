package dialect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Write gives the whole reply in which a model of the dialect would give its
// thought and then ask for op: a click, Move, Wheel, Press, Type, Wait, Message or Infeasible. Some dialects
// can also say a click with Modifiers, or KeyDown and KeyUp: see Split. Only BrowserGym can say Fill.
//
// A point becomes the nearest that the dialect's coordinates have. A Wheel may keep only its
// longer axis, and has its distance as nearly as the dialect can say it, so look before
// scrolling again. Anything else that would be read back differently is an error.
func (d *Dialect) Write(thought string, op Op, space Space) (string, error) {
	in := input{Op: op, x: -1, y: -1}
	if op.Point != nil {
		in.x, in.y = d.Space(space).Coordinates(*op.Point)
	}
	// A thought that quotes the page may hold what reads as an action, and then has to give way.
	const plainThought = "I take the next step."
	for _, words := range []string{cmp.Or(strings.Join(strings.Fields(thought), " "), plainThought), plainThought} {
		reply := d.write(words, in)
		read, err := d.Read(reply, space)
		if got, isOne := read.Only(); err == nil && isOne && sameInput(got, op) {
			return reply, nil
		}
	}
	return "", fmt.Errorf("the %s dialect cannot say %s", d.Name, op.describe())
}

// Split returns the inputs by which the dialect says op, a reply for each. That is op alone, but for a
// click with Modifiers that the dialect has no one call for, which comes between a KeyDown and a KeyUp of each.
func (d *Dialect) Split(op Op, space Space) []Op {
	if _, err := d.Write("", op, space); err == nil || op.Kind != Click {
		return []Op{op}
	}
	return withKeysHeld(op)
}

// withKeysHeld spells out the Modifiers of an Op.
func withKeysHeld(op Op) []Op {
	var b builder
	keys := op.Modifiers
	op.Modifiers = nil
	b.holding(keys, func() { b.add(op) })
	return b.ops
}

// Only returns the one input that a Reading amounts to, if it has no more. It joins the pieces into which
// a typed text was cut, and gives a click the modifiers that are pressed before it and released after it.
func (r Reading) Only() (Op, bool) {
	if len(r.Ops) == 0 {
		return Op{}, false
	}
	if !slices.ContainsFunc(r.Ops, func(op Op) bool { return op.Kind != Type }) {
		whole := Op{Kind: Type}
		for _, piece := range r.Ops {
			whole.Text += piece.Text
		}
		return whole, true
	}
	held := len(r.Ops) / 2
	middle := r.Ops[held]
	if held == 0 {
		return middle, true
	}
	var keys []string
	for _, op := range r.Ops[:held] {
		keys = append(keys, op.Key)
	}
	middle.Modifiers = keys
	isHeldClick := middle.Kind == Click && allModifiers(keys) && slices.EqualFunc(r.Ops, withKeysHeld(middle), sameInput)
	middle.Modifiers = sortedModifiers(keys)
	return middle, isHeldClick
}

// describe names an Op for a message.
func (op Op) describe() string {
	words := []string{string(op.Button), string(op.Kind), strings.Join(append(slices.Clone(op.Modifiers), op.Key), "+")}
	switch {
	case op.Element != "":
		words = append(words, "on element "+op.Element)
	case op.Point != nil:
		words = append(words, fmt.Sprintf("at (%g, %g)", op.Point.X, op.Point.Y))
	case op.Offset != nil:
		words = append(words, fmt.Sprintf("by (%g, %g)", op.Offset.X, op.Offset.Y))
	case op.Text != "":
		words = append(words, fmt.Sprintf("%q", shorten(op.Text)))
	}
	return "the input " + strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// Say is Write for a BrowserGym call. Only BrowserGym can say a call of several inputs, such as a drag.
func (d *Dialect) Say(thought, call string, space Space) (string, error) {
	if d == BrowserGym {
		return strings.TrimSpace(thought + "\n" + call), nil
	}
	read, err := ParseCall(call, space)
	op, isOne := read.Only()
	if err != nil || !isOne {
		return "", fmt.Errorf("the %s dialect cannot say %s", d.Name, call)
	}
	return d.Write(thought, op, space)
}

func sameInput(a, b Op) bool {
	return a.Kind == b.Kind && a.Element == b.Element && (a.Point == nil) == (b.Point == nil) && a.Button == b.Button &&
		a.Count == b.Count && a.Key == b.Key && slices.Equal(a.Modifiers, b.Modifiers) && (a.Kind != Type && a.Kind != Fill || a.Text == b.Text)
}

// An input is an Op with its point in a dialect's coordinates.
type input struct {
	Op
	x, y int
}

// clickName spells out a click, as namedClick reads it.
func (in input) clickName() string {
	switch in.Count {
	case 2:
		return "double_click"
	case 3:
		return "triple_click"
	}
	return string(in.Button) + "_click"
}

// scroll gives a Wheel's longer axis.
func (in input) scroll() (direction string, pixels int) {
	pixels = int(math.Round(max(math.Abs(in.DX), math.Abs(in.DY))))
	sideways := math.Abs(in.DX) > math.Abs(in.DY)
	switch {
	case sideways && in.DX < 0:
		return "left", pixels
	case sideways:
		return "right", pixels
	case in.DY < 0:
		return "up", pixels
	}
	return "down", pixels
}

// scrollCall gives the name and sign that pyautogui and Qwen have for a direction.
func scrollCall(direction string) (name string, sign int) {
	name, sign = "scroll", 1
	if direction == "left" || direction == "right" {
		name = "hscroll"
	}
	if direction == "left" || direction == "down" {
		sign = -1
	}
	return name, sign
}

func wheelClicks(pixels int) int { return max(1, (pixels+pixelsPerWheelClick/2)/pixelsPerWheelClick) }

// shortKeys are the names that pyautogui has, and the models trained on it.
var shortKeys = map[string]string{
	"Control": "ctrl", "Meta": "win", " ": "space", "ContextMenu": "apps",
	"ArrowDown": "down", "ArrowUp": "up", "ArrowLeft": "left", "ArrowRight": "right",
}

// chord names a Press's keys by names, and otherwise in lower case.
func (in input) chord(names map[string]string) []string {
	return nameKeys(append(slices.Clone(in.Modifiers), in.Key), names)
}

// held is chord for the keys that a click holds.
func (in input) held(names map[string]string) []string { return nameKeys(in.Modifiers, names) }

func nameKeys(pressed []string, names map[string]string) (keys []string) {
	for _, key := range pressed {
		if len([]rune(key)) > 1 {
			keys = append(keys, cmp.Or(names[key], strings.ToLower(key)))
		} else {
			keys = append(keys, cmp.Or(names[key], key))
		}
	}
	return keys
}

var pythonEscapes = strings.NewReplacer(`\`, `\\`, "'", `\'`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

func pythonString(text string) string { return "'" + pythonEscapes.Replace(text) + "'" }

type object = map[string]any

func jsonText(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // callers pass plain data
	return strings.TrimSpace(text.String())
}
