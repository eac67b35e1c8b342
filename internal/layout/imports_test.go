package layout_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/ctxserve/ctxserve/"

// TestImportsFlowOneWay holds the directions that docs/architecture.md describes.
func TestImportsFlowOneWay(t *testing.T) {
	libraries := []string{module + "antd", module + "mui", module + "mantine"}
	judging := []string{module + "task", module + "check"}
	serving := []string{module + "server", "github.com/gin-gonic/"}
	browsing := []string{module + "env", module + "internal/browser", "github.com/chromedp/"}
	// A renderer that cannot import a predicate cannot give one away.
	drawing := slices.Concat(libraries, judging, serving, browsing)
	forbidden := map[string][]string{
		"scene":              slices.Concat(drawing, []string{module + "plugins"}),
		"plugins":            slices.Concat(drawing, []string{module + "runtime"}),
		"bundles":            {module},
		"runtime":            drawing,
		"antd":               drawing,
		"mui":                drawing,
		"mantine":            drawing,
		"task":               slices.Concat(libraries, serving, browsing, []string{module + "check", module + "plugins"}),
		"check":              slices.Concat(libraries, serving, browsing, []string{module + "plugins"}),
		"server":             slices.Concat(libraries, browsing, []string{module + "runtime"}),
		"env":                slices.Concat(libraries, []string{module + "runtime"}),
		"plugins/plugintest": libraries,
	}
	for pkg, prefixes := range forbidden {
		out, err := exec.Command("go", "list", "-f", `{{join .Deps " "}}`, module+pkg).Output()
		if err != nil {
			t.Fatalf("go list %s: %v", pkg, err)
		}
		for dep := range strings.FieldsSeq(string(out)) {
			if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(dep, prefix) }) {
				t.Errorf("%s depends on %s", pkg, dep)
			}
		}
	}
}
