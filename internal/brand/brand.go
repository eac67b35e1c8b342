// Package brand makes the seeded brands, reads users' own, and works out the colours that keep their text readable.
package brand

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"

	"github.com/ctxserve/ctxserve/scene"
)

// An accent is one that a seeded brand may have. None is near the red of danger or the amber of a warning.
type accent struct {
	name, color string
	heldOut     bool
}

// Runs store a brand as its number, so changing one of these tables changes what they mean.
var (
	accents = []accent{
		{"olive", "#5f7a12", false},
		{"forest", "#1a7f45", false},
		{"teal", "#0d8577", true},
		{"petrol", "#0a7c96", false},
		{"navy", "#1e3a7b", false},
		{"cobalt", "#2457e6", false},
		{"indigo", "#5548d9", false},
		{"violet", "#8338e0", true},
		{"plum", "#7a2a7d", false},
		{"magenta", "#a92bb8", false},
		{"bronze", "#7d6238", true},
		{"slate", "#475569", false},
	}
	radii = []int{0, 2, 4, 6, 9, 12}
)

// A pick is what a number stands for.
type pick struct {
	accent accent
	font   font
	radius int
}

func pickFor(number string) pick {
	sum := sha256.Sum256([]byte("brand " + number))
	below := func(part, n int) int { return int(binary.BigEndian.Uint32(sum[4*part:]) % uint32(n)) }
	return pick{accents[below(0, len(accents))], fonts[below(1, len(fonts))], radii[below(2, len(radii))]}
}

var (
	numberPattern = regexp.MustCompile(`^(0|[1-9]\d{0,17})$`)
	namePattern   = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,39}$`)
)

const nameRule = "up to 40 lower-case letters, digits, hyphens and underscores, with a letter first"

// IsOwn reports whether a value of scene.Look's Brand is the name of a user's own.
func IsOwn(value string) bool { return namePattern.MatchString(value) }

// Check fails unless the value is empty, a brand's number or fit to be a brand's name.
func Check(value string) error {
	if value == "" || numberPattern.MatchString(value) || IsOwn(value) {
		return nil
	}
	return fmt.Errorf("brand must be a whole number from 0, of up to 18 digits with no leading zero, or the lower-case name of a brand from --brands; not %.80q", value)
}

// Of returns the brand that a scene is drawn in. It is nil for the stock look, and for a name that the scene has no OwnBrand for.
func Of(s *scene.Scene) *scene.Brand {
	name := s.Look.Brand
	switch {
	case s.OwnBrand != nil && s.OwnBrand.Name == name:
		return s.OwnBrand
	case name == scene.StockBrand || !numberPattern.MatchString(name):
		return nil
	}
	p := pickFor(name)
	return &scene.Brand{Name: name, Accent: p.accent.color, Radius: p.radius, Font: p.font.Font}
}

// Draw returns a seeded brand for a fresh task, as a value for scene.Look's Brand. below gives a random number under n.
// With heldOut, as for the test split, both its accent and its font are ones that no other draw has.
func Draw(below func(n int) int, heldOut bool) string {
	for n := 1 + below(999_000); ; n++ {
		if p := pickFor(strconv.Itoa(n)); p.accent.heldOut == heldOut && p.font.heldOut == heldOut {
			return strconv.Itoa(n)
		}
	}
}
