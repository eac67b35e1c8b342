package domain

import (
	"cmp"
	"errors"
	"slices"
	"strings"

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

// A phraseBook notes what each phrase means, to find one that means two things.
type phraseBook struct {
	*reader
	meanings map[string]string
}

// add takes the phrases under a key, each of which must have every one of the signs.
func (b phraseBook) add(at problem.Path, key, meaning string, phrases Phrases, signs string) {
	standsFor := map[rune]string{'@': "the rows", '%': "the value"}
	for _, phrase := range phrases {
		for _, sign := range signs {
			if !strings.ContainsRune(phrase, sign) {
				b.Add(at.To(key), "%q needs %c where it speaks of %s", Plain(phrase), sign, standsFor[sign])
			}
		}
		for sign, what := range standsFor {
			if strings.ContainsRune(phrase, sign) && !strings.ContainsRune(signs, sign) {
				b.Add(at.To(key), `in %q, %c has no place, since it stands for %s; write \%c for the sign itself`, Plain(phrase), sign, what, sign)
			}
		}
		if other, known := b.meanings[strings.ToLower(phrase)]; known && other != meaning {
			b.Add(at.To(key), "%q would mean both %s and %s; give each its own words", Plain(phrase), other, meaning)
			return
		}
		b.meanings[strings.ToLower(phrase)] = meaning
	}
}

func (r *reader) checkPhrases(c *Collection) {
	b := phraseBook{r, map[string]string{}}
	b.add(atCollection.To("remove"), "do", c.Remove.Item, c.Remove.Do, "@")
	b.add(atCollection.To("remove"), "intent", c.Remove.Item, c.Remove.Intent, "@")
	for i, f := range c.Fields {
		at, known := atCollection.To("fields", i), len(r.List)
		b.add(at, "same", "the same "+f.Name, f.Same, "@%")
		r.checkPattern(at, "line", f.Line)
		// A mistake in the field's phrases is in all of its options, so one is enough.
		for j := 0; j < len(f.Options) && len(r.List) == known; j++ {
			o := f.Options[j]
			meaning := f.Name + " " + o.Text
			place := func(key string) problem.Path { return r.firstThatHas(key, at.To("options", j), at) }
			b.add(place("adjective"), "adjective", meaning, o.Adjective, "")
			b.add(place("is"), "is", meaning, o.Is, "")
			b.add(place("do"), "do", meaning, o.Do, "@")
			b.add(place("intent"), "intent", meaning, o.Intent, "@")
		}
	}
	for i, m := range c.Measures {
		at := atCollection.To("measures", i)
		b.add(at, "most", "the most "+m.Name, m.Most, "")
		b.add(at, "least", "the least "+m.Name, m.Least, "")
		// A limit's unit may be all that tells its measure.
		limit := func(phrases Phrases) (shown Phrases) {
			for _, phrase := range phrases {
				shown = append(shown, Fill(phrase, cmp.Or(m.Format, "%")))
			}
			return shown
		}
		b.add(at, "over", "more "+m.Name, limit(m.Over), "%")
		b.add(at, "below", "less "+m.Name, limit(m.Below), "%")
		r.checkPattern(at, "format", m.Format)
		r.checkPattern(at, "line", m.Line)
	}
}

func (r *reader) checkUnless(c *Collection) {
	var values []string
	for _, f := range c.Fields {
		values = append(values, f.Options.texts()...)
	}
	for i, f := range c.Fields {
		for j, o := range f.Options {
			at := atCollection.To("fields", i, "options", j, "unless")
			if o.Unless != nil && o.Intent == nil {
				r.Add(at, "unless says when an intent makes no sense, and %q has no intent", o.Text)
			}
			for _, text := range o.Unless {
				if !slices.Contains(values, text) {
					r.Add(at, "%q is not a value of any field%s", text, suggest.Hint(text, values))
				}
			}
		}
	}
}

func (r *reader) checkPattern(at problem.Path, key, pattern string) {
	if pattern != "" && strings.Count(pattern, "%") != 1 {
		r.Add(at.To(key), `the %s %q needs one %% where the value goes; write \%% for the sign itself`, key, Plain(pattern))
	}
}

// commands are the items that the workflow suite adds to a menu, in place of any row of that name which does nothing.
var commands = []string{"Rename", "Cut", "Paste", "Properties"}

// checkMenu refuses two items that would be taken for each other.
func (r *reader) checkMenu(c *Collection) {
	labels := lookAlikes{}
	add := func(at problem.Path, label, advice string) {
		if other, repeated := labels.add(label); repeated {
			r.Add(at, "the menu would have both %q and %q; %s", other, label, advice)
		}
	}
	for i, row := range c.Menu {
		for _, label := range row[1:] {
			add(atCollection.To("menu", i), label, "rename one")
		}
	}
	for _, label := range commands {
		labels.add(label)
	}
	add(atCollection.To("remove"), c.Remove.Item, "rename one")
	for i, f := range c.Fields {
		at := atCollection.To("fields", i)
		if steps := f.steps(); len(steps) == 2 {
			add(at.To("submenu"), steps[1], "rename one")
		}
		if root := f.steps()[0]; slices.Contains(commands, root) {
			r.Add(at.To("submenu"), "the workflow suite has an item %q of its own; give the submenu another label", root)
		}
		if f.Submenu == "" || f.People && r.split != nil {
			continue
		}
		for j, o := range f.Options {
			add(at.To("options", j), o.Item, "give this option another label, as in {text: "+o.Text+", item: Mark as "+inSentence(o.Text)+"}")
		}
	}
	if len(c.Menu) > maxMenuRows {
		r.Add(atCollection.To("menu"), "the menu has %d rows with its fields' submenus; the limit is %d", len(c.Menu), maxMenuRows)
	}
}

// checkSettings checks the folders, checks and radio groups. The generator would pass over those that clash or are too few.
func (r *reader) checkSettings(c *Collection) {
	const fewest = 3
	if r.split != nil {
		return // a built-in domain may count on that
	}
	taken := lookAlikes{}
	for _, text := range slices.Concat(c.headings(), c.Buttons, c.Titles, []string{c.Remove.Item}) {
		taken.add(text)
	}
	for _, row := range c.Menu {
		for _, label := range row[1:] {
			taken.add(label)
		}
	}
	for _, f := range c.Fields {
		for _, o := range f.Options {
			taken.add(o.Text)
			taken.add(o.Item)
		}
	}
	add := func(at problem.Path, labels []string, count int) {
		if len(labels) < count {
			r.Add(at, "there are %d entries here, and %d or more are needed", len(labels), count)
		}
		for _, label := range labels {
			if other, repeated := taken.add(label); repeated {
				r.Add(at, "%q cannot be told from %q, which is on the screen or in the menu already", label, other)
			}
			r.checkWidth(at, label, maxLabelWidth)
		}
	}
	if c.Folders != nil {
		add(atCollection.To("folders"), c.Folders, fewest)
	}
	if i := slices.IndexFunc(c.Folders, func(name string) bool { return strings.Contains(name, " / ") }); i >= 0 {
		r.Add(atCollection.To("folders", i), "a folder's name cannot have \" / \"; subfolders are made up for each task")
	}
	for i, group := range c.Checks {
		add(atCollection.To("checks", i), group, 1+fewest)
	}
	for i, group := range c.Radios {
		add(atCollection.To("radios", i), group, 1+fewest)
	}
}

func (r *reader) checkRules(c *Collection) {
	options := c.settable().texts()
	blockable := append(slices.Clone(options), c.Remove.Item)
	for _, f := range c.Fields {
		if f.Submenu != "" && !slices.Contains(blockable, f.Name) {
			blockable = append(blockable, f.Name)
		}
	}
	known := len(r.List)
	name := func(at problem.Path, text, what string, among []string) {
		if i := slices.Index(among, text); i < 0 {
			r.Add(at, "%q is not %s%s", text, what, suggest.Hint(text, among))
		} else if slices.Contains(among[i+1:], text) {
			r.Add(at, "%q is in the menu twice, so a rule cannot name it", text)
		}
	}
	for key, rules := range map[string][]Rule{"prerequisites": c.Prerequisites, "dependencies": c.Dependencies} {
		for i, rule := range rules {
			at := atCollection.To(key, i)
			r.require(at, "blocks", len(rule.Blocks) > 0, "what the rule disables")
			name(at.To("until"), rule.Until, "an option that the menu can set", options)
			for _, blocked := range rule.Blocks {
				name(at.To("blocks"), blocked, "an option, a field with a submenu, or the item that removes", blockable)
			}
			if key == "dependencies" && !strings.Contains(rule.Reason, "%") {
				r.Add(at.To("reason"), "the reason needs %% where it names the other row")
			}
		}
	}
	if len(r.List) == known {
		r.checkPrerequisites(c)
	}
}

func (r *reader) checkPrerequisites(c *Collection) {
	for i := range c.Prerequisites {
		rule, at := &c.Prerequisites[i], atCollection.To("prerequisites", i)
		for _, o := range append(c.settable(), c.Removal()) {
			if rule.Covers(o) && c.PrerequisiteOf(o) != rule {
				r.Add(at.To("blocks"), "%q has a prerequisite already, and can have only one", o.Item)
				break
			}
		}
		next := rule
		for range c.Prerequisites {
			if next = c.PrerequisiteOf(c.Option(next.Until)); next == rule {
				r.Add(at.To("until"), "%q is itself blocked until it is set, so nothing could ever lift this rule", rule.Until)
			}
			if next == nil || next == rule {
				break
			}
		}
	}
}
