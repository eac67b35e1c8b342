package runtime

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/go-sourcemap/sourcemap"

	"github.com/ctxserve/ctxserve/bundles"
)

// scriptName is what goja calls the bundled script.
const scriptName = "server.js"

// mostFrames is how many of the plugin's own calls an error lists.
const mostFrames = 4

// A tracedError is one of goja's, with its places in the plugin's sources.
type tracedError struct {
	error
	text string
}

func (e tracedError) Error() string { return e.text }
func (e tracedError) Unwrap() error { return e.error }

// trace rewords an error of goja's so that it starts with the place in the plugin's own files.
// Without a source map, or a place, it returns the error as it is.
func trace(err error, script bundles.Script) error {
	message, positions := dissect(err)
	if script.Map == nil || len(positions) == 0 {
		return err
	}
	// Parsing takes a while, so it waits for an error.
	sources, mapErr := sourcemap.Parse("", script.Map)
	if mapErr != nil {
		return err
	}
	var own []string
	thrownAt := ""
	for _, at := range positions {
		name, _, line, column, ok := sources.Source(at.Line, at.Column-1)
		if !ok || at.Filename != scriptName {
			continue
		}
		name = strings.TrimPrefix(name, "../") // the map is in the build's output folder
		place := fmt.Sprintf("%s:%d:%d", script.Locate(name), line, column+1)
		isOwn := strings.HasPrefix(name, "src/")
		if isOwn && len(own) < mostFrames && !slices.Contains(own, place) {
			own = append(own, place)
		} else if len(own) == 0 && thrownAt == "" {
			thrownAt = place
		}
	}
	switch {
	case len(own) == 0 && thrownAt == "":
		return err
	case len(own) == 0:
		return tracedError{err, thrownAt + ": " + message}
	}
	text := own[0] + ": " + message
	if thrownAt != "" {
		text += "\n    thrown at " + thrownAt
	}
	for _, place := range own[1:] {
		text += "\n    called from " + place
	}
	return tracedError{err, text}
}

// dissect returns what went wrong and where in the script, the innermost call first.
func dissect(err error) (message string, positions []file.Position) {
	var stack []goja.StackFrame
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && syntax.File != nil {
		return "SyntaxError: " + syntax.Message, []file.Position{syntax.File.Position(syntax.Offset)}
	} else if overflow, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		message, stack = "the calls never end", overflow.Stack()
	} else if stopped, ok := errors.AsType[*goja.InterruptedError](err); ok {
		message, stack = fmt.Sprint(stopped.Value()), stopped.Stack()
	} else if thrown, ok := errors.AsType[*goja.Exception](err); ok {
		message, stack = fmt.Sprint(thrown.Value()), thrown.Stack()
	}
	for _, frame := range stack {
		positions = append(positions, frame.Position())
	}
	return message, positions
}
