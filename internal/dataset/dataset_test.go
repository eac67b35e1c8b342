package dataset

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"

	"github.com/ctxserve/ctxserve/internal/results"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func manifest(format string) Manifest {
	return Manifest{Settings: Settings{Kind: Trajectories, Format: format}}
}

// picture gives each seed a PNG of its own size.
func picture(seed int64) []byte {
	var data bytes.Buffer
	must(0, png.Encode(&data, image.NewGray(image.Rect(0, 0, 100+int(seed), 50))))
	return data.Bytes()
}

// add adds an episode of two rows for each seed.
func add(w *Writer[Step], seeds ...int64) {
	for _, seed := range seeds {
		row := Step{Origin: Origin{Seed: seed}, Messages: []Message{{"user", ImageTag}}, Images: []*Picture{NewPicture(picture(seed))}}
		must(0, w.Add([]Step{row, row}))
	}
}

// seedsIn reads every row as a loader would, and checks its picture.
func seedsIn(t *testing.T, dir string) (seeds []int64) {
	t.Helper()
	note := func(seed int64, got []byte) {
		seeds = append(seeds, seed)
		if !bytes.Equal(got, picture(seed)) {
			t.Errorf("seed %d has the picture %.20q", seed, got)
		}
	}
	for _, path := range slices.Concat(must(filepath.Glob(filepath.Join(dir, "data.*"))), must(filepath.Glob(filepath.Join(dir, "data", "*")))) {
		if strings.HasSuffix(path, Parquet) {
			for _, row := range must(parquet.ReadFile[Step](path)) {
				note(row.Seed, row.Images[0].PNG)
			}
			continue
		}
		for line := range bytes.Lines(must(os.ReadFile(path))) {
			var row struct {
				Seed   int64
				Images []string
			}
			must(0, json.Unmarshal(line, &row))
			note(row.Seed, must(os.ReadFile(filepath.Join(dir, row.Images[0]))))
		}
	}
	return seeds
}

func TestAKillLosesAndRepeatsNoRow(t *testing.T) {
	for _, format := range []string{Parquet, JSONL} {
		for moment, interrupt := range map[string]func(*Writer[Step]){
			"among the rows":      func(*Writer[Step]) {},
			"before the progress": func(w *Writer[Step]) { must(w.sink.commit()) },
		} {
			for _, stored := range [][]int64{nil, {1}} {
				dir := t.TempDir()
				open := func() *Writer[Step] { return must(Open[Step](t.Context(), dir, manifest(format), results.Whole)) }
				w := open()
				add(w, stored...)
				must(0, w.Close())

				w = open()
				must(0, w.sink.add([]record{Step{Origin: Origin{Seed: 99}, Images: []*Picture{NewPicture(picture(99))}}.record(LLaMAFactory)}))
				interrupt(w)
				must(0, errors.Join(w.sink.close(), w.lock.Release()))

				w = open()
				if got := seedsIn(t, dir); len(got) != w.Stored.Rows || w.Stored.Episodes != len(stored) {
					t.Errorf("%s, killed %s: %v on the disk, and %+v", format, moment, got, w.Stored)
				}
				add(w, []int64{1, 2}[len(stored):]...)
				must(0, w.Add(nil))
				must(0, w.Close())
				if got := seedsIn(t, dir); !slices.Equal(got, []int64{1, 1, 2, 2}) || w.Stored.Episodes != 3 || w.Stored.Skipped != 1 {
					t.Errorf("%s, killed %s: %v, and %+v", format, moment, got, w.Stored)
				}
			}
		}
	}
}

