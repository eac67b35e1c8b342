package domain

import (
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
	// A list has a row's name, line and badges side by side. A card has them one above another.
	listWidth, badgeMargins = 560, 24
	boardCardWidth          = 220
	gridCardWidth           = 140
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
	// unfit gives the reason why a form cannot show them.
	unfit map[string]string
}

// TableWidth is the least width of a frame in which no cell of a table wraps, or 0 if any generated frame will do.
func (c *Collection) TableWidth() int {
	if c.widths == nil {
		return 0
	}
	return c.widths.table
}

// Fits reports whether a form can show every row whole, and each value so that its column is plain.
func (c *Collection) Fits(form string) bool { return c.widths == nil || c.widths.unfit[form] == "" }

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
	var headings []string
	var columns []int
	for _, heading := range c.headings() {
		headings, columns = append(headings, heading), append(columns, textWidth(heading)+sortIcon)
	}
	for i, f := range c.Fields {
		columns[1+i] = max(columns[1+i], textWidth(widest(f.Options).Text))
	}
	c.widths = &widths{table: tableMargins, unfit: map[string]string{}}
	for _, row := range rows {
		if c.Names != "" {
			r.checkWidth(atCollection.To("names"), row.Name, maxNameWidth)
		}
		for i, text := range c.cellsOf(row) {
			columns[i] = max(columns[i], textWidth(text))
		}
		c.measureItem(row)
	}
	for i, w := range columns {
		c.widths.table += w + cellMargins
		headings[i] = fmt.Sprintf("%s %d", headings[i], w+cellMargins)
	}
	if texts := slices.Sorted(slices.Values(c.settable().texts())); len(slices.Compact(texts)) < len(c.settable()) {
		for _, form := range []string{"list", "grid", "board", "tree"} {
			c.widths.unfit[form] = "two fields share a value, whose badge would not say which it is of"
		}
	}
	if c.widths.table > maxTableWidth {
		r.Add(atCollection, "a table of these columns needs about %d pixels (%s), and the limit is %d; leave out a column, or shorten its longest text",
			c.widths.table, strings.Join(headings, ", "), maxTableWidth)
	} else if why := c.widths.unfit[c.Form]; why != "" {
		r.Add(atCollection.To("form"), "a %s cannot show these rows, since %s; use form: table", c.Form, why)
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

// measureItem notes the forms other than a table that have no room for a row, whichever options the menu gives it.
func (c *Collection) measureItem(row *Row) {
	var lines []string
	var badges []int
	for i, f := range c.Fields {
		if f.Submenu == "" {
			lines = append(lines, Show(f.Line, row.Values[i].Text))
		} else {
			badges = append(badges, smallWidth(widest(f.Options).Text)+badgeMargins)
		}
	}
	for i, m := range c.Measures {
		lines = append(lines, Show(m.Line, m.Show(row.Amounts[i])))
	}
	name, line := textWidth(row.Name), smallWidth(strings.Join(lines, " · "))
	allBadges, longestLine := 0, 0
	for _, w := range badges {
		allBadges += w
	}
	for _, text := range lines {
		longestLine = max(longestLine, smallWidth(text))
	}
	for form, fits := range map[string]bool{
		"list":  max(name, line)+allBadges <= listWidth,
		"tree":  name+line+allBadges <= listWidth,
		"board": max(name, line, allBadges-badges[0]) <= boardCardWidth,
		"grid":  max(name, longestLine, slices.Max(badges)) <= gridCardWidth && len(lines) <= 3 && len(badges) <= 2,
	} {
		if !fits && c.widths.unfit[form] == "" {
			c.widths.unfit[form] = fmt.Sprintf("it has no room for %q with its values", row.Name)
		}
	}
}
