package challenge

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A rowName is a row's label. Names of one family come from one pattern, and are near misses of each other.
type rowName struct {
	text   string
	family int
	// given is the user's own row of that name, if any.
	given *domain.Row
}

// drawNames lists all the names of a domain.Collection. The first come from many families, often two from one.
func drawNames(r *random.Rand, list string) []rowName {
	patterns := strings.Split(list, ", ")
	if strings.Contains(list, "#") {
		patterns = slices.Repeat(patterns, domain.DigitDraws)
	}
	var first, later []rowName
	taken := map[string]bool{}
	for family, pattern := range random.Sample(r, patterns, len(patterns)) {
		for strings.Contains(pattern, "#") {
			pattern = strings.Replace(pattern, "#", strconv.Itoa(r.Below(10)), 1)
		}
		members, early := domain.ExpandBraces(pattern), r.Between(1, 2)
		for i, text := range random.Sample(r, members, len(members)) {
			switch {
			case taken[text]:
			case i < early:
				first = append(first, rowName{text: text, family: family})
			default:
				later = append(later, rowName{text: text, family: family})
			}
			taken[text] = true
		}
	}
	return append(first, random.Sample(r, later, len(later))...)
}

// extendNames draws more names until there are count of them. If the patterns have too few, it gives each a reference number.
func (l *listing) extendNames(r *random.Rand, names []rowName, count int) (all []rowName) {
	taken := map[string]bool{}
	for more := names; len(all) < count; more = drawNames(r, l.Names) {
		before := len(all)
		for _, name := range more {
			if !taken[name.text] {
				all, taken[name.text] = append(all, name), true
			}
		}
		if len(all) == before {
			return numbered(r, names, count)
		}
	}
	return all
}

func numbered(r *random.Rand, names []rowName, count int) (all []rowName) {
	number := r.Between(1000, 5000)
	for range count {
		number += r.Between(1, 9)
		name := random.Pick(r, names)
		stem, extension := splitExtension(name.text)
		name.text = stem + " #" + strconv.Itoa(number) + extension
		all = append(all, name)
	}
	return all
}

// splitExtension parts "Lease.pdf" before its dot. Most names have no extension.
func splitExtension(name string) (stem, extension string) {
	extension = path.Ext(name)
	if len(extension) < 3 || len(extension) > 5 || strings.Contains(extension, " ") {
		return name, ""
	}
	return strings.TrimSuffix(name, extension), extension
}
