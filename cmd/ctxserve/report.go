package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/report"
)

type reportFlags struct {
	options                   report.Options
	page                      report.Page
	out                       string
	asJSON, asCSV, asDropsCSV bool
}

func (a *app) reportCommand() *cobra.Command {
	var f reportFlags
	cmd := &cobra.Command{
		Use:   "report DIR...",
		Short: "Sum up runs, and write report.html in the first DIR",
		Long: "Sum up runs, and write report.html in the first DIR.\n\n" +
			"Folders that differ only in the episodes they cover, such as shards, are merged.\n" +
			"Any other run is compared with the first, episode by episode.",
		Example: "  ctxserve report runs/a\n  ctxserve report runs/a runs/b --json\n  ctxserve report runs/a --standalone --out to-send.html",
		RunE: func(cmd *cobra.Command, dirs []string) error {
			switch err := checkChoice("screenshots", &f.page.Screenshots, screenshotChoices); {
			case len(dirs) == 0:
				return usagef("report needs a run's folder; see ctxserve report --help")
			case err != nil:
				return err
			case cmd.Flags().Changed("screenshots") && !f.page.Standalone:
				return usagef("--screenshots needs --standalone")
			}
			f.options.Dirs = dirs
			return a.report(f)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.asJSON, "json", false, "print every figure as JSON")
	flags.BoolVar(&f.asCSV, "csv", false, "print a line of CSV for each episode")
	flags.BoolVar(&f.asDropsCSV, "drops-csv", false, "print a line of CSV for each paired drop: of each library, hazard, brand or run")
	flags.StringVar(&f.options.Human, "human", "", "set the human results in this `FILE` beside the agent's")
	flags.BoolVar(&f.options.Apart, "apart", false, "compare the folders even if their settings are the same")
	flags.StringSliceVar(&f.options.By, "by", nil, "group by these `NAMES`: any setting, or tier, template, layout or task")
	flags.StringVar(&f.out, "out", "", "write the page at this `PATH`: a file that ends in .html, or a folder")
	flags.BoolVar(&f.page.Standalone, "standalone", false, "put every step and screenshot inside the page, so that it can be sent alone")
	choiceFlag(cmd, &f.page.Screenshots, "screenshots", eval.KeepAll, "those that a standalone page holds", screenshotChoices)
	cmd.MarkFlagsMutuallyExclusive("json", "csv", "drops-csv")
	return cmd
}

func (a *app) report(f reportFlags) error {
	r, err := report.Build(f.options)
	if err != nil {
		return err
	}
	write := r.WriteText
	switch {
	case f.asJSON:
		write = r.WriteJSON
	case f.asCSV:
		write = r.WriteCSV
	case f.asDropsCSV:
		write = r.WriteDropsCSV
	}
	if f.asCSV || f.asDropsCSV {
		for _, run := range r.Runs {
			for _, warning := range run.Coverage.Warnings {
				a.log.Warn(warning)
			}
		}
	}
	// The page comes first, since a pager that quits early ends this process.
	note, pageErr := f.writePage(r)
	if errors.Is(pageErr, report.ErrRefused) {
		return pageErr
	}
	if err := write(a.stdout); err != nil {
		return environmentf("%w", err)
	}
	fmt.Fprint(a.stderr, note)
	return pageErr
}

// writePage returns what to tell the user.
func (f reportFlags) writePage(r *report.Report) (string, error) {
	page := f.page
	page.Path = f.out
	if !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(f.out))) {
		page.Path = filepath.Join(cmp.Or(f.out, f.options.Dirs[0]), report.PageFile)
	}
	replacing := ""
	if _, err := os.Stat(page.Path); err == nil {
		if (f.asJSON || f.asCSV || f.asDropsCSV) && f.out == "" && !page.Standalone {
			return "Left " + page.Path + " as it was; --out writes a page as well.\n", nil
		}
		replacing = ", in place of the earlier page"
	}
	needs, err := r.WritePage(page)
	switch {
	case errors.Is(err, report.ErrRefused):
		return "", usagef("could not write %s: %w", page.Path, err)
	case err != nil:
		return "", environmentf("could not write %s: %w", page.Path, err)
	case len(needs) > 0:
		return fmt.Sprintf("Wrote %s%s\nIts viewer needs these beside it: %s. To send one file, add --standalone.\n", page.Path, replacing, strings.Join(needs, ", ")), nil
	}
	size := 0.0
	if info, err := os.Stat(page.Path); err == nil {
		size = max(float64(info.Size())/1e6, 0.1)
	}
	return fmt.Sprintf("Wrote %s%s\nIt has %.1f MB, and needs no other file.\n", page.Path, replacing, size), nil
}
