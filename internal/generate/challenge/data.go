package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
)

// asData says in the scene's terms what a request's words do. The listing must be final.
func (l *listing) asData(req *request) ask.Request {
	s := req.selector
	data := ask.Request{Text: domain.Plain(req.text), Named: req.quoted, Clues: l.clues(s), Every: s.every, PutBack: req.putBack, IsBarred: req.isBarred}
	if s.called != "" {
		data.Named = []string{s.called}
	}
	for _, row := range s.among(l.rows) {
		// A named row may have been replaced by a near miss.
		if s.named == nil || slices.Contains(req.quoted, row.name.text) {
			data.Rows = append(data.Rows, row.id())
		}
	}
	if s.exception != nil {
		data.Except = s.exception.id()
	}
	if m := s.rankBy; m != nil {
		data.Rank = &ask.Rank{Field: l.measureData(m), Most: s.most, Count: s.count, Amounts: map[string]int{}}
		for _, row := range l.rows {
			data.Rank.Amounts[row.id()] = row.amounts[m]
		}
	}
	l.addAction(&data, req)
	return data
}

func (l *listing) addAction(data *ask.Request, req *request) {
	if req.option == configuring {
		for _, option := range req.settings {
			choice := ask.Choice{Path: l.pathOf(option), Value: option.Text}
			if option.Field.Flag {
				choice.Value = isTicked(option)
			}
			data.Choices = append(data.Choices, choice)
		}
		if req.example != nil {
			data.Example = &ask.Example{Row: req.example.id(), Field: ask.Field{Name: req.group.heading, Where: ask.InMenu}}
		}
		return
	}
	data.Choices = []ask.Choice{{Path: l.pathOf(req.option)}}
	if req.example != nil {
		data.Example = &ask.Example{Row: req.example.id(), Field: l.fieldData(req.option.Field)}
	}
	if l.isFolder(req.option) {
		data.Destination = req.option.Text
	}
	if n := req.naming; n != nil {
		data.Sources, data.Model, data.NewNames = []ask.Field{l.fieldData(n.source)}, n.model.id(), map[string]string{}
		for _, row := range req.todo {
			if slices.Contains(data.Rows, row.id()) {
				data.NewNames[row.id()] = n.of(row)
			}
		}
	}
}

func (l *listing) clues(s selector) (clues []ask.Clue) {
	add := func(clue ask.Clue, alone selector) {
		clue.Passes = map[string]bool{}
		for _, row := range alone.passing(l.rows) {
			clue.Passes[row.id()] = true
		}
		clues = append(clues, clue)
	}
	if s.prefix != "" {
		names := l.valuesData(l.Heading, ask.OnRow, func(row *listedRow) string { return row.name.text })
		add(ask.Clue{Field: names, Test: ask.StartsWith, Value: s.prefix}, selector{prefix: s.prefix})
	}
	for _, c := range s.conditions {
		var clue ask.Clue
		switch {
		case c.option == nil && c.opposite:
			clue = ask.Clue{Field: l.measureData(c.measure), Test: ask.Under, Value: c.measure.Show(c.limit)}
		case c.option == nil:
			clue = ask.Clue{Field: l.measureData(c.measure), Test: ask.Over, Value: c.measure.Show(c.limit)}
		case c.opposite:
			clue = ask.Clue{Field: l.fieldData(c.option.Field), Test: ask.IsNot, Value: l.shows(c.option)}
		default:
			clue = ask.Clue{Field: l.fieldData(c.option.Field), Test: ask.Is, Value: l.shows(c.option)}
		}
		add(clue, selector{conditions: []condition{c}})
	}
	return clues
}

func (l *listing) fieldData(field *domain.Field) ask.Field {
	return l.valuesData(field.Name, l.where(field), func(row *listedRow) string { return l.shows(row.values[field]) })
}

func (l *listing) measureData(m *domain.Measure) ask.Field {
	where := ask.OnRow
	if m == l.hiddenMeasure {
		where = ask.InProperties
	}
	return l.valuesData(m.Name, where, func(row *listedRow) string { return l.showsAmount(m, row.amounts[m]) })
}

func (l *listing) valuesData(name string, where ask.Where, value func(*listedRow) string) ask.Field {
	field := ask.Field{Name: name, Where: where, Values: make(map[string]string, len(l.rows))}
	for _, row := range l.rows {
		field.Values[row.id()] = value(row)
	}
	return field
}
