// Package problem collects the mistakes in a task, so that all of them can be
// reported at once, each with its place.
package problem

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Path leads to a value through a task file's keys and list indexes.
type Path []any

// To returns p extended by steps, each a string key or an int index.
func (p Path) To(steps ...any) Path { return slices.Concat(p, steps) }

// HasPrefix reports whether p is prefix or lies inside it.
func (p Path) HasPrefix(prefix Path) bool {
	return len(p) >= len(prefix) && slices.Equal(p[:len(prefix)], prefix)
}

// String gives a form such as body[2].label.
func (p Path) String() string {
	var b strings.Builder
	for _, step := range p {
		if index, ok := step.(int); ok {
			fmt.Fprintf(&b, "[%d]", index)
			continue
		}
		fmt.Fprintf(&b, ".%s", step)
	}
	return strings.TrimPrefix(b.String(), ".")
}

// A Problem is one mistake. A validator gives its Path; the loader adds the rest.
type Problem struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Task    string `json:"task,omitempty"`
	Message string `json:"message"`
	Path    Path   `json:"-"`
}

// String gives one line, in the form that editors link to.
func (p Problem) String() string {
	place := p.File
	switch {
	case p.File == "":
		place = p.Path.String()
	case p.Line > 0:
		place += ":" + strconv.Itoa(p.Line)
	}
	parts := slices.DeleteFunc([]string{place, p.Task, p.Message}, func(s string) bool { return s == "" })
	return strings.ReplaceAll(strings.Join(parts, ": "), "\n", `\n`)
}

// A List of problems is an error with a line for each.
type List []Problem

// Add records a problem at a path.
func (l *List) Add(at Path, format string, args ...any) {
	*l = append(*l, Problem{Path: at, Message: fmt.Sprintf(format, args...)})
}

// Err returns l as an error, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	return l
}

// maxShown keeps a file that repeats one mistake from flooding a terminal.
const maxShown = 200

func (l List) Error() string {
	var lines []string
	for _, p := range l[:min(len(l), maxShown)] {
		lines = append(lines, p.String())
	}
	if len(l) > maxShown {
		lines = append(lines, fmt.Sprintf("and %d more problems", len(l)-maxShown))
	}
	return strings.Join(lines, "\n")
}
