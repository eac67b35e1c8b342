package challenge

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// In these "^" is the frame's title, which tells its rows from those of the shell around it, and "%" is a request.
var (
	openings = []string{
		"In ^, %.", "In ^, please %.", "Could you go to ^ and %?", "A quick job in ^: %.", "I'm tidying up ^. Please %.",
		"Over in ^, can you %?", "I need a hand with ^. Would you %?", "When you have a moment, %. This is in ^.", "This is about ^: please %.",
	}
	sequels = []string{"Also, %.", "Then %.", "While you're there, %.", "After that, please %.", "And could you %?", "Next, %.", "Please also %."}
	// Every goal ends with the rules, which include permission to meet a prerequisite.
	// So they are no hidden convention, and their presence tells nothing.
	closings = []string{
		"Do anything that has to come first, but change nothing else. If any of it can't be done, change nothing and say so.",
		"Take any steps that this depends on, and no others. If any part is impossible, leave everything as it is and tell me.",
		"You may change other things where this requires it, but only there. If it can't all be done, don't change anything; just say so.",
		"Go ahead with any change that this needs, but make no other. If you can't do all of it, do none of it and let me know.",
		"If something else must change first, change it, and leave the rest. If some of this isn't possible, tell me and leave it all alone.",
	}
	// directions follow a request that gives its path.
	directions = []string{" (%)", " (%)", ", using %", " with %", ", via %", " (that's % in the right-click menu)"}
)

// possession finds "the status of @", which with a pronoun is "its status".
var possession = regexp.MustCompile(`the (status|scope|level|mood|mode|base|audience|download|contents|vetting|owner|custodian|reviewer|maintainer|settings|menu) of @`)

// possessives and subjects give the other forms of a pronoun.
var (
	possessives = map[string]string{"it": "its", "them": "their"}
	subjects    = map[string]string{"it": "it", "them": "they"}
)

// quote keeps a user's text from being read as a phrase, until attempt calls domain.Plain.
var quote = domain.Quote

// word returns the text of a goal: a sentence for each request, and then the rules.
func (l *listing) word(r *random.Rand, requests []*request) string {
	sentences := append([]string{random.Pick(r, openings)}, random.Sample(r, sequels, len(requests)-1)...)
	direction := random.Pick(r, directions)
	for i, req := range requests {
		req.text = l.wordRequest(r, req, direction)
		sentences[i] = l.inSentence(sentences[i], req.text)
		if strings.Contains(direction, "menu") {
			direction = directions[0] // once is enough
		}
	}
	return strings.Join(append(sentences, random.Pick(r, closings)), " ")
}

// inSentence fills in one of the openings or sequels.
func (l *listing) inSentence(sentence, request string) string {
	return strings.NewReplacer("^", quote(l.title), "%", request).Replace(sentence)
}

func (l *listing) wordRequest(r *random.Rand, req *request, direction string) string {
	var text string
	path := l.pathOf(req.option)
	switch {
	case req.option == configuring:
		text, path = l.wordSettings(r, req), nil
	case req.phrasing == byIntent:
		text, path = random.Pick(r, req.option.Intent), nil
	case req.phrasing == byExample:
		text, path = domain.Fill(random.Pick(r, req.option.Field.Same), quote(req.example.name.text)), path.Parent()
	default:
		text = random.Pick(r, req.option.Do)
		if len(path) == 1 {
			path = nil // the request has the item's own word
		}
	}
	pronoun := l.Pronoun
	if len(req.todo) > 1 {
		pronoun = "them"
	}
	// A description in the middle of a request would run into the words after it.
	comesFirst := req.selector.named == nil && (!strings.HasSuffix(text, "@") || r.Below(3) == 0)
	rows, isLong := l.wordSelector(r, req.selector, comesFirst)
	if comesFirst || isLong {
		text = possession.ReplaceAllString(text, possessives[pronoun]+" $1")
		if !l.hasFormerWords {
			text = strings.ReplaceAll(text, "that @", "that "+subjects[pronoun])
		}
		text = random.OneOf(r, "find ", "look for ", "pick out ") + rows + ", and " + text
		rows = pronoun
	} else if req.selector.named == nil && !strings.HasPrefix(direction, " (") {
		direction = directions[0]
	}
	text = strings.NewReplacer("@", rows, "~", pronoun).Replace(text)
	if len(path) > 0 {
		text += domain.Fill(direction, quote(path.String()))
	}
	return text
}

