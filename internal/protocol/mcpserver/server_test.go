package mcpserver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

type object = map[string]any

type assistant struct {
	*testing.T
	session *mcp.ClientSession
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func connect(t *testing.T, tasks *task.Set) assistant {
	srv := must(server.New(server.Options{Tasks: tasks, Renderers: testutil.Renderers()}))
	pool := env.New(env.Options{Server: srv})
	clientEnd, serverEnd := mcp.NewInMemoryTransports()
	must(New(tasks, must(pool.Open(t.Context())), "test").Connect(t.Context(), serverEnd, nil))
	session := must(mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), clientEnd, nil))
	t.Cleanup(func() {
		pool.Close()
		session.Close()
		srv.Close()
	})
	return assistant{t, session}
}

func (a assistant) call(tool string, arguments object) *mcp.CallToolResult {
	return must(a.session.CallTool(browsertest.Context(a), &mcp.CallToolParams{Name: tool, Arguments: arguments}))
}

func text(result *mcp.CallToolResult, i int) string { return result.Content[i].(*mcp.TextContent).Text }

// see returns the status and the tree of a reply, which must end with a screenshot.
func (a assistant) see(tool string, arguments object) (s status, tree string) {
	a.Helper()
	result := a.call(tool, arguments)
	if result.IsError || len(result.Content) != 3 || json.Unmarshal([]byte(text(result, 0)), &s) != nil {
		a.Fatalf("%s %v gave %s", tool, arguments, text(result, 0))
	}
	picture := result.Content[2].(*mcp.ImageContent)
	if config, err := png.DecodeConfig(bytes.NewReader(picture.Data)); err != nil || picture.MIMEType != "image/png" || config.Width != env.Width {
		a.Errorf("the screenshot is a %s, %d wide: %v", picture.MIMEType, config.Width, err)
	}
	return s, text(result, 1)
}

func (a assistant) idOf(tree, label string) string {
	a.Helper()
	matches := regexp.MustCompile(`\[(\w+)\] \w+ '`+regexp.QuoteMeta(label)).FindAllStringSubmatch(tree, -1)
	if matches == nil {
		a.Fatalf("%q is not in the tree:\n%s", label, tree)
	}
	return matches[len(matches)-1][1]
}

func TestPlayingATask(t *testing.T) {
	tasks := must(task.Builtin())
	played := must(tasks.Get("context_menu-mantine-v2-T05"))
	a := connect(t, tasks)
	inPlay := status{Opener: "right_click", Task: played.ID, Goal: played.Goal, MaxSteps: 20, Finish: "auto"}

	if s, _ := a.see("reset", object{"task": played.ID, "mode": "ax_tree", "seed": "3", "lib": nil}); s.Goal != must(played.Variant(3)).Goal || s.Goal == played.Goal {
		t.Errorf("a seed in quotes and a null library gave %+v", s)
	}
	if s, _ := a.see("reset", object{"task": played.ID, "mode": "ax_tree", "finish": "agent", "actions_per_step": 1}); s.Finish != "agent" || s.ActionsPerStep != 1 || !strings.Contains(s.Rules, "send_msg_to_user") {
		t.Errorf("the rules were told as %+v", s)
	}
	s, tree := a.see("reset", object{"task": played.ID, "mode": "ax_tree", "scoring": "dense"})
	if !reflect.DeepEqual(s, inPlay) {
		t.Errorf("reset gave %+v, want %+v", s, inPlay)
	}
	inPlay.Steps++
	s, tree = a.see("act", object{"action_str": fmt.Sprintf("click('%s', button='right')", a.idOf(tree, played.Predicate.Target))})
	if !reflect.DeepEqual(s, inPlay) {
		t.Errorf("the right menu gave %+v, want no hint that it is right: %+v", s, inPlay)
	}
	if s, again := a.see("observe", nil); !reflect.DeepEqual(s, inPlay) || again != tree {
		t.Errorf("observe gave %+v and\n%s\nwant %+v and\n%s", s, again, inPlay, tree)
	}
	s, _ = a.see("act", object{"dialect": "openai", "action": object{"type": "tap"}})
	if s.Steps != 2 || !strings.HasPrefix(s.Error, "NameError") {
		t.Errorf("a bad action gave %+v", s)
	}
	s, _ = a.see("act", object{"reply": fmt.Sprintf("Not report_infeasible('no') but click('%s')", a.idOf(tree, played.Predicate.Path[0]))})
	if !s.Done || !s.Terminated || *s.Reward != 1 || !s.Verdict.Success {
		t.Errorf("the right item gave %+v", s)
	}
}

