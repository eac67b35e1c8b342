package dialect

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Each action costs a step, so no action may hold a series of choices. A call is one action, and each
// further input in it that could choose or move in a menu starts another: a click, a key that is no
// modifier, or an Enter, Tab or space in typed text. Typed letters only search, and are free, unless
// Control or Meta is down.
//
// A space after a letter may be part of the search instead. That depends on where the focus is, which
// is known only as the reply begins, so it holds only until the reply's first other input.
//
// Nothing that only edits a text field is a choice. Whether an input goes to one is known only
// when its turn comes, so a Reading counts as if none did, until it is told otherwise by WaiveEdit.

// A charge is what one Op adds to the cost of a reply.
type charge struct {
	// call numbers the Op's call, and paid counts the calls up to it that cost an action.
	call, paid int
	chooses    bool
}

// An actionCounter collects the charges of a reply.
type actionCounter struct {
	charges []charge
	// started counts all calls, and calls those that cost an action.
	started, calls int
}

// startCall begins the action that a call costs at the least.
func (c *actionCounter) startCall() {
	c.started++
	c.calls++
}

// waiveCall makes the latest call, whose first Op has the given index, a part of the action
// before it. If there is none, it becomes a part of the one after.
func (c *actionCounter) waiveCall(firstOp int) {
	c.calls--
	for i := firstOp; i < len(c.charges); i++ {
		c.charges[i].paid--
	}
}

// count works out Actions and ActionOf from the charges.
func (r *Reading) count() {
	r.ActionOf = make([]int, len(r.charges))
	further, lastToChoose := 0, -1
	for i, c := range r.charges {
		if c.chooses {
			if c.call == lastToChoose {
				further++
			}
			lastToChoose = c.call
		}
		r.ActionOf[i] = max(c.paid+further, 1)
	}
	r.Actions = max(r.calls+further, 1)
}

// MayBeEdit reports whether Op i is one of several choices in its call, and would be none if it went to a text field.
func (r *Reading) MayBeEdit(i int) bool {
	if !r.charges[i].chooses || !onlyEditsInField(r.Ops[i]) {
		return false
	}
	for j, other := range r.charges {
		if j != i && other.chooses && other.call == r.charges[i].call {
			return true
		}
	}
	return false
}

// WaiveEdit counts again, knowing that Op i goes to a text field. MayBeEdit must be true of it.
func (r *Reading) WaiveEdit(i int) {
	r.charges[i].chooses = false
	r.count()
}

// FewestActions is what Actions would be if every input that could go to a text field did.
func (r Reading) FewestActions() int {
	r.charges = slices.Clone(r.charges)
	for i, op := range r.Ops {
		r.charges[i].chooses = r.charges[i].chooses && !onlyEditsInField(op)
	}
	r.count()
	return r.Actions
}

var editingKeys = []string{"Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End"}

// onlyEditsInField reports whether an input that goes to a text field does no more than change its text, its caret or its focus.
func onlyEditsInField(op Op) bool {
	switch op.Kind {
	case Click:
		return op.Button == Left && op.Point != nil
	case Type:
		return !strings.ContainsAny(op.Text, leavesField)
	case Press:
		return op.Element == "" && (slices.Contains(editingKeys, op.Key) || utf8.RuneCountInString(op.Key) == 1)
	default:
		return false
	}
}

// leavesField holds the characters that are typed as Enter or Tab.
const leavesField = "\n\r\t"

// addCounted appends an Op. Typed text is cut after each choice, so that the keys that follow
// wait for the page, and so that the steps can run out between two choices.
func (b *builder) addCounted(op Op) {
	if op.Kind != Type {
		isKey := op.Kind == Press || op.Kind == KeyDown
		b.appendOp(op, op.Kind == Click || isKey && !isModifier(op.Key))
		return
	}
	lettersChoose := b.lettersChoose()
	for rest := strings.ReplaceAll(op.Text, "\r\n", "\n"); ; {
		end, chooses := firstChoice(rest, !b.space.SpacesChoose && len(b.ops) == 0, lettersChoose)
		b.appendOp(Op{Kind: Type, Text: rest[:end]}, chooses)
		rest = rest[end:]
		if rest == "" {
			return
		}
	}
}

func (b *builder) appendOp(op Op, chooses bool) {
	b.ops = append(b.ops, op)
	b.charges = append(b.charges, charge{call: b.started, paid: b.calls, chooses: chooses})
}

// lettersChoose reports whether Control or Meta may be down after the Ops so far.
func (b *builder) lettersChoose() bool {
	down := map[string]bool{"Control": b.space.LettersChoose, "Meta": b.space.LettersChoose}
	for _, op := range b.ops {
		if op.Kind == KeyDown || op.Kind == KeyUp {
			down[op.Key] = op.Kind == KeyDown
		}
	}
	return down["Control"] || down["Meta"]
}

// firstChoice returns the end of the first character of a typed text that could choose, or else the text's length.
func firstChoice(text string, searchTakesSpaces, lettersChoose bool) (end int, found bool) {
	searching := false
	for i, r := range text {
		switch {
		case strings.ContainsRune(leavesField, r), r == ' ' && !searching, lettersChoose && unicode.IsGraphic(r):
			_, size := utf8.DecodeRuneInString(text[i:])
			return i + size, true
		case unicode.IsGraphic(r): // any other character has no key
			searching = searchTakesSpaces
		}
	}
	return len(text), false
}
