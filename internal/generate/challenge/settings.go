package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// A settingGroup is some checks under a heading, or one radio group. Each is a field that only a row's menu shows, and a check is a flag.
type settingGroup struct {
	heading string
	fields  []*domain.Field
}

func (g settingGroup) isChecks() bool { return g.fields[0].Flag }

// These follow a domain's own, and suit rows of any kind.
var (
	defaultChecks = [][]string{
		{"Show in", "Search results", "Recent activity", "Weekly digest", "Mobile app", "Printed reports"},
		{"Email me about", "New comments", "Resolved comments", "Mentions", "Attachments", "Name changes"},
	}
	defaultRadios = [][]string{
		{"Highlight", "No colour", "Yellow", "Green", "Blue"},
		{"Keep history for", "30 days", "90 days", "1 year", "5 years"},
	}
)

// drawSettings gives the menu two groups of checks and two radio groups, which make it scroll, or else one short group of checks.
func (l *listing) drawSettings(r *random.Rand, isLong bool) {
	taken := map[string]bool{}
	isFree := func(label string) bool { return !taken[label] && l.isFreeLabel(label) }
	add := func(own, defaults [][]string, count int, group func(heading string, labels []string) settingGroup) {
		for _, list := range slices.Concat(random.Sample(r, own, count), random.Sample(r, defaults, count)) {
			if labels := random.Filter(list[1:], isFree); count > 0 && isFree(list[0]) && len(labels) > 2 {
				l.settings, count = append(l.settings, group(list[0], labels)), count-1
				for _, label := range list {
					taken[label] = true
				}
			}
		}
	}
	if isLong {
		add(l.Checks, defaultChecks, 2, func(heading string, labels []string) settingGroup {
			return newChecks(heading, sampleInOrder(r, labels, r.Between(4, 5)))
		})
		add(l.Radios, defaultRadios, 2, func(label string, options []string) settingGroup {
			return newRadio(label, sampleInOrder(r, options, 4))
		})
	} else {
		add(l.Checks, defaultChecks, 1, func(heading string, labels []string) settingGroup {
			return newChecks(heading, sampleInOrder(r, labels, r.Between(3, 4)))
		})
	}
	random.Shuffle(r, l.settings)
	for _, field := range l.settingFields() {
		for _, row := range l.rows {
			row.values[field] = random.Pick(r, field.Options)
		}
	}
}

func newChecks(heading string, labels []string) settingGroup {
	g := settingGroup{heading: heading}
	for _, label := range labels {
		field := &domain.Field{Name: label, Flag: true}
		for _, state := range []string{"unticked", "ticked"} {
			phrases := domain.OptionPhrases{Is: domain.Phrases{"with " + quote(label) + " " + state}}
			field.Options = append(field.Options, &domain.Option{Text: state, Item: label, Field: field, OptionPhrases: phrases})
		}
		g.fields = append(g.fields, field)
	}
	return g
}

func newRadio(label string, options []string) settingGroup {
	field := &domain.Field{Name: label}
	for _, text := range options {
		field.Options = append(field.Options, &domain.Option{Text: text, Item: label, Field: field})
	}
	return settingGroup{heading: label, fields: []*domain.Field{field}}
}

func (l *listing) settingFields() (fields []*domain.Field) {
	for _, g := range l.settings {
		fields = append(fields, g.fields...)
	}
	return fields
}

func (l *listing) checks() []*domain.Field {
	return random.Filter(l.settingFields(), func(f *domain.Field) bool { return f.Flag })
}

func (l *listing) isCheck(option *domain.Option) bool {
	return slices.Contains(l.checks(), option.Field)
}

// hasLongMenu reports whether the settings make the menu scroll.
func (l *listing) hasLongMenu() bool { return len(l.settings) > 1 }

func isTicked(option *domain.Option) bool {
	return option.Field.Flag && option == option.Field.Options[1]
}

// configuring stands for a request's settings where one option is called for.
var configuring = &domain.Option{Field: &domain.Field{}}

// drawWantedSettings gives a request two checks and a radio option, or all that its example has of one group. It reports whether they will do.
func (l *listing) drawWantedSettings(r *random.Rand, req *request) bool {
	checks := random.Filter(l.settings, settingGroup.isChecks)
	radios := random.Filter(l.settings, func(g settingGroup) bool { return !g.isChecks() })
	if len(checks) == 0 || len(radios) == 0 {
		return false
	}
	if req.example != nil {
		req.group = random.Pick(r, checks)
		for _, field := range req.group.fields {
			req.settings = append(req.settings, req.example.values[field])
		}
	} else {
		for _, field := range append(random.Sample(r, l.checks(), 2), random.Pick(r, radios).fields...) {
			req.settings = append(req.settings, random.Pick(r, field.Options))
		}
	}
	// Each row lacks a tick and something else, but not always everything: clicking whatever the goal names must not pay.
	return !slices.ContainsFunc(req.todo, func(row *listedRow) bool {
		lacking := req.settingsLacking(row)
		return len(lacking) < 2 || len(lacking) > 3 || !slices.ContainsFunc(lacking, isTicked)
	})
}

func (req *request) settingsLacking(row *listedRow) []*domain.Option {
	return random.Filter(req.settings, func(option *domain.Option) bool { return !row.has(option) })
}

// overridesOf spells some checks and radio options as a scene does.
func overridesOf(options []*domain.Option) (o scene.Overrides) {
	for _, option := range options {
		if option.Field.Flag {
			o.Checked = with(o.Checked, option.Item, isTicked(option))
		} else {
			o.Radio = with(o.Radio, option.Item, option.Text)
		}
	}
	return o
}

// settingItems lists the menu's groups of checks and its radio groups. A row's own state overrides their values.
func (l *listing) settingItems() (items []scene.MenuItem) {
	for _, g := range l.settings {
		item := scene.MenuItem{Kind: scene.MenuGroup, Label: g.heading}
		if g.isChecks() {
			for _, field := range random.Filter(g.fields, l.hasSetting) {
				item.Items = append(item.Items, scene.MenuItem{Kind: scene.MenuCheck, Label: field.Name, Needs: l.refusal(field.Options[1])})
			}
		} else {
			for _, option := range g.fields[0].Options {
				item.Options = append(item.Options, option.Text)
			}
			item.Kind, item.Value = scene.MenuRadio, item.Options[0]
		}
		items = append(items, item)
	}
	return items
}

// hasSetting reports whether the menu has a check or radio group after all.
func (l *listing) hasSetting(field *domain.Field) bool {
	return !slices.Contains(l.absent, field.Options[1])
}
