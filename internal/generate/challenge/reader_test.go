package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// A reader works out a task as a player must, from the goal's text and what the scene shows.
// Of the generator it knows only the domain's vocabulary.
type reader struct {
	*domain.Collection
	scene *scene.Scene
	index *scene.Index
	start scene.State
	rows  []shownRow
	// quotes holds what the goal quotes, which "«n»" stands for in its sentences.
	quotes []string
}

type shownRow struct {
	scene.Surface
	// cells is keyed by heading, in a table and in Properties. texts holds the badges, the lines and the list's title of any other row.
	cells map[string]string
	texts []string
	// folders lists the labels of those that hold it, the innermost first.
	folders []string
	// showsFlags is false where a flag's first option is known by the lack of a badge.
	showsFlags bool
}

// A reading is one request: that those rows get that item. Without an item, or with too few rows, it cannot be done.
type reading struct {
	rows    []shownRow
	lacking bool
	path    scene.Path
	// givesPath and described say how the goal put it.
	givesPath, described bool

	// The rest is for the workflow suite: a folder's id, checks and radio options, a rule for names, and whether to put a prerequisite back.
	folder   string
	settings scene.Overrides
	newName  func(shownRow) string
	putBack  bool
}

func newReader(s *scene.Scene) *reader {
	r := &reader{Collection: &domain.Named(s.Shell.App).Collection, scene: s, index: s.Index(), start: s.Initial()}
	for _, surface := range random.Filter(s.Surfaces(), func(s scene.Surface) bool { return !s.IsFolder }) {
		row, n := shownRow{Surface: surface, showsFlags: s.Selection != ""}, surface.Node
		facts := r.index.FactsOf(r.start, surface)
		row.cells = map[string]string{}
		maps.Copy(row.cells, facts.Cells)
		if properties := r.item(scene.Path{"Properties"}); properties != nil {
			for _, name := range properties.Fields {
				row.cells[name] = cmp.Or(row.cells[name], surface.State.Properties[name])
			}
		}
		row.texts = slices.Concat(n.Badges, strings.Split(strings.Join(append(slices.Clip(n.Lines), surface.Meta()), " · "), " · "))
		for _, place := range r.index.Trail(r.start, surface) {
			if folder, ok := r.index.Target(place); ok {
				row.folders = append(row.folders, folder.Label)
			} else {
				row.texts = append(row.texts, place)
			}
		}
		r.rows = append(r.rows, row)
	}
	return r
}

func (r *reader) item(path scene.Path) *scene.MenuItem { return r.scene.Menus[menuName].Find(path) }

var compiled sync.Map

func pattern(text string) *regexp.Regexp {
	known, ok := compiled.Load(text)
	if !ok {
		known, _ = compiled.LoadOrStore(text, regexp.MustCompile(text))
	}
	return known.(*regexp.Regexp)
}

// value returns the one option of a field that a row is seen to have.
func (row shownRow) value(f *domain.Field) *domain.Option {
	seen := random.Filter(f.Options, func(o *domain.Option) bool {
		spellings := []string{o.Text, f.Name + ": " + o.Text, domain.Fill(cmp.Or(f.Line, "%"), o.Text)}
		return row.cells[f.Name] == o.Text || slices.ContainsFunc(spellings, func(text string) bool { return slices.Contains(row.texts, text) })
	})
	if len(seen) == 0 && f.Flag && !row.showsFlags {
		return f.Options[0]
	}
	if len(seen) != 1 {
		panic(fmt.Sprintf("%q shows %d values of %s", row.Label, len(seen), f.Name))
	}
	return seen[0]
}

func (row shownRow) shows(o *domain.Option) bool { return row.value(o.Field) == o }

func valueOf(m *domain.Measure) string {
	if m.Date {
		return `(\d+ \w{3} \d{4})`
	}
	return domain.Fill(regexp.QuoteMeta(m.Format), `([\d,]*\d)`)
}

func parseAmount(text string) int {
	if date, err := time.Parse("2 Jan 2006", text); err == nil {
		return int(date.Unix())
	}
	amount, _ := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	return amount
}

func (row shownRow) amount(m *domain.Measure) int {
	texts, line := row.texts, cmp.Or(m.Line, m.Name+": %")
	if row.cells[m.Name] != "" {
		texts, line = []string{row.cells[m.Name]}, "%"
	}
	for _, text := range texts {
		if match := pattern("^" + domain.Fill(line, valueOf(m)) + "$").FindStringSubmatch(text); match != nil {
			return parseAmount(match[1])
		}
	}
	panic(fmt.Sprintf("%q does not show its %s", row.Label, m.Name))
}

