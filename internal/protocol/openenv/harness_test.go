package openenv

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/server"
)

type object = map[string]any

type fixture struct {
	*testing.T
	ctx    context.Context
	url    string
	server *server.Server
	pool   *env.Pool
}

// serve draws with a fake library unless o names others.
func serve(t *testing.T, o server.Options, poolOptions env.Options) fixture {
	t.Helper()
	if o.Renderers == nil {
		o.Renderers = []plugins.Renderer{testutil.Fake("antd")}
	}
	srv, err := server.New(o)
	if err != nil {
		t.Fatal(err)
	}
	poolOptions.Server = srv
	pool := env.New(poolOptions)
	Mount(srv, pool, "test")
	web := httptest.NewServer(srv)
	t.Cleanup(func() {
		pool.Close()
		web.Close()
		srv.Close()
	})
	return fixture{t, browsertest.Context(t), web.URL, srv, pool}
}

// want compares the values at dotted paths, given in pairs, by their JSON.
func (f fixture) want(got object, pairs ...any) {
	f.Helper()
	for i := 0; i < len(pairs); i += 2 {
		path := pairs[i].(string)
		if got, want := encode(at(got, path)), encode(pairs[i+1]); got != want {
			f.Errorf("%s is %.300s, want %s", path, got, want)
		}
	}
}

func at(value any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		fields, _ := value.(object)
		value = fields[key]
	}
	return value
}

func encode(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}

// request returns the reply's JSON, with its status under "status_code".
func (f fixture) request(method, path, body string) object {
	f.Helper()
	request, _ := http.NewRequestWithContext(f.ctx, method, f.url+path, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		f.Fatal(err)
	}
	defer response.Body.Close()
	var reply object
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		f.Fatalf("%s %s: %v", method, path, err)
	}
	reply["status_code"] = response.StatusCode
	return reply
}

func (f fixture) post(path, body string) object { return f.request(http.MethodPost, path, body) }
func (f fixture) get(path string) object        { return f.request(http.MethodGet, path, "") }

type client struct {
	fixture
	conn *websocket.Conn
}

// tryDial returns the handshake's status.
func (f fixture) tryDial(path string, options *websocket.DialOptions) (client, int) {
	f.Helper()
	conn, response, err := websocket.Dial(f.ctx, f.url+path, options) //nolint:bodyclose // Dial does
	if response == nil {
		f.Fatal(err)
	}
	if err == nil {
		conn.SetReadLimit(-1)
		f.Cleanup(func() { _ = conn.CloseNow() })
	}
	return client{f, conn}, response.StatusCode
}

func (f fixture) dial(path string) client {
	f.Helper()
	c, status := f.tryDial(path, nil)
	if status != http.StatusSwitchingProtocols {
		f.Fatalf("the handshake got %d", status)
	}
	return c
}

func (c client) send(message string) {
	c.Helper()
	if err := c.conn.Write(c.ctx, websocket.MessageText, []byte(message)); err != nil {
		c.Fatal(err)
	}
}

func (c client) exchange(message string) (reply object) {
	c.Helper()
	c.send(message)
	if err := wsjson.Read(c.ctx, c.conn, &reply); err != nil {
		c.Fatal(err)
	}
	return reply
}

func (c client) call(kind string, data object) object {
	c.Helper()
	return c.exchange(encode(frame{kind, data}))
}

// wantClosed also proves that no data frame came first.
func (c client) wantClosed(status websocket.StatusCode) {
	c.Helper()
	if _, data, err := c.conn.Read(c.ctx); websocket.CloseStatus(err) != status {
		c.Fatalf("got %.200s and %v, want the socket closed with %v", data, err, status)
	}
}
