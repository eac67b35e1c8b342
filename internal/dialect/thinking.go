package dialect

import (
	"regexp"
	"slices"
	"strings"
)

// A reply is thinking and an answer. Only the answer is played, since the thinking may hold actions that the
// model went on to reject. If there is no answer, the model may have forgotten to end its thinking, so an action
// that is the very last thing in it is played. A server that gives the thinking in a field of its own has it put
// back by Generated, so a run and a step follow this one rule.

// thinkingTags lists the tags that models put around their thinking.
var thinkingTags = []struct{ open, close string }{
	{"<think>", "</think>"},
	{"<thinking>", "</thinking>"},
	{"<thought>", "</thought>"},
	{"<reasoning>", "</reasoning>"},
	{"<seed:think>", "</seed:think>"},
	{"<|begin_of_thought|>", "<|end_of_thought|>"},
	{"<|channel>", "<channel|>"},
	{"[THINK]", "[/THINK]"},
	{"◁think▷", "◁/think▷"},
}

// Generated puts a completion back together as the model wrote it, before a server took its thinking into
// a field of its own, dropped its special tokens or parsed its calls.
func (d *Dialect) Generated(content, reasoning string) string {
	reasoning = strings.TrimSpace(reasoning)
	switch {
	case reasoning == "":
		return d.restored(content)
	case strings.TrimSpace(content) == "":
		return "<think>\n" + d.restored(reasoning)
	}
	return "<think>\n" + reasoning + "\n</think>\n\n" + d.restored(strings.TrimSpace(content))
}

func (d *Dialect) restored(answer string) string {
	if d.restore == nil {
		return answer
	}
	return d.restore(answer)
}

// splitThinking gives a reply's last piece of thinking, and all of it that is not thinking.
//
// A closing tag needs no opening one, which some chat templates put in the prompt. A page's label may look like
// a tag, so a tag in quotes is text, and so is an opening one that follows a word and is never closed.
func splitThinking(reply string) (thinking, answer string) {
	reply = trimEndTokens(reply)
	lastClose := make([]int, len(thinkingTags))
	for i, tags := range thinkingTags {
		lastClose[i] = strings.LastIndex(reply, tags.close)
	}
	var said strings.Builder
	// start is where the current piece began, and closer is the tag that would end it, if it is thinking.
	start, closer := 0, ""
	for at, char := range reply {
		if char != '<' && char != '[' && char != '◁' {
			continue
		}
		for i, tags := range thinkingTags {
			switch {
			case closer == "" && isTagAt(reply, at, tags.open) && (lastClose[i] > at || !followsWord(reply, at)):
				said.WriteString(reply[start:at])
				start, closer = at+len(tags.open), tags.close
			case (closer == "" || closer == tags.close) && isTagAt(reply, at, tags.close):
				if closer == "" {
					said.Reset()
				}
				thinking = reply[start:at]
				start, closer = at+len(tags.close), ""
			}
		}
	}
	if closer != "" {
		return reply[start:], strings.TrimSpace(said.String())
	}
	return thinking, strings.TrimSpace(said.String() + reply[start:])
}

// followsWord reports whether spaces part an index from some text before it on its line.
func followsWord(text string, at int) bool {
	before := strings.TrimRight(text[:at], " \t")
	return len(before) < at && before != "" && !strings.HasSuffix(before, "\n")
}

// isTagAt reports whether text has the tag at an index, and not between quotes on its line.
func isTagAt(text string, at int, tag string) bool {
	if !strings.HasPrefix(text[at:], tag) {
		return false
	}
	const longestLabel = 200
	before := text[max(at-longestLabel, 0):at]
	before = before[strings.LastIndex(before, "\n")+1:]
	after, _, _ := strings.Cut(text[at:min(at+longestLabel, len(text))], "\n")
	if strings.LastIndex(before, "“") > strings.LastIndex(before, "”") && strings.Contains(after, "”") {
		return false
	}
	return !slices.ContainsFunc([]string{`"`, "'", "`"}, func(quote string) bool {
		i := strings.LastIndex(before, quote)
		opens := i == 0 || i > 0 && strings.Contains(" (=[:,", before[i-1:i])
		return opens && strings.Contains(after, quote)
	})
}

// endToken matches a token that ends a turn, which a trainer or a server may leave in the text.
var endToken = regexp.MustCompile(`^(<[|｜][^<>\s]+[|｜]>|</s>|<(eos|pad|turn\||end_of_\w+)>)$`)

func trimEndTokens(reply string) string {
	for {
		reply = strings.TrimSpace(reply)
		last := strings.LastIndex(reply, "<")
		if last < 0 || !endToken.MatchString(reply[last:]) {
			return reply
		}
		reply = reply[:last]
	}
}

// readThinking reads the action that some thinking ends with. Thinking that goes on after its last action has decided nothing.
func (d *Dialect) readThinking(thinking string, space Space) (Reading, error) {
	thinking = thinking[max(len(thinking)-MaxBytes, 0):]
	b := builder{space: space, lastOnly: true}
	d.readText(&b, thinking)
	if n := len(b.sources); n == 0 || !strings.HasSuffix(trimClosers(thinking), trimClosers(b.sources[n-1])) {
		b = builder{space: space}
	}
	return b.result()
}

// trimClosers drops what may follow an action and still leave it the last thing said.
func trimClosers(text string) string {
	const closers = " \t\r\n`*."
	return strings.TrimRight(strings.TrimSuffix(strings.TrimRight(text, closers), "</tool_call>"), closers)
}

// remembered gives what a conversation's history keeps of a reply: its answer, or else the paragraph of its thinking that was played.
func (d *Dialect) remembered(reply string, space Space) string {
	thinking, answer := splitThinking(reply)
	if answer != "" {
		return d.restored(answer)
	}
	read, _ := d.readThinking(thinking, space)
	if read.Source == "" {
		return ""
	}
	action := max(strings.LastIndex(thinking, read.Source), 0)
	paragraph := strings.LastIndex(thinking[:action], "\n\n") + 1
	return d.restored(strings.TrimSpace(thinking[paragraph:]))
}
