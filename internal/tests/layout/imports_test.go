package layout_test

import (
	"io/fs"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/ctxserve/ctxserve/"

// layers lists the folders from the bottom up, as docs/architecture.md does. A
// package may import from its own layer and from those before it.
var layers = [][]string{
	{"internal/problem", "internal/suggest", "internal/vocab", "internal/collate", "internal/pagescript", "internal/testutil/testsize"},
	{"scene"},
	{"internal/taskfile", "internal/domain", "internal/brand"},
	{"internal/goal", "internal/generate", "internal/hazard"},
	{"task"},
	{"check"},
	{"internal/view"},
	{"plugins"},
	{"bundles"},
	{"internal/fonts"},
	{"runtime"},
	libraryFolders,
	{"internal/libraries", "internal/scaffold"},
	{"internal/browser", "internal/observe", "internal/dialect", "internal/pilot", "internal/sight", "internal/teacher", "internal/evidence"},
	{"internal/setting", "internal/site", "internal/watch"},
	{"server"},
	{"env"},
	{"internal/protocol"},
	{"env/openenv"},
	{"internal/agent", "internal/modelapi", "internal/eval", "internal/results", "internal/slurm", "internal/report", "internal/stats"},
	{"internal/export", "internal/grounding", "internal/dataset"},
	{"internal/audit", "internal/bench", "internal/tests", "internal/testutil"},
	{"plugins/plugintest"},
	{"cmd"},
}

var libraryFolders = []string{"antd", "mui", "mantine", "radix", "fluent"}

// layerOf gives the layer of the nearest listed folder that holds pkg, or -1.
func layerOf(pkg string) int {
	for folder := pkg; folder != "."; folder = path.Dir(folder) {
		for i, layer := range layers {
			if slices.Contains(layer, folder) {
				return i
			}
		}
	}
	return -1
}

func TestImportsFlowOneWay(t *testing.T) {
	var libraries []string
	for _, folder := range libraryFolders {
		libraries = append(libraries, module+folder)
	}
	heavy := []string{"github.com/gin-gonic/", "github.com/chromedp/"}
	// A renderer that cannot import a goal cannot give one away.
	drawing := slices.Concat(libraries, heavy, []string{module + "internal/goal", module + "internal/generate", module + "task"})
	forbidden := map[string][]string{
		"task": heavy, "check": heavy, "bundles": {module},
		"plugins": drawing, "runtime": drawing,
		// Renderers are passed in as values.
		"server": {module + "runtime", "github.com/chromedp/"}, "env": {module + "runtime"}, "plugins/plugintest": libraries,
	}
	for _, folder := range libraryFolders {
		forbidden[folder] = drawing
	}
	// Go's cache of results sees what a test opens, and not what go list does.
	_ = filepath.WalkDir("../../..", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "node_modules"}, entry.Name()) {
			return fs.SkipDir
		}
		return err
	})
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		pkg := strings.TrimPrefix(fields[0], module)
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, dep := range fields[1:] {
			own, isOwn := strings.CutPrefix(dep, module)
			if isOwn && layerOf(own) > layerOf(pkg) || slices.ContainsFunc(forbidden[pkg], func(p string) bool { return strings.HasPrefix(dep, p) }) {
				t.Errorf("%s depends on %s", pkg, dep)
			}
		}
	}
}
