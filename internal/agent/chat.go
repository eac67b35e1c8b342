package agent

import (
	"cmp"
	"context"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
)

var chatServer = &Provider{
	Name: "openai", KeyVariable: "OPENAI_API_KEY",
	connect: func(*ModelOptions) (modelapi.API, error) { return modelapi.Completions, nil },
}

// A chatLoop plays one episode with a model behind a chat server.
type chatLoop struct {
	*model
	conversation dialect.Conversation
}

func (l *chatLoop) next(ctx context.Context, o Observation) (Decision, error) {
	c := &l.conversation
	now := len(c.Turns)
	if now > 0 {
		c.Turns[now-1].Error = o.Error
	}
	c.Goal = o.Goal
	c.Turns = append(c.Turns, dialect.Turn{PNG: o.PNG, AXTree: o.AXTree})
	reply, err := l.client.Complete(ctx, l.dialect.Messages(*c), now == 0)
	if err != nil {
		return Decision{}, err
	}
	// A reply that was cut off or refused has decided nothing.
	if reply.Problem == "" {
		c.Turns[now].Reply = l.dialect.Generated(reply.Content, reply.Reasoning)
	}
	d := l.decide(c.Turns[now].Reply, c.Rules)
	d.Replied, d.Reply, d.Reasoning = true, reply.Content, reply.Reasoning
	d.Problem = cmp.Or(reply.Problem, d.Problem)
	d.PromptTokens, d.CompletionTokens, d.Lost = reply.PromptTokens, reply.CompletionTokens, reply.Lost
	return d, nil
}
