package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func testManifest() Manifest {
	return Manifest{Settings: Settings{
		Protocol: Protocol{Agent: Agent{Name: "openai", Model: "m", Request: map[string]any{"temperature": 0.5, "max_tokens": 100}}, Mode: "pixel"},
		Tasks:    []PlannedTask{{ID: "a", Digest: "1", Libraries: []string{"antd", "mui"}}, {ID: "b", Digest: "2", Libraries: []string{"mui"}}},
		Seeds:    []int64{0, 1, 2}, Engines: []string{"native"}, Shards: 1,
	}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func add(t *testing.T, w *Writer, k Key, termination string) {
	t.Helper()
	if err := w.Add(Row{TaskID: k.Task, Library: k.Library, Engine: k.Engine, Seed: k.Seed, Termination: termination}, Trace{}); err != nil {
		t.Error(err)
	}
}

func TestParseShard(t *testing.T) {
	slurm := map[string]string{"SLURM_ARRAY_TASK_ID": "3", "SLURM_ARRAY_TASK_MIN": "1", "SLURM_ARRAY_TASK_COUNT": "4"}
	kubernetes := map[string]string{"JOB_COMPLETION_INDEX": "2"}
	for _, tc := range []struct {
		text string
		env  map[string]string
		want string
	}{
		{"", slurm, "0/1"}, {"1/3", slurm, "1/3"}, {"auto", slurm, "2/4"}, {"auto/8", slurm, "3/8"}, {"auto/3", kubernetes, "2/3"},
		{"auto", kubernetes, "write auto/N"}, {"auto/2", kubernetes, "index 2 is not from 0 to 1"}, {"auto/2", nil, "JOB_COMPLETION_INDEX"},
		{"4/4", nil, "not from 0 to 3"}, {"-1/4", nil, "not from 0 to 3"}, {"0/0", nil, "from 1 to"}, {"2", nil, "want I/N"}, {"a/b", nil, "want I/N"},
	} {
		shard, err := ParseShard(tc.text, func(name string) string { return tc.env[name] })
		if err == nil && shard.String() != tc.want || err != nil && !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%q with %v: got %v, %v", tc.text, tc.env, shard, err)
		}
	}
}

func TestConcurrentShardsShareAFolder(t *testing.T) {
	dir, m := filepath.Join(t.TempDir(), "new"), testManifest()
	m.Settings.Shards = 4
	var group sync.WaitGroup
	for i := range 4 {
		group.Go(func() {
			w := must(Open(t.Context(), dir, m, Shard{i, 4}))
			defer w.Close()
			termination := EndSuccess
			if i == 2 {
				termination = EndError
			}
			for key, shard := range m.Settings.Episodes() {
				if shard == i {
					add(t, w, key, termination)
				}
			}
		})
	}
	group.Wait()
	folder := must(Read(dir))
	var sizes []int
	for _, file := range folder.Files {
		sizes = append(sizes, len(file.Rows))
	}
	if !slices.Equal(sizes, []int{3, 2, 2, 2}) || !slices.Equal(folder.Unfinished(), []int{2}) {
		t.Errorf("rows %v, unfinished %v", sizes, folder.Unfinished())
	}
	if whole := must(Claim(t.TempDir(), testManifest())); whole.RunID != folder.Manifest.RunID {
		t.Error("sharding changed the run's id")
	}
}

func TestOtherSettingsAreRefused(t *testing.T) {
	dir := t.TempDir()
	must(Claim(dir, testManifest()))
	for want, change := range map[string]func(*Settings){
		`mode: was "pixel", now "som"`:                    func(s *Settings) { s.Mode = "som" },
		`agent.request.temperature: was 0.5, now not set`: func(s *Settings) { delete(s.Agent.Request, "temperature") },
		`tasks.b.digest: was "2", now "3"`:                func(s *Settings) { s.Tasks[1].Digest = "3" },
		`seeds: was [0,1,2], now [0]`:                     func(s *Settings) { s.Seeds = s.Seeds[:1] },
		`shards: was 1, now 2`:                            func(s *Settings) { s.Shards = 2 },
		`the order of the episodes`:                       func(s *Settings) { slices.Reverse(s.Tasks) },
	} {
		m := testManifest()
		change(&m.Settings)
		if _, err := Claim(dir, m); !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	same := testManifest()
	same.Flags = map[string]string{"parallel": "8"}
	must(Claim(dir, same))
}

func TestForeignFoldersAreRefused(t *testing.T) {
	for file, content := range map[string]string{"results.jsonl": "{}\n", manifestFile: `{"format_version":3}`} {
		dir := t.TempDir()
		must(0, os.WriteFile(filepath.Join(dir, file), []byte(content), 0o666))
		if _, err := Claim(dir, testManifest()); !errors.Is(err, ErrRefused) {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func TestAFileCutAtAnyByteResumes(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, Whole.File())
	keys := []Key{{Task: "a", Library: "antd"}, {Task: "a", Library: "mui"}}
	finish := func() (kept int) {
		w := must(Open(t.Context(), dir, testManifest(), Whole))
		defer w.Close()
		for _, key := range keys[len(w.Kept):] {
			add(t, w, key, EndSuccess)
		}
		return len(w.Kept)
	}
	finish()
	whole := must(os.ReadFile(path))
	line := bytes.IndexByte(whole, '\n')
	for _, cut := range []int{0, 1, line / 2, line - 1, line, line + 1, line + 2, len(whole) - 2, len(whole) - 1, len(whole)} {
		for _, tail := range []string{"", "\x00\x00\x00"} { // a crash can leave zeros
			must(0, os.WriteFile(path, append(whole[:cut:cut], tail...), 0o666))
			if kept := finish(); kept < bytes.Count(whole[:cut], []byte("\n")) || !bytes.Equal(must(os.ReadFile(path)), whole) {
				t.Errorf("cut at %d: kept %d, and ended with %s", cut, kept, must(os.ReadFile(path)))
			}
		}
	}
}

func TestResumingDropsErrorsAndRepeats(t *testing.T) {
	dir := t.TempDir()
	w := must(Open(t.Context(), dir, testManifest(), Whole))
	add(t, w, Key{Task: "a", Library: "antd"}, EndMaxSteps)
	add(t, w, Key{Task: "a", Library: "antd"}, EndSuccess)
	add(t, w, Key{Task: "b", Library: "mui"}, EndError)
	w.Close()
	must(Open(t.Context(), dir, testManifest(), Whole)).Close()
	if rows := must(Read(dir)).Files[0].Rows; len(rows) != 1 || rows[0].Termination != EndMaxSteps {
		t.Errorf("got %+v", rows)
	}
}

func TestANewerRowIsNeverDropped(t *testing.T) {
	dir := t.TempDir()
	must(Claim(dir, testManifest()))
	must(0, os.WriteFile(filepath.Join(dir, Whole.File()), []byte(`{"steps":"many","format_version":3}`), 0o666))
	if _, err := Open(t.Context(), dir, testManifest(), Whole); err == nil || !strings.Contains(err.Error(), "results.jsonl:1: written by a newer") {
		t.Errorf("got %v", err)
	}
}

func TestOneWriterToAShard(t *testing.T) {
	dir := t.TempDir()
	w := must(Open(t.Context(), dir, testManifest(), Whole))
	if _, err := Open(t.Context(), dir, testManifest(), Whole); !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), fmt.Sprint("process ", os.Getpid())) {
		t.Errorf("got %v", err)
	}
	w.Close()
	must(Open(t.Context(), dir, testManifest(), Whole)).Close()
}

// Where locks are local to each host, the kernel grants both; only the lease stands between them.
func TestLeaseBetweenHosts(t *testing.T) {
	dir := t.TempDir()
	first := must(open(t.Context(), dir, testManifest(), Whole, leaseTerms{"one", time.Millisecond, 1}))
	defer first.Close()
	must(0, first.lock.file.Unlock())
	if _, err := open(t.Context(), dir, testManifest(), Whole, leaseTerms{"two", 5 * time.Millisecond, 6000}); !errors.Is(err, ErrRefused) {
		t.Fatalf("beside a live holder: got %v", err)
	}

	first.lock.stop()
	first.lock.renewing.Wait()
	second := must(open(t.Context(), dir, testManifest(), Whole, leaseTerms{"two", time.Millisecond, 3}))
	defer second.Close()
	add(t, second, Key{Task: "a", Library: "antd"}, EndSuccess)
	if err := first.Add(Row{TaskID: "a", Library: "antd"}, Trace{}); !errors.Is(err, ErrRefused) {
		t.Errorf("after losing the lease: got %v", err)
	}
}

func TestEpisodesStayApartAndInsideTheFolder(t *testing.T) {
	dir := t.TempDir()
	w := must(Open(t.Context(), dir, testManifest(), Whole))
	defer w.Close()
	for _, id := range []string{"a", "A", "../../up", "a/b", "a_b", "任务", "作业", strings.Repeat("long", 200)} {
		trace := Trace{Steps: []Step{{Frame: Frame{PNG: []byte(id)}}, {Frame: Frame{PNG: []byte(id)}}}, Final: Frame{PNG: []byte("end")}}
		must(0, w.Add(Row{TaskID: id, Library: "mui", Termination: EndSuccess}, trace))
	}
	seen := map[string]bool{}
	for _, row := range must(Read(dir)).Files[0].Rows {
		path, inside := row.EpisodePath(dir)
		var trace Trace
		must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(path, TraceFile))), &trace))
		picture := must(os.ReadFile(filepath.Join(path, trace.Steps[1].PNGFile)))
		if !inside || seen[strings.ToLower(path)] || string(picture) != row.TaskID || len(must(os.ReadDir(path))) != 3 {
			t.Errorf("%q is in %s", row.TaskID, path)
		}
		seen[strings.ToLower(path)] = true
	}
}

