package server

import (
	"errors"
	"slices"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/scene"
)

// An EpisodeRequest says which episode to start.
type EpisodeRequest struct {
	// Task is a task's id.
	Task string
	// Library defaults to Options.Library, and then to the task's own.
	Library string
	// Engine is plugins.EngineNative or plugins.EngineShared. It defaults to the native one if the library has a popup.
	Engine string
	// Opener is scene.OpenerRightClick or scene.OpenerButton, and defaults to the scene's own.
	Opener string
	// Seed is 0 for the task as specified.
	Seed int64
	// Look overrides each factor that it sets, and the brand.
	Look scene.Look
	// Viewport is the width and height of the screen to lay the scene out for. It defaults to 1280 by 720.
	Viewport [2]int
	// Finish is task.FinishAuto or task.FinishAgent, and defaults to the task's own.
	Finish string
	// Scoring is one of check's. It defaults to the task's own, and then to check.ScoringStrict.
	Scoring string
	// Hazard is scene.HazardNone, the default, or one of scene.Hazards.
	Hazard string
	// Shown says that the caller shows the scene without asking for the episode's
	// page, so that OnEnd hears of it even if nothing is done.
	Shown bool
	// Without a Task, the seed picks one of Suite's. With any of the other four,
	// it picks a freshly generated task that fits them. A Task must fit those four.
	Suite, Split, Tier, Template, Domain string

	// ownBrand is the one that Look or the task names, as it was when the episode began.
	ownBrand *scene.Brand
}

// Settings binds each setting to its field, for ctxserve's own JSON keys, query parameters and schemas.
func (r *EpisodeRequest) Settings() setting.List {
	return append(setting.List{
		setting.Task.At(&r.Task),
		setting.Library.At(&r.Library),
		setting.Engine.At(&r.Engine),
		setting.Opener.At(&r.Opener),
		setting.Seed.At(&r.Seed),
		setting.Scoring.At(&r.Scoring),
		setting.Finish.At(&r.Finish),
		setting.Hazard.At(&r.Hazard),
		setting.Viewport.At(&r.Viewport),
		setting.Suite.At(&r.Suite),
		setting.Split.At(&r.Split),
		setting.Tier.At(&r.Tier),
		setting.Template.At(&r.Template),
		setting.Domain.At(&r.Domain),
	}, setting.ForLook(&r.Look)...)
}

// badSetting gives a setting's error its code.
func badSetting(err error) error {
	bad, ok := errors.AsType[*setting.Error](err)
	switch {
	case ok && bad.Name == setting.Seed.Name:
		return invalid("bad_seed", "%v", err)
	case ok && bad.Name == setting.Brand.Name:
		return invalid("bad_brand", "%v", err)
	case ok && slices.ContainsFunc(scene.Factors(), func(f scene.Factor) bool { return f.Name == bad.Name }):
		return invalid("bad_factor", "%v", err)
	default:
		return invalid("bad_request", "%v", err)
	}
}
