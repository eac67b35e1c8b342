package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func singles(successes, n int) []Cluster {
	return slices.Concat(slices.Repeat([]Cluster{{1, 1}}, successes), slices.Repeat([]Cluster{{0, 1}}, n-successes))
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func binomialAtLeast(k, n int, p float64) float64 {
	total, ways := 0.0, 1.0
	for i := range n + 1 {
		if i >= k {
			total += ways * math.Pow(p, float64(i)) * math.Pow(1-p, float64(n-i))
		}
		ways *= float64(n-i) / float64(i+1)
	}
	return total
}

func TestIndependentOutcomesGiveClopperPearson(t *testing.T) {
	for _, n := range []int{1, 2, 10, 48} {
		for k := range n + 1 {
			e := Rate(singles(k, n))
			if k == 0 && e.Low != 0 || k > 0 && !near(binomialAtLeast(k, n, e.Low), tail) {
				t.Errorf("%d of %d: lower bound %v", k, n, e.Low)
			}
			if k == n && e.High != 1 || k < n && !near(1-binomialAtLeast(k+1, n, e.High), tail) {
				t.Errorf("%d of %d: upper bound %v", k, n, e.High)
			}
		}
	}
}

func TestRepeatingEachOutcomeAddsNoCertainty(t *testing.T) {
	for _, k := range []int{0, 7, 20} {
		repeated := singles(k, 20)
		for i := range repeated {
			repeated[i] = Cluster{repeated[i].Sum * 15, 15}
		}
		if got, want := Rate(repeated), Rate(singles(k, 20)); !near(got.Low, want.Low) || !near(got.High, want.High) {
			t.Errorf("%d of 20, each 15 times: %+v, want %+v", k, got, want)
		}
	}
}

func TestOneFailureDoesNotNarrowAPerfectScore(t *testing.T) {
	clusters := slices.Repeat([]Cluster{{15, 15}}, 68)
	perfect := Rate(clusters)
	clusters[0].Sum--
	if flawed := Rate(clusters); flawed.Low >= perfect.Low || perfect.Low < 0.94 || perfect.High != 1 {
		t.Errorf("perfect %+v, with one failure %+v", perfect, flawed)
	}
}

func TestNoOutcomesGiveNoEstimate(t *testing.T) {
	if Rate(nil) != nil || Difference(nil) != nil {
		t.Error("got an estimate from nothing")
	}
}

// A population draws the success rate of one family of tasks.
type population struct {
	name string
	mean float64
	draw func(*rand.Rand) float64
}

func mixture(name string, share, some, rest float64) population {
	return population{name, share*some + (1-share)*rest, func(r *rand.Rand) float64 {
		if r.Float64() < share {
			return some
		}
		return rest
	}}
}

var populations = []population{
	mixture("independent", 0, 0, 0.5),
	mixture("all or nothing", 0.3, 1, 0),
	mixture("near the ceiling, a few families impossible", 0.04, 0, 0.99),
	mixture("near the floor, a few families easy", 0.04, 0.9, 0.005),
	{"uniform", 0.5, (*rand.Rand).Float64},
	{"skewed", 0.2, func(r *rand.Rand) float64 { return math.Pow(r.Float64(), 4) }},
}

// familySize is 15 episodes for each of one to three twins.
func familySize(r *rand.Rand) int { return 15 * []int{1, 1, 1, 1, 2, 3}[r.IntN(6)] }

func successes(r *rand.Rand, n int, p float64) (sum float64) {
	for range n {
		if r.Float64() < p {
			sum++
		}
	}
	return sum
}

// coverage is the share of 2,000 simulated runs whose interval holds the truth.
// A true 95% falls below 93.5% once in a thousand seeds.
func coverage(truth float64, estimate func() *Estimate) (share, width float64) {
	const runs = 2000
	for range runs {
		e := estimate()
		if e.Low <= truth && truth <= e.High {
			share += 1.0 / runs
		}
		width += (e.High - e.Low) / runs
	}
	return share, width
}

func TestRateCoverage(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, p := range populations {
		for _, families := range []int{3, 10, 60} {
			share, width := coverage(p.mean, func() *Estimate {
				clusters := make([]Cluster, families)
				for i := range clusters {
					n := familySize(r)
					clusters[i] = Cluster{successes(r, n, p.draw(r)), n}
				}
				return Rate(clusters)
			})
			t.Logf("%s, %d families: covers %.3f, width %.3f", p.name, families, share, width)
			if share < 0.935 || families == 60 && width > 0.3 {
				t.Errorf("%s, %d families: covers %.3f with width %.3f", p.name, families, share, width)
			}
		}
	}
}

func TestIgnoringFamiliesFailsTheSameSimulation(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	share, _ := coverage(0.5, func() *Estimate {
		sum := 0.0
		for range 20 {
			sum += successes(r, 15, r.Float64())
		}
		return Rate(singles(int(sum), 20*15))
	})
	if share > 0.8 {
		t.Errorf("an unclustered interval covers %.3f, so the simulation proves nothing", share)
	}
}

func TestDifferenceCoverage(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, p := range populations {
		// The second agent loses a family altogether one time in five.
		share, width := coverage(-p.mean/5, func() *Estimate {
			clusters := make([]Cluster, 40)
			for i := range clusters {
				n, rate := familySize(r), p.draw(r)
				clusters[i] = Cluster{-successes(r, n, rate), n}
				if r.IntN(5) > 0 {
					clusters[i].Sum += successes(r, n, rate)
				}
			}
			return Difference(clusters)
		})
		t.Logf("%s: covers %.3f, width %.3f", p.name, share, width)
		if share < 0.935 || width > 0.35 {
			t.Errorf("%s: covers %.3f with width %.3f", p.name, share, width)
		}
	}
}

// The hardest case for a difference: families tie, or else the same side loses them outright.
func TestDifferenceCoverageAtItsWorst(t *testing.T) {
	for families, least := range map[int]float64{1: 0.92, 4: 0.94, 47: 0.94} {
		for p := 0.001; p < 1; p += 0.002 {
			share := 0.0
			for lost := range families + 1 {
				e := Difference(slices.Concat(slices.Repeat([]Cluster{{-1, 1}}, lost), singles(0, families-lost)))
				if e.Low <= -p && -p <= e.High {
					share += binomialAtLeast(lost, families, p) - binomialAtLeast(lost+1, families, p)
				}
			}
			if share < least {
				t.Errorf("%d families, each lost with odds %.3f: covers %.3f", families, p, share)
			}
		}
	}
}

// A report sets each of five libraries against the mean of the other four. Here the first loses a family altogether one time in five.
func TestDifferenceFromAMeanCoverage(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for _, p := range populations {
		share, width := coverage(-p.mean/5, func() *Estimate {
			clusters := make([]Cluster, 40)
			for i := range clusters {
				rate := p.draw(r)
				clusters[i] = Cluster{-successes(r, 4, rate) / 4, 1}
				if r.IntN(5) > 0 {
					clusters[i].Sum += successes(r, 1, rate)
				}
			}
			return Difference(clusters)
		})
		t.Logf("%s: covers %.3f, width %.3f", p.name, share, width)
		if share < 0.935 || width > 0.45 {
			t.Errorf("%s: covers %.3f with width %.3f", p.name, share, width)
		}
	}
}

func TestClustersNeededIsWhereADifferenceTurnsConclusive(t *testing.T) {
	won := []Cluster{{100, 100}}
	n := ClustersNeeded(won)
	if !Difference(slices.Repeat(won, n)).Conclusive() || Difference(slices.Repeat(won, n-1)).Conclusive() {
		t.Errorf("got %d", n)
	}
	if n := ClustersNeeded([]Cluster{{1, 1}, {-1, 1}}); n != 0 {
		t.Errorf("a tie needs %d", n)
	}
}
