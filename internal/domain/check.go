package domain

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/collate"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// The limits on a collection, which are what a screen and a menu can show.
const (
	maxFields   = 4
	maxMeasures = 3
	maxOptions  = 15 // of a field that the menu changes
	maxMenuRows = 10
	// boardColumns is how many columns fill a board.
	boardColumns = 3
)

// checkOutline checks what must hold before rows can be read and defaults derived.
func (r *reader) checkOutline(d *Domain, hasRows bool) {
	c, at := &d.Collection, problem.Path{"name"}
	switch {
	case d.Name == "":
		r.Add(at, "missing key \"name\"")
	case !validName.MatchString(d.Name):
		r.Add(at, "a domain's name is part of its tasks' ids, so it has at most 40 lower-case letters, digits, - and _, and starts with a letter")
	case r.split == nil && SplitOf(d.Name) != "":
		r.Add(at, "%q is the name of a built-in domain; choose another, such as my-%s", d.Name, d.Name)
	}
	if strings.ContainsAny(c.Noun+c.Plural, signs) {
		r.Add(atCollection.To("noun"), "a noun cannot have any of %s", signs)
	}
	r.require(atCollection, "noun", c.Noun != "", "what a goal calls one row")
	r.require(atCollection, "heading", c.Heading != "", "the column that names each row")
	switch {
	case hasRows && c.Names != "":
		r.Add(atCollection.To("names"), "names are for invented rows, and this domain has rows of its own; leave out one of the two")
	case !hasRows && c.Names == "":
		r.Add(atCollection, "the domain has no rows; name a CSV file under \"rows\", or list \"names\" for invented ones")
	}
	r.checkColumns(c, hasRows)
	for i, row := range c.Menu {
		if at := atCollection.To("menu", i); len(row) < 2 || slices.Contains(row, "") {
			r.Add(at, "a row of the menu is an icon, a label and any items under it, as in [share, Share, Copy link]")
		} else if !slices.Contains(icons, row[0]) {
			r.Add(at, "unknown icon %q%s", row[0], cmp.Or(suggest.Hint(row[0], icons), "; a row of the menu starts with its icon"))
		}
	}
}

func (r *reader) require(at problem.Path, key string, isGiven bool, meaning string) {
	if !isGiven {
		r.Add(at, "missing key %q, which is %s", key, meaning)
	}
}

func (r *reader) checkColumns(c *Collection, hasRows bool) {
	if !slices.ContainsFunc(c.Fields, func(f *Field) bool { return f.Submenu != "" }) {
		r.Add(atCollection.To("fields"), "the menu can change nothing; give a field a submenu, as in {name: Status, submenu: Set status}")
	}
	if len(c.Fields) > maxFields {
		r.Add(atCollection.To("fields"), "there are %d fields; the limit is %d", len(c.Fields), maxFields)
	}
	if n := len(c.Measures); n < 1 || n > maxMeasures {
		r.Add(atCollection.To("measures"), "there are %d measures; a domain has from 1 to %d columns of numbers or dates", n, maxMeasures)
	}
	headings := lookAlikes{}
	headings.add(c.Heading)
	column := func(at problem.Path, name string) {
		r.require(at, "name", name != "", "the column's heading")
		if other, repeated := headings.add(name); repeated && name != "" {
			r.Add(at, "the column %q is there already, as %q", name, other)
		}
	}
	for i, f := range c.Fields {
		at := atCollection.To("fields", i)
		column(at, f.Name)
		if steps := f.steps(); len(steps) > 2 {
			r.Add(at.To("submenu"), "the submenu is %d deep; the limit is 2, as in Manage > Move to", len(steps))
		}
		if f.Blank != "" && !hasRows {
			r.Add(at.To("blank"), "blank is for the empty cells of a CSV file, and this domain has none")
		}
		if f.Submenu == "" && (f.Do != nil || f.Intent != nil || f.Same != nil) {
			r.Add(at, "%s has words for changing it, but no submenu in which to do so", f.Name)
		}
		texts := lookAlikes{}
		for j, o := range f.Options {
			r.require(at.To("options", j), "text", o.Text != "", "the value as a row shows it")
			if other, repeated := texts.add(o.Text); repeated && o.Text != "" {
				r.Add(at.To("options", j), "the option %q cannot be told from %q", o.Text, other)
			}
		}
	}
	for i, m := range c.Measures {
		at := atCollection.To("measures", i)
		column(at, m.Name)
		r.checkMeasure(at, m, hasRows)
	}
}

