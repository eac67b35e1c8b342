package dialect

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxNesting = 8
	// maxBacktrack bounds the bytes read by attempts that turn out not to be
	// calls, which would otherwise be quadratic in the text's length.
	maxBacktrack = 8 * MaxBytes
)

var numberPattern = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`)

// A call is a Python call whose arguments are all literals.
type call struct {
	name       string
	positional []any
	keywords   []keyword
	// spaced is set when white space parts the name from its bracket, as in prose.
	spaced bool
	// hyphenated is set when the name is the end of a word, as in "right-click".
	hyphenated bool
	// broken is set when it starts as a call does, but cannot be read.
	broken bool
	// source is the call as it was written.
	source string
}

type keyword struct {
	name  string
	value any
}

// A scanner reads Python literals. Its methods report failure and leave pos where they stopped.
type scanner struct {
	text string
	pos  int
	// prose takes only a lone # for a comment, and not that of "## Action" or "row #3".
	prose bool
}

// argumentStart tells a malformed call from prose, such as "click(s)" or "mouse_click(x, y)".
var argumentStart = regexp.MustCompile(`^\( *(\w+ *=|[-\d.'"“‘\[(]|$)`)

func firstLine(text string) string {
	line, _, _ := strings.Cut(text[:min(len(text), 200)], "\n")
	return strings.ToValidUTF8(strings.TrimSpace(line), "")
}

// findCalls returns the calls in text, passing over prose and comments.
func findCalls(text string, prose bool) ([]call, error) {
	var calls []call
	s := scanner{text: text, prose: prose}
	backtracked := 0
	for s.skipSpace(); s.pos < len(text); s.skipSpace() {
		name := s.identifier()
		if name == "" {
			s.pos++
			continue
		}
		start, end := s.pos-len(name), s.pos
		hyphenated := start > 1 && text[start-1] == '-' && text[start-2] > ' '
		if c, ok := s.call(name); ok {
			c.source, c.hyphenated = text[start:s.pos], hyphenated
			calls = append(calls, c)
			continue
		}
		if strings.HasPrefix(text[end:], "(") && argumentStart.MatchString(firstLine(text[end:])) {
			calls = append(calls, call{name: name, source: firstLine(text[start:]), hyphenated: hyphenated, broken: true})
		}
		backtracked += s.pos - end
		if backtracked > maxBacktrack {
			return nil, valueError("The action has too many unclosed brackets or quotes.")
		}
		s.pos = end
	}
	return calls, nil
}

func (s *scanner) skipSpace() {
	for inComment := false; s.pos < len(s.text); s.pos++ {
		switch c := s.text[s.pos]; {
		case c == '#' && (!s.prose || strings.HasPrefix(s.text[s.pos:], "# ") && !strings.HasSuffix(s.text[:s.pos], "#")):
			inComment = true
		case c == '\n':
			inComment = false
		case !inComment && c != ' ' && c != '\t' && c != '\r':
			return
		}
	}
}

func (s *scanner) eat(c byte) bool {
	s.skipSpace()
	if s.pos < len(s.text) && s.text[s.pos] == c {
		s.pos++
		return true
	}
	return false
}

func (s *scanner) identifier() string {
	start := s.pos
	for ; s.pos < len(s.text); s.pos++ {
		c := s.text[s.pos]
		letter := c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		if !letter && (s.pos == start || c < '0' || c > '9') {
			break
		}
	}
	return s.text[start:s.pos]
}

func (s *scanner) call(name string) (call, bool) {
	end := s.pos
	if !s.eat('(') {
		return call{}, false
	}
	c := call{name: name, spaced: s.pos > end+1}
	ok := s.sequence(')', func() bool {
		start := s.pos
		if key := s.identifier(); key != "" && s.eat('=') {
			value, ok := s.literal(0)
			c.keywords = append(c.keywords, keyword{key, value})
			return ok
		}
		s.pos = start
		value, ok := s.literal(0)
		c.positional = append(c.positional, value)
		return ok && len(c.keywords) == 0
	})
	return c, ok
}

// sequence reads comma-separated items up to the closing bracket.
func (s *scanner) sequence(closing byte, item func() bool) bool {
	for !s.eat(closing) {
		if !item() {
			return false
		}
		if !s.eat(',') {
			return s.eat(closing)
		}
	}
	return true
}

// literal gives values of the types that encoding/json does.
func (s *scanner) literal(depth int) (any, bool) {
	switch {
	case depth > maxNesting:
		return nil, false
	case s.eat('['):
		return s.list(']', depth)
	case s.eat('('):
		return s.list(')', depth)
	case s.eat('{'):
		return s.dict(depth)
	case s.eat('\''), s.eat('"'):
		return s.quoted()
	}
	if digits := numberPattern.FindString(s.text[s.pos:]); digits != "" {
		s.pos += len(digits)
		number, err := strconv.ParseFloat(digits, 64)
		return number, err == nil
	}
	switch s.identifier() {
	case "True":
		return true, true
	case "False":
		return false, true
	case "None":
		return nil, true
	}
	return nil, false
}

func (s *scanner) list(closing byte, depth int) (any, bool) {
	list := []any{}
	ok := s.sequence(closing, func() bool {
		item, ok := s.literal(depth + 1)
		list = append(list, item)
		return ok
	})
	return list, ok
}

func (s *scanner) dict(depth int) (any, bool) {
	dict := map[string]any{}
	ok := s.sequence('}', func() bool {
		key, ok := s.literal(depth + 1)
		name, isText := key.(string)
		if !ok || !isText || !s.eat(':') {
			return false
		}
		dict[name], ok = s.literal(depth + 1)
		return ok
	})
	return dict, ok
}

// quoted reads a string whose first quote has just been eaten.
func (s *scanner) quoted() (any, bool) {
	quote := s.text[s.pos-1 : s.pos]
	if strings.HasPrefix(s.text[s.pos:], quote+quote) {
		quote = strings.Repeat(quote, 3)
		s.pos += 2
	}
	var text strings.Builder
	for s.pos < len(s.text) {
		switch rest := s.text[s.pos:]; {
		case strings.HasPrefix(rest, quote):
			s.pos += len(quote)
			return strings.ToValidUTF8(text.String(), string(utf8.RuneError)), true
		case rest[0] == '\n' && len(quote) == 1:
			return nil, false
		case rest[0] == '\\':
			value, size := unescape(rest)
			text.WriteString(value)
			s.pos += size
		default:
			text.WriteByte(rest[0])
			s.pos++
		}
	}
	return nil, false
}

// unescape reads the escape that text starts with. As in Python, an unknown one keeps its backslash.
func unescape(text string) (value string, size int) {
	if len(text) > 1 {
		switch text[1] {
		case '\n':
			return "", 2
		case '\'', '"':
			return text[1:2], 2
		}
	}
	r, _, rest, err := strconv.UnquoteChar(text, 0)
	if err != nil {
		return `\`, 1
	}
	return string(r), len(text) - len(rest)
}
