package teacher

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// An inquiry is what one clause of a goal has to be told by Properties dialogs, whose facts show nowhere else.
type inquiry struct {
	// fields are the names of those facts, and candidates the targets to learn them of, in the scene's order.
	fields     []string
	candidates []scene.Surface
	// answer, if there is one, is the id of the only candidate that fits a clause about one thing. Finding it ends the inquiry.
	answer string
}

// inquiriesOf goes by the goal's words, as a scene does not say which facts matter. Where the words leave that
// open, they all do: a needless look costs steps, but a choice made without looking would teach a model to guess.
func inquiriesOf(solved *goal.Solved, text wording) (all []inquiry) {
	r := reader{index: solved.Index}
	r.holders = random.Filter(r.index.Targets(), func(t scene.Surface) bool { return len(t.State.Properties) > 0 })
	wanted := random.Filter(r.holders, func(t scene.Surface) bool { return isAskedFor(solved, t.ID) })
	// The mysteries are those that the goal does not single out by anything that the list shows.
	mysteries := random.Filter(wanted, func(t scene.Surface) bool {
		return slices.ContainsFunc(r.alike(text, t), func(other scene.Surface) bool { return !isAskedFor(solved, other.ID) })
	})
	hasSpareClause := false
	for _, clause := range text.clauses() {
		q := inquiry{fields: r.fieldsIn(clause)}
		subjects := random.Filter(wanted, func(t scene.Surface) bool { return len(r.traitsIn(clause, t)) > 0 })
		if len(q.fields) == 0 {
			hasSpareClause = hasSpareClause || len(subjects) == 0
			continue
		}
		q.candidates = random.Filter(r.holders, func(other scene.Surface) bool {
			return len(subjects) == 0 || clause.mentions(other.Label) ||
				slices.ContainsFunc(subjects, func(t scene.Surface) bool { return hasID(r.alike(clause, t), other.ID) })
		})
		if len(subjects) == 0 {
			subjects = mysteries
		}
		if len(subjects) == 1 && solved.Scene.IsEnglish() && !clause.isAboutMany() { // only English can be told to mean one
			q.answer = q.onlyMatch(clause, subjects[0])
		}
		all = append(all, q)
	}
	// A clause that asks for no such fact may describe a mystery in other words, such as "the largest".
	if len(all) > 0 && hasSpareClause {
		return all
	}
	for _, t := range mysteries {
		if !slices.ContainsFunc(all, func(q inquiry) bool { return hasID(q.candidates, t.ID) }) {
			all = append(all, inquiry{fields: r.fields(), candidates: r.alike(text, t)})
		}
	}
	if len(all) == 0 && solved.Shape == goal.Infeasible && solved.Target == "" {
		all = append(all, inquiry{fields: r.fields(), candidates: r.holders})
	}
	return all
}

func isAskedFor(solved *goal.Solved, id string) bool {
	for name, want := range solved.Outcome {
		if name == id || want.CopyOf == id {
			return true
		}
	}
	return id == solved.Target
}

// onlyMatch returns a target's id if the clause gives a value that it has, and none that another candidate has.
func (q inquiry) onlyMatch(clause wording, t scene.Surface) string {
	for _, other := range q.candidates {
		matches := slices.ContainsFunc(q.fields, func(field string) bool { return clause.mentions(other.State.Properties[field]) })
		if matches != (other.ID == t.ID) {
			return ""
		}
	}
	return t.ID
}

// A reader finds a scene's words in a goal's. holders are the targets that have properties.
type reader struct {
	index   *scene.Index
	holders []scene.Surface
}

func (r reader) fields() []string {
	return r.fieldsWhere(func(_, _ string) bool { return true })
}

// fieldsIn lists the fields whose name, or any of whose values, a text gives.
func (r reader) fieldsIn(text wording) []string {
	return r.fieldsWhere(func(field, value string) bool { return text.mentions(field) || text.mentions(value) })
}

func (r reader) fieldsWhere(passes func(field, value string) bool) []string {
	found := map[string]bool{}
	for _, t := range r.holders {
		for field, value := range t.State.Properties {
			if !found[field] && passes(field, value) {
				found[field] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// traits lists the words that the screen shows of a target at the start, and those of the places that hold it.
func (r reader) traits(t scene.Surface) []string {
	start := r.index.Initial()
	facts := r.index.FactsOf(start, t)
	traits := slices.Concat([]string{t.Label, t.Meta()}, slices.Collect(maps.Keys(facts.Badges)), slices.Collect(maps.Values(facts.Cells)))
	for _, place := range r.index.Trail(start, t) {
		if folder, ok := r.index.SurfaceIn(start, place); ok && folder.IsFolder {
			place = folder.Label
		}
		traits = append(traits, place)
	}
	return traits
}

func (r reader) traitsIn(text wording, t scene.Surface) []string {
	return random.Filter(r.traits(t), text.mentions)
}

// alike lists the holders that have every trait of a target's that a text gives.
func (r reader) alike(text wording, t scene.Surface) []scene.Surface {
	given := r.traitsIn(text, t)
	return random.Filter(r.holders, func(other scene.Surface) bool {
		traits := r.traits(other)
		return !slices.ContainsFunc(given, func(trait string) bool { return !slices.Contains(traits, trait) })
	})
}

func hasID(targets []scene.Surface, id string) bool {
	return slices.ContainsFunc(targets, func(t scene.Surface) bool { return t.ID == id })
}
