// Package modelapi is a client for model servers that copes with the ways real ones answer.
// It knows chat completions, and carries the requests of the vendors' own APIs.
package modelapi

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

// Options configure a Client.
type Options struct {
	// BaseURL usually ends in /v1. There is no default.
	BaseURL string
	Model   string
	// Key is sent if it is set, and is blanked out of all that the client returns.
	Key string
	// Request holds further fields for each request, such as temperature.
	Request map[string]any
	// Timeout limits one try, and defaults to two minutes.
	Timeout time.Duration
	// Retries is how often a request is repeated after a passing fault.
	Retries int
	Log     *slog.Logger
	// Sent, if it is set, is given each request's address and body.
	Sent func(endpoint string, body []byte)
}

// An API says where and how one kind of request is sent.
type API struct {
	// Path follows the base URL, and Version comes between them unless the base URL ends in one.
	Path, Version string
	// KeyHeader carries the key. Without one, the key is a bearer token.
	KeyHeader string
	Header    map[string]string
	// Reserved lists the fields that Options.Request cannot replace.
	Reserved []string
}

// A Client asks one model. It is safe for concurrent use.
type Client struct {
	options  Options
	api      API
	endpoint string
	http     *http.Client
	sleep    func(context.Context, time.Duration) error
	// renamesLimit is set once the server has asked for max_completion_tokens. Others know only max_tokens.
	renamesLimit atomic.Bool
}

var (
	secretName = regexp.MustCompile(`(?i)key|token|secret|password|sig`)
	versioned  = regexp.MustCompile(`/v\d\w*$`)
)

// New checks the options and returns a client. It sends nothing.
func New(o Options, api API) (*Client, error) {
	o.Key = strings.TrimSpace(o.Key)
	base, err := url.Parse(o.BaseURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("the base URL must be like http://127.0.0.1:8000/v1")
	}
	hasSecret := base.User != nil
	for name := range base.Query() {
		hasSecret = hasSecret || secretName.MatchString(name)
	}
	switch {
	case hasSecret:
		return nil, errors.New("the base URL is stored with the results, so it must hold no credentials; the key comes from the environment")
	case o.Model == "":
		return nil, errors.New("no model is named")
	case strings.ContainsFunc(o.Key, func(r rune) bool { return r < ' ' || r > '~' }):
		return nil, errors.New("the API key holds a character that no HTTP header can")
	}
	for _, name := range append([]string{"model", "stream"}, api.Reserved...) {
		if _, set := o.Request[name]; set {
			return nil, fmt.Errorf("the request's %q field cannot be replaced", name)
		}
	}
	base.Path = strings.TrimSuffix(strings.TrimRight(base.Path, "/"), api.Path)
	if !versioned.MatchString(base.Path) {
		base.Path += api.Version
	}
	base.Path += api.Path
	o.Timeout = cmp.Or(o.Timeout, 2*time.Minute)
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	// The key and the screenshots go only where the user sent them.
	refuseRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{options: o, api: api, endpoint: base.String(), http: &http.Client{Transport: transport, CheckRedirect: refuseRedirect}, sleep: sleep}, nil
}

// A Request is one that an episode makes, with what it takes to tell why a server refuses it.
type Request struct {
	Body map[string]any
	// First says that the episode has had no answer yet.
	First bool
	// Pictures counts those in Body, if that is up to the user.
	Pictures int
	// Probe gives the body of a new conversation of the same kind, which holds only ProbeText and the given pictures.
	Probe func(pictures [][]byte) map[string]any
	// EchoedTokens is the size of the last request that was answered, if Body repeats ids or signatures from the
	// server. It may be refused for those, which a probe cannot show, so only a refusal that shows a size is an overflow.
	EchoedTokens int
}

// Post sends a request until decode accepts the answer, which has the key blanked out. It returns the time that
// went before the try that was answered. If the server gives no answer, the error is an *Error.
func (c *Client) Post(ctx context.Context, r Request, decode func([]byte) error) (lost time.Duration, err error) {
	start := time.Now()
	answered, err := c.send(ctx, r.Body, decode)
	if refusal, isFault := errors.AsType[*Error](err); isFault && refusal.mayBeAboutSize() {
		answered, err = c.investigate(ctx, r, refusal, decode)
	}
	if err != nil {
		return 0, err
	}
	return answered.Sub(start), nil
}

// send repeats a request after passing faults, and returns when the try that was answered began.
func (c *Client) send(ctx context.Context, request map[string]any, decode func([]byte) error) (time.Time, error) {
	request = maps.Clone(request)
	maps.Copy(request, c.options.Request)
	for retries := 0; ; {
		if limit, set := request["max_tokens"]; set && c.renamesLimit.Load() {
			request["max_completion_tokens"] = limit
			delete(request, "max_tokens")
		}
		body, err := json.Marshal(request)
		if err != nil {
			return time.Time{}, err
		}
		began := time.Now()
		fault := c.try(ctx, body, decode)
		if fault == nil {
			return began, nil
		}
		if ctx.Err() != nil {
			return time.Time{}, context.Cause(ctx)
		}
		if request["max_tokens"] != nil && fault.Status == http.StatusBadRequest && strings.Contains(fault.Message, "max_completion_tokens") {
			c.renamesLimit.Store(true)
			continue
		}
		fault.Message, fault.Tries = oneLine(redactMessage(fault.Message, c.options.Key)), retries+1
		wait, again := fault.backoff(retries)
		if !again || retries >= c.options.Retries {
			return time.Time{}, fault
		}
		c.options.Log.Debug("retrying the model server", "in", wait, "cause", fault)
		if err := c.sleep(ctx, wait); err != nil {
			return time.Time{}, err
		}
		retries++
	}
}

func (c *Client) try(ctx context.Context, body []byte, decode func([]byte) error) *Error {
	ctx, cancel := context.WithTimeout(ctx, c.options.Timeout)
	defer cancel()
	broken := func(err error) *Error {
		if ctx.Err() != nil {
			return &Error{Message: fmt.Sprintf("no answer within %s", c.options.Timeout)}
		}
		return &Error{Message: err.Error()}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint, bytes.NewReader(body))
	if err != nil {
		return broken(err)
	}
	request.Header.Set("Content-Type", "application/json")
	for name, value := range c.api.Header {
		request.Header.Set(name, value)
	}
	if key := c.options.Key; key != "" && c.api.KeyHeader != "" {
		request.Header.Set(c.api.KeyHeader, key)
	} else if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	if c.options.Sent != nil {
		c.options.Sent(c.endpoint, body)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return broken(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, dialect.MaxReplyBytes+1))
	if err != nil {
		return broken(err)
	}
	if len(data) > dialect.MaxReplyBytes {
		return broken(fmt.Errorf("the answer is over %d MB", dialect.MaxReplyBytes>>20))
	}
	data = redactJSON(data, c.options.Key)
	fault := errorIn(response.StatusCode, data)
	if fault == nil {
		err := decode(data)
		if err == nil {
			return nil
		}
		if !errors.As(err, &fault) {
			fault = &Error{Status: http.StatusOK, Message: err.Error() + ": " + string(data)}
		}
	}
	fault.header = response.Header
	return fault
}

func oneLine(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if short := fmt.Sprintf("%.400s", text); short != text {
		return short + "…"
	}
	return text
}
