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
	// seenTargets and inSight, which is of the present screen, are by id. seenReasons is by the text that a disabled item shows.
	seenTargets, inSight, seenReasons map[string]bool
	// seenItems is by key(menu, path), and seenItemsOn by key(target, path), since an item may be disabled on one target only.
	seenItems, seenItemsOn map[string]bool
	// seenFields is by key(target, the name of a field of its Properties).
	seenFields map[string]bool
}

func newMemory(seesAll bool) memory {
	return memory{
		seesAll: seesAll, seenTargets: map[string]bool{}, inSight: map[string]bool{}, seenReasons: map[string]bool{},
		seenItems: map[string]bool{}, seenItemsOn: map[string]bool{}, seenFields: map[string]bool{},
	}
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
	if err == nil {
		err = t.lookAtTargets(ctx, page, st)
	}
	t.lookAtMenu(screen.Named(t.Index, st), st)
	target, fields := t.openProperties(st)
	for _, field := range fields {
		t.seenFields[key(target.ID, scene.Path{field})] = true
	}
	return screen, err
}

func (t *Teacher) lookAtMenu(screen pilot.Screen, st scene.State) {
	owner, isOpen := t.Index.TargetIn(st, st.OpenTarget())
	if !isOpen {
		return
	}
	for path, item := range t.Scene.Menus[owner.Menu].All() {
		if row, i := screen.Item(pilot.RowOf(path, item)); i >= 0 && (t.seesAll || row.Point != nil) {
			t.remember(st, owner.ID, path)
		}
	}
}

// lookAtTargets notes those that can be read, which none behind a modal can.
func (t *Teacher) lookAtTargets(ctx context.Context, page pilot.Page, st scene.State) error {
	clear(t.inSight)
	if _, isModal := st.Modal(); isModal {
		return nil
	}
	targetOf := map[string]string{}
	for _, target := range slices.Concat(t.Index.Targets(), t.Index.Changed(st)) {
		if !t.Index.IsFilteredOut(st, target) {
			targetOf[view.ElementID(t.Index.Position(st, target.ID))] = target.ID
		}
	}
	shown := slices.Sorted(maps.Keys(targetOf))
	if !t.seesAll && len(shown) > 0 {
		if err := call(ctx, page, "inSight", shown, &shown); err != nil {
			return err
		}
	}
	for _, element := range shown {
		t.seenTargets[targetOf[element]], t.inSight[targetOf[element]] = true, true
	}
	return nil
}

// remember notes a target, and the item of its menu at a path if there is one.
func (t *Teacher) remember(st scene.State, id string, path scene.Path) {
	target, _ := t.Index.TargetIn(st, id)
	t.seenTargets[id] = true
	item := t.Scene.Menus[target.Menu].Find(path)
	if item == nil {
		return
	}
	t.seenItems[key(target.Menu, path)] = true
	need := st.Unmet(target, item)
	// With several subjects, the item may be disabled for the sake of another.
	if len(st.Subjects()) > 1 {
		if reason, blocked := t.Index.Blocked(st, path); blocked {
			t.seenReasons[reason] = true
		}
		return
	}
	t.seenItemsOn[key(id, path)] = true
	if need != nil {
		t.seenReasons[need.Reason] = true
	}
}
