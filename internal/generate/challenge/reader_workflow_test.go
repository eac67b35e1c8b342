package challenge

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// This file has the reader understand what only goals of the workflow suite say.

const folderPattern = `the («\d+») folder(?: under («\d+»))?`

// folder returns the id of the one folder with that label and, if one is given, that parent.
func (r *reader) folder(token, parent string) string {
	var ids []string
	for _, s := range r.index.Targets() {
		above, _ := r.index.Target(r.index.FactsOf(r.start, s).List)
		if s.IsFolder && s.Label == r.quote(token) && (parent == "" || above.Label == r.quote(parent)) {
			ids = append(ids, s.ID)
		}
	}
	if len(ids) != 1 {
		panic(fmt.Sprintf("%d folders are called %q", len(ids), r.quote(token)))
	}
	return ids[0]
}

// command reads a request for a move, a new name or some settings, and returns the words that say which rows are meant.
func (r *reader) command(sentence string, one *reading) (rest string, found bool) {
	var m []string
	matches := func(expression string) bool {
		m = pattern(`^(.*?)\b` + expression + `$`).FindStringSubmatch(sentence)
		return m != nil
	}
	switch {
	case matches(`(?:use Cut and Paste to move|move|put) (.+) (?:to|into|in) ` + folderPattern):
		one.path, one.folder = scene.Path{"Cut"}, r.folder(m[3], m[4])
	case matches(`move (.+) to the folder that holds («\d+»)`):
		one.path, one.folder = scene.Path{"Cut"}, r.index.FactsOf(r.start, r.only(m[3]).Surface).List
	case matches(`rename (.+)`):
		one.path = scene.Path{"Rename"}
	case matches(`(?:see to it in the settings|change the settings|use the menu) of (.+?) (?:to make sure that|so that|that) («.+)`):
		r.settings(m[3], one)
	case matches(`give (.+) the same («\d+») settings as («\d+»)`):
		r.copySettings(m[3], m[4], one)
	case matches(`make the («\d+») settings for (.+) match those for («\d+»)`):
		r.copySettings(m[2], m[4], one)
		m[2] = m[3]
	default:
		return "", false
	}
	return m[1] + m[2], true
}

// withoutHeadings drops the words that say where checks are, which must be true of those that the menu has.
func (r *reader) withoutHeadings(sentence string) string {
	for _, m := range pattern(`(«\d+»)( \(under («\d+»)\))|(«\d+» and «\d+»)( \(both under («\d+»)\))`).FindAllStringSubmatch(sentence, -1) {
		for token := range strings.SplitSeq(m[1]+m[4], " and ") {
			if label := r.quote(token); r.item(scene.Path{label}) != nil && !slices.Contains(r.checksUnder(m[3]+m[6]), label) {
				panic(fmt.Sprintf("%q is not under %q", label, r.quote(m[3]+m[6])))
			}
		}
		sentence = strings.Replace(sentence, m[2]+m[5], "", 1)
	}
	return sentence
}

func (r *reader) checksUnder(heading string) (labels []string) {
	for _, group := range r.scene.Menus[menuName].Items {
		if group.Kind == scene.MenuGroup && group.Label == r.quote(heading) {
			for _, check := range group.Items {
				labels = append(labels, check.Label)
			}
		}
	}
	return labels
}

func (r *reader) settings(text string, one *reading) {
	m := pattern(`(«\d+») is («\d+»)`).FindStringSubmatch(text)
	one.settings.Radio = map[string]string{r.quote(m[1]): r.quote(m[2])}
	const labels = `(«\d+»(?: and «\d+»)?)`
	for _, m := range pattern(labels+` (?:is|are) (?:turned )?(on|off|ticked|unticked)`).FindAllStringSubmatch(strings.Replace(text, m[0], "", 1), -1) {
		for token := range strings.SplitSeq(m[1], " and ") {
			one.settings.Checked = with(one.settings.Checked, r.quote(token), m[2] == "on" || m[2] == "ticked")
		}
	}
}

func (r *reader) copySettings(heading, example string, one *reading) {
	for _, label := range r.checksUnder(heading) {
		one.settings.Checked = with(one.settings.Checked, label, r.start.Instance(r.only(example).ID).Checked[label])
	}
}

