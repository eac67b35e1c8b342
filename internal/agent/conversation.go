package agent

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

type object = map[string]any

// A conversation is one episode in the terms of a vendor's API.
type conversation interface {
	request() object
	// probe gives a request for a new conversation that holds only modelapi.ProbeText.
	probe() object
	// read fails for an answer that is not one of the API's.
	read(answer []byte) (turn, error)
	// extend adds a turn whose calls all have their outcomes. now is the page after them.
	extend(t turn, now Observation)
	// remind adds some words from the user.
	remind(text string)
}

// A turn is one reply of a vendor's model.
type turn struct {
	// id and content are what the API needs to have back, exactly as it gave them.
	id      string
	content json.RawMessage

	words, reasoning []string
	calls            []toolCall
	safetyChecks     []string
	problem          dialect.Problem
	overflow         bool

	promptTokens, completionTokens int
}

// A toolCall is one action of a turn.
type toolCall struct {
	id, name string
	// said is the call in the vendor's dialect.
	said string
	// toolset is Anthropic's. needsAcknowledgement is Gemini's, and pendingChecks OpenAI's. Each is repeated with the outcome.
	toolset              string
	needsAcknowledgement bool
	pendingChecks        []safetyCheck

	// after is the page once the call was played, with its error. A call that follows a failure is skipped.
	after   Observation
	skipped bool
}

// text gives a turn's words and calls, for the record.
func (t turn) text() string {
	lines := slices.Clone(t.words)
	for _, c := range t.calls {
		lines = append(lines, c.said)
	}
	return strings.Join(lines, "\n")
}

// failure is what to tell the model of a call that was not played, or "".
func (c toolCall) failure() string {
	if c.skipped {
		return "Not executed: an earlier computer action in this turn failed." // the words that Anthropic's API documents
	}
	return c.after.Error
}

func compact(value any) string {
	text, _ := json.Marshal(value) // it was read from JSON
	return string(text)
}

// moveField moves a sampling field to the name that a vendor has for it.
func moveField(from, to object, name, vendorName string) {
	if value, set := from[name]; set {
		delete(from, name)
		to[vendorName] = value
	}
}
