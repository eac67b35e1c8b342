package taskfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// The limits that bound the memory which parsing takes.
const (
	// MaxRecords is how many records a file may hold. Split stops just beyond it.
	MaxRecords = 200_000
	// maxPunctuation stands for the number of values in text that is parsed in one go.
	maxPunctuation = 5_000_000
)

// A Part is a piece of a file.
type Part struct {
	Text []byte
	// Offset counts the lines before it.
	Offset int
	// IsEntry says that it is exactly one entry of a YAML list.
	IsEntry bool
}

// Split cuts a list into its entries, or a stream into its documents. Parsed
// one by one, they need little memory, share the work between cores and each
// give their own syntax error. A part that uses another's anchor does not parse
// alone, so after a failure the caller tries the whole.
func Split(text []byte) []Part {
	if parts := splitJSON(text); parts != nil {
		return parts
	}
	if !isPlainList(text) {
		return splitBefore(text, false, func(line []byte) bool { return string(bytes.TrimRight(line, " \n")) == "---" })
	}
	inList := false
	return splitBefore(text, true, func(line []byte) bool {
		// What comes before the first entry stays with it.
		cut := inList && startsEntry(line)
		inList = inList || startsEntry(line)
		return cut
	})
}

func startsEntry(line []byte) bool {
	return bytes.HasPrefix(line, []byte("- ")) || string(line) == "-\n"
}

// isPlainList reports whether text is one document, a block list at the margin.
func isPlainList(text []byte) bool {
	inList := false
	for line := range bytes.Lines(text) {
		switch trimmed := bytes.TrimSpace(line); {
		case len(trimmed) == 0, trimmed[0] == '#':
		case startsEntry(line):
			inList = true
		case inList && (line[0] == ' ' || line[0] == '\t'):
		case !inList && string(trimmed) == "---":
		default:
			return false
		}
	}
	return inList
}

func splitBefore(text []byte, entries bool, startsPart func(line []byte) bool) []Part {
	var parts []Part
	start, startLine, offset, number := 0, 0, 0, 0
	for line := range bytes.Lines(text) {
		if startsPart(line) && offset > 0 && len(parts) < MaxRecords {
			parts = append(parts, Part{text[start:offset], startLine, entries})
			start, startLine = offset, number
		}
		offset, number = offset+len(line), number+1
	}
	return append(parts, Part{text[start:], startLine, entries})
}

// Documents parses the part as YAML or JSON, and returns each document's root.
// Lines are counted from the start of the file.
func (p Part) Documents() ([]*yaml.Node, problem.List) {
	roots, problems := parse(p.Text)
	for i := range problems {
		problems[i].Line += p.Offset
	}
	for _, root := range roots {
		shift(root, p.Offset)
	}
	return roots, problems
}

func parse(text []byte) ([]*yaml.Node, problem.List) {
	punctuation := 0
	for _, mark := range []string{"\n", ",", ":", "[", "{", "- "} {
		punctuation += bytes.Count(text, []byte(mark))
	}
	if punctuation > maxPunctuation {
		return nil, problem.List{{Line: 1, Message: fmt.Sprintf(
			"the text is beyond the limit of about %d values that are read in one piece; make the file a plain list of tasks, or split it", maxPunctuation)}}
	}
	roots, notJSON := parseJSON(text)
	if roots != nil {
		return roots, nil
	}
	// YAML takes JSON with trailing commas, but would read a comment as part of the next key.
	if notJSON == nil || notJSON.Message != noComments {
		roots, err := parseYAML(text)
		if err == nil {
			return roots, nil
		}
		if notJSON == nil {
			return nil, explain(text, err)
		}
	}
	return nil, problem.List{*notJSON}
}

func parseYAML(text []byte) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		roots = append(roots, document.Content...)
	}
}

func shift(n *yaml.Node, lines int) {
	n.Line += lines
	for _, child := range n.Content {
		shift(child, lines)
	}
}
