package fonts

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/brand"
)

func TestEachBundledFontHasLatinGreekAndCyrillic(t *testing.T) {
	shelf := NewShelf()
	rule := regexp.MustCompile(`src:url\((.+)\);font-weight:\d+ \d+;unicode-range:`)
	for _, f := range brand.Fonts() {
		preload, err := shelf.Add(t.Context(), f, bundles.Options{})
		if err != nil {
			t.Fatal(err)
		}
		css, _ := fs.ReadFile(shelf, brand.SheetOf(f))
		var files string
		for _, found := range rule.FindAllSubmatch(css, -1) {
			name := path.Join(brand.AssetDir, string(found[1]))
			if data, _ := fs.ReadFile(shelf, name); strings.HasPrefix(string(data), "wOF2") {
				files += name + " "
			}
		}
		for _, want := range []string{"-latin-wght-", "-greek-wght-", "-cyrillic-wght-", preload + " "} {
			if !strings.Contains(files, want) || preload == "" {
				t.Errorf("%s lacks %q; its sheet is\n%s", f.Family, want, css)
			}
		}
	}
}
