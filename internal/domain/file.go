package domain

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// formatVersion is the newest version of the domain file that this package reads.
const formatVersion = 1

// The limits on a domain file, each far above real use.
const (
	maxFileBytes = 1 << 20
	maxValues    = 50_000 // with aliases expanded
)

// A file is a domain as a user writes it.
type file struct {
	FormatVersion int        `yaml:"format_version,omitempty"`
	Name          string     `yaml:"name"`
	Rows          *sheet     `yaml:"rows,omitempty"`
	Collection    Collection `yaml:"collection"`
	Shell         scene.App  `yaml:"shell,omitempty"`
}

// A builtinFile also has the words for tasks that take one menu.
type builtinFile struct {
	Common     file       `yaml:",inline"`
	Vocabulary Vocabulary `yaml:"vocabulary"`
}

var icons = slices.Sorted(maps.Keys(scene.Icons()))

var format = &taskfile.Format{
	Subject: "a domain", SchemaCommand: "ctxserve schema domain",
	Enums: map[taskfile.KeyOf]taskfile.Enum{
		taskfile.KeyIn[Collection]("form"):    {Values: []string{"table", "list", "grid", "board"}},
		taskfile.KeyIn[Collection]("pronoun"): {Values: []string{"it", "them"}},
		taskfile.KeyIn[Collection]("icon"):    {Values: icons},
		taskfile.KeyIn[Collection]("media"):   {Values: vocab.Media},
		taskfile.KeyIn[sheet]("decimal"):      {Values: decimalMarks},
		taskfile.KeyIn[sheet]("dates"):        {Values: dateOrders},
		taskfile.KeyIn[scene.App]("icon"):     {Values: icons},
		taskfile.KeyIn[scene.NavItem]("icon"): {Values: icons},
		taskfile.KeyIn[scene.Chart]("media"):  {Values: vocab.Media},
	},
	BareKey: map[reflect.Type]string{
		reflect.TypeFor[sheet](): "file", reflect.TypeFor[Removal](): "item", reflect.TypeFor[Field](): "name",
		reflect.TypeFor[Option](): "text", reflect.TypeFor[Measure](): "name", reflect.TypeFor[scene.NavItem](): "label",
	},
	BareList: map[reflect.Type]func(string) []string{
		reflect.TypeFor[Phrases](): func(text string) []string { return strings.Split(text, " | ") },
		reflect.TypeFor[names]():   func(text string) []string { return []string{text} },
	},
	KeyAdvice: func(owner reflect.Type, key string) string {
		switch {
		case owner != reflect.TypeFor[file]():
			return ""
		case key == "vocabulary":
			return "; only built-in domains have one"
		case key == "split":
			return "; your own domain is in neither split"
		case taskfile.FieldFor(vocab.Fields(reflect.TypeFor[Collection]()), key) != nil:
			return "; it belongs in collection, so check its indentation"
		}
		return ""
	},
}

//go:embed schema_help.yaml
var schemaHelp []byte

// Schema returns a JSON Schema (draft 7) of domain files, for editors.
func Schema() ([]byte, error) {
	return format.Schema("ctxserve domain file", reflect.TypeFor[file](), schemaHelp, func(root any) map[string]any {
		return map[string]any{"allOf": []any{root}}
	})
}

// errIsSchema is for the JSON Schema, saved beside the files that use it.
var errIsSchema = errors.New("the file is a JSON Schema, not a domain")

// A reader turns one file into a domain, and gathers its problems. Those with a Path are in the domain file.
type reader struct {
	problem.List
	name string
	root *yaml.Node
	// split is set for a built-in domain.
	split *split
	// notes say what was left out or assumed.
	notes []string
}

var atCollection = problem.Path{"collection"}

// read goes on to a further stage only if the last found no problem, since the next would only echo it.
func (r *reader) read(data []byte) (*Domain, error) {
	var f builtinFile
	if err := r.decode(data, &f); err != nil {
		return nil, err
	}
	d := &Domain{Name: f.Common.Name, Vocabulary: f.Vocabulary, Collection: f.Common.Collection, Shell: Shell(f.Common.Shell), File: r.name}
	c, given := &d.Collection, f.Common.Rows
	var rows []*Row
	for _, stage := range []func(){
		func() { r.checkOutline(d, given != nil) },
		func() {
			c.unescape()
			if given != nil {
				rows = r.readRows(c, given)
			}
		},
		func() { r.fillDefaults(d) },
		func() { r.check(d, rows) },
	} {
		stage()
		if len(r.List) > 0 {
			return nil, r.failure()
		}
	}
	c.Families, d.Notes = familiesOf(rows), r.notes
	if r.split != nil {
		d.Split = r.split.Name
	} else {
		d.Digest = r.digest(c, rows)
	}
	return d, nil
}

