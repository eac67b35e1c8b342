package goal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// Narrate says in a sentence what an event did in the namer's state, which allows it. It names
// all that the event acted on, and is empty for one that chooses and changes nothing.
func (n Namer) Narrate(e scene.Event) string {
	switch e.Type {
	case scene.EventActivate, scene.EventCheck, scene.EventRadio, scene.EventRequest, scene.EventConfirm, scene.EventCancel:
		return n.narrateChoice(e)
	case scene.EventUndo:
		step := n.state.History[len(n.state.History)-1]
		ids := slices.SortedFunc(maps.Keys(step.Before), n.byPosition)
		for _, made := range n.state.Made[step.Made:] {
			ids = append(ids, made.ID)
		}
		if len(ids) == 0 {
			return fmt.Sprintf("Undid %s, which had changed nothing.", QuoteItem(step.Path))
		}
		return fmt.Sprintf("Undid %s on %s.", QuoteItem(step.Path), n.Names(ids))
	case scene.EventSet:
		return fmt.Sprintf("Set %s to %s.", quote(e.Target), valueOf(e))
	case scene.EventFinish:
		if e.Value == scene.ClaimDone {
			return "Said that it is done."
		}
		return "Said that it cannot be done."
	default:
		return ""
	}
}

func (n Namer) byPosition(a, b string) int {
	return n.index.Position(n.state, a) - n.index.Position(n.state, b)
}

func (n Namer) narrateChoice(e scene.Event) string {
	e.Path = ChosenPath(n.state, e)
	target, _ := n.index.TargetIn(n.state, e.Target)
	modal, _ := n.state.Modal()
	kind, item := n.index.ItemOf(n.state, e.Target, e.Path).Kind, QuoteItem(e.Path)
	subjects, name := n.Names(Subjects(n.index, n.state, e)), quote(scene.CleanName(modal.Draft))
	place := func() string { return n.Place(n.index.Destination(n.state, target)) }
	switch {
	case e.Type == scene.EventCheck:
		return fmt.Sprintf("Turned %s %s for %s.", item, valueOf(e), subjects)
	case e.Type == scene.EventRadio:
		return fmt.Sprintf("Set %s to %s for %s.", item, quote(valueOf(e)), subjects)
	case e.Type == scene.EventCancel:
		return fmt.Sprintf("Cancelled %s on %s.", item, subjects)
	case e.Type == scene.EventConfirm && kind == scene.MenuRename:
		return fmt.Sprintf("Renamed %s to %s.", subjects, name)
	case e.Type == scene.EventConfirm && kind == scene.MenuCreate:
		return fmt.Sprintf("Created %s in %s.", name, place())
	case e.Type == scene.EventConfirm:
		return fmt.Sprintf("Confirmed %s on %s.", item, subjects)
	case kind == scene.MenuPaste && n.state.Clipboard.Kind == scene.MenuCut:
		return fmt.Sprintf("Moved %s to %s.", n.Names(n.state.Clipboard.IDs), place())
	case kind == scene.MenuPaste:
		return fmt.Sprintf("Copied %s to %s.", n.Names(n.state.Clipboard.IDs), place())
	default:
		return fmt.Sprintf("Chose %s on %s.", item, subjects)
	}
}

// NeedsNarration reports whether a scene's events can act on something that they do not name: a selection, the clipboard, or what is undone or made.
func NeedsNarration(s *scene.Scene) bool {
	return s.TakesMoreThanMenus() || newCatalog(s.Index()).hasIndirectMoves
}

// NarrateLog narrates the events of a log from the start of a scene, as far as the scene allows them.
func NarrateLog(s *scene.Scene, log []scene.Event) (sentences []string) {
	index := s.Index()
	names, st := NewNamer(index), index.Initial()
	for _, e := range log {
		next, err := index.Apply(st, e)
		if err != nil {
			break
		}
		if sentence := names.In(st).Narrate(e); sentence != "" {
			if st.LosesNext() {
				sentence += " A hazard kept that from being saved."
			}
			sentences = append(sentences, sentence)
		}
		st = next
	}
	return sentences
}

// QuoteItem names a menu item by its path.
func QuoteItem(path scene.Path) string { return quote(strings.Join(path, " › ")) }

func valueOf(e scene.Event) string {
	switch e.Value {
	case true:
		return "on"
	case false:
		return "off"
	default:
		return fmt.Sprint(e.Value)
	}
}
