package brand

import (
	"fmt"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A font is one that internal/fonts bundles. Each has every weight, in Latin, Greek and Cyrillic.
type font struct {
	scene.Font
	heldOut bool
}

// Each scale makes words and figures, regular or bold, a little shorter than they are in Inter, or as long.
var fonts = []font{
	{scene.Font{Family: "Commissioner", Scale: 104}, false},
	{scene.Font{Family: "Geologica", Scale: 97}, false},
	{scene.Font{Family: "IBM Plex Sans", Scale: 100}, true},
	{scene.Font{Family: "Literata", Scale: 97}, true},
	{scene.Font{Family: "Manrope", Scale: 101}, false},
	{scene.Font{Family: "Open Sans", Scale: 99}, false},
	{scene.Font{Family: "Roboto Slab", Scale: 99}, false},
	{scene.Font{Family: "Source Sans 3", Scale: 110}, false},
	{scene.Font{Family: "Ubuntu Sans", Scale: 103}, true},
}

// defaultFamily is that of a user's brand which names none.
const defaultFamily = "Open Sans"

func families() (names []string) {
	for _, f := range fonts {
		names = append(names, f.Family)
	}
	return names
}

// Fonts lists the bundled fonts.
func Fonts() (all []scene.Font) {
	for _, f := range fonts {
		all = append(all, f.Font)
	}
	return all
}

// FamilyInPages is a font's name in CSS. It differs from any that a plugin or the machine has, and between scales.
func FamilyInPages(f scene.Font) string { return fmt.Sprintf("Brand %s %d", f.Family, f.Scale) }

// AssetDir holds the brands' fonts among each library's assets. Browsers keep those for good, so
// its number must go up with any change to a bundled font's version, or to the rules of the sheets.
const AssetDir = "brand-fonts-1"

// SheetOf names the asset that has a font's @font-face rules.
func SheetOf(f scene.Font) string {
	return fmt.Sprintf("%s/%s-%d.css", AssetDir, strings.ReplaceAll(strings.ToLower(f.Family), " ", "-"), f.Scale)
}
