package check

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const (
	// longestPoll is short enough for proxies that cut off silent requests.
	longestPoll = 20 * time.Second
	// requestTimeout is how long an answer may take beyond the wait that was asked for.
	requestTimeout = 30 * time.Second
	// pollInterval paces requests that bring nothing new.
	pollInterval  = 250 * time.Millisecond
	maxReplyBytes = 128 << 20
)

// A Client judges the episodes of a running server. It fetches each one's task
// and log and folds them itself, ignoring the server's verdict.
type Client struct {
	// URL is the server's address with any prefix, such as "http://127.0.0.1:3002".
	URL   string
	Token string
	// HTTP defaults to http.DefaultClient.
	HTTP *http.Client
}

// An Outcome is a Client's judgement of an episode.
type Outcome struct {
	Episode string `json:"id"`
	Task    string `json:"task"`
	Library string `json:"lib"`
	Engine  string `json:"engine"`
	Seed    int64  `json:"seed"`
	Scoring string `json:"scoring"`
	// Seq is the number of events that were judged.
	Seq     int     `json:"seq"`
	Verdict Verdict `json:"verdict"`
	// Fault is set if the episode is unsolved and the server refused one of its
	// events or failed to draw its page. The failure is then not the agent's.
	Fault string `json:"fault,omitempty"`
}

// A ServerError is an answer other than 200.
type ServerError struct {
	Status  int
	Code    string
	Message string
}

func (e *ServerError) Error() string { return e.Message }

// Poll judges an episode, under the rules that it is played by. Unless the verdict is final,
// Poll follows its events for as long as wait, and returns as soon as it is.
func (c Client) Poll(ctx context.Context, episode string, wait time.Duration) (Outcome, error) {
	deadline, path := time.Now().Add(wait), "/api/v1/episodes/"+url.PathEscape(episode)
	t, err := c.task(ctx, path)
	if err != nil {
		return Outcome{}, err
	}
	out, err := c.judge(ctx, t, path+"/state")
	for err == nil && !out.Verdict.Final() && time.Now().Before(deadline) {
		out, err = c.judgeAfter(ctx, t, path+"/state", out.Seq, deadline)
	}
	return out, err
}

// judgeAfter waits for an event later than seq, for one request's time at most, and judges the episode again.
func (c Client) judgeAfter(ctx context.Context, t *task.Task, path string, seq int, deadline time.Time) (Outcome, error) {
	start := time.Now()
	wait := min(max(time.Until(deadline), 0), longestPoll)
	out, err := c.judge(ctx, t, fmt.Sprintf("%s?after=%d&wait=%dms", path, seq, wait.Milliseconds()))
	if isBusy(err) { // the server has no room for another waiting request
		out, err = c.judge(ctx, t, path)
	}
	if err != nil || out.Seq > seq {
		return out, err
	}
	select {
	case <-time.After(min(pollInterval-time.Since(start), time.Until(deadline))):
		return out, nil
	case <-ctx.Done():
		return Outcome{}, ctx.Err()
	}
}

func isBusy(err error) bool {
	refused, ok := errors.AsType[*ServerError](err)
	return ok && refused.Status == http.StatusServiceUnavailable
}

func (c Client) task(ctx context.Context, path string) (*task.Task, error) {
	file, err := c.get(ctx, path+"/task")
	if err != nil {
		return nil, err
	}
	// The server has accepted the task's library, which may be a plugin with a name like a built-in one's.
	var records []struct {
		Library string `yaml:"implementation_source"`
	}
	var ownLibraries []string
	if yaml.Unmarshal(file, &records) == nil && len(records) > 0 { // otherwise Parse says what is wrong
		ownLibraries = []string{records[0].Library}
	}
	tasks, err := task.Parse("the server's task", file, ownLibraries...)
	if err != nil {
		return nil, err
	}
	if len(tasks) != 1 {
		return nil, fmt.Errorf("the server gave %d tasks for one episode", len(tasks))
	}
	return tasks[0], nil
}

func (c Client) judge(ctx context.Context, t *task.Task, path string) (Outcome, error) {
	var state struct {
		ID, Task, Lib, Engine, Fault string
		Seed                         int64
		Seq                          int
		Events                       []scene.Event
	}
	if err := c.getJSON(ctx, path, &state); err != nil {
		return Outcome{}, err
	}
	if state.Seq != len(state.Events) {
		return Outcome{}, fmt.Errorf("the server counts %d events but gave %d", state.Seq, len(state.Events))
	}
	verdict, err := Fold(t, state.Events)
	if err != nil {
		return Outcome{}, fmt.Errorf("the server's log does not fit its task: %w", err)
	}
	out := Outcome{
		Episode: state.ID, Task: state.Task, Library: state.Lib, Engine: state.Engine, Seed: state.Seed,
		Scoring: ScoringOf(t), Seq: state.Seq, Verdict: verdict,
	}
	if !verdict.Success {
		out.Fault = state.Fault
	}
	return out, nil
}

func (c Client) getJSON(ctx context.Context, path string, into any) error {
	body, err := c.get(ctx, path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(body, into); err != nil {
		return fmt.Errorf("%s does not answer as ctxserve does: %w", c.URL, err)
	}
	return nil
}

func (c Client) get(ctx context.Context, path string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, longestPoll+requestTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimRight(c.URL, "/")+path, nil)
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	if err != nil || response.StatusCode == http.StatusOK {
		return body, err
	}
	var reply struct {
		Error struct{ Code, Message string }
	}
	_ = json.Unmarshal(body, &reply) // a proxy's error has another shape, and the status must do
	message := cmp.Or(reply.Error.Message, fmt.Sprintf("%s answered %s", request.URL.Redacted(), response.Status))
	return nil, &ServerError{Status: response.StatusCode, Code: reply.Error.Code, Message: message}
}
