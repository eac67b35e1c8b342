package domain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// A phraseBook notes what each phrase means, to find one that means two things.
type phraseBook struct {
	*reader
	meanings map[string]string
}

// add takes the phrases under a key, each of which must have the needed signs and no other.
func (b phraseBook) add(at problem.Path, key, meaning string, phrases Phrases, needed string) {
	standsFor := map[rune]string{'@': "the rows", '%': "the value"}
	for _, phrase := range phrases {
		for _, sign := range "@%" {
			switch has, needs := strings.ContainsRune(phrase, sign), strings.ContainsRune(needed, sign); {
			case needs && !has:
				b.Add(at.To(key), "%q needs %c where it speaks of %s", Plain(phrase), sign, standsFor[sign])
			case has && !needs:
				b.Add(at.To(key), `in %q, %c has no place, since it stands for %s; write \%c for the sign itself`, Plain(phrase), sign, standsFor[sign], sign)
			}
		}
		if other, known := b.meanings[strings.ToLower(phrase)]; known && other != meaning {
			b.Add(at.To(key), "%q would mean both %s and %s; give each its own words", Plain(phrase), other, meaning)
			return
		}
		b.meanings[strings.ToLower(phrase)] = meaning
	}
}

func (r *reader) checkPhrases(c *Collection) {
	b := phraseBook{r, map[string]string{}}
	b.add(atCollection.To("remove"), "do", c.Remove.Item, c.Remove.Do, "@")
	b.add(atCollection.To("remove"), "intent", c.Remove.Item, c.Remove.Intent, "@")
	for i, f := range c.Fields {
		at, known := atCollection.To("fields", i), len(r.List)
		b.add(at, "same", "the same "+f.Name, f.Same, "@%")
		r.checkPattern(at, "line", f.Line)
		// A mistake in the field's phrases is in all of its options, so one is enough.
		for j := 0; j < len(f.Options) && len(r.List) == known; j++ {
			o := f.Options[j]
			meaning := f.Name + " " + o.Text
			place := func(key string) problem.Path { return r.firstThatHas(key, at.To("options", j), at) }
			b.add(place("adjective"), "adjective", meaning, o.Adjective, "")
			b.add(place("is"), "is", meaning, o.Is, "")
			b.add(place("do"), "do", meaning, o.Do, "@")
			b.add(place("intent"), "intent", meaning, o.Intent, "@")
		}
	}
	for i, m := range c.Measures {
		at := atCollection.To("measures", i)
		b.add(at, "most", "the most "+m.Name, m.Most, "")
		b.add(at, "least", "the least "+m.Name, m.Least, "")
		// A limit's unit may be all that tells its measure.
		limit := func(phrases Phrases) (shown Phrases) {
			for _, phrase := range phrases {
				shown = append(shown, Fill(phrase, cmp.Or(m.Format, "%")))
			}
			return shown
		}
		b.add(at, "over", "more "+m.Name, limit(m.Over), "%")
		b.add(at, "below", "less "+m.Name, limit(m.Below), "%")
		r.checkPattern(at, "format", m.Format)
		r.checkPattern(at, "line", m.Line)
	}
}

func (r *reader) checkUnless(c *Collection) {
	var values []string
	for _, f := range c.Fields {
		values = append(values, f.Options.texts()...)
	}
	for i, f := range c.Fields {
		for j, o := range f.Options {
			at := atCollection.To("fields", i, "options", j, "unless")
			if o.Unless != nil && o.Intent == nil {
				r.Add(at, "unless says when an intent makes no sense, and %q has no intent", o.Text)
			}
			for _, text := range o.Unless {
				if !slices.Contains(values, text) {
					r.Add(at, "%q is not a value of any field%s", text, suggest.Hint(text, values))
				}
			}
		}
	}
}

func (r *reader) checkPattern(at problem.Path, key, pattern string) {
	if pattern != "" && strings.Count(pattern, "%") != 1 {
		r.Add(at.To(key), `the %s %q needs one %% where the value goes; write \%% for the sign itself`, key, Plain(pattern))
	}
}
