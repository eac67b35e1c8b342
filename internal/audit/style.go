package audit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// checkStyle shows that neither markup nor style gives the goal's target away:
// it must equal one of the other targets of its form, and one of the decoys.
func (t *trial) checkStyle(surfaces []scene.Surface, measured []*surfaceMeasure) {
	i := slices.IndexFunc(surfaces, func(s scene.Surface) bool { return s.ID == t.plan.target })
	if i < 0 || measured[i] == nil {
		return
	}
	goal, traits := surfaces[i], measured[i].Traits
	tones := map[string]int{}
	nearest := map[string][]string{}
	for j, s := range surfaces {
		if j == i || s.Form != goal.Form || measured[j] == nil {
			continue
		}
		tones[s.Node.Tone]++
		if s.Node.Tone != goal.Node.Tone || stripe(s) != stripe(goal) || isBranch(s.Node.Nodes, s.Owner) != isBranch(goal.Node.Nodes, goal.Owner) {
			continue
		}
		peers := "the other targets"
		if s.Menu == "" {
			peers = "the decoys"
		}
		found := differences(traits, measured[j].Traits)
		if best, seen := nearest[peers]; !seen || len(found) < len(best) {
			nearest[peers] = found
		}
	}
	t.require(len(tones) != 1 || tones[goal.Node.Tone] > 0, CheckStyle, "%q alone has the tone %q", goal.ID, goal.Node.Tone)
	for _, peers := range slices.Sorted(maps.Keys(nearest)) {
		for _, difference := range nearest[peers] {
			t.report(CheckStyle, "%q differs from %s: %s", goal.ID, peers, difference)
		}
	}
}

// stripe tells apart the rows that a striped table shades.
func stripe(s scene.Surface) int {
	if !s.Node.Striped {
		return 0
	}
	return slices.IndexFunc(s.Node.Rows, func(r scene.Row) bool { return r.Label == s.Label }) % 2
}

// isBranch tells apart the tree nodes that have children, which are marked as expanded.
func isBranch(nodes []scene.TreeNode, owner *scene.Owner) bool {
	for i := range nodes {
		if n := &nodes[i]; &n.Owner == owner && len(n.Children) > 0 || isBranch(n.Children, owner) {
			return true
		}
	}
	return false
}

func differences(a, b map[string]string) (found []string) {
	names := maps.Clone(a)
	maps.Copy(names, b)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		x, inA := a[name]
		y, inB := b[name]
		switch {
		case inA != inB:
			found = append(found, "only one has "+name)
		case x != y:
			found = append(found, fmt.Sprintf("%s is %q, not %q", name, x, y))
		}
	}
	return found
}
