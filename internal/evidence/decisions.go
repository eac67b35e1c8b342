package evidence

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// checkDecision works out from the task which values decide the last action, and looks for each in the sources.
// What the action was is read from its effect on the scene.
func (s sources) checkDecision() error {
	step := s.last()
	before := step.Picture.State
	switch changed := sight.Changed(s.index, before, step.After); {
	case step.Claim == scene.ClaimDone:
		return s.checkDone()
	case step.Claim == scene.ClaimInfeasible:
		return s.checkGivingUp()
	case step.Typed != "":
		return s.checkTyped()
	case len(changed) > 0:
		return s.checkChange(changed)
	case len(step.After.Clipboard.IDs) > 0 && !slices.Equal(step.After.Clipboard.IDs, before.Clipboard.IDs):
		return s.checkInsides(step.After.Clipboard.IDs)
	case step.After.OpenTarget() != "" && before.OpenTarget() == "" && len(step.After.Subjects()) == 1:
		return s.checkPick(step.After.OpenTarget())
	case step.After.Anchor != before.Anchor && step.After.Anchor != "":
		return s.checkPick(step.After.Anchor)
	}
	return nil
}

func (s sources) requestFor(id string) *ask.Request {
	if i := slices.IndexFunc(s.requests, func(r ask.Request) bool { return slices.Contains(r.Rows, id) }); i >= 0 {
		return &s.requests[i]
	}
	return nil
}

func (s sources) need(id string, f ask.Field) error {
	if fact := sight.Of(f, id); fact != "" && !s.give(id, fact) {
		return fmt.Errorf("the action rests on “%s” (%s), which nothing gives", s.last().Picture.Label(id), fact)
	}
	return nil
}

// checkPick covers pointing at a row that the goal means: the list must have shown why. What is hidden is needed only for a change.
// Pointing at a destination needs the example that gives it.
func (s sources) checkPick(id string) error {
	var errs []error
	r := s.requestFor(id)
	for _, other := range s.requests {
		if other.Destination == id && other.Example != nil && !slices.ContainsFunc(s.requests, func(r ask.Request) bool { return r.Destination == id && r.Example == nil }) {
			errs = append(errs, s.need(other.Example.Row, other.Example.Field))
		}
	}
	if r == nil || s.wasChanged(id) {
		return cmp.Or(errs...)
	}
	for _, clue := range r.Clues {
		if !clue.IsHidden() {
			errs = append(errs, s.need(id, clue.Field))
		}
	}
	if r.Rank != nil && !hasHiddenField(r) {
		errs = append(errs, s.checkRank(r, id))
	}
	return cmp.Or(errs...)
}

func (s sources) wasChanged(id string) bool {
	return len(sight.News(s.index, s.index.Initial(), s.last().Picture.State, id)) > 0
}

func hasHiddenField(r *ask.Request) bool {
	return slices.ContainsFunc(r.Deciding(), ask.Field.IsHidden)
}

// checkRank needs the amount of every row that fits, unless the row was seen in a table that was sorted by it.
func (s sources) checkRank(r *ask.Request, id string) error {
	sorted := s
	isUnsorted := func(i int) bool {
		return !slices.ContainsFunc(slices.Collect(maps.Values(s.steps[i].Picture.State.Sorts)), func(by scene.Sort) bool { return by.Column == r.Rank.Name })
	}
	sorted.pictures, sorted.thoughts = slices.DeleteFunc(slices.Clone(s.pictures), isUnsorted), slices.DeleteFunc(slices.Clone(s.thoughts), isUnsorted)
	if sorted.need(id, r.Rank.Field) == nil {
		return nil
	}
	var errs []error
	for _, rival := range s.index.Targets() {
		_, hasAmount := r.Rank.Amounts[rival.ID]
		if hasAmount && rival.ID != r.Except && !s.isGone(rival.ID) && !slices.ContainsFunc(r.Clues, func(c ask.Clue) bool { return !c.Passes[rival.ID] }) {
			errs = append(errs, s.need(rival.ID, r.Rank.Field))
		}
	}
	return cmp.Or(errs...)
}

// checkInsides covers the facts in Properties and menus for which some rows are acted on.
func (s sources) checkInsides(ids []string) error {
	var errs []error
	for _, id := range ids {
		r := s.requestFor(id)
		if r == nil {
			errs = append(errs, s.checkProperties(id))
			continue
		}
		for _, clue := range r.Clues {
			if clue.IsHidden() {
				errs = append(errs, s.need(id, clue.Field))
			}
		}
		if r.Rank != nil && hasHiddenField(r) {
			errs = append(errs, s.checkRank(r, id))
		}
	}
	return cmp.Or(errs...)
}

// checkProperties is for a goal that is only words. If a row's Properties were looked at, something in them mattered.
func (s sources) checkProperties(id string) error {
	target, ok := s.index.Target(id)
	if !ok || s.requests != nil {
		return nil
	}
	isRead := false
	for field, value := range target.State.Properties {
		fact := sight.Pair(field, value)
		if s.give(id, fact) {
			return nil
		}
		isRead = isRead || slices.ContainsFunc(s.steps, func(step Step) bool { return len(step.Picture.Dialog) > 0 && step.Picture.Shows(id, fact) })
	}
	if isRead {
		return fmt.Errorf("the action rests on what Properties showed of “%s”, which nothing gives", target.Label)
	}
	return nil
}

