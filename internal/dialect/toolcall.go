package dialect

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var (
	taggedCall    = regexp.MustCompile(`<tool_call>\s*(\{|<function=)`)
	untaggedCall  = regexp.MustCompile(`(\{\s*"name"\s*:|<function=)`)
	xmlFunction   = regexp.MustCompile(`(?s)^<function=([\w.-]+)>(.*?)</function>`)
	xmlParameters = regexp.MustCompile(`(?s)<parameter=(\w+)>\n?(.*?)\n?</parameter>`)
)

// ToolCallText turns one of a completion's tool_calls back into the text that the server parsed it from.
func ToolCallText(name, arguments string) string {
	return "<tool_call>\n{\"name\": " + jsonText(name) + `, "arguments": ` + arguments + "}\n</tool_call>"
}

// findToolCalls returns the calls in <tool_call> tags, as JSON or as XML, up to the first that is broken.
// A server may drop the tags as special tokens, so the last call without them will do if none has any.
func findToolCalls(text string) (calls []call) {
	for at := taggedCall.FindStringSubmatchIndex(text); at != nil; at = taggedCall.FindStringSubmatchIndex(text) {
		c := toolCall(text[at[2]:])
		if calls = append(calls, c); c.broken {
			break
		}
		text = text[at[2]+len(c.source):]
	}
	if all := untaggedCall.FindAllStringIndex(text, -1); calls == nil && all != nil {
		return []call{toolCall(text[all[len(all)-1][0]:])}
	}
	return calls
}

// toolCall reads the call that text starts with.
func toolCall(text string) call {
	if match := xmlFunction.FindStringSubmatch(text); match != nil {
		c := call{name: match[1], source: match[0], broken: strings.TrimSpace(xmlParameters.ReplaceAllString(match[2], "")) != ""}
		for _, parameter := range xmlParameters.FindAllStringSubmatch(match[2], -1) {
			c.keywords = append(c.keywords, keyword{parameter[1], xmlValue(parameter[1], parameter[2])})
		}
		return c
	}
	var found struct {
		Name      string
		Arguments json.RawMessage
	}
	var args map[string]any
	decoder := json.NewDecoder(strings.NewReader(text))
	if decoder.Decode(&found) != nil || found.Arguments != nil && unmarshalTwice(found.Arguments, &args) != nil {
		source, _, _ := strings.Cut(text, "</tool_call>")
		return call{broken: true, source: strings.TrimSpace(source)}
	}
	c := call{name: found.Name, source: text[:decoder.InputOffset()]}
	for _, name := range slices.Sorted(maps.Keys(args)) {
		c.keywords = append(c.keywords, keyword{name, args[name]})
	}
	return c
}

// xmlValue has no schema to go by, so all that reads as a literal is one, apart from text to be typed.
func xmlValue(name, text string) any {
	if name == "text" {
		return text
	}
	s := scanner{text: strings.TrimSpace(text)}
	if value, ok := s.literal(0); ok && s.pos == len(s.text) {
		return value
	}
	return s.text
}

// toolCalls plays a reply's tagged calls, which outrank its text, as Python ones. It reports whether there are any.
func (b *builder) toolCalls(reply string, functions map[string]function) bool {
	if !taggedCall.MatchString(reply) {
		return false
	}
	for _, c := range findToolCalls(reply) {
		b.cite(c.source)
		b.perform(c, functions[c.name])
	}
	return true
}
