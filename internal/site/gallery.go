package site

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/task"
)

const tasksPerPage = 96

type galleryPage struct {
	Home, Search string
	Filters      []filter
	Cards        []card
	// Brand is the one that the previews and links are in, or empty for each task's own.
	Brand          string
	Brands         []string
	Total, Matches int
	Filtered       bool
	Page, Pages    int
	Previous, Next string
}

type filter struct {
	facet
	Options []string
	Chosen  string
}

type card struct {
	ID, Title, Goal string
	URL, Preview    string
	Tags            []string
	Links           []choiceLink
}

// Gallery lists the tasks that match the query.
func (s *Site) Gallery(set *task.Set, query url.Values) ([]byte, error) {
	all, from := listed(set), From(query)
	matches := matching(all, query)
	g := galleryPage{Home: s.home(""), Search: query.Get("q"), Total: len(all), Matches: len(matches), Filtered: query.Get("q") != ""}
	for _, f := range facets {
		chosen := query.Get(f.Name)
		options := f.options(all, chosen)
		if len(options) > 1 || chosen != "" {
			g.Filters = append(g.Filters, filter{f, options, chosen})
		}
		g.Filtered = g.Filtered || chosen != ""
	}
	g.Brand = strings.ToLower(strings.TrimSpace(query.Get("brand")))
	g.Brands = brandsOnOffer(set, g.Brand)
	asked, _ := strconv.Atoi(query.Get("page")) // anything else is the first page
	g.Pages = max(1, (len(matches)+tasksPerPage-1)/tasksPerPage)
	g.Page = min(max(asked, 1), g.Pages)
	if g.Page > 1 {
		g.Previous = s.home(atPage(query, g.Page-1))
	}
	if g.Page < g.Pages {
		g.Next = s.home(atPage(query, g.Page+1))
	}
	for _, t := range matches[(g.Page-1)*tasksPerPage : min(g.Page*tasksPerPage, len(matches))] {
		if fitted, err := t.WithOpener(s.Opener); err == nil { // otherwise the task's page says why it cannot be played
			t = fitted
		}
		own := Start{Task: t, Library: s.LibraryOf(t), Engine: s.Engine}
		if g.Brand != "" {
			own.Others = "brand=" + url.QueryEscape(g.Brand)
		}
		preview := s.link("/preview/", own)
		own.From = from
		g.Cards = append(g.Cards, card{
			ID: t.ID, Title: title(t), Goal: t.Goal, URL: s.link("/task/", own), Preview: preview, Tags: tags(t), Links: s.libraryLinks(own),
		})
	}
	return write("gallery.html", g)
}

// brandsOnOffer lists the user's own brands, the stock look, a few seeded ones, and any other that was chosen.
func brandsOnOffer(set *task.Set, chosen string) (names []string) {
	for _, b := range set.Brands() {
		names = append(names, b.Name)
	}
	for n := range 9 {
		names = append(names, strconv.Itoa(n))
	}
	if chosen != "" && !slices.Contains(names, chosen) {
		names = append(names, chosen)
	}
	return names
}

func atPage(query url.Values, page int) string {
	query.Del("page")
	if page > 1 {
		query.Set("page", strconv.Itoa(page))
	}
	return From(query)
}

// Next returns the path of the task that follows in the gallery's list, or else of that list.
// It keeps every setting but the seed, and the library only if the person chose it.
func (s *Site) Next(set *task.Set, st Start) string {
	query, _ := url.ParseQuery(st.From) // From wrote it
	matches := matching(listed(set), query)
	i := 1 + slices.IndexFunc(matches, func(t *task.Task) bool { return t.ID == st.Task.ID })
	if i == len(matches) {
		return s.home(st.From)
	}
	if st.Library == s.LibraryOf(st.Task) {
		st.Library = s.LibraryOf(matches[i])
	}
	st.Task, st.Seed, st.From = matches[i], 0, atPage(query, 1+i/tasksPerPage)
	return s.link("/task/", st)
}
