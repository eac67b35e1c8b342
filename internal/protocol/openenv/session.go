package openenv

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
	"github.com/ctxserve/ctxserve/internal/setting"
)

const maxIDBytes = 255

// A resetRequest is what a reset takes besides the settings.
type resetRequest struct {
	EpisodeID       string `json:"episode_id,omitempty" jsonschema:"The client's name for the episode, which state repeats"`
	ScreenshotArray bool   `json:"screenshot_array,omitempty" jsonschema:"Also send each screenshot as nested lists, which is slow"`
	Chat            bool   `json:"chat,omitempty" jsonschema:"Add messages to each observation: what ctxserve run would send a chat server next"`
	ChatImages      int    `json:"chat_images,omitempty" jsonschema:"The screenshots that messages keeps, if not the dialect's own number"`
	ChatPrompt      string `json:"chat_prompt,omitempty" jsonschema:"The prompt in messages, if not the dialect's own"`
}

type stepRequest struct {
	envjson.Step
	Type      string         `json:"type,omitempty" jsonschema:"list_tools or call_tool, in place of an action"`
	Tool      string         `json:"tool_name,omitempty" jsonschema:"For call_tool: act or observe"`
	Arguments map[string]any `json:"arguments,omitempty" jsonschema:"For call_tool: the tool's"`
	Metadata  map[string]any `json:"metadata,omitempty" jsonschema:"Ignored"`
}

// A session is an Env, with what only this protocol knows of its episode.
type session struct {
	env *env.Env

	mu      sync.Mutex // held for a whole request
	request resetRequest
	chat    *chat // nil unless the reset asked for it
}

func openSession(ctx context.Context, pool *env.Pool) (*session, error) {
	e, err := pool.Open(ctx)
	if errors.Is(err, env.ErrCapacity) {
		open, limit := pool.Sessions()
		return nil, &protocolError{status: http.StatusServiceUnavailable, Code: codeCapacity, Message: err.Error(), ActiveSessions: open, MaxSessions: limit}
	}
	if err != nil {
		return nil, err
	}
	return &session{env: e}, nil
}

func (s *session) closed() bool {
	select {
	case <-s.env.Done():
		return true
	default:
		return false
	}
}

func (s *session) reset(ctx context.Context, data []byte) (stepReply, error) {
	var r resetRequest
	var keys map[string]json.RawMessage
	if err := cmp.Or(decode(data, &r), decode(data, &keys)); err != nil {
		return stepReply{}, err
	}
	if err := refuseTypos(keys); err != nil {
		return stepReply{}, err
	}
	var options env.ResetOptions
	unknown, err := setting.ReadJSON(&options, keys)
	switch {
	case err != nil:
		return stepReply{}, invalidf("%v", err)
	case options.Seed < 0:
		return stepReply{}, invalidf("seed must be 0 or more, not %d", options.Seed)
	case len(r.EpisodeID) > maxIDBytes:
		return stepReply{}, invalidf("episode_id may be at most %d bytes long", maxIDBytes)
	case r.ChatImages < 0:
		return stepReply{}, invalidf("chat_images must be 1 or more, not %d", r.ChatImages)
	case !r.Chat && (r.ChatImages != 0 || r.ChatPrompt != ""):
		return stepReply{}, invalidf("chat_images and chat_prompt need chat to be true")
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	o, err := s.env.Reset(ctx, options)
	if err != nil {
		return stepReply{}, err
	}
	s.request, s.chat, o.Warnings = r, nil, slices.Clone(o.Warnings)
	if r.Chat {
		s.chat, err = newChat(r, s.env.State())
		if err != nil {
			o.Warnings = append(o.Warnings, fmt.Sprintf("the key \"chat\" was ignored: %v", err))
		}
	}
	for _, key := range unknown {
		if !isAmong(key, resetKeys()) {
			o.Warnings = append(o.Warnings, fmt.Sprintf("the key %.80q is not a setting, and was ignored", key))
		}
	}
	return s.present(env.Result{Observation: o})
}

// present answers a reset or a step.
func (s *session) present(r env.Result) (stepReply, error) {
	out, err := stepReplyOf(r, s.request.ScreenshotArray)
	if out.Done {
		st := s.env.State()
		out.Observation.TaskID, out.Observation.Template = st.Task, st.Template
	}
	if s.chat != nil && !out.Done {
		out.Observation.Messages = s.chat.nextMessages(r.Observation)
	}
	return out, err
}

func (s *session) step(ctx context.Context, r stepRequest) (any, error) {
	if r.Type != "" {
		return s.toolStep(ctx, r), nil
	}
	a, _ := r.Action() // readStep has checked it
	s.mu.Lock()
	defer s.mu.Unlock()
	result, err := s.env.Step(ctx, a)
	if err != nil {
		return nil, err
	}
	if s.chat != nil {
		s.chat.addReply(a, result.Observation.Error)
	}
	out, err := s.present(result)
	out.Reward = &result.Reward
	return out, err
}

func readStep(data []byte) (r stepRequest, err error) {
	if err := decodeStrictly(data, &r); err != nil {
		return r, err
	}
	if r.Type != "" || r.Tool != "" || r.Arguments != nil {
		return r, r.checkTool()
	}
	if _, err := r.Action(); err != nil {
		return r, invalidf("%v", err)
	}
	return r, nil
}

func (s *session) state() state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return stateOf(s.env.State(), s.request.EpisodeID)
}