func (r *reader) read(goal string) (readings []reading, err error) {
	goal = pattern(`“[^”]*”`).ReplaceAllStringFunc(goal, func(quoted string) string {
		quoted = strings.Trim(quoted, "“”")
		if quoted == r.scene.Frame.Title {
			return "TITLE"
		}
		r.quotes = append(r.quotes, quoted)
		return fmt.Sprintf("«%d»", len(r.quotes)-1)
	})
	goal = strings.Replace(goal, "When you have a moment", "Please", 1) // or it may be taken for "have @ shipped"
	for _, sentence := range pattern(`[.?!]( |$)`).Split(goal, -1) {
		sentence = r.withoutHeadings(sentence)
		var isNote bool
		if len(readings) > 0 {
			isNote, err = r.note(sentence, &readings[len(readings)-1])
		}
		if !isNote {
			var one reading
			var found bool
			sentence = pattern(`^\(\d\) .`).ReplaceAllStringFunc(sentence, func(start string) string { return "Please " + strings.ToLower(start[4:]) })
			if one, found, err = r.request(pattern(`\b(?:its|their) (\w+)`).ReplaceAllString(sentence, "the $1 of it")); found {
				readings = append(readings, one)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%q: %w", sentence, err)
		}
	}
	return readings, nil
}

func (r *reader) quote(token string) string {
	i, _ := strconv.Atoi(strings.Trim(token, "«»"))
	return r.quotes[i]
}

func (r *reader) named(token string) []shownRow {
	return slices.DeleteFunc(slices.Clone(r.rows), func(row shownRow) bool { return row.Label != r.quote(token) })
}

func (r *reader) isPath(text string) bool {
	root, _, _ := strings.Cut(text, " → ")
	return r.item(scene.Path{root}) != nil || slices.ContainsFunc(r.Menu, func(entry []string) bool { return entry[1] == root })
}

// request finds the longest wording of an option in a sentence, and takes the rest to say which rows are meant.
func (r *reader) request(sentence string) (one reading, found bool, err error) {
	var given string
	if match := pattern(`^(.*?)(?: \((?:that's )?|, using |, via | with )(«\d+»)(?: in the (?:right-click )?menu)?\)?$`).FindStringSubmatch(sentence); match != nil && r.isPath(r.quote(match[2])) {
		sentence, given, one.givesPath = match[1], r.quote(match[2]), true
	}
	if rest, isCommand := r.command(sentence, &one); isCommand {
		return one, true, r.subjects(rest, &one)
	}
	var option *domain.Option
	var rest, longest string
	try := func(phrase string, means func(match []string) *domain.Option) {
		lead, _, _ := strings.Cut(phrase, "@")
		if len(phrase) <= len(longest) || !strings.Contains(sentence, lead) {
			return
		}
		expression := strings.NewReplacer("@", "(.+)", "~", `\w+`, "%", `(«\d+»)`).Replace(regexp.QuoteMeta(phrase))
		if match := pattern(`^(.*?)\b` + expression + `$`).FindStringSubmatch(sentence); match != nil {
			option, rest, longest = means(match), match[1]+match[2], phrase
		}
	}
	options := []*domain.Option{r.Removal()}
	for _, f := range r.Fields {
		options = append(options, f.Options...)
		for _, phrase := range f.Same {
			try(phrase, func(match []string) *domain.Option {
				return r.only(match[3]).value(f)
			})
		}
	}
	for _, o := range options {
		for _, phrase := range slices.Concat(o.Do, o.Intent) {
			try(phrase, func([]string) *domain.Option { return o })
		}
	}
	if option == nil {
		if strings.Contains(sentence, "«") {
			err = errors.New("it asks for nothing")
		}
		return one, false, err
	}
	one.path = option.Path()
	if given != "" && given != one.path.String() && given != one.path.Parent().String() {
		return one, true, fmt.Errorf("it asks for %s, but gives the path %s", one.path, given)
	}
	return one, true, r.subjects(rest, &one)
}

// subjects reads which rows some words mean.
func (r *reader) subjects(text string, one *reading) (err error) {
	one.described = strings.Contains(text, r.Noun)
	if one.described {
		one.rows, err = r.described(text)
		one.lacking = len(one.rows) == 0
		return err
	}
	for _, token := range pattern(`«\d+»`).FindAllString(text, -1) {
		if len(r.named(token)) > 1 {
			return fmt.Errorf("several rows are called %q", r.quote(token))
		}
		one.rows, one.lacking = append(one.rows, r.named(token)...), one.lacking || len(r.named(token)) == 0
	}
	return nil
}

// only returns the row that the goal points at by name, which must be there and have no namesake.
func (r *reader) only(token string) shownRow {
	rows := r.named(token)
	if len(rows) != 1 {
		panic(fmt.Sprintf("%d rows are called %q", len(rows), r.quote(token)))
	}
	return rows[0]
}

// described fails if a description has words that it does not know, or more answers than it asks for.
func (r *reader) described(text string) ([]shownRow, error) {
	rows, count := slices.Clone(r.rows), 1+strings.Count(text, "the two ")
	keep := func(test func(shownRow) bool) {
		rows = slices.DeleteFunc(rows, func(row shownRow) bool { return !test(row) })
	}
	take := func(expression string) []string {
		match := pattern(expression).FindStringSubmatch(text)
		if match != nil {
			text = strings.Replace(text, match[0], " ", 1)
		}
		return match
	}
	bare := func(phrase string) string {
		return regexp.QuoteMeta(pattern(`^(was|with) `).ReplaceAllString(phrase, ""))
	}
	if match := take(`called («\d+»)`); match != nil {
		keep(func(row shownRow) bool { return row.Label == r.quote(match[1]) })
	}
	if match := take(`whose (?:name|` + strings.ToLower(r.Heading) + `) starts with («\d+»)`); match != nil {
		keep(func(row shownRow) bool {
			return strings.HasPrefix(strings.ToLower(row.Label), strings.ToLower(r.quote(match[1])))
		})
	}
	if match := take(`(not )?in ` + folderPattern); match != nil {
		folder := r.folder(match[2], match[3])
		keep(func(row shownRow) bool {
			return (r.index.FactsOf(r.start, row.Surface).List == folder) == (match[1] == "")
		})
	}
	if match := take(`(«\d+») (un)?ticked`); match != nil {
		if r.item(scene.Path{r.quote(match[1])}) == nil {
			return nil, errors.New("the menu has no such check")
		}
		keep(func(row shownRow) bool {
			return r.start.Instance(row.ID).Checked[r.quote(match[1])] == (match[2] == "")
		})
	}
	if match := take(`(not have )?«\d+» set to («\d+»)`); match != nil {
		keep(func(row shownRow) bool { return row.shows(r.Option(r.quote(match[2]))) == (match[1] == "") })
	}
	var order func(a, b shownRow) int
	for _, m := range r.Measures {
		for sign, ways := range map[int][2]domain.Phrases{1: {m.Most, m.Over}, -1: {m.Least, m.Below}} {
			for _, phrase := range ways[0] {
				if take(`\b(?:one|two|the) `+phrase+`\b`) != nil {
					order = func(a, b shownRow) int { return sign * cmp.Compare(b.amount(m), a.amount(m)) }
				}
			}
			for _, phrase := range ways[1] {
				if match := take(`\b` + domain.Fill(bare(phrase), valueOf(m))); match != nil {
					limit := parseAmount(match[1])
					if slices.ContainsFunc(r.rows, func(row shownRow) bool { return row.amount(m) == limit }) {
						return nil, fmt.Errorf("a row is at the limit %s", match[1])
					}
					keep(func(row shownRow) bool { return cmp.Compare(row.amount(m), limit) == sign })
				}
			}
		}
	}
	for _, f := range r.Fields {
		for _, o := range f.Options {
			for _, phrase := range slices.Concat(o.Is, o.Adjective) {
				if !strings.Contains(text, strings.Fields(phrase)[len(strings.Fields(phrase))-1]) {
					continue
				}
				if match := take(`(not (?:have )?)?\b` + bare(phrase) + `\b`); match != nil {
					keep(func(row shownRow) bool { return row.shows(o) == (match[1] == "") })
				}
			}
		}
	}
	if match := take(`(?:except|apart from|other than) («\d+»)`); match != nil {
		keep(func(row shownRow) bool { return row.Label != r.quote(match[1]) })
	}
	isEvery := take(`\b(every|all the)\b`) != nil
	take(`^.*?(?:\b(?:find|look for|pick out|please|can you|could you|would you|TITLE and|also|then|next|there)\b|TITLE[,:]|Please|Would you|Also|Then|Next|First|Second|Third)`)
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if !slices.Contains(strings.Fields("the of among that is are was were has have do does with and it them they find look for pick out please can you also "+r.Noun+" "+r.Noun+"s"), word) {
			return nil, fmt.Errorf("the word %q is left over", word)
		}
	}
	if order != nil {
		slices.SortFunc(rows, order)
		if len(rows) <= count || order(rows[count-1], rows[count]) == 0 {
			return nil, errors.New("the superlative has no rival, or a tie")
		}
		rows = rows[:count]
	}
	if !isEvery && len(rows) > count || isEvery && len(rows) == 0 {
		return nil, fmt.Errorf("%d rows fit", len(rows))
	}
	return rows, nil
}

// canChoose follows the reasons on disabled items, as far as they lead.
func (r *reader) canChoose(target string, item *scene.MenuItem) bool {
	surface, _ := r.scene.Target(target)
	if item == nil {
		return false
	}
	for _, need := range []scene.Need{item.Needs, surface.State.Needs[item.Name()]} {
		about, isMet := cmp.Or(need.Target, target), false
		for _, other := range r.scene.Menus[surface.Menu].All() {
			isMet = isMet || need.Facts.IsZero() || r.start.Instance(about).Facts.Has(need.Facts) ||
				reflect.DeepEqual(other.Sets, need.Facts) && r.canChoose(about, other)
		}
		if need.Never || !isMet {
			return false
		}
	}
	return true
}
