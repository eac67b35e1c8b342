package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

func (a *app) renderCommand() *cobra.Command {
	var (
		lib, engine string
		variant     variantFlags
		viewport    [2]int
	)
	cmd := &cobra.Command{
		Use:   "render TASK",
		Short: "Print a task's server-rendered HTML",
		Long: "Print a task's scene as one HTML document, with its styles, fonts and script inside.\n" +
			"It opens from a file and its menus work, but no server judges it.",
		Example: "  ctxserve render context_menu-mui-v2-T08 --lib antd --seed 3 > page.html",
		Args:    oneArgument("TASK"),
		RunE: func(cmd *cobra.Command, args []string) error {
			t, err := a.oneTask(args[0], variant)
			if err != nil {
				return err
			}
			renderer, err := a.renderer(cmp.Or(lib, a.ownLibrary(t)))
			if err != nil {
				return err
			}
			name := renderer.Info().Name
			renderer = plugins.InEngine(renderer, engine)
			if renderer == nil {
				return usagef("the library %q has no %s engine", name, engine)
			}
			if err := a.preparePlugins(cmd.Context(), []string{name}); err != nil {
				return err
			}
			laidOut := *t.Scene
			laidOut.Viewport = viewport
			drawn, err := renderer.Render(cmd.Context(), &laidOut, laidOut.Initial())
			if err != nil {
				return environmentf("%w", err)
			}
			document, err := drawn.Standalone(renderer.Assets())
			if err == nil {
				_, err = a.stdout.Write(document)
			}
			if err != nil {
				return environmentf("%w", err)
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&lib, "lib", "", "draw with this `LIBRARY`: "+libraryChoices()+" (default the task's own)")
	settingFlags(cmd, &variant)
	settingFlags(cmd, setting.List{setting.Engine.At(&engine), setting.Viewport.At(&viewport)})
	return cmd
}

// oneTask returns a variant of the only task that pattern matches.
func (a *app) oneTask(pattern string, variant variantFlags) (*task.Task, error) {
	set, err := a.loadTasks()
	if err != nil {
		return nil, err
	}
	tasks, err := a.pick(set, []string{pattern})
	if err != nil {
		return nil, err
	}
	if len(tasks) != 1 {
		return nil, usagef("%q matches %d tasks, and a page shows one; see them with ctxserve list", pattern, len(tasks))
	}
	t, err := a.vary(tasks[0], variant)
	if err != nil {
		return nil, err
	}
	branded := *t
	branded.Scene = new(*t.Scene)
	branded.Scene.OwnBrand, err = set.OwnBrand(t.Brand())
	if err != nil {
		return nil, usagef("%v", err)
	}
	return &branded, nil
}
