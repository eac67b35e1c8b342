package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/testutil"
)

func TestAuditReportsAVariantAsJSON(t *testing.T) {
	args := []string{"audit", bookmarkTask, "--lib", "mantine", "--seeds", "1-50", "--sample", "1", "--json"}
	var report audit.Report
	if err := json.Unmarshal([]byte(expectExit(t, testutil.Renderers(), args, 0, "[1/1]")), &report); err != nil {
		t.Fatal(err)
	}
	if report.Passed != 1 || report.Results[0].Seed == 0 || len(report.Results[0].Played) == 0 {
		t.Errorf("the report is %+v", report)
	}
}

func TestAuditExitCodes(t *testing.T) {
	// A fake library's page never becomes interactive.
	expectExit(t, fakeLibraries(), []string{"audit", bookmarkTask, "--lib", "mui", "--timeout", "1s"}, exitFailed, "FAIL load")
	expectExit(t, fakeLibraries(), []string{"audit", "--parallel", "0"}, exitUsage, "--parallel")
	expectExit(t, fakeLibraries(), []string{"audit", "--lib", "mantin"}, exitUsage, "mantine")
	expectExit(t, fakeLibraries(), []string{"audit", "--seeds", "0-999999"}, exitUsage, "the limit on one audit")
	expectExit(t, fakeLibraries(), []string{"audit", "--lib", "mui", "--engine", "native"}, exitUsage, "has no popup of its own")
	t.Setenv("CTXSERVE_CHROMIUM", filepath.Join(t.TempDir(), "none"))
	expectExit(t, fakeLibraries(), []string{"audit", bookmarkTask}, exitEnvironment, "CTXSERVE_CHROMIUM")
}

func TestALibraryWithNoPopupIsAuditedInTheSharedEngine(t *testing.T) {
	a := &app{plugins: append(testutil.Renderers(), testutil.Fake("plain"))}
	set, err := a.loadTasks()
	if err != nil {
		t.Fatal(err)
	}
	for engine, want := range map[string][]string{"": {"mui", "plain-shared"}, "all": {"mui-shared", "mui", "plain-shared"}} {
		cases, err := a.auditCases(set, []string{bookmarkTask}, auditFlags{lib: "mui,plain", engine: engine, seeds: "0"})
		var got []string
		for _, c := range cases {
			got = append(got, c.Column())
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("--engine %q gives %q, %v", engine, got, err)
		}
	}
}
