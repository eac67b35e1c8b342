package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// outcome names the selected rows, and what is to be put back. The rest of what is done on the way is the planner's to find.
func (l *listing) outcome(requests ...*request) (wants map[string]goal.Want) {
	for _, req := range requests {
		for _, row := range req.selector.among(l.rows) {
			wants = with(wants, row.id(), l.want(req, row))
		}
	}
	return wants
}

func (l *listing) want(req *request, row *listedRow) goal.Want {
	switch req.option {
	case renaming:
		return goal.Want{Facts: scene.Facts{Label: req.naming.of(row)}}
	case configuring:
		o := overridesOf(req.settings)
		return goal.Want{Checked: o.Checked, Radio: o.Radio}
	}
	facts := l.facts(req.option)
	if i := slices.IndexFunc(req.restored, func(c change) bool { return c.row == row }); i >= 0 {
		facts = facts.With(l.facts(req.restored[i].option))
	}
	return goal.Want{Facts: facts}
}
