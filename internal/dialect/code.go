package dialect

import (
	"regexp"
	"slices"
	"strings"
)

// This file finds the pyautogui code in a reply, and the statements in that code.

var (
	codeFence = regexp.MustCompile("(?s)```(.*?)(?:```|$)")
	// fenceTag matches the name of a fence's language.
	fenceTag = regexp.MustCompile(`^(?:(?i:python3?|py|code)\s|[A-Za-z][\w+-]*[ \t\r]*\n)`)
	codeCall = regexp.MustCompile(`\b(pyautogui|computer)\.\w+\(`)
	codeLine = regexp.MustCompile(`^\s*((pyautogui|computer|time)\.|import |(for|while|if|with) .*:)`)
	// codeWord matches the line with which a model ends the episode, or waits.
	codeWord = regexp.MustCompile(`^\s*(DONE|FAIL|WAIT)\s*$`)
)

// codeBlocks returns the code of each fence that holds an action. If none does, it returns the last fence, whose
// fault is then reported. Without a fence it takes the last call, with the lines of code around it.
func codeBlocks(reply string) []string {
	var fences, actions []string
	for _, match := range codeFence.FindAllStringSubmatch(reply, -1) {
		code := match[1]
		if tag := fenceTag.FindString(code); !codeWord.MatchString(tag) {
			code = code[len(tag):]
		}
		code = strings.TrimSpace(code)
		if code != "" {
			fences = append(fences, code)
		}
		if codeCall.MatchString(code) || slices.ContainsFunc(strings.Split(code, "\n"), codeWord.MatchString) {
			actions = append(actions, code)
		}
	}
	switch {
	case actions != nil:
		return actions
	case fences != nil:
		return fences[len(fences)-1:]
	}
	return []string{unfencedCode(reply)}
}

func lastCodeBlock(reply string) string {
	blocks := codeBlocks(reply)
	return blocks[len(blocks)-1]
}

func unfencedCode(reply string) string {
	lines := strings.Split(strings.TrimSpace(reply), "\n")
	for end, line := range slices.Backward(lines) {
		calls := codeCall.FindAllStringIndex(line, -1)
		switch {
		case end == len(lines)-1 && codeWord.MatchString(line), calls != nil && codeLine.MatchString(line):
			return codeEndingAt(lines, end)
		case calls != nil:
			return leadingCallSource(line[calls[len(calls)-1][0]:])
		}
	}
	return ""
}

// codeEndingAt joins a line with the lines of code just before it.
func codeEndingAt(lines []string, end int) string {
	start := end
	for start > 0 && (codeLine.MatchString(lines[start-1]) || strings.TrimSpace(lines[start-1]) == "") {
		start--
	}
	return strings.TrimSpace(strings.Join(lines[start:end+1], "\n"))
}

// leadingCallSource cuts the prose from after a call. It keeps all of one that is malformed.
func leadingCallSource(text string) string {
	s := scanner{text: text, pos: strings.Index(text, "(")}
	if _, ok := s.call(""); ok {
		return text[:s.pos]
	}
	return text
}

var (
	// noEffect matches the statements that change nothing here.
	noEffect   = regexp.MustCompile(`^(import |from \w+ import |pyautogui\.(PAUSE|FAILSAFE) *=)[^\n;]*`)
	dottedName = regexp.MustCompile(`^[A-Za-z_][\w.]*`)
	withHold   = regexp.MustCompile(`^with +pyautogui\.hold\b`)
)

// holdStatement reads "with pyautogui.hold(keys):" and its block, if that comes next.
func (s *scanner) holdStatement() (hold call, block string, ok bool) {
	opening := withHold.FindString(s.text[s.pos:])
	if opening == "" {
		return call{}, "", false
	}
	rest := scanner{text: s.text, pos: s.pos + len(opening)}
	hold, ok = rest.call("pyautogui.hold")
	if !ok || !strings.HasPrefix(s.text[rest.pos:], ":") {
		return call{}, "", false
	}
	depth, start := s.pos-(strings.LastIndex(s.text[:s.pos], "\n")+1), rest.pos+1
	s.pos = start
	for line := range strings.Lines(s.text[start:]) {
		words := strings.TrimLeft(line, " \t\r\n")
		if s.pos > start && words != "" && len(line)-len(words) <= depth {
			break
		}
		s.pos += len(line)
	}
	return hold, s.text[start:s.pos], true
}

// statement reads one statement. It gives false for one that has no effect, and a broken call for one that is not plain.
func (s *scanner) statement() (call, bool) {
	rest := s.text[s.pos:]
	if skipped := noEffect.FindString(rest); skipped != "" || rest[0] == ';' {
		s.pos += max(len(skipped), 1)
		return call{}, false
	}
	if rest[0] == '"' || rest[0] == '\'' {
		_, isDocstring := s.literal(0)
		return call{broken: true, source: firstLine(rest)}, !isDocstring
	}
	name := dottedName.FindString(rest)
	s.pos += len(name)
	c, ok := call{name: name}, true
	if !codeWord.MatchString(name) {
		c, ok = s.call(name)
	}
	c.broken, c.source = !ok, firstLine(rest)
	return c, true
}
