package main

import (
	"cmp"
	"errors"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// version is set by a release build, with -ldflags "-X main.version=...".
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return cmp.Or(version, "(devel)")
}

// rootCommand is ready to run that command line.
func (a *app) rootCommand(args ...string) *cobra.Command {
	root := a.serveCommand()
	root.Use = "ctxserve"
	root.Long = "ctxserve serves context-menu tasks for computer-use agents, and judges each episode from its\n" +
		"event log. It draws any task with " + libraryChoices() + ". With no command, it serves."
	root.Version = buildVersion()
	root.Args = knownCommand
	root.ValidArgsFunction = nil
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.setUpLog(); err != nil {
			return err
		}
		a.warnOfRepeats(cmd, args)
		return a.openPlugins()
	}
	root.SetFlagErrorFunc(explainFlag)
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args in place of nil
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)

	flags := root.PersistentFlags()
	flags.StringArrayVar(&a.taskPaths, "tasks", nil, "a task file or a folder of them, laid over the built-in tasks; repeat the flag for more than one `PATH`")
	flags.StringArrayVar(&a.domainPaths, "domains", nil, "a domain file of your own or a folder of them, to generate tasks about; repeat the flag for more than one `PATH`")
	flags.StringArrayVar(&a.brandPaths, "brands", nil, "a brand file of your own or a folder of them, for --brand to name; repeat the flag for more than one `PATH`")
	flags.StringArrayVar(&a.pluginDirs, "plugin", nil, "add the library in `DIR`, named after that folder; repeat the flag for more than one")
	_ = root.MarkPersistentFlagDirname("plugin") // the flag exists
	flags.StringVar(&a.cacheDir, "cache-dir", "", "the `DIR` for libraries' bundles (default $CTXSERVE_CACHE, or your cache folder)")
	flags.StringVar(&a.logLevel, "log-level", "info", "the least `LEVEL` to log: "+strings.Join(logLevels, ", "))
	flags.StringVar(&a.logFormat, "log-format", "text", "the `FORMAT` of logs: "+strings.Join(logFormats, ", "))
	completeWith(root, "log-level", logLevels)
	completeWith(root, "log-format", logFormats)

	root.AddCommand(
		a.serveCommand(),
		a.listCommand(),
		a.showCommand(),
		a.validateCommand(),
		a.schemaCommand(),
		a.pluginCommand(),
		a.licensesCommand(),
		a.renderCommand(),
		a.generateCommand(),
		a.checkCommand(),
		a.mcpCommand(),
		a.auditCommand(),
		a.runCommand(),
		a.reportCommand(),
		a.exportCommand(),
	)
	a.addCompletions(root)
	return root
}

func knownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, command := range root.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	return usagef("unknown command %q%s", args[0], suggest.Hint(args[0], names))
}

func explainFlag(cmd *cobra.Command, err error) error {
	// With a misspelt command, its flags are unknown too; the command is the mistake.
	if args := cmd.Flags().Args(); !cmd.HasParent() && len(args) > 0 {
		return knownCommand(cmd, args)
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		typed := cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName())
		typed, _, _ = strings.Cut(typed, "=")
		if nearest := suggest.Nearest(typed, names); nearest != "" && len(typed) > 1 {
			return usagef("%w; did you mean --%s?", err, nearest)
		}
	}
	return usagef("%w; see %s --help", err, cmd.CommandPath())
}

// oneArgument accepts exactly one argument, and names it when there is not.
func oneArgument(name string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return usagef("%s takes one %s, not %d; see %s --help", cmd.Name(), name, len(args), cmd.CommandPath())
		}
		return nil
	}
}
