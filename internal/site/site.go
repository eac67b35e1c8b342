// Package site writes what only people see: the gallery, the bar above a task, and error pages.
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
	Renderers []plugins.Renderer
	// LibraryOf names the library that draws a task unless another is asked for.
	LibraryOf func(*task.Task) string
}

// A Start is a task with the settings of an episode.
type Start struct {
	Task    *task.Task
	Library string
	// Engine is empty if the server's default will do.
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
	for _, r := range s.Renderers {
		info, other := r.Info(), st
		other.Library = info.Name
		links = append(links, choiceLink{cmp.Or(info.Title, info.Name), s.link("/task/", other), other == st})
	}
	return links
}

// engineOf gives the shared engine for a library that lacks the one asked for.
func (s *Site) engineOf(st Start) string {
	i := slices.IndexFunc(s.Renderers, func(r plugins.Renderer) bool { return r.Info().Name == st.Library })
	if i < 0 || plugins.InEngine(s.Renderers[i], st.Engine) == nil {
		return plugins.EngineShared
	}
	return cmp.Or(st.Engine, plugins.EngineShared)
}

// engineLinks is empty for a library that has only one engine.
func (s *Site) engineLinks(st Start) []choiceLink {
	shared, native := st, st
	shared.Engine, native.Engine = plugins.EngineShared, plugins.EngineNative
	if s.engineOf(native) != native.Engine {
		return nil
	}
	return []choiceLink{{"Shared menu", s.link("/task/", shared), st != native}, {"Native menu", s.link("/task/", native), st == native}}
}

var (
	//go:embed web/*.html web/site.css
	files embed.FS
	//go:embed web/gallery.ts
	galleryScript string
)

var templates = sync.OnceValue(func() *template.Template {
	script := template.JS(pagescript.Module(galleryScript)())
	return template.Must(template.New("").Funcs(template.FuncMap{
		"words":  func(name string) string { return strings.ReplaceAll(name, "_", " ") },
		"script": func() template.JS { return script },
	}).ParseFS(files, "web/*"))
})

func write(name string, data any) ([]byte, error) {
	var page bytes.Buffer
	err := templates().ExecuteTemplate(&page, name, data)
	return page.Bytes(), err
}
