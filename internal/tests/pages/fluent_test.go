package pages

import (
	"testing"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

func inFluent(t *testing.T, test func(*page)) {
	t.Parallel()
	s, err := production()
	if err != nil {
		t.Fatal(err)
	}
	runOn(t, s, "fluent", plugins.EngineNative, test)
}

// unstyled lists the elements that have one of Griffel's classes, which are hashes, and no rule for it.
const unstyled = `async () => {
	const css = await (await fetch(document.querySelector("link[rel=stylesheet]").href)).text();
	const lacksRule = (name) => /^[fr][a-z0-9]{4,7}$/.test(name) && !css.includes("." + name);
	return [...document.querySelectorAll("[class*=fui-]")]
		.filter((e) => [...e.classList].some(lacksRule))
		.map((e) => [...e.classList].filter((name) => name.startsWith("fui-") || lacksRule(name)).join(" "));
}`

// Pages insert no rules, so nothing would make up for a component that styles.tsx leaves out.
func TestFluentsStyleSheetHasEveryComponentInUse(t *testing.T) {
	inFluent(t, func(p *page) {
		wantStyled := func() {
			t.Helper()
			p.must(p.Err())
			found := eval[[]string](p, unstyled)
			p.check(len(found) == 0, "%s lacks rules for %q", p.task.ID, found)
		}
		p.open("everything")
		for _, frame := range frames {
			p.swap("everything-"+string(frame), scene.Look{Clutter: "high"})
			p.Mouse().Open("Beta")
			wantStyled()
		}
		p.ReadState = p.readState
		p.swap("manager-button", scene.Look{})
		p.choose("Notes", "Change", "Shrink")
		p.choose("Budget", "Rename")
		wantStyled()
	})
}

func TestAClickClosesTheSubmenuThatFluentOpenedOnHover(t *testing.T) {
	inFluent(t, func(p *page) {
		p.open("rows")
		p.AfterStep = p.wantAgreement
		p.Mouse().Open("Beta")
		p.Mouse().Hover(move)
		p.wantOpen("Beta", 2)
		for _, levels := range []int{1, 2} {
			p.Mouse().Choose(move)
			p.wantOpen("Beta", levels)
		}
	})
}
