package generate

import "github.com/ctxserve/ctxserve/scene"

// InView says which of Scene.Surfaces the estimate takes to be in view.
func InView(s *scene.Scene) (inView []bool) {
	m := estimateLayout(s)
	for _, surface := range s.Surfaces() {
		inView = append(inView, m.overhang[surface.Owner] <= 0)
	}
	return inView
}
