package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/gin-gonic/gin"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/ctxserve/ctxserve/scene"
)

func withToken(o *Options, _ *fixture) { o.Token = "secret" }

var echo = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	if _, err := io.Copy(io.Discard, r.Body); err != nil {
		w.WriteHeader(http.StatusRequestEntityTooLarge)
	}
})

// eachRoute fills in the parameters of every route that gin has.
func (f *fixture) eachRoute(do func(method, route, path string)) {
	for _, r := range f.router.Routes() {
		do(r.Method, r.Path, strings.NewReplacer(":episode", f.start(), "*task", "pin", ":lib", "alpha", "*file", "app.js").Replace(r.Path))
	}
}

func TestTheTokenGuardsAllButThePages(t *testing.T) {
	f := newFixture(t, withToken)
	f.Mount(http.MethodPost, "/step", "Step", echo)
	open := []string{"/", "/task/*task", "/preview/*task", "/next/*task", "/bar/:key", "/e/:episode", "/e/:episode/events", "/assets/:lib/*file", "/health"}
	f.eachRoute(func(method, route, path string) {
		for credentials, right := range map[string]bool{
			"": false, "Bearer": false, "Bearer wrong": false, "Bearer secretx": false, "secret": false, "Basic secret": false, "Basic c2VjcmV0Og==": false,
			"Bearer secret": true, "bearer secret": true, "Basic eDpzZWNyZXQ=": true,
		} {
			r := f.do(method, path, "", "Authorization", credentials)
			if refused := r.status == http.StatusUnauthorized; refused != (!right && !slices.Contains(open, route)) {
				t.Errorf("%s %s with %q: %d", method, route, credentials, r.status)
			}
		}
	})
}

func TestOtherSitesAreKeptFromEveryRoute(t *testing.T) {
	f := newFixture(t)
	f.Mount(http.MethodPost, "/step", "Step", echo)
	f.eachRoute(func(method, route, path string) {
		for _, headers := range [][]string{
			{"Host", "rebound.test"},
			{"Host", "localhost.rebound.test:80", "Origin", "http://localhost.rebound.test:80"},
			{"Origin", "http://other.test"},
			{"Origin", "http://127.0.0.1:1"},
			{"Origin", "null"},
			{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "no-cors"},
			{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest", "iframe"},
		} {
			if r := f.do(method, path, "", headers...); r.status != http.StatusForbidden {
				t.Errorf("%s %s with %v: %d", method, route, headers, r.status)
			}
		}
	})
}

func TestOrdinaryClientsPassTheGuard(t *testing.T) {
	f := newFixture(t, withToken, func(o *Options, _ *fixture) { o.Hosts = []string{"Proxy.test"} })
	for _, headers := range [][]string{
		{"Host", "localhost:9"}, {"Host", "[::1]:9"}, {"Host", "a.localhost"}, {"Host", "proxy.test:443"}, {"Host", f.guard.machine},
		{"Host", "any.test", "Authorization", "Bearer secret"},
		{"Origin", f.web.URL}, {"Origin", "https://proxy.test"},
		{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate"},
		{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest", "document"},
	} {
		if r := f.get("/task/pin?mode=benchmark", headers...); r.status != http.StatusOK {
			t.Errorf("%v: %d", headers, r.status)
		}
	}
	f.get("/health", "Host", "any.test").want(t, 403, code("bad_host"))
}

func TestMountedRoutes(t *testing.T) {
	f := newFixture(t, limited(Limits{BodyBytes: 4}))
	f.Mount(http.MethodPost, "/step", "Step", echo)
	f.Mount(http.MethodGet, "/broken", "Panic", http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic("oops") }))
	f.Mount(http.MethodGet, "/ws", "Socket", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			conn.Close(websocket.StatusNormalClosure, "hello")
		}
	}))
	f.do(http.MethodPost, "/step", "1234").want(t, 200)
	f.do(http.MethodPost, "/step", "12345").want(t, 413)
	f.get("/broken").want(t, 500, code("internal"))
	conn, _, err := websocket.Dial(t.Context(), f.web.URL+"/ws", nil) //nolint:bodyclose // Dial owns the body
	if err != nil {
		t.Fatal(err)
	}
	defer conn.CloseNow() //nolint:errcheck // already closed by the server
	if _, _, err := conn.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		t.Errorf("got %v", err)
	}
}

func TestPrefix(t *testing.T) {
	f := newFixture(t, func(o *Options, _ *fixture) { o.Prefix = "lab/menus/" })
	mux := http.NewServeMux()
	mux.Handle("/lab/menus/", f.Server)
	outer := httptest.NewServer(mux)
	defer outer.Close()
	f.web.URL = outer.URL

	links := regexp.MustCompile(`(?:href|src|action)="(/[^"]*)"`)
	for _, page := range []string{"/lab/menus", "/lab/menus/task/pin", "/lab/menus/task/none", f.pageURL(f.start())} {
		found := links.FindAllStringSubmatch(f.get(page).body, -1)
		if len(found) == 0 {
			t.Errorf("%s has no links", page)
		}
		for _, link := range found {
			f.get(html.UnescapeString(link[1])).want(t, 200)
		}
	}
	id := f.visit("/lab/menus/task/pin")
	f.get("/lab/menus/e/"+id).want(t, 200, `"events":"/lab/menus/e/`+id+`/events"`)
	f.post(id, solution...).want(t, 200, `"done":true`)
	f.get("/lab/menus/openapi.json").want(t, 200, `"servers":[{"url":"/lab/menus"}]`)
}

