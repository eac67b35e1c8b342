package teacher

import (
	"math"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// towards gives the next move on the way to an event.
func (s situation) towards(e scene.Event, why string) (Advice, error) {
	m, err := pilot.Navigator{Page: s.page, Index: s.Index, Fills: s.rules.UsesIDs()}.Next(s.ctx, s.state, s.screen, e)
	if err != nil {
		return Advice{}, err
	}
	doing := s.describe(m, e)
	if m.Turn != nil && !s.seesAll() {
		doing, err = s.scroll(m.Turn, len(e.Path) == 0 && s.seenInView[e.Target])
	}
	return Advice{Move: m, Thought: sentences(why, doing)}, err
}

// causesEvent reports whether a move that towards gave is the last on the way. A tree's elements need no scroll first.
func (s situation) causesEvent(a Advice) bool { return a.Final && (a.Turn == nil || s.seesAll()) }

func (s situation) open(id, why string) (Advice, error) {
	return s.point(scene.Event{Type: scene.EventOpen, Target: id}, why)
}

// point is towards for an event on a row, which may have to be searched for, or be hidden by a search.
func (s situation) point(e scene.Event, why string) (Advice, error) {
	target, _ := s.Index.SurfaceIn(s.state, e.Target)
	label, isHidden := s.picture.Label(e.Target), s.Index.IsFilteredOut(s.state, target)
	isLost := isHidden && s.isLong() || !isHidden && !s.seenInView[e.Target] && s.picture.Row(e.Target).Texts == nil
	switch {
	case isLost && s.isSearchable(target, label):
		return s.search(label, sentences(why, s.say("A search will bring it up. | It is not in sight, so I search for it.")))
	case isHidden:
		return s.clearSearch()
	}
	return s.towards(e, why)
}

// isSearchable reports whether a row's label is known, and a search for it would hide some other.
func (s situation) isSearchable(target scene.Surface, label string) bool {
	if s.screen.Search == nil || !target.IsEntry() || s.state.Filter == label || len(s.state.Selection) > 1 && s.state.Filter == "" || !s.knows(label) {
		return false
	}
	beside := func(search string) int {
		return len(s.Index.ShownBeside(s.under(s.state, view{search: search}), target))
	}
	return beside(label) < beside("")
}

func (s situation) search(text, why string) (Advice, error) {
	return s.towards(scene.Event{Type: scene.EventFilter, Value: text}, why)
}

func (s situation) clearSearch() (Advice, error) {
	return s.search("", s.say("The search hides some of the list. | What I need is hidden by the search."))
}

// bring brings a row whose label is known into sight.
func (s situation) bring(id, why string) (Advice, error) {
	a, err := s.open(id, why)
	return s.stopShort(id, why, a, err)
}

// read scrolls on to a row that has not been seen.
func (s situation) read(id, why string) (Advice, error) {
	if target, _ := s.Index.SurfaceIn(s.state, id); s.Index.IsFilteredOut(s.state, target) {
		return s.clearSearch()
	}
	a, err := s.towards(scene.Event{Type: scene.EventOpen, Target: id}, why)
	return s.stopShort(id, why, a, err)
}

// stopShort passes on a step towards a row's menu, unless that would open it. It then turns the wheel once if a part of the row is hidden.
func (s situation) stopShort(id, why string, a Advice, err error) (Advice, error) {
	opens := a.Part == pilot.PartSurface || a.Part == pilot.PartSpace || a.Part == pilot.PartOpener
	if err != nil || !opens || !a.Final || a.Turn != nil {
		return a, err
	}
	if row := s.picture.Row(id); row.Scroll != 0 && a.Point != nil && !s.nudged[id] {
		s.nudged[id], a.Turn, a.Point = true, &pilot.Turn{Point: *a.Point, DY: float64(row.Scroll)}, nil
		doing, err := s.scroll(a.Turn, false)
		a.Thought = sentences(why, doing)
		return a, err
	}
	s.see(id) // a part of it shows, and that will do
	s.takeNotes()
	return s.next()
}

// scroll turns by whole notches of the wheel. Unless the place is known, it keeps only a turn's direction,
// since nobody knows how far off a hidden thing is, and turns by little enough that no row goes by unseen.
func (s situation) scroll(turn *pilot.Turn, isKnown bool) (doing string, err error) {
	const notch, most, overlap = 100, 500, 40
	across := math.Abs(turn.DX) > math.Abs(turn.DY)
	span, err := pilot.Span(s.ctx, s.page, turn.Point, across)
	distance := min(math.Floor((span-overlap)/notch)*notch, most)
	switch {
	case distance < notch:
		distance = math.Max(math.Round(span/20)*10, 10)
	case isKnown && distance > notch:
		distance = math.Max(math.Ceil(math.Max(math.Abs(turn.DX), math.Abs(turn.DY))/notch), 1) * notch
	}
	if across {
		turn.DX, turn.DY = math.Copysign(distance, turn.DX), 0
		return "I scroll sideways.", err
	}
	turn.DX, turn.DY = 0, math.Copysign(distance, turn.DY)
	what, way := "list", "up"
	if len(s.screen.Levels) > 0 {
		what = "menu"
	}
	if turn.DY > 0 {
		way = "down"
	}
	return s.say("I scroll $2. | I scroll the $1 $2. | I move $2 the $1.", what, way), err
}
