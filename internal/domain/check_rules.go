package domain

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

func (r *reader) checkRules(c *Collection) {
	options := c.settable().texts()
	blockable := append(slices.Clone(options), c.Remove.Item)
	for _, f := range c.Fields {
		if f.Submenu != "" && !slices.Contains(blockable, f.Name) {
			blockable = append(blockable, f.Name)
		}
	}
	known := len(r.List)
	name := func(at problem.Path, text, what string, among []string) {
		if i := slices.Index(among, text); i < 0 {
			r.Add(at, "%q is not %s%s", text, what, suggest.Hint(text, among))
		} else if slices.Contains(among[i+1:], text) {
			r.Add(at, "%q is in the menu twice, so a rule cannot name it", text)
		}
	}
	for key, rules := range map[string][]Rule{"prerequisites": c.Prerequisites, "dependencies": c.Dependencies} {
		for i, rule := range rules {
			at := atCollection.To(key, i)
			r.require(at, "blocks", len(rule.Blocks) > 0, "what the rule disables")
			name(at.To("until"), rule.Until, "an option that the menu can set", options)
			for _, blocked := range rule.Blocks {
				name(at.To("blocks"), blocked, "an option, a field with a submenu, or the item that removes", blockable)
			}
			if key == "dependencies" && !strings.Contains(rule.Reason, "%") {
				r.Add(at.To("reason"), "the reason needs %% where it names the other row")
			}
		}
	}
	if len(r.List) == known {
		r.checkPrerequisites(c)
	}
}

func (r *reader) checkPrerequisites(c *Collection) {
	for i := range c.Prerequisites {
		rule, at := &c.Prerequisites[i], atCollection.To("prerequisites", i)
		for _, o := range append(c.settable(), c.Removal()) {
			if rule.Covers(o) && c.PrerequisiteOf(o) != rule {
				r.Add(at.To("blocks"), "%q has a prerequisite already, and can have only one", o.Item)
				break
			}
		}
		next := rule
		for range c.Prerequisites {
			next = c.PrerequisiteOf(c.Option(next.Until))
			if next == rule {
				r.Add(at.To("until"), "%q is itself blocked until it is set, so nothing could ever lift this rule", rule.Until)
			}
			if next == nil || next == rule {
				break
			}
		}
	}
}
