package dataset

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/ctxserve/ctxserve/internal/results"
)

// storedMessages writes one row, and gives its messages as JSON.
func storedMessages[M any, R Row](t *testing.T, s Settings, row R) string {
	t.Helper()
	dir := t.TempDir()
	w := must(Open[R](t.Context(), dir, Manifest{Settings: s}, results.Whole))
	must(0, w.Add([]R{row}))
	must(0, w.Close())
	type columns struct {
		Messages []M `json:"messages" parquet:"messages,list"`
	}
	var got columns
	if s.Format == JSONL {
		must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "data.jsonl"))), &got))
	} else {
		got = must(parquet.ReadFile[columns](must(filepath.Glob(filepath.Join(dir, "data", "*")))[0]))[0]
	}
	return string(must(json.Marshal(got.Messages)))
}

func TestTRLGetsEachPictureInItsOwnTurn(t *testing.T) {
	row := Step{
		Messages: []Message{{"user", "Before" + ImageTag + "after"}, {"assistant", "One"}, {"user", ImageTag}, {"assistant", "Two"}},
		Images:   []*Picture{NewPicture(picture(1)), NewPicture(picture(2))},
	}
	const want = `[{"role":"user","content":[{"type":"text","text":"Before"},{"type":"image"},{"type":"text","text":"after"}]},` +
		`{"role":"assistant","content":[{"type":"text","text":"One"}]},{"role":"user","content":[{"type":"image"}]},` +
		`{"role":"assistant","content":[{"type":"text","text":"Two"}]}]`
	for _, format := range []string{Parquet, JSONL} {
		if got := storedMessages[partsMessage](t, Settings{Kind: Trajectories, Format: format, Trainer: TRL}, row); got != want {
			t.Errorf("%s: %s", format, got)
		}
	}
}

func TestABoxIsAnsweredOnTheGrid(t *testing.T) {
	row := Box{Image: NewPicture(picture(1)), Width: 1280, Height: 720, Instruction: "Click Pin.", Box: []int{640, 72, 128, 36}}
	for _, format := range []string{Parquet, JSONL} {
		for _, got := range []string{
			storedMessages[Message](t, Settings{Kind: Grounding, Format: format, Trainer: LLaMAFactory}, row),
			storedMessages[partsMessage](t, Settings{Kind: Grounding, Format: format, Trainer: TRL}, row),
		} {
			if !strings.Contains(got, "Click Pin.") || !strings.Contains(got, "[500, 100, 600, 150]") {
				t.Errorf("%s: %s", format, got)
			}
		}
	}
	if got := storedMessages[Message](t, Settings{Kind: Grounding, Format: JSONL}, row); got != "null" {
		t.Errorf("with no trainer: %s", got)
	}
}

func TestMessagesLeaveABoxsOtherColumnsWhole(t *testing.T) {
	row := Box{Origin: Origin{Task: "a"}, Image: NewPicture(picture(1)), Width: 101, Height: 50, Box: []int{1, 2, 3, 4}}
	for _, trainer := range []string{"", LLaMAFactory, TRL} {
		dir := t.TempDir()
		w := must(Open[Box](t.Context(), dir, Manifest{Settings: Settings{Kind: Grounding, Format: Parquet, Trainer: trainer}}, results.Whole))
		must(0, w.Add([]Box{row}))
		must(0, w.Close())
		got := must(parquet.ReadFile[Box](must(filepath.Glob(filepath.Join(dir, "data", "*")))[0]))
		if !reflect.DeepEqual(got, []Box{row}) {
			t.Errorf("for %q: %+v", trainer, got)
		}
	}
}

func TestTheConfigFitsTheRowsOfConcurrentShards(t *testing.T) {
	const shards = 4
	dir := t.TempDir()
	var group sync.WaitGroup
	for index := range int64(shards) {
		group.Go(func() {
			w := must(Open[Step](t.Context(), dir, manifest(JSONL), results.Shard{Index: int(index), Count: shards}))
			add(w, index, 100+index, 10+index)
			must(0, w.Close())
		})
	}
	group.Wait()
	path := filepath.Join(dir, configFile)
	check := func(when string) {
		// The largest picture is 203x50, which is 8x2 squares. Its row has 7 bytes of text.
		config := string(must(os.ReadFile(path)))
		if !strings.Contains(config, "\nimage_max_pixels: 10150\n") || !strings.Contains(config, "\ncutoff_len: 55\n") {
			t.Errorf("%s:\n%s", when, config)
		}
	}
	check("at the end")
	must(0, os.Remove(path))
	must(0, must(Open[Step](t.Context(), dir, manifest(JSONL), results.Shard{Index: 0, Count: shards})).Close())
	check("on resuming")
}

func TestFormat1ResumesAsFormat1(t *testing.T) {
	for _, format := range []string{Parquet, JSONL} {
		dir, old := t.TempDir(), manifest(format)
		old.Version, old.Settings.Shards = 1, 1
		must(0, os.WriteFile(filepath.Join(dir, manifestFile), indentedJSON(old), 0o666))
		now := manifest(format)
		now.Settings.MigrateV1()
		for seed := range int64(2) {
			w := must(Open[Step](t.Context(), dir, now, results.Whole))
			add(w, seed)
			must(0, w.Close())
		}
		_, err := os.Stat(filepath.Join(dir, configFile))
		if got := seedsIn(t, dir); !slices.Equal(got, []int64{0, 0, 1, 1}) || must(readProgress(dir, 0)).Version != 1 || err == nil {
			t.Errorf("%s: the seeds are %v, and looking for a config gives %v", format, got, err)
		}
	}
}
