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
	if j.seq == 0 {
		return 0
	}
	total := j.stepsLeft(j.start)
	return float64(max(total-j.stepsLeft(j.state), 0)) / float64(total)
}

// stepsLeft counts the steps of the shortest way from st to the goal.
func (j *Judge) stepsLeft(st scene.State) int {
	choices := j.remaining(st)
	steps, expanded := len(choices), j.expanded
	if string(st.Open) != j.task.Predicate.Target {
		steps, expanded = steps+1, nil
	}
	var submenus []scene.Path
	for _, choice := range choices {
		for submenu := choice.Parent(); !expanded.HasPrefix(submenu); submenu = submenu.Parent() {
			if !slices.ContainsFunc(submenus, func(p scene.Path) bool { return slices.Equal(p, submenu) }) {
				submenus = append(submenus, submenu)
			}
		}
	}
	return steps + len(submenus)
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
