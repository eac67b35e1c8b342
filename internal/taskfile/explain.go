package taskfile

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
)

var (
	yamlError     = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)$`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
	recordKey     = regexp.MustCompile(`(^|\s|\\n)(id|success_trigger|canonical_predicate|target_state): *`)
	twoColons     = regexp.MustCompile(`^[\s-]*\w+:\s+[^\s"'\[{].*:(\s|$)`)
	bareColor     = regexp.MustCompile(`[\[,]\s*#[0-9a-fA-F]{3}`)
)

// UnknownAnchor starts the message for an alias to nothing.
const UnknownAnchor = "unknown anchor"

// explain turns the YAML parser's error into the line and cause that a person needs.
func explain(text []byte, err error) problem.List {
	if lost := LostLineBreaks(text); lost != nil {
		return lost
	}
	line, cause := 1, err.Error()
	if m := yamlError.FindStringSubmatch(cause); m != nil {
		line, _ = strconv.Atoi(cmp.Or(m[1], "1"))
		cause = m[2]
	}
	if strings.Contains(cause, "exceeded max depth") {
		return problem.List{{Line: line, Message: "the file is nested far too deeply"}}
	}
	lines := bytes.SplitAfter(text, []byte("\n"))
	if m := unknownAnchor.FindStringSubmatch(cause); m != nil {
		message := fmt.Sprintf("%s %q; define &%s above it, or put text that starts with * in quotes", UnknownAnchor, m[1], m[1])
		return problem.List{{Line: lineAt(text, max(bytes.Index(text, []byte("*"+m[1])), 0)), Message: message}}
	}
	if indented := badIndentation(lines); indented != nil {
		return indented
	}
	line = min(max(line, 1), len(lines))
	if strings.Contains(cause, "expected key") || strings.Contains(cause, "expected '-'") {
		line = firstBadLine(lines, line, err)
	}
	return problem.List{{Line: line, Message: "invalid YAML: " + cause + advice(cause, lines[line-1:min(line+1, len(lines))])}}
}

// firstBadLine finds the line that breaks a block, where the parser names the
// block's first: it is the last line of the shortest text that fails the same way.
func firstBadLine(lines [][]byte, from int, whole error) int {
	const mostLines = 20_000 // each probe parses the text again
	if len(lines) > mostLines {
		return from
	}
	return from + sort.Search(len(lines)-from, func(i int) bool {
		_, err := parseYAML(bytes.Join(lines[:from+i], nil))
		return err != nil && err.Error() == whole.Error()
	})
}

func advice(cause string, near [][]byte) string {
	switch text := bytes.Join(near, nil); {
	case bareColor.Match(text):
		return `; put colours in quotes, as in "#336699"`
	case strings.Contains(cause, "mapping values") && twoColons.Match(near[0]):
		return "; put text that has a colon in quotes"
	case strings.Contains(cause, "expected ','"):
		return "; close the bracket opened here or on the next line, and quote text that has a comma, colon, bracket or question mark"
	case strings.Contains(cause, "end of stream"):
		return "; close the quotes"
	case strings.Contains(cause, "cannot start any token"):
		return "; put text that starts with @, % or ` in quotes"
	case strings.Contains(cause, "expected ':'"):
		return "; write a key as \"key: value\", with a space after the colon"
	case strings.Contains(cause, "escape"):
		return "; put text that has a backslash in single quotes"
	default:
		return "; check the indentation and quotes of this line and the one above"
	}
}

// badIndentation reports each run of lines indented with tabs.
func badIndentation(lines [][]byte) (problems problem.List) {
	inRun := false
	for i, line := range lines {
		rest := bytes.TrimLeft(line, " -")
		if len(bytes.TrimSpace(rest)) == 0 {
			continue
		}
		if rest[0] == '\t' && !inRun {
			problems = append(problems, problem.Problem{Line: i + 1, Message: "the line is indented with a tab; YAML needs spaces"})
		}
		inRun = rest[0] == '\t'
	}
	return problems
}

// LostLineBreaks reports a text that is one line holding a whole block-style record.
func LostLineBreaks(text []byte) problem.List {
	text = bytes.TrimSpace(text)
	if bytes.Count(text, []byte("\n")) > 0 || bytes.HasPrefix(text, []byte("[")) || bytes.HasPrefix(bytes.TrimLeft(text, "- "), []byte("{")) ||
		len(recordKey.FindAll(text, 2)) < 2 {
		return nil
	}
	return problem.List{{Line: 1, Message: "the whole file is one line, so its line breaks seem to have been lost; copy it again from its source, or use JSON"}}
}
