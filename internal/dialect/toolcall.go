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
		calls = append(calls, c)
		if c.broken || len(calls) > MaxOps {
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
			c.keywords = append(c.keywords, keyword{parameter[1], untypedValue(parameter[1], parameter[2])})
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

// untypedValue reads an argument that came as text whatever its type, as XML gives it.
// All that reads as a literal is one, apart from what is to be typed or pressed.
func untypedValue(name, text string) any {
	if name == "text" {
		return text
	}
	s := scanner{text: strings.TrimSpace(text)}
	value, ok := s.literal(0)
	_, isNumber := value.(float64)
	if !ok || s.pos < len(s.text) || isNumber && (name == "key" || name == "keys") {
		return s.text
	}
	return value
}

// callsAsXML rewrites a reply's JSON tool calls in the XML that Qwen3.5 writes, which a server may have turned into JSON.
func callsAsXML(reply string) string {
	if len(reply) > MaxBytes { // it is not read either
		return reply
	}
	for _, c := range findToolCalls(reply) {
		if c.broken || !strings.HasPrefix(c.source, "{") {
			continue
		}
		xml := "<function=" + c.name + ">\n"
		for _, k := range c.keywords {
			value, isText := k.value.(string)
			if !isText {
				value = spacedJSON(k.value)
			}
			xml += "<parameter=" + k.name + ">\n" + value + "\n</parameter>\n"
		}
		reply = strings.Replace(reply, c.source, xml+"</function>", 1)
	}
	return reply
}

// spacedJSON puts a space after each comma of a list, as models do.
func spacedJSON(value any) string {
	list, isList := value.([]any)
	if !isList {
		return jsonText(value)
	}
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = jsonText(item)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// toolCalls plays a reply's tagged calls as if they were Python calls. They outrank its text. It reports whether there are any.
func (b *builder) toolCalls(reply string, functions map[string]function) bool {
	if !taggedCall.MatchString(reply) {
		return false
	}
	for _, c := range played(b, findToolCalls(reply)) {
		b.addSource(c.source)
		b.perform(c, functions[c.name])
	}
	return true
}
