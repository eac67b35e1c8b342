package brand

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"net/http"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/scene"
)

const (
	formatVersion = 1
	maxFileBytes  = 1 << 20
	maxValues     = 1000
	maxFontBytes  = 32 << 20
	maxRadius     = 16
	defaultRadius = 6
	minFontScale  = 70
	maxFontScale  = 130
)

// A file is a brand as its user writes it. The decoder and the JSON Schema both follow this type.
type file struct {
	FormatVersion int    `yaml:"format_version,omitempty"`
	Name          string `yaml:"name"`
	Accent        string `yaml:"accent"`
	Radius        *int   `yaml:"radius,omitempty"`
	Font          string `yaml:"font,omitempty"`
	FontFile      string `yaml:"font_file,omitempty"`
	BoldFontFile  string `yaml:"bold_font_file,omitempty"`
	FontScale     *int   `yaml:"font_scale,omitempty"`
}

var format = &taskfile.Format{
	Subject: "a brand", SchemaCommand: "ctxserve schema brand",
	Enums: map[taskfile.KeyOf]taskfile.Enum{taskfile.KeyIn[file]("font"): {Values: families()}},
}

//go:embed schema_help.yaml
var schemaHelp []byte

// Schema returns a JSON Schema (draft 7) of brand files, for editors.
func Schema() ([]byte, error) {
	return format.Schema("ctxserve brand file", reflect.TypeFor[file](), schemaHelp, func(root any) map[string]any {
		return map[string]any{"allOf": []any{root}}
	})
}

// A reader turns one file into a brand, and gathers its problems.
type reader struct {
	problem.List
	name string
	root *yaml.Node
	file file
	// isSchema is set for the JSON Schema, saved beside the files that use it.
	isSchema bool
}

func (r *reader) failAt(line int, format string, args ...any) {
	r.List = append(r.List, problem.Problem{Line: line, Message: fmt.Sprintf(format, args...)})
}

func (r *reader) fail(key, format string, args ...any) {
	r.failAt(taskfile.LineOf(r.root, problem.Path{key}), format, args...)
}

// parse finds the file's one document, unless it has a problem.
func (r *reader) parse() {
	data, err := taskfile.Read(r.name, maxFileBytes)
	if isFont(data) {
		r.failAt(0, "this is a font, not a brand; write a brand file that names it under font_file")
		return
	}
	if err != nil {
		r.List = problem.List{taskfile.FileProblem(r.name, err)}
		return
	}
	text, bad := taskfile.Text(data)
	if bad != nil {
		r.List = problem.List{*bad}
		return
	}
	var roots []*yaml.Node
	roots, r.List = taskfile.Part{Text: text}.Documents()
	roots = slices.DeleteFunc(roots, taskfile.IsNull)
	switch {
	case r.List != nil:
	case len(roots) == 0:
		r.failAt(0, "the file holds no brand")
	case len(roots) > 1:
		r.failAt(roots[1].Line, "a second document starts here; give each brand a file of its own")
	case taskfile.Sizes{}.Of(roots[0]).Values > maxValues:
		r.failAt(roots[0].Line, "a brand has a few keys, and this is beyond the limit of %d values", maxValues)
	default:
		r.root = roots[0]
	}
}

// decode fills r.file as far as it can.
func (r *reader) decode() {
	r.parse()
	if r.root == nil {
		return
	}
	has := func(key string) bool { return taskfile.Lookup(r.root, key).Value != nil }
	r.isSchema = has("$schema") && has("definitions")
	if r.isSchema {
		return
	}
	if r.root.Kind != yaml.MappingNode || has("success_trigger") || has("tasks") || has("collection") {
		r.failAt(r.root.Line, "a brand is one mapping with the keys name and accent; task files go to --tasks, and domains to --domains")
		return
	}
	d := taskfile.Decoder{Format: format}
	d.Decode(r.root, &r.file)
	r.List = d.Problems
	if v := r.file.FormatVersion; v > formatVersion || v < 0 {
		r.List = nil // other complaints about a format that is not known would only mislead
		r.fail("format_version", "format_version is %d, and this ctxserve reads brands up to version %d; a newer file needs a newer ctxserve", v, formatVersion)
	}
}

// brand checks the decoded file.
func (r *reader) brand() *scene.Brand {
	b := &scene.Brand{Name: r.file.Name}
	if !IsOwn(b.Name) {
		r.fail("name", "name must be %s, not %.60q", nameRule, b.Name)
	}
	b.Accent = r.accent()
	b.Radius = r.between("radius", r.file.Radius, defaultRadius, 0, maxRadius)
	b.Font = r.font()
	b.Digest = digest(fmt.Append(nil, b.Accent, " ", b.Radius, " ", FamilyInPages(b.Font)))
	return b
}

func (r *reader) between(key string, value *int, otherwise, least, most int) int {
	if value == nil {
		return otherwise
	}
	if *value < least || *value > most {
		r.fail(key, "%s must be from %d to %d, not %d", key, least, most, *value)
	}
	return *value
}

var hexColor = regexp.MustCompile(`^#?([0-9a-f]{6}|[0-9a-f]{3})$`)

func (r *reader) accent() string {
	found := hexColor.FindStringSubmatch(strings.ToLower(r.file.Accent))
	switch {
	case r.file.Accent == "":
		r.fail("accent", `accent needs a colour in quotes, such as "#0b5fff"; without them, YAML takes the # for a comment`)
	case found == nil:
		r.fail("accent", `accent must be a colour of 3 or 6 hex digits, such as "#0b5fff", not %.40q`, r.file.Accent)
	case len(found[1]) == 3:
		return fmt.Sprintf("#%[1]c%[1]c%[2]c%[2]c%[3]c%[3]c", found[1][0], found[1][1], found[1][2])
	default:
		return "#" + found[1]
	}
	return ""
}

func (r *reader) font() scene.Font {
	f := r.file
	if f.FontFile == "" {
		for _, key := range []string{"bold_font_file", "font_scale"} {
			if taskfile.Has(r.root, problem.Path{key}) {
				r.fail(key, "%s is for a font of your own, so it needs font_file", key)
			}
		}
		return fonts[slices.Index(families(), cmp.Or(f.Font, defaultFamily))].Font
	}
	if f.Font != "" {
		r.fail("font", "give either font, for a bundled one, or font_file, for your own")
	}
	own := scene.Font{Regular: r.fontFile("font_file", f.FontFile), Scale: r.between("font_scale", f.FontScale, 100, minFontScale, maxFontScale)}
	if f.BoldFontFile != "" {
		own.Bold = r.fontFile("bold_font_file", f.BoldFontFile)
	}
	own.Family = "own-" + digest(slices.Concat(own.Regular, own.Bold))
	return own
}

func (r *reader) fontFile(key, name string) []byte {
	data, err := taskfile.Read(r.pathOf(name), maxFontBytes)
	if err != nil {
		r.fail(key, "%s: %v", key, taskfile.FileProblem(r.pathOf(name), err))
	} else if !isFont(data) {
		r.fail(key, "%s: %s is not a WOFF2, WOFF, TrueType or OpenType font", key, r.pathOf(name))
	}
	return data
}

// pathOf takes a name that the file gives, which is relative to the file.
func (r *reader) pathOf(name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(r.name), name)
}

func isFont(data []byte) bool {
	return slices.Contains([]string{"font/woff2", "font/woff", "font/ttf", "font/otf"}, http.DetectContentType(data))
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }
