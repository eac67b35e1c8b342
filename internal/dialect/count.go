package dialect

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Each action costs a step, so no action may hold a series of choices. A call is one action, and each
// further input in it that could choose or move in a menu starts another: a click, a key that is no
// modifier, or an Enter, Tab or space in typed text. Typed letters only search, and are free.
//
// A space after a letter may be part of the search instead. That depends on where the focus is, which
// is known only as the reply begins, so it holds only until the reply's first other input.

// An actionCounter says which action each Op of a reply belongs to.
type actionCounter struct {
	actions  int
	actionOf []int
	// chosen says that the current action has had its one choice.
	chosen bool
}

// startCall begins the action that a call costs at the least.
func (c *actionCounter) startCall() {
	c.actions++
	c.chosen = false
}

// countOp counts the reply's next Op.
func (c *actionCounter) countOp(chooses bool) {
	if chooses && c.chosen {
		c.actions++
	}
	c.chosen = c.chosen || chooses
	c.actionOf = append(c.actionOf, c.actions)
}

// waiveCall makes the latest call, whose first Op has the given index, a part of the action
// before it. If there is none, it becomes a part of the one after.
func (c *actionCounter) waiveCall(firstOp int) {
	c.actions--
	for i := firstOp; i < len(c.actionOf); i++ {
		c.actionOf[i] = max(c.actionOf[i]-1, 1)
	}
}

// addCounted appends an Op. Typed text is cut after each choice, so that the keys that follow
// wait for the page, and so that the steps can run out between two choices.
func (b *builder) addCounted(op Op) {
	if op.Kind != Type {
		isKey := op.Kind == Press || op.Kind == KeyDown
		b.appendOp(op, op.Kind == Click || isKey && !isModifier(op.Key))
		return
	}
	for rest := op.Text; ; {
		end, chooses := firstChoice(rest, !b.space.SpacesChoose && len(b.ops) == 0)
		b.appendOp(Op{Kind: Type, Text: rest[:end]}, chooses)
		rest = rest[end:]
		if rest == "" {
			return
		}
	}
}

func (b *builder) appendOp(op Op, chooses bool) {
	b.ops = append(b.ops, op)
	b.countOp(chooses)
}

// firstChoice returns the end of the first character of a typed text that could choose, or else the text's length.
func firstChoice(text string, searchTakesSpaces bool) (end int, found bool) {
	searching := false
	for i, r := range text {
		switch {
		case strings.ContainsRune("\n\r\t", r), r == ' ' && !searching:
			return i + utf8.RuneLen(r), true
		case unicode.IsGraphic(r): // any other character has no key, and is not typed
			searching = searchTakesSpaces
		}
	}
	return len(text), false
}
