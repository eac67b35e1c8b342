package taskfile

import (
	"bytes"
	"errors"
	"io"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// A Part is some whole lines of a file.
type Part struct {
	Text []byte
	// Offset counts the lines before it.
	Offset int
}

// Split cuts a YAML list into its entries. Parsed one by one, they need little
// memory, share the work between cores and each give their own syntax error.
// Any other text is one part. An entry that uses another's anchor does not
// parse alone, so after a failure the caller tries the whole.
func Split(text []byte) []Part {
	var parts []Part
	start, startLine, offset, number, inList := 0, 0, 0, 0, false
	for line := range bytes.Lines(text) {
		trimmed := bytes.TrimSpace(line)
		switch {
		case len(trimmed) == 0, trimmed[0] == '#':
		case bytes.HasPrefix(line, []byte("- ")), bytes.Equal(line, []byte("-\n")):
			if inList {
				parts = append(parts, Part{text[start:offset], startLine})
				start, startLine = offset, number
			}
			inList = true
		case inList && (line[0] == ' ' || line[0] == '\t'):
		case !inList && string(trimmed) == "---":
		default:
			return []Part{{Text: text}}
		}
		offset, number = offset+len(line), number+1
	}
	return append(parts, Part{text[start:], startLine})
}

// Documents parses the part as YAML or JSON, and returns each document's root.
// Lines are counted from the start of the file.
func (p Part) Documents() ([]*yaml.Node, problem.List) {
	roots, jsonProblem := parseJSON(p.Text)
	if roots == nil {
		var err error
		// YAML's flow style is JSON with comments and trailing commas, so it gets a try too.
		if roots, err = parseYAML(p.Text); err != nil {
			problems := explain(p.Text, err)
			if jsonProblem != nil {
				problems = problem.List{*jsonProblem}
			}
			for i := range problems {
				problems[i].Line += p.Offset
			}
			return nil, problems
		}
	}
	for _, root := range roots {
		shift(root, p.Offset)
	}
	return roots, nil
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
