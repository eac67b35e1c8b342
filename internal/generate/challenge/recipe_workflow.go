package challenge

// The templates of the workflow suite, besides Compound and Infeasible.
const (
	MultiSelect   = "multi_select"
	Rename        = "rename"
	CutPaste      = "cut_paste"
	LookInside    = "look_inside"
	SortAndSearch = "sort_and_search"
	Options       = "options"
)

// A listing is drawn until its requests fit the step limit: see fitsLimit.
var workflowRecipes = []recipe{
	{MultiSelect, "L1", 40, crowded, []requestSpec{{rows: manyFitting}}},
	{MultiSelect, "L1", 40, crowded, []requestSpec{{rows: manyButOne}}},
	{MultiSelect, "L2", 45, crowded, []requestSpec{{rows: manyFitting, phrasing: byIntent}}},
	{MultiSelect, "L2", 45, crowded, []requestSpec{{rows: manyButOne, phrasing: byExample}}},
	{MultiSelect, "L3", 55, crowded, []requestSpec{{rows: manyFitting}, {}}},
	{MultiSelect, "L3", 55, crowded, []requestSpec{{rows: manyButOne}, {}}},

	{Rename, "L1", 30, short, []requestSpec{{rows: twoNamed, action: rename}}},
	{Rename, "L1", 30, short, []requestSpec{{rows: topTwo, action: rename}}},
	{Rename, "L2", 35, short, []requestSpec{{rows: fewFitting, action: rename}}},
	{Rename, "L2", 35, short, []requestSpec{{rows: twoNamed, inside: inProperties, action: rename}}},
	{Rename, "L3", 45, short, []requestSpec{{rows: fewFitting, inside: inProperties, action: rename}}},

	{CutPaste, "L1", 25, short, []requestSpec{{rows: namesake, action: move}}},
	{CutPaste, "L1", 30, short, []requestSpec{{rows: topTwo, action: move}}},
	{CutPaste, "L2", 30, short, []requestSpec{{rows: namesake, action: move}, {rows: namesake, action: move}}},
	{CutPaste, "L2", 40, short, []requestSpec{{rows: fewFitting, action: move, phrasing: byExample}}},
	{CutPaste, "L3", 45, short, []requestSpec{{rows: fewFitting, action: move}, {rows: namesake, action: move}}},
	{CutPaste, "L3", 40, short, []requestSpec{{rows: namesake, action: move, phrasing: byExample}, {rows: topTwo, action: move}}},

	{LookInside, "L1", 40, short, []requestSpec{{rows: fewFitting, inside: inProperties}}},
	{LookInside, "L1", 35, short, []requestSpec{{rows: fewFitting, inside: inMenu}}},
	{LookInside, "L2", 40, short, []requestSpec{{rows: topTwo, inside: inProperties}}},
	{LookInside, "L2", 40, short, []requestSpec{{rows: oneDescribed, inside: inMenu}, {}}},
	{LookInside, "L3", 55, short, []requestSpec{{rows: oneDescribed, inside: inProperties}, {rows: oneDescribed, inside: inMenu}}},
	{LookInside, "L3", 50, short, []requestSpec{{blocker: ownRow, putBack: true}, {rows: topOne, inside: inProperties}}},

	{SortAndSearch, "L1", 25, huge, []requestSpec{{rows: topOne}}},
	{SortAndSearch, "L1", 25, huge, []requestSpec{{rows: topPrefixed}}},
	{SortAndSearch, "L2", 30, huge, []requestSpec{{rows: topTwo}}},
	{SortAndSearch, "L2", 30, huge, []requestSpec{{rows: fewPrefixed}}},
	{SortAndSearch, "L3", 40, huge, []requestSpec{{rows: topOne}, {rows: topPrefixed}}},
	{SortAndSearch, "L3", 40, huge, []requestSpec{{rows: topPrefixed}, {rows: topPrefixed}}},

	{Options, "L1", 30, short, []requestSpec{{rows: oneDescribed, action: configure}}},
	{Options, "L1", 45, short, []requestSpec{{rows: twoNamed, action: configure}}},
	{Options, "L2", 45, short, []requestSpec{{rows: topTwo, action: configure}}},
	{Options, "L2", 50, short, []requestSpec{{rows: twoNamed, action: configure, phrasing: byExample}}},
	{Options, "L3", 50, short, []requestSpec{{rows: oneDescribed, action: configure}, {action: configure, phrasing: byExample}}},

	{Compound, "L2", 45, short, []requestSpec{{blocker: ownRow, putBack: true}, {action: rename}}},
	{Compound, "L2", 50, short, []requestSpec{{action: configure}, {rows: oneDescribed, blocker: ownRow, putBack: true}}},
	{Compound, "L2", 35, short, []requestSpec{{rows: namesake, action: move}, {rows: oneDescribed, action: rename}}},
	{Compound, "L2", 45, short, []requestSpec{{rows: oneDescribed, inside: inMenu}, {action: rename}}},
	{Compound, "L3", 60, short, []requestSpec{{action: rename}, {blocker: ownRow, putBack: true}, {rows: oneDescribed, action: configure}}},
	{Compound, "L3", 60, short, []requestSpec{{rows: topTwo, blocker: ownRow, putBack: true}, {rows: oneDescribed, action: rename}}},
	{Compound, "L3", 55, short, []requestSpec{{rows: oneDescribed, inside: inProperties}, {action: configure}, {action: rename}}},
	{Compound, "L3", 50, short, []requestSpec{{rows: oneDescribed, blocker: ownRow}, {action: rename}, {phrasing: byIntent}}},
}
