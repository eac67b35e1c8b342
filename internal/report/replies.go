package report

import (
	"fmt"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
)

// countReplies also warns of all that lowers a score for a reason other than the model's skill.
func (r *Run) countReplies() {
	stops := map[string]int{}
	for _, e := range r.episodes {
		r.Replies.Add(e.Replies)
		if e.Stop != "" {
			stops[e.Stop]++
		}
	}
	if c := r.Replies; c.WithoutAction() > 0 {
		r.Coverage.warn("%s of %s gave no action: %s unread, %s cut off, %s refused",
			number(c.WithoutAction()), plural(c.Total, "reply"), number(c.Unread), number(c.CutOff), number(c.Refused))
	}
	r.Stops = ranked(stops)
	for _, stop := range r.Stops {
		if stop.Name != results.StopFinished {
			r.Coverage.warn("%s failed because %s", plural(stop.Count, "episode"), results.StopMeanings[stop.Name])
		}
	}
	if warning := dialect.OpenerWarning(r.Protocol.Agent.Model, "", r.Protocol.Opener); warning != "" {
		r.Coverage.warn("%s", warning)
	}
}

// replySummary is empty if no model played.
func (r *Run) replySummary() string {
	c := r.Replies
	if c.Total == 0 {
		return ""
	}
	text := fmt.Sprintf("%s, of which %s gave no action; %s", number(c.Total), number(c.WithoutAction()), plural(c.BadActions, "bad action"))
	if c.SafetyChecks > 0 {
		text += ", " + plural(c.SafetyChecks, "safety check")
	}
	return text
}
