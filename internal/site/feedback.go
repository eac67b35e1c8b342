package site

import (
	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// Feedback tells a person what their choices did and how they were judged. web/bar.ts mirrors it.
type Feedback struct {
	Seq int `json:"seq"`
	// Lines has one for each of the latest choices, the oldest first.
	Lines []Line `json:"lines"`
	// Result is "solved" or "failed" once the episode is over, and the last line then holds the verdict.
	Result string `json:"result"`
}

// A Line is one choice. Its Judgement and Tone are empty while the verdict awaits a claim.
type Line struct {
	Did       string `json:"did"`
	Judgement string `json:"judgement"`
	Tone      string `json:"tone"`
}

// The values of Line.Tone.
const (
	good  = "good"
	bad   = "bad"
	mixed = "mixed"
)

// judgedEvents bounds the work of one call of Explain, since each judgement plans the rest of the task.
const judgedEvents = 200

// Withheld is the feedback for a browser that may not be told anything about the task.
func Withheld(seq int) Feedback {
	const why = "Nothing is judged here while this browser has an unfinished episode of the same task in benchmark mode."
	return Feedback{Seq: seq, Lines: []Line{{Judgement: why, Tone: mixed}}}
}

// Explain gives the feedback on a log.
func Explain(t *task.Task, log []scene.Event) (Feedback, error) {
	f := Feedback{Seq: len(log), Lines: []Line{}}
	judge := check.NewJudge(t)
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	names := goal.NewNamer(solved.Index)
	for i, e := range log {
		c := choice{Event: e, task: t, goal: solved, names: names, was: judge.State()}
		recent := len(log)-i <= judgedEvents
		if recent {
			c.before = judge.Verdict()
		}
		if err := judge.Add(e); err != nil {
			return f, err
		}
		if !recent {
			continue
		}
		c.Path = goal.ChosenPath(c.was, e)
		c.now, c.after, c.irreversible = judge.State(), judge.Verdict(), judge.Irreversible()
		line := Line{Did: c.describe()}
		if c.after.Final() {
			line.Judgement, line.Tone = c.conclude()
			f.Lines = append(f.Lines, line)
			f.Result = "failed"
			if c.after.Success {
				f.Result = "solved"
			}
			return f, nil
		}
		if line.Did != "" {
			line.Judgement, line.Tone = c.judge()
			f.Lines = append(f.Lines, line)
		}
	}
	if t.Rules.Finish == task.FinishAgent { // checking the work is part of the task
		for i, line := range f.Lines {
			f.Lines[i] = Line{Did: line.Did}
		}
	}
	return f, nil
}
