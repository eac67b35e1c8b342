// Package generate composes and varies the scenes of tasks that take one menu. Compose makes a new task,
// Derive a scene for a given predicate, Vary or Rearrange a task's variant, and Restyle another look.
//
// Its output is a function of its input and Version alone: it owns its random numbers, uses no
// floating point, and never depends on the order of a map. The order of the draws is part of the
// version, even of a draw whose result goes unused.
package generate

// Version changes whenever some input would give another scene or goal.
const Version = 1
