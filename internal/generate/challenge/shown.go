package challenge

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/scene"
)

// This file says where, and in which words, the screen shows each of a row's values.

func (l *listing) where(field *domain.Field) ask.Where {
	switch {
	case field == l.place:
		return ask.InPlace
	case field == l.hiddenField:
		return ask.InProperties
	case slices.Contains(l.fields, field):
		return ask.OnRow
	default:
		return ask.InMenu
	}
}

// canChange reports whether the menu sets a field that the list shows. In a tree that is only the folder.
func (l *listing) canChange(field *domain.Field) bool {
	if l.form == Tree {
		return field == l.place
	}
	return field.Submenu != "" && slices.Contains(l.fields, field)
}

func (l *listing) isFolder(option *domain.Option) bool {
	return l.form == Tree && option.Field == l.place
}

// shows returns the text by which a row is seen to have an option. It is empty where the lack of a badge or a tick shows that.
func (l *listing) shows(option *domain.Option) string {
	field := option.Field
	switch where := l.where(field); {
	case where == ask.InMenu && isTicked(option):
		return ask.Checked
	case where == ask.InMenu && field.Flag:
		return ""
	case where == ask.InMenu || where == ask.InProperties || l.form == Table || l.isFolder(option):
		return option.Text
	case where == ask.OnRow && field.Submenu == "" && field.Line != "":
		return domain.Show(field.Line, option.Text)
	case l.suite == Workflow && !l.speaksForItself(field):
		return field.Name + ": " + option.Text
	case l.suite == Challenge && where == ask.OnRow && field.Flag && option == field.Options[0] && l.canChange(field):
		return ""
	default:
		return option.Text
	}
}

// speaksForItself reports whether a field's values need no heading, as "Locked" does not and "High" does.
func (l *listing) speaksForItself(field *domain.Field) bool {
	if l.Form == Board && field == l.Fields[0] && field == l.place {
		return true
	}
	return !slices.ContainsFunc(field.Options, func(o *domain.Option) bool { return len(o.Adjective) == 0 || l.IsShared(o) })
}

// showsAmount returns the text by which a row is seen to have an amount.
func (l *listing) showsAmount(m *domain.Measure, amount int) string {
	switch text := m.Show(amount); {
	case l.form == Table || m == l.hiddenMeasure:
		return text
	case m.Line != "":
		return domain.Show(m.Line, text)
	case l.suite == Workflow:
		return m.Name + ": " + text
	default:
		return text
	}
}

// textsOf lists what a row shows besides its name and place: the values that the menu can change, the others, and the amounts.
func (l *listing) textsOf(row *listedRow) (changeable, fixed, amounts []string) {
	for _, field := range l.fields {
		switch text := l.shows(row.values[field]); {
		case field == l.place || text == "":
		case l.canChange(field):
			changeable = append(changeable, text)
		default:
			fixed = append(fixed, text)
		}
	}
	for _, m := range l.measures {
		amounts = append(amounts, l.showsAmount(m, row.amounts[m]))
	}
	return changeable, fixed, amounts
}

// facts says how the scene shows that a row has an option.
func (l *listing) facts(option *domain.Option) scene.Facts {
	field := option.Field
	switch {
	case option.IsRemoval():
		return scene.Facts{Removed: true}
	case field == l.place:
		return scene.Facts{List: l.shows(option)}
	case l.form == Table:
		return scene.Facts{Cells: map[string]string{field.Name: option.Text}}
	}
	badges := map[string]bool{}
	for _, other := range l.offered[field] {
		if text := l.shows(other); text != "" {
			badges[text] = other == option
		}
	}
	return scene.Facts{Badges: badges}
}

// inScreenOrder lists the rows as the scene does, place by place.
func (l *listing) inScreenOrder() []*listedRow {
	places := l.offered[l.place]
	return slices.SortedStableFunc(slices.Values(l.rows), func(a, b *listedRow) int {
		return slices.Index(places, a.values[l.place]) - slices.Index(places, b.values[l.place])
	})
}

func joinTexts(texts []string) string { return strings.Join(texts, " · ") }
