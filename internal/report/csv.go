package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

type column struct {
	name  string
	value func(*Run, episode) string
}

func columns() []column {
	text := func(name string, of func(episode) string) column {
		return column{name, func(_ *Run, e episode) string { return asText(of(e)) }}
	}
	count := func(name string, of func(episode) int) column {
		return column{name, func(_ *Run, e episode) string { return strconv.Itoa(of(e)) }}
	}
	// An episode with no verdict leaves these empty, so that a spreadsheet's mean does not take it for a failure.
	judged := func(name string, of func(episode) float64) column {
		return column{name, func(_ *Run, e episode) string {
			if !e.judged() {
				return ""
			}
			return strconv.FormatFloat(of(e), 'f', -1, 64)
		}}
	}
	all := []column{
		{"run", func(r *Run, _ episode) string { return asText(r.Label) }},
		text("task_id", func(e episode) string { return e.TaskID }),
		text("lib", func(e episode) string { return e.Library }),
		{"seed", func(_ *Run, e episode) string { return strconv.FormatInt(e.Seed, 10) }},
		judged("success", func(e episode) float64 { success, _ := outcomes(e.Row); return success }),
		judged("clean_success", func(e episode) float64 { _, clean := outcomes(e.Row); return clean }),
		judged("reward", func(e episode) float64 { return e.Reward }),
		judged("progress", func(e episode) float64 { return e.Progress }),
		judged("steps", func(e episode) float64 { return float64(e.Steps) }),
		judged("duration_seconds", func(e episode) float64 { return e.Duration }),
		text("termination_reason", func(e episode) string { return e.Termination }),
		text("diagnosis", func(e episode) string { return string(e.Diagnosis) }),
		text("mistake", func(e episode) string { return string(e.Mistake) }),
		text("cause", episode.cause),
		count("prompt_tokens", func(e episode) int { return e.PromptTokens }),
		count("completion_tokens", func(e episode) int { return e.CompletionTokens }),
		text("mode", func(e episode) string { return e.Mode }),
		text("family_id", func(e episode) string { return family(e.Row) }),
		text("template", func(e episode) string { return e.Template }),
		text("difficulty_tier", func(e episode) string { return e.Tier }),
		text("layout", func(e episode) string { return e.Layout }),
	}
	for _, f := range scene.Factors() {
		all = append(all, text(f.Name, func(e episode) string { return *f.Field(&e.Look) }))
	}
	all = append(all,
		text("last_action", func(e episode) string { return e.LastAction }),
		text("error_message", episode.errorText),
		text("exp_dir", func(e episode) string { path, _ := e.EpisodePath(e.dir); return path }),
		count("unread_replies", func(e episode) int { return e.Replies.Unread }),
		count("cut_off_replies", func(e episode) int { return e.Replies.CutOff }),
		count("refused_replies", func(e episode) int { return e.Replies.Refused }),
		text("stop_reason", func(e episode) string { return e.Stop }),
		text("claim", func(e episode) string { return e.Claim }),
		text("wrong_claim", episode.wrongClaim),
	)
	all = append(all, text(brandSetting.name, func(e episode) string { return e.Brand })) // even if it is the task's own
	for _, s := range settings {
		if !slices.ContainsFunc(all, func(c column) bool { return c.name == s.name }) {
			all = append(all, text(s.name, func(e episode) string { return s.of(e.Row) }))
		}
	}
	return append(all,
		text("suite", func(e episode) string { return suiteOf(e.Row) }),
		text("split", func(e episode) string { return e.Split }),
		text("domain", func(e episode) string { return e.Domain }),
		text("hazard_struck", func(e episode) string { return strconv.FormatBool(e.Struck) }),
	)
}

// WriteCSV writes a line for each episode.
func (r *Report) WriteCSV(w io.Writer) error {
	all := columns()
	record := make([]string, len(all))
	for i, c := range all {
		record[i] = c.name
	}
	out := csv.NewWriter(w)
	_ = out.Write(record) // Error reports it
	for _, run := range r.Runs {
		for _, e := range run.episodes {
			for i, c := range all {
				record[i] = c.value(run, e)
			}
			_ = out.Write(record)
		}
	}
	out.Flush()
	return out.Error()
}

// WriteDropsCSV writes a line for each drop, and for each run against the first. Rates are from 0 to 1.
func (r *Report) WriteDropsCSV(w io.Writer) error {
	records := [][]string{{
		"run", "by", "value", "against", "pairs", "unpaired", "families", "better", "worse", "struck", "conclusive",
		"success", "success_against", "difference", "low", "high", "clean_difference", "clean_low", "clean_high",
	}}
	for _, run := range r.Runs {
		for _, drops := range run.Drops {
			for _, c := range drops.Comparisons {
				records = append(records, c.record(run.Label, drops.By))
			}
		}
	}
	for _, c := range r.Comparisons {
		records = append(records, c.record(c.B, "run"))
	}
	return csv.NewWriter(w).WriteAll(records)
}

// record leaves the rates empty if there are no pairs.
func (c Comparison) record(run, by string) []string {
	record := []string{asText(run), by, asText(c.B), asText(c.A)}
	for _, n := range []int{c.Pairs, c.Unpaired, c.Families, c.OnlyB, c.OnlyA} {
		record = append(record, strconv.Itoa(n))
	}
	struck := ""
	if c.Struck != nil {
		struck = strconv.Itoa(*c.Struck)
	}
	record = append(record, struck, strconv.FormatBool(c.Conclusive))
	var rates [8]string
	if c.Pairs > 0 {
		success, clean := c.Success, c.CleanSuccess
		for i, rate := range [8]float64{c.SuccessB, c.SuccessA, success.Value, success.Low, success.High, clean.Value, clean.Low, clean.High} {
			rates[i] = strconv.FormatFloat(rate, 'f', 4, 64)
		}
	}
	return append(record, rates[:]...)
}

// asText keeps a spreadsheet from running text as a formula.
func asText(text string) string {
	if trimmed := strings.TrimLeft(text, " \n"); trimmed != "" && strings.ContainsRune("=+-@\t\r", rune(trimmed[0])) {
		return "'" + text
	}
	return text
}
