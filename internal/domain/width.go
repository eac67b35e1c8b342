package domain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// A page wraps text that has no room, which pushes rows off the screen. So a user's
// text is measured at load, by an estimate that errs wide in the largest look.

// The room for text, in pixels.
const (
	// maxTableWidth is the widest frame on the narrowest screen.
	maxTableWidth = 1000
	// tableMargins covers the frame's padding, a scroll bar, checkboxes and More actions buttons. cellMargins covers a cell's padding.
	tableMargins, cellMargins, sortIcon = 130, 32, 20
	maxNameWidth                        = 330
	maxLabelWidth                       = 260 // of a menu's item, or a value
	badgeMargins                        = 24
	// These are for the text of one row. The challenge suite's forms must not wrap, and a card of the workflow suite may take two lines.
	listWidth, gridCardWidth, boardCardWidth = 560, 140, 220
	treeWidth, scrollingCardWidth            = 790, 2 * 240
)

func textWidth(text string) int {
	tenths := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			tenths += 160
		case strings.ContainsRune("mwMW@%—", r):
			tenths += 130
		case strings.ContainsRune(" fijlrtI.,:;'!|()/", r):
			tenths += 45
		case unicode.IsUpper(r) || r > unicode.MaxLatin1:
			tenths += 100
		default:
			tenths += 83
		}
	}
	return (tenths + 9) / 10
}

// smallWidth is textWidth for a line under a name, or a badge.
func smallWidth(text string) int { return textWidth(text) * 6 / 7 }

func widest(options Options) *Option {
	if len(options) == 0 {
		return nil
	}
	return slices.MaxFunc(options, func(a, b *Option) int { return textWidth(a.Text) - textWidth(b.Text) })
}

// widths says how much room a collection's rows need.
type widths struct {
	table int
	// overflows has the forms of the workflow suite that cannot show some row.
	overflows map[string]bool
}

// TableWidth is the least width of a frame in which no cell of a table wraps, or 0 if any generated frame will do.
func (c *Collection) TableWidth() int {
	if c.widths == nil {
		return 0
	}
	return c.widths.table
}

// Fits reports whether a form of the workflow suite has room for every row.
func (c *Collection) Fits(form string) bool { return c.widths == nil || !c.widths.overflows[form] }

func (r *reader) checkWidths(c *Collection, rows []*Row) {
	for i, f := range c.Fields {
		for j, o := range f.Options {
			r.checkWidth(atCollection.To("fields", i, "options", j), o.Item, maxLabelWidth)
		}
	}
	for i, row := range c.Menu {
		for _, label := range row[1:] {
			r.checkWidth(atCollection.To("menu", i), label, maxLabelWidth)
		}
	}
	for i, title := range c.Titles {
		r.checkWidth(atCollection.To("titles", i), title, maxNameWidth)
	}
	c.widths = &widths{table: tableMargins, overflows: map[string]bool{}}
	headings := c.headings()
	columns := make([]int, len(headings))
	for i, heading := range headings {
		columns[i] = textWidth(heading) + sortIcon
	}
	// The menu may give a row any option.
	longest := make([]*Option, len(c.Fields))
	for i, f := range c.Fields {
		longest[i] = widest(f.Options)
	}
	tooWide := ""
	for _, row := range rows {
		if c.Names != "" {
			r.checkWidth(atCollection.To("names"), row.Name, maxNameWidth)
		}
		row := &Row{row.Name, longest, row.Amounts}
		for i, text := range c.cellsOf(row) {
			columns[i] = max(columns[i], textWidth(text))
		}
		if !c.fitsOwnForm(row) {
			tooWide = cmp.Or(tooWide, row.Name)
		}
		c.measureForWorkflow(row)
	}
	for i, w := range columns {
		c.widths.table += w + cellMargins
		headings[i] = fmt.Sprintf("%s %d", headings[i], w+cellMargins)
	}
	switch at := atCollection.To("form"); {
	case c.widths.table > maxTableWidth:
		r.Add(atCollection, "a table of these columns needs about %d pixels (%s), and the limit is %d; leave out a column, or shorten its longest text",
			c.widths.table, strings.Join(headings, ", "), maxTableWidth)
	case tooWide != "":
		r.Add(at, "a %s cannot show these rows, since it has no room for %q with its values; use form: table", c.Form, tooWide)
	case c.Form != "table" && slices.ContainsFunc(c.settable(), c.IsShared):
		r.Add(at, "a %s cannot show these rows, since two fields share a value, and a badge would not say which it is of; use form: table", c.Form)
	}
}

func (r *reader) checkWidth(at problem.Path, text string, limit int) {
	if why := tooLong(text, limit); why != "" {
		r.Add(at, "%s", why)
	}
}

// tooLong is empty if a text fits.
func tooLong(text string, limit int) string {
	if w := textWidth(text); w > limit {
		letters := len([]rune(text))
		return fmt.Sprintf("%.60q is too long to show on one line; shorten it from %d characters to about %d", text, letters, letters*limit/w)
	}
	return ""
}

// fitsOwnForm reports whether the challenge suite can show a row without wrapping it.
func (c *Collection) fitsOwnForm(row *Row) bool {
	var lines, badges []int
	for i, f := range c.Fields {
		if f.Submenu == "" {
			lines = append(lines, smallWidth(Show(f.Line, row.Values[i].Text)))
		} else {
			badges = append(badges, smallWidth(row.Values[i].Text)+badgeMargins)
		}
	}
	lines = append(lines, c.amountWidths(row)...)
	switch name := textWidth(row.Name); c.Form {
	case "list":
		return max(name, inOneLine(lines))+inOneLine(badges) <= listWidth
	case "board":
		return max(name, inOneLine(lines), inOneLine(badges[1:])) <= boardCardWidth
	case "grid":
		return max(name, slices.Max(lines), inOneLine(badges)/2) <= gridCardWidth && len(lines) <= 3
	default:
		return true
	}
}

// measureForWorkflow allows for a heading before each value. A line of a tree shows any two fields and one measure.
func (c *Collection) measureForWorkflow(row *Row) {
	var values []int
	for i, f := range c.Fields {
		values = append(values, max(smallWidth(f.Name+": "+row.Values[i].Text), smallWidth(Show(f.Line, row.Values[i].Text))))
	}
	slices.Sort(values)
	amounts := c.amountWidths(row)
	if textWidth(row.Name)+inOneLine(slices.Concat(values[max(len(values)-2, 0):], []int{slices.Max(amounts)})) > treeWidth {
		c.widths.overflows["tree"] = true
	}
	if max(inOneLine(values[1:]), inOneLine(amounts), 2*slices.Max(values)) > scrollingCardWidth {
		c.widths.overflows["board"] = true
	}
}

func (c *Collection) amountWidths(row *Row) (widths []int) {
	for i, m := range c.Measures {
		widths = append(widths, smallWidth(Show(m.Line, m.Show(row.Amounts[i]))))
	}
	return widths
}

// inOneLine sums the widths of some parts, and the gaps between them.
func inOneLine(widths []int) (sum int) {
	const gap = 10
	for _, w := range widths {
		sum += w + gap
	}
	return max(sum-gap, 0)
}
