package audit

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/pilot"
)

// SheetName is the contact sheet's file in Options.Out.
const SheetName = "index.html"

//go:embed contactsheet.html
var sheetSource string

var (
	sheet        = template.Must(template.New(SheetName).Funcs(template.FuncMap{"across": across}).Parse(sheetSource))
	unsafeInName = regexp.MustCompile(`^[.-]|[^A-Za-z0-9_.-]`)
)

func writeSheet(dir string, report Report) error {
	_, rows := report.grid()
	var page bytes.Buffer
	if err := sheet.Execute(&page, map[string]any{"Report": report, "Rows": rows}); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, SheetName), page.Bytes(), 0o644)
}

// across is how many of a row's cases go side by side: up to five, and a number that fills each line if there is one.
func across(results []*Result) int {
	const most = 5
	cases := len(slices.DeleteFunc(slices.Clone(results), func(r *Result) bool { return r == nil }))
	for n := most; n > 2; n-- {
		if cases%n == 0 {
			return n
		}
	}
	return min(cases, most)
}

// pictureName is TASK.SEED.LIB.VIEW.png. A name that is unsafe for a file is mended, and kept unique by a digest.
func pictureName(c Case, view string) string {
	const longest = 160
	name := fmt.Sprintf("%s.%d.%s", c.Task, c.Seed, c.page())
	if safe := unsafeInName.ReplaceAllString(name, "_"); safe != name || len(name) > longest {
		digest := sha256.Sum256([]byte(name))
		name = fmt.Sprintf("%.*s.%x", longest, safe, digest[:4])
	}
	return name + "." + view + ".png"
}

// photograph takes the contact sheet's picture of an open menu, unless it has one.
func (t *trial) photograph() { t.photographAs(&t.result.Open, "open") }

func (t *trial) photographAs(name *string, view string) {
	if t.run.Out != "" && *name == "" {
		*name = t.save(view, t.Screenshot())
	}
}

// photographRow first brings a row into sight.
func (t *trial) photographRow(pick pilot.Pick) {
	t.Mouse().Reach(pick)
	t.photograph()
}

// save writes a screenshot for the contact sheet, if one is wanted, and returns its name.
func (t *trial) save(view string, picture []byte) string {
	if t.run.Out == "" || picture == nil {
		return ""
	}
	name := pictureName(t.result.Case, view)
	t.broken = cmp.Or(t.broken, os.WriteFile(filepath.Join(t.run.Out, name), picture, 0o644))
	return name
}
