package domain

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/scene"
)

// This file derives what a domain file leaves out. A derived phrase names a column and a value
// as the screen shows them, so it is plain but never has two readings. No intent can be derived.

// unescape reads "\%" and the like in what the user wrote, before any derived phrase joins it.
func (c *Collection) unescape() {
	texts := []*string{}
	add := func(lists ...Phrases) {
		for _, list := range lists {
			for i := range list {
				texts = append(texts, &list[i])
			}
		}
	}
	add(c.Remove.Do, c.Remove.Intent)
	for _, f := range c.Fields {
		texts = append(texts, &f.Line)
		add(f.Same, f.Adjective, f.Is, f.Do, f.Intent)
		for _, o := range f.Options {
			add(o.Adjective, o.Is, o.Do, o.Intent)
		}
	}
	for _, m := range c.Measures {
		texts = append(texts, &m.Format, &m.Line)
		add(m.Most, m.Least, m.Over, m.Below)
	}
	for i := range c.Dependencies {
		texts = append(texts, &c.Dependencies[i].Reason)
	}
	for _, text := range texts {
		*text = unescape.Replace(*text)
	}
}

func (r *reader) fillDefaults(d *Domain) {
	c := &d.Collection
	c.Form, c.Pronoun, c.Plural = cmp.Or(c.Form, "table"), cmp.Or(c.Pronoun, "it"), cmp.Or(c.Plural, c.Noun+"s")
	if r.split == nil {
		c.derive()
		d.deriveShell()
	}
	c.Remove.option = &Option{Item: c.Remove.Item, OptionPhrases: OptionPhrases{Do: c.Remove.Do, Intent: c.Remove.Intent}}
	for _, field := range c.Fields {
		if field.People && r.split != nil {
			for _, name := range slices.Sorted(slices.Values(r.split.People)) {
				field.Options = append(field.Options, &Option{Text: name})
			}
		}
		for _, o := range field.Options {
			o.Field = field
			o.Item = cmp.Or(o.Item, o.Text)
			o.Adjective = inherit(o.Adjective, field.Adjective, strings.ToLower(o.Text))
			o.Is = inherit(o.Is, field.Is, o.Text)
			o.Do = inherit(o.Do, field.Do, o.Text)
			o.Intent = inherit(o.Intent, field.Intent, o.Text)
		}
	}
}

// derive is for a user's collection alone. Where a built-in one lacks a phrase, its tasks go without.
func (c *Collection) derive() {
	c.Titles = orList(c.Titles, Capitalized(c.Plural), "All "+c.Plural)
	plainButtons := []string{"New " + c.Noun, "Import", "Print list"}
	if missing := len(plainButtons) - len(c.Buttons); missing > 0 {
		c.Buttons = append(c.Buttons, plainButtons[:missing]...)
	}
	c.Refusals = orList(c.Refusals, "Only a manager can do this", "A policy rules this out")
	if c.Remove.Item == "" {
		c.Remove.Item, c.Remove.Prompt = "Delete", cmp.Or(c.Remove.Prompt, "Delete this "+c.Noun+"?")
	}
	if strings.Contains(c.Remove.Item, " ") {
		c.Remove.Do = orList(c.Remove.Do, "use "+Quote(c.Remove.Item)+" on @")
	}
	c.Remove.Do = orList(c.Remove.Do, Literal(inSentence(c.Remove.Item))+" @")
	if c.Menu == nil {
		c.Menu = [][]string{{"link", "Copy link"}, {"printer", "Print"}, {"share", "Share", "Send by email", "Export as PDF"}}
	}
	for _, f := range c.Fields {
		c.deriveField(f)
	}
	for _, m := range c.Measures {
		m.derive()
	}
	for i, rule := range c.Prerequisites {
		c.Prerequisites[i].Reason = cmp.Or(rule.Reason, "Set to “"+rule.Until+"” first")
	}
	for i, rule := range c.Dependencies {
		c.Dependencies[i].Reason = cmp.Or(rule.Reason, "Set % to "+Quote(rule.Until)+" first")
	}
}

