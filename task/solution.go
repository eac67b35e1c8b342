package task

import "github.com/ctxserve/ctxserve/scene"

// Solution returns the shortest log that solves the task cleanly, numbered from
// 1 and without expand events. It is empty if the scene lacks the goal's target.
func (t *Task) Solution() []scene.Event {
	p := t.Predicate
	menu, ok := t.Scene.MenuOf(p.Target)
	if !ok {
		return nil
	}
	var log []scene.Event
	add := func(kind scene.EventType, path scene.Path, value any) {
		log = append(log, scene.Event{Seq: len(log) + 1, Type: kind, Target: p.Target, Path: path, Value: value})
	}
	add(scene.EventOpen, nil, nil)
	switch p.Shape {
	case ShapeActivate:
		add(scene.EventActivate, p.Path, nil)
	case ShapeConfirm:
		add(scene.EventRequest, p.Path, nil)
		add(scene.EventConfirm, p.Path, nil)
	case ShapeCancel:
		add(scene.EventRequest, p.Path, nil)
		add(scene.EventCancel, p.Path, nil)
	case ShapeChecks, ShapeRadios:
		start := t.Scene.Initial().Instances[p.Target]
		for path, item := range menu.All() {
			if on, named := p.Checks[item.Label]; named && item.Kind == scene.MenuCheck && on != start.Checked[item.Label] {
				add(scene.EventCheck, path, on)
			}
			if option, named := p.Radios[item.Label]; named && item.Kind == scene.MenuRadio && option != start.Radios[item.Label] {
				add(scene.EventRadio, path, option)
			}
		}
	case ShapeOpen:
	}
	return log
}
