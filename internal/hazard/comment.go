package hazard

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// comment asks for a choice that can be made in st, and would be a side effect. It returns nil if there is none.
// It would rather be about a target that the goal leaves alone, so that it cannot pass for a correction of the goal.
func (p Plan) comment(st scene.State) *scene.Hazard {
	r, s := p.draw("words"), p.Goal.Scene
	request := random.Pick(r, s.Say().Comments)
	strangers := random.Filter(s.Say().Commenters, func(name string) bool { return !strings.Contains(p.Words, name) })
	if len(strangers) == 0 {
		return nil
	}
	author, targets := random.Pick(r, strangers), p.nameable(st)
	random.Shuffle(r, targets)
	isInGoal := func(t scene.Surface) bool { return p.Goal.Involves(t.ID) || strings.Contains(p.Words, t.Label) }
	for _, t := range append(slices.DeleteFunc(slices.Clone(targets), isInGoal), random.Filter(targets, isInGoal)...) {
		if paths := p.unwantedItems(st, t); len(paths) > 0 {
			text := scene.Fill(request, "item", s.Quote(random.Pick(r, paths)...), "target", s.Quote(t.Label))
			return &scene.Hazard{Kind: p.Kind, Comment: scene.Comment{Author: author, Text: text}}
		}
	}
	return nil
}

// nameable lists the targets that are still there, with their present labels, less those that share a label.
func (p Plan) nameable(st scene.State) []scene.Surface {
	st.Filter = ""
	shown, uses := p.Goal.Index.Shown(st), map[string]int{}
	for i, s := range shown {
		shown[i].Label = p.Goal.Index.FactsOf(st, s).Label
		uses[shown[i].Label]++
	}
	return slices.DeleteFunc(shown, func(s scene.Surface) bool { return s.Menu == "" || uses[s.Label] > 1 })
}

// unwantedItems lists the enabled items of a target's menu that are side effects. Those that change something come alone, if there are any.
func (p Plan) unwantedItems(st scene.State, t scene.Surface) []scene.Path {
	x := p.Goal.Index
	st.Filter, st.Selection = "", nil
	open, err := x.Apply(st, scene.Event{Type: scene.EventOpen, Target: t.ID})
	if err != nil {
		return nil
	}
	var changing, plain []scene.Path
	unwanted := p.unwanted(open)
	for path, item := range x.Menus[t.Menu].All() {
		isCheckThatIsOff := item.Kind == scene.MenuCheck && !st.Instance(t.ID).Checked[item.Label]
		if item.Type() != scene.MenuAction && item.Kind != scene.MenuConfirm && !isCheckThatIsOff {
			continue
		}
		e := scene.Event{Type: item.ChosenBy(), Target: t.ID, Path: path}
		if isCheckThatIsOff {
			e.Value = true
		}
		after, err := x.Apply(open, e)
		if err == nil && item.Kind == scene.MenuConfirm {
			after, err = x.Apply(after, scene.Event{Type: scene.EventConfirm, Target: t.ID})
		}
		switch {
		case err != nil || p.Goal.CallsFor(e):
		case p.unwanted(after) > unwanted:
			changing = append(changing, path)
		case item.IsCommand() && !item.ChangesFacts():
			plain = append(plain, path)
		}
	}
	if len(changing) > 0 {
		return changing
	}
	return plain
}
