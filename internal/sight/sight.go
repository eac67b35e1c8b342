// Package sight reads the words that a screenshot of a page shows, and says which facts about its rows they give.
// Text that is scrolled away, cut short, or under a menu, a toast or a dialog does not count.
package sight

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed read.ts
var readSource string

var readScript = pagescript.Module(readSource)

// Words mirrors read.ts.
type Words struct {
	// Rows lists the surfaces of which any part is in sight, in the page's order.
	Rows          []Row
	Items         []Item
	Dialog, Other []string
	Toast         string
}

// A Row is a surface, by its element's id, and those of its texts that can be read.
type Row struct {
	ID    string
	Texts []string
	// Whole says that none is out of sight. If some is, Scroll is the direction of the wheel that would help, or 0.
	Whole  bool
	Scroll int
}

// An Item is a row of an open menu. Checked is its aria-checked, and Group the heading above a radio option.
type Item struct {
	Texts          []string
	Group, Checked string
}

// A Picture is what a page showed. Its State serves only to say whose each element, menu and dialog is.
type Picture struct {
	Words
	State scene.State
	index *scene.Index
	rows  map[string]Row
	text  string
}

// Take reads a settled page that shows st. With everything, it reads what an accessibility tree would list.
func Take(ctx context.Context, page pilot.Page, x *scene.Index, st scene.State, everything bool) (*Picture, error) {
	var words Words
	err := page.Inspect(ctx, fmt.Sprintf("%s.read(%t)", readScript(), everything), &words)
	return NewPicture(words, x, st), err
}

// NewPicture takes the words of a page that shows st.
func NewPicture(words Words, x *scene.Index, st scene.State) *Picture {
	p := &Picture{Words: words, State: st, index: x, rows: map[string]Row{}}
	all := slices.Concat(words.Dialog, words.Other, []string{words.Toast})
	for _, row := range words.Rows {
		p.rows[row.ID], all = row, append(all, row.Texts...)
	}
	for _, item := range words.Items {
		all = append(all, item.Texts...)
	}
	p.text = strings.Join(all, "\n")
	return p
}

// Text gives all that can be read, a line for each text.
func (p *Picture) Text() string { return p.text }

// Row returns what shows of the surface with that id, which is zero if nothing does.
func (p *Picture) Row(id string) Row { return p.rows[view.ElementID(p.index.Position(p.State, id))] }

// Label returns the label that the surface with that id has at the time, whether or not it is in sight.
func (p *Picture) Label(id string) string {
	surface, ok := p.index.SurfaceIn(p.State, id)
	if !ok {
		return ""
	}
	return pilot.Tidy(pilot.LabelOf(p.index, p.State, surface))
}

// Shows reports whether the picture gives a fact about a row: on the row, in its own menu, or in its dialog.
func (p *Picture) Shows(id string, fact Fact) bool {
	return !slices.ContainsFunc(fact.Pieces(), func(piece Fact) bool { return !p.showsPiece(id, string(piece)) })
}

func (p *Picture) showsPiece(id, fact string) bool {
	row := p.Row(id)
	onRow := func(words string) bool { return Has(strings.Join(row.Texts, "\n"), words) }
	if onRow(fact) {
		return true
	}
	if words, ok := strings.CutPrefix(fact, lacking); ok && row.Whole && !onRow(words) {
		return true
	}
	if place := p.placeIn(id, Fact(fact)); place != "" {
		return !slices.ContainsFunc(strings.Split(place, placeSeparator), func(name string) bool { return !Has(p.text, name) })
	}
	if !slices.Equal(p.State.Subjects(), []string{id}) {
		// A mark in the menu of several rows is that of them all, unless it is mixed.
		return slices.Contains(p.State.Subjects(), id) && p.marks(fact)
	}
	dialog := strings.Join(p.Dialog, " ")
	return p.marks(fact) || Has(dialog, fact) || Has(dialog, strings.Replace(fact, ": ", " ", 1))
}

// Places reports whether a row is in sight, and a fact names a place that holds it. That name may be out of sight.
func (p *Picture) Places(id string, fact Fact) bool { return p.placeIn(id, fact) != "" }

// placeIn returns the name that a fact gives, if that is of a place which holds a row in sight, or else "".
func (p *Picture) placeIn(id string, fact Fact) string {
	if len(p.Row(id).Texts) == 0 {
		return ""
	}
	surface, _ := p.index.SurfaceIn(p.State, id)
	for _, place := range p.index.Trail(p.State, surface) {
		if name := PlaceName(p.index, p.State, place); In(name) == fact {
			return name
		}
	}
	return ""
}

func (p *Picture) marks(fact string) bool {
	return slices.ContainsFunc(p.Items, func(item Item) bool {
		on := item.Checked == "true"
		if item.Group != "" {
			return on && Pair(p.ownLabel(item.Group), item.Texts[0]) == Fact(fact)
		}
		return (on || item.Checked == "false") && Mark(p.ownLabel(item.Texts[0]), on) == Fact(fact)
	})
}

// ownLabel returns the label of the open menu's item that shows a text, which may also say how many it acts on.
func (p *Picture) ownLabel(text string) string {
	target, _ := p.index.TargetIn(p.State, p.State.OpenTarget())
	menu := p.index.Menus[target.Menu]
	for path, item := range menu.All() {
		if pilot.Tidy(p.index.LabelFor(menu, path, len(p.State.Subjects()))) == text {
			return pilot.Tidy(item.Label)
		}
	}
	return text
}

// continuesWord reports whether two neighbouring characters are of one word. Japanese has no spaces, so there a word ends
// where the script changes. That finds 承認 in 承認する, and not in its opposite, 未承認.
func continuesWord(a, b rune) bool {
	isWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	differs := func(script *unicode.RangeTable) bool { return unicode.Is(script, a) != unicode.Is(script, b) }
	return isWord(a) && isWord(b) && !differs(unicode.Han) && !differs(unicode.Hiragana)
}

// Has reports whether a text holds some words, whole.
func Has(text, words string) bool {
	words = pilot.Tidy(words)
	first, _ := utf8.DecodeRuneInString(words)
	last, _ := utf8.DecodeLastRuneInString(words)
	for from := 0; words != ""; {
		i := strings.Index(text[from:], words)
		if i < 0 {
			break
		}
		i += from
		before, _ := utf8.DecodeLastRuneInString(text[:i])
		after, _ := utf8.DecodeRuneInString(text[i+len(words):])
		if !continuesWord(before, first) && !continuesWord(last, after) {
			return true
		}
		from = i + 1
	}
	return false
}

const placeSeparator = " / "

// PlaceName returns the title of a box, or the label of a folder after those of the folders that hold it.
func PlaceName(x *scene.Index, st scene.State, place string) string {
	folder, ok := x.SurfaceIn(st, place)
	if !ok || !folder.IsFolder {
		return place
	}
	name := pilot.LabelOf(x, st, folder)
	for _, above := range x.Trail(st, folder) {
		if parent, ok := x.SurfaceIn(st, above); ok && parent.IsFolder {
			name = pilot.LabelOf(x, st, parent) + placeSeparator + name
		}
	}
	return name
}