func (r *reader) decode(data []byte, into *builtinFile) error {
	text, bad := taskfile.Text(data)
	if bad != nil {
		r.List = problem.List{*bad}
		return r.failure()
	}
	var roots []*yaml.Node
	roots, r.List = taskfile.Part{Text: text}.Documents()
	roots = slices.DeleteFunc(roots, taskfile.IsNull)
	fail := func(line int, format string, args ...any) error {
		r.List = problem.List{{Line: line, Message: fmt.Sprintf(format, args...)}}
		return r.failure()
	}
	switch {
	case r.List != nil:
		return r.failure()
	case len(roots) == 0:
		return fail(0, "the file holds no domain")
	case len(roots) > 1:
		return fail(roots[1].Line, "a second document starts here; give each domain a file of its own")
	}
	r.root = roots[0]
	if size := (taskfile.Sizes{}).Of(r.root); size.Values > maxValues || size.Depth > taskfile.MaxNesting {
		return fail(r.root.Line, "the domain is beyond the limit of %d values or %d levels, counting what its aliases expand to", maxValues, taskfile.MaxNesting)
	}
	has := func(key string) bool { return taskfile.Lookup(r.root, key).Value != nil }
	switch {
	case has("$schema") && has("definitions"):
		return errIsSchema
	case r.root.Kind == yaml.SequenceNode || has("success_trigger") || has("tasks"):
		return fail(r.root.Line, "a domain is a mapping with the keys name and collection; if this is a task file, give it to --tasks")
	}
	d := taskfile.Decoder{Format: format}
	d.Read = func(e taskfile.Entry, _ reflect.Type, value reflect.Value) {
		if value.Kind() == reflect.Slice && slices.ContainsFunc(taskfile.Resolve(e.Value).Content, isEmptyEntry) {
			d.Report(e.Node, "%q has an empty entry", e.Key)
		}
	}
	if r.split != nil {
		d.Decode(r.root, into)
	} else {
		d.Decode(r.root, &into.Common)
	}
	if v := into.Common.FormatVersion; v > formatVersion || v < 0 {
		// Other complaints about a format that is not known would only mislead.
		return fail(taskfile.LineOf(r.root, problem.Path{"format_version"}),
			"format_version is %d, and this ctxserve reads domains up to version %d; a newer file needs a newer ctxserve", v, formatVersion)
	}
	r.List = d.Problems
	return r.failure()
}

func isEmptyEntry(n *yaml.Node) bool {
	n = taskfile.Resolve(n)
	return taskfile.IsNull(n) || n.Kind == yaml.ScalarNode && strings.TrimSpace(n.Value) == ""
}

// failure gives each problem its file and line, and returns them all, or nil.
func (r *reader) failure() error {
	for i, p := range r.List {
		if p.File == "" && p.Line == 0 && r.root != nil {
			r.List[i].Line = taskfile.LineOf(r.root, p.Path)
		}
		r.List[i].File = cmp.Or(p.File, r.name)
	}
	slices.SortStableFunc(r.List, func(a, b problem.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return r.Err()
}

// digest covers what the file says and the values of its rows, but not how either file was saved, nor where.
func (r *reader) digest(c *Collection, rows []*Row) string {
	said := taskfile.Plain(r.root).(map[string]any)
	delete(said, "rows")
	delete(said, "format_version")
	var shown [][]string
	for _, row := range rows {
		shown = append(shown, c.cellsOf(row))
	}
	data, _ := json.Marshal([]any{said, shown}) // maps, lists and strings cannot fail
	return fmt.Sprintf("%.8x", sha256.Sum256(data))
}

// validName keeps a domain's name fit for a task's id, a URL and a folder.
var validName = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,39}$`)

// firstThatHas returns the first of some places in the file where a key is written, or else the last.
func (r *reader) firstThatHas(key string, places ...problem.Path) problem.Path {
	for _, at := range places {
		if taskfile.Has(r.root, at.To(key)) {
			return at
		}
	}
	return places[len(places)-1]
}
