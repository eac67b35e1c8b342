package grounding

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// This file describes a control without its label. Each description is held against all else in sight, and given only if it fits nothing else.

// A description is a noun phrase, and the value of Example.By that goes with it.
type description struct{ by, thing string }

// unlabelled lists the ways to single out all[i], at most one of each sort.
func (f *Finder) unlabelled(st scene.State, all []control, i int) (ways []description) {
	c, others := all[i], without(all, i)
	for _, way := range []description{
		{ByIcon, c.byIcon(others)},
		{ByPosition, f.byPosition(all, i)},
		{ByMeaning, cmp.Or(f.byPurpose(st, c, others), c.byValue(others))},
	} {
		if way.thing != "" {
			ways = append(ways, way)
		}
	}
	return ways
}

// lookalikes are icons of which one's description could be taken for another's.
var lookalikes = [][]string{
	{"arrow-down", "download", "inbox", "sort"}, {"arrow-up", "upload", "inbox", "sort"}, {"arrow-right", "external", "move", "play"},
	{"bell", "bell-off"}, {"eye", "eye-off"}, {"lock", "unlock"}, {"folder", "folder-open"}, {"file", "file-text", "receipt", "list", "layers", "copy", "clipboard"},
	{"clock", "history"}, {"history", "refresh", "restart", "undo", "reply"}, {"search", "zoom-in", "zoom-out"}, {"plus", "zoom-in"}, {"user", "users"},
	{"grid", "table", "columns", "square", "copy"}, {"archive", "box"}, {"database", "server", "layers"}, {"camera", "video"}, {"pin", "map-pin"}, {"code", "terminal"},
}

func (c control) byIcon(others []control) string {
	if c.item == nil || c.item.Icon == "" || !c.HasIcon {
		return ""
	}
	isAlike := func(o control) bool {
		return o.item != nil && (o.item.Icon == c.item.Icon || slices.ContainsFunc(lookalikes, func(icons []string) bool {
			return slices.Contains(icons, o.item.Icon) && slices.Contains(icons, c.item.Icon)
		}))
	}
	if slices.ContainsFunc(others, isAlike) {
		return ""
	}
	return "the menu item whose icon is the " + scene.Icons()[c.item.Icon]
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth", "sixth"}

// byPosition counts in a menu that shows whole and has no headings, or else goes by a neighbour that its label singles out.
func (f *Finder) byPosition(all []control, i int) string {
	c := all[i]
	if c.item == nil && (c.surface.Form != "row" && c.surface.Form != "table_row") {
		return ""
	}
	noun := "menu item"
	if c.item == nil {
		noun = "row"
	}
	var ways []string
	if c.item != nil && c.IsInPlainMenu {
		rows := random.Filter(all, func(o control) bool { return o.item != nil && o.Level == c.Level })
		menu, at := "the top-level menu", slices.IndexFunc(rows, func(o control) bool { return o.Box == c.Box })
		isOnlyParent := len(random.Filter(all, func(o control) bool { return o.Level > 0 && alike(o.Label, c.parent) })) == 1
		if c.Level > 1 {
			menu = "the “" + c.parent + "” submenu"
		}
		switch {
		case len(rows) < 2 || c.Level > 1 && !isOnlyParent:
		case at == len(rows)-1:
			ways = append(ways, "the last item of "+menu)
		case at < len(ordinals):
			ways = append(ways, fmt.Sprintf("the %s item of %s", ordinals[at], menu))
		}
	}
	for j, o := range all {
		side := c.sideOf(o)
		if side == "" || c.item != nil && !c.IsInPlainMenu {
			continue
		}
		if place, ok := o.tellApart(without(all, j)); ok && place == "" {
			ways = append(ways, fmt.Sprintf("the %s just %s “%s”", noun, side, o.Label))
		}
	}
	if len(ways) == 0 {
		return ""
	}
	return random.Pick(f.random, ways)
}

// sideOf says where c is from a control of its own sort that it touches, or gives "".
func (c control) sideOf(o control) string {
	const mostGap = 12
	isBeside := o.Level == c.Level && (o.item != nil) == (c.item != nil) && o.surface.Form == c.surface.Form && o.Heading == c.Heading &&
		math.Abs(o.Box.X-c.Box.X) < 2 && math.Abs(o.Box.Width-c.Box.Width) < 2
	switch {
	case !isBeside || !o.Clear:
		return ""
	case math.Abs(c.Box.Y-o.Box.Bottom()) < mostGap:
		return "below"
	case math.Abs(o.Box.Y-c.Box.Bottom()) < mostGap:
		return "above"
	}
	return ""
}

// purposes words what an item of a kind is for. rivals matches the label of any other item that a reader might take to do the same.
var purposes = map[scene.MenuKind]struct {
	words  string
	rivals *regexp.Regexp
}{
	scene.MenuRename:     {"give it another name", regexp.MustCompile(`(?i)name|title|edit`)},
	scene.MenuProperties: {"look up facts about it that the list does not show", regexp.MustCompile(`(?i)propert|detail|info|about|view|open|show|history|log|inspect`)},
	scene.MenuCut:        {"put it on the clipboard in order to move it", regexp.MustCompile(`(?i)cut`)},
	scene.MenuPaste:      {"put down what is on the clipboard", regexp.MustCompile(`(?i)paste|insert`)},
}

// byPurpose says what a menu item is for: by its kind, or in the words that a domain has for its intent, which fit no other item.
func (f *Finder) byPurpose(st scene.State, c control, others []control) string {
	if c.item == nil || len(st.Subjects()) > 1 || !f.index.IsEnglish() { // rivals are known by their English labels
		return ""
	}
	purpose := purposes[c.item.Kind]
	if slices.ContainsFunc(others, func(o control) bool {
		return o.item != nil && (alike(o.Label, c.Label) || purpose.rivals != nil && (o.item.Kind == c.item.Kind || purpose.rivals.MatchString(o.Label)))
	}) {
		return ""
	}
	if option := f.optionAt(c.path); purpose.words == "" && option != nil && len(option.Intent) > 0 {
		purpose.words = domain.Plain(strings.NewReplacer("@", "the "+f.collection.Noun, "~", f.collection.Pronoun).Replace(random.Pick(f.random, option.Intent)))
	}
	if purpose.words == "" {
		return ""
	}
	return "the menu item that you would use to " + purpose.words
}

// optionAt returns the domain's option that the item at a path sets, or nil.
func (f *Finder) optionAt(path scene.Path) *domain.Option {
	if f.collection == nil {
		return nil
	}
	options := []*domain.Option{f.collection.Removal()}
	for _, field := range f.collection.Fields {
		options = append(options, field.Options...)
	}
	if i := slices.IndexFunc(options, func(o *domain.Option) bool { return o != nil && slices.Equal(o.Path(), path) }); i >= 0 {
		return options[i]
	}
	return nil
}

// byValue tells a table's row by a cell whose text nothing else in sight has.
func (c control) byValue(others []control) string {
	for _, cell := range slices.Backward(c.Cells) {
		isShared := slices.ContainsFunc(others, func(o control) bool {
			return alike(o.Label, cell.Text) || o.surface.Form != "list" && slices.ContainsFunc(o.Texts, func(text string) bool { return alike(text, cell.Text) })
		})
		if c.surface.Form == "table_row" && !isShared && !alike(cell.Text, c.Label) {
			return fmt.Sprintf("the row that has “%s” under “%s”", cell.Text, cell.Heading)
		}
	}
	return ""
}
