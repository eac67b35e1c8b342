package brand

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// folder holds those files, and two that start as fonts do.
func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, all := t.TempDir(), map[string]string{"a.woff2": "wOF2 regular", "b.otf": "OTTO bold"}
	maps.Copy(all, files)
	for name, content := range all {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

const acme = "name: acme\naccent: \"#0055cc\"\n"

func TestABrandReadsTheSameHoweverItIsSaved(t *testing.T) {
	schema, err := Schema()
	if err != nil {
		t.Fatal(err)
	}
	var digests []string
	for _, text := range []string{
		acme + "font: Open Sans\nradius: 6\nformat_version: 1\n",
		"\ufeffname: acme\r\naccent: 05C\r\nfont: open sans\r\n",
		`{"name": "acme", "accent": "#0055CC", "radius": "6"}`,
	} {
		brands, err := Load(folder(t, map[string]string{"acme.yaml": text, "brand.schema.json": string(schema)}))
		if err != nil || len(brands) != 1 {
			t.Fatalf("%q: %v, %v", text, brands, err)
		}
		if b := brands[0]; b.Name != "acme" || b.Accent != "#0055cc" || b.Radius != 6 || b.Font.Family != "Open Sans" {
			t.Errorf("%q gives %+v", text, b)
		}
		digests = append(digests, brands[0].Digest)
	}
	if len(slices.Compact(digests)) != 1 {
		t.Errorf("the digests are %s", digests)
	}
}

func TestTheDigestCoversAllThatIsDrawn(t *testing.T) {
	const own = acme + "font_file: a.woff2\n"
	seen := map[string]bool{}
	for _, files := range []map[string]string{
		{"x.yaml": acme},
		{"x.yaml": strings.Replace(acme, "55cc", "55cd", 1)},
		{"x.yaml": acme + "radius: 0"},
		{"x.yaml": acme + "font: Manrope"},
		{"x.yaml": own},
		{"x.yaml": own, "a.woff2": "wOF2 another"},
		{"x.yaml": own + "bold_font_file: b.otf"},
		{"x.yaml": own + "font_scale: 95"},
	} {
		brands, err := Load(folder(t, files))
		if err != nil {
			t.Fatal(err)
		}
		if seen[brands[0].Digest] {
			t.Errorf("%q has an earlier one's digest", files)
		}
		seen[brands[0].Digest] = true
	}
}

func TestMistakesHaveTheirLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "x.yaml: the file holds no brand",
		"name: acme\naccent: #0055cc":    "x.yaml:2: accent needs a colour in quotes",
		"name: acme\naccent: blue":       "x.yaml:2: accent must be a colour of 3 or 6 hex digits",
		"name: acme":                     "x.yaml:1: accent needs a colour",
		"name: 7\naccent: 05c":           "x.yaml:1: name must be",
		acme + "raduis: 3":               `x.yaml:3: unknown key "raduis"`,
		acme + "radius: 17":              "x.yaml:3: radius must be from 0 to 16",
		acme + "font: Manrop":            `did you mean "Manrope"`,
		acme + "font_file: a.woff":       "a.woff2\"?",
		acme + "font_file: x.yaml":       "is not a WOFF2, WOFF, TrueType or OpenType font",
		acme + "font_scale: 90":          "x.yaml:3: font_scale is for a font of your own",
		acme + "format_version: 2\nx: 1": "x.yaml:3: format_version is 2",
		acme + "---\n" + acme:            "x.yaml:4: a second document",
		"- id: a":                        "task files go to --tasks",
		"wOF2":                           "this is a font, not a brand",

		acme + "font: Manrope\nfont_file: a.woff2": "x.yaml:3: give either font",
	} {
		if _, err := Load(folder(t, map[string]string{"x.yaml": text})); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q gives %v, want only %q", text, err, want)
		}
	}
	if _, err := Load(folder(t, map[string]string{"x.yaml": acme, "y.yaml": acme})); err == nil || !strings.Contains(err.Error(), `y.yaml:1: the name "acme" is also that of`) {
		t.Errorf("two brands of one name give %v", err)
	}
}

func TestAUserIsToldOfAnAccentThatIsNotDrawnAsGiven(t *testing.T) {
	for accent, want := range map[string]string{"#0055cc": "", "#ffd400": "too light", "#e50914": "red of danger"} {
		b := numbered("1")
		b.Accent = accent
		if note := Note(b); !strings.Contains(note, want) || (note == "") != (want == "") {
			t.Errorf("%s has the note %q", accent, note)
		}
	}
}
