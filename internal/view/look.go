package view

import (
	"fmt"

	brands "github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/scene"
)

// A look has the brand itself where a scene has its name, and the scene's language.
type look struct {
	scene.Look
	Brand *brand `json:"brand,omitempty"`
	Lang  string `json:"lang"`
	// Dir is "ltr" or "rtl".
	Dir string `json:"dir"`
}

// A brand is a scene.Brand in the look's theme. It leaves out the name, from which a seed might be told.
type brand struct {
	// Key differs between brands that are drawn differently, so a kit may cache its themes by it.
	Key string `json:"key"`
	brands.Palette
	// Font is a value for CSS's font-family, and FontSheet the asset that declares it.
	Font      string `json:"font"`
	FontSheet string `json:"font_sheet"`
	Radius    int    `json:"radius"`
}

func newLook(s *scene.Scene) look {
	l := look{Look: s.Look.Over(scene.Look{}), Lang: s.Language(), Dir: "ltr"}
	if s.IsRightToLeft() {
		l.Dir = "rtl"
	}
	if b := brands.Of(s); b != nil {
		l.Brand = &brand{
			Key: fmt.Sprint(b.Accent, " ", b.Font.Family, " ", b.Font.Scale, " ", b.Radius), Palette: brands.PaletteOf(b.Accent, l.Theme == "dark"),
			Font: fmt.Sprintf("%q, sans-serif", brands.FamilyInPages(b.Font)), FontSheet: brands.SheetOf(b.Font), Radius: b.Radius,
		}
	}
	return l
}
