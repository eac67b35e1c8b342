package pages

import (
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func (p *page) textOf(selector string) string {
	p.t.Helper()
	return eval[string](p, `selector => document.querySelector(selector)?.innerText ?? ""`, selector)
}

// No built-in kit has a Confirmation or an EmptyList, so this also shows their fallbacks.
func TestAPageKnowsTargetsByIDAndDrawsThePartsThatAKitLacks(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("crossed-ids")
		p.Mouse().Open("Alpha")
		p.wantOpen("Alpha", 1)
		p.check(p.textOf("[data-menu-owner]") == "Beta", "the id Alpha marks the row %q", p.textOf("[data-menu-owner]"))
		p.Mouse().Choose(pick("Archive"))
		p.Mouse().Open("Alpha")
		item, _ := p.Screen.Item(deletion)
		p.check(item.Disabled, "the row labelled Beta met a need of the id Beta")
		p.Dismiss()

		p.Mouse().Open("Beta")
		p.Mouse().Choose(pick("Archive"))
		p.Mouse().Open("Alpha")
		p.Mouse().Choose(deletion)
		p.check(p.textOf(".ctx-confirm p") == "Delete?", "the footer asks %q", p.textOf(".ctx-confirm p"))
		p.Mouse().Answer("Confirm")
		p.wantSuccess(true)
		p.check(p.textOf(".ctx-empty") == "Nothing here", "the empty list says %q", p.textOf(".ctx-empty"))
	})
}

// firstWordIsRightmost reports whether the text that holds "PDF" in an element starts to the right of where it ends.
func (p *page) firstWordIsRightmost(selector string) bool {
	p.t.Helper()
	return eval[bool](p, `selector => {
		const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
		while (texts.nextNode() && !texts.currentNode.data.includes("PDF"));
		const text = texts.currentNode;
		const leftOf = (index) => {
			const letter = new Range();
			letter.setStart(text, index);
			letter.setEnd(text, index + 1);
			return letter.getBoundingClientRect().left;
		};
		return leftOf(0) > leftOf(text.length - 1);
	}`, selector)
}

func TestMixedTextReadsInItsOwnDirection(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("right-to-left")
		p.check(p.firstWordIsRightmost(".ctx-surface"), "the row's words run left to right")
		p.Mouse().Open("report")
		p.check(p.firstWordIsRightmost(".ctx-menu-scroll"), "the item's words run left to right")
		p.Mouse().Choose(pick(p.task.Predicate.Path...))
		p.wantEvents(scene.EventOpen, scene.EventActivate)
		p.check(p.firstWordIsRightmost("#ctx-choice"), "the toast's words run left to right")
	})
}
