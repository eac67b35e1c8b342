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

// Each scale makes a line of English a little shorter than it is in Inter.
var fonts = []font{
	{scene.Font{Family: "Commissioner", Scale: 100}, false},
	{scene.Font{Family: "Geologica", Scale: 100}, false},
	{scene.Font{Family: "IBM Plex Sans", Scale: 100}, true},
	{scene.Font{Family: "Literata", Scale: 100}, true},
	{scene.Font{Family: "Manrope", Scale: 100}, false},
	{scene.Font{Family: "Open Sans", Scale: 100}, false},
	{scene.Font{Family: "Roboto Slab", Scale: 100}, false},
	{scene.Font{Family: "Source Sans 3", Scale: 100}, false},
	{scene.Font{Family: "Ubuntu Sans", Scale: 100}, true},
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
