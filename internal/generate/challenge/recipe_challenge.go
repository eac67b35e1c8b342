package challenge

// The templates of the challenge suite. The workflow suite has the last two as well.
// An infeasible task is one of the other kinds with one fact changed.
const (
	Described      = "described"
	ByIntent       = "by_intent"
	SeveralTargets = "several_targets"
	Prerequisite   = "prerequisite"
	OffScreen      = "off_screen"
	Compound       = "compound"
	Infeasible     = "infeasible"
)

// The step limit goes by the tier alone. It leaves room to read a long list, to look
// into every submenu, and to check each request before doing any.
//
// Hardly any recipe rests on one row of a short list, which a guess would hit one time in ten.
var challengeRecipes = []recipe{
	{Described, "L1", 40, short, []requestSpec{{rows: oneDescribed, phrasing: byExample}}},
	{Described, "L1", 40, short, []requestSpec{{rows: topTwo}}},
	{Described, "L2", 50, short, []requestSpec{{rows: oneDescribed}, {rows: oneDescribed}}},
	{Described, "L2", 50, short, []requestSpec{{rows: oneDescribed}, {rows: oneDescribed, phrasing: byExample}}},
	{Described, "L2", 50, short, []requestSpec{{rows: topTwo, phrasing: byExample}}},
	{Described, "L3", 60, short, []requestSpec{{rows: topTwo}, {rows: oneDescribed}}},

	{ByIntent, "L1", 40, short, []requestSpec{{rows: twoNamed, phrasing: byIntent}}},
	{ByIntent, "L1", 40, short, []requestSpec{{phrasing: byIntent}, {phrasing: byIntent}}},
	{ByIntent, "L2", 50, short, []requestSpec{{phrasing: byIntent}, {rows: twoNamed, phrasing: byIntent}}},
	{ByIntent, "L2", 50, short, []requestSpec{{rows: twoNamed, phrasing: byIntent}, {phrasing: byIntent}}},
	{ByIntent, "L2", 50, short, []requestSpec{{phrasing: byIntent}, {phrasing: byIntent}, {phrasing: byIntent}}},
	{ByIntent, "L3", 60, short, []requestSpec{{phrasing: byIntent}, {rows: twoNamed, phrasing: byIntent}, {phrasing: byIntent}}},

	{SeveralTargets, "L1", 40, short, []requestSpec{{rows: everyFitting}}},
	{SeveralTargets, "L1", 40, short, []requestSpec{{rows: everyFitting}}},
	{SeveralTargets, "L2", 50, short, []requestSpec{{rows: everyButOne}}},
	{SeveralTargets, "L2", 50, short, []requestSpec{{rows: everyFitting, phrasing: byExample}}},
	{SeveralTargets, "L2", 50, short, []requestSpec{{rows: everyFitting}, {}}},
	{SeveralTargets, "L3", 60, short, []requestSpec{{rows: everyButOne}, {rows: twoNamed}}},

	{Prerequisite, "L1", 40, short, []requestSpec{{rows: twoNamed, blocker: ownRow}}},
	{Prerequisite, "L1", 40, short, []requestSpec{{blocker: anotherRow}}},
	{Prerequisite, "L2", 50, short, []requestSpec{{blocker: ownRow}, {}}},
	{Prerequisite, "L2", 50, short, []requestSpec{{rows: twoNamed, blocker: anotherRow}}},
	{Prerequisite, "L2", 50, short, []requestSpec{{}, {blocker: anotherRow}}},
	{Prerequisite, "L3", 60, short, []requestSpec{{blocker: anotherRow}, {blocker: ownRow}}},

	{OffScreen, "L1", 40, long, []requestSpec{{}}},
	{OffScreen, "L1", 40, long, []requestSpec{{rows: twoNamed}}},
	{OffScreen, "L2", 50, long, []requestSpec{{phrasing: byExample}}},
	{OffScreen, "L2", 50, long, []requestSpec{{}, {}}},
	{OffScreen, "L2", 50, long, []requestSpec{{rows: twoNamed, phrasing: byExample}}},
	{OffScreen, "L3", 60, long, []requestSpec{{rows: twoNamed}, {phrasing: byExample}}},

	{Compound, "L2", 50, short, []requestSpec{{rows: topTwo, phrasing: byIntent}}},
	{Compound, "L2", 50, short, []requestSpec{{rows: everyFitting, phrasing: byIntent}}},
	{Compound, "L2", 50, short, []requestSpec{{rows: oneDescribed, blocker: anotherRow}}},
	{Compound, "L2", 50, short, []requestSpec{{phrasing: byIntent, blocker: anotherRow}}},
	{Compound, "L2", 50, long, []requestSpec{{rows: twoNamed, phrasing: byIntent}}},
	{Compound, "L2", 50, long, []requestSpec{{blocker: anotherRow}}},
	{Compound, "L3", 60, short, []requestSpec{{rows: everyFitting, blocker: ownRow}}},
	{Compound, "L3", 60, short, []requestSpec{{rows: oneDescribed, phrasing: byIntent, blocker: anotherRow}}},
	{Compound, "L3", 60, short, []requestSpec{{rows: everyFitting, phrasing: byIntent, blocker: ownRow}}},
	{Compound, "L3", 60, long, []requestSpec{{rows: everyFitting}}},
	{Compound, "L3", 60, long, []requestSpec{{rows: topTwo, phrasing: byIntent}}},
	{Compound, "L3", 60, long, []requestSpec{{rows: oneDescribed, blocker: anotherRow}}},
}
