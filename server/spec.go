package server

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// choices holds those settings of a request that have fixed values, four bits
// for each: 0 if it was not given, or else the value's position counted from 1.
type choices uint32

func choicesIn(r *EpisodeRequest) []setting.Value {
	return slices.DeleteFunc(setting.In(r), func(v setting.Value) bool { return v.Values == nil || v.Picks })
}

// pack takes a request that has been checked.
func pack(r EpisodeRequest) (packed choices) {
	for i, v := range choicesIn(&r) {
		packed |= choices(slices.Index(v.Values, v.String())+1) << (4 * i)
	}
	return packed
}

func (c choices) unpack() (r EpisodeRequest) {
	for i, v := range choicesIn(&r) {
		if at := c >> (4 * i) & 0xf; at > 0 {
			_ = v.Set(v.Values[at-1]) // it is one of the setting's own
		}
	}
	return r
}

// A spec is all that decides an episode's task and page, in 32 bytes.
type spec struct {
	base     *task.Task
	seed     int64
	choices  choices
	viewport [2]uint16
	lib      uint8
	native   bool
}

// engine is empty for the shared one.
func (sp spec) engine() string {
	if sp.native {
		return plugins.EngineNative
	}
	return ""
}

// renderer is nil if the library lacks the engine, which resolve refuses.
func (s *Server) renderer(sp spec) plugins.Renderer {
	return plugins.InEngine(s.renderers[sp.lib], sp.engine())
}

// request is the inverse of resolve.
func (s *Server) request(sp spec) EpisodeRequest {
	r := sp.choices.unpack()
	r.Viewport = [2]int{int(sp.viewport[0]), int(sp.viewport[1])}
	r.Task, r.Library, r.Seed = sp.base.ID, s.libraries[sp.lib].Name, sp.seed
	return r
}

// resolve checks a request, and returns its spec and its variant of the task.
func (s *Server) resolve(r EpisodeRequest) (spec, *task.Task, error) {
	setting.Fill(&r, &s.defaults)
	if err := setting.Check(&r); err != nil {
		return spec{}, nil, badSetting(err)
	}
	base, err := s.pick(r)
	if err != nil {
		return spec{}, nil, err
	}
	sp := spec{base: base, seed: r.Seed, lib: s.defaultLibrary(base)}
	if r.Library != "" {
		if sp.lib, err = s.libraryNamed(r.Library); err != nil {
			return spec{}, nil, err
		}
	}
	sp.choices, sp.viewport = pack(r), [2]uint16{uint16(r.Viewport[0]), uint16(r.Viewport[1])}
	sp.native = r.Engine == plugins.EngineNative
	if s.renderer(sp) == nil {
		return spec{}, nil, invalid("no_native_engine", "the library %q has no popup of its own, so its only engine is %q", s.libraries[sp.lib].Name, plugins.EngineShared)
	}
	t, err := s.variant(sp)
	if err == nil && r.Library == "" {
		sp.lib = s.defaultLibrary(t) // each seed of a fresh task has its own
	}
	return sp, t, err
}

func (s *Server) defaultLibrary(t *task.Task) uint8 {
	lib, _ := s.findLibrary(cmp.Or(s.library, t.Library))
	return lib
}

func (s *Server) variant(sp spec) (*task.Task, error) {
	if sp.lib = 0; sp == (spec{base: sp.base}) { // every library draws the same variant
		return sp.base, nil
	}
	if t, ok := s.variants.Get(sp); ok {
		return t, nil
	}
	t, err := sp.base.Variant(sp.seed)
	if err != nil {
		return nil, invalid("bad_seed", "%v", err)
	}
	r := s.request(sp)
	if t, err = t.WithLook(r.Look); err != nil {
		return nil, invalid("bad_factor", "%v", err)
	}
	if r.Finish != "" && r.Finish != cmp.Or(t.Rules.Finish, task.FinishAuto) {
		t = new(*t)
		t.Rules.Finish = r.Finish
	}
	if r.Viewport != t.Scene.Viewport {
		t = new(*t)
		t.Scene = new(*t.Scene)
		t.Scene.Viewport = r.Viewport
	}
	for _, warning := range t.Warnings[len(sp.base.Warnings):] {
		s.log.Warn(warning, "task", t.ID)
	}
	s.variants.Add(sp, t)
	return t, nil
}
