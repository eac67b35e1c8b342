package runtime

import (
	"testing"
	"testing/fstest"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/fonts"
)

func TestAnEmbeddedFontBundleNeedsNoNpm(t *testing.T) {
	name, bundle, err := FontBundle(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", "")
	o := Options{CacheDir: t.TempDir(), Prebuilt: fstest.MapFS{name: {Data: bundle.Archive}}}
	if _, err := fonts.NewShelf().Add(t.Context(), brand.Fonts()[0], o.forBundles()); err != nil {
		t.Error(err)
	}
}
