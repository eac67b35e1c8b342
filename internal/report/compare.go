package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/stats"
)

// A Comparison sets B against A on the episodes that were judged in both.
type Comparison struct {
	A string `json:"a"`
	B string `json:"b"`
	// LabelA and LabelB are A and B as a sentence has them.
	LabelA, LabelB string `json:"-"`
	Pairs          int    `json:"pairs"`
	// Unpaired counts the episodes that only one side has a verdict for.
	Unpaired int `json:"unpaired"`
	// Families counts the clusters that the pairs fall in.
	Families int `json:"families"`
	// SuccessA and SuccessB are the rates within the pairs.
	SuccessA float64 `json:"success_a"`
	SuccessB float64 `json:"success_b"`
	// OnlyA counts the pairs in which A did better, and OnlyB those in which B did.
	OnlyA int `json:"only_a"`
	OnlyB int `json:"only_b"`
	// Struck is set where B has a hazard and A has none. It counts the pairs in which the hazard came about,
	// since an agent that fails before it gets that far has no drop to show.
	Struck *int `json:"struck,omitempty"`
	// Success and CleanSuccess are B's rate less A's, and nil without pairs.
	Success      *stats.Estimate `json:"success_difference"`
	CleanSuccess *stats.Estimate `json:"clean_success_difference"`
	// OverSeeds is Success on these tasks alone. It is nil unless they were played at several seeds.
	OverSeeds *stats.Estimate `json:"success_difference_over_seeds"`
	// Conclusive says that the interval of Success leaves out 0. If it does not,
	// FamiliesNeeded is how many families with results like these would, or 0 for a tie.
	Conclusive     bool   `json:"conclusive"`
	FamiliesNeeded int    `json:"families_needed"`
	Conclusion     string `json:"conclusion"`
	// Settings lists how two runs' settings differ.
	Settings []string `json:"settings,omitempty"`
}

// A pairKey is what the two episodes of a pair share.
type pairKey struct {
	task, settings string
	seed           int64
}

// A side is one of the two sets of judged episodes in a comparison.
type side struct {
	name, label string
	// keys are in order, so that sums over them are repeatable.
	keys []pairKey
	// plays has the episodes of each key. Only a recording or a pool has more than one.
	plays map[pairKey][]episode
}

// newSide keys the episodes by their task, their seed, and the settings that a pair must share.
func newSide(name, label string, episodes []episode, shared []*setting) side {
	s := side{name: name, label: label, plays: map[pairKey][]episode{}}
	for _, e := range episodes {
		if e.judged() {
			s.add(pairKey{e.TaskID, joinValues(e.Row, shared, "\x00"), e.Seed}, e)
		}
	}
	return s
}

// pool makes one side of several.
func pool(name string, sides []side) side {
	pooled := newSide(name, name, nil, nil)
	for _, s := range sides {
		for _, key := range s.keys {
			pooled.add(key, s.plays[key]...)
		}
	}
	return pooled
}

func (s *side) add(key pairKey, plays ...episode) {
	if s.plays[key] == nil {
		s.keys = append(s.keys, key)
	}
	s.plays[key] = append(s.plays[key], plays...)
}

func meanOutcomes(plays []episode) (success, cleanSuccess float64) {
	for _, e := range plays {
		oneSuccess, oneClean := outcomes(e.Row)
		success, cleanSuccess = success+oneSuccess, cleanSuccess+oneClean
	}
	return success / float64(len(plays)), cleanSuccess / float64(len(plays))
}

// compareRuns pairs across a setting only if each run fixed it, since that is then what is being compared.
// In a recording the players chose the settings, so there all must match.
func compareRuns(a, b *Run) Comparison {
	shared := settingsWhere(func(s *setting) bool { return s == librarySetting || a.choseEachTime(s) || b.choseEachTime(s) })
	sideA, sideB := newSide(a.Label, a.Label, a.episodes, shared), newSide(b.Label, b.Label, b.episodes, shared)
	c := compare(sideA, sideB)
	var names []string
	names, c.Settings = settingDifferences(sideA, sideB)
	for _, was := range a.manifests {
		for _, now := range b.manifests {
			for _, line := range differences(&was.Settings, &now.Settings) {
				if !slices.Contains(c.Settings, line) && (c.Pairs == 0 || !isAboutRowSetting(line)) {
					c.Settings = append(c.Settings, line)
				}
			}
		}
	}
	if len(names) > 0 {
		c.Conclusion += " The two were played under different settings (" + strings.Join(names, ", ") + "), which may account for any gap."
	}
	if slices.Contains(names, stepUnitSetting.name) && !a.Protocol.IsRecording() && !b.Protocol.IsRecording() {
		c.Conclusion += " " + stepUnitsDiffer
	}
	return c
}

