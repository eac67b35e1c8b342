package results

import (
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
)

func TestAFailedTraceSaysWhatEachChoiceActedOn(t *testing.T) {
	played, _ := testutil.Interactions(t).Get("select")
	trace := Trace{Events: testutil.Script(t, played.Scene, "+INV-101, +INV-102, INV-102: Mark as paid")}
	trace.SetVerdict(check.Verdict{}, played)
	if want := "Confirmed “Delete” on “INV-102”, “INV-103” and “INV-105”."; !slices.Contains(trace.Wanted, want) {
		t.Errorf("wanted: %q", trace.Wanted)
	}
	if !slices.Equal(trace.Done, []string{"Chose “Mark as paid” on “INV-101” and “INV-102”."}) {
		t.Errorf("done: %q", trace.Done)
	}
}
