// Play drives an episode from Go, choosing each action from the accessibility tree.
//
//	go run ./play
package main

import (
	"context"
	"fmt"
	"log"
	"regexp"

	"github.com/ctxserve/ctxserve/antd"
	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/server"
)

func main() {
	if err := play(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context) error {
	site, err := server.New(server.Options{Renderers: []plugins.Renderer{antd.New(runtime.Options{})}})
	if err != nil {
		return err
	}
	defer site.Close()
	pool := env.New(env.Options{Server: site})
	defer pool.Close()
	session, err := pool.Open(ctx)
	if err != nil {
		return err
	}

	seen, err := session.Reset(ctx, env.ResetOptions{Task: "context_menu-antd-v2-T10", Mode: env.ModeAXTree, Scoring: env.ScoringDense})
	if err != nil {
		return err
	}
	fmt.Println(seen.Goal)
	for _, step := range []struct{ element, button string }{
		{"listitem 'Report Q4'", "right"},
		{"menuitem 'Move to", "left"}, // Ant Design adds its arrow's label to the name
		{"menuitem 'Archive'", "left"},
	} {
		id := regexp.MustCompile(`\[(\w+)\] ` + step.element).FindStringSubmatch(seen.AXTree)
		if id == nil {
			return fmt.Errorf("the page has no %s:\n%s", step.element, seen.AXTree)
		}
		call := fmt.Sprintf("click('%s', button='%s')", id[1], step.button)
		result, err := session.Step(ctx, env.Action{Call: call})
		if err != nil {
			return err
		}
		seen = result.Observation
		fmt.Printf("%-28s reward %.2f\n", call, result.Reward)
	}
	fmt.Println("solved:", seen.Verdict != nil && seen.Verdict.Success)
	return nil
}
