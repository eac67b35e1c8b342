// Package slurm submits a run's shards as a Slurm job array.
package slurm

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
)

// An Array is one submission.
type Array struct {
	// Dir is the run's folder. The script and the jobs' logs go in its slurm folder.
	Dir string
	// Command is what each job runs, and must take its shard from SLURM_ARRAY_TASK_ID.
	Command []string
	// Shards lists the array's indexes in rising order.
	Shards []int
	// AtOnce caps the jobs that run at a time, unless it is 0.
	AtOnce int
	// CPUs is what each job asks for, unless Options say otherwise.
	CPUs int
	// Options go on sbatch's command line, and so override the defaults.
	Options []string
}

// capOption matches an --array that sets the cap on running jobs, and at most repeats the indexes.
var capOption = regexp.MustCompile(`^(?:--array=|-a)(?:0-(\d+))?%([1-9]\d*)$`)

// ReadOptions takes the cap on running jobs out of the options for an array of
// that many shards. It refuses options that would replace the array or its script.
func ReadOptions(options []string, shards int) (rest []string, atOnce int, err error) {
	for i, option := range options {
		name, _, _ := strings.Cut(option, "=")
		found := capOption.FindStringSubmatch(option)
		switch {
		case found != nil && (found[1] == "" || found[1] == strconv.Itoa(shards-1)):
			atOnce, err = strconv.Atoi(found[2])
			if err != nil {
				return nil, 0, err
			}
		case i == 0 && !strings.HasPrefix(option, "-"):
			return nil, 0, fmt.Errorf("%q is not an option of sbatch, such as --partition=cpu", option)
		case name == "--array" || name == "--wrap" || strings.HasPrefix(name, "-a"):
			return nil, 0, fmt.Errorf("sbatch's %s cannot be passed, since ctxserve makes the array and its script; --slurm %d%%2 runs two jobs at a time", name, shards)
		default:
			rest = append(rest, option)
		}
	}
	return rest, atOnce, nil
}

// Submit writes the script and runs sbatch. The jobs inherit this process's
// environment from sbatch, so the script holds no key.
func Submit(ctx context.Context, a Array, stdout, stderr io.Writer) error {
	folder, err := filepath.Abs(filepath.Join(a.Dir, "slurm"))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	program, err := lastingProgram(a.Command[0], folder)
	if err != nil {
		return err
	}
	script := filepath.Join(folder, "job.sh")
	if err := results.ReplaceFile(script, []byte(scriptFor(program, a.Command[1:]))); err != nil {
		return err
	}
	array := "--array=" + ranges(a.Shards)
	if a.AtOnce > 0 {
		array += "%" + strconv.Itoa(a.AtOnce)
	}
	args := []string{array, "--job-name=ctxserve", "--requeue", "--open-mode=append", "--output=" + filepath.Join(strings.ReplaceAll(folder, "%", "%%"), "shard-%a.log")}
	// sbatch refuses the two ways of counting CPUs together.
	if !slices.ContainsFunc(a.Options, func(option string) bool { return strings.HasPrefix(option, "--cpus-per-gpu") }) {
		args = append(args, "--cpus-per-task="+strconv.Itoa(a.CPUs))
	}
	args = append(args, a.Options...)
	sbatch := exec.CommandContext(ctx, "sbatch", append(args, script)...)
	sbatch.Stdout, sbatch.Stderr = stdout, stderr
	if err := sbatch.Run(); err != nil {
		return fmt.Errorf("sbatch: %w", err)
	}
	return nil
}

// scriptFor uses exec, so that Slurm's SIGTERM reaches the run itself.
func scriptFor(program string, args []string) string {
	script := "#!/bin/sh\nexec " + quote(program)
	for _, arg := range args {
		script += " \\\n  " + quote(arg)
	}
	return script + "\n"
}

func quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

// ranges writes indexes as sbatch takes them, such as "0-2,5".
func ranges(indexes []int) string {
	var parts []string
	for i := 0; i < len(indexes); i++ {
		first := i
		for i+1 < len(indexes) && indexes[i+1] == indexes[i]+1 {
			i++
		}
		part := strconv.Itoa(indexes[first])
		if i > first {
			part += "-" + strconv.Itoa(indexes[i])
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ",")
}

// lastingProgram copies a binary that `go run` built, since it may be gone before a job starts.
func lastingProgram(program, folder string) (string, error) {
	if !strings.Contains(program, string(filepath.Separator)+"go-build") {
		return program, nil
	}
	data, err := os.ReadFile(program)
	if err != nil {
		return "", err
	}
	copied := filepath.Join(folder, "ctxserve")
	if err := results.ReplaceFile(copied, data); err != nil {
		return "", err
	}
	return copied, os.Chmod(copied, 0o755)
}
