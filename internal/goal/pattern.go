package goal

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// A Pattern is a goal in the user's own words, with placeholders for what a seed changes.
// What is put in their place has no words but the scene's labels, so it suits any language.
type Pattern string

const (
	targetPlaceholder = "{target}"
	itemPlaceholder   = "{item}"
	buttonPlaceholder = "{button}"
)

var anyPlaceholder = regexp.MustCompile(`\{\w+\}`)

// Text fills in the pattern for a valid goal in one menu.
func (p Pattern) Text(g Goal) string {
	target, _ := g.Surface()
	name := target.Label
	if target.Column != "" {
		name += " / " + target.Column
	}
	for _, m := range NewNamer(g.Scene.Index()).distinguishing(target) {
		name += " (" + m.bare + ")"
	}
	var items []string
	for _, item := range g.NamedItems() {
		path := append(item.Path.Parent(), item.Label).String()
		switch {
		case item.Kind == scene.MenuRadio:
			path += " → " + g.Radios[item.Label]
		case item.Kind == scene.MenuCheck && g.Checks[item.Label]:
			path += " ☑"
		case item.Kind == scene.MenuCheck:
			path += " ☐"
		}
		items = append(items, path)
	}
	return strings.NewReplacer(targetPlaceholder, name, itemPlaceholder, strings.Join(items, "; "), buttonPlaceholder, g.Button()).Replace(string(p))
}

// Validate checks that the pattern will name the answer at every seed of a valid goal. at is the pattern's place in the record.
func (p Pattern) Validate(at problem.Path, g Goal) (problems problem.List) {
	if !OnOneTarget(g.Shape) {
		problems.Add(at, "seeds do not vary a goal of the kind %s, so it takes no pattern; use browsergym_goal", g.Shape)
		return problems
	}
	allowed, needed := []string{targetPlaceholder}, []string{targetPlaceholder}
	if g.Shape != Open {
		allowed = append(allowed, itemPlaceholder)
	}
	if g.Button() != "" {
		allowed = append(allowed, buttonPlaceholder)
	}
	if g.Shape != Open && !isShownByReference(g) {
		needed = append(needed, itemPlaceholder)
	}
	for _, placeholder := range anyPlaceholder.FindAllString(string(p), -1) {
		if !slices.Contains(allowed, placeholder) {
			problems.Add(at, "this goal has nothing to put for %s%s", placeholder, suggest.Hint(placeholder, allowed))
			return problems
		}
	}
	for _, placeholder := range needed {
		if !strings.Contains(string(p), placeholder) {
			problems.Add(at, "the pattern needs %s, since a seed changes what it stands for", placeholder)
		}
	}
	return problems
}

// isShownByReference reports whether the goal is to choose one item, and a reference in the scene shows which.
func isShownByReference(g Goal) bool {
	items := g.NamedItems()
	return len(g.Path) > 0 && len(items) == 1 && len(ReferencesTo(g.Scene, g.Menu(), items[0].MenuItem)) > 0
}
