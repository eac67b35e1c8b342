package export

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// A Source is a run's clean successes. They are played again, so the run need not have
// kept its screenshots, and replies that are put into another dialect get a verdict of their own.
type Source struct {
	manifest *results.Manifest
	// rules are the run's, and dialect is its model's, or nil if it had none.
	rules   env.ResetOptions
	dialect *dialect.Dialect
	// verbatim says that the replies stay as the model wrote them.
	verbatim bool
	keys     []results.Key
	// dir is the run's folder, and rows has the row of each key.
	dir  string
	rows map[results.Key]*results.Row
}

// TakeRun makes the plan that of the clean successes of the run in dir, on the tasks that
// pass a test. The plan keeps its own dialect, coordinates, max_pixels, prompt and images, where it has them.
func (p *Plan) TakeRun(dir string, set *task.Set, wanted func(id string) bool) (damage []string, err error) {
	folder, err := results.Read(dir)
	if err != nil {
		return nil, err
	}
	was := &folder.Manifest.Settings
	if was.IsRecording() {
		return nil, fmt.Errorf("%s is a recording, which holds a page's events but no actions", dir)
	}
	s := &Source{manifest: folder.Manifest, dir: dir, rows: map[results.Key]*results.Row{}}
	libraries := map[string][]string{}
	for _, file := range folder.Files {
		damage = append(damage, file.Damage...)
		for _, row := range file.Rows {
			if _, hasTrace := row.EpisodePath(dir); hasTrace && row.CleanSuccess() && wanted(row.TaskID) {
				s.rows[row.Key()] = &row
				if !slices.Contains(libraries[row.TaskID], row.Library) {
					libraries[row.TaskID] = append(libraries[row.TaskID], row.Library)
				}
			}
		}
	}
	s.keys = slices.SortedFunc(maps.Keys(s.rows), results.Key.Compare)
	if len(s.keys) == 0 {
		return nil, fmt.Errorf("%s has no clean success to export", dir)
	}
	p.Tasks = nil
	for _, planned := range was.Tasks {
		if libraries[planned.ID] == nil {
			continue
		}
		t, err := set.Get(planned.ID)
		if err != nil || t.Digest() != planned.Digest && t.FormerDigest() != planned.Digest {
			return nil, fmt.Errorf("the task %s is missing, or is not the one that %s played; give the same --tasks and --domains", planned.ID, dir)
		}
		p.Tasks = append(p.Tasks, t)
	}
	if err := p.checkLibraries(dir, was, slices.Concat(slices.Collect(maps.Values(libraries))...)); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(was.OwnBrands)) {
		b, err := set.OwnBrand(name)
		if err != nil || b == nil || b.Digest != was.OwnBrands[name] {
			return nil, fmt.Errorf("the brand %s is missing, or is not the one that %s played in; give the same --brands", name, dir)
		}
		p.OwnBrands = append(p.OwnBrands, b)
	}
	p.From, p.Seeds, p.Engines, p.SharedOnly, p.Hazards = s, was.Seeds, was.Engines, was.SharedOnly, was.Hazards
	p.LibrariesOf = func(t *task.Task) []string { return slices.Sorted(slices.Values(libraries[t.ID])) }
	return damage, p.takeRules(was)
}

// checkLibraries refuses to play a run's replies again on pages other than those that they answered.
func (p *Plan) checkLibraries(dir string, was *results.Settings, used []string) error {
	for _, library := range was.Libraries {
		if !slices.Contains(used, library.Name) {
			continue
		}
		i := slices.IndexFunc(p.Libraries, func(now plugins.Info) bool { return now.Name == library.Name })
		if i < 0 {
			return fmt.Errorf("%s was played in the library %s, which is not built in; give its folder with --plugin", dir, library.Name)
		}
		if changes := was.PluginChanges(p.Libraries[i : i+1]); len(changes) > 0 {
			return fmt.Errorf("%s was played on other pages; give --plugin the files that it had:%s", dir, results.Indented(changes))
		}
	}
	return nil
}

// takeRules gives the plan the run's rules, but for those that it asked for itself.
func (p *Plan) takeRules(was *results.Settings) (err error) {
	s := p.From
	asked := p.Rules
	p.Follow(&was.Protocol)
	p.Rules.Look.Brand = was.Brand
	s.rules = p.Rules
	if was.Agent.Model != "" {
		s.dialect, err = dialect.Lookup(was.Dialect)
		if err != nil {
			return err
		}
	}
	if asked.Dialect != "" && asked.Dialect != cmp.Or(was.Dialect, dialect.BrowserGym.Name) {
		p.Rules.Dialect, p.Rules.Coordinates = asked.Dialect, ""
	}
	p.Rules.Coordinates = cmp.Or(asked.Coordinates, p.Rules.Coordinates)
	p.Rules.MaxPixels = cmp.Or(asked.MaxPixels, p.Rules.MaxPixels)
	s.verbatim = s.dialect != nil && p.Rules == s.rules
	if s.verbatim {
		p.Prompt, p.Images = cmp.Or(p.Prompt, was.Agent.Prompt), cmp.Or(p.Images, was.Agent.Images)
	}
	return nil
}

func (s *Source) isTeachers() bool {
	return s.manifest.Settings.Agent.Name == agent.Teacher{}.Describe().Name
}

// describe names the run's agent, and leaves out the address of its server, since datasets get shared.
func (s *Source) describe(settings *dataset.Settings) {
	settings.From = &dataset.Source{RunID: s.manifest.RunID, Successes: len(s.keys), Digest: results.DigestKeys(s.keys)}
	settings.Agent.Name, settings.Agent.Model = s.manifest.Settings.Agent.Name, s.manifest.Settings.Agent.Model
}

func (s *Source) episodes(shards int) iter.Seq2[results.Key, int] {
	return func(yield func(results.Key, int) bool) {
		for i, key := range s.keys {
			if !yield(key, i%shards) {
				return
			}
		}
	}
}