func TestGinStaysQuietAndKeepsItsMode(t *testing.T) {
	mode, writer, printed := gin.Mode(), gin.DefaultWriter, new(bytes.Buffer)
	defer func() { gin.SetMode(mode); gin.DefaultWriter = writer }()
	gin.SetMode(gin.DebugMode)
	gin.DefaultWriter = printed
	f := newFixture(t)
	f.Mount(http.MethodPost, "/step", "Step", echo)
	f.eachRoute(func(method, _, path string) { f.do(method, path, ""); f.do(method, path+"/", "") })
	if printed.Len() > 0 || gin.Mode() != gin.DebugMode {
		t.Errorf("mode %s; printed %s", gin.Mode(), printed)
	}
}

func TestOpenAPIGivesEachFilterOfTheTasks(t *testing.T) {
	var doc struct {
		Paths map[string]map[string]struct {
			Parameters []struct {
				Name   string
				Schema struct{ Enum []string }
			}
		}
	}
	if err := json.Unmarshal([]byte(newFixture(t).get("/openapi.json").body), &doc); err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for _, p := range doc.Paths["/api/v1/tasks"]["get"].Parameters {
		values[p.Name] = strings.Join(p.Schema.Enum, " ")
	}
	if _, ok := values["domain"]; !ok || values["suite"] != "componentbench challenge workflow" {
		t.Errorf("the filters are %q", values)
	}
}

func TestOpenAPIDescribesExactlyTheRoutes(t *testing.T) {
	f := newFixture(t, withToken)
	f.Mount(http.MethodPost, "/step", "Step", echo)
	source := f.get("/openapi.json", "Authorization", "Bearer secret").want(t, 200).body
	var doc struct {
		Info  struct{ Version string }
		Paths map[string]map[string]struct {
			Summary  string
			Security []any
		}
	}
	if err := json.Unmarshal([]byte(source), &doc); err != nil || doc.Info.Version != "1.0.0" {
		t.Fatalf("version %q: %v", doc.Info.Version, err)
	}
	f.eachRoute(func(method, route, path string) {
		if method == http.MethodHead {
			return
		}
		operations := doc.Paths[openAPIPath(route)]
		described := operations[strings.ToLower(method)]
		if described.Summary == "" || (len(described.Security) > 0) != (f.do(method, path, "").status == http.StatusUnauthorized) {
			t.Errorf("%s %s is described as %+v", method, route, described)
		}
		delete(operations, strings.ToLower(method))
	})
	for path, operations := range doc.Paths {
		if len(operations) > 0 {
			t.Errorf("%s describes what is not served: %v", path, operations)
		}
	}
	for _, factor := range scene.Factors() {
		values, _ := json.Marshal(factor.Values)
		if want := fmt.Sprintf(`%q:{"enum":%s}`, factor.Name, values); !strings.Contains(source, want) {
			t.Errorf("the description lacks %s", want)
		}
	}
}

func TestRepliesFitTheirSchemas(t *testing.T) {
	f := newFixture(t)
	parse := func(text string) any {
		v, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("mem:api", parse(f.get("/openapi.json").body)); err != nil {
		t.Fatal(err)
	}
	id := f.start()
	for _, c := range []struct {
		route, operation string
		reply            reply
	}{
		{"/e/{episode}/events", "post/responses/200", f.post(id, open(1, "Note A"), toggle(2, "Note A", "Pinned", true))},
		{"/e/{episode}/events", "post/responses/default", f.post(id, open(9, "Note A"))},
		{"/health", "get/responses/200", f.get("/health")},
		{"/api/v1/tasks", "get/responses/200", f.get("/api/v1/tasks")},
		{"/api/v1/episodes", "post/responses/201", f.do(http.MethodPost, "/api/v1/episodes", `{"task":"pin"}`)},
		{"/api/v1/episodes/{episode}", "get/responses/200", f.get("/api/v1/episodes/" + id)},
		{"/api/v1/episodes/{episode}/state", "get/responses/200", f.get("/api/v1/episodes/" + id + "/state")},
	} {
		pointer := strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(c.route)
		schema, err := compiler.Compile("mem:api#/paths/" + pointer + "/" + c.operation + "/content/application~1json/schema")
		if err == nil {
			err = schema.Validate(parse(c.reply.body))
		}
		if err != nil {
			t.Errorf("%s %s: %v", c.route, c.operation, err)
		}
	}
}
