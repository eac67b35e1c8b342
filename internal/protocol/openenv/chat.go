package openenv

import (
	"cmp"
	"fmt"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
)

// A chat follows an episode as `ctxserve run` does, so that a model is trained on the requests that it is evaluated on.
type chat struct {
	dialect *dialect.Dialect
	dialect.Conversation
}

func newChat(r resetRequest, st env.State) (*chat, error) {
	spoken, _ := dialect.Lookup(st.Options.Dialect) // the reset has checked it
	rules := st.AgentRules()
	if spoken.IsVendor() {
		return nil, fmt.Errorf("the %s dialect is a vendor's own API, and not a chat server's", spoken.Name)
	}
	if err := spoken.CheckMode(rules); err != nil {
		return nil, err
	}
	return &chat{spoken, dialect.Conversation{Rules: rules, Prompt: r.ChatPrompt, Images: r.ChatImages}}, nil
}

// addReply notes the answer to the last request, and what was wrong with it.
func (c *chat) addReply(a env.Action, mistake string) {
	last := &c.Turns[len(c.Turns)-1]
	last.Reply, last.Error = cmp.Or(a.Reply, a.Call, string(a.JSON)), mistake
}

// nextMessages adds an observation, and gives the next request's messages.
func (c *chat) nextMessages(o env.Observation) []map[string]any {
	c.Goal = o.Goal
	c.Turns = append(c.Turns, dialect.Turn{PNG: o.Screenshot, AXTree: o.AXTree})
	messages := c.dialect.Messages(c.Conversation)
	c.dialect.Forget(&c.Conversation)
	return dialect.WireMessages(messages)
}
