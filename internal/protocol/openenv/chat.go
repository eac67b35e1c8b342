package openenv

import (
	"cmp"
	"fmt"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
)

// A chat follows an episode as `ctxserve run` does, so that a model is trained on the requests that it is evaluated on.
type chat struct {
	dialect *dialect.Dialect
	dialect.Conversation
}

func newChat(r resetRequest, options env.ResetOptions) (*chat, error) {
	spoken, _ := dialect.Lookup(options.Dialect) // the reset has checked it
	rules := envjson.Rules(options)
	switch {
	case spoken.IsVendor():
		return nil, fmt.Errorf("the %s dialect is a vendor's own API, and not a chat server's", spoken.Name)
	case rules.UsesIDs() && spoken != dialect.BrowserGym:
		return nil, fmt.Errorf("the %s dialect cannot name elements by id, so its mode is pixel or pixel_grid", spoken.Name)
	}
	return &chat{spoken, dialect.Conversation{Rules: rules, Prompt: r.ChatPrompt, Images: r.ChatImages}}, nil
}

// hear notes the answer to the last request, and what was wrong with it.
func (c *chat) hear(a env.Action, mistake string) {
	last := &c.Turns[len(c.Turns)-1]
	last.Reply, last.Error = cmp.Or(a.Reply, a.Call, string(a.JSON)), mistake
}

// show gives the next request's messages.
func (c *chat) show(o env.Observation) []map[string]any {
	c.Goal, c.Turns = o.Goal, append(c.Turns, dialect.Turn{PNG: o.Screenshot, AXTree: o.AXTree})
	messages := c.dialect.Messages(c.Conversation)
	c.dialect.Forget(&c.Conversation)
	return dialect.WireMessages(messages)
}
