package task

import (
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// WithLook returns the task with the factors and the brand that look sets; its empty fields
// change nothing. The goal, the targets and the answer stay as they are. A
// lower or higher clutter removes or adds widgets.
func (t *Task) WithLook(look scene.Look) (*Task, error) {
	if err := checkLook(look); err != nil {
		return nil, err
	}
	look = look.Over(t.Scene.Look)
	t = t.withBrand(look.Brand)
	if look == t.Scene.Look.Over(scene.Look{}) {
		return t, nil
	}
	if s, ok := suiteNamed(t.Suite).(regenerator); ok && s.isUnedited(t) {
		return s.regenerate(t, t.Seed, look)
	}
	restyled := *t
	restyled.Scene = generate.Restyle(t.goal(), look)
	if slices.Contains(layoutNeeds[t.Claims.Layout], "panels") && !hasPanels(restyled.Scene) {
		restyled.Claims.Layout = "" // the widgets that made it a dashboard are gone
	}
	restyled.warnOfEnglishSince(t)
	return &restyled, nil
}

func hasPanels(s *scene.Scene) bool {
	for n := range s.Nodes() {
		if n.Dir == "grid" || n.Dir == "row" {
			return true
		}
	}
	return false
}

func checkLook(look scene.Look) error {
	for _, f := range scene.Factors() {
		if err := checkChoice(f.Name, *f.Field(&look), f.Values); err != nil {
			return err
		}
	}
	return brand.Check(look.Brand)
}

// checkChoice accepts one of values, or nothing.
func checkChoice(name, value string, values []string) error {
	if value == "" || slices.Contains(values, value) {
		return nil
	}
	return fmt.Errorf("unknown %s %q%s", name, value, suggest.Hint(value, values))
}
