package goal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// Wording says how to word a goal.
type Wording struct {
	// Rand varies the phrasing. Nil gives the plainest.
	Rand *random.Rand
	// HideAnswer leaves the item to be found from the scene's reference, if it has one.
	HideAnswer bool
}

// Text words the instruction for a goal. It is empty if the scene lacks the goal's target or items.
func (w Wording) Text(g Goal) string { return kindOf(g.Shape).word(w, g) }

// inMenu words a goal in one menu. word gives what to do with the named items, and a sentence to follow.
func (w Wording) inMenu(g Goal, word func([]mention) (do, then string)) string {
	target, ok := g.Surface()
	var named []mention
	for _, item := range g.NamedItems() {
		named = append(named, w.mention(g, item))
	}
	if !ok || len(named) == 0 {
		return ""
	}
	on := w.target(g, target)
	do, then := word(named)
	goal := fmt.Sprintf(random.OneOf(w.Rand,
		"Right-click %[1]s and %[2]s.",
		"Open the context menu of %[1]s and %[2]s.",
		"In the context menu for %[1]s, %[2]s.",
		"Bring up the right-click menu on %[1]s, then %[2]s.",
		"Find %[1]s, open its context menu and %[2]s.",
		"Using the context menu of %[1]s, %[2]s.",
	), on, do)
	return strings.TrimSpace(goal + " " + then)
}

var formNouns = map[string]string{
	"row": "row", "table_row": "row", "card": "card", "pane": "pane", "shape": "shape", "chip": "chip",
}

// target names a target, and tells it from any namesakes.
func (w Wording) target(g Goal, target scene.Surface) string {
	return w.surface(target) + NewNamer(g.Scene.Index()).qualifier(target)
}

// surface names a target by its label, and a cell by its heading too.
func (w Wording) surface(target scene.Surface) string {
	label, noun := quote(target.Label), formNouns[target.Form]
	switch {
	case target.Column != "":
		return fmt.Sprintf(random.OneOf(w.Rand,
			"the cell in row %[1]s and column %[2]s",
			"the %[2]s cell of the %[1]s row",
			"the cell where row %[1]s meets column %[2]s",
		), label, quote(target.Column))
	case target.Form == "list":
		return "the " + label + " list"
	case target.Form == "tree_node":
		return random.OneOf(w.Rand, label+" in the tree", "the "+label+" node", label)
	case noun == "" || strings.Contains(strings.ToLower(target.Label), noun):
		return label
	default:
		return random.OneOf(w.Rand, label, "the "+label+" "+noun, "the "+noun+" named "+label)
	}
}

// A mention is a menu item as a goal refers to it.
type mention struct {
	Item
	words string
	// byReference says that words speak of a reference.
	byReference bool
}

// mention refers to an item by its label, by a reference or by both. It uses a
// reference only if every one in the scene agrees, so that "the reference" is clear.
func (w Wording) mention(g Goal, item Item) mention {
	references := ReferencesTo(g.Scene, g.Menu(), item.MenuItem)
	if len(references) == 0 || len(references) < len(ReferenceNodes(g.Scene)) {
		return mention{item, quote(item.Label), false}
	}
	words := fmt.Sprintf(random.OneOf(w.Rand,
		"the item that matches %s",
		"the entry that matches %s on the page",
		"whichever item matches %s shown on screen",
	), references[0].noun())
	if !w.HideAnswer {
		words = quote(item.Label) + " (" + words + ")"
	}
	return mention{item, words, true}
}

// choice words picking one item.
func (w Wording) choice(item mention) string {
	verb, parents := random.OneOf(w.Rand, "choose ", "select ", "pick ", "click "), item.Path.Parent()
	switch {
	case len(parents) == 0:
		return verb + item.words
	case item.byReference:
		return "go to " + quotePath(parents) + " to " + verb + item.words
	default:
		return verb + random.OneOf(w.Rand,
			quotePath(append(parents, item.Label)),
			item.words+" under "+quotePath(parents),
			item.words+" from the "+quotePath(parents)+" submenu",
		)
	}
}

// settings words toggles submenu by submenu.
func (w Wording) settings(named []mention, word func([]mention) string) string {
	random.Shuffle(w.Rand, named)
	var clauses []string
	for len(named) > 0 {
		parent := named[0].Path.Parent()
		inParent := func(e mention) bool { return slices.Equal(e.Path.Parent(), parent) }
		clause := word(random.Filter(named, inParent))
		named = slices.DeleteFunc(named, inParent)
		if len(parent) > 0 {
			clause = fmt.Sprintf(random.OneOf(w.Rand, "go to %s to %s", "use the %s submenu to %s"), quotePath(parent), clause)
		}
		clauses = append(clauses, clause)
	}
	return strings.Join(clauses, "; also ")
}

func quote(label string) string { return "“" + label + "”" }

// quotePath quotes each step, so that a label with an arrow in it stays one step.
func quotePath(path scene.Path) string {
	steps := make([]string, len(path))
	for i, step := range path {
		steps[i] = quote(step)
	}
	return strings.Join(steps, " → ")
}

// joinWithAnd joins words as in "a, b and c".
func joinWithAnd(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
