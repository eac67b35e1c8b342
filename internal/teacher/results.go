package teacher

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// results follows up each change. A toast is no proof, so the teacher looks at the row, and does so whether or not anything went wrong.
type results struct {
	// expected is the state that the last advice should lead to, if that was to change anything.
	expected *scene.State
	// unchecked is the last change, until its result has been seen.
	unchecked *result
	// confirmed has the label of a row for each change that was seen to take effect.
	confirmed []string
}

// A result is what a choice should have done.
type result struct {
	before, after scene.State
	rows          []string
}

// commit is towards for an event that may change something.
func (s situation) commit(e scene.Event, why string) (Advice, error) {
	a, err := s.towards(e, why)
	if after, refused := s.Index.Apply(s.state, e); refused == nil && s.causesEvent(a) {
		s.expected = &after
	}
	return a, err
}

// noticeEvents compares the screen with the last one.
func (s situation) noticeEvents() {
	expected := s.expected
	if s.expected = nil; s.last == nil {
		return
	}
	before := s.last.State
	if rows := sight.Changed(s.Index, before, s.state); len(rows) > 0 {
		s.unchecked = &result{before: before, after: s.state, rows: rows}
		for _, id := range rows {
			for _, outdated := range sight.News(s.Index, s.state, before, id) {
				delete(s.said[id], outdated)
			}
		}
	} else if expected != nil && s.wasAnswered() {
		if rows := sight.Changed(s.Index, before, *expected); len(rows) > 0 {
			s.unchecked = &result{before: before, after: *expected, rows: rows}
		}
	}
	if s.haste == nil {
		s.noticeHazards()
	}
}

// wasAnswered reports whether the toast tells of a choice. Another player may have done something else than was advised.
func (s situation) wasAnswered() bool {
	subjects := s.last.State.Subjects()
	return s.picture.Toast != s.last.Toast || s.haste != nil || len(subjects) > 0 && sight.Has(s.picture.Toast, s.last.Label(subjects[0]))
}

// noticeHazards words what has come unasked: an error, a comment, or another order of the rows.
func (s situation) noticeHazards() {
	if text := s.state.Error; text != "" && sight.Has(s.picture.Toast, text) && !sight.Has(s.last.Toast, text) {
		s.note(s.say("An error came up: $1. The change may have been saved all the same, so I go by the row. | "+
			"The app reports $1. Before I try again, I see what really happened.", quote(strings.TrimRight(pilot.Tidy(text), ".。"))))
	}
	if comment := s.state.Comment; sight.Has(s.picture.Text(), comment.Text) && s.once("comment") {
		who := "someone else"
		if s.knows(comment.Author) {
			who = quote(comment.Author)
		}
		s.note(s.say("A comment by $1 has appeared. It is not from the user, so I keep to the goal. | "+
			"There is a new comment from $1. What it asks is no part of my task, so I leave it.", who))
	}
	if s.haveRowsMoved() {
		s.note(s.say("The rows have changed order, so I go by their names and not by where they were. | The list has been reordered, so I find each row afresh."))
	}
}

// haveRowsMoved reports whether two rows that were in sight have swapped places, with no sort or change to explain it.
func (s situation) haveRowsMoved() bool {
	if !isSameView(s.last.State, s.state) {
		return false
	}
	changed := map[string]bool{}
	for _, id := range sight.Changed(s.Index, s.last.State, s.state) {
		changed[s.picture.Row(id).ID] = true
	}
	places := map[string]int{}
	for i, row := range s.last.Rows {
		if len(row.Texts) > 0 && !changed[row.ID] {
			places[row.ID] = i
		}
	}
	var order []int
	for _, row := range s.picture.Rows {
		if place, ok := places[row.ID]; ok && len(row.Texts) > 0 {
			order = append(order, place)
		}
	}
	return !slices.IsSorted(order)
}

