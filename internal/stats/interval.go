// Package stats estimates rates from episodes that are not independent.
package stats

import (
	"sort"

	"gonum.org/v1/gonum/mathext"
)

// A Cluster is a group of N outcomes that may depend on each other, and their Sum.
type Cluster struct {
	Sum float64
	N   int
}

// An Estimate is a mean with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

const tail = 0.025

// Rate estimates the mean of outcomes that lie from 0 to 1. It is nil if there are none.
//
// The interval is Clopper and Pearson's, carried over to clusters. The lower
// bound supposes one more cluster, which failed throughout, and takes the 2.5%
// point of the beta distribution that has the mean and variance of a Bayesian
// bootstrap over the clusters. The upper bound mirrors it. With one outcome to a
// cluster that is exactly their interval, and unlike the usual cluster-robust
// one it keeps a width at 0% and 100%.
func Rate(clusters []Cluster) *Estimate { return rate(clusters, 1) }

// rate takes each cluster that many times.
func rate(clusters []Cluster, copies float64) *Estimate {
	var sum, n, squares float64
	for _, c := range clusters {
		size := float64(c.N)
		sum, n, squares = sum+copies*c.Sum, n+copies*size, squares+copies*size*size
	}
	if n == 0 {
		return nil
	}
	// The supposed cluster is as large as the one that a typical outcome is in.
	size := squares / n
	bound := func(supposed, quantile float64) float64 {
		total := n + size
		mean := (sum + supposed*size) / total
		if mean <= 0 || mean >= 1 {
			return supposed
		}
		spread := square(size * (supposed - mean))
		for _, c := range clusters {
			spread += copies * square(c.Sum-float64(c.N)*mean)
		}
		effective := square(total) / (squares + square(size))
		variance := spread / square(total) * effective / (effective + 1)
		strength := max(mean*(1-mean)/variance-1, 1)
		return mathext.InvRegIncBeta(mean*strength, (1-mean)*strength, quantile)
	}
	value := sum / n
	return &Estimate{Value: value, Low: min(bound(0, tail), value), High: max(bound(1, 1-tail), value)}
}

// Difference estimates the mean of paired differences, which lie from -1 to 1.
func Difference(clusters []Cluster) *Estimate { return difference(clusters, 1) }

func difference(clusters []Cluster, copies float64) *Estimate {
	shifted := make([]Cluster, len(clusters))
	for i, c := range clusters {
		shifted[i] = Cluster{Sum: (c.Sum + float64(c.N)) / 2, N: c.N}
	}
	e := rate(shifted, copies)
	if e == nil {
		return nil
	}
	return &Estimate{Value: 2*e.Value - 1, Low: 2*e.Low - 1, High: 2*e.High - 1}
}

// Nest widens the intervals of two rates so that their bounds are in order, as
// the rates must be when the part's outcomes are among the whole's.
func Nest(part, whole *Estimate) {
	if part != nil && whole != nil {
		part.Low, whole.High = min(part.Low, whole.Low), max(part.High, whole.High)
	}
}

// Negated returns a difference the other way round.
func (e *Estimate) Negated() *Estimate { return &Estimate{Value: -e.Value, Low: -e.High, High: -e.Low} }

// Conclusive reports whether a difference's interval leaves out 0.
func (e *Estimate) Conclusive() bool { return e != nil && (e.Low > 0 || e.High < 0) }

// ClustersNeeded returns how many clusters like these would make their difference conclusive, or 0 if a million would not.
func ClustersNeeded(clusters []Cluster) int {
	const most = 1_000_000
	have := len(clusters)
	needed := have + sort.Search(most-have, func(more int) bool {
		return difference(clusters, float64(have+more)/float64(have)).Conclusive()
	})
	if needed == most {
		return 0
	}
	return needed
}

func square(x float64) float64 { return x * x }

// Clusters gathers outcomes by the name of their cluster. The zero value is empty.
type Clusters struct {
	// List is in order of first appearance, so that sums over it are repeatable.
	List  []Cluster
	index map[string]int
}

// Add counts one outcome.
func (c *Clusters) Add(name string, outcome float64) {
	i, ok := c.index[name]
	if !ok {
		if c.index == nil {
			c.index = map[string]int{}
		}
		i, c.index[name] = len(c.List), len(c.List)
		c.List = append(c.List, Cluster{})
	}
	c.List[i].Sum += outcome
	c.List[i].N++
}
