package eval

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/results"
)

// A Check plays the first step of a plan, and tells all that happens. It stores nothing.
type Check struct{ Out io.Writer }

// Sent outlines a request. It suits modelapi.Options.Sent.
func (c Check) Sent(endpoint string, body []byte) {
	var request any
	_ = json.Unmarshal(body, &request) // the client wrote it
	fmt.Fprintf(c.Out, "\nRequest to %s\n", endpoint)
	outline(c.Out, "", request)
}

// Play fails with ErrNoAction if the reply holds no action.
func (c Check) Play(ctx context.Context, plan *Plan, o Options) error {
	runner := NewRunner(o)
	defer runner.Close()
	session, err := runner.NewSession(ctx)
	if err != nil {
		return err
	}
	var key results.Key
	settings := plan.Manifest(1).Settings
	for key = range settings.Episodes() {
		break
	}
	start, seen, err := session.Begin(ctx, plan.ResetOptions(key))
	if err != nil {
		return err
	}
	fmt.Fprintf(c.Out, "Episode: %s\n%s\n", key, quoted(seen.Goal))
	d, err := plan.Agent.Start(start)(ctx, Observed(seen))
	if err != nil {
		return err
	}
	c.tellReply(d)
	result, err := session.Step(ctx, d.Step())
	if err != nil {
		return err
	}
	state, err := o.Server.State(session.State().ID)
	if err != nil {
		return err
	}
	outcome, size := []string{stepError(d, result)}, start.PictureSize()
	for _, p := range result.Observation.Points {
		outcome = append(outcome, fmt.Sprintf("%s at pixel (%.0f, %.0f) of the %dx%d screenshot", strings.TrimSpace(p.Button+" "+p.Kind), p.X, p.Y, size.X, size.Y))
	}
	for _, e := range state.Events {
		outcome = append(outcome, fmt.Sprintf("the page reported: %s %s", e.Type, strings.Join(append([]string{e.Target}, e.Path...), " > ")))
	}
	if len(state.Events) == 0 {
		outcome = append(outcome, "no menu opened")
	}
	if d.Stop != "" {
		outcome = append(outcome, "a run would end the episode here: "+results.StopMeanings[d.Stop])
	}
	fmt.Fprintf(c.Out, "\nOutcome\n%s\n", quoted(strings.Join(outcome, "\n")))
	if d.Problem != "" {
		advice, _ := advise(d, start.Space)
		return fmt.Errorf("%w in this reply. %s", ErrNoAction, advice)
	}
	return nil
}

func (c Check) tellReply(d agent.Decision) {
	if d.Reasoning != "" {
		fmt.Fprintf(c.Out, "\nReasoning\n%s\n", quoted(d.Reasoning))
	}
	if d.Replied {
		fmt.Fprintf(c.Out, "\nReply (%d prompt and %d completion tokens)\n%s\n", d.PromptTokens, d.CompletionTokens, quoted(d.Reply))
	}
	if len(d.SafetyChecks) > 0 {
		fmt.Fprintf(c.Out, "\nSafety checks\n%s\n", quoted(strings.Join(d.SafetyChecks, "\n")))
	}
	fmt.Fprintf(c.Out, "\nAction, read as %s\n%s\n", cmp.Or(d.Dialect, "browsergym"), quoted(d.Action))
}

// outline writes a line for each value of some JSON, with its path. Long texts and pictures are summed up.
func outline(w io.Writer, path string, value any) {
	const longest = 70
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			outline(w, strings.TrimPrefix(path+"."+key, "."), v[key])
		}
	case []any:
		for i, item := range v {
			outline(w, fmt.Sprintf("%s[%d]", path, i), item)
		}
	case string:
		data, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(v, "data:image/png;base64,"))
		if size, err := png.DecodeConfig(bytes.NewReader(data)); err == nil {
			fmt.Fprintf(w, "    %s: a %dx%d PNG of %d kB\n", path, size.Width, size.Height, len(data)/1000)
		} else if length := len([]rune(v)); length > longest {
			fmt.Fprintf(w, "    %s: %.*q… (%d characters)\n", path, longest, v, length)
		} else {
			fmt.Fprintf(w, "    %s: %q\n", path, v)
		}
	default:
		fmt.Fprintf(w, "    %s: %v\n", path, v)
	}
}