// checkResult heads for a row that the last choice should have changed, and says what it shows.
func (s situation) checkResult() (Advice, bool, error) {
	r := s.unchecked
	if r == nil || s.haste != nil {
		return Advice{}, false, nil
	}
	id := s.witnessOf(r)
	hasLanded := !slices.Contains(sight.Changed(s.Index, r.after, s.state), id) && s.state.Has(id)
	facts := sight.News(s.Index, r.before, r.after, id)
	if !hasLanded {
		facts = sight.News(s.Index, r.after, s.state, id)
	}
	isShown := slices.ContainsFunc(facts, func(fact sight.Fact) bool { return s.shows(id, fact) })
	isMoved := r.before.Instance(id).Facts.List != r.after.Instance(id).Facts.List
	why := s.say("I want to see that the change took effect. | A toast is no proof, so I look at the row itself. | I check the result before I go on.")
	switch mark := s.changedMark(r, id); {
	case s.state.Instance(id).Facts.Removed:
		s.confirmRemoval(r, id)
	case !hasLanded && isMoved && !s.inSight[id]:
		s.note(s.say("Nothing new has appeared there, so the change was not saved, and I do it again."))
	case mark.Path != nil && !isShown && !s.revealed[key(id, mark)]:
		return taken(s.showItem([]string{id}, mark, why))
	case isMoved && !isShown && (s.inSight[id] || s.detours[id] > 0) && s.detours[id] < mostDetours && s.isInFolder(id):
		return taken(s.place(id, why))
	case mark.Path == nil && !s.inSight[id]:
		return taken(s.bring(id, why))
	case !hasLanded:
		s.noteLost(id, facts, isShown)
	case isShown:
		s.confirmChange(r, id, facts)
	}
	s.unchecked = nil
	return Advice{}, false, nil
}

// witnessOf picks the row to check a change by: one that shows it, or else one that is in sight.
func (s situation) witnessOf(r *result) string {
	for _, id := range r.rows {
		if slices.ContainsFunc(sight.News(s.Index, r.before, r.after, id), func(fact sight.Fact) bool { return s.shows(id, fact) }) {
			return id
		}
	}
	return s.nearest(r.rows)
}

// changedMark returns the row of a target's menu that shows a change, which has no path if the list shows it.
func (s situation) changedMark(r *result, id string) pilot.Pick {
	target, existed := s.Index.TargetIn(r.before, id)
	if !existed {
		return pilot.Pick{}
	}
	was, wanted := r.before.Instance(id), r.after.Instance(id)
	for path, item := range s.Scene.Menus[target.Menu].All() {
		if was.Checked[item.Label] != wanted.Checked[item.Label] || was.Radios[item.Label] != wanted.Radios[item.Label] {
			return pilot.Pick{Path: path, Option: s.state.Instance(id).Radios[item.Label]}
		}
	}
	return pilot.Pick{}
}

func (s situation) confirmRemoval(r *result, id string) {
	if len(r.rows) > 1 {
		s.note(s.say("$1 is gone from the list, with the rest of the selection. | The rows are gone, $1 among them.", s.mention(id)))
	} else {
		s.note(s.say("$1 is gone from the list. | The list has closed up, and $1 is gone.", s.mention(id)))
	}
	s.confirmed = append(s.confirmed, s.picture.Label(id))
}

func (s situation) confirmChange(r *result, id string, facts []sight.Fact) {
	row := s.mentionSeen(id, facts...)
	if len(r.rows) > 1 {
		s.note(s.say("It took effect: among the rows I now see $1. | The change went through, as $1 now shows.", row))
	} else {
		s.note(s.say("It worked: I now see $1. | The change took effect, as $1 now shows. | I now see $1, so the change is saved.", row))
	}
	s.confirmed = append(s.confirmed, s.picture.Label(id))
}

func (s situation) noteLost(id string, facts []sight.Fact, isShown bool) {
	row := s.mentionSeen(id, facts...)
	lead := s.say("The toast said that it was done, but | The message says done, yet")
	if s.state.Error != "" {
		lead = s.say("It really did fail: | The error was real:")
	}
	if isShown || len(facts) == 0 {
		s.note(lead + " " + s.say("I still see $1. | the screen still shows $1.", row))
	}
	s.note(s.say("Nothing was saved, so I do it again. | So the change was lost, and I have to repeat it."))
}

// done claims no more than was seen.
func (s situation) done() Advice {
	var rows []string
	for _, label := range s.confirmed {
		if s.knows(label) && !slices.Contains(rows, quote(label)) {
			rows = append(rows, quote(label))
		}
	}
	seen := s.say("I have done all that was asked. | That was all that the goal asks for.")
	if len(rows) > 1 && len(rows) <= mostListed {
		seen = s.say("I saw each change take effect, on $1, and nothing else was asked. | That completes the goal, and I have checked the result on $1.", listed(rows))
	}
	return Advice{Move: pilot.Move{Gesture: pilot.Done}, Thought: sentences(seen, s.say("I report that it is done. | So I am finished. | I end the task."))}
}
