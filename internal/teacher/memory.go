package teacher

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed screen.ts
var screenSource string

var screenScript = pagescript.Module(screenSource)

// memory is what the screen has shown so far.
type memory struct {
	// seesAll says that the observation also lists what is scrolled out of sight.
	seesAll bool
	// targetOf maps the element of each target to its id.
	targetOf map[string]string
	// seenTargets is by id, and seenReasons by the text that a disabled item shows.
	seenTargets, seenReasons map[string]bool
	// seenItems is by key(menu, path), and seenItemsOn by key(target, path), since an item may be disabled on one target only.
	seenItems, seenItemsOn map[string]bool
}

func newMemory(s *scene.Scene, seesAll bool) memory {
	m := memory{
		seesAll: seesAll, targetOf: map[string]string{},
		seenTargets: map[string]bool{}, seenReasons: map[string]bool{}, seenItems: map[string]bool{}, seenItemsOn: map[string]bool{},
	}
	for i, surface := range s.Surfaces() {
		if surface.Menu != "" {
			m.targetOf[view.ElementID(i)] = surface.ID
			m.seenTargets[surface.ID] = seesAll
		}
	}
	return m
}

func key(owner string, path scene.Path) string { return fmt.Sprintf("%q%q", owner, []string(path)) }

func call(ctx context.Context, page pilot.Page, function string, argument, out any) error {
	return page.Inspect(ctx, expression(function, argument), out)
}

func expression(function string, argument any) string {
	data, _ := json.Marshal(argument) // strings cannot fail
	return fmt.Sprintf("%s.%s(%s)", screenScript(), function, data)
}

// look reads the screen, and remembers what is on it.
func (t *Teacher) look(ctx context.Context, page pilot.Page, st scene.State) (pilot.Screen, error) {
	screen, err := pilot.Look(ctx, page)
	var shown []string
	if err == nil {
		err = call(ctx, page, "inSight", slices.Collect(maps.Keys(t.targetOf)), &shown)
	}
	for _, element := range shown {
		t.seenTargets[t.targetOf[element]] = true
	}
	menu, _ := t.Scene.MenuOf(st.OpenTarget())
	for path, item := range menu.All() {
		if row, i := screen.Item(pilot.RowOf(path, item)); i >= 0 && (t.seesAll || row.Point != nil) {
			t.remember(st, st.OpenTarget(), path)
		}
	}
	return screen, err
}

// remember notes a target, and the item of its menu at a path if there is one.
func (t *Teacher) remember(st scene.State, id string, path scene.Path) {
	target, _ := t.Scene.Target(id)
	t.seenTargets[id] = true
	if item := t.Scene.Menus[target.Menu].Find(path); item != nil {
		t.seenItems[key(target.Menu, path)] = true
		t.seenItemsOn[key(id, path)] = true
		if need := st.Unmet(target, item); need != nil {
			t.seenReasons[need.Reason] = true
		}
	}
}
