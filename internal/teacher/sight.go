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

//go:embed sight.ts
var sightSource string

var sightScript = pagescript.Module(sightSource)

// sight is what the screen has shown so far.
type sight struct {
	seesAll bool
	// targets maps the element of each target to its id.
	targets map[string]string
	// rows holds targets; items holds menus' items, and tried the same on one target; reasons holds those of disabled items.
	rows, items, tried, reasons map[string]bool
}

func newSight(s *scene.Scene, seesAll bool) sight {
	seen := sight{seesAll, map[string]string{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for i, surface := range s.Surfaces() {
		if surface.Menu != "" {
			seen.targets[view.ElementID(i)], seen.rows[surface.ID] = surface.ID, seesAll
		}
	}
	return seen
}

func key(owner string, path scene.Path) string { return fmt.Sprintf("%q%q", owner, []string(path)) }

// pickOf names an item's row, which for a radio group is that of its first option.
func pickOf(path scene.Path, item *scene.MenuItem) pilot.Pick {
	if len(item.Options) > 0 {
		return pilot.Pick{Path: path, Option: item.Options[0]}
	}
	return pilot.Pick{Path: path}
}

func call(ctx context.Context, page pilot.Page, function string, argument, out any) error {
	return page.Inspect(ctx, expression(function, argument), out)
}

func expression(function string, argument any) string {
	data, _ := json.Marshal(argument) // strings cannot fail
	return fmt.Sprintf("%s.%s(%s)", sightScript(), function, data)
}

// look reads the screen, and remembers what is on it.
func (t *Teacher) look(ctx context.Context, page pilot.Page, st scene.State) (pilot.Screen, error) {
	screen, err := pilot.Look(ctx, page)
	var shown []string
	if err == nil {
		err = call(ctx, page, "inSight", slices.Collect(maps.Keys(t.targets)), &shown)
	}
	for _, element := range shown {
		t.rows[t.targets[element]] = true
	}
	menu, _ := t.Scene.MenuOf(string(st.Open))
	for path, item := range menu.All() {
		if row, i := screen.Item(pickOf(path, item)); i >= 0 && (t.seesAll || row.Point != nil) {
			t.note(st, string(st.Open), path)
		}
	}
	return screen, err
}

// note remembers a target, and the item of its menu at a path if there is one.
func (t *Teacher) note(st scene.State, id string, path scene.Path) {
	target, _ := t.Scene.Target(id)
	t.rows[id] = true
	if item := t.Scene.Menus[target.Menu].Find(path); item != nil {
		t.items[key(target.Menu, path)], t.tried[key(id, path)] = true, true
		if need := st.Unmet(target, item); need != nil {
			t.reasons[need.Reason] = true
		}
	}
}
