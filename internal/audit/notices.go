package audit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// A notice is an error, a comment or a toast as the page shows it.
type notice struct {
	layerMeasure
	Text string
	Rect pilot.Rect
	// IsCovered says that a click on some line of it would land on something else.
	IsCovered bool
}

// The selectors of the notices.
const (
	errorNotice   = "[data-error] > *"
	commentNotice = ".ctx-comment"
	doneNotice    = ".ctx-toast, .ctx-toast-layer:not([data-error]) > *"
)

func (t *trial) notice(selector string) (n *notice) {
	t.measure(&n, "notice", selector)
	return n
}

func (t *trial) showsHazard() bool { return t.notice(errorNotice+", "+commentNotice) != nil }

// toastWords returns what the toast must say of a choice: the item's name, or the scene's own sentence for its kind.
func (t *trial) toastWords(before scene.State, e scene.Event) []string {
	x := t.plan.index
	var sentence string
	switch x.ItemOf(before, e.Target, e.Path).Kind {
	case scene.MenuPaste:
		sentence = x.Say().Pasted
	case scene.MenuRename:
		sentence = x.Say().Renamed
	case scene.MenuCreate:
		sentence = x.Say().Created
	default:
		return []string{lastStep(e.Path)}
	}
	return slices.DeleteFunc(placeholder.Split(sentence, -1), func(piece string) bool { return piece == "" })
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// requireNotice holds that a notice is wholly in sight, and legible, with those texts.
func (t *trial) requireNotice(what, selector string, texts ...string) {
	n := t.notice(selector)
	if n == nil {
		t.require(false, CheckHazard, "%s is not on the screen", what)
		return
	}
	for _, text := range texts {
		t.require(text != "" && strings.Contains(n.Text, pilot.Tidy(text)), CheckHazard, "%s says %q, without %q", what, n.Text, text)
	}
	t.require(t.Screen.Viewport.Grown(slack).Holds(n.Rect), CheckHazard, "%s is off screen: %s", what, n.Rect)
	t.require(!n.IsCovered, CheckHazard, "%s is covered", what)
	t.reportGlyphs(n.Missing)
	t.checkDirection()
	for _, fault := range n.TextFaults {
		t.report(CheckText, "in %s, %s", what, fault)
	}
}
