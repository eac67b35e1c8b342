package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// canSelect reports whether one menu should act on all of some rows. It would show the checks and radio groups of only one.
func (s situation) canSelect(rows []string, picks []pilot.Pick) bool {
	return s.Scene.Selection != "" && len(rows) > 1 && !slices.ContainsFunc(picks, func(pick pilot.Pick) bool {
		item := s.Index.ItemOf(s.state, rows[0], pick.Path)
		return item != nil && (item.AsksForName() || !item.IsCommand())
	})
}

// selectRows gives the next step in selecting exactly some rows. It searches or sorts first if that saves steps.
func (s situation) selectRows(ids []string, why string) (Advice, error) {
	const stepsToArrange = 3
	gestures, isShown := s.gesturesFor(s.state, ids)
	if p := s.partOf(ids[0]); p != nil && !p.view.isIn(s.state) {
		arranged, ok := s.gesturesFor(s.under(s.state, p.view), ids)
		isFar := slices.ContainsFunc(ids, func(id string) bool { return !s.seenInView[id] })
		if ok && (!isShown || isFar || len(arranged)+stepsToArrange < len(gestures)) {
			return s.arrange(p)
		}
	}
	if !isShown {
		return s.clearSearch()
	}
	e := gestures[0]
	switch {
	case e.Value == scene.SelectAll:
		why = s.say("Every row that the list shows is one that I need. | The list shows just the rows that I want.")
	case !s.knows(s.picture.Label(e.Target)):
		why = s.say("More of the rows that fit are out of sight. | The rows that fit go on beyond what shows.")
	case e.Value == scene.SelectRange || e.Value == scene.SelectExtend:
		why = s.say("The rows that I need run unbroken down to $1. | All the rows as far as $1 are wanted.", s.mentionPicked(e.Target))
	case e.Value == scene.SelectOnly || len(s.state.Selection) == 0:
		why = sentences(why, s.say("The first is $1. | I begin with $1.", s.mentionPicked(e.Target)))
	default:
		why = s.say("$1 is another of them. | $1 belongs with them too. | Next is $1.", s.mentionPicked(e.Target))
	}
	return s.towards(e, why)
}

// gesturesFor lists the select events that lead from st to a selection of exactly some rows, from top to bottom. It is false if one is hidden.
func (s situation) gesturesFor(st scene.State, ids []string) (gestures []scene.Event, ok bool) {
	st.Layers = nil
	var order []string
	box := map[string]string{}
	for _, entry := range s.Index.Shown(st) {
		order, box[entry.ID] = append(order, entry.ID), s.Index.BoxOf(st, entry)
	}
	isWanted := func(id string) bool { return slices.Contains(ids, id) }
	wanted := random.Filter(order, isWanted)
	if len(wanted) < len(ids) {
		return nil, false
	}
	if len(ids) > 2 && slices.Equal(wanted, random.Filter(order, func(id string) bool { return box[id] == box[ids[0]] })) {
		return []scene.Event{{Type: scene.EventSelect, Target: s.nearest(wanted), Value: scene.SelectAll}}, true
	}
	play := func(gesture, id string) {
		e := scene.Event{Type: scene.EventSelect, Target: id, Value: gesture}
		st, _ = s.Index.Apply(st, e) // the row shows, and no menu is open
		gestures = append(gestures, e)
	}
	for i, id := range order {
		if !isWanted(id) {
			continue
		}
		switch isStale := slices.ContainsFunc(st.Selection, func(each string) bool { return !isWanted(each) }); {
		case isStale || len(st.Selection) == 0 && s.Scene.Selection == scene.SelectByClick:
			play(scene.SelectOnly, id)
		case !slices.Contains(st.Selection, id):
			play(scene.SelectToggle, id)
		}
		end := i
		for end+1 < len(order) && isWanted(order[end+1]) && box[order[end+1]] == box[id] {
			end++
		}
		run := order[i : end+1]
		switch missing := random.Filter(run, func(each string) bool { return !slices.Contains(st.Selection, each) }); {
		case st.Anchor != id || len(missing) < 2:
		case len(st.Selection) == len(run)-len(missing):
			play(scene.SelectRange, order[end])
		default:
			play(scene.SelectExtend, order[end])
		}
	}
	if len(gestures) == 0 {
		play(scene.SelectOnly, wanted[0])
	}
	return gestures, true
}

// nearest returns one of some rows that is in sight, or else the first.
func (s situation) nearest(ids []string) string {
	return ids[max(slices.IndexFunc(ids, func(id string) bool { return s.inSight[id] }), 0)]
}