func TestEnginesArePlannedAndStoredApart(t *testing.T) {
	s := Settings{Tasks: []PlannedTask{{ID: "t", Libraries: []string{"mui", "plain"}}}, SharedOnly: []string{"plain"}, Seeds: []int64{3}, Shards: 1}
	for engines, want := range map[string]string{"shared": "mui-3 plain-3", "native": "mui-native-3 plain-3", "shared native": "mui-3 plain-3 mui-native-3"} {
		s.Engines = strings.Fields(engines)
		var got []string
		for key := range s.Episodes() {
			got = append(got, path.Base(episodeDir(key)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("the engines %q give the folders %q, want %q", engines, got, want)
		}
	}
}

func TestAnEpisodeWithNoVerdictHasANullOutcome(t *testing.T) {
	for termination, isNull := range map[string]bool{EndError: true, EndTimeout: true, EndMaxSteps: false} {
		line := must(json.Marshal(Row{Version: FormatVersion, TaskID: "t", Library: "mui", Termination: termination}))
		for _, key := range []string{"success", "clean", "reward", "progress"} {
			if bytes.Count(line, []byte(`"`+key+`":`)) != 1 || bytes.Contains(line, []byte(`"`+key+`":null`)) != isNull {
				t.Errorf("%s in %s", key, line)
			}
		}
		if row, err := parseRow(line, &Settings{}); err != nil || row.Termination != termination {
			t.Errorf("%s is read as %+v, %v", line, row, err)
		}
	}
}
