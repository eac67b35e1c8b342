package pages

import (
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
)

func TestNoMenuCoversTheBar(t *testing.T) {
	p := newPerson(t)
	const panels = `[...document.querySelectorAll(".ctx-menu, .ctx-popup")].filter((e) => e.offsetHeight > 0).map((e) => e.getBoundingClientRect())`
	pages := []string{"lib=mantine&engine=native", "lib=mui&engine=native", "lib=antd&engine=native", "lib=antd&engine=shared", "lib=radix&engine=native", "lib=fluent&engine=native"}
	for _, page := range pages[:testsize.Pick(1, len(pages))] {
		// In the lower window the menu is taller than the room below the bar.
		for _, height := range []int64{650, 430} {
			p.resize(683, height)
			p.must(p.tab.Load(p.ctx, p.origin+"/task/context_menu-challenge-T043?"+page))
			var at struct{ X, Y float64 }
			p.must(p.tab.Eval(p.ctx, `((row) => {
				row.scrollIntoView({block: "nearest"});
				return row.getBoundingClientRect().toJSON();
			})(document.querySelector(".ctx-surface"))`, &at))
			p.must(p.tab.Click(p.ctx, at.X+30, at.Y+3, browser.Right))
			p.await(`%s.length > 0`, panels)
			p.must(p.tab.Settle(p.ctx))
			p.await(`%s.every((box) => box.top >= document.querySelector("#ctx-header").offsetHeight && box.bottom <= innerHeight)`, panels)
		}
	}
}

func TestTheBarWorksWhileAModalIsOpenAndThenStopsIt(t *testing.T) {
	p := newPerson(t)
	p.must(p.tab.Load(p.ctx, p.origin+"/task/dialogs?lib=mui&engine=native"))
	p.choose("Scan 2", "Rename")
	p.await(`document.activeElement.matches(".ctx-modal input") && !document.querySelector(".ctx-popup")`)
	p.must(p.tab.Type(p.ctx, "Lease"))
	p.press(browser.Left, "#ctx-header button", "Done")
	p.reads(status, "Still needed: “Rename” on “Scan 2”, with the name “Lease 2026”.")

	p.press(browser.Left, ".ctx-modal .ctx-footer button:last-child", "")
	p.must(p.tab.Settle(p.ctx))
	p.await(`document.querySelector(".ctx-modal input")?.value === "Lease"`)
	p.follow(barLinks, "Start over")
}
