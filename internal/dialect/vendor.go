package dialect

import (
	"cmp"
	"regexp"
	"strings"
)

// A vendor's tool has no call that ends an episode. Its loop ends on a turn with no call, so the words of that turn say how.
const (
	vendorDone   = "answer in words alone, with no call"
	vendorGiveUp = "answer with no call, starting with the word INFEASIBLE"
	vendorPrompt = `You operate a web page in order to reach a goal. The page is already open, and the task is all on it. ` + taskPrompt + `
A new screenshot comes after your calls, so you need not ask for one.{{menu_key}}

Nobody is there to answer a question or to confirm a step, and a turn with no call ends the episode.
If the goal cannot be reached, ` + vendorGiveUp + `. Any other turn with no call says that it is reached.`
)

var infeasibleWord = regexp.MustCompile(`\bINFEASIBLE\b`)

// ReadFinalWords reads the words of a turn that holds no call.
func ReadFinalWords(words string) Op {
	if infeasibleWord.MatchString(words) {
		return Op{Kind: Infeasible, Text: words}
	}
	return Op{Kind: Message, Text: words}
}

// finalWords writes such a turn. It is empty for an input that needs a call.
func (in input) finalWords() string {
	switch {
	case in.Kind == Message:
		return cmp.Or(strings.TrimSpace(in.Text), "The goal is reached.")
	case in.Kind != Infeasible:
		return ""
	case ReadFinalWords(in.Text).Kind == Infeasible:
		return in.Text
	}
	return strings.TrimSpace("INFEASIBLE " + in.Text)
}

// ProblemOf reads the reason that any of the APIs gives for the end of a reply.
func ProblemOf(reason string) Problem {
	switch strings.ToLower(reason) {
	case "length", "max_tokens", "max_output_tokens", "max_messages", "reasoning_deadline_exceeded", "model_context_window_exceeded", "pause_turn":
		return CutOff
	case "content_filter", "content_policy_violation", "invalid_prompt", "refusal",
		"safety", "recitation", "blocklist", "prohibited_content", "spii", "image_safety", "image_prohibited_content", "model_armor", "jailbreak":
		return Refused
	case "malformed_function_call", "malformed_response", "unexpected_tool_call", "too_many_tool_calls", "schema_enforcement_failed":
		return Unread
	}
	return ""
}

// noteTurn notes the words of a turn, and the reason for its end. Only a whole reply is read by them.
func (b *builder) noteTurn(words, reason any) {
	if text, ok := words.(string); ok {
		b.words = append(b.words, text)
	}
	if text, ok := reason.(string); ok {
		b.stopped = cmp.Or(b.stopped, ProblemOf(text))
	}
}

// readTurn reads a vendor's whole reply. It differs from an action in that it may be unfinished, or hold no call.
func (b *builder) readTurn(reply string, read func(*builder, map[string]any)) {
	b.readJSON([]byte(reply), read)
	words := strings.TrimSpace(strings.Join(b.words, "\n"))
	switch {
	case b.stopped != "":
		b.problem, b.err = b.stopped, valueError("%s", b.stopped.Explain())
	case b.err == nil && len(b.ops) == 0 && words != "":
		b.start("", nil)
		b.addSource(words)
		b.add(ReadFinalWords(words))
	}
}
