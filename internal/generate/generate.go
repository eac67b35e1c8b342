// Package generate composes, varies and words the scenes of tasks.
//
// Its output is a function of its input and Version alone: it owns its random
// numbers, uses no floating point, and never depends on the order of a map.
package generate

// Version changes whenever some input would give another scene or goal.
const Version = 1
