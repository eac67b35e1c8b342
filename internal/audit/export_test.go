package audit

import (
	"context"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/task"
)

// Audit is Run for one case, with ctx as that case's own time limit.
func Audit(ctx context.Context, s Server, origin string, tab *browser.Tab, c Case) (Result, error) {
	return (&runner{Options: Options{Server: s, Timeout: DefaultTimeout}, origin: origin}).audit(ctx, tab, c)
}

// WriteSheet writes the contact sheet of some results.
func WriteSheet(dir string, results []Result) error { return writeSheet(dir, newReport(results)) }

// Mistakes lists what the audit plays on a task, in order.
func Mistakes(t *task.Task) []Mistake {
	var all []Mistake
	for _, s := range newPlanner(t).scripts() {
		for _, step := range s.steps {
			if step.mistake != "" {
				all = append(all, step.mistake)
			}
		}
	}
	return all
}

// TextFailures is what the checks of contrast and of the brand's font find on the pilot's page.
var TextFailures = textFailures
