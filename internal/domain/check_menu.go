package domain

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// Commands are the items that the workflow suite adds to a menu, in place of any row of that name which does nothing.
var Commands = []string{"Rename", "Cut", "Paste", "Properties"}

// FolderSeparator joins a folder's name to its parent's.
const FolderSeparator = " / "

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
	for _, label := range Commands {
		labels.add(label)
	}
	add(atCollection.To("remove"), c.Remove.Item, "rename one")
	for i, f := range c.Fields {
		at := atCollection.To("fields", i)
		if steps := f.steps(); len(steps) == 2 {
			add(at.To("submenu"), steps[1], "rename one")
		}
		if root := f.steps()[0]; slices.Contains(Commands, root) {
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
	if i := slices.IndexFunc(c.Folders, func(name string) bool { return strings.Contains(name, FolderSeparator) }); i >= 0 {
		r.Add(atCollection.To("folders", i), "a folder's name cannot have %q; subfolders are made up for each task", FolderSeparator)
	}
	for i, group := range c.Checks {
		add(atCollection.To("checks", i), group, 1+fewest)
	}
	for i, group := range c.Radios {
		add(atCollection.To("radios", i), group, 1+fewest)
	}
}
