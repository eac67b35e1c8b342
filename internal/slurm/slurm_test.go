package slurm

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func writeProgram(t *testing.T, path, body string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
}

// The stand-in sbatch prints its options and runs the script. `make test-slurm` uses the real one.
func TestSubmitKeepsEveryArgumentAsItIs(t *testing.T) {
	tmp := t.TempDir()
	program, dir := filepath.Join(tmp, "go-build1", "ctxserve"), filepath.Join(tmp, "my 100% run")
	writeProgram(t, program, `printf '%s\0' "$0" "$@"`)
	writeProgram(t, filepath.Join(tmp, "sbatch"), `printf '%s\0' "$@"; for last; do :; done; exec /bin/sh "$last"`)
	t.Setenv("PATH", tmp)
	args := []string{"run", "--model=it's \"x\" $HOME `date`; \\", "*-T0?", "two\nlines", ""}
	var out bytes.Buffer
	array := Array{Dir: dir, Command: append([]string{program}, args...), Shards: []int{0, 1, 2, 5, 7, 8}, CPUs: 2, Options: []string{"-p", "cpu"}}
	if err := Submit(t.Context(), array, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	want := append([]string{
		"--array=0-2,5,7-8", "--job-name=ctxserve", "--requeue", "--open-mode=append",
		"--output=" + tmp + "/my 100%% run/slurm/shard-%a.log", "--cpus-per-task=2", "-p", "cpu", dir + "/slurm/job.sh", dir + "/slurm/ctxserve",
	}, args...)
	if got := strings.Split(strings.TrimSuffix(out.String(), "\x00"), "\x00"); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}

	out.Reset()
	array.AtOnce, array.Options = 3, []string{"--gpus=1", "--cpus-per-gpu=4"}
	if err := Submit(t.Context(), array, &out, io.Discard); err != nil || !strings.HasPrefix(out.String(), "--array=0-2,5,7-8%3\x00") || strings.Contains(out.String(), "--cpus-per-task") {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestReadOptions(t *testing.T) {
	const refused = -1
	for options, want := range map[string]int{
		"--partition=cpu --time 10": 0, "-A lab --account=lab": 0, "--array=%2": 2, "-p cpu -a0-7%3": 3,
		"--array=0-9": refused, "--array=0-3%2": refused, "-p cpu -a0-3": refused, "--wrap=true": refused, "partition=cpu": refused,
	} {
		rest, atOnce, err := ReadOptions(strings.Fields(options), 8)
		if (err != nil) != (want == refused) || err == nil && (atOnce != want || len(rest) != len(strings.Fields(options))-min(want, 1)) {
			t.Errorf("%s: got %q, %d, %v", options, rest, atOnce, err)
		}
	}
}
