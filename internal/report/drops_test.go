package report

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

var fiveLibraries = []string{"antd", "fluent", "mantine", "mui", "radix"}

func struckIfFailed(row *results.Row, _ *results.Trace) {
	row.Struck = row.Hazard != "" && !row.Success
}

// dropsBy is nil if the report's first run has none for that setting.
func dropsBy(r *Report, setting string) Comparisons {
	for _, drops := range r.Runs[0].Drops {
		if drops.By == setting {
			return drops.Comparisons
		}
	}
	return nil
}

func TestEachHazardsDropIsPairedWithNone(t *testing.T) {
	// Of every four pages, a lost write costs three that were won without it, and a comment none.
	crossed := madeUp{
		tasks: 40, shards: 3, hazards: []string{scene.HazardNone, scene.HazardLostWrite, scene.HazardBystander},
		outcomes: "CFC" + "CFC" + "CFC" + "CCC", edit: struckIfFailed,
	}
	r := build(crossed.write(t))
	drops := dropsBy(r, "hazard")
	if len(drops) != 2 || r.Runs[0].Coverage.Missing+r.Runs[0].Coverage.Doubled != 0 {
		t.Fatalf("the drops are %+v, and the coverage %+v", drops, r.Runs[0].Coverage)
	}
	if d := drops[0]; d.B != scene.HazardLostWrite || d.Pairs != 80 || d.Success.Value != -0.75 || !d.Conclusive || *d.Struck != 60 {
		t.Errorf("the first drop is %+v", d)
	}
	if d := drops[1]; d.B != scene.HazardBystander || d.Success.Value != 0 || d.Conclusive {
		t.Errorf("the second drop is %+v", d)
	}
	if d := dropsBy(r, "lib")[0]; d.Pairs != 120 || d.Struck != nil {
		t.Errorf("libraries are paired under each hazard as %+v", d)
	}
	expectText(t, text(r), "over all episodes, whatever their hazard", "By hazard", "worse struck lost_write against no hazard 25.0% 100.0% -75.0 [", "] 80 0 60 60", "lost_write does worse than no hazard")

	// Runs that differ in nothing but the hazard are one run.
	merged := build(madeUp{tasks: 4, outcomes: "C"}.write(t), madeUp{tasks: 4, hazards: []string{scene.HazardReshuffle}, outcomes: "CF"}.write(t))
	if drops := dropsBy(merged, "hazard"); len(merged.Runs) != 1 || len(drops) != 1 || drops[0].Success.Value != -0.5 {
		t.Errorf("two folders give %d runs, with the drops %+v", len(merged.Runs), drops)
	}
}

func TestEachLibraryIsSetAgainstTheOthers(t *testing.T) {
	// Fluent loses three tasks in four, and Radix one of those. MUI has no verdict for the fourth.
	r := build(madeUp{model: "=m", tasks: 40, libraries: fiveLibraries, outcomes: "CFCCC" + "CFCCC" + "CFCCF" + "CCCEC"}.write(t))
	drops := dropsBy(r, "lib")
	var order []string
	for _, d := range drops {
		order = append(order, d.B)
	}
	if !slices.Equal(order, []string{"mui", "antd", "mantine", "radix", "fluent"}) || len(r.Runs[0].Libraries) != 10 {
		t.Fatalf("the drops are of %q, beside %d comparisons of two", order, len(r.Runs[0].Libraries))
	}
	if d := drops[4]; d.A != theOthers || d.Pairs != 40 || d.Families != 20 || d.SuccessA != 15.0/16 || d.SuccessB != 0.25 || !d.Conclusive {
		t.Errorf("the last drop is %+v", d)
	}
	if d := drops[0]; d.Pairs != 30 || d.Unpaired != 10 || points(d.Success) != "+33.3" {
		t.Errorf("the first drop is %+v", d)
	}
	var headline, table bytes.Buffer
	must(0, r.WriteHeadline(&headline))
	expectText(t, strings.Join(strings.Fields(headline.String()), " "), "fluent against the others 25.0% 93.8% -68.8 [", "Conclusive: fluent does worse than the others.",
		"pairs better worse left out mui against the others", "] 30 30 0 10 antd",
		"mui antd mantine radix fluent mui – 0.0 0.0 +33.3* +100.0*", "fluent -100.0* -75.0* -75.0* -50.0* –")

	must(0, r.WriteDropsCSV(&table))
	lines := must(csv.NewReader(&table).ReadAll())
	if got := strings.Join(lines[5], ","); len(lines) != 6 || !strings.HasPrefix(got, "'=m,lib,fluent,the others,40,0,20,0,30,,true,0.2500,0.9375,-0.6875,-0.") {
		t.Errorf("the last of %d lines is %s", len(lines), got)
	}
}

