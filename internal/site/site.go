// Package site writes what only people see: the gallery, the bar above a task, and the pages for errors and waits.
package site

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// A Site is what its pages need to know of their server.
type Site struct {
	// Prefix goes before every path.
	Prefix    string
	Renderers func() []plugins.Renderer
	// LibraryOf names the library that draws a task unless another is asked for.
	LibraryOf func(*task.Task) string
	// Engine and Opener are the server's defaults, if it has some of its own.
	Engine, Opener string
}

// A Start is a task with the settings of an episode.
type Start struct {
	Task    *task.Task
	Library string
	// Engine is empty if each library is to have its default.
	Engine string
	Seed   int64
	// Others holds the other settings, as a query.
	Others string
	// From is the query of the gallery that led to it.
	From string
}

func (s *Site) home(query string) string { return strings.TrimSuffix(s.Prefix+"/?"+query, "?") }

// link returns the path of a task's page or preview.
func (s *Site) link(route string, st Start) string {
	link := s.Prefix + route + url.PathEscape(st.Task.ID) + "?lib=" + url.QueryEscape(st.Library)
	if st.Engine != "" {
		link += "&engine=" + s.engineOf(st)
	}
	if st.Seed != 0 {
		link += "&seed=" + strconv.FormatInt(st.Seed, 10)
	}
	if st.Others != "" {
		link += "&" + st.Others
	}
	if st.From != "" {
		link += "&from=" + url.QueryEscape(st.From)
	}
	return link
}

type choiceLink struct {
	Title, URL string
	Current    bool
}

func (s *Site) libraryLinks(st Start) (links []choiceLink) {
	for _, r := range s.Renderers() {
		info, other := r.Info(), st
		other.Library = info.Name
		links = append(links, choiceLink{cmp.Or(info.Title, info.Name), s.link("/task/", other), other == st})
	}
	return links
}

// engineOf gives the engine asked for, or the library's default if none was or if it lacks that one.
func (s *Site) engineOf(st Start) string {
	all := s.Renderers()
	r := all[slices.IndexFunc(all, func(r plugins.Renderer) bool { return r.Info().Name == st.Library })]
	if st.Engine == "" || plugins.InEngine(r, st.Engine) == nil {
		return plugins.DefaultEngine(r)
	}
	return st.Engine
}

// engineLinks is empty for a library that has only one engine.
func (s *Site) engineLinks(st Start) []choiceLink {
	var links []choiceLink
	for _, engine := range []struct{ name, title string }{{plugins.EngineNative, "Native menu"}, {plugins.EngineShared, "Shared menu"}} {
		other := st
		other.Engine = engine.name
		if s.engineOf(other) != engine.name {
			return nil
		}
		links = append(links, choiceLink{engine.title, s.link("/task/", other), s.engineOf(st) == engine.name})
	}
	return links
}

var (
	//go:embed web/*.html web/*.css
	files embed.FS
	//go:embed web/gallery.ts
	gallerySource string
	//go:embed web/bar.ts
	barSource string
)

var templates = sync.OnceValue(func() *template.Template {
	galleryScript, barScript := pagescript.Module(gallerySource), pagescript.Module(barSource)
	return template.Must(template.New("").Funcs(template.FuncMap{
		"words":         func(name string) string { return strings.ReplaceAll(name, "_", " ") },
		"galleryScript": func() template.JS { return template.JS(galleryScript()) },
		"barScript":     func() template.JS { return template.JS(barScript()) },
	}).ParseFS(files, "web/*"))
})

func write(name string, data any) ([]byte, error) {
	var page bytes.Buffer
	err := templates().ExecuteTemplate(&page, name, data)
	return page.Bytes(), err
}
