package audit

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// This file starts and ends a trial's episodes on the server, and sends logs to them.

// fetchState runs whenever the pilot looks at the page.
func (t *trial) fetchState() (_ scene.State, err error) {
	t.state, err = t.run.Server.State(t.episode.ID)
	return t.state.State, err
}

func (t *trial) startEpisode() (err error) {
	t.episode, err = t.run.Server.Start(t.request)
	t.intended = nil
	return err
}

// startFirstEpisode learns the task, and starts again if its episodes must finish in another way than the task's own.
func (t *trial) startFirstEpisode() error {
	if err := t.startWithTask(); err != nil {
		return err
	}
	switch isByAgent := t.task.Rules.Finish == task.FinishAgent; {
	case needsClaim(t.task) == isByAgent:
		return nil
	case isByAgent:
		t.request.Finish = task.FinishAuto
	default:
		t.request.Finish = task.FinishAgent
	}
	t.end(t.episode)
	return t.startWithTask()
}

func (t *trial) startWithTask() error {
	err := t.startEpisode()
	if err == nil {
		t.task, err = t.run.Server.Task(t.episode.ID)
	}
	return err
}

func (t *trial) end(episode server.Episode) {
	if episode.ID != "" {
		_ = t.run.Server.Delete(episode.ID) // it fails only if the episode is gone already
	}
}

func (t *trial) url() string { return t.run.origin + t.episode.URL }

// swap starts another episode on the loaded page, which costs far less than a load. The episode begins with those events.
func (t *trial) swap(events []scene.Event) {
	defer t.end(t.episode) // not before, since the old page may report a submenu that closes as the pointer leaves
	err := t.startEpisode()
	if err == nil && len(events) > 0 {
		err = t.post(t.episode, events)
	}
	if err == nil {
		_, err = t.fetchState()
	}
	if err != nil {
		t.Failf("%w", err)
		return
	}
	t.intended = slices.Clone(events)
	t.SwapAt(t.url(), t.task.Scene, t.state.State, plugins.Episode{ID: t.episode.ID, Task: t.task.ID, Events: t.episode.URL + "/events", Seq: t.state.Seq, Toasts: t.request.Hazard != ""})
	t.checkScreen()
}

// judgeCopy returns what the server makes of a log, in another episode that needs no page.
func (t *trial) judgeCopy(scoring string, log []scene.Event) (state server.EpisodeState) {
	request := t.request
	request.Scoring = scoring
	t.Do(func(context.Context, *browser.Tab) error {
		episode, err := t.run.Server.Start(request)
		if err != nil {
			return err
		}
		defer t.end(episode)
		if err := t.post(episode, log); err != nil {
			return err
		}
		state, err = t.run.Server.State(episode.ID)
		return err
	})
	return state
}

// post numbers a log and sends it to a new episode, as its page would. A hazard is the server's to add, and it takes no event past the one that is struck.
func (t *trial) post(episode server.Episode, log []scene.Event) error {
	struck := slices.IndexFunc(log, func(e scene.Event) bool { return e.Type == scene.EventHazard })
	log = slices.Clone(log)
	for i := range log {
		log[i].Seq = i + 1
	}
	url := t.run.origin + episode.URL + "/events"
	if struck < 0 {
		return postEvents(t.ctx, url, log)
	}
	log[struck+1].Seq--
	if err := postEvents(t.ctx, url, append(log[:struck:struck], log[struck+1])); err != nil || struck+2 == len(log) {
		return err
	}
	return postEvents(t.ctx, url, log[struck+2:])
}

func postEvents(ctx context.Context, url string, log []scene.Event) error {
	body, _ := json.Marshal(map[string]any{"events": log}) // plain data cannot fail
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reply, _ := io.ReadAll(response.Body)
		return fmt.Errorf("the server refused a copy of its own log: %s", reply)
	}
	return nil
}