// checkChange covers a choice that changes rows: why these rows, why this value, and why a change that the goal does not ask for.
func (s sources) checkChange(changed []string) error {
	step := s.last()
	before := step.Picture.State
	subjects := random.Filter(changed, func(id string) bool { return slices.Contains(before.Subjects(), id) })
	errs := []error{s.checkInsides(subjects)}
	for _, id := range subjects {
		want, isAsked := s.task.Predicate.Outcome[id]
		now := step.After.Instance(id).Facts
		isWanted := isAsked && (now.Has(want.Facts) && !before.Instance(id).Facts.Has(want.Facts) || want.IsZero())
		switch r := s.requestFor(id); {
		case !isWanted:
			errs = append(errs, s.checkPrerequisite(id))
		case r != nil && r.Example != nil:
			for _, f := range r.Copied() {
				errs = append(errs, s.need(r.Example.Row, f))
			}
		case s.requests == nil:
			errs = append(errs, s.checkCopied(id))
		}
	}
	return cmp.Or(errs...)
}

// checkCopied is for a goal that is only words. A new value that it does not give, and that a row which it quotes has, is taken from that row.
func (s sources) checkCopied(id string) error {
	step := s.last()
	for _, fact := range sight.News(s.index, step.Picture.State, step.After, id) {
		for _, row := range s.index.Targets() {
			facts := s.index.FactsOf(s.index.Initial(), row)
			has := facts.Badges[string(fact)] || slices.Contains(slices.Collect(maps.Values(facts.Cells)), string(fact))
			_, isAsked := s.task.Predicate.Outcome[row.ID]
			if has && !isAsked && strings.Contains(s.task.Goal, "“"+row.Label+"”") && !s.inGoal(string(fact)) && !s.give(row.ID, fact) {
				return fmt.Errorf("the action rests on “%s” (%s), which nothing gives", row.Label, fact)
			}
		}
	}
	return nil
}

func (s sources) inGoal(words string) bool {
	return sight.Has(strings.ToLower(s.task.Goal), strings.ToLower(words))
}

// checkPrerequisite needs a reason that asks for a change, if the change enables an item on a row that the goal is about.
func (s sources) checkPrerequisite(id string) error {
	step, reason := s.last(), ""
	if len(sight.News(s.index, s.index.Initial(), step.After, id)) == 0 && !step.After.Instance(id).Facts.Removed {
		return nil // it puts the row back
	}
	for _, target := range s.index.Targets() {
		if _, isAsked := s.task.Predicate.Outcome[target.ID]; !isAsked && target.ID != id && target.State.Needs == nil {
			continue
		}
		for _, item := range s.index.Menus[target.Menu].All() {
			need := step.Picture.State.Unmet(target, item)
			if need == nil || need.Never || need.Target != id || !step.After.Instance(id).Facts.Has(need.Facts) {
				continue
			}
			if reason = need.Reason; sight.Has(s.text, reason) {
				return nil
			}
		}
	}
	if reason == "" || s.askedFor(id) {
		return nil
	}
	return fmt.Errorf("the action rests on the reason “%s”, which nothing gives", reason)
}

// askedFor reports whether the last step gave a row one of several facts that the goal asks of it.
func (s sources) askedFor(id string) bool {
	step, want := s.last(), s.task.Predicate.Outcome[id]
	was, now := step.Picture.State.Instance(id).Facts, step.After.Instance(id).Facts
	for badge, on := range want.Badges {
		if now.Badges[badge] == on && was.Badges[badge] != on {
			return true
		}
	}
	for column, text := range want.Cells {
		if now.Cells[column] == text && was.Cells[column] != text {
			return true
		}
	}
	return false
}

// checkTyped needs the values that a new name is made from, or else each word of the text.
func (s sources) checkTyped() error {
	step := s.last()
	modal, _ := step.Picture.State.Modal()
	if r := s.requestFor(modal.Target); r != nil && len(r.Sources) > 0 {
		var errs []error
		for _, f := range r.Sources {
			errs = append(errs, s.need(modal.Target, f))
		}
		return cmp.Or(errs...)
	}
	for word := range strings.FieldsSeq(step.Typed) {
		if !strings.Contains(strings.ToLower(s.text), strings.ToLower(word)) {
			return fmt.Errorf("it types “%s”, which nothing gives", word)
		}
	}
	return nil
}

// checkDone needs, for each change, a later sight of one of its rows as it left them, unless another change has followed on that row.
func (s sources) checkDone() error {
	for i, step := range s.steps {
		before := step.Picture.State
		changed := sight.Changed(s.index, before, step.After)
		later := s.since(i + 1)
		isSeen := func(id string) bool {
			if step.After.Instance(id).Facts.Removed {
				return slices.Contains(later.pictures, i+1) || slices.ContainsFunc(later.thoughts, func(j int) bool { return sight.Has(s.steps[j].Thought, step.Picture.Label(id)) })
			}
			return slices.Contains(sight.Changed(s.index, step.After, s.last().After), id) ||
				slices.ContainsFunc(sight.News(s.index, before, step.After, id), func(fact sight.Fact) bool { return later.give(id, fact) })
		}
		if len(changed) > 0 && !slices.ContainsFunc(changed, isSeen) {
			return fmt.Errorf("it says done, and nothing gives the result of the change to “%s”", step.Picture.Label(changed[0]))
		}
	}
	return nil
}

// checkGivingUp needs the reason that the barred item shows.
func (s sources) checkGivingUp() error {
	p, st := s.task.Predicate, s.last().Picture.State
	target, _ := s.index.Target(p.Target)
	item := s.index.ItemOf(st, p.Target, p.Path)
	if item == nil {
		return nil
	}
	need := st.Unmet(target, item)
	if own := target.State.Needs[item.Name()]; own.Never && !item.Needs.Never {
		need = &own
	}
	if need != nil && !sight.Has(s.text, need.Reason) {
		return fmt.Errorf("giving up rests on the reason “%s”, which nothing gives", need.Reason)
	}
	return nil
}
