package site

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"math/rand/v2"
	"net/url"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

var (
	//go:embed web/bar.css
	barCSS string
	//go:embed web/bar.ts
	barSource string
	barScript = pagescript.Module(barSource)
)

const backIcon = `<svg width="16" height="16" viewBox="0 0 16 16" fill="none" stroke="currentColor" stroke-width="1.6" ` +
	`stroke-linecap="round" stroke-linejoin="round" aria-hidden="true"><path d="M10 4 6 8l4 4"/></svg>`

// Bar returns the header above a scene that a person plays, which asks for its Account at that path.
// It is written by hand, since html/template would cost more than all the rest of a start.
func (s *Site) Bar(st Start, episode, account string) []byte {
	t, b := st.Task, make([]byte, 0, 12<<10)
	add := func(format string, texts ...string) {
		escaped := make([]any, len(texts))
		for i, text := range texts {
			escaped[i] = html.EscapeString(text)
		}
		b = fmt.Appendf(b, format, escaped...)
	}
	choices := func(label string, links []choiceLink) {
		add(`<nav aria-label="%s">`, label)
		for _, link := range links {
			if link.Current {
				add(`<a href="%s" aria-current="page">%s</a>`, link.URL, link.Title)
			} else {
				add(`<a href="%s">%s</a>`, link.URL, link.Title)
			}
		}
		add("</nav>")
	}
	const scrollBar = 20
	b = fmt.Appendf(b, "<style>main{min-width:%dpx}%s</style>", cmp.Or(t.Scene.Viewport[0], scene.ViewportWidth)-scrollBar, barCSS)
	if t.Predicate.Shape == goal.Open { // Done must be in reach while the menu is open, and a library's backdrop would cover it
		add("<style>body>#ctx-header{z-index:2500}</style>")
	}
	add(`<header id="ctx-header" class="%s" data-account="%s">`, t.Scene.Look.Theme, account)
	add(`<a class="ctx-back" href="%s#%s">`+backIcon+`Tasks</a><p dir="auto">%s</p><div class="ctx-switches">`, s.home(st.From), url.PathEscape(t.ID), t.Goal)
	choices("Library", s.libraryLinks(st))
	if links := s.engineLinks(st); links != nil {
		choices("Engine", links)
	}

	hint, claims := "Each choice is judged here.", ""
	if t.Rules.Finish == task.FinishAgent || t.Predicate.Shape == goal.Infeasible {
		claims = `<button data-claim="done">Done</button><button data-claim="infeasible">Cannot be done</button>`
	}
	if t.Rules.Finish == task.FinishAgent {
		hint = "Nothing is judged until you say that it is done, or cannot be."
	}
	add(`</div><details><summary><span role="status">%s</span></summary><ol></ol></details><small>%s`, hint, t.ID)
	if st.Seed != 0 {
		b = fmt.Appendf(b, " · seed %d", st.Seed)
	}
	reseeded := st
	reseeded.Seed = 1 + rand.Int64N(999_999)
	add(`<code title="Episode id, for ctxserve check">%s</code></small><div class="ctx-actions">`+claims, episode)
	add(`<a href="%s" data-restart>Start over</a><a href="%s">New seed</a><a href="%s" rel="next">Next task</a></div></header>`,
		s.link("/task/", st), s.link("/task/", reseeded), s.link("/next/", st))
	return append(append(append(b, "<script>"...), barScript()...), "</script>"...)
}
