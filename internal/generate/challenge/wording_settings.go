package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// wordSettings asks for a request's settings, as an option's phrase would.
func (l *listing) wordSettings(r *random.Rand, req *request) string {
	if req.example != nil {
		return domain.Fill(random.OneOf(r, "give @ the same % settings as ", "make the % settings for @ match those for "), quote(req.group.heading)) + quote(req.example.name.text)
	}
	var on, off []*domain.Option
	var radio *domain.Option
	for _, option := range req.settings {
		switch {
		case !option.Field.Flag:
			radio = option
		case isTicked(option):
			on = append(on, option)
		default:
			off = append(off, option)
		}
	}
	style := random.Pick(r, settingStyles)
	parts := []string{quote(radio.Item) + " is " + quote(radio.Text)}
	for i, checks := range [][]*domain.Option{off, on} {
		if len(checks) > 0 {
			parts = append(parts, domain.Fill(style.checks[len(checks)-1][i], l.wordChecks(checks...)))
		}
	}
	random.Shuffle(r, parts)
	if len(parts) == 2 {
		return domain.Fill(style.whole, parts[0]+", and "+parts[1])
	}
	return domain.Fill(style.whole, parts[0]+", "+parts[1]+" and "+parts[2])
}

// wordChecks names one check or two, with the headings by which they are found in a long menu.
func (l *listing) wordChecks(checks ...*domain.Option) string {
	heading := func(check *domain.Option) string {
		i := slices.IndexFunc(l.settings, func(g settingGroup) bool { return slices.Contains(g.fields, check.Field) })
		return quote(l.settings[i].heading)
	}
	switch first, last := checks[0], checks[len(checks)-1]; {
	case first == last:
		return quote(first.Item) + " (under " + heading(first) + ")"
	case heading(first) == heading(last):
		return quote(first.Item) + " and " + quote(last.Item) + " (both under " + heading(first) + ")"
	default:
		return l.wordChecks(first) + " and " + l.wordChecks(last)
	}
}

// Each of settingStyles has words for one check and for two, off and then on. They ask for a state, not an act, since some are right already.
var settingStyles = []struct {
	whole  string
	checks [2][2]string
}{
	{"see to it in the settings of @ that %", [2][2]string{{"% is turned off", "% is turned on"}, {"% are turned off", "% are turned on"}}},
	{"use the menu of @ to make sure that %", [2][2]string{{"% is unticked", "% is ticked"}, {"% are unticked", "% are ticked"}}},
	{"change the settings of @ so that %", [2][2]string{{"% is off", "% is on"}, {"% are off", "% are on"}}},
}
