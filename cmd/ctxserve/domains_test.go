package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// writeDomain writes a small domain to a new folder, and returns its file.
func writeDomain(t *testing.T, name string) string {
	t.Helper()
	dir, rows := t.TempDir(), "Name,State,Size\n"
	for i := range 14 {
		rows += fmt.Sprintf("Crate %d,%s,%d\n", i, []string{"Open", "Shut", "Lost"}[i%3], i)
	}
	file := "name: " + name + "\nrows: rows.csv\ncollection: {noun: crate, heading: Name, fields: [{name: State, submenu: Set}], measures: [Size]}\n"
	for base, text := range map[string]string{"domain.yaml": file, "rows.csv": rows} {
		if err := os.WriteFile(filepath.Join(dir, base), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "domain.yaml")
}

func TestCommandsTakeOwnDomains(t *testing.T) {
	crates, others := writeDomain(t, "crates"), writeDomain(t, "other-crates")
	for _, c := range []struct {
		args []string
		code int
		text string
	}{
		{[]string{"generate", "--domains", crates, "--count", "2"}, 0, "own_domain: {name: crates"},
		{[]string{"generate", "--domains", crates, "--domains", others}, exitUsage, "say which with --domain: crates, other-crates"},
		{[]string{"generate", "--domains", crates, "--template", "by_intent"}, exitUsage, "has no by_intent task of the challenge suite, since no option has an intent"},
		{[]string{"generate", "--domain", "crates"}, exitUsage, "load your own with --domains"},
		{[]string{"list", "--domains", crates, "--domains", others}, 0, "context_menu-challenge1-fresh-in-other-crates"},
		{[]string{"list", "--domains", crates, "--split", "train"}, exitUsage, "is in neither split"},
		{[]string{"list", "--suite", "challenge", "--domain", "billing"}, 0, "billing: "},
		{[]string{"validate", crates}, exitUsage, "give it to --domains"},
		{[]string{"validate", "--domains", filepath.Join(filepath.Dir(crates), "rows.csv")}, exitUsage, "this holds rows, not a domain"},
		{[]string{"serve", "--domains", crates, "--domain", "crate"}, exitUsage, `did you mean "crates"?`},
		{[]string{"schema", "domain"}, 0, "ctxserve domain file"},
	} {
		expectExit(t, fakeLibraries(), c.args, c.code, c.text)
	}
}

func TestAServerResetsInAnOwnDomain(t *testing.T) {
	url := serveInBackground(t, fakeLibraries(), "serve", "--domains", writeDomain(t, "crates"))
	for body, want := range map[string]string{
		`{"domain": "crates", "seed": 2}`:        `"domain":"crates"`,
		`{"domain": "files", "seed": 2}`:         `"domain":"files"`,
		`{"domain": "crates", "split": "train"}`: "is in neither split",
	} {
		reply, err := http.Post(strings.TrimSuffix(url, "/")+"/api/v1/episodes", "application/json", strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		got, _ := io.ReadAll(reply.Body)
		reply.Body.Close()
		if !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s", body, got)
		}
	}
}
