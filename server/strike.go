package server

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// A hazard takes the seq of the event that it strikes, and moves that one up. The page has gone on meanwhile, so what
// it has numbered after that event was made on a screen that is out of date. The server takes none of it, and tells the
// page, which sends again what still holds. Until it has heard, each of its requests has the struck event under its old seq.

// A strike is what the page is told.
type strike struct {
	view.Strike
	// Last is the latest choice, for the toast of a page that must drop later ones.
	Last *plugins.Choice `json:"last,omitempty"`
}

// predatesStrike reports whether a request holds the struck event. The caller holds ep.mu.
func (ep *episode) predatesStrike(events []scene.Event) bool {
	return ep.struck > 0 && slices.ContainsFunc(events, func(e scene.Event) bool { return e.Seq == ep.struck })
}

// strikeOf tells what the hazard has done. The caller holds ep.mu.
func (s *Server) strikeOf(ep *episode) (*strike, error) {
	t, err := s.variant(ep.spec)
	if err != nil {
		return nil, err
	}
	x, log := t.Scene.Index(), ep.log[:ep.struck+1]
	return &strike{view.NewStrike(x, replay(x, log), log[ep.struck-1]), lastChoice(t.Scene, log)}, nil
}
