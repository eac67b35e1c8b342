package plugintest

import (
	"context"
	"fmt"
	"html"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/mantine"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/scene"
)

func TestLibrariesConform(t *testing.T) {
	for _, r := range testsize.Sample(t, testutil.Renderers(), 1) {
		t.Run(r.Info().Name, func(t *testing.T) { Run(t, r) })
	}
}

// The race detector slows a render so much that the usual limit on its time would fail a busy machine.
func TestConcurrentRendersAgree(t *testing.T) {
	r := mantine.New(runtime.Options{VMs: 2, Timeout: time.Hour})
	if err := checkEqualOutput(t.Context(), r); err != nil {
		t.Error(err)
	}
}

func TestSpecimenIsValid(t *testing.T) {
	if err := plain().Validate(); err != nil {
		t.Fatal(err)
	}
}

// A broken renderer changes the input or the output of a sound one.
type broken struct {
	plugins.Renderer
	before func(context.Context, *scene.Scene, *scene.State) context.Context
	after  func(*scene.Scene, *plugins.Page)
}

func (b broken) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	s = s.Clone()
	if b.before != nil {
		ctx = b.before(ctx, s, &st)
	}
	page, err := b.Renderer.Render(ctx, s, st)
	if b.after != nil {
		b.after(s, &page)
	}
	return page, err
}

type nameless struct{ plugins.Renderer }

func (nameless) Info() plugins.Info { return plugins.Info{} }

func TestEachRuleCatchesItsFault(t *testing.T) {
	sound := testutil.Renderers()[2]
	after := func(f func(*scene.Scene, *plugins.Page)) plugins.Renderer { return broken{Renderer: sound, after: f} }
	before := func(f func(*scene.Scene, *scene.State)) plugins.Renderer {
		return broken{Renderer: sound, before: func(ctx context.Context, s *scene.Scene, st *scene.State) context.Context {
			f(s, st)
			return ctx
		}}
	}
	var renders atomic.Int64
	faults := map[string][]plugins.Renderer{
		"info":   {nameless{sound}},
		"assets": {after(func(_ *scene.Scene, p *plugins.Page) { p.Scripts = []string{"gone.js"} })},
		"whole scene": {
			after(func(s *scene.Scene, p *plugins.Page) {
				if s.Frame.Kind == scene.FrameDrawer {
					p.Body = ""
				}
			}),
			after(func(_ *scene.Scene, p *plugins.Page) { p.Body = html.UnescapeString(p.Body) }),
			after(func(_ *scene.Scene, p *plugins.Page) { p.Body = strings.Replace(p.Body, "<div", `<div bid="1"`, 1) }),
		},
		"targets look like decoys": {after(func(s *scene.Scene, p *plugins.Page) { p.Body += s.Targets()[0].Label })},
		"committed state":          {before(func(s *scene.Scene, st *scene.State) { *st = s.Initial() })},
		"factors":                  {before(func(s *scene.Scene, _ *scene.State) { s.Look.Theme = "" })},
		"equal output":             {after(func(_ *scene.Scene, p *plugins.Page) { p.Head += fmt.Sprint(renders.Add(1)) })},
		"cancellation": {broken{Renderer: sound, before: func(ctx context.Context, _ *scene.Scene, _ *scene.State) context.Context {
			return context.WithoutCancel(ctx)
		}}},
	}
	for _, rule := range testsize.Sample(t, rules, 3) {
		if len(faults[rule.name]) == 0 {
			t.Errorf("no fault for the rule %q", rule.name)
		}
		for i, r := range faults[rule.name] {
			if rule.check(t.Context(), r) == nil {
				t.Errorf("the rule %q missed fault %d", rule.name, i)
			}
		}
	}
}