// wordSelector returns a noun phrase, and whether it is too long to be the object of a request.
func (l *listing) wordSelector(r *random.Rand, s selector, plural bool) (phrase string, isLong bool) {
	switch {
	case len(s.named) == 1:
		return quote(s.named[0].name.text), false
	case len(s.named) == 2:
		return random.OneOf(r, "", "both ") + quote(s.named[0].name.text) + " and " + quote(s.named[1].name.text), false
	case s.exception != nil:
		return "all the " + l.describe(r, s, true) + random.OneOf(r, ", except ", ", apart from ", ", other than ") + quote(s.exception.name.text), true
	case s.every && !plural && r.Below(3) > 0:
		return "every " + l.describe(r, s, false), false
	case s.every:
		return "all the " + l.describe(r, s, true), false
	case s.rankBy == nil:
		return "the " + l.describe(r, s, false), false
	}
	superlative := random.Pick(r, s.rankBy.Least)
	if s.most {
		superlative = random.Pick(r, s.rankBy.Most)
	}
	number := ""
	if s.count == 2 {
		number = "two "
	}
	if strings.HasPrefix(superlative, "with ") {
		return "the " + cmp.Or(number, "one ") + superlative + " among the " + l.describe(r, s, true), true
	}
	if strings.Contains(superlative, " ") { // "most recently edited locked mockup" is hard to read
		return "the " + number + superlative + " of the " + l.describe(r, s, true), false
	}
	return "the " + number + superlative + " " + l.describe(r, s, s.count > 1), false
}

// verbs go with a phrase by its first word: for one row and for several, then the same in the negative.
var verbs = map[string][4]string{
	"":     {"is", "are", "is not", "are not"},
	"was":  {"was", "were", "was not", "were not"},
	"with": {"has", "have", "does not have", "do not have"},
}

// describe words conditions around the noun, as in "locked file owned by Mei Tanaka that is not public".
func (l *listing) describe(r *random.Rand, s selector, plural bool) string {
	noun, number := l.Noun, 0
	if plural {
		noun, number = l.Plural, 1
	}
	if s.called != "" {
		noun += " called " + quote(s.called)
	}
	var adjective, follower string
	var clauses []string
	for _, c := range s.conditions {
		phrase, isAdjective := c.phrase(r)
		if c.option != nil && l.Form == Board && l.form != Board && c.option.Field == l.Fields[0] && !l.hasFormerWords {
			// The domain's own phrases speak of a board's columns, and this layout has none.
			phrase, isAdjective = "with "+quote(c.option.Field.Name)+" set to "+quote(c.option.Text), false
		}
		lead, rest, _ := strings.Cut(phrase, " ")
		verb, ok := verbs[lead]
		if !ok {
			verb, rest = verbs[""], phrase
		}
		switch {
		case c.isNegated():
			clauses = append(clauses, verb[2+number]+" "+rest)
		case isAdjective && adjective == "":
			adjective = phrase + " "
		case !isAdjective && follower == "" && lead != "not":
			follower = " " + strings.TrimPrefix(phrase, "was ")
		default:
			clauses = slices.Insert(clauses, 0, verb[number]+" "+rest)
		}
	}
	if len(clauses) > 0 {
		follower += " that " + strings.Join(clauses, " and ")
	}
	if s.prefix != "" {
		if len(clauses) > 0 {
			follower += " and"
		}
		follower += " whose " + l.wordForName() + " starts with " + quote(s.prefix)
	}
	return adjective + noun + follower
}

// wordForName is what a goal calls a row's label: its column's heading, unless that only repeats the noun.
func (l *listing) wordForName() string {
	if strings.EqualFold(l.Heading, l.Noun) {
		return "name"
	}
	return domain.Literal(asNoun(l.Heading))
}

func (c condition) phrase(r *random.Rand) (phrase string, isAdjective bool) {
	switch {
	case c.option == nil && c.opposite:
		return domain.Fill(random.Pick(r, c.measure.Below), domain.Literal(c.measure.Show(c.limit))), false
	case c.option == nil:
		return domain.Fill(random.Pick(r, c.measure.Over), domain.Literal(c.measure.Show(c.limit))), false
	}
	i := r.Below(len(c.option.Adjective) + len(c.option.Is))
	return slices.Concat(c.option.Adjective, c.option.Is)[i], i < len(c.option.Adjective)
}
