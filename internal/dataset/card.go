package dataset

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/ctxserve/ctxserve/internal/results"
)

//go:embed card.md.tmpl
var cardSource string

var card = template.Must(template.New("card").Parse(cardSource))

// describe writes the files that tell people and loaders about a dataset. It leaves any that exist, which the user may have edited.
func describe(dir string, m Manifest) error {
	s := m.Settings
	data, pattern := "data", "data/*."+s.Format
	if s.Format == JSONL && s.Shards == 1 {
		data, pattern = linesFile(results.Whole), linesFile(results.Whole)
	}
	var text bytes.Buffer
	if err := card.Execute(&text, object{"Settings": s, "Split": cmp.Or(s.Split, "train"), "Files": pattern, "Facts": facts(m)}); err != nil {
		return err
	}
	if err := results.WriteOnce(filepath.Join(dir, "README.md"), text.Bytes()); err != nil || s.Kind != Trajectories {
		return err
	}
	return results.WriteOnce(filepath.Join(dir, "dataset_info.json"), indentedJSON(object{"ctxserve": object{
		"file_name": data, "formatting": "sharegpt",
		"columns": object{"messages": "messages", "images": "images"},
		"tags":    object{"role_tag": "role", "content_tag": "content", "user_tag": "user", "assistant_tag": "assistant", "system_tag": "system"},
	}}))
}

// facts lists the settings and versions that are set, as names and values.
func facts(m Manifest) (all [][2]string) {
	s := m.Settings
	add := func(name string, value any) {
		if text := fmt.Sprint(value); text != "" && text != "0" {
			all = append(all, [2]string{name, strings.NewReplacer("|", `\|`, "`", "'", "\n", " ").Replace(text)})
		}
	}
	if add("tasks", len(s.Tasks)); len(s.Tasks) == 1 {
		add("task", s.Tasks[0].ID)
	}
	add("task digest", s.TaskDigest)
	if n := len(s.Seeds); n > 0 {
		add("seeds", fmt.Sprintf("%d, from %d to %d", n, slices.Min(s.Seeds), slices.Max(s.Seeds)))
	}
	add("split", s.Split)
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
	}
	add("browser", m.Browser)
	add("created", m.Created.Format("2006-01-02"))
	return all
}
