package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
)

// warnOfMixtures says so if a run's episodes were not all played alike, as when a later release has resumed it.
func (r *Run) warnOfMixtures() {
	if len(r.Browsers) > 1 {
		r.Coverage.warn("the episodes ran in more than one browser: %s", strings.Join(r.Browsers, ", "))
	}
	if len(stepUnitSetting.valuesIn(r.episodes)) > 1 {
		r.Coverage.warn("this run was resumed by a later release. %s --by step_unit shows the two parts", stepUnitsDiffer)
	}
	builds := judgedValues(r.episodes, func(row *results.Row) string { return strings.TrimSpace(row.PipelineVersion + " " + row.Commit) })
	if len(builds) > 1 {
		r.Coverage.warn("the episodes were played by more than one build: %s", strings.Join(slices.Sorted(maps.Keys(builds)), ", "))
	}
	firstDigest, changed := map[string]string{}, map[string]bool{}
	for _, e := range r.episodes {
		was, seen := firstDigest[e.Library]
		if !seen {
			firstDigest[e.Library] = e.LibraryDigest
		} else if was != e.LibraryDigest {
			changed[e.Library] = true
		}
	}
	if len(changed) > 0 {
		r.Coverage.warn("the episodes were drawn by more than one bundle of %s", strings.Join(slices.Sorted(maps.Keys(changed)), ", "))
	}
}

// warnOfUnjudged gives the rate that a run would have if the episodes that are counted apart were failures.
func (r *Run) warnOfUnjudged() {
	if r.Untouched > 0 {
		r.Coverage.warn("%s, opened and left with no menu used, in no rate; if an agent was trying those, its success is %s",
			plural(r.Untouched, "untouched page"), fraction(r.Successes, r.Judged+r.Untouched))
	}
	if r.Timeouts > 0 {
		r.Coverage.warn("%s reached --timeout, in no rate; with those as failures, its success is %s",
			plural(r.Timeouts, "episode"), fraction(r.Successes, r.Judged+r.Timeouts))
	}
}
