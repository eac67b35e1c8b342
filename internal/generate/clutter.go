package generate

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// widgetsFor is how many widgets make a level of clutter.
var widgetsFor = map[string]int{"none": 0, "low": 1, "medium": 3, "high": 6}

// widgetGroups returns n widgets, or as many as there are words for, in groups of one kind.
func widgetGroups(r *random.Rand, w domain.WidgetWords, n int) [][]scene.Node {
	toolbar := []scene.Node{{Kind: scene.KindChips, Labels: random.Sample(r, w.Chips, 3)}}
	for i, label := range w.Buttons {
		toolbar = append(toolbar, scene.Node{Kind: scene.KindButton, Label: label, Primary: i == 0})
	}
	var switches, sliders, stats []scene.Node
	for _, label := range random.Sample(r, w.Switches, r.Between(2, 3)) {
		switches = append(switches, scene.Node{Kind: scene.KindSwitch, Label: label, Checked: r.Coin()})
	}
	for _, label := range w.Sliders {
		sliders = append(sliders, scene.Node{Kind: scene.KindSlider, Label: label, Value: fillDigits(r, "#0")})
	}
	for _, stat := range random.Sample(r, w.Stats, 3) {
		stats = append(stats, scene.Node{Kind: scene.KindStat, Label: stat[0], Value: fillDigits(r, stat[1])})
	}
	all := [][]scene.Node{
		toolbar, switches, sliders, stats,
		{{Kind: scene.KindBanner, Text: w.Notes[0], Tone: random.OneOf(r, "info", "warning")}},
		{{Kind: scene.KindText, Text: w.Notes[1]}},
	}
	random.Shuffle(r, all)
	var groups [][]scene.Node
	for _, group := range all {
		group = group[:min(len(group), n)]
		// One figure alone would stretch across the frame.
		if len(group) > 1 || len(group) == 1 && group[0].Kind != scene.KindStat {
			groups = append(groups, group)
			n -= len(group)
		}
	}
	return groups
}

// inRow lays a group out side by side.
func inRow(group []scene.Node) scene.Node {
	if len(group) == 1 && group[0].Kind != scene.KindButton {
		return group[0]
	}
	return scene.Node{Kind: scene.KindBox, Dir: "row", Children: group}
}

func countWidgets(s *scene.Scene) int {
	count := 0
	for n := range s.Nodes() {
		if n.Kind.IsClutter() {
			count++
		}
	}
	return count
}

// addWidgets appends n widgets whose words repeat no label in the scene.
func addWidgets(r *random.Rand, s *scene.Scene, n int) {
	surfaces, text := s.Surfaces(), strings.Split(bodyText(s), "\n")
	clashes := func(word string) bool {
		return word != "" && (slices.Contains(text, word) || slices.ContainsFunc(surfaces, func(o scene.Surface) bool {
			return strings.Contains(word, o.Label) || o.Column != "" && strings.Contains(word, o.Column)
		}))
	}
	const all = 100
	for _, group := range widgetGroups(r, commonWords().Padding, all) {
		group = slices.DeleteFunc(group, func(w scene.Node) bool {
			return clashes(w.Label) || clashes(w.Text) || clashes(w.Value) || slices.ContainsFunc(w.Labels, clashes)
		})
		group = group[:min(len(group), n)]
		if len(group) > 0 {
			s.Body = append(s.Body, inRow(group))
			n -= len(group)
		}
	}
}

// removeWidgets removes all but the first *keep widgets, which it counts down, and the boxes that
// this empties. It spares text that a check shows, a reference's caption, and
// whatever makes a box scroll.
func removeWidgets(nodes []scene.Node, keep *int) []scene.Node {
	captioned := len(nodes) == 2 && slices.ContainsFunc(nodes, func(n scene.Node) bool { return n.Kind == scene.KindReference })
	var kept []scene.Node
	for _, n := range nodes {
		switch {
		case n.Kind == scene.KindBox && n.Height == 0 && len(n.Children) > 0:
			n.Children = removeWidgets(n.Children, keep)
			if len(n.Children) == 0 && n.Menu == "" {
				continue
			}
		case !n.Kind.IsClutter(), n.ShowIf != "", captioned && n.Kind == scene.KindText:
		case *keep == 0:
			continue
		default:
			*keep--
		}
		kept = append(kept, n)
	}
	return kept
}
