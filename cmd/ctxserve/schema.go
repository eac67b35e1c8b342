package main

import (
	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/task"
)

func (a *app) schemaCommand() *cobra.Command {
	kinds := []string{"task", "domain", "brand"}
	schemas := map[string]func() ([]byte, error){"task": task.Schema, "domain": task.DomainSchema, "brand": task.BrandSchema}
	return &cobra.Command{
		Use:   "schema [task|domain|brand]",
		Short: "Print the JSON Schema of task, domain or brand files, for editors",
		Long: "Print the JSON Schema of task files, or of domain or brand files. An editor with the YAML language server\n" +
			"completes and checks a file that starts with:  # yaml-language-server: $schema=tasks.schema.json",
		Example:           "  ctxserve schema > tasks.schema.json\n  ctxserve schema domain > domain.schema.json",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(kinds, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, args []string) error {
			kind := kinds[0]
			if len(args) > 0 {
				kind = args[0]
			}
			if schemas[kind] == nil {
				return usagef("there is no schema of %q files%s", kind, suggest.Hint(kind, kinds))
			}
			schema, err := schemas[kind]()
			if err == nil {
				_, err = a.stdout.Write(schema)
			}
			return err
		},
	}
}
