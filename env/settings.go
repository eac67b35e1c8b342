package env

import "github.com/ctxserve/ctxserve/internal/setting"

// Settings binds each setting to its field, for ctxserve's own flags, JSON keys and schemas.
func (o *ResetOptions) Settings() setting.List {
	return append(setting.List{
		setting.Task.At(&o.Task),
		setting.Library.At(&o.Library),
		setting.Engine.At(&o.Engine),
		setting.Opener.At(&o.Opener),
		setting.Seed.At(&o.Seed),
		setting.Mode.At(&o.Mode),
		setting.MaxSteps.At(&o.MaxSteps),
		setting.Scoring.At(&o.Scoring),
		setting.Finish.At(&o.Finish),
		setting.Hazard.At(&o.Hazard),
		setting.ActionsPerStep.At(&o.ActionsPerStep),
		setting.Dialect.At(&o.Dialect),
		setting.Coordinates.At(&o.Coordinates),
		setting.Viewport.At(&o.Viewport),
		setting.PixelRatio.At(&o.PixelRatio),
		setting.MaxPixels.At(&o.MaxPixels),
		setting.Elements.At(&o.Elements),
		setting.Teacher.At(&o.Teacher),
		setting.ImageFormat.At(&o.ImageFormat),
		setting.Suite.At(&o.Suite),
		setting.Split.At(&o.Split),
		setting.Tier.At(&o.Tier),
		setting.Template.At(&o.Template),
		setting.Domain.At(&o.Domain),
	}, setting.ForLook(&o.Look)...)
}
