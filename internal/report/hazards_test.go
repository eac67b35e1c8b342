package report

import (
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

func TestEachHazardsDropIsPairedWithNone(t *testing.T) {
	struckIfFailed := func(row *results.Row, _ *results.Trace) { row.Struck = !row.Success }
	// Of every four pages, a lost write costs three that were won without it, and a comment none.
	crossed := madeUp{
		tasks: 40, shards: 3, hazards: []string{scene.HazardNone, scene.HazardLostWrite, scene.HazardBystander},
		outcomes: "CFC" + "CFC" + "CFC" + "CCC", edit: struckIfFailed,
	}
	r := build(crossed.write(t))
	drops := r.Runs[0].Drops()
	if len(drops) != 2 || r.Runs[0].Coverage.Missing+r.Runs[0].Coverage.Doubled != 0 {
		t.Fatalf("the drops are %+v, and the coverage %+v", drops, r.Runs[0].Coverage)
	}
	if d := drops[0]; d.B != scene.HazardLostWrite || d.Pairs != 80 || d.Success.Value != -0.75 || !d.Conclusive || *d.Struck != 60 {
		t.Errorf("the first drop is %+v", d)
	}
	if d := drops[1]; d.B != scene.HazardBystander || d.Success.Value != 0 || d.Conclusive {
		t.Errorf("the second drop is %+v", d)
	}
	expectText(t, text(r), "By hazard", "lost_write against none", "25.0% under it and 100.0% under none", "lost_write struck in 60 of 80 pairs")

	// Runs that differ in nothing but the hazard are one run.
	merged := build(madeUp{tasks: 4, outcomes: "C"}.write(t), madeUp{tasks: 4, hazards: []string{scene.HazardReshuffle}, outcomes: "CF"}.write(t))
	if drops := merged.Runs[0].Drops(); len(merged.Runs) != 1 || len(drops) != 1 || drops[0].Success.Value != -0.5 {
		t.Errorf("two folders give %d runs, with the drops %+v", len(merged.Runs), drops)
	}
}
