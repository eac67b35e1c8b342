package agent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/results"
)

// A Provider is a way to reach a model: a chat server, or a vendor's own computer-use API.
type Provider struct {
	Name string
	// BaseURL and KeyVariable are the defaults. A chat server has no usual address.
	BaseURL, KeyVariable string
	// Dialect is nil for a chat server, whose model may speak any that is text.
	Dialect *dialect.Dialect
	// Tools lists the versions of a vendor's tool, the default first.
	Tools []string

	// connect checks and completes the options, and names the API.
	connect func(*ModelOptions) (modelapi.API, error)
	// open starts a vendor's conversation. It is nil for a chat server.
	open func(o ModelOptions, prompt string, rules dialect.Rules, first Observation) conversation
}

// Providers holds every provider. Each is one value, in a file of its name.
var Providers = []*Provider{chatServer, anthropic, openAICUA, gemini}

// ModelOptions say which model plays, and how. Their Request names the sampling fields as chat completions do.
type ModelOptions struct {
	modelapi.Options
	// Dialect, Prompt, Images and Tool are zero for the defaults.
	Dialect, Prompt string
	Images          int
	Tool            string
	// AcknowledgeSafetyChecks plays a call that the vendor wants a person to confirm.
	AcknowledgeSafetyChecks bool
}

// A model is an agent whose replies come from a Provider.
type model struct {
	provider    *Provider
	options     ModelOptions
	dialect     *dialect.Dialect
	client      *modelapi.Client
	description results.Agent
}

// New checks the options and returns the agent. It sends nothing. rules are the run's, for the record; an episode may have its own.
func (p *Provider) New(o ModelOptions, rules dialect.Rules) (Agent, error) {
	if p.Dialect != nil {
		o.Dialect = cmp.Or(o.Dialect, p.Dialect.Name)
	}
	chosen, err := dialect.Lookup(o.Dialect)
	switch {
	case err != nil:
		return nil, err
	case p.Dialect != nil && chosen != p.Dialect:
		return nil, fmt.Errorf("the %s agent speaks only the %s dialect", p.Name, p.Dialect.Name)
	case p.Dialect == nil && chosen.IsVendor():
		own := Providers[slices.IndexFunc(Providers, func(p *Provider) bool { return p.Dialect == chosen })]
		return nil, fmt.Errorf("the %s dialect is that of --agent %s; a chat server's are %s",
			chosen.Name, own.Name, strings.Join(dialect.Names((*dialect.Dialect).IsChat), ", "))
	case o.Tool != "" && !slices.Contains(p.Tools, o.Tool):
		return nil, fmt.Errorf("the %s agent has no tool %q; it has %s", p.Name, o.Tool, cmp.Or(strings.Join(p.Tools, ", "), "no choice of tool"))
	case o.AcknowledgeSafetyChecks && p != openAICUA && p != gemini:
		return nil, fmt.Errorf("the %s agent has no safety checks to acknowledge", p.Name)
	}
	if err := chosen.CheckMode(rules); err != nil {
		return nil, err
	}
	given := o.Request // connect may rename its fields
	api, err := p.connect(&o)
	if err != nil {
		return nil, err
	}
	client, err := modelapi.New(o.Options, api)
	if err != nil {
		return nil, err
	}
	description := results.Agent{
		Name: p.Name, Model: o.Model, BaseURL: o.BaseURL, Prompt: chosen.Prompt(o.Prompt, rules), Request: given,
		Images: o.Images, Tool: o.Tool, AcknowledgesSafetyChecks: o.AcknowledgeSafetyChecks,
	}
	return &model{provider: p, options: o, dialect: chosen, client: client, description: description}, nil
}

// Describe implements Agent.
func (m *model) Describe() results.Agent { return m.description }

// Start implements Agent.
func (m *model) Start(e Episode) Player {
	if m.provider.open != nil {
		return (&vendorLoop{model: m, rules: e.Rules}).next
	}
	return (&chatLoop{model: m, conversation: dialect.Conversation{Rules: e.Rules, Prompt: m.options.Prompt, Images: m.options.Images}}).next
}

// decide reads a text as the environment will, to learn what there is to record.
func (m *model) decide(said string, rules dialect.Rules) Decision {
	read, _ := m.dialect.Read(said, rules.Space) // the environment reports the mistake
	d := Decision{Action: read.Source, Dialect: m.dialect.Name, Said: said, Problem: read.Problem}
	// A model that says it has finished has nothing more to give. BrowserGym's message says no such thing.
	finished := slices.ContainsFunc(read.Ops, func(op dialect.Op) bool { return op.Kind == dialect.Message })
	if finished && !rules.AgentFinishes && m.dialect != dialect.BrowserGym {
		d.Stop = results.StopFinished
	}
	return d
}
