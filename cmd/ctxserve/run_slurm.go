package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/slurm"
)

type slurmFlags struct {
	size    string
	options []string
	// check sets these.
	shards, atOnce int
}

func (f *slurmFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.size, "slurm", "", "submit the run as a Slurm job array of `N` shards; 8%2 runs two of eight at a time")
	flags.StringArrayVar(&f.options, "sbatch", nil, "pass one `OPTION` to sbatch, as in --sbatch=--time=30; repeat the flag for more")
}

func (f *slurmFlags) check(flags *pflag.FlagSet) (err error) {
	if !flags.Changed("slurm") {
		if len(f.options) > 0 {
			return usagef("--sbatch needs --slurm N")
		}
		return nil
	}
	shards, atOnce, capped := strings.Cut(f.size, "%")
	f.shards, err = strconv.Atoi(shards)
	if err != nil || f.shards < 1 || f.shards > results.MaxShards {
		return usagef("--slurm must be from 1 to %d", results.MaxShards)
	}
	f.options, f.atOnce, err = slurm.ReadOptions(f.options, f.shards)
	if err != nil || !capped {
		return err
	}
	f.atOnce, err = strconv.Atoi(atOnce)
	if err != nil || f.atOnce < 1 {
		return usagef("in --slurm %s, the %% must be followed by how many jobs may run at a time", f.size)
	}
	return nil
}

// submit queues the shards that are not finished, so that the same command resumes.
func (a *app) submit(cmd *cobra.Command, f *runFlags, plan *eval.Plan, patterns []string) error {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return environmentf("--slurm needs Slurm's sbatch: %w", err)
	}
	dir := f.options.Dir
	if _, err := results.Claim(dir, plan.Manifest(f.slurm.shards)); err != nil {
		return folderError(err)
	}
	folder, err := results.Read(dir)
	if err != nil {
		return err
	}
	array := slurm.Array{Dir: dir, Shards: folder.Unfinished(), AtOnce: f.slurm.atOnce, CPUs: min(f.options.Parallel, 2), Options: f.slurm.options}
	if len(array.Shards) == 0 {
		fmt.Fprintln(a.stdout, "Every shard is finished, so nothing was submitted.")
		return nil
	}
	program, err := os.Executable()
	if err == nil {
		array.Command = append([]string{program}, jobArguments(cmd.Flags(), f.slurm.shards, patterns)...)
		fmt.Fprintf(a.stderr, "Submitting %d of %d shards. Then: ctxserve report %s\n", len(array.Shards), f.slurm.shards, dir)
		err = slurm.Submit(cmd.Context(), array, a.stdout, a.stderr)
	}
	if err != nil {
		return environmentf("%w", errors.Join(cmd.Context().Err(), err))
	}
	return nil
}

// jobArguments repeats this command line, with a shard in place of the Slurm flags.
func jobArguments(flags *pflag.FlagSet, shards int, patterns []string) []string {
	args := []string{"run", fmt.Sprintf("--shard=auto/%d", shards)}
	flags.Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			if flag.Name != "slurm" && flag.Name != "sbatch" {
				args = append(args, "--"+flag.Name+"="+value)
			}
		}
	})
	return append(append(args, "--"), patterns...)
}
