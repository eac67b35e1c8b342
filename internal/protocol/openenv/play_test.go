package openenv

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/server"
)

// oneClickTask is solved by a right-click on a row and a click on an item.
const oneClickTask = "context_menu-mantine-v2-T05"

// callOn fills in call with the id of the tree's last element whose name starts with label.
func (f fixture) callOn(tree any, label, call string) string {
	f.Helper()
	matches := regexp.MustCompile(`\[(\w+)\] \w+ '`+regexp.QuoteMeta(label)).FindAllStringSubmatch(fmt.Sprint(tree), -1)
	if matches == nil {
		f.Fatalf("%q is not in the tree:\n%v", label, tree)
	}
	return fmt.Sprintf(call, matches[len(matches)-1][1])
}

func (f fixture) wantPicture(encoded any, format string) {
	f.Helper()
	data, _ := base64.StdEncoding.DecodeString(fmt.Sprint(encoded))
	config, got, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || got != format || config.Width != env.Width || config.Height != env.Height {
		f.Errorf("the screenshot is a %dx%d %s (%v), want a %s", config.Width, config.Height, got, err, format)
	}
}

func TestPlayingInABrowser(t *testing.T) {
	shared := serve(t, server.Options{Renderers: testutil.Renderers()}, env.Options{})
	played, err := shared.server.Tasks().Get(oneClickTask)
	if err != nil {
		t.Fatal(err)
	}
	item := played.Predicate.Path[0]
	run := func(name string, test func(fixture)) {
		t.Run(name, func(t *testing.T) {
			f := shared
			f.T = t
			test(f)
		})
	}

	run("a split gives a fresh task, which the state names", func(f fixture) {
		c := f.dial("/ws")
		f.want(c.call("reset", object{"seed": 3, "split": "test", "tier": "L2", "template": "described", "lib": "mantine"}), "type", "observation")
		f.want(c.call("state", nil), "data.suite", "challenge", "data.split", "test", "data.tier", "L2", "data.template", "described", "data.finish", "agent")
	})

	run("a drawn task's kind is told only at the end", func(f fixture) {
		c := f.dial("/ws")
		reset := c.call("reset", object{"suite": "challenge", "split": "train", "seed": 8, "lib": "mantine", "image_format": "jpeg"})
		observed := c.exchange(`{"type":"mcp","data":` + rpcCall("tools/call", object{"name": "observe"}) + `}`)
		for _, reply := range []object{reset, c.call("state", nil), observed} {
			if text := encode(reply); strings.Contains(strings.ReplaceAll(text, "report_infeasible", ""), "infeasible") {
				f.Errorf("a reply tells: %.600s", text)
			}
		}
		f.want(c.call("step", object{"action_str": "report_infeasible('No')"}), "data.reward", 1, "data.observation.template", "infeasible")
		f.want(c.call("state", nil), "data.template", "infeasible")
	})

	run("a socket plays to success", func(f fixture) {
		c := f.dial("/ws")
		reply := c.call("reset", object{"task_id": oneClickTask, "mode": "ax_tree", "episode_id": "e1", "not_ours": 1})
		f.want(reply, "type", "observation", "data.reward", nil, "data.done", false, "data.observation.goal", played.Goal)
		f.wantPicture(at(reply, "data.observation.screenshot_base64"), "png")
		step := func(call string) { reply = c.call("step", object{"action_str": call, "metadata": object{}}) }

		step("tap('1')")
		f.want(reply, "data.reward", 0, "data.observation.last_action_error", true, "data.observation.error", "NameError: Invalid action type 'tap'.")
		step(strings.Repeat("x", dialect.MaxBytes+1))
		f.want(reply, "type", "observation", "data.observation.last_action_error", true)
		step(f.callOn(at(reply, "data.observation.text"), played.Predicate.Target, "click('%s', 'right')"))
		f.want(reply, "data.done", false, "data.observation.last_action_error", false, "data.observation.verdict", nil)
		step(f.callOn(at(reply, "data.observation.axtree_txt"), item, "click('%s')"))
		f.want(reply, "data.reward", 1, "data.done", true,
			"data.observation.terminated", true, "data.observation.truncated", false, "data.observation.verdict.success", true)

		f.want(c.call("state", nil), "data.episode_id", "e1", "data.step_count", 4, "data.cum_reward", 1, "data.task_id", oneClickTask)
		step("noop()")
		f.want(reply, "data.code", codeExecution, "data.fault", false)
	})

	run("the steps of OpenEnv's MCP client play to success", func(f fixture) {
		c := f.dial("/ws")
		use := func(tool string, arguments object) object {
			return c.call("step", object{"type": "call_tool", "tool_name": tool, "arguments": arguments})
		}
		for _, list := range []any{at(c.call("step", object{"type": "list_tools"}), "data"), f.post("/step", `{"action": {"type": "list_tools"}}`)} {
			f.want(at(list, "observation.tools").([]any)[0].(object), "name", "act", "input_schema.type", "object")
		}
		f.want(use("observe", nil), "data.observation.error.error_type", "execution_error")

		c.call("reset", object{"task": oneClickTask, "mode": "ax_tree"})
		f.want(use("reset", nil), "data.observation.tool_name", "reset", "data.observation.error.error_type", "tool_not_found")
		f.want(use("act", object{"action_str": "noop()", "call": ""}), "data.observation.error.error_type", "invalid_args")
		f.want(use("act", nil), "data.observation.error.error_type", "invalid_args")
		for _, step := range []object{{"type": "click"}, {"type": "call_tool"}, {"tool_name": "act"}, {"type": "list_tools", "action_str": "noop()"}} {
			f.want(c.call("step", step), "data.code", codeValidation)
		}
		reply := use("observe", object{})
		for i, step := range [][2]string{{played.Predicate.Target, "click('%s', 'right')"}, {item, "click('%s')"}} {
			reply = use("act", object{"action_str": f.callOn(at(reply, "data.observation.result.content"), step[0], step[1])})
			f.want(reply, "data.observation.error", nil, "data.reward", i, "data.done", i == 1)
		}
		f.want(use("observe", nil), "data.reward", 0, "data.done", true)
		f.want(c.call("state", nil), "data.step_count", 2)
	})

	run("chat gives each next request", func(f fixture) {
		c := f.dial("/ws")
		pictures := func(reply object) int {
			return strings.Count(encode(at(reply, "data.observation.messages")), "data:image/jpeg;base64,/9j/")
		}
		c.call("reset", object{"task": oneClickTask, "chat": true, "chat_images": 2, "dialect": "uitars", "image_format": "jpeg", "max_steps": 4})
		for _, want := range []int{2, 2, 2, 0} {
			if got := pictures(c.call("step", object{"reply": "Action: wait()"})); got != want {
				f.Errorf("the messages have %d pictures, want %d", got, want)
			}
		}
		f.want(c.call("reset", object{"chat_images": 2}), "data.code", codeValidation)
		f.want(c.call("reset", object{"task": oneClickTask, "chat": true, "dialect": "gemini"}), "data.observation.messages", nil,
			"data.observation.warnings", []string{`the key "chat" was ignored: the gemini dialect is a vendor's own API, and not a chat server's`})
	})

	run("every option of a reset arrives", func(f fixture) {
		c := f.dial("/ws")
		reply := c.call("reset", object{
			"task_name": "context_menu-mui-v2-T01", "lib": "mantine", "seed": 7, "mode": "som", "max_steps": 2, "scoring": "dense",
			"coordinates": "grid1000", "image_format": "jpeg", "theme": "dark", "placement": "top_left",
		})
		f.wantPicture(at(reply, "data.observation.screenshot_base64"), "jpeg")
		st := c.call("state", nil)
		f.want(st, "data.task_id", "context_menu-mui-v2-T01", "data.lib", "mantine", "data.seed", 7, "data.mode", "som", "data.scoring", "dense")
		variant, err := f.server.Task(fmt.Sprint(at(st, "data.server_episode_id")))
		if err != nil || variant.Scene.Look.Theme != "dark" || variant.Scene.Look.Placement != "top_left" {
			f.Errorf("the factors did not reach the task: %v", err)
		}
		vendor := func(a object) object { return c.call("step", object{"dialect": "anthropic", "action": a}) }
		f.want(vendor(object{"action": "mouse_move", "coordinate": []int{500, 900}}), "data.observation.error", "", "data.done", false)
		f.want(vendor(object{"action": "screenshot"}), "data.done", true,
			"data.observation.terminated", false, "data.observation.truncated", true, "data.observation.verdict.diagnosis", "no_menu")
	})

	run("HTTP holds each session's episode", func(f fixture) {
		reset := fmt.Sprintf(`{"task":%q,"mode":"ax_tree"}`, oneClickTask)
		f.want(f.post("/reset?session_id=other", reset), "status_code", 200)
		reply := f.post("/reset", reset)
		reply = f.post("/step", encode(object{
			"action":    object{"action_str": f.callOn(at(reply, "observation.axtree_txt"), played.Predicate.Target, "click('%s', 'right')")},
			"timeout_s": 240, "request_id": "r1",
		}))
		choose := object{"action_str": f.callOn(at(reply, "observation.axtree_txt"), item, "click('%s')")}
		f.want(f.post("/step", encode(object{"action": choose, "session_id": "other"})), "reward", 0, "observation.last_action_error", true)
		f.want(f.post("/step", encode(object{"action": choose})), "reward", 1, "done", true)
		f.want(f.get("/state"), "step_count", 2, "terminated", true)

		f.post("/mcp", rpcCall("tools/call", object{"name": "act", "arguments": object{"action_str": "noop()"}, "session_id": "other"}))
		f.want(f.get("/state?session_id=other"), "step_count", 2, "terminated", false)
		f.want(f.post("/close", `{"session_id":"other"}`), "closed", true)
		f.want(f.post("/step?session_id=other", encode(object{"action": choose})), "status_code", 409)
	})

	run("a socket's tools act in its own session", func(f fixture) {
		c := f.dial("/ws")
		reply := c.call("reset", object{"task": oneClickTask, "screenshot_array": true})
		if rows, _ := at(reply, "data.observation.screenshot").([]any); len(rows) != env.Height || len(rows[0].([]any)) != env.Width {
			f.Errorf("the screenshot has %d rows", len(rows))
		}
		reply = c.exchange(`{"type":"mcp","data":` + rpcCall("tools/call", object{"name": "act", "arguments": object{"action_str": "noop()"}}) + `}`)
		f.want(reply, "type", "mcp", "data.id", 7, "data.result.isError", nil)
		f.want(c.call("state", nil), "data.step_count", 1)
	})
}
