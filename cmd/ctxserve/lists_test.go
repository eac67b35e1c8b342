package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestARepeatedListAddsUp(t *testing.T) {
	bin, out := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "sbatch"), []byte("#!/bin/sh\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	run := func(flags string, code int, text string) {
		t.Helper()
		expectExit(t, fakeLibraries(), strings.Fields("run context_menu-challenge-T037 --agent oracle --slurm 1 --out "+out+" "+flags), code, text)
	}
	run("--lib mui --lib antd --seeds 1-2 --seeds 7 --hazard bystander --hazard none --engine shared --engine native", 0, "Submitting")
	run("--lib antd,mui --seeds 1,2,7 --hazard none,bystander --engine all", 0, "Submitting") // the same run
	run("--lib antd,mui --seeds 1,2,7 --engine all", exitUsage, "--hazard none,bystander")
	script, _ := os.ReadFile(filepath.Join(out, "slurm", "job.sh"))
	if !strings.Contains(string(script), "--hazard=none,bystander") {
		t.Errorf("the job is %s", script)
	}
	// A later use must not hide a mistake in an earlier one.
	for _, line := range []string{
		"audit --lib oops --lib mui", "audit --seeds oops --seeds 1", "audit --brand oops --brand 1", "audit --hazard oops --hazard none",
		"audit --engine oops --engine shared", "serve --prepare oops --prepare mui", "export --kind grounding --split train --lib oops --lib mui --out " + out,
	} {
		expectExit(t, fakeLibraries(), strings.Fields(line), exitUsage, "oops")
	}
}

func TestAnyOtherRepeatedFlagWarns(t *testing.T) {
	for line, want := range map[string][]string{
		"list --tier L0 --tier L1 --tier=L2":                                                                   {"--tier"},
		"--log-format json render " + bookmarkTask + " --lib antd --lib mui":                                   {"--lib"},
		"--log-level warn list --log-level info":                                                               {"--log-level"},
		"list --tier L1 --tier L1 --json --json":                                                               nil,
		"list --tasks ../../examples/file-manager.yaml --tasks ../../internal/testutil/testdata/outcomes.yaml": nil,
	} {
		var stderr strings.Builder
		a := &app{stdout: io.Discard, stderr: &stderr, plugins: fakeLibraries()}
		code := a.execute(t.Context(), strings.Fields(line))
		var warned []string
		for _, found := range regexp.MustCompile(`(--[\w-]+) takes one value`).FindAllStringSubmatch(stderr.String(), -1) {
			warned = append(warned, found[1])
		}
		if code != 0 || !slices.Equal(warned, want) {
			t.Errorf("%s: exit %d, with %s", line, code, &stderr)
		}
	}
}

func TestLibTakesAList(t *testing.T) {
	a := &app{plugins: fakeLibraries()}
	for flag, want := range map[string]string{"mantine,antd": "antd mantine", " MUI , mui": "mui", "mui,all": "antd mui mantine", "": ""} {
		if got, err := a.libraries(flag); err != nil || !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q gave %q, %v", flag, got, err)
		}
	}
}

func TestParseSeeds(t *testing.T) {
	for text, want := range map[string][]int64{
		"3": {3}, "0-2": {0, 1, 2}, "5, 1-2,2": {5, 1, 2}, "9223372036854775807": {9223372036854775807},
		"": nil, "2-1": nil, "-1": nil, "1-": nil, "a": nil, "1-2-3": nil, "0-9223372036854775807": nil,
	} {
		if got, err := parseSeeds(text); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestAListOfBrandsHasEachOnce(t *testing.T) {
	if got, err := parseBrands("1-3,Acme,2,acme"); err != nil || strings.Join(got, " ") != "1 2 3 acme" {
		t.Errorf("got %q, %v", got, err)
	}
}
