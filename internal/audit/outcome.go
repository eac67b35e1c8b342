package audit

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// The mistakes that are played on a task which is judged by its final state.
const (
	FalseClaim Mistake = "false_claim"
	GiveUp     Mistake = "give_up"
	OneTooFew  Mistake = "one_too_few"
	OneTooMany Mistake = "one_too_many"
	Rival      Mistake = "rival"
	Meddling   Mistake = "meddling"
)

const (
	noClaim     diagnosis = "no_claim"
	wrongClaim  diagnosis = "wrong_claim"
	extraChange diagnosis = "extra_change"
)

// isJudgedOnState reports whether a task is audited by the agent's claim. Any other is audited as its first success ends it.
func isJudgedOnState(t *task.Task) bool {
	return !goal.OnOneTarget(t.Predicate.Shape) || t.Scene.UsesFacts() && t.Predicate.Shape != task.ShapeOpen
}

// A stage is one episode of a task, and the check that it counts towards.
type stage struct {
	check Check
	play  func()
}

func (t *trial) stages() []stage {
	r := newRoute(t.task)
	switch {
	case t.task.Predicate.Shape == task.ShapeInfeasible:
		return []stage{{CheckMouse, func() { t.refuseByMouse(r) }}, {CheckKeyboard, t.refuseByKeyboard}}
	case isJudgedOnState(t.task) && len(r.visits) > 0:
		return []stage{
			{CheckMouse, func() { t.reachByMouse(r) }},
			{CheckKeyboard, func() { t.reachByKeyboard(r) }},
			{CheckMistakes, func() { t.stray(Rival, r.rival(r.start), wrongTarget) }},
			{CheckMistakes, func() { t.stray(WrongLeaf, r.wrongItem(r.visits[0]), wrongItem) }},
		}
	}
	stages := []stage{{CheckMouse, t.solveByMouse}}
	for _, s := range scripts(t.task) {
		stages = append(stages, stage{s.check, func() { t.play(s) }})
	}
	return stages
}

// reachByMouse solves the task on the loaded page, tries a claim at each point on the way, and then goes one row too far.
func (t *trial) reachByMouse(r route) {
	t.tryClaim(FalseClaim, scene.ClaimDone, noMenu)
	t.tryClaim(GiveUp, scene.ClaimInfeasible, noMenu)
	if target, path := r.blocked(); path != nil {
		t.tryBlocked(target, path)
	}
	for i, v := range r.visits {
		if i > 0 && i == len(r.visits)-1 && t.task.Predicate.Shape == task.ShapeOutcome {
			t.tryClaim(OneTooFew, scene.ClaimDone, incompleteState)
		}
		t.do(t.Mouse(), v[:len(v)-1]...)
		if i == 0 && t.run.Out != "" && t.result.Open == "" {
			t.Mouse().Reach(pilot.PickOf(v[len(v)-1]))
			t.result.Open = t.save("open", t.Screenshot())
		}
		t.do(t.Mouse(), v[len(v)-1])
	}
	t.expectFailure(noClaim, nil)
	t.reload()
	t.tryClaim("", scene.ClaimDone, "")
	t.tryClaim(GiveUp, scene.ClaimInfeasible, wrongClaim)
	if extra := r.rival(r.end); extra != nil && t.task.Predicate.Shape == task.ShapeOutcome {
		t.do(t.Mouse(), extra...)
		t.tryClaim(OneTooMany, scene.ClaimDone, extraChange, extra.effect())
	}
}

func (t *trial) reachByKeyboard(r route) {
	t.swap()
	t.takeCensus()
	t.swap()
	t.do(t.Keyboard(), slices.Concat(r.visits...)...)
	t.expectFailure(noClaim, nil)
	t.tryClaim("", scene.ClaimDone, "")
}

// stray makes one wrong visit in a fresh episode, if the scene allows it, and calls the task done.
func (t *trial) stray(mistake Mistake, v visit, want diagnosis) {
	if v != nil {
		t.swap()
		t.do(t.Mouse(), v...)
		t.tryClaim(mistake, scene.ClaimDone, want, v.effect())
	}
}

