package domain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A Shell is what the page draws around a frame.
type Shell scene.App

// SceneShell returns the shell of a scene that is about the domain. That of a user's own holds its content, so that the scene stands alone.
func (d *Domain) SceneShell() scene.Shell {
	if d.IsOwn() {
		return scene.Shell{Content: (*scene.App)(&d.Shell)}
	}
	return scene.Shell{App: d.Name}
}

// ShellAround returns the shell of a scene's app, less whatever could be taken for a part of the task.
func ShellAround(s *scene.Scene) Shell {
	var app Shell
	if s.Shell.Content != nil {
		app = Shell(*s.Shell.Content)
		app.Icon = cmp.Or(app.Icon, "grid")
	} else if d := Named(cmp.Or(s.Shell.App, "workspace")); d != nil {
		app = d.Shell
	}
	app.Name = cmp.Or(s.Shell.Name, app.Name)
	if len(s.Shell.Nav) > 0 {
		app.Nav = make([]scene.NavItem, len(s.Shell.Nav))
		for i, label := range s.Shell.Nav {
			app.Nav[i] = scene.NavItem{Label: label}
		}
	}
	clashes := newReserved(s).clashes
	for _, text := range []*string{&app.Name, &app.Search, &app.Action} {
		if clashes(*text) {
			*text = ""
		}
	}
	app.Nav = without(app.Nav, func(n scene.NavItem) bool { return clashes(n.Label, n.Count) })
	for i, item := range app.Nav {
		app.Nav[i].Icon = cmp.Or(item.Icon, "folder")
	}
	app.Stats = without(app.Stats, func(s scene.Stat) bool { return clashes(s.Label, s.Value, s.Meta) })
	app.Charts = without(app.Charts, func(c scene.Chart) bool { return clashes(c.Title, c.Meta) })
	app.Lists = without(app.Lists, func(l scene.List) bool { return clashes(l.Title) })
	for i, l := range app.Lists {
		app.Lists[i].Rows = without(l.Rows, func(r [2]string) bool { return clashes(r[0], r[1]) })
	}
	return app
}

// without returns a copy, never nil.
func without[T any](all []T, drop func(T) bool) []T {
	return slices.DeleteFunc(append([]T{}, all...), drop)
}

// reserved is the text that the shell must not show, in lower case.
type reserved struct {
	// anywhere holds the targets' labels, which no text may contain. whole also holds the menus' labels, which no text may equal.
	anywhere []string
	whole    map[string]bool
}

func newReserved(s *scene.Scene) reserved {
	const shortest = 3 // a label such as "A" is part of most text, and is not mistaken for it
	r := reserved{whole: map[string]bool{}}
	for _, t := range s.Targets() {
		for _, label := range []string{t.Label, t.Column} {
			r.whole[strings.ToLower(label)] = true
			if len(label) >= shortest {
				r.anywhere = append(r.anywhere, strings.ToLower(label))
			}
		}
	}
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			for _, label := range slices.Concat(item.Options, []string{item.Name(), item.OK, item.Cancel}) {
				r.whole[strings.ToLower(label)] = true
			}
		}
	}
	delete(r.whole, "")
	return r
}

func (r reserved) clashes(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool {
		text = strings.ToLower(text)
		return r.whole[text] || slices.ContainsFunc(r.anywhere, func(label string) bool { return strings.Contains(text, label) })
	})
}
