package report

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/internal/results"
)

// A page opened from disk may not fetch JSON, but it may load scripts. So the
// viewer's traces go in chunks: inside the page while they are few, and the rest
// as scripts beside it, loaded when wanted.
const (
	chunkCall   = "ctxserveTraces("
	inlineBytes = 5 << 20
	// standaloneBytes is about half of the longest string that Chromium can hold.
	standaloneBytes = 256 << 20
)

// A detail is what the viewer shows of an episode besides its trace.
type detail struct {
	// Base is the address of the episode's folder, relative to the page.
	Base       string  `json:"base"`
	Error      string  `json:"error"`
	Infeasible bool    `json:"infeasible,omitempty"`
	Duration   float64 `json:"seconds"`
	Tokens     int     `json:"tokens"`
	// Files holds, in a standalone page, each screenshot as a data URL and each tree as text.
	Files map[string]string `json:"files,omitzero"`
}

// A traceWriter puts the traces of a page's episodes where its viewer finds them.
type traceWriter struct {
	Page
	perChunk int
	// Files are named by stamp, so that an older page never shows a newer page's traces.
	folder, stamp string
	// bases holds the path from the page to each run's folder, and pictured the folders whose files the page links to.
	bases    map[string]string
	pictured sync.Map
}

func newTraceWriter(p Page, stamp string, episodes []episode) *traceWriter {
	t := &traceWriter{Page: p, perChunk: 100, folder: strings.TrimSuffix(p.Path, filepath.Ext(p.Path)) + "-data", stamp: stamp, bases: map[string]string{}}
	if p.Standalone {
		t.perChunk = 10
	}
	for _, e := range episodes {
		if _, known := t.bases[e.dir]; !known {
			t.bases[e.dir] = relativePath(filepath.Dir(p.Path), e.dir)
		}
	}
	return t
}

// write returns the first chunks, which go in the page, and puts the rest in files.
func (t *traceWriter) write(episodes []episode) (inline []template.JS, err error) {
	chunks, size := slices.Collect(slices.Chunk(episodes, t.perChunk)), 0
	for _, chunk := range chunks {
		var escaped bytes.Buffer
		json.HTMLEscape(&escaped, t.encode(chunk))
		size += escaped.Len()
		if t.Standalone && size > standaloneBytes {
			return nil, fmt.Errorf("%w: one file would pass the limit of %d MiB at episode %d of %d; try --screenshots failures or none",
				ErrRefused, standaloneBytes>>20, len(inline)*t.perChunk+len(chunk), len(episodes))
		}
		if !t.Standalone && size > inlineBytes {
			break
		}
		inline = append(inline, template.JS(escaped.String()))
	}
	var group errgroup.Group
	group.SetLimit(4 * runtime.GOMAXPROCS(0)) // on a network disk, most of the time is waiting
	for i := len(inline); i < len(chunks); i++ {
		group.Go(func() error {
			if err := os.MkdirAll(t.folder, 0o777); err != nil {
				return err
			}
			script := fmt.Appendf(nil, "%s%d, %s);\n", chunkCall, i, t.encode(chunks[i]))
			return os.WriteFile(filepath.Join(t.folder, fmt.Sprintf("%s-%d.js", t.stamp, i)), script, 0o666)
		})
	}
	return inline, group.Wait()
}

// encode returns a JSON list of [detail, trace]. A trace that cannot be read is null.
func (t *traceWriter) encode(episodes []episode) []byte {
	var out bytes.Buffer
	out.WriteByte('[')
	for i, e := range episodes {
		d := detail{Error: e.errorText(), Infeasible: e.Infeasible, Duration: e.Duration, Tokens: e.PromptTokens + e.CompletionTokens}
		trace := []byte("null")
		if path, ok := e.EpisodePath(e.dir); ok {
			fromPage, _ := e.EpisodePath(t.bases[e.dir])
			d.Base = (&url.URL{Path: filepath.ToSlash(fromPage) + "/"}).String()
			if data, err := os.ReadFile(filepath.Join(path, results.TraceFile)); err == nil && json.Valid(data) {
				trace = data
			}
			if t.Standalone {
				d.Files = t.embed(e, path, trace)
			} else if bytes.Contains(trace, []byte(`"screenshot":`)) {
				t.pictured.Store(e.dir, true)
			}
		}
		if i > 0 {
			out.WriteByte(',')
		}
		encoded, _ := json.Marshal(d)
		fmt.Fprintf(&out, "[%s,%s]", encoded, trace)
	}
	out.WriteByte(']')
	return out.Bytes()
}

// embed reads the files that a trace names. The viewer says so of one that is left out.
func (t *traceWriter) embed(e episode, dir string, data []byte) map[string]string {
	files := map[string]string{}
	var trace results.Trace
	if t.Screenshots == "none" || t.Screenshots == "failures" && e.outcome() == outcomeClean || json.Unmarshal(data, &trace) != nil {
		return files
	}
	folder := os.DirFS(dir) // it refuses a name that leads elsewhere
	for _, frame := range trace.Frames() {
		if picture, err := fs.ReadFile(folder, frame.PNGFile); err == nil {
			files[frame.PNGFile] = "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture)
		}
		if tree, err := fs.ReadFile(folder, frame.AXTreeFile); err == nil {
			files[frame.AXTreeFile] = string(tree)
		}
	}
	return files
}

// relativePath lets runs' folders be moved together without breaking the page.
func relativePath(from, to string) string {
	from, _ = filepath.Abs(from)
	to, _ = filepath.Abs(to)
	if relative, err := filepath.Rel(from, to); err == nil {
		return relative
	}
	return to
}
