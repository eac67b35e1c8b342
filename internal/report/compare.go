package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/stats"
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

// A cell holds the judged plays of one episode. Only a recording has more than one.
type cell struct {
	family            string
	n, success, clean float64
}

// A side keeps its keys in order, so that sums over it are repeatable.
type side struct {
	name  string
	keys  []pairKey
	cells map[pairKey]cell
}

func newSide(name string, episodes []episode, shared []*setting.Setting) side {
	s := side{name: name, cells: map[pairKey]cell{}}
	for _, e := range episodes {
		if !e.judged() {
			continue
		}
		key := pairKey{e.TaskID, strings.Join(e.settings.values(shared), "\x00"), e.Seed}
		was := s.cells[key]
		if was.n == 0 {
			s.keys = append(s.keys, key)
		}
		success, clean := outcomes(e.Row)
		s.cells[key] = cell{family(e.Row), was.n + 1, was.success + success, was.clean + clean}
	}
	return s
}

// compareRuns pairs across a setting only if each run fixed it, since that is then what is being compared.
// In a recording the players chose the settings, so there all must match.
func compareRuns(a, b *Run) Comparison {
	recordedA, recordedB := a.Protocol.Agent.Name == results.RecordedAgent, b.Protocol.Agent.Name == results.RecordedAgent
	shared := slices.DeleteFunc(slices.Clone(recorded), func(s *setting.Setting) bool {
		has := func(e episode) bool { return e.settings[s.Name] != "" }
		chosen := recordedA && slices.ContainsFunc(a.episodes, has) || recordedB && slices.ContainsFunc(b.episodes, has)
		return s.Name != "lib" && !chosen && !slices.Contains(a.crossed, s) && !slices.Contains(b.crossed, s)
	})
	c := compare(newSide(a.Label, a.episodes, shared), newSide(b.Label, b.episodes, shared))
	for _, was := range a.manifests {
		for _, now := range b.manifests {
			for _, line := range differences(&was.Settings, &now.Settings) {
				if !slices.Contains(c.Settings, line) {
					c.Settings = append(c.Settings, line)
				}
			}
		}
	}
	return c
}

func compareAcross(by *setting.Setting, episodes []episode) []Comparison {
	others := slices.DeleteFunc(slices.Clone(recorded), func(s *setting.Setting) bool { return s == by })
	byValue := map[string][]episode{}
	for _, e := range episodes {
		value := e.settings.values([]*setting.Setting{by})[0]
		byValue[value] = append(byValue[value], e)
	}
	var sides []side
	all := []Comparison{}
	for _, value := range slices.SortedFunc(maps.Keys(byValue), dimension{order: by.Values}.compare) {
		sides = append(sides, newSide(value, byValue[value], others))
	}
	for i, a := range sides {
		for _, b := range sides[i+1:] {
			if c := compare(a, b); c.Pairs > 0 {
				all = append(all, c)
			}
		}
	}
	return all
}

func compare(as, bs side) Comparison {
	c := Comparison{A: as.name, B: bs.name}
	var success, clean, seeds stats.Clusters
	for _, key := range as.keys {
		a, b := as.cells[key], bs.cells[key]
		if b.n == 0 {
			continue
		}
		rateA, rateB := a.success/a.n, b.success/b.n
		c.Pairs++
		c.SuccessA += rateA
		c.SuccessB += rateB
		if rateA > rateB {
			c.OnlyA++
		} else if rateB > rateA {
			c.OnlyB++
		}
		success.Add(a.family, rateB-rateA)
		clean.Add(a.family, b.clean/b.n-a.clean/a.n)
		seeds.Add(fmt.Sprint(a.family, "/", key.seed), rateB-rateA)
	}
	c.Unpaired, c.Families = len(as.keys)+len(bs.keys)-2*c.Pairs, len(success.List)
	if c.Pairs > 0 {
		c.SuccessA /= float64(c.Pairs)
		c.SuccessB /= float64(c.Pairs)
		c.Success = stats.Difference(success.List).WithBootstrap(success.List)
		c.CleanSuccess = stats.Difference(clean.List).WithBootstrap(clean.List)
		if c.Conclusive = c.Success.Conclusive(); !c.Conclusive {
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
