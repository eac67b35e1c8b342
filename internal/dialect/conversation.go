package dialect

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Rules are what a model has to know of an episode.
type Rules struct {
	// Mode is the environment's observation mode.
	Mode string
	Space
	MaxSteps int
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
	return d.history(d.Prompt(c.Prompt, c.Rules), c)
}

// Forget frees the screenshots that Messages will not show again.
func (d *Dialect) Forget(c *Conversation) {
	for i := range len(c.Turns) - cmp.Or(c.Images, d.images) {
		c.Turns[i].PNG = nil
	}
}

func say(role, text string) ChatMessage { return ChatMessage{role, []Part{{Text: text}}} }

// oldestShown is the index of the first turn that keeps its screenshot.
func (c Conversation) oldestShown() int { return max(len(c.Turns)-c.Images, 0) }

// exchanges lays out the turns that keep their screenshots, with recall's account of each reply.
func (c Conversation) exchanges(recall func(i int) string) (messages []ChatMessage) {
	for i := c.oldestShown(); i < len(c.Turns); i++ {
		shown := ChatMessage{"user", []Part{{PNG: c.Turns[i].PNG}}}
		if i > 0 && c.Turns[i-1].Error != "" {
			shown.Parts = append(shown.Parts, Part{Text: "Your last action failed: " + c.Turns[i-1].Error})
		}
		if messages = append(messages, shown); i < len(c.Turns)-1 {
			messages = append(messages, say("assistant", recall(i)))
		}
	}
	return messages
}

// forgotten gives recall's account of each reply whose screenshot is no longer shown.
func (c Conversation) forgotten(recall func(i int) string) (accounts []string) {
	for i := range c.oldestShown() {
		accounts = append(accounts, recall(i))
	}
	return accounts
}

// reply recalls a reply as it was, less its thinking.
func (c Conversation) reply(i int) string {
	return cmp.Or(strings.TrimSpace(withoutThinking(c.Turns[i].Reply)), "(no action)")
}

// situation is the part of every default prompt that is about the task, and not about a format.
const situation = `{{observation}}

Some parts of the page open a context menu when they are right-clicked. A menu may scroll, open submenus, or ask for a confirmation.
Do what the goal asks and change nothing else. {{rules}}`

// observations says what the model is shown in each mode.
var observations = map[string]string{
	"pixel":      "The page comes as a screenshot.",
	"pixel_grid": "The page comes as a screenshot, with a labelled grid drawn over it to help you aim.",
	"ax_tree":    "The page comes as a screenshot and as an accessibility tree, in which an element's id is in square brackets.",
	"som":        "The page comes as a screenshot, on which each element that you can use has a box with its id.",
}

// Prompt fills in the placeholders of custom, or of the dialect's own prompt if that is empty.
// Rules with no step limit are not yet an episode's, and leave the placeholders for that and for the rules as they are.
func (d *Dialect) Prompt(custom string, r Rules) string {
	r.Space = d.Space(r.Space)
	actions := ""
	if d.actions != nil {
		actions = d.actions(r)
	}
	fill := []string{"{{observation}}", observations[r.Mode], "{{actions}}", actions, "{{width}}", strconv.Itoa(r.Units().X), "{{height}}", strconv.Itoa(r.Units().Y)}
	if r.MaxSteps > 0 {
		fill = append(fill, "{{rules}}", d.describeRules(r), "{{max_steps}}", strconv.Itoa(r.MaxSteps))
	}
	return strings.NewReplacer(fill...).Replace(strings.TrimSpace(cmp.Or(custom, d.prompt)))
}

func (d *Dialect) describeRules(r Rules) string {
	text := fmt.Sprintf("The episode ends by itself once the goal is reached. You have %d actions in all.", r.MaxSteps)
	if r.AgentFinishes {
		text = fmt.Sprintf("Nothing will tell you whether the goal is reached, so look for yourself. Once it is, %s. "+
			"If it cannot be reached, leave the page as it was and %s. Either ends the episode. "+
			"You have %d actions in all, that last one included, and running out of them is a failure.", d.done, d.giveUp, r.MaxSteps)
	}
	if r.ActionsPerStep > 0 {
		holder := "reply"
		if d.IsVendor() { // a run plays each call of a batch as a step
			holder = "call"
		}
		text += fmt.Sprintf(" The limit on actions in one %s is %d, and each key pressed in turn is an action. Beyond it, none of the %[1]s is played.", holder, r.ActionsPerStep)
	}
	return text
}

// describePoints tells a model what its coordinates mean.
func describePoints(s Space) string {
	if s.Grid1000 {
		return fmt.Sprintf("x and y run from 0 to %d across and down the screenshot, from its top left corner.", gridSize)
	}
	return fmt.Sprintf("x and y are pixels of the %dx%d screenshot, from its top left corner.", s.Units().X, s.Units().Y)
}
