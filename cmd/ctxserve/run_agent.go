package main

import (
	"cmp"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

var scriptedAgents = []agent.Agent{agent.Oracle{}, agent.Teacher{}, agent.Hasty{}, agent.Random{}, agent.Blind{}, agent.GoalOnly{}}

func agentNames() (names []string) {
	for _, a := range scriptedAgents {
		names = append(names, a.Describe().Name)
	}
	for _, p := range agent.Providers {
		names = append(names, p.Name)
	}
	return names
}

type agentFlags struct {
	name, keyVariable     string
	promptFile, extraBody string
	temperature           float64
	maxTokens             int
	options               agent.ModelOptions
	// model holds the flags that only a model takes.
	model *pflag.FlagSet
}

func (f *agentFlags) register(cmd *cobra.Command) {
	choiceFlag(cmd, &f.name, "agent", "", "the `AGENT`", agentNames())
	o := &f.options
	f.model = pflag.NewFlagSet("model", pflag.ContinueOnError)
	f.model.SortFlags = false
	f.model.StringVar(&o.Model, "model", "", "the model's `NAME`")
	f.model.StringVar(&o.BaseURL, "base-url", "", "the model server's `URL`, such as http://127.0.0.1:8000/v1; a vendor's agent has the vendor's by default")
	f.model.StringVar(&f.keyVariable, "api-key-env", "", "the environment `VARIABLE` that holds the key (default OPENAI_API_KEY, ANTHROPIC_API_KEY or GEMINI_API_KEY, by agent)")
	f.model.StringVar(&f.promptFile, "prompt", "", "a `FILE` that replaces the model's prompt")
	f.model.IntVar(&o.Images, "images", 0, "show the model the newest `N` screenshots (default its dialect's)")
	f.model.Float64Var(&f.temperature, "temperature", 0, "the sampling temperature, `T` (default the server's)")
	f.model.IntVar(&f.maxTokens, "max-tokens", 0, "limit a reply to `N` tokens (default the server's, or 8192 for anthropic)")
	f.model.StringVar(&f.extraBody, "extra-body", "", "a `JSON` object of further fields for each request")
	f.model.StringVar(&o.Tool, "tool", "", "an earlier `VERSION` of the vendor's tool, such as computer_20251124")
	f.model.BoolVar(&o.AcknowledgeSafetyChecks, "acknowledge-safety-checks", false, "play a call that the vendor wants a person to confirm, rather than end the episode")
	f.model.DurationVar(&o.Timeout, "request-timeout", 5*time.Minute, "how long a request may go unanswered before it is a fault")
	cmd.Flags().AddFlagSet(f.model)
}

// provider is nil unless the agent is a model.
func (f *agentFlags) provider() *agent.Provider {
	if i := slices.IndexFunc(agent.Providers, func(p *agent.Provider) bool { return p.Name == f.name }); i >= 0 {
		return agent.Providers[i]
	}
	return nil
}

func (f *agentFlags) key() string {
	return os.Getenv(cmp.Or(f.keyVariable, cmp.Or(f.provider(), agent.Providers[0]).KeyVariable))
}

// complete gives the rules a vendor's dialect. BrowserGym's coordinates are spelt out, and any other dialect keeps its own.
func (f *agentFlags) complete(rules *env.ResetOptions) {
	if p := f.provider(); p != nil && p.Dialect != nil {
		rules.Dialect = cmp.Or(rules.Dialect, p.Dialect.Name)
	}
	if rules.Dialect == "" || rules.Dialect == dialect.BrowserGym.Name {
		rules.Coordinates = cmp.Or(rules.Coordinates, env.CoordinatesPixels)
	}
}

// checkKeyStaysOut refuses a flag that holds the key, since flags go into the manifest and Slurm's script.
func (f *agentFlags) checkKeyStaysOut(flags *pflag.FlagSet) (err error) {
	flags.Visit(func(flag *pflag.Flag) {
		if value := flag.Value.String(); f.holdsKey(value) {
			err = usagef("--%s holds the API key, which would be stored with the results; it is read from the environment alone", flag.Name)
		}
	})
	if _, set := os.LookupEnv(f.keyVariable); !set && flags.Changed("api-key-env") {
		return usagef("--api-key-env must name an environment variable that is set") // it may be the key itself, so it is not quoted
	}
	return err
}

func (f *agentFlags) holdsKey(text string) bool {
	return modelapi.Redact(text, f.key()) != text
}

func (a *app) newAgent(flags *pflag.FlagSet, f *runFlags, rules dialect.Rules) (agent.Agent, error) {
	if p := f.agent.provider(); p != nil {
		return a.newModel(p, flags, f, rules)
	}
	name := f.agent.name
	i := slices.IndexFunc(scriptedAgents, func(a agent.Agent) bool { return a.Describe().Name == name })
	switch {
	case name == "":
		return nil, usagef("run needs --agent: %s", strings.Join(agentNames(), ", "))
	case i < 0:
		return nil, usagef("unknown --agent %q%s", name, suggest.Hint(name, agentNames()))
	}
	var err error
	flags.Visit(func(flag *pflag.Flag) {
		if f.agent.model.Lookup(flag.Name) != nil || flag.Name == "dialect" {
			err = usagef("--%s is only for --agent openai and the other models", flag.Name)
		}
	})
	return scriptedAgents[i], err
}

func (a *app) newModel(p *agent.Provider, flags *pflag.FlagSet, f *runFlags, rules dialect.Rules) (agent.Agent, error) {
	o := f.agent.options
	o.BaseURL, o.Key, o.Dialect = cmp.Or(o.BaseURL, p.BaseURL), f.agent.key(), f.rules.Dialect
	switch {
	case p.BaseURL == "" && (o.BaseURL == "" || o.Model == ""):
		return nil, usagef("--agent %s needs --base-url and --model", p.Name)
	case o.Model == "":
		return nil, usagef("--agent %s needs --model", p.Name)
	case o.BaseURL == p.BaseURL && strings.TrimSpace(o.Key) == "":
		return nil, usagef("--agent %s needs a key in %s, or in the variable that --api-key-env names", p.Name, p.KeyVariable)
	case o.Timeout <= 0:
		return nil, usagef("--request-timeout must be positive")
	case flags.Changed("images") && o.Images < 1:
		return nil, usagef("--images must be positive")
	}
	o.Retries, o.Log = f.options.Retries, a.log
	if f.checkOnly {
		o.Sent = eval.Check{Out: a.stdout}.Sent
	}
	var err error
	o.Request, err = f.agent.request(flags)
	if err != nil {
		return nil, err
	}
	o.Prompt, err = f.agent.prompt()
	if err != nil {
		return nil, err
	}
	if warning := dialect.OpenerWarning(o.Model, o.Prompt, rules.Opener); warning != "" {
		a.log.Warn(warning)
	}
	if chosen, err := dialect.Lookup(o.Dialect); err == nil && chosen.MismatchWarning(o.Model) != "" {
		a.log.Warn(chosen.MismatchWarning(o.Model))
	}
	return p.New(o, rules)
}

func (f *agentFlags) request(flags *pflag.FlagSet) (map[string]any, error) {
	request := map[string]any{}
	if f.extraBody != "" && (json.Unmarshal([]byte(f.extraBody), &request) != nil || request == nil) {
		return nil, usagef(`--extra-body must be a JSON object, such as {"top_p": 0.9}`)
	}
	if flags.Changed("temperature") {
		if f.temperature < 0 || math.IsNaN(f.temperature) || math.IsInf(f.temperature, 0) {
			return nil, usagef("--temperature must be a number from 0 up")
		}
		request["temperature"] = f.temperature
	}
	if flags.Changed("max-tokens") {
		if f.maxTokens < 1 {
			return nil, usagef("--max-tokens must be positive")
		}
		request["max_tokens"] = f.maxTokens
	}
	return request, nil
}

func (f *agentFlags) prompt() (string, error) {
	if f.promptFile == "" {
		return "", nil
	}
	data, err := os.ReadFile(f.promptFile)
	prompt := strings.TrimSpace(strings.TrimPrefix(string(data), "\ufeff"))
	switch {
	case err != nil:
		return "", usagef("bad --prompt: %w", err)
	case prompt == "" || !utf8.ValidString(prompt):
		return "", usagef("--prompt %s is empty, or is not UTF-8 text", f.promptFile)
	case f.holdsKey(prompt):
		return "", usagef("--prompt %s holds the API key, which would be stored with the results", f.promptFile)
	}
	return prompt, nil
}
