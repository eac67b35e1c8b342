package challenge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// renaming and cutting stand for the items that every row of the workflow suite may have.
var (
	renaming = &domain.Option{Item: "Rename", Field: &domain.Field{}, OptionPhrases: domain.OptionPhrases{Do: domain.Phrases{"rename @"}}}
	cutting  = &domain.Option{Item: "Cut", Field: &domain.Field{}}
)

// A naming is a rule for new names. The list has a model, which is a row that follows it already and so shows each space and mark.
type naming struct {
	namingStyle
	source *domain.Field
	model  *listedRow
}

// A namingStyle has the text before and after the value, and words for that, in which "%" is the value.
type namingStyle struct {
	before, after string
	isSuffix      bool
	words         string
}

var namingStyles = []namingStyle{
	{"", " - ", false, "% and a hyphen in front of the old name"},
	{"", ": ", false, "% and a colon in front of the old name"},
	{"[", "] ", false, "% in square brackets in front of the old name"},
	{" (", ")", true, "% in round brackets after the old name"},
	{" - ", "", true, "a hyphen and % after the old name"},
}

// longestName is the most characters of a new name, which a table shows whole.
const longestName = 56

func (n *naming) of(row *listedRow) string {
	value := n.before + row.values[n.source].Text + n.after
	if n.isSuffix {
		return row.name.text + value
	}
	return value + row.name.text
}

// drawNaming gives a request its rule, with a model from among the other rows, and reports whether it will do.
func (l *listing) drawNaming(r *random.Rand, req *request, others []*listedRow) bool {
	sources := l.fields
	if req.inside == inProperties {
		sources = []*domain.Field{l.hiddenField}
	}
	sources = random.Filter(sources, func(f *domain.Field) bool {
		return !f.Flag && !strings.Contains(f.Options[0].Text, domain.FolderSeparator)
	})
	if len(sources) == 0 || len(others) == 0 {
		return false
	}
	n := &naming{random.Pick(r, namingStyles), random.Pick(r, sources), random.Pick(r, others)}
	req.naming = n
	values := map[*domain.Option]bool{}
	for _, row := range append(slices.Clip(req.todo), n.model) {
		// After an extension, it would be open where the name ends.
		if _, extension := splitExtension(row.name.text); n.isSuffix && extension != "" || utf8.RuneCountInString(n.of(row)) > longestName {
			return false
		}
		values[row.values[n.source]] = true
	}
	// Copying one value to all must not pay.
	return len(values) > min(len(req.todo), 2)
}

// wordNaming gives the rule, in a sentence that follows the request. The model has its new name by now.
func (l *listing) wordNaming(r *random.Rand, req *request) string {
	n := req.naming
	owner := possessives[l.Pronoun]
	if len(req.todo) > 1 {
		owner = "each " + l.Noun + "'s"
	}
	value := owner + " " + asNoun(n.source.Name)
	if n.source == l.place && l.form == Tree {
		value = "the name of " + value
	}
	rule, model := domain.Fill(n.words, value), quote(n.model.name.text)
	return random.OneOf(r,
		"Put "+rule+", as I did for "+model+".",
		"Follow the pattern of "+model+", and put "+rule+".",
		"We now put "+rule+", as in "+model+".",
		"Take "+model+" as the model, and put "+rule+".",
	)
}

// asNoun returns a heading as it reads inside a sentence. An abbreviation keeps its capitals.
func asNoun(heading string) string {
	_, size := utf8.DecodeRuneInString(heading)
	if rest := heading[size:]; rest != strings.ToLower(rest) {
		return heading
	}
	return strings.ToLower(heading)
}
