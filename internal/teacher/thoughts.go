package teacher

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// describe words a move on the way to an event.
func (s situation) describe(m pilot.Move, e scene.Event) string {
	switch {
	case m.Gesture == pilot.Escape && s.screen.Modal != nil:
		return "I close this dialog."
	case m.Gesture == pilot.Escape:
		return "I close this menu."
	case e.Type == scene.EventOpen:
		return s.describeOpening(e.Target)
	case e.Type == scene.EventSelect:
		return s.describeSelecting(e)
	case e.Type == scene.EventInput:
		return describeTyping(m, "the name")
	case e.Type == scene.EventFilter:
		return describeTyping(m, "the search")
	case e.Type == scene.EventUndo:
		return "I undo the last change."
	case e.Type == scene.EventConfirm:
		return "I confirm it."
	case e.Type == scene.EventCancel:
		return "I decline it."
	case m.Gesture == pilot.Hover:
		return fmt.Sprintf("I point at “%s” to open it.", s.asShown(e, m.What))
	}
	return fmt.Sprintf("I choose “%s”.", s.asShown(e, m.What))
}

// asShown gives the first step of a row's path as the menu shows it, which may say how many it acts on.
func (s situation) asShown(e scene.Event, row string) string {
	subjects := len(s.state.Subjects())
	if subjects < 2 || len(e.Path) == 0 {
		return row
	}
	target, _ := s.itemOf(e)
	return strings.TrimSuffix(s.Scene.Menus[target.Menu].LabelFor(e.Path[:1], subjects), "…") + strings.TrimPrefix(row, e.Path[0])
}

func (s situation) describeOpening(id string) string {
	target, _ := s.Index.TargetIn(s.state, id)
	switch selected := len(s.state.Selection); {
	case target.Form == "list":
		return fmt.Sprintf("I open the menu of the list %s itself.", s.nameOf(id))
	case selected > 1 && slices.Contains(s.state.Selection, id):
		return fmt.Sprintf("%d items are selected. I open their menu, on %s.", selected, s.nameOf(id))
	}
	return fmt.Sprintf("I open the menu of %s.", s.nameOf(id))
}

func (s situation) describeSelecting(e scene.Event) string {
	name := s.nameOf(e.Target)
	switch {
	case e.Value == scene.SelectRange:
		return fmt.Sprintf("I select everything from %s to %s.", s.nameOf(s.state.Anchor), name)
	case len(s.state.Selection) == 0:
		return fmt.Sprintf("I select %s.", name)
	case e.Value == scene.SelectOnly:
		return fmt.Sprintf("I select %s alone.", name)
	case slices.Contains(s.state.Selection, e.Target):
		return fmt.Sprintf("I take %s out of the selection.", name)
	}
	return fmt.Sprintf("I add %s to the selection.", name)
}

func describeTyping(m pilot.Move, field string) string {
	switch {
	case m.Gesture == pilot.Click:
		return fmt.Sprintf("I click in the field for %s.", field)
	case m.Gesture == pilot.KeySelectAll:
		return "I select the text in the field, to replace it."
	case m.Text == "":
		return fmt.Sprintf("I clear %s.", field)
	}
	return fmt.Sprintf("I type “%s” as %s.", m.Text, field)
}

// nameOf gives a surface's present label, and what tells it from a namesake.
func (s situation) nameOf(id string) string {
	t, ok := s.Index.SurfaceIn(s.state, id)
	switch {
	case !ok:
		return "“" + id + "”"
	case t.Column != "":
		return fmt.Sprintf("the “%s” cell of “%s”", t.Column, t.Label)
	}
	label, facts := pilot.LabelOf(s.Index, s.state, t), s.Index.FactsOf(s.state, t)
	name := "“" + label + "”"
	namesakes := slices.DeleteFunc(s.Index.Shown(s.state), func(o scene.Surface) bool {
		return o.ID == id || !t.IsEntry() || pilot.LabelOf(s.Index, s.state, o) != label
	})
	if len(namesakes) == 0 {
		return name
	}
	differs := func(of func(scene.Surface) string) bool {
		return of(t) != "" && !slices.ContainsFunc(namesakes, func(o scene.Surface) bool { return of(o) == of(t) })
	}
	if place := func(o scene.Surface) string { return placeName(s.Index, s.state, s.Index.FactsOf(s.state, o).List) }; differs(place) {
		return fmt.Sprintf("%s in “%s”", name, place(t))
	}
	for _, column := range append([]string{""}, slices.Sorted(maps.Keys(facts.Cells))...) {
		if detail := func(o scene.Surface) string { return cmp.Or(s.Index.FactsOf(s.state, o).Cells[column], o.Meta()) }; differs(detail) {
			return fmt.Sprintf("%s (%s)", name, detail(t))
		}
	}
	return name
}

// held words what the clipboard holds, if the plan's next choice pastes it.
func (s situation) held(plan []scene.Event) string {
	i, ids := nextChoice(plan, 0), s.state.Clipboard.IDs
	if i < 0 {
		return ""
	}
	if _, item := s.itemOf(plan[i]); item == nil || item.Kind != scene.MenuPaste || len(ids) == 0 {
		return ""
	}
	what, how := s.nameOf(ids[0])+" has", "copied"
	if len(ids) > 1 {
		what = fmt.Sprintf("%d items have", len(ids))
	}
	if s.state.Clipboard.Kind == scene.MenuCut {
		how = "cut"
	}
	return fmt.Sprintf("%s been %s, ready to paste.", what, how)
}

// done speaks of the screen only if that shows all that has changed.
func (s situation) done() Advice {
	a := Advice{pilot.Move{Gesture: pilot.Done}, "The screen shows that all that was asked is done."}
	for _, t := range s.Index.Changed(s.state) {
		if !s.state.Instance(t.ID).Facts.Removed && !s.inSight[t.ID] {
			a.Thought = "I have done all that was asked."
		}
	}
	return a
}

// SaidBy gives the advice for an agent that has that Caller. If its keys are not as the move needs them, that comes first.
func (a Advice) SaidBy(c pilot.Caller) Advice {
	switch a.Move = c.Ready(a.Move); a.Gesture {
	case pilot.KeyDown:
		a.Thought += fmt.Sprintf(" For that I first hold down %s.", a.Text)
	case pilot.KeyUp:
		a.Thought = fmt.Sprintf("%s is still held down, so I release it.", a.Text)
	default:
	}
	return a
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}
