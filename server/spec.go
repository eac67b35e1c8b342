package server

import (
	"cmp"
	"unique"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A spec is all that decides an episode's task and page. It is small, since
// one is kept for every page that was opened, and comparable, for the caches.
type spec struct {
	base *task.Task
	seed int64
	// settings holds the rest of the request, less what picked the task. Its library and engine are resolved.
	settings unique.Handle[EpisodeRequest]
}

func (sp spec) library() string { return sp.settings.Value().Library }
func (sp spec) engine() string  { return sp.settings.Value().Engine }

func (s *Server) libraryOf(sp spec) *library { return s.offered().named(sp.library()) }

func (s *Server) renderer(sp spec) plugins.Renderer {
	return plugins.InEngine(s.libraryOf(sp).renderer, sp.engine())
}

// resolve checks a request, and returns its spec and its variant of the task.
func (s *Server) resolve(r EpisodeRequest) (spec, *task.Task, error) {
	setting.Fill(&r, &s.defaults)
	if err := setting.Check(&r); err != nil {
		return spec{}, nil, badSetting(err)
	}
	if r.Hazard == scene.HazardNone {
		r.Hazard = "" // so that it shares its pages with a request that names none
	}
	base, err := s.pick(r)
	if err != nil {
		return spec{}, nil, err
	}
	r.ownBrand, err = s.Tasks().OwnBrand(cmp.Or(r.Look.Brand, base.Brand()))
	if err != nil {
		return spec{}, nil, invalid("bad_brand", "%v", err)
	}
	sp := spec{base: base, seed: r.Seed}
	r.Task, r.Seed, r.Suite, r.Split, r.Tier, r.Template, r.Domain, r.Shown = "", 0, "", "", "", "", "", false
	t, err := s.variantWith(base, sp.seed, r)
	if err != nil {
		return spec{}, nil, err
	}
	// The variant decides the library, since each seed of a fresh task has its own.
	lib, err := s.offered().find(cmp.Or(r.Library, s.defaultLibrary(t)))
	if err != nil {
		return spec{}, nil, err
	}
	r.Library = lib.Name
	r.Engine = cmp.Or(r.Engine, plugins.DefaultEngine(lib.renderer))
	if plugins.InEngine(lib.renderer, r.Engine) == nil {
		if r.Engine == plugins.EngineShared {
			return spec{}, nil, invalid("no_shared_engine", "the library %q draws only its own popup, so its only engine is %q", lib.Name, plugins.EngineNative)
		}
		return spec{}, nil, invalid("no_native_engine", "the library %q has no popup of its own, so its only engine is %q", lib.Name, plugins.EngineShared)
	}
	sp.settings = unique.Make(r)
	return sp, t, nil
}

// defaultLibrary names the library that draws t unless a request names another.
func (s *Server) defaultLibrary(t *task.Task) string {
	all := s.offered()
	return cmp.Or(all.named(cmp.Or(s.library, t.Library)), all[0]).Name
}

// variant returns an episode's own task.
func (s *Server) variant(sp spec) (*task.Task, error) {
	return s.variantWith(sp.base, sp.seed, sp.settings.Value())
}

// variantWith applies a seed and settings to a task.
func (s *Server) variantWith(base *task.Task, seed int64, r EpisodeRequest) (*task.Task, error) {
	r.Library, r.Engine = "", "" // every library and engine draws the same variant
	if seed == 0 && r == (EpisodeRequest{}) {
		return base, nil
	}
	key := spec{base, seed, unique.Make(r)}
	if t, ok := s.variants.Get(key); ok {
		return t, nil
	}
	t, err := base.VariantFor(seed, r.Opener)
	if err != nil {
		return nil, invalid("bad_seed", "%v", err)
	}
	t, err = t.WithLook(r.Look)
	if err != nil {
		return nil, invalid("bad_factor", "%v", err)
	}
	t, err = t.WithOpener(r.Opener)
	if err != nil {
		return nil, invalid("no_room_for_opener", "%s: %v", base.ID, err)
	}
	t, err = t.WithHazard(r.Hazard)
	if err != nil {
		return nil, invalid("bad_hazard", "%s: %v", base.ID, err)
	}
	t = new(*t)
	if r.Finish != "" && r.Finish != finishOf(t) {
		t.Rules.Finish = r.Finish
	}
	if r.Scoring != "" && r.Scoring != check.ScoringOf(t) {
		t.Rules.Scoring = r.Scoring
	}
	if r.Viewport != t.Scene.Viewport || r.ownBrand != nil {
		t.Scene = new(*t.Scene)
		t.Scene.Viewport, t.Scene.OwnBrand = r.Viewport, r.ownBrand
	}
	for _, warning := range t.Warnings[len(base.Warnings):] {
		s.log.Warn(warning, "task", t.ID)
	}
	s.variants.Add(key, t)
	return t, nil
}

func finishOf(t *task.Task) string { return cmp.Or(t.Rules.Finish, task.FinishAuto) }

func hazardOf(t *task.Task) string { return cmp.Or(t.Hazard, scene.HazardNone) }
