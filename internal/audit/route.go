package audit

import (
	"reflect"
	"slices"

	"github.com/agnivade/levenshtein"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A route is a task's solution, menu by menu. It finds where the mistakes about an outcome are made.
type route struct {
	*scene.Scene
	visits     []visit
	start, end scene.State
}

// A visit opens one target's menu, and makes choices in it.
type visit []scene.Event

func opening(target string) scene.Event { return scene.Event{Type: scene.EventOpen, Target: target} }

func (v visit) last() scene.Event { return v[len(v)-1] }

// effect is the side effect of a visit that makes one wrong choice.
func (v visit) effect() effect { return effectOn(v.last().Target, v.last().Path) }

func newRoute(t *task.Task) route {
	r := route{Scene: t.Scene, start: t.Scene.Initial()}
	for _, e := range t.Solution() {
		if e.Type == scene.EventOpen {
			r.visits = append(r.visits, nil)
		}
		if e.Type != scene.EventFinish {
			r.visits[len(r.visits)-1] = append(r.visits[len(r.visits)-1], e)
		}
	}
	r.end, _ = r.after(r.start, slices.Concat(r.visits...))
	return r
}

func (r route) after(st scene.State, v visit) (_ scene.State, err error) {
	for _, e := range v {
		if st, err = r.Apply(st, e); err != nil {
			break
		}
	}
	return st, err
}

func (r route) touches(target string) bool {
	return slices.ContainsFunc(r.visits, func(v visit) bool { return v[0].Target == target })
}

// blocked finds an item of the solution that starts out disabled.
func (r route) blocked() (target string, path scene.Path) {
	for _, v := range slices.Backward(r.visits) {
		surface, _ := r.Target(v.last().Target)
		if item := r.Menus[surface.Menu].Find(v.last().Path); item != nil && r.start.Unmet(surface, item) != nil {
			return surface.ID, v.last().Path
		}
	}
	return "", nil
}

// rival makes the solution's last choice on the other target that is most like the right one,
// by its facts and then by its name. It is nil if the choice would change no other.
func (r route) rival(from scene.State) (best visit) {
	right := r.visits[len(r.visits)-1]
	choice, facts := right[len(right)-1:], r.start.Instances[right.last().Target].Facts
	if right.last().Type == scene.EventConfirm {
		choice = right[len(right)-2:]
	}
	var nearest []int
	for _, t := range r.Targets() {
		v, was := append(visit{opening(t.ID)}, choice...), from.Instances[t.ID]
		for i := range v {
			v[i].Target = t.ID
		}
		st, err := r.after(from, v)
		if now := st.Instances[t.ID]; err != nil || r.touches(t.ID) ||
			was.Facts.Has(now.Facts) && reflect.DeepEqual(now.Checked, was.Checked) && reflect.DeepEqual(now.Radios, was.Radios) {
			continue
		}
		if distance := []int{-shared(facts, was.Facts), levenshtein.ComputeDistance(t.ID, right.last().Target)}; best == nil || slices.Compare(distance, nearest) < 0 {
			best, nearest = v, distance
		}
	}
	return best
}

func shared(a, b scene.Facts) (count int) {
	for column, text := range a.Cells {
		if b.Cells[column] == text {
			count++
		}
	}
	for badge := range a.Badges {
		if b.Badges[badge] {
			count++
		}
	}
	if a.List == b.List {
		count++
	}
	return count
}

// wrongItem chooses another action on the target of a visit, from the same submenu if it can. It is nil if there is none.
func (r route) wrongItem(right visit) (best visit) {
	target, meant := right.last().Target, right.last().Path
	menu, _ := r.MenuOf(target)
	for path, item := range menu.All() {
		v := visit{opening(target), {Type: scene.EventActivate, Target: target, Path: path}}
		isPlanned := slices.ContainsFunc(slices.Concat(r.visits...), func(e scene.Event) bool { return e.Target == target && slices.Equal(e.Path, path) })
		isHarmless := !item.Sets.IsZero() && (r.start.Instances[target].Facts.Has(item.Sets) || r.end.Instances[target].Facts.Has(item.Sets))
		if _, err := r.after(r.start, v); err == nil && !isPlanned && !isHarmless && (best == nil || slices.Equal(path.Parent(), meant.Parent())) {
			best = v
		}
	}
	return best
}
