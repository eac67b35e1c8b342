package export

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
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

// policy gives the stored episode's replies in turn.
func (s *Source) policy(e *episode) policy {
	replies, err := s.replies(e)
	return func(context.Context) (reply string, isSlip bool, _ error) {
		if err == nil && len(replies) == 0 {
			err = skipError("its actions no longer reach the goal")
		}
		if err != nil {
			return "", false, err
		}
		reply, replies = replies[0], replies[1:]
		return reply, false, nil
	}
}

func (s *Source) trace(key results.Key) (results.Trace, error) {
	folder, _ := s.rows[key].EpisodePath(s.dir) // TakeRun kept only the rows that have one
	return results.ReadTrace(folder)
}

// replies gives those of a stored episode: the model's own, or else its actions written anew in the episode's dialect.
func (s *Source) replies(e *episode) (replies []string, err error) {
	trace, err := s.trace(e.about.Key)
	if err != nil {
		return nil, err
	}
	if s.verbatim {
		for _, step := range trace.Steps {
			replies = append(replies, s.said(step))
		}
		return replies, nil
	}
	for _, next := range s.actions(trace) {
		for _, op := range e.dialect.Split(next.Op, e.about.Space) {
			reply, err := e.write(action{thought: next.thought, Op: op})
			if err != nil {
				return nil, err
			}
			replies = append(replies, reply)
		}
	}
	return replies, nil
}

// said is the text of a chat model's step that the environment read.
func (s *Source) said(step results.Step) string {
	if problem := dialect.Problem(step.Problem); problem == dialect.CutOff || problem == dialect.Refused {
		return ""
	}
	return s.dialect.Generated(step.Reply, step.Reasoning)
}

// actions lists an episode's inputs, one to a step, without those that failed or did nothing.
func (s *Source) actions(trace results.Trace) (all []action) {
	space, thought := s.rules.AgentRules().Space, ""
	for _, step := range trace.Steps {
		var read dialect.Reading
		switch {
		case step.Error != "": // it is left out
		case s.dialect == nil:
			read, _ = dialect.ParseCall(step.Action, space) // it was played with no error
		case s.dialect.IsVendor():
			read, _ = s.dialect.Read(step.Action, space)
		default:
			read, _ = s.dialect.Read(s.said(step), space)
		}
		thought = thoughtOf(step)
		if op, isOne := read.Only(); isOne {
			read.Ops = []dialect.Op{op}
		}
		for _, op := range read.Ops {
			if !slices.Contains([]dialect.Kind{dialect.Wait, dialect.Cursor, dialect.Zoom, dialect.Message, dialect.Infeasible}, op.Kind) {
				all, thought = append(all, action{thought: thought, Op: op}), ""
			}
		}
	}
	// Dialects have many ways to end an episode, so the claim is taken from the verdict.
	if trace.Verdict != nil && trace.Verdict.Claim != "" {
		claim := dialect.Op{Kind: dialect.Message, Text: "Done."}
		if trace.Verdict.Claim == scene.ClaimInfeasible {
			claim = dialect.Op{Kind: dialect.Infeasible, Text: "The page offers no way to do this."}
		}
		all = append(all, action{thought: thought, Op: claim})
	}
	return all
}

// markup matches what dialects put around a thought, and the quotes in one, where that is only text.
var markup = regexp.MustCompile("(?m)“[^”]*”|^[# ]*(Thought|Action|Code):|</?(think|tool_call)>|```\\w*")

// thoughtOf gives the words before a step's action, or else its reasoning.
func thoughtOf(step results.Step) string {
	return cmp.Or(wordsOf(step.Reply, step.Action), step.Reasoning)
}

// wordsOf gives what a reply says before its action.
func wordsOf(reply, action string) string {
	words := ""
	if action == "" {
		words = reply
	} else if before, _, found := strings.Cut(reply, action); found {
		words = before
	}
	return strings.TrimSpace(markup.ReplaceAllStringFunc(words, func(match string) string {
		if strings.HasPrefix(match, "“") {
			return match
		}
		return ""
	}))
}
