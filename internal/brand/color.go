package brand

import (
	"fmt"
	"math"
	"strconv"
)

// A color is in linear sRGB.
type color [3]float64

// parseColor takes #rrggbb.
func parseColor(hex string) (c color) {
	n, _ := strconv.ParseUint(hex[1:], 16, 32) // a brand's file is checked as it is read
	for i := range c {
		v := float64(n>>(16-8*i)&255) / 255
		c[i] = v / 12.92
		if v > 0.04045 {
			c[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return c
}

func (c color) String() string {
	text := "#"
	for _, v := range c {
		v = min(max(v, 0), 1)
		encoded := v * 12.92
		if v > 0.0031308 {
			encoded = 1.055*math.Pow(v, 1/2.4) - 0.055
		}
		text += fmt.Sprintf("%02x", int(math.Round(encoded*255)))
	}
	return text
}

// lightness is CIE's L*, from 0 to 100. It follows from the luminance alone, as contrast does.
func (c color) lightness() float64 {
	y := 0.2126*c[0] + 0.7152*c[1] + 0.0722*c[2]
	if y <= 216.0/24389 {
		return y * 24389 / 27
	}
	return 116*math.Cbrt(y) - 16
}

func (c color) isInGamut() bool { return min(c[0], c[1], c[2]) >= 0 && max(c[0], c[1], c[2]) <= 1 }

// A shade is a hue in degrees and a chroma, in OKLCH, where a hue looks the same at any lightness.
type shade struct{ hue, chroma float64 }

func (c color) shade() shade {
	l := math.Cbrt(0.4122214708*c[0] + 0.5363325363*c[1] + 0.0514459929*c[2])
	m := math.Cbrt(0.2119034982*c[0] + 0.6806995451*c[1] + 0.1073969566*c[2])
	s := math.Cbrt(0.0883024619*c[0] + 0.2817188376*c[1] + 0.6299787005*c[2])
	a := 1.9779984951*l - 2.4285922050*m + 0.4505937099*s
	b := 0.0259040371*l + 0.7827717662*m - 0.8086757660*s
	return shade{math.Atan2(b, a) * 180 / math.Pi, math.Hypot(a, b)}
}

// withL takes OKLCH's own lightness, from 0 to 1.
func (sh shade) withL(okL float64) color {
	sin, cos := math.Sincos(sh.hue * math.Pi / 180)
	a, b := sh.chroma*cos, sh.chroma*sin
	l, m, s := okL+0.3963377774*a+0.2158037573*b, okL-0.1055613458*a-0.0638541728*b, okL-0.0894841775*a-1.2914855480*b
	l, m, s = l*l*l, m*m*m, s*s*s
	return color{
		4.0767416621*l - 3.3077115913*m + 0.2309699292*s,
		-1.2684380046*l + 2.6097574011*m - 0.3413193965*s,
		-0.0041960863*l - 0.7034186147*m + 1.7076147010*s,
	}
}

// tone returns the shade at a lightness, with as much of its chroma as a screen can show.
func (sh shade) tone(lightness float64) color {
	at := func(chroma float64) color {
		paler := shade{sh.hue, chroma}
		return paler.withL(greatest(1, func(okL float64) bool { return paler.withL(okL).lightness() <= lightness }))
	}
	// A screen can show a pale green or yellow at full chroma, but as a tint it would glare.
	most := sh.chroma * min(1, (100-lightness)/36)
	return at(greatest(most, func(chroma float64) bool { return at(chroma).isInGamut() }))
}

// greatest bisects for the greatest number from 0 to limit that holds.
func greatest(limit float64, holds func(float64) bool) float64 {
	if holds(limit) {
		return limit
	}
	low, high := 0.0, limit
	for range 12 {
		if middle := (low + high) / 2; holds(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
