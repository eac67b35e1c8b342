package task

import (
	"cmp"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// deriveScene composes a scene from a task's id, predicate and claims, and the
// Look of t.Scene. It fills in the predicate's target if there is none.
func deriveScene(t *Task) (*scene.Scene, error) {
	p, c := &t.Predicate, t.Claims
	if !goal.OnOneTarget(p.Shape) {
		return nil, fmt.Errorf("%s needs a scene of its own", p.Shape)
	}
	if p.Shape != ShapeOpen && len(p.Path)+len(p.Checks)+len(p.Radios) == 0 {
		return nil, fmt.Errorf("%s names no menu item", p.Shape)
	}
	hints := generate.Hints{
		Look: t.Scene.Look.Over(scene.Look{}), Layout: c.Layout, Guidance: c.Guidance, Primitive: c.Primitive,
		Scroll: *cmp.Or(c.InternalScroll, new(t.Template == "scroll_find")),
		Button: p.ConfirmControl,
	}
	switch c.OverlayModel {
	case "single_overlay":
		hints.Depth = 1
	case "nested_overlay":
		hints.Depth = 2
	}
	hints.Owners, hints.OrMore = claimedInstances(c.Instances)
	switch {
	case hints.Owners > generate.MaxOwners:
		return nil, fmt.Errorf("instances is %s, and a derived scene has at most %d targets", c.Instances, generate.MaxOwners)
	case hints.Owners > 1 && p.Target == "":
		return nil, fmt.Errorf("instances is %s, so %s must say which target is meant", c.Instances, goal.TargetKey)
	case hints.Owners == 0 && p.NamesTarget && p.Target != "":
		hints.Owners, hints.OrMore = 3, true
	case hints.Owners == 0 || hints.Owners == 1:
		hints.Owners, hints.OrMore = 1, false
	}
	if c.Guidance == "" && t.Template == "match_reference" {
		hints.Guidance = "visual"
	}
	derived := generate.Derive(random.New(0, t.ID, "derived"), t.Predicate, hints)
	p.Target = derived.Target
	return derived.Scene, nil
}
