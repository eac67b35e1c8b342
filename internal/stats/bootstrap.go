package stats

import (
	"math/rand/v2"
	"slices"
)

// An Interval is a 95% interval.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// WithBootstrap adds the percentile interval of a cluster bootstrap to e, which
// may be nil. The draws depend only on the number of clusters, and one cluster gives none.
func (e *Estimate) WithBootstrap(clusters []Cluster) *Estimate {
	const resamples = 2000
	if e == nil || len(clusters) < 2 {
		return e
	}
	r, means := rand.New(rand.NewPCG(1, 1)), make([]float64, resamples)
	for i := range means {
		var drawn Cluster
		for range clusters {
			c := clusters[r.IntN(len(clusters))]
			drawn.Sum, drawn.N = drawn.Sum+c.Sum, drawn.N+c.N
		}
		means[i] = drawn.Sum / float64(drawn.N)
	}
	slices.Sort(means)
	e.Bootstrap = &Interval{means[resamples*tail], means[resamples*(1-tail)-1]}
	return e
}
