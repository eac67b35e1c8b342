package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestReportReplacesAndDeletesOnlyItsOwn(t *testing.T) {
	const released = "../../internal/tests/stored/testdata/8c958f1/"
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(released+"run")); err != nil {
		t.Fatal(err)
	}
	page, stale := filepath.Join(dir, "report.html"), filepath.Join(dir, "report-data", "0123456789abcdef-0.js")
	own := []string{filepath.Join(dir, "notes.html"), filepath.Join(dir, "report-data", "notes.txt"), filepath.Join(dir, "report-data", "0123456789abcdef-1.js")}
	_ = os.Mkdir(filepath.Dir(stale), 0o777) // the writes tell
	for path, text := range map[string]string{stale: "ctxserveTraces(0, []);", own[0]: "mine", own[1]: "mine", own[2]: "mine"} {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	expectExit(t, nil, []string{"report", dir, released + "recording"}, 0, "Wrote "+page)
	compared, _ := os.ReadFile(page)
	expectExit(t, nil, []string{"report", dir, "--csv"}, 0, "Left "+page)
	expectExit(t, nil, []string{"report", dir, "--drops-csv"}, 0, "Left "+page)
	expectExit(t, nil, []string{"report", dir, "--json", "--out", filepath.Join(dir, "new")}, 0, filepath.Join("new", "report.html"))
	expectExit(t, nil, []string{"report", dir, "--standalone", "--out", filepath.Join(dir, "one.html")}, 0, "needs no other file")
	expectExit(t, nil, []string{"report", dir, "--out", own[0]}, exitUsage, "is not a report")
	if now, _ := os.ReadFile(page); !bytes.Equal(now, compared) {
		t.Error("the page with the comparison was changed")
	}
	expectExit(t, nil, []string{"report", dir}, 0, "in place of the earlier page")
	for _, path := range own {
		if text, _ := os.ReadFile(path); string(text) != "mine" {
			t.Errorf("%s holds %.40q", path, text)
		}
	}
	if _, err := os.Stat(stale); err == nil {
		t.Error("an earlier page's traces were kept")
	}
}
