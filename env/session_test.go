package env

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

func TestBadOptionsLeaveTheEpisodeInPlay(t *testing.T) {
	p := join(t, fakePool(t, nil, Options{}))
	if _, err := p.Step(t.Context(), Action{Call: "noop()"}); !errors.Is(err, ErrNoEpisode) {
		t.Errorf("a step before any reset gave %v", err)
	}
	p.reset(exportByID)
	for want, o := range map[string]ResetOptions{
		`did you mean "export"`: {Task: "exprot"},
		`did you mean "fake"`:   {Library: "fakke"},
		`did you mean "pixel"`:  {Mode: "pixle"},
		"unknown scoring":       {Scoring: "generous"},
		"unknown coordinates":   {Coordinates: "polar"},
		"unknown image_format":  {ImageFormat: "gif"},
		"max_steps must be":     {MaxSteps: -1},
	} {
		if _, err := p.Reset(t.Context(), o); !errors.Is(err, ErrInvalid) || errors.Is(err, ErrFault) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %s", o, err, want)
		}
	}
	if p.solveExport().Reward != 1 {
		t.Error("the episode did not survive")
	}
}

func TestASilentClientsPlaceIsReclaimed(t *testing.T) {
	pool := fakePool(t, nil, Options{MaxSessions: 1})
	silent := join(t, pool)
	if _, err := pool.Open(t.Context()); !errors.Is(err, ErrCapacity) {
		t.Fatalf("a session beyond the cap gave %v", err)
	}
	// A session is not idle during a call, however long that takes.
	pool.options.IdleTimeout = time.Millisecond
	silent.fake().showTakes = 20 * time.Millisecond
	silent.reset(exportByID)
	<-silent.Done()
	if _, err := silent.Step(t.Context(), Action{Call: "noop()"}); !errors.Is(err, ErrClosed) || !strings.Contains(err.Error(), "idle") {
		t.Errorf("the silent client got %v", err)
	}
	join(t, pool)
}

func TestTheTeacherIsOffUnlessAllowed(t *testing.T) {
	if _, err := join(t, ownPool(t, Options{})).Reset(t.Context(), ResetOptions{Teacher: true}); !errors.Is(err, ErrInvalid) || !strings.Contains(err.Error(), "--teacher") {
		t.Errorf("got %v", err)
	}
}

func TestAFailedTabVoidsTheEpisodeAndIsReplaced(t *testing.T) {
	var last server.EpisodeState
	s := fakeServer(t, server.Options{OnEnd: func(st server.EpisodeState, _ *task.Task) { last = st }})
	p := join(t, fakePool(t, nil, Options{Server: s}))
	for _, failure := range []error{browser.ErrCrashed, errHung, &browser.PageError{Text: "an event was refused"}} {
		p.reset(exportByID)
		id := p.State().ID
		p.fake().failure = failure
		p.wantFault(failure.Error())
		if last.ID != id || last.Fault == "" || p.fake().failure != nil {
			t.Errorf("after %q the server recorded %+v, or the tab was kept", failure, last)
		}
	}
	p.wantRecovery()
}

func TestACallersDeadlineVoidsTheEpisodeButIsNoFault(t *testing.T) {
	p := playOnFake(t, exportByID)
	p.fake().showTakes = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := p.Reset(ctx, exportByID); !errors.Is(err, context.DeadlineExceeded) || errors.Is(err, ErrFault) {
		t.Errorf("got %v", err)
	}
}
