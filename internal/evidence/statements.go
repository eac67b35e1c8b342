package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/sight"
)

// A statement is some words that a thought quotes. If they are a row's label, brackets may follow with facts about it.
type statement struct {
	quoted string
	facts  []sight.Fact
	// rows lists the ids that it can be about: those with that label, of which all the facts hold.
	rows []string
}

// A sentence has its statements, and its other words with a "_" in the place of each.
type sentence struct {
	words      string
	statements []statement
}

// parse splits a thought into sentences. Quotes and brackets may nest.
func parse(thought string) (all []sentence) {
	var next sentence
	for rest := thought; rest != ""; {
		quoted, after, isQuote := cutBalanced(rest, "“", "”")
		if isQuote {
			each := statement{quoted: quoted}
			if facts, afterFacts, ok := cutBalanced(strings.TrimPrefix(after, " "), "(", ")"); ok {
				each.facts, after = sight.Fact(facts).Pieces(), afterFacts
			}
			next.words, next.statements, rest = next.words+"_", append(next.statements, each), after
			continue
		}
		next.words, rest = next.words+rest[:1], rest[1:]
		if strings.HasSuffix(next.words, ". ") {
			all, next = append(all, next), sentence{}
		}
	}
	return append(all, next)
}

// cutBalanced returns what lies between an opening at the start of a text and its closing, and what follows.
func cutBalanced(text, opening, closing string) (inside, after string, ok bool) {
	if !strings.HasPrefix(text, opening) {
		return "", text, false
	}
	depth := 0
	for i := range text {
		if strings.HasPrefix(text[i:], opening) {
			depth++
		} else if strings.HasPrefix(text[i:], closing) {
			if depth--; depth == 0 {
				return text[len(opening):i], text[i+len(closing):], true
			}
		}
	}
	return "", text, false
}

var (
	// aboutNow matches a sentence that speaks of the present screen, and aboutGone one that says that a row has left it.
	aboutNow  = regexp.MustCompile(`(?i)\b(now|here|screen|still (see|reads|shows))\b`)
	aboutGone = regexp.MustCompile(`\bgone\b`)
	// valueLike matches a word with a digit, and one with a capital that begins no sentence or clause.
	valueLike = regexp.MustCompile(`[\pL\pN]*\pN[\pL\pN]*|[^:] \p{Lu}\pL+`)
	keyNames  = []string{"Control", "Shift", "Escape", "Alt", "Meta"}
)

// checkThought returns the last thought's statements, and an error for the first that the sources do not bear out.
func (s sources) checkThought() (statements []statement, err error) {
	step := s.last()
	present := sources{Record: s.Record, pictures: []int{len(s.steps) - 1}, history: s.history}
	for _, sentence := range parse(step.Thought) {
		for _, each := range sentence.statements {
			from := s
			if aboutNow.MatchString(sentence.words) {
				from = present
			}
			each.rows = from.rowsOf(each)
			switch {
			case !s.haveWords(each.quoted):
				return statements, fmt.Errorf("nothing gives “%s”", each.quoted)
			case len(each.facts) > 0 && len(each.rows) == 0:
				return statements, fmt.Errorf("nothing gives %v of “%s”", each.facts, each.quoted)
			case aboutGone.MatchString(sentence.words) && len(each.rows) > 0 && !slices.ContainsFunc(each.rows, s.isGone):
				return statements, fmt.Errorf("“%s” is not gone", each.quoted)
			}
			statements = append(statements, each)
		}
		if err := s.checkLooseWords(sentence); err != nil {
			return statements, err
		}
	}
	return statements, nil
}

// haveWords reports whether the sources have a text, or each step of a path. What the action types is its own.
func (s sources) haveWords(quoted string) bool {
	has := func(words string) bool { return sight.Has(s.text, words) }
	return quoted == s.last().Typed || has(quoted) || sight.Has(strings.ToLower(s.task.Goal), strings.ToLower(quoted)) ||
		!slices.ContainsFunc(strings.Split(quoted, " → "), func(step string) bool { return !has(step) })
}

// rowsOf lists the rows that have a statement's label, and of which the sources give all its facts.
func (s sources) rowsOf(each statement) (ids []string) {
	picture := s.last().Picture
	for _, row := range slices.Concat(s.index.Surfaces(), s.index.Changed(picture.State)) {
		label := picture.Label(row.ID)
		if label == each.quoted && !slices.ContainsFunc(each.facts, func(fact sight.Fact) bool { return !s.since(s.outdatedAt(row.ID, fact)).give(row.ID, fact) }) {
			ids = append(ids, row.ID)
		}
	}
	return ids
}

// outdatedAt returns the step after the last one that made a fact about a row untrue, or 0.
func (s sources) outdatedAt(id string, fact sight.Fact) int {
	for i, step := range slices.Backward(s.steps[:len(s.steps)-1]) {
		if slices.Contains(sight.News(s.index, step.After, step.Picture.State, id), fact) {
			return i + 1
		}
	}
	return 0
}

func (s sources) isGone(id string) bool { return s.last().Picture.State.Instance(id).Facts.Removed }

// checkLooseWords covers what a sentence of the teacher's says outside quotes: values, and that the screen shows the work done.
func (s sources) checkLooseWords(sentence sentence) error {
	if s.isFreeText {
		return nil
	}
	for _, match := range valueLike.FindAllString(sentence.words, -1) {
		word := match[strings.LastIndex(match, " ")+1:]
		if !slices.Contains(keyNames, word) && !sight.Has(s.text, word) {
			return fmt.Errorf("nothing gives “%s”", word)
		}
	}
	step := s.last()
	if step.Claim == "" || len(sentence.statements) > 0 || !aboutNow.MatchString(sentence.words) {
		return nil
	}
	for _, id := range sight.Changed(s.index, s.index.Initial(), step.Picture.State) {
		if !s.isGone(id) && !step.Picture.Row(id).Whole {
			return fmt.Errorf("it speaks of the screen, where “%s” is out of sight", step.Picture.Label(id))
		}
	}
	return nil
}
