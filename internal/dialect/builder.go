package dialect

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// maxScroll is far beyond any page, and within what Chromium accepts.
const maxScroll = 1e6

// pixelsPerWheelClick is what one wheel click scrolls, as in Anthropic's browser sample.
const pixelsPerWheelClick = 100

// A builder reads one call's arguments and collects Ops. It keeps its first
// error, so that a dialect is a plain list of what each call means.
type builder struct {
	space Space
	// lastOnly passes over all but the last of a reply's tool calls or fences.
	lastOnly bool
	// name and args are the current call's. Values are as encoding/json decodes them.
	name string
	args map[string]any
	// usedArgs lists the arguments that have been looked at.
	usedArgs []string

	ops []Op
	actionCounter
	typed   int
	sources []string
	err     error
	problem Problem

	// words and stopped are what a vendor's turn holds besides its calls.
	words   []string
	stopped Problem
}

// result gives no Ops with an error: a mistake anywhere cancels the whole action.
func (b *builder) result() (Reading, error) {
	if len(b.ops) == 0 {
		b.fail(emptyAction())
	}
	source := strings.Join(b.sources, "\n")
	if b.err != nil {
		return Reading{Source: source, Problem: b.problem}, b.err
	}
	read := Reading{Ops: b.ops, Source: source, charges: b.charges, calls: b.calls}
	read.count()
	return read, nil
}

// addSource notes a part of the reply that was taken for its action.
func (b *builder) addSource(source string) { b.sources = append(b.sources, source) }

// played picks from a reply's tool calls or fences those that are to be played.
func played[T any](b *builder, all []T) []T {
	if b.lastOnly && len(all) > 1 {
		return all[len(all)-1:]
	}
	return all
}

// start begins a call.
func (b *builder) start(name string, args map[string]any) {
	b.name, b.args, b.usedArgs = name, args, nil
	b.startCall()
}

// fail records that the reply cannot be read.
func (b *builder) fail(err error) {
	if b.err == nil && err != nil {
		b.err, b.problem = err, Unread
	}
}

// reject is fail for a call that was understood but cannot be played, such as one that points off the screen.
func (b *builder) reject(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *builder) add(op Op) {
	if op.Kind == Type || op.Kind == Insert || op.Kind == Fill {
		b.typed += utf8.RuneCountInString(op.Text)
	}
	switch {
	case b.typed > MaxTyped:
		b.fail(valueError("An action may type at most %d characters.", MaxTyped))
	case len(b.ops) >= MaxOps:
		b.fail(valueError("An action may hold at most %d inputs.", MaxOps))
	default:
		b.addCounted(op)
	}
}

// press adds one chord: down in order, up in reverse.
func (b *builder) press(element string, keys []string) {
	if len(keys) == 0 {
		b.fail(valueError("%s() needs a key.", b.name))
		return
	}
	held, last := keys[:len(keys)-1], keys[len(keys)-1]
	if allModifiers(held) {
		// "Control+A" is how people write that shortcut, and holds no Shift.
		if slices.ContainsFunc(held, IsShortcutKey) && len(last) == 1 {
			last = strings.ToLower(last)
		}
		b.add(Op{Kind: Press, Element: element, Key: last, Modifiers: sortedModifiers(held)})
		return
	}
	if element != "" {
		b.add(Op{Kind: Focus, Element: element})
	}
	b.holding(held, func() { b.add(Op{Kind: Press, Key: last}) })
}

// repeat presses chords in turn, as often as the argument says.
func (b *builder) repeat(arg string, chords []string) {
	for range int(min(b.amount(arg, 1), MaxOps+1)) {
		for _, chord := range chords {
			b.press("", b.keys(chord))
			if b.err != nil {
				return
			}
		}
	}
}

func (b *builder) holding(keys []string, act func()) {
	for _, key := range keys {
		b.add(Op{Kind: KeyDown, Key: key})
	}
	act()
	for _, key := range slices.Backward(keys) {
		b.add(Op{Kind: KeyUp, Key: key})
	}
}

func (b *builder) click(at *Point, button Button, count int, modifiers []string) {
	b.add(Op{Kind: Click, Point: at, Button: button, Count: count, Modifiers: modifiers})
}

// namedClick adds the click that a call's name spells out, such as right_click or double_click.
func (b *builder) namedClick(at *Point, modifiers []string) {
	button, count := Left, 1
	switch b.name {
	case "right_click":
		button = Right
	case "middle_click":
		button = Middle
	case "double_click":
		count = 2
	case "triple_click":
		count = 3
	}
	b.click(at, button, count, modifiers)
}

// typeAt types a call's text, after a click at the point if there is one, and then presses Enter if the call says so.
func (b *builder) typeAt(at *Point, clearFirst bool) {
	if at != nil {
		b.click(at, Left, 1, nil)
	}
	if clearFirst {
		b.add(Op{Kind: Clear})
	}
	b.add(Op{Kind: Type, Text: b.text("text")})
	if b.flag("press_enter", false) {
		b.press("", []string{"Enter"})
	}
}

// drag presses at the first point and releases at the last.
func (b *builder) drag(path ...*Point) {
	b.add(Op{Kind: Down, Point: path[0], Button: Left})
	for _, point := range path[1:] {
		b.add(Op{Kind: Move, Point: point})
	}
	b.add(Op{Kind: Up, Button: Left})
}

func (b *builder) wheel(at *Point, dx, dy float64, modifiers []string) {
	limit := func(d float64) float64 { return max(-maxScroll, min(d, maxScroll)) }
	b.add(Op{Kind: Wheel, Point: at, DX: limit(dx), DY: limit(dy), Modifiers: modifiers})
}

func (b *builder) wait() { b.add(Op{Kind: Wait}) }

// waitFor only checks the duration, since a settled page has nothing to wait for.
func (b *builder) waitFor(arg string) {
	b.amount(arg, 0)
	b.wait()
}

func (b *builder) navigate() { b.add(Op{Kind: Navigate, Text: b.name}) }
