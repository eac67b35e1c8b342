package teacher

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// say words one of some forms, which are set apart by " | ". In them $1 and $2 stand for the first two words.
// It avoids what the last thought said.
func (s situation) say(forms string, words ...string) string {
	words = append(words, "", "")
	var texts []string
	for form := range strings.SplitSeq(forms, " | ") {
		text := strings.NewReplacer("$1", words[0], "$2", words[1]).Replace(form)
		if strings.HasPrefix(form, "$") {
			text = withInitial(text, unicode.ToUpper)
		}
		texts = append(texts, text)
	}
	if unused := random.Filter(texts, func(text string) bool { return !strings.Contains(s.lastThought, text) }); len(unused) > 0 {
		texts = unused
	}
	return random.Pick(s.random, texts)
}

// continued lets a sentence follow a comma.
func continued(sentence string) string {
	if strings.HasPrefix(sentence, "I ") {
		return sentence
	}
	return withInitial(sentence, unicode.ToLower)
}

// withInitial changes the case of a text's first letter. A row's own words are safe, since they come in quotes.
func withInitial(text string, toCase func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(toCase(first)) + text[size:]
}

func quote(text string) string { return "“" + text + "”" }

// listed joins some words as "a, b and c".
func listed(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// byNumber picks the forms for one thing, or for several.
func byNumber(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

func sentences(all ...string) string {
	return strings.Join(random.Filter(all, func(s string) bool { return s != "" }), " ")
}

var datePattern = regexp.MustCompile(`\d (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \d{4}`)

// superlative words what the rows that win a rank have, such as "earliest date" or "highest values".
func superlative(rank *ask.Rank) string {
	least, most, noun := "lowest", "highest", " value"
	if slices.ContainsFunc(slices.Collect(maps.Values(rank.Values)), datePattern.MatchString) {
		least, most, noun = "earliest", "latest", " date"
	}
	if rank.Count > 1 {
		noun += "s"
	}
	if rank.Most {
		return most + noun
	}
	return least + noun
}
