package env

import (
	"reflect"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

func TestAStrikeIsOverWhenItsStepReturns(t *testing.T) {
	t.Parallel()
	s := ownServer(t, server.Options{Tasks: testutil.Interactions(t)})
	p := join(t, ownPool(t, Options{Server: s}))
	for _, hazard := range []string{scene.HazardLostWrite, scene.HazardBystander} {
		// The second click comes at about the same time as the answer to the first.
		doubleClick := func() (Observation, server.EpisodeState) {
			p.reset(ResetOptions{Task: "lists", Mode: ModeAXTree, Hazard: hazard, Scoring: ScoringShaped})
			p.rightClick("Order 11")
			x, y := p.centreOfItem("Put on hold")
			seen := p.do("mouse_dblclick(%d, %d)", x, y).Observation
			judged, err := s.State(p.State().ID)
			must(t, err)
			return seen, judged
		}
		first, firstJudged := doubleClick()
		seen, judged := doubleClick()
		if area := difference(t, first.Screenshot, seen.Screenshot); !area.Empty() || !reflect.DeepEqual(firstJudged.Events, judged.Events) {
			t.Errorf("under %s equal actions differ in %v, with the logs %v and %v", hazard, area, firstJudged.Events, judged.Events)
		}
		if scene.HazardIn(judged.Events) == nil || p.State().Hazard != hazard {
			t.Fatalf("%s did not strike in %v", hazard, judged.Events)
		}
		if paid := p.State().Return; (paid == 0) != (hazard == scene.HazardLostWrite) {
			t.Errorf("under %s the change has earned %v", hazard, paid)
		}
		if comment := judged.State.Comment; !strings.Contains(seen.AXTree, comment.Author) || !strings.Contains(seen.AXTree, comment.Text) {
			t.Errorf("the tree lacks %+v:\n%s", comment, seen.AXTree)
		}
	}
}