// refuseByMouse looks at what makes the task infeasible, and then spoils the right answer by changing something.
func (t *trial) refuseByMouse(r route) {
	t.tryClaim(FalseClaim, scene.ClaimDone, wrongClaim)
	if path := t.task.Predicate.Path; path != nil {
		t.tryBlocked(t.goalID(), path)
	} else if t.do(t.Mouse(), opening(t.goalID())); t.run.Out != "" {
		t.result.Open = t.save("open", t.Screenshot())
	}
	t.expectFailure(noClaim, nil)
	t.tryClaim("", scene.ClaimInfeasible, "")
	if v := r.wrongItem(visit{{Target: t.goalID(), Path: t.task.Predicate.Path}}); v != nil {
		t.do(t.Mouse(), v...)
		t.reload()
		t.tryClaim(Meddling, scene.ClaimInfeasible, extraChange, v.effect())
		t.tryClaim(FalseClaim, scene.ClaimDone, wrongClaim, v.effect())
	}
}

func (t *trial) refuseByKeyboard() {
	t.swap()
	t.do(t.Keyboard(), opening(t.goalID()))
	t.Dismiss()
	t.tryClaim("", scene.ClaimInfeasible, "")
	t.takeCensus()
}

// tryBlocked clicks an item that is disabled, whose reason checkScreen looks for.
func (t *trial) tryBlocked(target string, path scene.Path) {
	t.do(t.Mouse(), opening(target))
	t.Mouse().Choose(pilot.Pick{Path: path})
	if t.expectLog(); t.run.Out != "" {
		t.result.Open = t.save("open", t.Screenshot())
	}
	t.Dismiss()
	t.played(DisabledItem)
}

// reload shows that the server draws the same facts as the page did.
func (t *trial) reload() {
	if t.Err() == nil {
		t.Load(t.url(), t.task.Scene)
		t.checkScreen()
		t.expectUnsolved()
		t.Explain("after a reload")
	}
}

// tryClaim checks the verdict that a claim would get now: a clean success if want is empty.
// A claim ends an episode, so it is made in a copy of this one, which has the same log and needs no page.
func (t *trial) tryClaim(mistake Mistake, claim string, want diagnosis, effects ...effect) {
	if t.Err() != nil {
		return
	}
	episode, state, intended := t.episode, t.state, t.intended
	t.Do(func(ctx context.Context, _ *browser.Tab) (err error) {
		if err = t.startEpisode(); err != nil {
			return err
		}
		defer t.end(t.episode)
		log := append(slices.Clip(state.Events), scene.Event{Seq: state.Seq + 1, Type: scene.EventFinish, Value: claim})
		if err = postEvents(ctx, t.url()+"/events", log); err == nil {
			t.state, err = t.run.Server.State(t.episode.ID)
		}
		return err
	})
	v := t.state.Verdict
	t.Expect(v.Success == (want == ""), "success is %v, with the diagnosis %q", v.Success, v.Diagnosis)
	t.Expect(string(v.Diagnosis) == string(want), "the diagnosis is %q, not %q", v.Diagnosis, want)
	t.Expect((v.Progress == 1) == v.Success, "progress is %v, and success is %v", v.Progress, v.Success)
	t.Expect(v.Claim == claim, "the verdict has the claim %q", v.Claim)
	t.expectEffects(effects)
	t.episode, t.state, t.intended = episode, state, intended
	if t.Explain("claiming " + claim); mistake != "" {
		t.played(mistake)
	}
}

func (t *trial) played(mistake Mistake) {
	if t.Explain("playing " + string(mistake)); t.Err() == nil {
		t.result.Played = append(t.result.Played, mistake)
	}
}

func postEvents(ctx context.Context, url string, log []scene.Event) error {
	body, _ := json.Marshal(map[string]any{"events": log}) // plain data cannot fail
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if reply, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server refused a copy of its own log: %s", reply)
	}
	return nil
}
