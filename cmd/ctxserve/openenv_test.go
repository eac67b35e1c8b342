package main

import (
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

func TestServeLimitsOpenEnvSessions(t *testing.T) {
	dial := func(url string) *websocket.Conn {
		conn, _, err := websocket.Dial(t.Context(), url+"/ws", nil) //nolint:bodyclose // Dial does
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.CloseNow() })
		return conn
	}
	var refusal struct{ Data struct{ Code string } }

	url := serveInBackground(t, fakeLibraries(), "--max-sessions", "1")
	dial(url)
	if err := wsjson.Read(t.Context(), dial(url), &refusal); err != nil || refusal.Data.Code != "CAPACITY_REACHED" {
		t.Errorf("a second session got %+v, %v", refusal, err)
	}
	url = serveInBackground(t, fakeLibraries(), "--session-idle", "10ms")
	if _, _, err := dial(url).Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("an idle session got %v", err)
	}
	expectExit(t, fakeLibraries(), []string{"--max-sessions", "-1"}, exitUsage, "cannot be negative")
}
