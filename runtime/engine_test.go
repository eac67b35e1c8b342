package runtime_test

import (
	"testing"
	"testing/fstest"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
)

func TestTheDefaultEngineIsThePopupIfThereIsOne(t *testing.T) {
	plain := runtime.New(runtime.Plugin{Files: fstest.MapFS{"web/src/client.tsx": {}}}, runtime.Options{})
	popup := runtime.New(runtime.Plugin{Files: fstest.MapFS{"web/src/native.tsx": {}}}, runtime.Options{})
	wrapper := struct{ *runtime.Renderer }{popup}
	for name, c := range map[string]struct {
		renderer       plugins.Renderer
		byDefault      string
		hasBoth, swaps bool
	}{
		"plain":   {plain, plugins.EngineShared, false, true},
		"popup":   {popup, plugins.EngineNative, true, true},
		"shared":  {popup.Shared(), plugins.EngineShared, false, true},
		"wrapper": {wrapper, plugins.EngineNative, false, false}, // what it inherits would bypass it
	} {
		_, swaps := plugins.As[plugins.Swapper](c.renderer)
		hasBoth := plugins.InEngine(c.renderer, plugins.EngineShared) != nil && plugins.InEngine(c.renderer, plugins.EngineNative) != nil
		if byDefault := plugins.EngineOf(plugins.InEngine(c.renderer, "")); byDefault != c.byDefault || hasBoth != c.hasBoth || swaps != c.swaps {
			t.Errorf("%s: defaults to %s, has both engines: %v, swaps: %v", name, byDefault, hasBoth, swaps)
		}
	}
}
