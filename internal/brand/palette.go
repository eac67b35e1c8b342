package brand

import (
	"fmt"
	"sync"

	"github.com/ctxserve/ctxserve/scene"
)

// A Palette is what a page makes of an accent, in one theme. Each colour is #rrggbb.
type Palette struct {
	// Accent and Danger have 4.5:1 as text on the theme's backgrounds, and as a fill under OnAccent.
	Accent   string `json:"accent"`
	Danger   string `json:"danger"`
	OnAccent string `json:"on_accent"`
	// Logo is the accent as it was given, if that can be seen in the theme. It is for pictures, and never shows a state.
	Logo   string `json:"logo"`
	OnLogo string `json:"on_logo"`
	// Tones holds Accent at the lightnesses 0, 2, 4 and on to 100, in either theme.
	Tones []string `json:"tones"`
}

// These lightnesses leave 4.5:1 on a light background down to 90, and on a dark one up to 30, which covers hovered and selected rows.
const (
	onLight = 42
	onDark  = 74
)

const (
	white = "#ffffff"
	ink   = "#111111"
)

var (
	red = shade{hue: 27, chroma: 0.2}
	// graphite stands in for an accent that could be taken for red.
	graphite = color{0.03, 0.035, 0.045}
)

// isReddish takes in orange and pink, which are close to red once they are dark or light enough to read.
func isReddish(accent string) bool {
	s := parseColor(accent).shade()
	return s.chroma > 0.05 && s.hue > -20 && s.hue < 62
}

type paletteKey struct {
	accent string
	dark   bool
}

// palettes stays small, since there are only the seeded accents and the user's own.
var palettes sync.Map

// PaletteOf takes an accent as #rrggbb.
func PaletteOf(accent string, dark bool) Palette {
	key := paletteKey{accent, dark}
	p, ok := palettes.Load(key)
	if !ok {
		p, _ = palettes.LoadOrStore(key, newPalette(accent, dark))
	}
	return p.(Palette)
}

func newPalette(accent string, dark bool) Palette {
	given := parseColor(accent)
	states := given
	if isReddish(accent) {
		states = graphite
	}
	p := Palette{Accent: within(states, 0, onLight).String(), Danger: red.tone(onLight).String(), OnAccent: white}
	logo := within(given, 0, 75)
	if dark {
		p = Palette{Accent: within(states, onDark, 100).String(), Danger: red.tone(onDark).String(), OnAccent: ink}
		logo = within(given, 55, 100)
	}
	p.Logo, p.OnLogo = logo.String(), white
	if logo.lightness() > 60 {
		p.OnLogo = ink
	}
	for lightness := 0.0; lightness <= 100; lightness += 2 {
		p.Tones = append(p.Tones, states.shade().tone(lightness).String())
	}
	return p
}

// within returns c if its lightness is in the range, and else its nearest tone that is.
func within(c color, least, most float64) color {
	if l := c.lightness(); l < least || l > most {
		return c.shade().tone(min(max(l, least), most))
	}
	return c
}

// Note says where pages depart from a brand's accent, or is empty if the light theme has it as it is.
func Note(b *scene.Brand) string {
	if isReddish(b.Accent) {
		return fmt.Sprintf("%s could be taken for the red of danger, so it colours the logo and charts, and controls and selections are dark grey", b.Accent)
	}
	if drawn := PaletteOf(b.Accent, false).Accent; drawn != b.Accent {
		return fmt.Sprintf("%s is too light for text at 4.5:1, so controls have it darkened to %s", b.Accent, drawn)
	}
	return ""
}