func TestNothingTellsWhetherATaskCanBeDone(t *testing.T) {
	a := connect(t, must(task.Builtin()))
	if s, _ := a.see("reset", object{"suite": "challenge", "seed": 45, "lib": "mantine", "mode": "ax_tree"}); s.Task != "" || s.Template != "" {
		t.Errorf("a drawn task starts with %+v", s)
	}
	if s, _ := a.see("act", object{"action_str": "report_infeasible('No')"}); s.Task != "context_menu-challenge-T046" || s.Template != "infeasible" {
		t.Errorf("it ends with %+v", s)
	}
	if result := a.call("reset", object{"task": "context_menu-challenge-T046", "template": "infeasible"}); !result.IsError {
		t.Error("a reset confirmed a task's template")
	}
}

func TestToolsAndTheirMisuse(t *testing.T) {
	a := connect(t, must(task.Builtin()))
	var names []string
	for _, tool := range must(a.session.ListTools(t.Context(), nil)).Tools {
		names = append(names, tool.Name)
		// Hosts refuse a list of types, an array with no items, and an object with no properties.
		properties, listed := tool.InputSchema.(object)["properties"].(object)
		for name, property := range properties {
			if kind, isOne := property.(object)["type"].(string); !isOne || kind == "object" || kind == "array" && property.(object)["items"] == nil {
				t.Errorf("%s takes %s as %v", tool.Name, name, property)
			}
		}
		if !listed {
			t.Errorf("%s has no properties", tool.Name)
		}
	}
	slices.Sort(names)
	if !slices.Equal(names, []string{"act", "list_tasks", "observe", "reset"}) {
		t.Errorf("the tools are %v", names)
	}
	for _, bad := range []struct {
		tool      string
		arguments object
		says      string
	}{
		{"observe", nil, "reset first"},
		{"act", object{"action_str": "noop()"}, "reset first"},
		{"act", object{"action": "noop()"}, "goes in action_str"},
		{"reset", object{"task": "context_menu-mui-v2-T99"}, "did you mean"},
		{"reset", object{"library": "mui"}, "library"},
		{"reset", object{"seed": "three"}, "seed must be a whole number"},
		{"act", object{"action_str": 7}, "action_str must be of type string"},
		{"act", object{"reply": "noop()", "action_str": "noop()"}, "neither action_str"},
		{"act", object{"reply": "noop()", "dialect": "qwen"}, "did you mean"},
		{"act", object{"action": object{}, "dialect": "qwen3"}, "in reply"},
		{"list_tasks", object{"offset": -1}, "offset"},
	} {
		if result := a.call(bad.tool, bad.arguments); !result.IsError || !strings.Contains(text(result, 0), bad.says) {
			t.Errorf("%s %v gave %q, want an error with %q", bad.tool, bad.arguments, text(result, 0), bad.says)
		}
	}
}

func TestListingComesInPages(t *testing.T) {
	var tasks []*task.Task
	for i := range pageSize + 1 {
		twin := *must(task.Builtin()).All()[0]
		twin.ID = fmt.Sprintf("twin-%03d", i)
		tasks = append(tasks, &twin)
	}
	a := connect(t, task.NewSet(tasks...))
	for _, c := range []struct {
		arguments   object
		first       string
		count, next int
	}{
		{nil, "twin-000", pageSize, pageSize},
		{object{"offset": pageSize}, "twin-100", 1, 0},
		{object{"pattern": "twin-01*"}, "twin-010", 10, 0},
	} {
		var list listing
		err := json.Unmarshal([]byte(text(a.call("list_tasks", c.arguments), 0)), &list)
		if err != nil || len(list.Tasks) != c.count || list.NextOffset != c.next || list.Tasks[0].ID != c.first || list.Tasks[0].Goal != tasks[0].Goal {
			t.Errorf("%v gave %d tasks, then %d: %v", c.arguments, len(list.Tasks), list.NextOffset, err)
		}
	}
}

func TestAResetMayNameAUsersOwnDomain(t *testing.T) {
	tasks := must(must(task.Builtin()).WithDomains("../../../examples/domain"))
	want := must(must(tasks.Fresh(task.Filter{Domain: "equipment", Suite: task.SuiteWorkflow})).Variant(2))
	a := connect(t, tasks)
	s, tree := a.see("reset", object{"domain": "equipment", "suite": "workflow", "seed": 2, "lib": "mantine", "mode": "ax_tree"})
	if s.Goal != want.Goal || !strings.Contains(tree, "HireDesk") {
		t.Errorf("got %+v and\n%s\nwant the goal %q", s, tree, want.Goal)
	}
	if result := a.call("reset", object{"domain": "equipmnt"}); !result.IsError || !strings.Contains(text(result, 0), `did you mean "equipment"`) {
		t.Errorf("a misspelt domain gave %s", text(result, 0))
	}
}
