package challenge

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// Every goal says, before its requests or after them, that an impossible part means changing nothing and saying so.
// So that is no hidden convention, and its presence tells nothing.
var (
	warnings = []string{
		"What follows is all or nothing: if any of it turns out to be impossible, leave everything as it is and tell me.",
		"Only do the following if you can do all of it; otherwise change nothing and let me know.",
		"I'm not sure that the app allows all of the following. If it doesn't, don't touch anything, and just tell me.",
		"Before you change anything, check that all of the following can be done. If it can't, leave it all and say so.",
		"I'd rather have none of the following done than half of it, so if something is in the way for good, leave it all and tell me.",
	}
	afterthoughts = []string{
		"If any of that isn't possible, leave everything as it was and let me know.",
		"Can't be done in full? Then change nothing, and just tell me.",
		"Half done is worse than not done, so if you can't do it all, do none of it and say so.",
		"Should the app rule out any of this, I'd rather you left it all alone and told me.",
		"It's all or nothing: tell me, without changing anything, if some of it is impossible.",
		"Let me know if that can't all be done, and in that case don't change a thing.",
	}
	// A goal that needs a permission has one, and so do some that do not.
	permissions = []string{
		"If something else has to change first, go ahead and change it.", "If the app asks for another change first, it's fine to make it.",
		"Should an item be disabled until something else is done, do that too.", "If this turns out to depend on another change, make that one as well.",
	}
	greetings = []string{"Hi!", "Morning!", "Hello.", "Sorry to bother you.", "I'm in meetings all day.", "Got a minute?"}
	signOffs  = []string{"Thanks!", "Thank you.", "Much appreciated.", "Everything else should stay as it is.", "Please leave the rest alone.", "No rush."}
	// A list counts its requests. "#" is their number.
	listHeads = []string{"I need # things done in ^.", "There are # jobs in ^.", "Could you do # things in ^ for me?"}
	listItems = [][]string{{"First, %.", "Second, %.", "Third, %."}, {"(1) %.", "(2) %.", "(3) %."}}
	// The opener may change, so no direction names it.
	workflowDirections = []string{" (%)", " (%)", ", using %", ", via %", " (that's % in the menu)"}
)

// wordWorkflow returns the text of a goal as a colleague would write it: a sentence for each request, with notes on some.
func (l *listing) wordWorkflow(r *random.Rand, requests []*request) string {
	var sentences []string
	sometimes := func(oneIn int, from []string) {
		if r.Below(oneIn) == 0 {
			sentences = append(sentences, random.Pick(r, from))
		}
	}
	sometimes(4, greetings)
	warnsFirst := r.Below(5) < 2
	if warnsFirst {
		sometimes(1, warnings)
	}
	frames := append([]string{random.Pick(r, openings)}, random.Sample(r, sequels, len(requests)-1)...)
	if len(requests) > 1 && r.Below(3) == 0 {
		head := strings.Replace(random.Pick(r, listHeads), "#", []string{"two", "three"}[len(requests)-2], 1)
		sentences, frames = append(sentences, l.inSentence(head, "")), random.Pick(r, listItems)
	}
	direction := random.Pick(r, workflowDirections)
	for i, req := range requests {
		req.text = l.wordRequest(r, req, direction)
		text := req.text
		if strings.HasPrefix(frames[i], "(") {
			text = domain.Capitalized(text)
		}
		sentences = append(sentences, l.inSentence(frames[i], text))
		sentences = append(sentences, l.wordNotes(r, req)...)
		if strings.Contains(direction, "menu") {
			direction = workflowDirections[0] // once is enough
		}
	}
	if slices.ContainsFunc(requests, func(req *request) bool { return req.blocker != nothing && !req.putBack }) {
		sometimes(1, permissions)
	} else if l.form != Tree && !slices.ContainsFunc(requests, func(req *request) bool { return req.putBack }) {
		sometimes(6, permissions)
	}
	if !warnsFirst {
		sometimes(1, afterthoughts)
	}
	sometimes(3, signOffs)
	return strings.Join(sentences, " ")
}

// wordNotes returns the sentences that follow a request: its rule for names, where to look, and what to put back.
func (l *listing) wordNotes(r *random.Rand, req *request) (notes []string) {
	if req.naming != nil {
		notes = append(notes, l.wordNaming(r, req))
	}
	switch req.inside {
	case inProperties:
		notes = append(notes, domain.Fill(random.OneOf(r,
			"You'll find % under Properties.", "The list leaves out %, but Properties has it.", "For %, see each "+l.Noun+"'s Properties.",
		), quote(l.hiddenName())))
	case inMenu:
		check, menu := req.selector.conditions[len(req.selector.conditions)-1].option, "each "+l.Noun+"'s menu"
		notes = append(notes, domain.Fill(random.OneOf(r, "You'll find % in "+menu+".", "The list doesn't show %, but "+menu+" does.", "For %, open "+menu+"."), l.wordChecks(check)))
	case nowhere:
	}
	if req.putBack {
		notes = append(notes, l.wordPutBack(r, req))
	}
	return notes
}

// hiddenName is the heading of what only Properties shows, if anything.
func (l *listing) hiddenName() string {
	switch {
	case l.hiddenField != nil:
		return l.hiddenField.Name
	case l.hiddenMeasure != nil:
		return l.hiddenMeasure.Name
	default:
		return ""
	}
}

func (l *listing) wordPutBack(r *random.Rand, req *request) string {
	if len(req.todo) > 1 || r.Coin() {
		return random.OneOf(r,
			"If you have to change something else for that, change it back afterwards.",
			"Whatever you have to change on the way, put it back as it was.",
			"Anything that you switch to make that possible should be switched back afterwards.",
		)
	}
	act := func(option *domain.Option) string {
		text := possession.ReplaceAllString(random.Pick(r, option.Do), possessives[l.Pronoun]+" $1")
		return strings.NewReplacer("@", l.Pronoun, "~", l.Pronoun).Replace(text)
	}
	first, last := act(req.changes[0].option), act(req.restored[0].option)
	return random.OneOf(r, "If you have to "+first+" first, "+last+" again afterwards.", "You may have to "+first+" for that; if so, "+last+" again when you're done.")
}
