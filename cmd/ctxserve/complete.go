package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/runtime"
)

// addCompletions gives every command whose usage line names a TASK the tasks' ids, and every --lib the libraries.
func (a *app) addCompletions(root *cobra.Command) {
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		if strings.Contains(cmd.Use, "TASK") && cmd.ValidArgsFunction == nil {
			cmd.ValidArgsFunction = a.completeTasks
		}
		if lib := cmd.Flags().Lookup("lib"); lib != nil {
			_, isList := lib.Value.(*listValue)
			_ = cmd.RegisterFlagCompletionFunc("lib", a.completeLibraries(isList)) // the flag exists
		}
	}
}

func completeWith(cmd *cobra.Command, flag string, values []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// completeLibraries completes the last name of a list, for a flag that takes several.
func (a *app) completeLibraries(isList bool) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		names := libraries.Names()
		for _, dir := range a.pluginDirs {
			if name, err := runtime.FolderName(dir); err == nil && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if isList {
			before := typed[:strings.LastIndex(typed, ",")+1]
			for i := range names {
				names[i] = before + names[i]
			}
			if before == "" {
				names = append(names, all)
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) completeTasks(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	set, err := a.loadTasks()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	tasks, _ := set.Pick(a.filter) // none is no error here
	var ids []cobra.Completion
	for _, t := range tasks {
		if strings.HasPrefix(t.ID, typed) {
			ids = append(ids, cobra.CompletionWithDesc(t.ID, t.Name))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
