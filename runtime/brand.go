package runtime

import (
	"context"
	"fmt"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/fonts"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// FontBundle is Renderer.Bundle for the fonts of brands, which all libraries share.
func FontBundle(ctx context.Context, o Options) (archiveName string, b *bundles.Bundle, err error) {
	b, err = bundles.Load(ctx, fonts.Source(), o.forBundles())
	return fonts.Source().ArchiveName(), b, err
}

// PrepareBrand implements plugins.BrandPreparer.
func (r *Renderer) PrepareBrand(ctx context.Context, s *scene.Scene) error {
	return r.addBrandFont(ctx, s, &plugins.Page{})
}

// addBrandFont has the page load the font of the scene's brand, if it has one, in place of the library's.
func (r *Renderer) addBrandFont(ctx context.Context, s *scene.Scene, page *plugins.Page) error {
	b := brand.Of(s)
	if b == nil {
		if brand.IsOwn(s.Look.Brand) {
			return fmt.Errorf("the scene names the brand %q, and has no OwnBrand of that name", s.Look.Brand)
		}
		return nil
	}
	preload, err := fonts.Shared.Add(ctx, b.Font, r.options.forBundles())
	if err != nil {
		return fmt.Errorf("the font of brand %s: %w", b.Name, err)
	}
	page.Styles, page.Fonts = append(page.Styles, brand.SheetOf(b.Font)), []string{preload}
	return nil
}
