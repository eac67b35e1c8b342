package brand

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func numbered(number string) *scene.Brand { return Of(&scene.Scene{Look: scene.Look{Brand: number}}) }

// Runs and task files store only the number.
func TestANumberKeepsItsMeaning(t *testing.T) {
	for number, want := range map[string]string{
		"1": "#5548d9 Roboto Slab 6", "3": "#1a7f45 Commissioner 4", "7": "#7d6238 Source Sans 3 6", "16": "#0d8577 Literata 0", "25": "#a92bb8 Open Sans 12",
	} {
		if b := numbered(number); fmt.Sprint(b.Accent, " ", b.Font.Family, " ", b.Radius) != want {
			t.Errorf("brand %s is %+v, want %s", number, b, want)
		}
	}
	for _, stock := range []string{"", scene.StockBrand} {
		if b := numbered(stock); b != nil {
			t.Errorf("brand %q is %+v", stock, b)
		}
	}
}

func TestTheSplitsShareNoFontOrAccent(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	heldOut := map[string]bool{}
	for i := range 400 {
		b := numbered(Draw(r.IntN, i%2 == 0))
		for _, part := range []string{b.Accent, b.Font.Family} {
			if was, seen := heldOut[part]; seen && was != (i%2 == 0) {
				t.Fatalf("both splits have %s", part)
			}
			heldOut[part] = i%2 == 0
		}
	}
	if len(heldOut) != len(accents)+len(fonts) {
		t.Errorf("only these were drawn: %v", heldOut)
	}
}

// contrast follows WCAG, with no code of the package's.
func contrast(a, b string) float64 {
	luminance := func(hex string) (y float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			n, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
			if v := float64(n) / 255; v <= 0.04045 {
				y += weight * v / 12.92
			} else {
				y += weight * math.Pow((v+0.055)/1.055, 2.4)
			}
		}
		return y + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestAnyAccentIsReadableAndUnlikeDanger(t *testing.T) {
	given := []string{"#000000", "#ffffff", "#ffff00", "#ff0000", "#00ff00", "#0000ff", "#f97316", "#db2777"}
	for r := rand.New(rand.NewPCG(2, 2)); len(given) < 16; {
		given = append(given, fmt.Sprintf("#%06x", r.IntN(1<<24)))
	}
	for _, a := range accents {
		if given = append(given, a.color); isReddish(a.color) {
			t.Errorf("the seeded accent %s is near red", a.name)
		}
	}
	for _, accent := range given {
		for dark, worstBackground := range map[bool]string{false: "#e2e2e2", true: "#464646"} {
			p := PaletteOf(accent, dark)
			pairs := [][2]string{{p.Accent, worstBackground}, {p.Danger, worstBackground}, {p.Accent, p.OnAccent}, {p.Danger, p.OnAccent}}
			for i := 0; i+26 < len(p.Tones); i++ {
				pairs = append(pairs, [2]string{p.Tones[i], p.Tones[i+26]})
			}
			for _, pair := range pairs {
				if ratio := contrast(pair[0], pair[1]); ratio < 4.5 {
					t.Errorf("%s, dark %v: %s has %.2f:1", accent, dark, pair, ratio)
				}
			}
			if isReddish(p.Accent) || !isReddish(p.Danger) {
				t.Errorf("%s, dark %v: the accent is %s, and danger %s", accent, dark, p.Accent, p.Danger)
			}
		}
	}
}
