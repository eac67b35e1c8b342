package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/internal/scaffold"
	"github.com/ctxserve/ctxserve/runtime"
)

// openPlugins reads the folders of --plugin. It builds nothing.
func (a *app) openPlugins() error {
	for _, dir := range a.pluginDirs {
		if err := a.checkPluginName(dir); err != nil {
			return err
		}
		r, err := runtime.Open(dir, a.runtimeOptions())
		if err != nil {
			return usagef("%w", err)
		}
		a.folders = append(a.folders, r)
	}
	return nil
}

// checkPluginName refuses a folder whose name is taken, since results would not tell the two libraries apart.
func (a *app) checkPluginName(dir string) error {
	name, err := runtime.FolderName(dir)
	if err != nil {
		return usagef("%w", err)
	}
	if slices.Contains(slices.Concat(libraries.Names(), libraryNames(a.folders), []string{all}), name) {
		return usagef("a plugin is named after its folder, and the name of %s is taken: --lib %s means something else", dir, name)
	}
	return nil
}

// preparePlugins builds the plugins among the libraries in use, and warns of the others. A command calls it before
// it stores a plugin's digest or submits jobs, so that a mistake in the plugin leaves nothing behind.
func (a *app) preparePlugins(ctx context.Context, inUse []string) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, r := range a.folders {
		if name := r.Info().Name; !slices.Contains(inUse, name) {
			a.log.Warn("nothing is drawn with this plugin; name it in --lib", "lib", name)
			continue
		}
		group.Go(func() error { return r.Prepare(ctx) })
	}
	return pluginError(group.Wait())
}

// pluginError counts a plugin that cannot be prepared as bad input, unless the machine is to blame.
func pluginError(err error) error {
	if err != nil && !errors.Is(err, bundles.ErrEnvironment) {
		return usagef("%w", err)
	}
	return err
}

func (a *app) pluginCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "plugin",
		Short: "Start a plugin for your own component library",
		Args:  knownCommand,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(a.newPluginCommand(), a.pluginTypesCommand())
	return cmd
}

func (a *app) newPluginCommand() *cobra.Command {
	var from string
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Write a working copy of a library's plugin to a folder",
		Long: "Write a working copy of a library's plugin to DIR, which must be new or empty. --plugin DIR then adds\n" +
			"it as a library, named after the folder. Editing it needs npm, and no Go.",
		Example: "  ctxserve plugin new acme --from mui\n  ctxserve --plugin acme --lib acme --watch",
		Args:    oneArgument("DIR"),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := args[0]
			if err := a.checkPluginName(dir); err != nil {
				return err
			}
			r, err := a.renderer(from)
			if err != nil {
				return err
			}
			original, ok := r.(*runtime.Renderer)
			if !ok {
				return usagef("the library %q has no sources to copy", from)
			}
			name, err := scaffold.Write(dir, original)
			if err != nil {
				return scaffoldError(err)
			}
			if strings.Contains(dir, " ") {
				dir = strconv.Quote(dir)
			}
			fmt.Fprintf(a.stdout, "Wrote the library %s, a copy of %s. Its README.md says what to change. To see each save:\n  ctxserve --plugin %s --lib %s --watch\n",
				name, r.Info().Title, dir, name)
			return nil
		},
	}
	cmd.Flags().StringVar(&from, "from", "mantine", "the `LIBRARY` to copy: "+libraryChoices("one from --plugin"))
	_ = cmd.RegisterFlagCompletionFunc("from", a.completeLibraries(false)) // the flag exists
	return cmd
}

func (a *app) pluginTypesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "types DIR",
		Short: "Renew a plugin's copy of the runtime, which its type checks read",
		Long:  "Write this version's runtime to DIR/" + scaffold.RuntimeDir + ", for an editor and tsc, and a tsconfig.json if DIR has none. Run it after an upgrade.",
		Args:  oneArgument("DIR"),
		RunE: func(_ *cobra.Command, args []string) error {
			written, err := scaffold.WriteTypes(runtime.SourceDir(args[0]))
			if err != nil {
				return scaffoldError(err)
			}
			fmt.Fprintln(a.stdout, "Wrote", written)
			return nil
		},
	}
}

func scaffoldError(err error) error {
	if errors.Is(err, scaffold.ErrRefused) {
		return usagef("%w", err)
	}
	return environmentf("%w", err)
}
