package main

import (
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/libraries"
)

// addCompletions gives every command whose usage line names a TASK the tasks'
// ids, and every flag with a fixed set of values those values.
func (a *app) addCompletions(root *cobra.Command) {
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		if strings.Contains(cmd.Use, "TASK") && cmd.ValidArgsFunction == nil {
			cmd.ValidArgsFunction = a.completeTasks
		}
		choices := map[string][]string{"log-level": logLevels, "log-format": logFormats, "engine": engineChoices}
		if lib := cmd.Flags().Lookup("lib"); lib != nil {
			choices["lib"] = libraries.Names()
			words := strings.FieldsFunc(lib.Usage, func(r rune) bool { return !unicode.IsLetter(r) })
			if slices.Contains(words, allLibraries) { // the flag's help says whether it takes that
				choices["lib"] = append(choices["lib"], allLibraries)
			}
		}
		for flag, values := range choices {
			// This fails, harmlessly, if the command lacks the flag or completes it already.
			_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
		}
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