func (c *Collection) deriveField(f *Field) {
	name := Literal(inSentence(f.Name))
	is, do, line := "with the "+name+" “%”", "set "+Quote(f.Name)+" to “%” for @", Literal(f.Name)+": %"
	if f.Flag {
		is, do, line = "marked “%”", "mark @ as “%”", "%"
	} else if f.Submenu != "" {
		f.Same = orList(f.Same, "give @ the same "+name+" as %")
	}
	f.Line = cmp.Or(f.Line, line)
	for i, o := range f.Options {
		switch {
		case o.Adjective != nil || f.Adjective != nil || f.Is != nil:
		case f.Flag && i == 0 && len(f.Options) == 2:
			o.Is = orList(o.Is, "not marked "+Quote(f.Options[1].Text)) // it may have no badge of its own
		default:
			o.Is = orList(o.Is, is)
		}
	}
	if f.Submenu == "" {
		return
	}
	f.Do = orList(f.Do, do)
	root := f.steps()[0]
	if !slices.ContainsFunc(c.Menu, func(row []string) bool { return row[1] == root }) {
		icon := "tag"
		if f.People {
			icon = "user"
		} else if f.Flag {
			icon = "flag"
		}
		c.Menu = append(c.Menu, []string{icon, root})
	}
	// A row's needs go by an item's label, so two fields that share a value cannot share its label.
	for _, o := range f.Options {
		if o.Item == "" && c.settable().repeats(o) {
			o.Item = f.Name + ": " + o.Text
		}
	}
}

func (m *Measure) derive() {
	name := Quote(m.Name)
	most, least, over, below := "highest "+name, "lowest "+name, "above", "below"
	if m.Date {
		if !strings.Contains(strings.ToLower(m.Name), "date") {
			name += " date"
		}
		most, least, over, below = "latest "+name, "earliest "+name, "after", "before"
	}
	m.Format, m.Line = cmp.Or(m.Format, "%"), cmp.Or(m.Line, Literal(m.Name)+": %")
	m.Most, m.Least = orList(m.Most, "with the "+most), orList(m.Least, "with the "+least)
	m.Over, m.Below = orList(m.Over, "with "+name+" "+over+" %"), orList(m.Below, "with "+name+" "+below+" %")
}

// plainShell is about no product, so that it suits any, and shows nothing of either split.
var plainShell = sync.OnceValue(func() (app scene.App) {
	if err := yaml.Unmarshal(mustRead("plain_shell.yaml"), &app); err != nil {
		panic("domain: plain_shell.yaml: " + err.Error())
	}
	return app
})

func (d *Domain) deriveShell() {
	s, c, plain := &d.Shell, &d.Collection, plainShell()
	s.Name = cmp.Or(s.Name, Capitalized(strings.NewReplacer("_", " ", "-", " ").Replace(d.Name)))
	s.Icon = cmp.Or(s.Icon, c.Icon, plain.Icon)
	s.Search, s.Action = cmp.Or(s.Search, plain.Search), cmp.Or(s.Action, plain.Action)
	s.Nav = orList(s.Nav, slices.Insert(slices.Clone(plain.Nav), 1, scene.NavItem{Label: Capitalized(c.Plural), Icon: s.Icon})...)
	s.Stats, s.Charts, s.Lists = orList(s.Stats, plain.Stats...), orList(s.Charts, plain.Charts...), orList(s.Lists, plain.Lists...)
}

func orList[S ~[]E, E any](given S, otherwise ...E) S {
	if len(given) > 0 {
		return given
	}
	return otherwise
}

// inSentence puts a heading in lower case, but for words such as "VAT".
func inSentence(heading string) string {
	words := strings.Fields(heading)
	for i, word := range words {
		if _, size := utf8.DecodeRuneInString(word); len(word) > size && word[size:] == strings.ToLower(word[size:]) {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}
