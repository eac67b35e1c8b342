package challenge

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// An ask is one request of a goal: a deed, for the rows of a pick.
type ask struct {
	outline
	pick pick
	deed *option
	// example is the row whose value the deed copies, if the goal gives it in that way.
	example *row
	// todo lists the picked rows that are not right already, and acts all that must be done for them, in order.
	todo []*row
	acts []act
}

// draws bounds the tries at one ask on one sheet.
const draws = 60

// drawAsks returns nil if the sheet does not lend itself to the recipe.
func (s *sheet) drawAsks(r *random.Rand, rec recipe) (asks []*ask) {
	for i, o := range rec.asks {
		for try := 0; len(asks) == i; try++ {
			if try == draws {
				return nil
			}
			a := s.drawAsk(r, o)
			if a == nil {
				continue
			}
			if more := append(slices.Clip(asks), a); s.areApart(more) && 2*s.steps(more) <= maxSteps[rec.tier] {
				asks = more
			} else if o.block == byAnother {
				return nil // its tie is on the sheet
			}
		}
	}
	return asks
}

func (s *sheet) drawAsk(r *random.Rand, o outline) *ask {
	a := &ask{outline: o, deed: s.drawDeed(r, o)}
	if a.deed == nil {
		return nil
	}
	var ok bool
	if a.pick, ok = s.drawPick(r, o.rows, a.deed); !ok {
		return nil
	}
	picked := a.pick.among(s.rows)
	a.todo = random.Filter(picked, func(at *row) bool { return !at.has(a.deed) })
	others := random.Filter(s.rows, func(at *row) bool { return !slices.Contains(picked, at) })
	if o.deed == byExample {
		examples := random.Filter(others, func(at *row) bool { return at.has(a.deed) })
		if len(examples) == 0 {
			return nil
		}
		a.example = random.Pick(r, examples)
	}
	gated := random.Filter(a.todo, func(at *row) bool { return len(s.way(act{at, a.deed})) > 1 })
	if !s.isFair(a, picked) || (len(gated) > 0) != (o.block == byItself) {
		return nil
	}
	if o.block == byAnother && !s.tie(r, act{random.Pick(r, a.todo), a.deed}, others) {
		return nil
	}
	for _, at := range a.todo {
		a.acts = append(a.acts, s.way(act{at, a.deed})...)
	}
	return a
}

// drawDeed draws a field before one of its options, or the many names of people would crowd out the rest.
func (s *sheet) drawDeed(r *random.Rand, o outline) *option {
	deeds := random.Filter(s.deeds(), func(deed *option) bool {
		switch {
		case o.deed == byWish && deed.Wish == nil, o.deed == byExample && (deed.field == nil || deed.field.Same == nil):
			return false
		case o.block == byAnother:
			return slices.ContainsFunc(s.Ties, func(t rule) bool { return t.blocks(deed) })
		}
		return o.block == free || s.gate(deed) != nil
	})
	f := random.Pick(r, append(slices.Clone(s.Fields), nil))
	if deeds = random.Filter(deeds, func(deed *option) bool { return deed.field == f }); len(deeds) == 0 {
		return nil
	}
	return random.Pick(r, deeds)
}

// isFair reports whether there is enough to do, and whether a long list must be scrolled to do it.
func (s *sheet) isFair(a *ask, picked []*row) bool {
	below := random.Filter(a.todo, func(at *row) bool { return slices.Index(s.rows, at) >= firstScreenful })
	switch {
	case s.long && (len(below) == 0 || a.pick.named != nil && len(below) < len(picked)):
		return false
	case a.pick.every:
		// Some rows are right already, unless being right means being gone.
		return len(a.todo) >= 3 && len(a.todo) <= 4 && (len(a.todo) < len(picked) || a.deed.field == nil)
	}
	return len(a.todo) == len(picked)
}

// tie makes an act wait for one on another row, if the domain has a reason for that. It disables all that the same rule blocks.
func (s *sheet) tie(r *random.Rand, a act, others []*row) bool {
	rules := random.Filter(s.Ties, func(t rule) bool { return t.blocks(a.deed) })
	if len(rules) == 0 {
		return false
	}
	rule := random.Pick(r, rules)
	until := s.option(rule.Until)
	if others = random.Filter(others, func(at *row) bool { return !at.has(until) && len(at.ties) == 0 }); len(others) == 0 {
		return false
	}
	other := random.Pick(r, others)
	for _, deed := range s.deeds() {
		if deed == a.deed || deed.field != nil && slices.Contains(rule.Blocks, deed.field.Name) {
			a.row.ties[deed] = tie{act{other, until}, rule.Reason}
		}
	}
	return true
}

// about lists the rows that an ask speaks of or changes.
func (s *sheet) about(a *ask) []*row {
	rows := slices.Concat(a.pick.among(s.rows), []*row{a.example, a.pick.exception})
	for _, done := range a.acts {
		rows = append(rows, done.row)
	}
	return slices.DeleteFunc(rows, func(at *row) bool { return at == nil })
}

// areApart reports whether the asks mean the same in any order: they share no row or deed, and what is done
// for one, or on the way to one, changes the rows of none.
func (s *sheet) areApart(asks []*ask) bool {
	for _, a := range asks {
		picked, about := a.pick.among(s.rows), s.about(a)
		for _, b := range asks {
			isAlike := a.deed == b.deed || len(asks) == 2 && a.deed.field == b.deed.field
			if a != b && (isAlike || slices.ContainsFunc(s.about(b), func(at *row) bool { return slices.Contains(about, at) })) {
				return false
			}
			rows := s.rows
			for _, done := range b.acts {
				if done.row == a.example {
					return false
				}
				if !slices.Contains(picked, done.row) {
					if rows = after(rows, done); !slices.Equal(a.pick.among(rows), picked) {
						return false
					}
				}
			}
		}
	}
	return true
}

// steps is the most that a player needs who knows the way: for each act a scroll, a right-click, its path and any confirmation; then the claim.
func (s *sheet) steps(asks []*ask) int {
	steps := 1
	for _, a := range asks {
		for _, done := range a.acts {
			if steps += 1 + len(done.deed.path()); done.deed.field == nil {
				steps++
			}
			if s.long {
				steps++
			}
		}
	}
	return steps
}

// outcome names the picked rows. What is done on the way to them is the planner's to find.
func (s *sheet) outcome(asks []*ask) goal.Predicate {
	p := goal.Predicate{Shape: goal.Outcome, Outcome: map[string]goal.Want{}}
	for _, a := range asks {
		for _, at := range a.pick.among(s.rows) {
			p.Outcome[at.text] = goal.Want{Facts: s.facts(a.deed)}
		}
	}
	return p
}

// facts says how the scene shows that a row has an option.
func (s *sheet) facts(o *option) scene.Facts {
	switch f := o.field; {
	case f == nil:
		return scene.Facts{Removed: true}
	case s.isColumns(f):
		return scene.Facts{List: o.Text}
	case s.form == "table":
		return scene.Facts{Cells: map[string]string{f.Name: o.Text}}
	}
	badges := map[string]bool{}
	for _, other := range s.offered[o.field] {
		badges[other.Text] = other == o
	}
	maps.DeleteFunc(badges, func(text string, _ bool) bool { return o.field.Flag && text == o.field.Options[0].Text })
	return scene.Facts{Badges: badges}
}
