package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/runtime"
)

func (a *app) licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "licenses",
		Short: "Print the licences of the npm packages in each library's bundle, and of the brands' fonts",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			for _, r := range a.renderers() {
				bundled, ok := r.(*runtime.Renderer)
				if !ok {
					continue
				}
				_, bundle, err := bundled.Bundle(cmd.Context())
				if err != nil {
					return err
				}
				fmt.Fprintf(a.stdout, "# %s\n\n%s", r.Info().Title, bundle.Licenses)
			}
			_, bundle, err := runtime.FontBundle(cmd.Context(), a.runtimeOptions())
			if err == nil {
				fmt.Fprintf(a.stdout, "# The fonts of brands\n\n%s", bundle.Licenses)
			}
			return err
		},
	}
}
