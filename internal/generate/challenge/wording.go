package challenge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// In these "^" is the frame's title, which tells its rows from those of the shell around it, and "%" is an ask.
var (
	openings = []string{
		"In ^, %.", "In ^, please %.", "Could you go to ^ and %?", "A quick job in ^: %.", "I'm tidying up ^. Please %.",
		"Over in ^, can you %?", "I need a hand with ^. Would you %?", "When you have a moment, %. This is in ^.", "This is about ^: please %.",
	}
	sequels = []string{"Also, %.", "Then %.", "While you're there, %.", "After that, please %.", "And could you %?", "Next, %.", "Please also %."}
	// Every goal states the rules, the leave to meet a prerequisite among them, so that they are no hidden convention, and their presence tells nothing.
	closings = []string{
		"Do anything that has to come first, but change nothing else. If any of it can't be done, change nothing and say so.",
		"Take any steps that this depends on, and no others. If any part is impossible, leave everything as it is and tell me.",
		"You may change other things where this requires it, but only there. If it can't all be done, don't change anything; just say so.",
		"Go ahead with any change that this needs, but make no other. If you can't do all of it, do none of it and let me know.",
		"If something else must change first, change it, and leave the rest. If some of this isn't possible, tell me and leave it all alone.",
	}
	// directions follow an ask that gives its path.
	directions = []string{" (%)", " (%)", ", using %", " with %", ", via %", " (that's % in the right-click menu)"}
)

// possession finds "the status of @", which with a pronoun is "its status".
var possession = regexp.MustCompile(`the (status|scope|level|mood|mode|base|audience|download|contents|vetting|owner|custodian|reviewer|maintainer) of @`)

func quote(text string) string { return "“" + text + "”" }

func (s *sheet) word(r *random.Rand, asks []*ask) string {
	frames := append([]string{random.Pick(r, openings)}, random.Sample(r, sequels, len(asks)-1)...)
	direction := random.Pick(r, directions)
	for i, a := range asks {
		frames[i] = fill(strings.ReplaceAll(frames[i], "^", quote(s.title)), s.wordAsk(r, a, direction))
		if strings.Contains(direction, "menu") {
			direction = directions[0] // once is enough
		}
	}
	return strings.Join(append(frames, random.Pick(r, closings)), " ")
}

func (s *sheet) wordAsk(r *random.Rand, a *ask, direction string) string {
	var request string
	path := a.deed.path()
	switch a.outline.deed {
	case byWish:
		request, path = random.Pick(r, a.deed.Wish), nil
	case byExample:
		request, path = fill(random.Pick(r, a.deed.field.Same), quote(a.example.text)), path.Parent()
	default:
		if request = random.Pick(r, a.deed.Do); len(path) == 1 {
			path = nil // the request has the item's own word
		}
	}
	pronoun := s.Pronoun
	if len(a.todo) > 1 {
		pronoun = "them"
	}
	// A description in the middle of a request would run into the words after it.
	comesFirst := a.pick.named == nil && (!strings.HasSuffix(request, "@") || r.Below(3) == 0)
	rows, isInvolved := s.wordPick(r, a.pick, comesFirst)
	if comesFirst || isInvolved {
		request = possession.ReplaceAllString(request, map[string]string{"it": "its", "them": "their"}[pronoun]+" $1")
		request, rows = random.OneOf(r, "find ", "look for ", "pick out ")+rows+", and "+request, pronoun
	} else if a.pick.named == nil && !strings.HasPrefix(direction, " (") {
		direction = directions[0]
	}
	request = strings.NewReplacer("@", rows, "~", pronoun).Replace(request)
	if path != nil {
		request += fill(direction, quote(path.String()))
	}
	return request
}

// wordPick returns a noun phrase, and whether it is too involved to be the object of a request.
func (s *sheet) wordPick(r *random.Rand, p pick, plural bool) (phrase string, isInvolved bool) {
	switch {
	case len(p.named) == 1:
		return quote(p.named[0].text), false
	case len(p.named) == 2:
		return random.OneOf(r, "", "both ") + quote(p.named[0].text) + " and " + quote(p.named[1].text), false
	case p.exception != nil:
		return "all the " + s.describe(r, p.tests, true) + random.OneOf(r, ", except ", ", apart from ", ", other than ") + quote(p.exception.text), true
	case p.every && !plural && r.Below(3) > 0:
		return "every " + s.describe(r, p.tests, false), false
	case p.every:
		return "all the " + s.describe(r, p.tests, true), false
	case p.rank == nil:
		return "the " + s.describe(r, p.tests, false), false
	}
	superlative := random.Pick(r, p.rank.Least)
	if p.most {
		superlative = random.Pick(r, p.rank.Most)
	}
	if strings.HasPrefix(superlative, "with ") {
		return "the " + []string{"one ", "two "}[p.count-1] + superlative + " among the " + s.describe(r, p.tests, true), true
	}
	if strings.Contains(superlative, " ") { // "most recently edited locked mockup" is hard to read
		return "the " + []string{"", "two "}[p.count-1] + superlative + " of the " + s.describe(r, p.tests, true), false
	}
	return "the " + []string{"", "two "}[p.count-1] + superlative + " " + s.describe(r, p.tests, p.count > 1), false
}

// verbs go with a phrase by its first word: for one row and for several, then the same in the negative.
var verbs = map[string][4]string{
	"":     {"is", "are", "is not", "are not"},
	"was":  {"was", "were", "was not", "were not"},
	"with": {"has", "have", "does not have", "do not have"},
}

// describe words tests around the noun, as in "locked file owned by Mei Tanaka that is not public".
func (s *sheet) describe(r *random.Rand, tests []test, plural bool) string {
	noun, number := s.Noun, 0
	if plural {
		noun, number = noun+"s", 1
	}
	var adjective, follower string
	var clauses []string
	for _, t := range tests {
		phrase, isAdjective := t.phrase(r)
		lead, rest, _ := strings.Cut(phrase, " ")
		verb, ok := verbs[lead]
		if !ok {
			verb, rest = verbs[""], phrase
		}
		switch {
		case t.isNegated():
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
	return adjective + noun + follower
}

func (t test) phrase(r *random.Rand) (phrase string, isAdjective bool) {
	switch {
	case t.option == nil && t.opposite:
		return fill(random.Pick(r, t.measure.Below), t.measure.show(t.limit)), false
	case t.option == nil:
		return fill(random.Pick(r, t.measure.Over), t.measure.show(t.limit)), false
	}
	i := r.Below(len(t.option.Adj) + len(t.option.Is))
	return slices.Concat(t.option.Adj, t.option.Is)[i], i < len(t.option.Adj)
}