// note reads a sentence that adds to the request before it, and reports whether it is one.
func (r *reader) note(sentence string, last *reading) (bool, error) {
	token := pattern(`«\d+»`).FindString(sentence)
	switch {
	case strings.Contains(sentence, "the old name"):
		return true, r.naming(sentence, r.only(token), last)
	case pattern(`afterwards|when you're done|put it back`).MatchString(sentence):
		last.putBack = true
		return true, nil
	case !pattern(`^(You'll find|The list|For «)`).MatchString(sentence):
		return false, nil
	case strings.Contains(sentence, "Properties") && r.rows[0].State.Properties[r.quote(token)] == "",
		!strings.Contains(sentence, "Properties") && r.item(scene.Path{r.quote(token)}) == nil:
		return true, errors.New("it is not there")
	default:
		return true, nil
	}
}

// naming takes the rule from its words, and fails unless the model follows it.
func (r *reader) naming(sentence string, model shownRow, one *reading) error {
	noun := pattern(`(?:its|their|'s) (\w+)`).FindAllStringSubmatch(sentence, -1)[0][1]
	value := func(row shownRow) string { return row.folders[0] }
	if i := slices.IndexFunc(r.Fields, func(f *domain.Field) bool { return strings.EqualFold(f.Name, noun) }); i >= 0 {
		value = func(row shownRow) string { return row.value(r.Fields[i]).Text }
	}
	var format string
	for mark, formats := range map[string][2]string{
		"hyphen": {"V - N", "N - V"}, "colon": {"V: N", "N: V"}, "square brackets": {"[V] N", "N [V]"}, "round brackets": {"(V) N", "N (V)"},
	} {
		if strings.Contains(sentence, mark) {
			format = formats[strings.Count(sentence, "after the old name")]
		}
	}
	one.newName = func(row shownRow) string { return strings.NewReplacer("V", value(row), "N", row.Label).Replace(format) }
	before, after, _ := strings.Cut(format, "N")
	if !strings.HasPrefix(model.Label, strings.Replace(before, "V", value(model), 1)) || !strings.HasSuffix(model.Label, strings.Replace(after, "V", value(model), 1)) {
		return fmt.Errorf("%q does not follow the rule", model.Label)
	}
	return nil
}

// want says how a request leaves one of its rows, and whether that can be brought about.
func (r *reader) want(one reading, row shownRow) (want goal.Want, isPossible bool) {
	item, start := r.item(one.path), r.start.Instance(row.ID)
	switch {
	case one.path == nil:
		want, isPossible = goal.Want{Checked: one.settings.Checked, Radio: one.settings.Radio}, true
		for label, on := range want.Checked {
			check := r.item(scene.Path{label})
			isPossible = isPossible && check != nil && (start.Checked[label] == on || r.canChoose(row.ID, check))
		}
		for label, option := range want.Radio {
			isPossible = isPossible && slices.Contains(r.item(scene.Path{label}).Options, option)
		}
		return want, isPossible
	case item == nil:
		return want, false
	case item.Kind == scene.MenuRename:
		want.Label = one.newName(row)
		return want, r.canChoose(row.ID, item)
	case item.Kind == scene.MenuCut:
		want.List = one.folder
		return want, start.Facts.List == one.folder || r.canChoose(row.ID, item) && r.canChoose(one.folder, r.scene.Menus[folderMenuName].Find(scene.Path{"Paste"}))
	}
	want.Facts = scene.Facts{Removed: item.Sets.Removed, List: item.Sets.List, Cells: maps.Clone(item.Sets.Cells), Badges: maps.Clone(item.Sets.Badges)}
	if need := item.Needs.Facts; one.putBack && !start.Facts.Has(need) {
		for heading := range need.Cells {
			want.Cells = with(want.Cells, heading, start.Facts.Cells[heading])
		}
		for badge := range need.Badges {
			want.Badges = with(want.Badges, badge, start.Facts.Badges[badge])
		}
		if need.List != "" {
			want.List = start.Facts.List
		}
	}
	return want, start.Facts.Has(item.Sets) || r.canChoose(row.ID, item)
}

// todo lists the rows of a request that are not right already.
func (r *reader) todo(one reading) []shownRow {
	return slices.DeleteFunc(slices.Clone(one.rows), func(row shownRow) bool {
		want, _ := r.want(one, row)
		return goal.Predicate{Shape: goal.Outcome, Outcome: map[string]goal.Want{row.ID: want}}.Holds(r.start)
	})
}
