package eval

import (
	"errors"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/task"
)

// A task's digest covers seed 0 alone, so only the generator's version tells that its variants have changed.
func TestARunOfAnotherGeneratorIsNotResumed(t *testing.T) {
	plan, dir := Plan{Agent: agent.Random{}, Seeds: []int64{1}}, t.TempDir()
	other := plan.Manifest(1)
	if other.Settings.Generator != task.GeneratorVersion {
		t.Fatalf("the manifest names generator %d", other.Settings.Generator)
	}
	other.Settings.Generator++
	must(results.Claim(dir, other))
	if _, err := results.Claim(dir, plan.Manifest(1)); !errors.Is(err, results.ErrRefused) || !strings.Contains(err.Error(), "generator_version") {
		t.Errorf("got %v", err)
	}
}
