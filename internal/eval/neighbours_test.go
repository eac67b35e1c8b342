package eval

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
)

func TestAHungEpisodeEndsAndLeavesAnotherRunAlone(t *testing.T) {
	silent := modeltest.Start(t, func(_ http.ResponseWriter, r modeltest.Request) { <-r.Context().Done() })
	options := modelapi.Options{BaseURL: silent, Model: "silent", Timeout: 50 * time.Millisecond}
	hung := setUp(t, newModel("openai", agent.ModelOptions{Options: options}), env.ModePixel)

	// The hung run starts, times out and shuts its browser while the other has a menu open.
	var hungErr error
	steps := 0
	healthy := setUp(t, hooked{agent.Oracle{}, func(agent.Episode) time.Duration {
		steps++
		if steps == 2 {
			_, hungErr = Run(t.Context(), hung.Plan, hung.Options)
		}
		return 0
	}}, env.ModePixel)
	if row := healthy.run()[0]; !row.Success || row.Attempts != 1 {
		t.Errorf("the healthy run has %+v", row)
	}
	if row := hung.rows()[0]; hungErr != nil || !row.IsError() || !strings.Contains(*row.Error, "no answer within 50ms") {
		t.Errorf("the hung run has %+v, %v", row, hungErr)
	}
}
