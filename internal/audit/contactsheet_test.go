package audit_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
)

func TestContactSheetFitsFiveLibrariesAtAnyWidth(t *testing.T) {
	var results []audit.Result
	for _, library := range []string{"antd", "mui", "a-plugin-of-ours-with-a-very-long-name-indeed", "radix", "fluent"} {
		results = append(results, audit.Result{
			Case: audit.Case{Task: "t", Library: library}, Closed: "closed.png", Open: "open.png",
			Failures: []audit.Failure{{Check: audit.CheckText, Message: strings.Repeat(library, 9)}},
		})
	}
	out := t.TempDir()
	must(t, audit.WriteSheet(out, results))
	ctx, tab := browsertest.Context(t), browsertest.Tab(t)
	must(t, tab.Navigate(ctx, "file://"+filepath.Join(out, audit.SheetName)))
	for width, lines := range map[int64]int{1280: 2, 360: 5} {
		_, err := cdp.Call(ctx, tab.Session(), emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: 700, DeviceScaleFactor: 1})
		must(t, err)
		var got struct{ Lines, Spills int }
		must(t, tab.Eval(ctx, `({
			lines: new Set([...document.images].map((image) => image.getBoundingClientRect().top)).size,
			spills: [...document.querySelectorAll("html, section, article, h3, ul")].filter((box) => box.scrollWidth > box.clientWidth).length})`, &got))
		if got.Lines != lines || got.Spills != 0 {
			t.Errorf("at %d px, the pictures take %d lines, and %d boxes spill over", width, got.Lines, got.Spills)
		}
	}
}
