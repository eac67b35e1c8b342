package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/results"
)

// PageFile is the name of the page in a run's folder.
const PageFile = "report.html"

// ErrRefused is wrapped by the error for a page that cannot be written as it was asked for.
var ErrRefused = errors.New("refused")

// A Page says where and how to write the page.
type Page struct {
	Path string
	// Standalone puts all that the viewer shows in the one file.
	Standalone bool
	// Screenshots is "all", "failures" or "none": those that a standalone page holds.
	Screenshots string
}

// WritePage returns the folders that the page needs beside it, as paths from the page.
// It replaces and deletes only what an earlier call wrote.
func (r *Report) WritePage(p Page) (needs []string, err error) {
	if ours, err := startHolds(p.Path, " · ctxserve report</title>"); err == nil && !ours {
		return nil, fmt.Errorf("%w: it exists and is not a report; move it, or choose another place with --out", ErrRefused)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(p.Path), 0o777); err != nil {
		return nil, err
	}
	data, episodes := r.pageData()
	t := newTraceWriter(p, results.Digest(data), episodes)
	data.ChunkSize, data.Chunks = t.perChunk, (&url.URL{Path: filepath.Base(t.folder) + "/" + t.stamp}).String()
	inline, err := t.write(episodes)
	if err != nil {
		return nil, err
	}
	page, err := r.renderPage(data, inline)
	if err == nil {
		err = results.ReplaceFile(p.Path, page)
	}
	if err != nil {
		return nil, err
	}
	t.removeStale(len(inline))
	if len(inline)*t.perChunk < len(episodes) {
		needs = append(needs, filepath.Base(t.folder))
	}
	for dir := range t.pictured.Range {
		needs = append(needs, filepath.Join(t.bases[dir.(string)], "episodes"))
	}
	slices.Sort(needs)
	return needs, nil
}

var chunkName = regexp.MustCompile(`^([0-9a-f]{16})-(\d+)\.js$`)

// removeStale deletes the chunks of earlier pages. One that stays behind does no harm.
func (t *traceWriter) removeStale(inline int) {
	entries, _ := os.ReadDir(t.folder)
	for _, entry := range entries {
		path, name := filepath.Join(t.folder, entry.Name()), chunkName.FindStringSubmatch(entry.Name())
		if name == nil {
			continue
		}
		if n, _ := strconv.Atoi(name[2]); name[1] != t.stamp || n < inline {
			if ours, _ := startHolds(path, chunkCall); ours {
				_ = os.Remove(path)
			}
		}
	}
	if len(entries) > 0 {
		_ = os.Remove(t.folder) // it goes only if it is empty now
	}
}

// startHolds reports whether text is near the start of a file.
func startHolds(path, text string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 64<<10))
	return len(start) == 0 || bytes.Contains(start, []byte(text)), err
}
