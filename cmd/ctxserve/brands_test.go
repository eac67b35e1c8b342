package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
)

func TestARunKeepsItsBrand(t *testing.T) {
	out, file := filepath.Join(t.TempDir(), "out"), filepath.Join(t.TempDir(), "harbour.yaml")
	example, err := os.ReadFile("../../examples/brand/harbour.yaml")
	if err != nil {
		t.Fatal(err)
	}
	run := func(radius, flags string, code int, text string) {
		t.Helper()
		if err := os.WriteFile(file, []byte(strings.Replace(string(example), "radius: 3", "radius: "+radius, 1)), 0o644); err != nil {
			t.Fatal(err)
		}
		args := []string{"run", easyTask, "--agent", "oracle", "--lib", "mantine", "--out", out, "--brands", file}
		expectExit(t, nil, append(args, strings.Fields(flags)...), code, text)
	}
	run("3", "--brand harbor", 2, `did you mean "harbour"`)
	run("30", "--brand harbour", 2, "harbour.yaml:6: radius must be")
	run("3", "--brand harbour", 0, "")
	run("3", "", 2, "--brand harbour")
	run("4", "--brand harbour", 2, "the brand harbour: its file or its font has changed")

	folder, err := results.Read(out)
	if err != nil {
		t.Fatal(err)
	}
	row, settings := folder.Files[0].Rows[0], folder.Manifest.Settings
	if !row.Success || row.Key().Brand != "harbour" || row.BrandDigest == "" || row.BrandDigest != settings.OwnBrands["harbour"] {
		t.Errorf("the row is %+v, and the settings %+v", row, settings)
	}
}
