package pages

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// swapBrand is swap, after the call by which the environment has the server get the font ready.
func (p *page) swapBrand(id string, look scene.Look) {
	p.start(id, look)
	_, link, err := p.Scene(p.t.Context(), p.episode.ID)
	p.must(err)
	p.Swap(p.url(), p.task.Scene, plugins.Episode{ID: link.ID, Task: id, Events: link.Events})
}

func TestASwappedBrandIsDrawnAsALoadedOneIs(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		var mu sync.Mutex
		var fonts []string
		p.proxy(func(w http.ResponseWriter, r *http.Request) {
			if path.Ext(r.URL.Path) == ".woff2" {
				mu.Lock()
				fonts = append(fonts, path.Base(r.URL.Path))
				mu.Unlock()
			}
			p.ServeHTTP(w, r)
		})
		looks := []scene.Look{{Brand: "16", Theme: "dark"}, {Brand: "25"}, {Brand: scene.StockBrand}}
		p.start("manager", scene.Look{Brand: "1"})
		p.reload()
		mu.Lock()
		loaded := slices.Clone(fonts)
		mu.Unlock()
		p.check(len(loaded) == 1 && strings.HasPrefix(loaded[0], "roboto-slab-latin-wght"), "the page loaded the fonts %q", loaded)

		// The body keeps the height that it had once the font was in, so a wait that ends early shows there.
		look := func() ([]byte, string) {
			return p.Screenshot(), eval[string](p, `() => [...document.querySelectorAll("main [style*=min-height]")].map(e => e.style.minHeight).join()`)
		}
		var pictures [][]byte
		var heights []string
		for _, each := range looks {
			p.swapBrand("manager", each)
			p.check(eval[string](p, `() => document.fonts.status`) == "loaded", "brand %s is at rest before its font is in", each.Brand)
			picture, height := look()
			pictures, heights = append(pictures, picture), append(heights, height)
		}
		for i, each := range looks {
			p.start("manager", each)
			p.reload()
			picture, height := look()
			err := pilot.SamePicture(pictures[i], picture)
			p.check(err == nil && height == heights[i], "brand %s, swapped and loaded: %v; the heights are %s and %s", each.Brand, err, heights[i], height)
		}
	})
}

func TestAFontThatFailsToLoadIsAFault(t *testing.T) {
	inOneSetup(t, 2, func(p *page) {
		p.noisy = true
		p.proxy(func(w http.ResponseWriter, r *http.Request) {
			if name := path.Base(r.URL.Path); strings.HasPrefix(name, "literata-latin") || strings.HasPrefix(name, "open-sans") {
				_, _ = w.Write([]byte("damaged"))
				return
			}
			p.ServeHTTP(w, r)
		})
		p.open("manager")
		for _, number := range []string{"16", "25"} { // the font's file, and then its sheet
			p.swapBrand("manager", scene.Look{Brand: number})
			err := p.Err()
			p.Resume()
			p.check(err != nil && strings.Contains(err.Error(), "font could not be loaded"), "brand %s gives %v", number, err)
		}
	})
}
