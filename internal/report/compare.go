package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/stats"
	"github.com/ctxserve/ctxserve/scene"
)

// A Comparison sets B against A on the episodes that were judged in both.
type Comparison struct {
	A     string `json:"a"`
	B     string `json:"b"`
	Pairs int    `json:"pairs"`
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
	// Struck is set where B has a hazard and A has none. It counts the pairs in which the hazard came about.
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

// Across compares each two values of one setting, with all the others equal.
type Across struct {
	By          string       `json:"by"`
	Comparisons []Comparison `json:"comparisons"`
}

// A pairKey is what the two episodes of a pair share.
type pairKey struct {
	task, settings string
	seed           int64
}

// A side is one of the two sets of judged episodes in a comparison.
type side struct {
	name string
	// keys are in order, so that sums over them are repeatable.
	keys []pairKey
	// plays has the episodes of each key. Only a recording has more than one.
	plays map[pairKey][]episode
}

// newSide keys the episodes by their task, their seed, and the settings that a pair must share.
func newSide(name string, episodes []episode, shared []*setting) side {
	s := side{name: name, plays: map[pairKey][]episode{}}
	for _, e := range episodes {
		if !e.judged() {
			continue
		}
		key := pairKey{e.TaskID, joinValues(e.Row, shared, "\x00"), e.Seed}
		if s.plays[key] == nil {
			s.keys = append(s.keys, key)
		}
		s.plays[key] = append(s.plays[key], e)
	}
	return s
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
	sideA, sideB := newSide(a.Label, a.episodes, shared), newSide(b.Label, b.episodes, shared)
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

// compareAcross compares each two values of one setting, in pairs that share all the others.
func compareAcross(by *setting, episodes []episode) []Comparison {
	// A run that was resumed by a later release still pairs its episodes. The report warns of the mixture.
	others := settingsWhere(func(s *setting) bool { return s != by && s != stepUnitSetting && s != successRuleSetting })
	byValue := map[string][]episode{}
	for _, e := range episodes {
		value := cmp.Or(by.of(e.Row), unspecified)
		byValue[value] = append(byValue[value], e)
	}
	var sides []side
	for _, value := range slices.SortedFunc(maps.Keys(byValue), inOrder(by.order)) {
		sides = append(sides, newSide(value, byValue[value], others))
	}
	all := []Comparison{}
	for i, a := range sides {
		// What matters of a hazard is its drop from none.
		if by == hazardSetting && i > 0 && sides[0].name == scene.HazardNone {
			break
		}
		for _, b := range sides[i+1:] {
			if c := compare(a, b); c.Pairs > 0 {
				if by == hazardSetting && a.name == scene.HazardNone {
					c.tellOfDrop(a, b)
				}
				all = append(all, c)
			}
		}
	}
	return all
}

func compare(a, b side) Comparison {
	c := Comparison{A: a.name, B: b.name}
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

func (c Comparison) conclude() string {
	leads := func(e *stats.Estimate, how string) string {
		if e.Value < 0 {
			return c.A + " " + how + " " + c.B
		}
		return c.B + " " + how + " " + c.A
	}
	var text string
	switch {
	case c.Pairs == 0:
		return "No episode was judged in both, so nothing can be concluded. Play the same tasks, seeds and settings in each."
	case c.Conclusive:
		return "Conclusive: " + leads(c.Success, "does better than") + "."
	case c.FamiliesNeeded == 0:
		text = fmt.Sprintf("Not conclusive: %s and %s tie, but a gap of up to %.1f points is possible. More task families would narrow that.",
			c.B, c.A, 100*max(-c.Success.Low, c.Success.High))
	default:
		text = fmt.Sprintf("Not conclusive: %s, but on only %s. With results like these, it would take about %s.",
			leads(c.Success, "is ahead of"), plural(c.Families, "task family"), number(c.FamiliesNeeded))
	}
	if c.OverSeeds.Conclusive() {
		text += fmt.Sprintf(" On these tasks alone, over their seeds, it is conclusive: %s %s.", points(c.OverSeeds), interval(c.OverSeeds))
	} else if c.OverSeeds != nil {
		text += fmt.Sprintf(" Nor is it on these tasks alone, over their seeds: %s %s.", points(c.OverSeeds), interval(c.OverSeeds))
	}
	if c.CleanSuccess.Conclusive() {
		text += " In clean success it is conclusive: " + leads(c.CleanSuccess, "does better than") + "."
	}
	return text
}