func TestEachBrandIsSetAgainstTheStockLook(t *testing.T) {
	drawn := func(row *results.Row, _ *results.Trace) { row.Brand = "7" + row.TaskID[1:] }
	r := build(
		madeUp{brand: "12", tasks: 20, outcomes: "F"}.write(t), madeUp{brand: "3", tasks: 20, outcomes: "CF"}.write(t),
		madeUp{tasks: 20, outcomes: "C", edit: drawn}.write(t), madeUp{brand: "0", tasks: 20, outcomes: "C"}.write(t),
	)
	if len(r.Runs) != 1 || len(dropsBy(r, "brand")) != 3 || dropsBy(r, "lib")[0].Pairs != 80 {
		t.Fatalf("got %s", text(r))
	}
	expectText(t, text(r), "task's own against brand 0 100.0% 100.0% 0.0 [", "brand 3 against brand 0 50.0% 100.0% -50.0 [", "] 40 0 20 brand 12 against",
		"brand 12 does worse than brand 0", "in 40 episodes, the accent, font and radius of brand 3")
	var table bytes.Buffer
	must(0, r.WriteCSV(&table))
	expectText(t, table.String(), ",719,")
}

func TestTwoBrandsOfOneNameAreNotMerged(t *testing.T) {
	var dirs []string
	for _, digest := range []string{"a", "b"} {
		dir, m := t.TempDir(), madeUp{brand: "acme", tasks: 1}.manifest()
		m.Settings.OwnBrands = map[string]string{"acme": digest}
		must(results.Claim(dir, m))
		dirs = append(dirs, dir)
	}
	expectText(t, text(build(dirs...)), "the brand acme differs")
}

func TestWhatShowsNothingIsSaidOnce(t *testing.T) {
	got := text(build(madeUp{tasks: 4, libraries: fiveLibraries, outcomes: "C"}.write(t)))
	expectText(t, got, "Not conclusive for antd, fluent, mantine, mui and radix, whose intervals hold 0.")
	if strings.Count(got, "Not conclusive") != 1 {
		t.Errorf("got %s", got)
	}
}

func TestALibraryInAnotherEngineIsNamedAndNotPaired(t *testing.T) {
	r := build(madeUp{engine: "native", tasks: 2, outcomes: "C"}.write(t), madeUp{libraries: []string{"bootstrap"}, tasks: 2, outcomes: "F"}.write(t))
	if drops := dropsBy(r, "lib"); len(drops) != 3 || drops[0].Success.Value != 0 || drops[2].Pairs != 0 || dropsBy(r, "engine") != nil {
		t.Errorf("the drops are %+v", r.Runs[0].Drops)
	}
	expectText(t, text(r), "No episode was judged in both bootstrap and the others")
}

func TestThePageOfFiveLibrariesUnderHazards(t *testing.T) {
	dir := madeUp{
		tasks: 24, libraries: fiveLibraries, hazards: []string{scene.HazardNone, scene.HazardLostWrite, scene.HazardBystander},
		outcomes: "CFC" + "FFF" + "CFC" + "CFC" + "CFC", edit: func(row *results.Row, trace *results.Trace) {
			struckIfFailed(row, trace)
			if row.TaskID == "t7" {
				row.Look.Theme = "dark"
			}
		},
	}.write(t)
	r := newReader(t)
	r.open(writePage(build(dir), dir))
	r.sees(`#drops [data-by=lib] .comparisons .worse`, "-66.7")
	r.sees(`#drops [data-by=lib] .grid tbody tr:last-child .worse`, "-66.7")
	r.sees(`#drops [data-by=hazard] .worse [data-label="struck in"]`, "120")

	// Fifteen columns would be too many, so the hazards start together.
	r.seesCells("2/3,0/3,2/3,2/3,2/3")
	r.choose("Columns by library", "End")
	r.choose("Columns by hazard", "Home")
	r.seesCells("1/1,0/1,1/1")
	r.click("#task-table tbody td:nth-last-child(2) button")
	r.sees(".goal", "t0 in radix-lost_write")
	r.sees("#episode-list .pager", "1–1 of 1")

	// A setting that differs only from task to task has a filter too.
	r.click("#failures .reason")
	r.click("#episode-list summary")
	r.choose("theme", "End")
	r.sees(".goal", "t7 in")
	r.sees("#episode-list .pager", "1–7 of 7")

	r.resize(360, 700)
	r.await(`document.documentElement.scrollWidth <= 360 &&
		[...document.querySelectorAll("#drops :is(.points, .plot, .grid)")].every((cell) => cell.getBoundingClientRect().right <= 348)`)
}
