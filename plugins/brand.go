package plugins

import (
	"context"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/scene"
)

// BrandOf returns the brand that a scene is to be drawn in, or nil for the library's stock look.
func BrandOf(s *scene.Scene) *scene.Brand { return brand.Of(s) }

// A BrandPreparer is a Renderer whose Assets hold a brand's font only once it has been asked for.
type BrandPreparer interface {
	// PrepareBrand may be slow the first time. Render does it on demand, but Swapper.Data cannot.
	PrepareBrand(ctx context.Context, s *scene.Scene) error
}

// PrepareBrand prepares r for the scene's brand, if r needs that.
func PrepareBrand(ctx context.Context, r Renderer, s *scene.Scene) error {
	if preparer, ok := r.(BrandPreparer); ok {
		return preparer.PrepareBrand(ctx, s)
	}
	return nil
}
