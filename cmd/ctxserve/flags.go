package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// settingFlags adds a flag for each setting that options take, but for those that a command reads in its own way.
func settingFlags(cmd *cobra.Command, options setting.Options, own ...string) {
	for _, v := range setting.In(options) {
		if !slices.Contains(own, v.Name) {
			flag := cmd.Flags().VarPF(v, v.Flag(), "", v.Usage())
			if v.Type() == "boolean" {
				flag.NoOptDefVal = "true"
			}
			completeWith(cmd, flag.Name, v.Values)
		}
	}
}

// choiceFlag adds a flag whose help and completion list its values.
func choiceFlag(cmd *cobra.Command, value *string, name, byDefault, usage string, values []string) {
	cmd.Flags().StringVar(value, name, byDefault, usage+": "+strings.Join(values, ", "))
	completeWith(cmd, name, values)
}

// checkChoice puts a flag's value in lower case, and fails unless it is then among the values.
func checkChoice(flag string, value *string, values []string) error {
	*value = strings.ToLower(*value)
	if !slices.Contains(values, *value) {
		return usagef("unknown --%s %q%s", flag, *value, suggest.Hint(*value, values))
	}
	return nil
}

// warnOfRepeats names each flag that takes one value and was given different ones. The last counts, so that
// a script's flags can be overridden. The values are not quoted, since one may be a secret.
func (a *app) warnOfRepeats(cmd *cobra.Command, args []string) {
	again := pflag.NewFlagSet("", pflag.ContinueOnError)
	again.AddFlagSet(cmd.Flags())
	first, warned := map[string]string{}, map[string]bool{}
	_ = again.ParseAll(args, func(flag *pflag.Flag, value string) error { // cobra has reported any mistake
		switch flag.Value.(type) {
		case *listValue, pflag.SliceValue:
			return nil
		}
		if earlier, isRepeat := first[flag.Name]; !isRepeat {
			first[flag.Name] = value
		} else if value != earlier && !warned[flag.Name] {
			warned[flag.Name] = true
			a.log.Warn("--" + flag.Name + " takes one value here, so only the last counts")
		}
		return nil
	})
}

// filterSettings are the settings that narrow down a command's tasks.
func (a *app) filterSettings() setting.List { return setting.ForFilter(&a.filter) }

// variantFlags are the settings that vary a task.
type variantFlags struct {
	Seed   int64
	Look   scene.Look
	Opener string
}

func (f *variantFlags) Settings() setting.List {
	return append(setting.ForLook(&f.Look), setting.Seed.At(&f.Seed), setting.Opener.At(&f.Opener))
}

func (a *app) vary(t *task.Task, f variantFlags) (*task.Task, error) {
	varied, err := t.VariantFor(f.Seed, f.Opener)
	if err != nil {
		return nil, err
	}
	a.warn(t.ID, varied.Warnings[len(t.Warnings):])
	varied, err = varied.WithLook(f.Look)
	if err != nil {
		return nil, err
	}
	return varied.WithOpener(f.Opener)
}
