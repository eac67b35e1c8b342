package pages

import (
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

// englishOnThePage lists the texts and names with Latin letters, but for those that a library gives its own icons.
const englishOnThePage = `() => [...document.querySelectorAll("body :not(script, style, .anticon)")]
	.flatMap((e) => [e.ariaLabel, e.ariaDescription, e.ariaRoleDescription, e.title, e.placeholder, ...[...e.childNodes].map((n) => n.nodeType === 3 && n.data)])
	.filter((text) => text && /[a-z]/i.test(text))`

// The environment swaps episodes into one page, which must take each one's language, direction and words.
func TestAPageChangesItsLanguageWithItsEpisode(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		wantNoEnglish := func() {
			p.t.Helper()
			english := eval[[]string](p, englishOnThePage)
			p.check(len(english) == 0, "the page says %q", english)
		}
		const language = `() => document.documentElement.lang + " " + getComputedStyle(document.body).direction`
		p.open("crossed-ids")
		p.swap("hebrew", scene.Look{})
		p.check(eval[string](p, language) == "he rtl", "the page is %s", eval[string](p, language))
		p.Keyboard().Open("דוח")
		p.Keyboard().Reach(pick("עוד", "שם חדש"))
		levels := p.Screen.Levels
		p.check(len(levels) == 2 && levels[1].Rect.X < levels[0].Rect.X, "the submenu is not on the left: %v", levels)
		p.Press("Enter")
		p.Press("Backspace")
		p.wantText(".ctx-modal [role=alert]", "יש להזין שם.")
		wantNoEnglish()
		p.Mouse().Answer("ביטול")
		p.wantText(toast, "„עוד › שם חדש” בוטל עבור „דוח”")
		wantNoEnglish()

		p.swap("crossed-ids", scene.Look{})
		p.check(eval[string](p, language) == "en ltr", "the page is %s", eval[string](p, language))
	})
}
