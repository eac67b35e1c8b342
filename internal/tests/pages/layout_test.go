package pages

import (
	"context"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

func (p *page) boxesOf(selector string) []pilot.Rect {
	p.t.Helper()
	boxes := eval[[]pilot.Rect](p, `selector => [...document.querySelectorAll(selector)].map(e => e.getBoundingClientRect().toJSON())`, selector)
	p.check(len(boxes) > 0, "the page has no %s", selector)
	return boxes
}

func TestColumnsHeadingsAndTheShellStayPut(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		const fixed = ".ctx-frame, .ctx-panel, .ctx-stat, th:not(.ctx-scroll *)"
		p.open("table")
		before := p.boxesOf(fixed)
		for _, step := range [][2]string{{"Beta", "Drain"}, {"The server with the longest name", "Remove"}} {
			p.Mouse().Open(step[0])
			p.Mouse().Choose(pick(step[1]))
			after := p.boxesOf(fixed)
			p.check(slices.Equal(after, before), "%s moved the page from %v to %v", step[1], before, after)
		}

		headings, at := p.boxesOf(".ctx-scroll th"), p.boxesOf(".ctx-scroll")[0].Centre()
		p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Wheel(ctx, at.X, at.Y, 0, 80) })
		p.waitFor(`document.querySelector(".ctx-scroll").scrollTop > 40`)
		scrolled := p.boxesOf(".ctx-scroll th")
		p.check(slices.Equal(scrolled, headings), "scrolling moved the headings from %v to %v", headings, scrolled)
	})
}

// badgeContrasts is WCAG's ratio for each badge's text, against all the backgrounds under it.
const badgeContrasts = `() => {
	const pen = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
	const paint = (color) => {
		pen.fillStyle = color;
		pen.fillRect(0, 0, 1, 1);
		const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(v => v / 255).map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	const paintBehind = (e) => {
		if (e.parentElement) paintBehind(e.parentElement);
		return paint(getComputedStyle(e).backgroundColor);
	};
	return [...document.querySelectorAll(".ctx-aside *")].filter(e => e.lastChild instanceof Text).map(e => {
		const back = paintBehind(e), front = paint(getComputedStyle(e).color);
		return {text: e.textContent, ratio: Math.max(back, front) / Math.min(back, front)};
	});
}`

func TestBadgesCanBeReadAndCardsTitlesLineUp(t *testing.T) {
	type badge struct {
		Text  string
		Ratio float64
	}
	inEachLibrary(t, shared, func(p *page) {
		p.open("badges")
		for _, theme := range []string{"light", "dark"} {
			p.swap("badges", scene.Look{Theme: theme})
			badges := eval[[]badge](p, badgeContrasts)
			p.check(len(badges) == 15, "found the badges %v", badges)
			for _, b := range badges {
				if b.Ratio < 4.5 {
					p.t.Errorf("in the %s theme, %s has a contrast of %.2f", theme, b.Text, b.Ratio)
				}
			}
		}
		tops := eval[[]float64](p, `() => [...document.querySelectorAll(".ctx-card-item .ctx-heading")].map(e => e.getBoundingClientRect().top)`)
		p.check(len(tops) == 3 && slices.Min(tops) == slices.Max(tops), "the cards' titles are at %v", tops)
	})
}

func TestATreeTellsItsLevelsToAssistiveTechnology(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("tree-levels")
		levels := eval[string](p, `() => [...document.querySelectorAll("[role=treeitem]")].map(e => e.ariaLevel).join()`)
		p.check(levels == "1,2,3,1", "the tree's levels are %s", levels)
	})
}
