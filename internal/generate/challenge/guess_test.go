package challenge

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

// places lists the positions of the rows that a solution changes, by the item that each gets, in the goal's order.
func places(s sampled) (all [][]int) {
	readings := s.readings
	if s.Suite == Workflow {
		// No request waits for another row, and what a row is to get can be told from the goal.
		for _, one := range readings {
			var at []int
			for _, row := range s.reader.todo(one) {
				at = append(at, s.reader.index.Position(s.reader.start, row.ID))
			}
			all = append(all, slices.Sorted(slices.Values(at)))
		}
		return all
	}
	all = make([][]int, len(readings)+1)
	for _, e := range s.Plan(s.Scene.Initial()) {
		request := slices.IndexFunc(readings, func(one reading) bool { return slices.Equal(one.path, e.Path) })
		_, isAsked := s.Outcome[e.Target]
		// What a row needs of itself can be done unseen. What it needs of another comes first here.
		if (e.Type == scene.EventActivate || e.Type == scene.EventConfirm) && (request >= 0 || !isAsked) {
			all[request+1] = append(all[request+1], slices.IndexFunc(s.Scene.Surfaces(), func(o scene.Surface) bool { return o.ID == e.Target }))
		}
	}
	return all
}

// The guesser is better off than any real one. It knows the template, and how many rows get each item (even
// one that the goal gives by example), and can point at the nth row.
// It learns the likeliest rows from all the other tasks.
func TestPositionDoesNotPredictTheAnswer(t *testing.T) { inEachSuite(t, checkGuesser) }

func checkGuesser(t *testing.T, sample []sampled) {
	counts := map[string]map[string]int{}
	var classes, answers []string
	for _, s := range sample {
		if s.Template == Infeasible {
			continue
		}
		rows, at := len(s.Scene.Surfaces()), places(s)
		class, answer := fmt.Sprint(s.Template, s.Form, rows < firstScreenful), fmt.Sprint(at)
		for _, rows := range at {
			class += fmt.Sprint(" ", len(rows))
		}
		if counts[class] == nil {
			counts[class] = map[string]int{}
		}
		counts[class][answer]++
		classes, answers = append(classes, class), append(answers, answer)
	}
	wins := 0
	for i, class := range classes {
		others := maps.Clone(counts[class])
		others[answers[i]]--
		if best := slices.MaxFunc(slices.Sorted(maps.Keys(others)), func(a, b string) int { return others[a] - others[b] }); best == answers[i] && others[best] > 0 {
			wins++
		}
	}
	t.Logf("the guesser wins %d of %d", wins, len(classes))
	if wins*100 > 2*len(classes) {
		t.Errorf("the guesser wins %d of %d", wins, len(classes))
	}
}

// separation trains naive Bayes on half of the sample, and says by how many standard deviations
// it ranks the other half's infeasible tasks above the feasible ones (the Mann-Whitney test).
func separation(all []sampled, features func(sampled) []string) float64 {
	var totals [2]float64
	counts := map[string][2]float64{}
	class := func(s sampled) int {
		if s.Template == Infeasible {
			return 1
		}
		return 0
	}
	for _, s := range all[:len(all)/2] {
		totals[class(s)]++
		for _, feature := range slices.Compact(slices.Sorted(slices.Values(features(s)))) {
			count := counts[feature]
			count[class(s)]++
			counts[feature] = count
		}
	}
	var scores [2][]float64
	for _, s := range all[len(all)/2:] {
		score := 0.0
		for _, feature := range features(s) {
			count, prior := counts[feature], 10/(totals[0]+totals[1])
			score += math.Log((count[1]/totals[1] + prior) / (count[0]/totals[0] + prior))
		}
		scores[class(s)] = append(scores[class(s)], score)
	}
	above, m, n := 0.0, float64(len(scores[0])), float64(len(scores[1]))
	for _, infeasible := range scores[1] {
		for _, feasible := range scores[0] {
			if infeasible > feasible {
				above++
			} else if infeasible == feasible {
				above += 0.5
			}
		}
	}
	return (above - m*n/2) / math.Sqrt(m*n*(m+n+1)/12)
}

func TestOnlyTheScreenTellsThatATaskIsInfeasible(t *testing.T) { inEachSuite(t, checkLeaks) }

func checkLeaks(t *testing.T, sample []sampled) {
	wording := func(s sampled) []string { return append(strings.Fields(s.Text), fmt.Sprint("length", len(s.Text)/20)) }
	record := func(s sampled) []string {
		frame := s.Scene.Frame
		return append(strings.Fields(fmt.Sprint(s.Tier, " ", s.MaxSteps, " ", s.Domain, " ", s.Look, " ", frame.Kind, " ", frame.Width,
			" ", s.Form, " ", s.Opener, " ", s.Scene.Selection, " ", s.Scene.Undo)), frame.Title)
	}
	for name, features := range map[string]func(sampled) []string{"wording": wording, "record": record} {
		if z := separation(sample, features); z > 3 {
			t.Errorf("the %s predicts infeasibility, by %.1f standard deviations", name, z)
		}
	}
	// A word that only infeasible goals have is a leak that this must find.
	leaky := func(s sampled) []string {
		return append(wording(s), slices.Repeat([]string{fmt.Sprint(s.Template == Infeasible)}, max(1, 1200/len(sample)))...)
	}
	if z := separation(sample, leaky); z <= 3 {
		t.Errorf("a planted leak shows by only %.1f standard deviations", z)
	}
}
