package watch_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/watch"
	"github.com/ctxserve/ctxserve/task"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// save writes a file that holds one task with that id.
func save(t *testing.T, name, id string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o755))
	must(t, os.WriteFile(name, []byte("id: "+id+`
success_trigger: {canonical_predicate: {target_state: {menu_open: true}}}
scene: {frame: {}, menus: {m: {items: [Open]}}, body: [{kind: item, label: A, menu: m}]}
`), 0o644))
}

// A transcript receives the watcher's log lines, and a line for each set that it applies.
type transcript chan string

func (c transcript) Write(line []byte) (int, error) {
	c <- string(line)
	return len(line), nil
}

func start(t *testing.T, paths ...string) transcript {
	t.Helper()
	return startWith(t, paths)
}

func startWith(t *testing.T, paths []string, domainPaths ...string) transcript {
	t.Helper()
	w, err := watch.NewTasks(paths, domainPaths, nil)
	must(t, err)
	lines := make(transcript, 1000)
	ctx, cancel := context.WithCancel(t.Context())
	load := func() (*task.Set, error) {
		set, err := task.Load(paths...)
		if err != nil {
			return nil, err
		}
		return set.WithDomains(domainPaths...)
	}
	var running sync.WaitGroup
	running.Go(func() {
		w.Run(ctx, slog.New(slog.NewTextHandler(lines, nil)), load, func(set *task.Set) {
			line := "applied"
			for _, loaded := range set.Loaded() {
				line += " " + loaded.ID
			}
			for _, d := range set.Domains() {
				line += " " + d.Name
			}
			lines <- line + "."
		})
	})
	t.Cleanup(func() {
		cancel()
		running.Wait()
		w.Close()
	})
	return lines
}

// await returns the lines up to the first that has want.
func (c transcript) await(t *testing.T, want string) (seen string) {
	t.Helper()
	for timeout := time.After(30 * time.Second); ; {
		select {
		case line := <-c:
			seen += line
			if strings.Contains(line, want) {
				return seen
			}
		case <-timeout:
			t.Fatalf("no %q in %s", want, seen)
		}
	}
}

func TestEveryWayOfSavingReloads(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "a.yaml", "first")
	lines := start(t, "a.yaml")

	save(t, "a.yaml", "in-place")
	lines.await(t, "applied in-place.")
	for _, id := range []string{"renamed", "renamed-again"} {
		save(t, ".a.yaml.tmp", id)
		must(t, os.Rename(".a.yaml.tmp", "a.yaml"))
		lines.await(t, "applied "+id+".")
	}
	must(t, os.Rename("a.yaml", "a.yaml~"))
	save(t, "a.yaml", "after-backup")
	lines.await(t, "applied after-backup.")
}

func TestSavingADomainsRowsReloads(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("data", 0o755))
	const file = "{name: boxes, rows: data/rows.csv, collection: {noun: box, heading: Name, fields: [{name: State, submenu: Set}], measures: [Size]}}"
	must(t, os.WriteFile("boxes.yaml", []byte(file), 0o644))
	lines := startWith(t, nil, "boxes.yaml")

	rows := "Name,State,Size\n"
	must(t, os.WriteFile("data/rows.csv", []byte(rows), 0o644))
	lines.await(t, "there are 0 rows")
	for i, name := range strings.Fields("a b c d e f g h j k m n p") {
		rows += name + []string{",Open,1\n", ",Shut,2\n"}[i%2]
	}
	must(t, os.WriteFile("data/rows.csv", []byte(rows), 0o644))
	lines.await(t, "applied boxes.")
}

func TestABadSaveKeepsTheOldTasks(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a.yaml")
	save(t, name, "first")
	lines := start(t, name)

	save(t, name, "bad\nscene_context: {theme: drak}")
	if seen := lines.await(t, "a.yaml:2: bad: unknown theme") + lines.await(t, "still serving"); strings.Contains(seen, "applied") {
		t.Errorf("a bad save was applied: %s", seen)
	}
	save(t, name, "mended")
	lines.await(t, "applied mended.")
}

func TestAFolderFollowsItsFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "tasks")
	save(t, filepath.Join(dir, "a.yaml"), "a")
	lines := start(t, dir)

	save(t, filepath.Join(dir, "new", "b.yaml"), "b")
	lines.await(t, "applied a b.")
	save(t, filepath.Join(dir, "new", "b.yaml"), "c")
	lines.await(t, "applied a c.")
	must(t, os.Remove(filepath.Join(dir, "a.yaml")))
	lines.await(t, "applied c.")

	must(t, os.RemoveAll(dir))
	lines.await(t, "no such file")
	save(t, filepath.Join(dir, "d.yaml"), "d")
	lines.await(t, "applied d.")
}

func TestALinkFollowsItsFile(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "real.yaml"), filepath.Join(t.TempDir(), "link.yaml")
	save(t, file, "first")
	must(t, os.Symlink(file, link))
	lines := start(t, link)

	save(t, file, "second")
	lines.await(t, "applied second.")
}