func TestShardsShareAFolderThatLoadersFindTheirWayIn(t *testing.T) {
	for _, format := range []string{Parquet, JSONL} {
		for _, count := range []int{1, 3} {
			dir := t.TempDir()
			for index := range min(count, 2) {
				w := must(Open[Step](t.Context(), dir, manifest(format), results.Shard{Index: index, Count: count}))
				add(w, int64(index))
				must(0, w.Close())
			}
			_, pattern, _ := strings.Cut(string(must(os.ReadFile(filepath.Join(dir, "README.md")))), "path: ")
			files := must(filepath.Glob(filepath.Join(dir, strings.Fields(pattern)[0])))
			var info map[string]struct {
				File string `json:"file_name"`
			}
			must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "dataset_info.json"))), &info))
			named := filepath.Join(dir, info["ctxserve"].File)
			if len(files) != min(count, 2) || len(seedsIn(t, dir)) != 2*len(files) || named != files[0] && named != filepath.Dir(files[0]) {
				t.Errorf("%s in %d shards: the card finds %v, and LLaMA-Factory %s", format, count, files, named)
			}
		}
	}
}

func TestAFolderIsRefused(t *testing.T) {
	for _, format := range []string{Parquet, JSONL} {
		for want, spoil := range map[string]func(dir string, m *Manifest){
			"slips: was not set, now 0.5": func(_ string, m *Manifest) { m.Settings.Slips = 0.5 },
			`trainer: was "llamafactory"`: func(_ string, m *Manifest) { m.Settings.Trainer = TRL },
			"viewport: was not set":       func(_ string, m *Manifest) { m.Settings.Viewport = [2]int{1920, 1080} },
			"but no export.json":          func(dir string, _ *Manifest) { must(0, os.Remove(filepath.Join(dir, manifestFile))) },
			"is missing or cut short": func(dir string, _ *Manifest) {
				must(0, errors.Join(os.RemoveAll(filepath.Join(dir, "data")), os.WriteFile(filepath.Join(dir, "data.jsonl"), []byte("{"), 0o666)))
			},
			"a newer ctxserve": func(dir string, _ *Manifest) {
				must(0, os.WriteFile(filepath.Join(dir, "progress", "shard-0.json"), []byte(`{"format_version": 3, "rows": []}`), 0o666))
			},
			"is writing it": func(dir string, m *Manifest) {
				other := must(Open[Step](t.Context(), dir, *m, results.Whole))
				t.Cleanup(func() { _ = other.Close() })
			},
		} {
			dir, m := t.TempDir(), manifest(format)
			w := must(Open[Step](t.Context(), dir, m, results.Whole))
			add(w, 1)
			must(0, w.Close())
			spoil(dir, &m)
			if _, err := Open[Step](t.Context(), dir, m, results.Whole); !errors.Is(err, results.ErrRefused) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", format, err, want)
			}
		}
	}
}

func TestParquetIsWrittenInBoundedPiecesThatDatasetsDecodes(t *testing.T) {
	dir := t.TempDir()
	w := must(Open[Step](t.Context(), dir, manifest(Parquet), results.Whole))
	add(w, make([]int64, groupRows)...)
	w.sink.(*parquetSink).opened = time.Now().Add(-partAge)
	add(w, 1, 2)
	if w.Stored.Rows != 2*groupRows+2 {
		t.Errorf("an old part was left open: %+v", w.Stored)
	}
	must(0, w.Close())
	data := must(os.ReadFile(must(filepath.Glob(filepath.Join(dir, "data", "*")))[0]))
	file := must(parquet.OpenFile(bytes.NewReader(data), int64(len(data))))
	if features, _ := file.Lookup("huggingface"); len(file.RowGroups()) != 3 || features != `{"info":{"features":{"images":[{"_type":"Image"}]}}}` {
		t.Errorf("%d row groups, and %s", len(file.RowGroups()), features)
	}
	// datasets ignores a feature whose column is not exactly as it would have written it.
	for _, c := range []struct {
		schema *parquet.Schema
		want   string
	}{{file.Schema(), "optional group images (LIST) { repeated group list { optional group element {"}, {parquet.SchemaOf(Box{}), "optional group image {"}} {
		if got := strings.Join(strings.Fields(c.schema.String()), " "); !strings.Contains(got, c.want+" optional binary bytes; optional binary path (STRING); }") {
			t.Errorf("the schema is %s", got)
		}
	}
}
