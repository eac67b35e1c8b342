package dialect

import (
	"cmp"
	"slices"
	"strings"
)

// Rules are what a model has to know of an episode.
type Rules struct {
	// Mode is the environment's observation mode.
	Mode string
	Space
	// Opener is that of the scene. Without one it is a right-click, unless MaxSteps is 0 too.
	Opener string
	// Interactive says that the scene has a selection, a text field or Undo. Its tasks may turn on what a dialog
	// or a menu showed many steps ago, so every dialect then keeps the words of every reply.
	Interactive bool
	MaxSteps    int
	// AgentFinishes says that the episode goes on after a success, until the agent ends it.
	AgentFinishes bool
	// ActionsPerStep is 0 for no limit.
	ActionsPerStep int
}

// UsesIDs reports whether the mode names elements, rather than points.
func (r Rules) UsesIDs() bool { return r.Mode == "ax_tree" || r.Mode == "som" }

// A Conversation is an episode so far, as a model knows it.
type Conversation struct {
	Rules
	// Prompt replaces the dialect's own, and Images the number of screenshots that it keeps, unless they are zero.
	Prompt string
	Images int
	Goal   string
	// Turns ends with the one that is to be answered, which has no Reply yet.
	Turns []Turn
}

// A Turn is what a model was shown and what it said. Error is why its action failed, if it did.
type Turn struct {
	PNG                  []byte
	AXTree, Reply, Error string
}

// A ChatMessage is one message of a request. Only a user's has several parts, or pictures.
type ChatMessage struct {
	// Role is "system", "user" or "assistant".
	Role  string
	Parts []Part
}

// A Part is a text or a picture.
type Part struct {
	Text string
	PNG  []byte
}

// Messages gives all that a model of a chat dialect is sent for its next reply: a system
// message, then the user and the assistant in turn, as chat templates and trainers require.
func (d *Dialect) Messages(c Conversation) []ChatMessage {
	c.Space, c.Images = d.Space(c.Space), cmp.Or(c.Images, d.images)
	c.Turns = slices.Clone(c.Turns)
	for i, turn := range c.Turns {
		c.Turns[i].Reply = d.remembered(turn.Reply, c.Space)
	}
	return d.history(d.Prompt(c.Prompt, c.Rules), c)
}

// Forget frees the screenshots that Messages will not show again.
func (d *Dialect) Forget(c *Conversation) {
	for i := range len(c.Turns) - cmp.Or(c.Images, d.images) {
		c.Turns[i].PNG = nil
	}
}

func textMessage(role, text string) ChatMessage { return ChatMessage{role, []Part{{Text: text}}} }

// systemWithGoal gives a system message that repeats the goal, for a history that has it only in its first turn.
// When its context is full, Ollama drops the oldest messages in silence, and keeps only the system's.
func (c Conversation) systemWithGoal(prompt string) ChatMessage {
	return textMessage("system", prompt+"\n\nThe goal: "+c.Goal)
}

// oldestShown is the index of the first turn that keeps its screenshot.
func (c Conversation) oldestShown() int { return max(len(c.Turns)-c.Images, 0) }

// recentTurns lays out the turns that keep their screenshots. recall gives the text that stands for a reply.
func (c Conversation) recentTurns(recall func(i int) string) (messages []ChatMessage) {
	for i := c.oldestShown(); i < len(c.Turns); i++ {
		shown := ChatMessage{"user", []Part{{PNG: c.Turns[i].PNG}}}
		if i > 0 && c.Turns[i-1].Error != "" {
			shown.Parts = append(shown.Parts, Part{Text: "Your last action failed: " + c.Turns[i-1].Error})
		}
		messages = append(messages, shown)
		if i < len(c.Turns)-1 {
			messages = append(messages, textMessage("assistant", recall(i)))
		}
	}
	return messages
}

// olderReplies gives recall's account of each reply whose screenshot is no longer shown.
func (c Conversation) olderReplies(recall func(i int) string) (accounts []string) {
	for i := range c.oldestShown() {
		accounts = append(accounts, recall(i))
	}
	return accounts
}

// wordsBefore gives on one line what a reply says before its action, less any fence that opens there.
func wordsBefore(reply, action string) string {
	words := reply[:max(strings.LastIndex(reply, action), 0)]
	if strings.Count(words, "```")%2 == 1 {
		words = words[:strings.LastIndex(words, "```")]
	}
	return oneLine(words)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// reply recalls a reply whole. Chat templates refuse an empty one.
func (c Conversation) reply(i int) string {
	return cmp.Or(c.Turns[i].Reply, "(no action)")
}
