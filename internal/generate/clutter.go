package generate

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// widgetsFor is how many widgets make a level of clutter.
var widgetsFor = map[string]int{"none": 0, "low": 1, "medium": 3, "high": 6}

// strips returns n widgets, or as many as there are words for, in groups of one kind.
func (w widgetWords) strips(r *random.Rand, n int) [][]scene.Node {
	toolbar := []scene.Node{{Kind: scene.KindChips, Labels: random.Sample(r, w.Chips, 3)}}
	for i, label := range w.Buttons {
		toolbar = append(toolbar, scene.Node{Kind: scene.KindButton, Label: label, Primary: i == 0})
	}
	var switches, sliders, stats []scene.Node
	for _, label := range random.Sample(r, w.Switches, r.Between(2, 3)) {
		switches = append(switches, scene.Node{Kind: scene.KindSwitch, Label: label, Checked: r.Coin()})
	}
	for _, label := range w.Sliders {
		sliders = append(sliders, scene.Node{Kind: scene.KindSlider, Label: label, Value: fill(r, "#0")})
	}
	for _, stat := range random.Sample(r, w.Stats, 3) {
		stats = append(stats, scene.Node{Kind: scene.KindStat, Label: stat[0], Value: fill(r, stat[1])})
	}
	all := [][]scene.Node{
		toolbar, switches, sliders, stats,
		{{Kind: scene.KindBanner, Text: w.Notes[0], Tone: random.OneOf(r, "info", "warning")}},
		{{Kind: scene.KindText, Text: w.Notes[1]}},
	}
	random.Shuffle(r, all)
	var strips [][]scene.Node
	for _, strip := range all {
		// One figure alone would stretch across the frame.
		if strip = strip[:min(len(strip), n)]; len(strip) > 1 || len(strip) == 1 && strip[0].Kind != scene.KindStat {
			strips, n = append(strips, strip), n-len(strip)
		}
	}
	return strips
}

// inRow lays a strip out side by side.
func inRow(strip []scene.Node) scene.Node {
	if len(strip) == 1 && strip[0].Kind != scene.KindButton {
		return strip[0]
	}
	return scene.Node{Kind: scene.KindBox, Dir: "row", Children: strip}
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

// pad appends n widgets whose words repeat no label in the scene.
func pad(r *random.Rand, s *scene.Scene, n int) {
	surfaces, text := s.Surfaces(), strings.Split(bodyText(s), "\n")
	clashes := func(word string) bool {
		return word != "" && (slices.Contains(text, word) || slices.ContainsFunc(surfaces, func(o scene.Surface) bool {
			return strings.Contains(word, o.Label) || o.Column != "" && strings.Contains(word, o.Column)
		}))
	}
	const all = 100
	for _, strip := range content().Padding.strips(r, all) {
		strip = slices.DeleteFunc(strip, func(w scene.Node) bool {
			return clashes(w.Label) || clashes(w.Text) || clashes(w.Value) || slices.ContainsFunc(w.Labels, clashes)
		})
		if strip = strip[:min(len(strip), n)]; len(strip) > 0 {
			s.Body, n = append(s.Body, inRow(strip)), n-len(strip)
		}
	}
}

// thin removes widgets, and the boxes that this empties, until *keep more have
// been passed. It spares text that a check shows, a reference's caption, and
// whatever makes a box scroll.
func thin(nodes []scene.Node, keep *int) []scene.Node {
	captioned := len(nodes) == 2 && slices.ContainsFunc(nodes, func(n scene.Node) bool { return n.Kind == scene.KindReference })
	var kept []scene.Node
	for _, n := range nodes {
		switch {
		case n.Kind == scene.KindBox && n.Height == 0 && len(n.Children) > 0:
			if n.Children = thin(n.Children, keep); len(n.Children) == 0 {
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
