package agent

import (
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
)

func TestRandomIsValidAndSeededByTheEpisode(t *testing.T) {
	o := Observation{AXTree: "RootWebArea ''\n\t[4] row 'a'\n\t\t[7] button 'b'", Marks: []string{"7"}}
	for _, rules := range []dialect.Rules{{Mode: "pixel"}, {Mode: "pixel", Space: dialect.Space{Grid1000: true}}, {Mode: "ax_tree"}, {Mode: "som"}} {
		rules.Width, rules.Height = 1024, 640
		ids := map[string]bool{}
		play := func(key results.Key) (calls []string) {
			seen := o
			if !rules.UsesIDs() {
				seen = Observation{}
			}
			player := Random{}.Start(Episode{Key: key, Rules: rules})
			for range 300 {
				decision, _ := player(t.Context(), seen)
				read, err := dialect.ParseCall(decision.Action, rules.Space)
				if err != nil {
					t.Fatalf("%s: %v", decision.Action, err)
				}
				ids[read.Ops[0].Element], calls = true, append(calls, decision.Action)
			}
			return calls
		}
		first := play(results.Key{Task: "t", Library: "mui"})
		for key, same := range map[results.Key]bool{
			{Task: "t", Library: "mui"}: true, {Task: "u", Library: "mui"}: false, {Task: "t", Library: "antd"}: false, {Task: "t", Library: "mui", Seed: 1}: false,
		} {
			if slices.Equal(first, play(key)) != same {
				t.Errorf("%+v, %v: the same choices should be %t", rules, key, same)
			}
		}
		if ids["4"] != (rules.Mode == "ax_tree") || ids["7"] != rules.UsesIDs() {
			t.Errorf("%+v used the ids %v", rules, ids)
		}
	}
}
