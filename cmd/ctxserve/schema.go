package main

import (
	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/task"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of task files, for editors",
		Long: "Print the JSON Schema of task files. An editor with the YAML language server completes and\n" +
			"checks a file that starts with:  # yaml-language-server: $schema=tasks.schema.json",
		Example:           "  ctxserve schema > tasks.schema.json",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			schema, err := task.Schema()
			if err == nil {
				_, err = a.stdout.Write(schema)
			}
			return err
		},
	}
}
