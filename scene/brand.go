package scene

// StockBrand is the value of Look.Brand that asks for the library's own accent, font and radius.
const StockBrand = "0"

// A Brand is an accent, a font and a radius, which a library applies through its own theming.
type Brand struct {
	// Name is the value of Look.Brand that stands for it: a number, or the name of a user's own.
	Name string
	// Accent is a colour as #rrggbb. Pages use lighter and darker tones of it, so that text stays readable.
	Accent string
	// Radius is that of a button's corners, in pixels.
	Radius int
	Font   Font
	// Digest is set for a user's own. It covers all that is drawn, the font's files too.
	Digest string
}

// A Font is one of those that ctxserve bundles, or else a user's own.
type Font struct {
	// Family names a bundled font, such as "Open Sans". For a user's own it is made from a digest of the files.
	Family string
	// Regular and Bold are the files of a user's own. Bold is nil if one file has every weight.
	Regular, Bold []byte
	// Scale is the percentage at which the font is drawn, so that its lines are as long as those that scenes are written for.
	Scale int
}
