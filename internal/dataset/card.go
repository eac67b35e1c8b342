package dataset

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/ctxserve/ctxserve/internal/results"
)

//go:embed card.md.tmpl
var cardSource string

var card = template.Must(template.New("card").Parse(cardSource))

// writeCard writes the dataset's README, unless it has one, which the user may have edited.
func writeCard(dir string, m Manifest) error {
	_, pattern := m.Settings.rowFiles()
	var text bytes.Buffer
	err := card.Execute(&text, object{
		"Settings": m.Settings, "Split": cmp.Or(m.Settings.Split, "train"), "Files": pattern, "HasConfig": m.hasConfig(), "Facts": facts(m),
	})
	if err != nil {
		return err
	}
	return results.WriteOnce(filepath.Join(dir, "README.md"), text.Bytes())
}

// tableCell keeps a value inside its cell and its code span.
var tableCell = strings.NewReplacer("|", `\|`, "`", "'", "\n", " ")

// facts lists the settings and versions that are set, as names and values.
func facts(m Manifest) (all [][2]string) {
	s := m.Settings
	add := func(name string, value any) {
		if text := fmt.Sprint(value); text != "" && text != "0" {
			all = append(all, [2]string{name, tableCell.Replace(text)})
		}
	}
	add("trainer", s.Trainer)
	add("tasks", len(s.Tasks))
	if len(s.Tasks) == 1 {
		add("task", s.Tasks[0].ID)
	}
	add("task digest", s.TaskDigest)
	if n := len(s.Seeds); n > 0 {
		add("seeds", fmt.Sprintf("%d, from %d to %d", n, slices.Min(s.Seeds), slices.Max(s.Seeds)))
	}
	add("split", s.Split)
	for _, d := range s.Domains {
		add("domain", d.Name+", digest "+d.Digest)
	}
	for _, name := range slices.Sorted(maps.Keys(s.OwnBrands)) {
		add("own brand", name+", digest "+s.OwnBrands[name])
	}
	for _, v := range s.Values() {
		add(v.Name, v.Text)
	}
	if s.Agent.Prompt != "" {
		add("prompt", "see "+manifestFile)
	}
	add("slips", s.Slips)
	add("played by", cmp.Or(s.Agent.Model, s.Agent.Name))
	if s.From != nil {
		add("from run", s.From.RunID)
	}
	add("shards", s.Shards)
	add("format version", m.Version)
	add("ctxserve", s.Product)
	add("commit", s.Commit)
	add("generator version", s.Generator)
	for _, library := range s.Libraries {
		add(library.Name, library.Version)
		add(library.Name+" plugin digest", library.PluginDigest)
	}
	add("browser", m.Browser)
	add("created", m.Created.Format("2006-01-02"))
	return all
}
