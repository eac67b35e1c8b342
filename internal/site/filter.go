package site

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A facet is a property that the gallery filters by.
type facet struct {
	Name, Any string
	of        func(*task.Task) string
	// order lists the values that have a natural order. Others follow, by name.
	order []string
}

var suites = task.Suites()

// facets leave out the template. An agent can open the gallery too, and a task's kind can be its answer.
var facets = []facet{
	{Name: "suite", Any: "Any suite", of: func(t *task.Task) string { return cmp.Or(t.Suite, task.SuiteComponentBench) }, order: suites},
	{Name: "lib", Any: "Any library", of: func(t *task.Task) string { return t.Library }},
	{Name: "difficulty", Any: "Any difficulty", of: func(t *task.Task) string { return t.Bucket }, order: []string{"easy", "mid", "medium", "hard"}},
	{Name: "layout", Any: "Any layout", of: func(t *task.Task) string { return t.Claims.Layout }},
	factor("clutter"),
	factor("theme"),
}

func factor(name string) facet {
	f := scene.Factors()[slices.IndexFunc(scene.Factors(), func(f scene.Factor) bool { return f.Name == name })]
	of := func(t *task.Task) string {
		look := t.Scene.Look.Over(scene.Look{})
		return *f.Field(&look)
	}
	return facet{Name: name, Any: "Any " + name, of: of, order: f.Values}
}

// options lists the values that the tasks have, and the one chosen.
func (f facet) options(tasks []*task.Task, chosen string) []string {
	values := []string{chosen}
	for _, t := range tasks {
		values = append(values, f.of(t))
	}
	rank := func(value string) uint { return uint(slices.Index(f.order, value)) } // -1 comes last
	slices.SortFunc(values, func(a, b string) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) })
	return slices.DeleteFunc(slices.Compact(values), func(value string) bool { return value == "" })
}

// From keeps, of a query, what the gallery reads.
func From(query url.Values) string {
	kept := url.Values{}
	for name := range query {
		known := name == "q" || name == "page" || name == "brand" || slices.ContainsFunc(facets, func(f facet) bool { return f.Name == name })
		value := strings.TrimSpace(query.Get(name))
		if known && value != "" {
			kept.Set(name, value)
		}
	}
	return kept.Encode()
}

// listed gives the user's own tasks, then the rest of the set, and then any other suite that it leads to.
func listed(set *task.Set) []*task.Task {
	all := slices.Concat(set.Loaded(), set.All())
	for _, name := range suites {
		if suite, err := set.Suite(name); err == nil {
			all = append(all, suite.All()...)
		}
	}
	return task.NewSet(all...).All()
}

// title passes over a name that holds the task's template, as a generated task's does.
func title(t *task.Task) string {
	if t.Name != "" && (t.Template == "" || !strings.Contains(t.Name, t.Template)) {
		return t.Name
	}
	return cmp.Or(t.Scene.Frame.Title, t.ID)
}

func tags(t *task.Task) []string {
	all := []string{t.Bucket, t.Claims.Layout}
	if t.Suite != task.SuiteComponentBench {
		all = append(all, t.Suite)
	}
	if t.Scene.Look.Theme == "dark" {
		all = append(all, "dark")
	}
	if t.Derived {
		all = append(all, "derived")
	}
	return slices.DeleteFunc(all, func(tag string) bool { return tag == "" })
}

// matching keeps the tasks that have every chosen value, and a word that starts with each word of the search.
func matching(tasks []*task.Task, query url.Values) []*task.Task {
	const mostWords = 16
	words := strings.Fields(query.Get("q"))
	words = words[:min(len(words), mostWords)]
	for i, word := range words {
		words[i] = cmp.Or(strings.TrimSpace(plain(word)), word) // punctuation alone finds nothing
		// Chinese, Japanese and Thai put no spaces between words.
		if !strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Lo, r) }) {
			words[i] = " " + words[i]
		}
	}
	return slices.DeleteFunc(slices.Clone(tasks), func(t *task.Task) bool {
		if slices.ContainsFunc(facets, func(f facet) bool { return query.Get(f.Name) != "" && query.Get(f.Name) != f.of(t) }) {
			return true
		}
		if len(words) == 0 {
			return false
		}
		text := plain(strings.Join(append(tags(t), t.ID, title(t), t.Goal, t.Library), " "))
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(" "+text, word) })
	})
}

// plain lowers text, and turns its punctuation into spaces.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) {
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
}
