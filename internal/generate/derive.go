package generate

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Hints are what a record says about a scene that it does not have. Any may be empty.
type Hints struct {
	// Look has every field set.
	Look                        scene.Look
	Layout, Guidance, Primitive string
	// Owners is the number of targets, or the least if OrMore is set.
	Owners int
	OrMore bool
	// Depth is that of a check or radio group; a path has its own.
	Depth  int
	Scroll bool
	// Button is the label of the footer's button that the answer presses.
	Button string
}

// MaxOwners is the most targets that Derive composes.
const MaxOwners = 500

// Derive composes a scene around an answer, choosing its target if it has none.
// The answer must name at least one item, unless its shape is Open.
func Derive(r *random.Rand, answer goal.Predicate, hints Hints) goal.Goal {
	var g goal.Goal
	for _, d := range domainsFor(r, answer) {
		g = vocabularyOf(d).derive(r, answer, hints)
		// Only by chance does a domain use the target's label for something else.
		text := strings.Split(bodyText(g.Scene), "\n")
		if !slices.ContainsFunc(g.Scene.Targets(), func(o scene.Surface) bool { return repeats(text, o.Label) || repeats(text, o.Column) }) {
			break
		}
	}
	return g
}

func repeats(list []string, word string) bool {
	return word != "" && slices.Contains(list[slices.Index(list, word)+1:], word)
}

// labelsOf lists the menu labels that an answer names.
func labelsOf(answer goal.Predicate) []string {
	return slices.Concat(answer.Path, slices.Sorted(maps.Keys(answer.Checks)), slices.Sorted(maps.Keys(answer.Radios)))
}

// affinities says, by domain, how much each word speaks for it: a keyword much, and a word of its labels a little.
var affinities = sync.OnceValue(func() map[string]map[string]int {
	all := map[string]map[string]int{}
	for _, d := range domain.All() {
		v, affinity := d.Vocabulary, map[string]int{}
		for _, word := range wordsOf(slices.Concat(slices.Concat(v.Actions...), slices.Concat(v.Radios...), v.Checks, v.Names)...) {
			affinity[word] = 1
		}
		for _, word := range v.Keywords {
			affinity[word] = 3
		}
		all[d.Name] = affinity
	}
	return all
})

// domainsFor orders the domains by how many of the answer's words they use.
func domainsFor(r *random.Rand, answer goal.Predicate) []*domain.Domain {
	domains := domain.All()
	random.Shuffle(r, domains)
	score := map[*domain.Domain]int{}
	for _, d := range domains {
		affinity := affinities()[d.Name]
		for _, word := range wordsOf(answer.Target) {
			score[d] += 2 * affinity[word]
		}
		for _, word := range wordsOf(labelsOf(answer)...) {
			score[d] += min(affinity[word], 1)
		}
	}
	slices.SortStableFunc(domains, func(a, b *domain.Domain) int { return score[b] - score[a] })
	return domains
}

func (v vocabulary) derive(r *random.Rand, answer goal.Predicate, hints Hints) goal.Goal {
	b := builder{vocabulary: v, look: hints.Look, layout: hints.Layout, owners: hints.Owners}
	if hints.OrMore {
		b.owners += r.Below(3)
	}
	row, column, isCell := strings.Cut(answer.Target, "__")
	isCell = isCell && row != "" && column != "" && hints.Primitive != "tree"
	if !isCell {
		row, column = answer.Target, ""
	}
	b.column, b.names = column, padNames(v.namesLike(r, row), b.owners+6)
	b.arrange(r, hints.Primitive, isCell)

	menu, first := v.menuAround(r, answer, hints)
	if first != nil && (hints.Guidance == "visual" || hints.Guidance == "mixed") {
		b.reference = referenceTo(r, menu, first, hints.Guidance)
	}
	g := goal.Goal{Scene: b.sceneThatFits(r, menu), Predicate: answer}
	if g.Target == "" {
		g.Target = chooseTarget(r, g.Scene, mainMenu, b.form, 0)
	} else if _, ok := g.Surface(); !ok {
		g.Target = row // a table of rows was called for
	}
	bringIntoView(g, 0)
	drawStartingState(g, r)
	nudge(r, g.Scene)
	return g
}

// arrange settles the layout, frame and form from what the record calls for.
func (b *builder) arrange(r *random.Rand, primitive string, isCell bool) {
	switch primitive {
	case "drawer":
		b.frame = scene.FrameDrawer
	case "dialog":
		b.frame = scene.FrameModal
	}
	if formsOf[b.layout] == nil {
		b.layout = random.OneOf(r, "isolated_card", "inline_surface", "dashboard_panel")
		if primitive != "" || isCell {
			b.layout = "inline_surface"
		}
	}
	b.chooseForm(r)
	switch {
	case isCell:
		b.form = "table_cell"
	case primitive == "tree":
		b.form = "tree_node"
	case primitive == "table" || b.form == "table_cell":
		b.form = "table_row"
	case b.form == "shape" && !fitsShape(b.names[0], []int{96, 40}):
		b.form = "row"
	}
}

// namesLike returns label followed by names that could be its siblings.
func (v vocabulary) namesLike(r *random.Rand, label string) []string {
	const count = 12
	names := []string{label}
	first, _, _ := strings.Cut(label, " ")
	add := func(name string) {
		if !slices.ContainsFunc(names, func(n string) bool { return strings.Contains(name, n) || strings.Contains(n, name) }) {
			names = append(names, name)
		}
	}
	// around adds the nearest members of a series first. Whether each is below or above the label
	// is left to chance, so that the label's rank among them is random too.
	around := func(at, lo, hi int, spell func(int) string) {
		for down, up, tries := at-1, at+1, 0; len(names) < count && tries < 4*count; tries++ {
			if down >= lo && (up > hi || r.Coin()) {
				add(spell(down))
				down--
			} else if up <= hi {
				add(spell(up))
				up++
			}
		}
	}
	number, letter := numbered.FindStringSubmatch(label), lettered.FindStringSubmatch(label)
	switch series := listWith(commonWords().Series, first); {
	case label == "":
		return v.pairedNames(r)
	case isCoded(label):
		for range count {
			add(label[:len(label)-4] + randomCode(r))
		}
	case number != nil:
		at, _ := strconv.Atoi(number[2])
		around(at, 1, at+4*count, func(n int) string { return fmt.Sprintf("%s%0*d", number[1], len(number[2]), n) })
	case letter != nil:
		around(int(letter[2][0]), 'A', 'Z', func(n int) string { return letter[1] + string(rune(n)) })
	case series != nil:
		for _, word := range random.Sample(r, series, len(series)) {
			add(word + label[len(first):])
		}
	default:
		// One near miss, so that the label is not the odd one out.
		if m := fileName.FindStringSubmatch(label); m != nil {
			add(m[1] + random.Pick(r, commonWords().SlugSuffixes) + m[2])
		} else if misses := nearMisses(label); len(misses) > 0 {
			add(random.Pick(r, misses))
		}
	}
	for _, name := range v.pairedNames(r) {
		add(name)
	}
	return names
}
