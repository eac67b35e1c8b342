package generate

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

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
func Derive(r *random.Rand, a goal.Predicate, h Hints) goal.Goal {
	var p goal.Goal
	for _, d := range domainsFor(r, a) {
		p = d.derive(r, a, h)
		// Only by chance does a domain use the target's label for something else.
		text := strings.Split(bodyText(p.Scene), "\n")
		if !slices.ContainsFunc(p.Scene.Targets(), func(o scene.Surface) bool { return repeats(text, o.Label) || repeats(text, o.Column) }) {
			break
		}
	}
	return p
}

func repeats(list []string, word string) bool {
	return word != "" && slices.Contains(list[slices.Index(list, word)+1:], word)
}

// labelsOf lists the menu labels that an answer names.
func labelsOf(a goal.Predicate) []string {
	return slices.Concat(a.Path, slices.Sorted(maps.Keys(a.Checks)), slices.Sorted(maps.Keys(a.Radios)))
}

// domainsFor orders the domains by how many of the answer's words they use.
func domainsFor(r *random.Rand, a goal.Predicate) []*domain {
	domains := random.Sample(r, content().domains, len(content().domains))
	score := map[*domain]int{}
	for _, d := range domains {
		for _, word := range wordsOf(a.Target) {
			score[d] += 2 * d.affinity[word]
		}
		for _, word := range wordsOf(labelsOf(a)...) {
			score[d] += min(d.affinity[word], 1)
		}
	}
	slices.SortStableFunc(domains, func(a, b *domain) int { return score[b] - score[a] })
	return domains
}

func (d *domain) derive(r *random.Rand, a goal.Predicate, h Hints) goal.Goal {
	pl := plan{domain: d, look: h.Look, layout: h.Layout, owners: h.Owners}
	if h.OrMore {
		pl.owners += r.Below(3)
	}
	row, column, isCell := strings.Cut(a.Target, "__")
	if isCell = isCell && row != "" && column != "" && h.Primitive != "tree"; !isCell {
		row, column = a.Target, ""
	}
	pl.column, pl.names = column, extend(d.namesLike(r, row), pl.owners+6)
	pl.arrange(r, h.Primitive, isCell)

	menu, first := d.menuAround(r, a, h)
	if first != nil && (h.Guidance == "visual" || h.Guidance == "mixed") {
		pl.reference = referenceTo(r, menu, first, h.Guidance)
	}
	p := goal.Goal{Scene: pl.fitted(r, menu), Predicate: a}
	if p.Target == "" {
		p.Target = chooseTarget(r, p.Scene, menuKey, pl.form, 0)
	} else if _, ok := p.Surface(); !ok {
		p.Target = row // a table of rows was called for
	}
	bringIntoView(p, 0)
	setStart(p, r)
	nudge(r, p.Scene)
	return p
}

// arrange settles the layout, frame and form from what the record calls for.
func (pl *plan) arrange(r *random.Rand, primitive string, isCell bool) {
	pl.frame = map[string]scene.FrameKind{"drawer": scene.FrameDrawer, "dialog": scene.FrameModal}[primitive]
	if formsOf[pl.layout] == nil {
		pl.layout = random.OneOf(r, "isolated_card", "inline_surface", "dashboard_panel")
		if primitive != "" || isCell {
			pl.layout = "inline_surface"
		}
	}
	pl.chooseForm(r)
	switch {
	case isCell:
		pl.form = "table_cell"
	case primitive == "tree":
		pl.form = "tree_node"
	case primitive == "table" || pl.form == "table_cell":
		pl.form = "table_row"
	case pl.form == "shape" && !fitsShape(pl.names[0], []int{96, 40}):
		pl.form = "row"
	}
}

// namesLike returns label followed by names that could be its siblings.
func (d *domain) namesLike(r *random.Rand, label string) []string {
	const count = 12
	names := []string{label}
	first, _, _ := strings.Cut(label, " ")
	add := func(name string) {
		if !slices.ContainsFunc(names, func(n string) bool { return strings.Contains(name, n) || strings.Contains(n, name) }) {
			names = append(names, name)
		}
	}
	// The nearest of a series come first, the side being left to chance so that the label's rank is too.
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
	switch series := listWith(content().Series, first); {
	case label == "":
		return d.pairedNames(r)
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
			add(m[1] + random.Pick(r, content().SlugSuffixes) + m[2])
		} else if misses := nearMisses(label); len(misses) > 0 {
			add(random.Pick(r, misses))
		}
	}
	for _, name := range d.pairedNames(r) {
		add(name)
	}
	return names
}
