package results

import "github.com/ctxserve/ctxserve/internal/setting"

// Settings binds each setting that a row records to its field.
func (r *Row) Settings() setting.List {
	return append(setting.List{
		setting.Library.At(&r.Library), setting.Engine.At(&r.Engine), setting.Seed.At(&r.Seed), setting.Mode.At(&r.Mode),
		setting.MaxSteps.At(&r.MaxSteps), setting.Scoring.At(&r.Scoring), setting.Finish.At(&r.Finish), setting.ActionsPerStep.At(&r.ActionsPerStep),
		setting.Dialect.At(&r.Dialect), setting.Viewport.At(&r.Viewport), setting.PixelRatio.At(&r.PixelRatio),
		setting.Suite.At(&r.Suite), setting.Split.At(&r.Split), setting.Tier.At(&r.Tier), setting.Template.At(&r.Template),
	}, setting.ForLook(&r.Look)...)
}

// Settings binds each setting that a protocol records to its field.
func (p *Protocol) Settings() setting.List {
	return append(setting.List{
		setting.Mode.At(&p.Mode), setting.MaxSteps.At(&p.MaxSteps), setting.Scoring.At(&p.Scoring), setting.Finish.At(&p.Finish),
		setting.ActionsPerStep.At(&p.ActionsPerStep), setting.Dialect.At(&p.Dialect), setting.Coordinates.At(&p.Coordinates),
		setting.Viewport.At(&p.Viewport), setting.PixelRatio.At(&p.PixelRatio),
	}, setting.ForLook(&p.Look)...)
}