const stepUnitsDiffer = "Steps are counted in two ways: a whole reply once cost one step, and each action costs one now."

// choseEachTime reports whether the setting was chosen episode by episode, rather than fixed for the run.
func (r *Run) choseEachTime(s *setting) bool {
	if slices.Contains(r.crossed, s) {
		return true
	}
	if !r.Protocol.IsRecording() || s == stepUnitSetting || s == successRuleSetting {
		return false
	}
	return slices.ContainsFunc(r.episodes, func(e episode) bool { return s.of(e.Row) != "" })
}

// settingDifferences names each setting that differs within a pair, and has a line on its values in those pairs.
func settingDifferences(a, b side) (names, lines []string) {
	for _, s := range settings {
		var inA, inB []episode
		for _, key := range a.keys {
			playsA, playsB := a.plays[key], b.plays[key]
			if playsB != nil && !slices.Equal(s.valuesIn(playsA), s.valuesIn(playsB)) {
				inA, inB = append(inA, playsA...), append(inB, playsB...)
			}
		}
		if inA != nil {
			names = append(names, s.name)
			lines = append(lines, fmt.Sprintf("%s: was %s, now %s", s.name, quoteValues(s.valuesIn(inA)), quoteValues(s.valuesIn(inB))))
		}
	}
	return names, lines
}

func quoteValues(values []string) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = strconv.Quote(value)
		if value == "" {
			quoted[i] = "not set"
		}
	}
	return strings.Join(quoted, " or ")
}

// isAboutRowSetting reports whether a line of differences between manifests is about a setting that rows record, and so tell more exactly.
func isAboutRowSetting(line string) bool {
	path, _, _ := strings.Cut(line, ":")
	name := strings.TrimPrefix(strings.TrimPrefix(path, "defaults."), "factors.")
	return name == "unclean_successes" || slices.ContainsFunc(settings, func(s *setting) bool { return s.name == name })
}

func compare(a, b side) Comparison {
	c := Comparison{A: a.name, B: b.name, LabelA: a.label, LabelB: b.label}
	var success, clean, seeds stats.Clusters
	for _, key := range a.keys {
		if b.plays[key] == nil {
			continue
		}
		successA, cleanA := meanOutcomes(a.plays[key])
		successB, cleanB := meanOutcomes(b.plays[key])
		c.Pairs++
		c.SuccessA += successA
		c.SuccessB += successB
		if successA > successB {
			c.OnlyA++
		} else if successB > successA {
			c.OnlyB++
		}
		c.countStrike(a.plays[key], b.plays[key])
		cluster := family(a.plays[key][0].Row)
		success.Add(cluster, successB-successA)
		clean.Add(cluster, cleanB-cleanA)
		seeds.Add(fmt.Sprint(cluster, "/", key.seed), successB-successA)
	}
	c.Unpaired, c.Families = len(a.keys)+len(b.keys)-2*c.Pairs, len(success.List)
	if c.Pairs > 0 {
		c.SuccessA /= float64(c.Pairs)
		c.SuccessB /= float64(c.Pairs)
		c.Success, c.CleanSuccess = stats.Difference(success.List), stats.Difference(clean.List)
		c.Conclusive = c.Success.Conclusive()
		if !c.Conclusive {
			c.FamiliesNeeded = stats.ClustersNeeded(success.List)
		}
	}
	if len(seeds.List) > c.Families {
		c.OverSeeds = stats.Difference(seeds.List)
	}
	c.Conclusion = c.conclude()
	return c
}

func (c *Comparison) countStrike(a, b []episode) {
	hasHazard := func(e episode) bool { return results.KeyHazard(e.Hazard) != "" }
	if slices.ContainsFunc(a, hasHazard) || !slices.ContainsFunc(b, hasHazard) {
		return
	}
	if c.Struck == nil {
		c.Struck = new(int)
	}
	if slices.ContainsFunc(b, func(e episode) bool { return e.Struck }) {
		*c.Struck++
	}
}
