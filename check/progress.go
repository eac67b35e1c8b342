package check

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// progress is the share of the goal's steps that stand done: opening the menu,
// opening each submenu on the way, and each choice. It reads the present state
// only, so repeating a step earns nothing and a closed menu gives its steps back.
func (j *Judge) progress() float64 {
	p := j.task.Predicate
	if j.seq == 0 {
		return 0
	}
	atStart, now := j.remaining(j.start), j.remaining(j.state)
	if len(now) == 0 {
		return 0 // only a goal with no choice to make, which opening the menu completes
	}
	depth := 0
	for _, path := range slices.Concat(atStart, now) {
		depth = max(depth, len(path.Parent()))
	}
	total := 1 + depth + len(atStart)
	done := len(atStart) - len(now)
	if string(j.state.Open) == p.Target {
		reached := 0
		for _, path := range now {
			reached = max(reached, sharedSteps(j.expanded, path.Parent()))
		}
		done += 1 + reached
	}
	return float64(max(done, 0)) / float64(total)
}

// remaining lists the path of each choice that is still to be made in st.
func (j *Judge) remaining(st scene.State) []scene.Path {
	p := j.task.Predicate
	switch p.Shape {
	case task.ShapeActivate:
		return []scene.Path{p.Path}
	case task.ShapeConfirm, task.ShapeCancel:
		if string(st.Open) == p.Target && slices.Equal(st.Pending, p.Path) {
			return []scene.Path{p.Path}
		}
		return []scene.Path{p.Path, p.Path} // the item, then the footer's button
	default:
	}
	var paths []scene.Path
	menu, _ := j.task.Scene.MenuOf(p.Target)
	in := st.Instances[p.Target]
	for label, on := range p.Checks {
		if in.Checked[label] != on {
			paths = append(paths, menu.Locate(scene.MenuCheck, label))
		}
	}
	for label, option := range p.Radios {
		if in.Radios[label] != option {
			paths = append(paths, menu.Locate(scene.MenuRadio, label))
		}
	}
	return paths
}

func sharedSteps(a, b scene.Path) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
