package runtime

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/dop251/goja"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/plugins"
)

// prelude supplies the globals that libraries reach for and goja lacks. A
// render is synchronous, so a timer set during one has nothing to run for.
var prelude = goja.MustCompile("prelude.js", `
var console = {}, self = globalThis;
["debug", "error", "info", "log", "warn"].forEach(function (level) { console[level] = function () {}; });
function setTimeout() { return 0; }
function clearTimeout() {}
function queueMicrotask() {}
`, false)

// maxCallDepth turns runaway recursion into an error before it exhausts memory.
const maxCallDepth = 20_000

// A pool runs one script in VMs that it starts on demand. The script is
// compiled once; a VM serves one goroutine at a time.
type pool struct {
	script  bundles.Script
	program func() (*goja.Program, error)
	timeout time.Duration
	slots   chan struct{}
	idle    chan *goja.Runtime
}

func newPool(script bundles.Script, size int, timeout time.Duration) *pool {
	return &pool{
		script:  script,
		program: sync.OnceValues(func() (*goja.Program, error) { return goja.Compile(scriptName, script.Code, false) }),
		timeout: timeout,
		slots:   make(chan struct{}, size),
		idle:    make(chan *goja.Runtime, size),
	}
}

// render fills in the markup of page from its Data.
func (p *pool) render(ctx context.Context, page *plugins.Page) error {
	out, err := p.call(ctx, "render", string(page.Data))
	if err != nil {
		return err
	}
	var markup struct {
		Attrs      map[string]string
		Head, Body string
	}
	if err := json.Unmarshal([]byte(out), &markup); err != nil {
		return err
	}
	page.Attrs, page.Head, page.Body = markup.Attrs, markup.Head, markup.Body
	return nil
}

// start loads the script into a VM, and so meets any error in its top level.
func (p *pool) start(ctx context.Context) error {
	_, err := p.call(ctx, "", "")
	return err
}

// call runs a function of the script's global "ctxserve" object, or none if its name is empty.
func (p *pool) call(ctx context.Context, function, argument string) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	program, err := p.program()
	if err != nil {
		return "", trace(err, p.script)
	}
	var vm *goja.Runtime
	select {
	case vm = <-p.idle:
		program = nil
	default:
		vm = goja.New()
		vm.SetMaxCallStackSize(maxCallDepth)
	}

	tooSlow := fmt.Errorf("the script ran for over %s: %w", p.timeout, context.DeadlineExceeded)
	ctx, cancel := context.WithTimeoutCause(ctx, p.timeout, tooSlow)
	defer cancel()
	disarm := context.AfterFunc(ctx, func() { vm.Interrupt(context.Cause(ctx)) })
	out, err := run(vm, program, function, argument)
	// A VM that threw or was interrupted may be left mid-render, so it is dropped.
	interrupted := !disarm()
	if interrupted && (err == nil || !errors.Is(context.Cause(ctx), tooSlow)) {
		return "", context.Cause(ctx)
	}
	if err != nil {
		return "", trace(err, p.script)
	}
	p.idle <- vm
	return out, nil
}

// run loads program first, unless it is nil.
func run(vm *goja.Runtime, program *goja.Program, function, argument string) (string, error) {
	if program != nil {
		for _, part := range []*goja.Program{prelude, program} {
			if _, err := vm.RunProgram(part); err != nil {
				return "", err
			}
		}
	}
	exports, ok := vm.Get("ctxserve").(*goja.Object)
	if !ok {
		return "", errors.New(`src/server.tsx does not call serve from "ctxserve/server"`)
	}
	if function == "" {
		return "", nil
	}
	fn, ok := goja.AssertFunction(exports.Get(function))
	if !ok {
		return "", fmt.Errorf("the server script has no function %s", function)
	}
	out, err := fn(goja.Undefined(), vm.ToValue(argument))
	if err != nil {
		return "", err
	}
	return out.String(), nil
}
