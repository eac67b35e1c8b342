package site

import (
	"cmp"
	"math/rand/v2"
	"net/url"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// barView is what web/bar.html shows. Nothing in it depends on the goal's kind or its answer, which a browser must not learn.
type barView struct {
	ID, Goal, Theme string
	Seed            int64
	Episode         string
	// Width is the least that the scene needs.
	Width int
	// AgentFinishes says that the episode waits for a claim.
	AgentFinishes      bool
	Libraries, Engines []choiceLink
	// The rest are paths.
	Feedback, Back, Restart, Reseed, Next string
}

// Bar returns the header above a scene that a person plays, which asks for its Feedback at that path.
func (s *Site) Bar(st Start, episode, feedback string) (string, error) {
	const scrollBar = 20
	t, reseeded := st.Task, st
	reseeded.Seed = 1 + rand.Int64N(999_999)
	bar, err := write("bar.html", barView{
		ID: t.ID, Goal: t.Goal, Theme: t.Scene.Look.Theme, Seed: st.Seed, Episode: episode,
		Width:         cmp.Or(t.Scene.Viewport[0], scene.ViewportWidth) - scrollBar,
		AgentFinishes: t.Rules.Finish == task.FinishAgent,
		Libraries:     s.libraryLinks(st),
		Engines:       s.engineLinks(st),
		Feedback:      feedback,
		Back:          s.home(st.From) + "#" + url.PathEscape(t.ID),
		Restart:       s.link("/task/", st),
		Reseed:        s.link("/task/", reseeded),
		Next:          s.link("/next/", st),
	})
	return string(bar), err
}