// leastRange is more than the invented rows of any listing, each of which needs an amount of its own.
const leastRange = 50

func (r *reader) checkMeasure(at problem.Path, m *Measure, hasRows bool) {
	lo, hi := m.Range[0], m.Range[1]
	switch {
	case m.Date && (m.Range != [2]int{} || m.Format != "" || m.Decimals != nil || m.Ungrouped):
		r.Add(at, "a date takes no range, format, decimals or ungrouped")
	case m.places() < 0 || m.places() > maxDecimals:
		r.Add(at.To("decimals"), "decimals is %d; it must be from 0 to %d", m.places(), maxDecimals)
	case hasRows && m.Range != [2]int{}:
		r.Add(at.To("range"), "range is for invented rows; those of a CSV file keep their own values")
	case hasRows || m.Date:
	case m.Decimals != nil:
		r.Add(at.To("decimals"), "invented rows have whole numbers; for pence or cents, write a format such as '$%%.00'")
	case lo < 1 || hi-lo < leastRange || hi > 1e9:
		r.Add(at.To("range"), "%s needs date: true, or a range such as [1, 500] that starts from 1 or more and spans at least %d, up to a billion", m.Name, leastRange)
	}
}

// check refuses whatever would give a goal two readings, or a menu two items of one name.
func (r *reader) check(d *Domain, rows []*Row) {
	c := &d.Collection
	for i, f := range c.Fields {
		r.checkField(atCollection.To("fields", i), f)
	}
	if f := c.Fields[0]; c.Form == "board" && (f.Submenu == "" || len(f.Options) != boardColumns) {
		r.Add(atCollection.To("form"), "a board's columns are its first field's options, so %s needs a submenu and %d options", f.Name, boardColumns)
	}
	r.checkPhrases(c)
	r.checkUnless(c)
	r.checkSettings(c)
	r.checkMenu(c)
	r.checkRules(c)
	shell, _ := errors.AsType[problem.List]((*scene.App)(&d.Shell).Validate())
	for _, p := range shell {
		r.Add(problem.Path{"shell"}.To(p.Path...), "%s", p.Message)
	}
	if rows == nil {
		rows = r.checkNames(c)
	}
	if len(r.List) == 0 && r.split == nil {
		r.checkOrder(c, rows)
		r.checkWidths(c, rows)
	}
}

func (r *reader) checkField(at problem.Path, f *Field) {
	switch n := len(f.Options); {
	case f.Flag && n != 2:
		r.Add(at, "a flag has two options, the usual state first, as in [Unlocked, Locked]; %s has %d", f.Name, n)
	case n < 2:
		r.Add(at, "a field has at least 2 values, and %s has %d; list them under options", f.Name, n)
	case n > maxOptions && f.Submenu != "" && r.split == nil:
		r.Add(at, "%s has %d values, and a submenu has room for %d; leave out its submenu, or use rows with fewer", f.Name, n, maxOptions)
	}
}

// checkOrder refuses a format that a table would sort as text, and so wrongly.
func (r *reader) checkOrder(c *Collection, rows []*Row) {
	for i, m := range c.Measures {
		amounts := []int{m.Range[0], (m.Range[0] + m.Range[1]) / 9}
		for _, row := range rows {
			amounts = append(amounts, row.Amounts[i])
		}
		slices.Sort(amounts)
		var shown []string
		for _, amount := range slices.Compact(amounts) {
			shown = append(shown, m.Show(amount))
		}
		if !slices.Equal(collate.Sorted(shown), shown) {
			r.Add(atCollection.To("measures", i, "format"), "a table cannot sort values such as %q; write a currency's sign before the %%, or one word after it", shown[len(shown)-1])
		}
	}
}
