package testutil

import (
	"os"
	"path/filepath"
	"testing"
)

// ToyPlugin returns a folder named toy that holds a plugin with no dependencies, whose pages say what src/draw.ts returns.
// For the rest of the test, the cache is empty and npm does nothing.
func ToyPlugin(t *testing.T) (dir string) {
	t.Helper()
	root := t.TempDir()
	if err := os.WriteFile(filepath.Join(root, "npm"), []byte("#!/bin/sh\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", root+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("CTXSERVE_CACHE", filepath.Join(root, "cache"))
	dir = filepath.Join(root, "toy")
	Save(t, dir, "package.json", `{"version": "1.2.0", "ctxserve": {"title": "Toy Kit"}}`)
	Save(t, dir, "package-lock.json", `{"packages": {"": {}}}`)
	Save(t, dir, "src/client.tsx", `import { draw } from "./draw"; document.title = draw()`)
	Save(t, dir, "src/server.tsx", "import { draw } from \"./draw\";\nglobalThis.ctxserve = { render: () => JSON.stringify({ body: draw() }) };")
	Save(t, dir, "src/draw.ts", `export const draw = () => "first draft"`)
	return dir
}

// Save writes a file under dir, with the folders that it needs.
func Save(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}
