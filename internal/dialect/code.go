package dialect

import (
	"regexp"
	"slices"
	"strings"
)

// This file finds the pyautogui code in a reply.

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
