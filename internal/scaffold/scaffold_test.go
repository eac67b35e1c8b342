package scaffold

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/runtime"
)

func write(t *testing.T, original *runtime.Renderer) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "acme")
	if name, err := Write(dir, original); name != "acme" || err != nil {
		t.Fatalf("got %q, %v", name, err)
	}
	return dir
}

func TestACopyIsTheSameLibraryUnderAnotherName(t *testing.T) {
	for _, original := range libraries.Builtin(runtime.Options{}) {
		copied, err := runtime.Open(write(t, original), runtime.Options{})
		if err != nil {
			t.Fatal(err)
		}
		was, now := original.Info(), copied.Info()
		if now.Name != "acme" || now.Title != "acme" || now.Version != was.Version || now.Native != was.Native {
			t.Errorf("the copy of %+v is %+v", was, now)
		}
		files, _ := copied.Sources()
		if lock, _ := fs.ReadFile(files, "package-lock.json"); bytes.Count(lock, []byte(`"acme-ctxserve-plugin"`)) != 2 {
			t.Errorf("the copy of %s has another name in its lock file", was.Name)
		}
	}
}

func TestACopyTypeChecksAwayFromTheRepository(t *testing.T) {
	root, _ := filepath.Abs("../..")
	if manifest, _ := os.ReadFile(filepath.Join(root, "package.json")); !bytes.Contains(manifest, []byte(`"typescript": "`+typeScript+`"`)) {
		t.Errorf("the repository is not checked with TypeScript %s", typeScript)
	}
	for _, original := range testsize.Sample(t, libraries.Builtin(runtime.Options{}), 1) {
		tsc, packages := filepath.Join(root, "node_modules/.bin/tsc"), filepath.Join(root, original.Name(), "web/node_modules")
		for _, needed := range []string{tsc, packages} {
			if _, err := os.Stat(needed); err != nil {
				t.Skipf("%s is missing; make tools installs it", needed)
			}
		}
		dir := write(t, original)
		if err := os.Symlink(packages, filepath.Join(dir, "node_modules")); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.CommandContext(t.Context(), tsc, "-p", dir).CombinedOutput(); err != nil {
			t.Errorf("the copy of %s: %v\n%s", original.Name(), err, out)
		}
	}
}

func TestTypesReplaceOnlyACopyOfTheRuntime(t *testing.T) {
	dir := write(t, libraries.Builtin(runtime.Options{})[0])
	testutil.Save(t, dir, "ctxserve/stale.ts", "")
	testutil.Save(t, dir, "tsconfig.json", "mine")
	_, err := WriteTypes(dir)
	_, stale := os.Stat(filepath.Join(dir, "ctxserve/stale.ts"))
	if config, _ := os.ReadFile(filepath.Join(dir, "tsconfig.json")); err != nil || stale == nil || string(config) != "mine" {
		t.Errorf("got %v; the stale file gives %v, and tsconfig.json holds %q", err, stale, config)
	}
	testutil.Save(t, dir, "ctxserve/README.md", "Our notes")
	if _, err := WriteTypes(dir); !errors.Is(err, ErrRefused) {
		t.Errorf("a folder of the user's gave %v", err)
	}
}
