package env

import (
	"cmp"
	"context"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/plugins"
)

// read parses an action, and makes its dialect the one whose coordinates the episode shows.
func (e *Env) read(a Action) (dialect.Reading, error) {
	options := e.State().Options
	spoken, err := dialect.Lookup(cmp.Or(a.Dialect, options.Dialect))
	switch isCall, isJSON := a.Call != "", len(a.JSON) > 0; {
	case isCall && isJSON:
		return dialect.Reading{}, mistakef("ValueError", "An action is either a call or JSON, not both.")
	case a.Reply != "" && (isCall || isJSON):
		return dialect.Reading{}, mistakef("ValueError", "A reply comes with no call and no JSON.")
	case isCall:
		e.episode.dialect = dialect.BrowserGym
		return dialect.ParseCall(a.Call, options.space())
	case err != nil:
		return dialect.Reading{}, err
	}
	e.episode.dialect = spoken
	if len(a.JSON) > 0 {
		return dialect.ParseJSON(cmp.Or(a.Dialect, options.Dialect), a.JSON, options.space())
	}
	return spoken.Read(a.Reply, options.space())
}

func (o ResetOptions) space() dialect.Space {
	width, height := o.screen().Pixels()
	space := dialect.Space{
		Width: width, Height: height, Grid1000: o.Coordinates == CoordinatesGrid1000, Pixels: o.Coordinates == CoordinatesPixels,
		SpacesChoose: o.Engine == plugins.EngineNative,
	}
	if spoken, err := dialect.Lookup(o.Dialect); err == nil {
		space.Picture = spoken.PictureSize(space, o.MaxPixels)
	}
	return space
}

// space gives the coordinates that the agent speaks in: those of its latest action's dialect, or of the episode's before it has acted.
func (e *Env) space() dialect.Space {
	options := e.State().Options
	spoken, _ := dialect.Lookup(options.Dialect) // Reset has checked it
	return cmp.Or(e.episode.dialect, spoken).Space(options.space())
}

// paged shortens a scroll that came with no distance, so that what it moves keeps a part of its last page in sight.
func (e *Env) paged(ctx context.Context, x, y float64, op dialect.Op) (dx, dy float64, err error) {
	const share = 0.7
	page, err := pilot.Span(ctx, inspector{e.tab.Tab}, pilot.Point{X: x, Y: y}, op.DX != 0)
	limit := func(d float64) float64 { return max(-share*page, min(d, share*page)) }
	return limit(op.DX), limit(op.DY), err
}
