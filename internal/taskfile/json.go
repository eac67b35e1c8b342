package taskfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/problem"
)

var startsAsJSON = regexp.MustCompile(`^[\s\[]*(\{\s*["/]|[\[/])`)

const noComments = "invalid JSON: it has no comments; remove this one, or write YAML, where they start with #"

// splitJSON cuts a valid JSON array into its elements, and returns nil for any other text.
func splitJSON(text []byte) []Part {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) || !json.Valid(text) {
		return nil
	}
	var parts []Part
	elements := json.NewDecoder(bytes.NewReader(text))
	_, err := elements.Token()
	for counted, line := 0, 0; err == nil && elements.More() && len(parts) <= MaxRecords; {
		var element json.RawMessage
		err = elements.Decode(&element)
		end := int(elements.InputOffset())
		start := end - len(element)
		line += bytes.Count(text[counted:start], []byte("\n"))
		counted = start
		parts = append(parts, Part{Text: text[start:end], Offset: line})
	}
	return parts
}

// parseJSON reads one JSON value or several. YAML's parser would do, but that it
// refuses the surrogate pairs that Python writes for emoji. Both results are
// nil if the text does not look like JSON.
func parseJSON(text []byte) ([]*yaml.Node, *problem.Problem) {
	if !startsAsJSON.Match(text[:min(len(text), 4096)]) {
		return nil, nil
	}
	// This first pass has exact offsets for errors, and bounds the depth for the second.
	check := json.NewDecoder(bytes.NewReader(text))
	for {
		var value json.RawMessage
		err := check.Decode(&value)
		if errors.Is(err, io.EOF) {
			break
		}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at, message := min(max(int(syntax.Offset)-1, 0), len(text)-1), "invalid JSON: "+err.Error()
			if text[at] == '/' {
				message = noComments
			}
			return nil, &problem.Problem{Line: lineAt(text, at), Message: message}
		} else if err != nil {
			return nil, &problem.Problem{Line: lineAt(text, len(bytes.TrimSpace(text))), Message: "invalid JSON: the file ends before its brackets close"}
		}
	}
	r := jsonReader{text: text, line: 1, tokens: json.NewDecoder(bytes.NewReader(text))}
	r.tokens.UseNumber()
	var roots []*yaml.Node
	for root := r.next(); root != nil; root = r.next() {
		roots = append(roots, root)
	}
	return roots, nil
}

type jsonReader struct {
	text   []byte
	tokens *json.Decoder
	// line is that of the byte at offset.
	offset, line int
}

// next returns the next value, or nil at a closing bracket or the end.
func (r *jsonReader) next() *yaml.Node {
	token, err := r.tokens.Token()
	if err != nil || token == json.Delim('}') || token == json.Delim(']') {
		return nil
	}
	end := int(r.tokens.InputOffset())
	r.line += bytes.Count(r.text[r.offset:end], []byte("\n"))
	r.offset = end
	n := &yaml.Node{Kind: yaml.ScalarNode, Line: r.line}
	switch token := token.(type) {
	case json.Delim:
		n.Kind = yaml.SequenceNode
		if token == '{' {
			n.Kind = yaml.MappingNode
		}
		for child := r.next(); child != nil; child = r.next() {
			n.Content = append(n.Content, child)
		}
	case string:
		n.Value = token
	case nil:
		n.Tag = "!!null"
	default:
		n.Value = fmt.Sprint(token)
	}
	return n
}
