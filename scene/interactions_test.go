package scene_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func TestSelecting(t *testing.T) {
	only := func(id string) moves { return selecting(scene.SelectOnly, id) }
	rangeTo := func(id string) moves { return selecting(scene.SelectRange, id) }
	for name, c := range map[string]struct {
		log          moves
		want, anchor string
	}{
		"a click replaces":                     {then(only("Plan"), only("Readme")), "Readme", "Readme"},
		"toggles keep the scene's order":       {ticking("Memo", "Plan", "Old"), "Plan, Old, Memo", "Old"},
		"a second toggle clears":               {ticking("Memo", "Plan", "Memo"), "Plan", "Memo"},
		"a range runs upward, through folders": {then(only("Old"), rangeTo("Notes")), "Notes, Sub, Deep, Old", "Old"},
		"a second range replaces the first":    {then(only("Notes"), rangeTo("Old"), rangeTo("Plan")), "Plan, Notes", "Notes"},
		"extending keeps the rest":             {then(ticking("Memo", "Plan"), selecting(scene.SelectExtend, "Notes")), "Plan, Notes, Memo", "Plan"},
		"a range with no anchor":               {rangeTo("Plan"), "Plan", "Plan"},
		"a range from another box":             {then(only("Memo"), rangeTo("Plan")), "Plan", "Plan"},
		"a range follows the sort":             {then(sorting("Total", scene.Ascending), only("Bill 7"), rangeTo("Bill 9")), "Bill 9, Bill 7", "Bill 7"},
		"a range skips what is hidden":         {then(filter("due"), only("Bill 10"), rangeTo("bill 2")), "Bill 10, bill 2", "Bill 10"},
		"all of an entry's box":                {then(only("Plan"), selecting(scene.SelectAll, "Memo")), "Memo, desk-notes", "Plan"},
		"all that a box shows":                 {then(filter("due"), selecting(scene.SelectAll, "Bills")), "Bill 10, bill 2", ""},
		"none":                                 {then(only("Plan"), selecting(scene.SelectNone, "")), "", ""},
		"the filter leaves it alone":           {then(ticking("Bill 10", "Bill 9"), filter("due")), "Bill 10, Bill 9", "Bill 9"},
		"a menu inside it leaves it alone":     {then(ticking("Plan", "Notes"), open("Plan")), "Plan, Notes", "Notes"},
		"a menu outside it replaces it":        {then(ticking("Plan", "Notes"), open("Memo")), "Memo", "Memo"},
		"a menu on empty space clears it":      {then(ticking("Plan", "Notes"), open("Drive")), "", ""},
		"what is removed leaves it":            {then(ticking("Plan", "Notes"), remove("Plan")), "", ""},
		"what was made comes last":             {then(copied("Plan", "Old"), only("new#1"), ticking("Memo")), "Memo, new#1", "Memo"},
		"what is unmade leaves it":             {then(copied("Plan", "Old"), only("Memo"), ticking("new#1"), undo), "Memo", ""},
	} {
		st := play(t, drive(), c.log)
		if got := strings.Join(st.Selection, ", "); got != c.want || st.Anchor != c.anchor {
			t.Errorf("%s: got %q from %q, want %q from %q", name, got, st.Anchor, c.want, c.anchor)
		}
	}
}

func TestWhatABoxShows(t *testing.T) {
	const (
		docs  = "Docs, Docs/Plan, Docs/Notes, Docs/Sub, Docs/Sub/Deep"
		bills = "Bill 10, Bill 9, bill 2, Bill 7"
	)
	for name, c := range map[string]struct {
		change    func(*scene.Scene)
		log       moves
		box, want string
	}{
		"at the start":             {box: "Drive", want: docs + ", Old, Readme"},
		"a cut alone":              {log: activate("Memo", "Cut"), box: "Desk", want: "Memo, Notes"},
		"what was cut leaves":      {log: moved("Memo", "Old"), box: "Desk", want: "Notes"},
		"and arrives in a folder":  {log: moved("Memo", "Old"), box: "Drive", want: docs + ", Old, Old/Memo, Readme"},
		"on empty space":           {log: moved("Memo", "Drive"), box: "Drive", want: docs + ", Old, Readme, Memo"},
		"beside an entry":          {log: moved("Plan", "Memo"), box: "Desk", want: "Memo, Notes, Plan"},
		"back where it began":      {log: then(moved("Memo", "Old"), moved("Memo", "Desk")), box: "Desk", want: "Memo, Notes"},
		"a whole selection":        {log: then(ticking("Plan", "Deep"), moved("Plan", "Desk")), box: "Desk", want: "Memo, Notes, Plan, Deep"},
		"a folder, with its files": {log: moved("Sub", "Old"), box: "Drive", want: "Docs, Docs/Plan, Docs/Notes, Old, Old/Sub, Old/Sub/Deep, Readme"},
		"a file among rows":        {log: then(moved("Plan", "Bills"), sorting("Bill", scene.Descending)), box: "Bills", want: "Plan, Bill 10, Bill 9, Bill 7, bill 2"},
		"a copy, pasted twice":     {log: then(copied("Memo", "Desk"), activate("Desk", "Paste")), box: "Desk", want: "Memo, Notes, Memo, Memo"},
		"a copy has its own name":  {log: then(copied("Memo", "Desk"), named("new#1", "Rename", "Spare")), box: "Desk", want: "Memo, Notes, Spare"},

		"a name is cleaned":        {log: named("Memo", "Rename", " Cafe\u0301\t\u00a0list "), box: "Desk", want: "Café list, Notes"},
		"a name in another case":   {log: named("Memo", "Rename", "MEMO"), box: "Desk", want: "MEMO, Notes"},
		"a name from elsewhere":    {log: named("Memo", "Rename", "Plan"), box: "Desk", want: "Plan, Notes"},
		"a name that was given up": {log: then(remove("desk-notes"), named("Memo", "Rename", "Notes")), box: "Desk", want: "Notes"},
		"a namesake keeps its own": {log: then(copied("Memo", "Desk"), request("Memo", "Rename"), accept("Memo")), box: "Desk", want: "Memo, Notes, Memo"},
		"a cancelled name":         {log: then(request("Memo", "Rename"), input("X"), decline("Memo")), box: "Desk", want: "Memo, Notes"},
		"a dismissed name":         {log: then(request("Memo", "Rename"), input("X"), dismiss), box: "Desk", want: "Memo, Notes"},
		"a new folder takes files": {log: then(named("Old", "New folder", "2025"), moved("Memo", "new#1")), box: "Drive", want: docs + ", Old, Old/2025, Old/2025/Memo, Readme"},

		"by label":                  {log: sorting("Bill", scene.Ascending), box: "Bills", want: "bill 2, Bill 7, Bill 9, Bill 10"},
		"by amount":                 {log: sorting("Total", scene.Descending), box: "Bills", want: "Bill 10, bill 2, Bill 9, Bill 7"},
		"ties keep their order":     {log: sorting("Status", scene.Descending), box: "Bills", want: "Bill 7, Bill 9, Bill 10, bill 2"},
		"a changed cell sorts anew": {log: then(sorting("Status", scene.Ascending), activate("Bill 10", "Pay")), box: "Bills", want: "bill 2, Bill 10, Bill 9, Bill 7"},

		"every word, in any case":       {log: filter(" DUE  300"), box: "Bills", want: "bill 2"},
		"an emptied field":              {log: then(filter("due"), filter(" ")), box: "Bills", want: bills},
		"a changed cell is hidden":      {log: then(filter("due"), activate("Bill 10", "Pay")), box: "Bills", want: "bill 2"},
		"a hidden row is acted on":      {log: then(ticking("Bill 10", "Bill 9"), filter("due"), remove("Bill 10"), filter("")), box: "Bills", want: "bill 2, Bill 7"},
		"other boxes are not filtered":  {log: filter("due"), box: "Desk", want: "Memo, Notes"},
		"a match keeps its folders":     {change: searchEverywhere, log: then(filter("deep"), open("Sub")), box: "Drive", want: "Docs, Docs/Sub, Docs/Sub/Deep"},
		"small text is searched":        {change: searchEverywhere, log: filter("kb"), box: "Drive", want: "Docs, Docs/Notes"},
		"badges are searched":           {change: searchEverywhere, log: filter("urgent"), box: "Desk", want: "Memo"},
		"a badge that another has set":  {change: searchEverywhere, log: then(activate("Bill 10", "Pay"), filter("stale")), box: "Desk", want: "Memo"},
		"a folder's match is its alone": {change: searchEverywhere, log: filter("docs"), box: "Drive", want: "Docs"},
	} {
		s := drive()
		if c.change != nil {
			c.change(s)
		}
		if got := outline(s.Index(), play(t, s, c.log), c.box); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTheClipboard(t *testing.T) {
	for name, c := range map[string]struct {
		log  moves
		want scene.Clipboard
	}{
		"holds the selection":     {then(ticking("Plan", "Memo"), activate("Memo", "Cut")), scene.Clipboard{Kind: scene.MenuCut, IDs: []string{"Plan", "Memo"}}},
		"holds only the last":     {then(activate("Memo", "Cut"), activate("Plan", "Copy")), scene.Clipboard{Kind: scene.MenuCopy, IDs: []string{"Plan"}}},
		"keeps a pasted copy":     {copied("Plan", "Old"), scene.Clipboard{Kind: scene.MenuCopy, IDs: []string{"Plan"}}},
		"drops a pasted cut":      {log: moved("Plan", "Old")},
		"drops what is removed":   {log: then(activate("Plan", "Cut"), remove("Plan"))},
		"drops what is unmade":    {log: then(copied("Plan", "Old"), activate("new#1", "Cut"), undo)},
		"is not refilled by undo": {log: then(moved("Plan", "Old"), undo)},
	} {
		if got := play(t, drive(), c.log).Clipboard; !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestWhatIsMadeKnowsItsOrigin(t *testing.T) {
	st := play(t, drive(), then(
		chosen(scene.EventCheck, "Plan", "Shared", true), activate("Plan", "Print"), copied("Plan", "Old"), copied("new#1", "Desk"),
		named("Desk", "New file", "Draft"), copied("new#3", "Old"),
	))
	file := scene.Template{Menu: "file"}
	want := []scene.Made{{ID: "new#1", CopyOf: "Plan"}, {ID: "new#2", CopyOf: "Plan"}, {ID: "new#3", Template: file}, {ID: "new#4", CopyOf: "new#3", Template: file}}
	if !slices.Equal(st.Made, want) {
		t.Errorf("got %+v, want %+v", st.Made, want)
	}
	if in := st.Instance("new#2"); !in.Checked["Shared"] || in.LastActivated != nil {
		t.Errorf("a copy has its original's checks but not its record, unlike %+v", in)
	}
	if in := st.Instance("new#3"); in.Radios["Colour"] != "Red" {
		t.Errorf("a new entry starts as its menu does, unlike %+v", in)
	}
}

func TestAChoiceActsOnTheWholeSelection(t *testing.T) {
	st := play(t, drive(), then(
		ticking("Plan", "Memo"), chosen(scene.EventCheck, "Plan", "Shared", true), chosen(scene.EventRadio, "Plan", "Colour", "Blue"),
		activate("Memo", "Archive"), request("Memo", "Delete"), decline("Memo"),
	))
	for id, want := range map[string]bool{"Plan": true, "Memo": true, "Notes": false} {
		in := st.Instance(id)
		got := []bool{in.Checked["Shared"], in.Radios["Colour"] == "Blue", in.Facts.List == "Old", in.ConfirmationResult == scene.Cancelled}
		if slices.Contains(got, !want) {
			t.Errorf("%s is %+v", id, in)
		}
	}
}

func TestAModalReplacesItsMenuAndSurvivesAReload(t *testing.T) {
	modal := func(item, draft string) []scene.Layer {
		return []scene.Layer{{Kind: scene.LayerModal, Target: "desk-notes", Path: scene.Path{item}, Draft: draft}}
	}
	for _, c := range []struct {
		log  moves
		want []scene.Layer
	}{
		{request("desk-notes", "Rename"), modal("Rename", "Notes")},
		{then(request("desk-notes", "Rename"), input(" a/b")), modal("Rename", " a/b")},
		{request("desk-notes", "Properties"), modal("Properties", "")},
		{request("desk-notes", "Delete"), modal("Delete", "")},
		{request("desk-notes", "Shred"), nil},
	} {
		if got := play(t, drive(), c.log).Committed().Layers; !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}

func TestUndoLeavesNoTrace(t *testing.T) {
	for name, log := range map[string]moves{
		"a check":                   then(chosen(scene.EventCheck, "Plan", "Shared", true), dismiss),
		"a radio":                   then(chosen(scene.EventRadio, "Plan", "Colour", "Blue"), dismiss),
		"a change to another":       activate("Bill 10", "Pay"),
		"a selection's removal":     then(ticking("Plan", "Bill 9", "Old"), remove("Plan")),
		"a move":                    moved("Sub", "Old"),
		"several copies":            then(ticking("Plan", "Memo"), copied("Plan", "Old")),
		"a name":                    named("Plan", "Rename", "Scheme"),
		"a new folder":              named("Old", "New folder", "2025"),
		"a change that is repeated": then(activate("Plan", "Archive"), activate("Plan", "Archive")),
	} {
		s := drive()
		x := s.Index()
		st := play(t, s, then(log, undo))
		if changed := x.Changed(st); len(changed) > 0 || st.History != nil {
			t.Errorf("%s: %d targets are changed, and the history is %+v", name, len(changed), st.History)
		}
	}
}

func TestUndoKeepsTheRecordOfWhatItCannotTakeBack(t *testing.T) {
	st := play(t, drive(), then(activate("Plan", "Archive"), activate("Plan", "Print"), undo))
	if in := st.Instance("Plan"); in.Facts.List != "Docs" || in.LastActivated.String() != "Print" {
		t.Errorf("got %+v", in)
	}
}

func TestRefusalsGiveTheirCause(t *testing.T) {
	renaming, long := request("Memo", "Rename"), strings.Repeat("😀", scene.MaxTextLength/2)+"x"
	plain := func(s *scene.Scene) { *s = *sample() }
	for _, c := range []struct {
		change func(*scene.Scene)
		log    moves
		want   string
	}{
		{plain, ticking("A"), "the scene has no selection"},
		{plain, filter("a"), "the scene has no search field"},
		{plain, then(chosen(scene.EventActivate, "A", "Open", nil), undo), "nothing to undo"},
		{func(s *scene.Scene) { s.Undo = false }, then(remove("Plan"), undo), "nothing to undo"},
		{nil, then(activate("Plan", "Cut"), activate("Plan", "Print"), named("Plan", "Rename", "Plan"), undo), "nothing to undo"},
		{nil, then(remove("Memo"), request("Plan", "Shred"), accept("Plan"), undo), "nothing to undo"},

		{nil, ticking("Nobody"), `the scene has no "Nobody"`},
		{nil, ticking("Drive"), `"Drive" is a list, which cannot be selected`},
		{nil, selecting("lasso", "Plan"), "there is no gesture lasso"},
		{nil, then(remove("Plan"), ticking("Plan")), `"Plan" has been removed`},
		{nil, then(remove("Plan"), open("Plan")), `"Plan" has been removed`},
		{nil, then(filter("due"), ticking("Bill 9")), `"Bill 9" is hidden by the search for "due"`},
		{searchEverywhere, then(filter("plan"), open("Sub")), `"Sub" is hidden by the search`},
		{nil, then(copied("Plan", "Old"), undo, open("new#1")), `"new#1" has no menu`},

		{nil, then(open("Plan"), ticking("Memo")), "a menu is open"},
		{nil, then(open("Plan"), filter("a")), "a menu is open"},
		{nil, then(open("Plan"), sorting("Bill", scene.Ascending)), "a menu is open"},
		{nil, then(remove("Memo"), open("Plan"), undo), "a menu is open"},
		{nil, then(renaming, open("Plan")), "a modal dialog is open"},
		{nil, then(renaming, ticking("Plan")), "a modal dialog is open"},
		{nil, then(remove("Plan"), renaming, undo), "a modal dialog is open"},
		{nil, then(renaming, activate("Memo", "Print")[1:]), "a modal dialog is open"},

		{nil, activate("Memo", "Rename"), "no enabled item of that kind"},
		{nil, request("Memo", "Cut"), "no enabled item of that kind"},
		{nil, activate("Memo", "Paste"), "no enabled item of that kind"},
		{nil, input("X"), "no dialog with a text field is open"},
		{nil, then(request("Memo", "Delete"), input("X")), "no dialog with a text field is open"},
		{nil, then(renaming, input(7.0)), "must be text of at most 120"},
		{nil, then(renaming, input(long[:len(long)-1]), input(long)), "must be text of at most 120"},
		{nil, filter(long), "must be text of at most 120"},
		{nil, then(renaming, accept("Plan")), `is about "Memo", not "Plan"`},
		{nil, then(request("Memo", "Properties"), accept("Memo")), "can only be closed"},
		{nil, then(request("Memo", "Properties"), decline("Memo")), "can only be closed"},

		{nil, named("Memo", "Rename", " \t"), "the name is empty"},
		{nil, then(request("Desk", "New file"), accept("Desk")), "the name is empty"},
		{nil, named("Memo", "Rename", "a:b"), "a name cannot have any of /:"},
		{nil, named("Memo", "Rename", "notes "), `the name "notes" is taken there`},
		{nil, named("Old", "Rename", "Readme"), "is taken there"},
		{nil, named("Docs", "New folder", "plan"), "is taken there"},
		{nil, then(moved("Plan", "Desk"), named("Memo", "Rename", "Plan")), "is taken there"},
		{nil, then(named("Desk", "New file", "X"), named("Desk", "New file", "x")), "is taken there"},

		{nil, moves{{Type: scene.EventSort, Target: "Bills"}}, `there is no sortable table "Bills"`},
		{nil, sorting("Date", scene.Ascending), "table 1 has no heading"},
		{nil, sorting("Bill", "up"), "the direction is ascending or descending, not up"},
	} {
		s, last := drive(), len(c.log)-1
		if c.change != nil {
			c.change(s)
		}
		before := play(t, s, c.log[:last])
		got, err := s.Apply(before, c.log[last])
		if !errors.Is(err, scene.ErrRejected) || !strings.Contains(err.Error(), c.want) || !reflect.DeepEqual(got, before) {
			t.Errorf("%+v: got %v, want %q and no change", c.log, err, c.want)
		}
	}
}

func TestBlockedItemsGiveTheirReason(t *testing.T) {
	const enabled = "enabled"
	nearlyFull := then(activate("Plan", "Copy"), slices.Repeat(activate("Old", "Paste"), scene.MaxMade-1))
	full := then(nearlyFull, activate("Old", "Paste"))
	nestTable := func(s *scene.Scene) {
		s.Body[1].Children = []scene.Node{{Kind: scene.KindBox, Children: s.Body[1].Children}}
	}
	for name, c := range map[string]struct {
		change             func(*scene.Scene)
		log                moves
		target, item, want string
	}{
		"always disabled":            {nil, nil, "Bill 9", "Print", ""},
		"a need":                     {nil, nil, "Bill 10", "Refund", "Pay it first"},
		"a need that is met":         {nil, nil, "Bill 9", "Refund", enabled},
		"another subject's need":     {nil, ticking("Bill 10", "Bill 9"), "Bill 9", "Refund", "Pay it first"},
		"a decoy":                    {nil, ticking("Plan", "Readme"), "Plan", "Cut", scene.English().NotForAll},
		"a menu without it":          {nil, ticking("Plan", "Old"), "Plan", "Print", scene.English().NotForAll},
		"a menu that disables it":    {nil, ticking("Plan", "Bill 9"), "Plan", "Print", scene.English().NotForAll},
		"another kind by that name":  {nil, ticking("Plan", "Bill 9"), "Plan", "Shared", scene.English().NotForAll},
		"other options":              {nil, ticking("Plan", "Bill 9"), "Plan", "Colour", scene.English().NotForAll},
		"two menus that have it":     {nil, ticking("Plan", "Bill 9"), "Plan", "Delete", enabled},
		"renaming two":               {nil, ticking("Plan", "Memo"), "Plan", "Rename", scene.English().OneAtATime},
		"the properties of two":      {nil, ticking("Plan", "Memo"), "Plan", "Properties", scene.English().OneAtATime},
		"an empty clipboard":         {nil, nil, "Old", "Paste", scene.English().NothingToPaste},
		"pasting with two selected":  {nil, then(activate("Memo", "Cut"), ticking("Old", "Readme")), "Old", "Paste", enabled},
		"a folder into itself":       {nil, activate("Docs", "Cut"), "Docs", "Paste", scene.English().CannotGoThere},
		"a folder further in":        {nil, activate("Docs", "Cut"), "Deep", "Paste", scene.English().CannotGoThere},
		"a folder into its new home": {nil, then(moved("Old", "Sub"), activate("Docs", "Cut")), "Old", "Paste", scene.English().CannotGoThere},
		"a folder with no tree":      {nil, activate("Old", "Cut"), "Desk", "Paste", scene.English().CannotGoThere},
		"a row with no table":        {nil, activate("Bill 9", "Cut"), "Desk", "Paste", scene.English().CannotGoThere},
		"a row back to its table":    {nestTable, activate("Bill 9", "Cut"), "Bills", "Paste", enabled},
		"a row's copy with no table": {nestTable, activate("Bill 9", "Copy"), "Bills", "Paste", scene.English().CannotGoThere},
		"into a removed folder":      {nil, remove("Old"), "Plan", "Archive", scene.English().CannotGoThere},
		"a full folder":              {nil, nil, "Sub", "Delete", scene.English().FolderNotEmpty},
		"an emptied folder":          {nil, moved("Deep", "Desk"), "Sub", "Delete", enabled},
		"a filled folder":            {nil, copied("Memo", "Old"), "Old", "Delete", scene.English().FolderNotEmpty},
		"a folder's copy":            {nil, ticking("Plan", "Old"), "Plan", "Copy", scene.English().FolderCopy},
		"one copy too many":          {nil, full, "Old", "Paste", scene.English().TooManyNew},
		"one new file too many":      {nil, full, "Old", "New file", scene.English().TooManyNew},
		"two copies, room for one":   {nil, then(nearlyFull, selecting(scene.SelectAll, "Desk"), activate("Memo", "Copy")), "Old", "Paste", scene.English().TooManyNew},
		"a cut needs no room":        {nil, then(full, activate("Memo", "Cut")), "Old", "Paste", enabled},
	} {
		s := drive()
		if c.change != nil {
			c.change(s)
		}
		got, blocked := s.Index().Blocked(play(t, s, then(c.log, open(c.target))), scene.Path{c.item})
		if !blocked {
			got += enabled
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestLabelsCountTheirSubjects(t *testing.T) {
	menu := drive().Menus["file"]
	menu.Items = append(menu.Items,
		scene.MenuItem{Label: "Send", Many: "Send all {n}"},
		scene.MenuItem{Kind: scene.MenuSubmenu, Label: "Move to", Items: []scene.MenuItem{{Label: "Trash"}}},
	)
	for path, want := range map[string]string{
		"Cut": "Cut 3 items", "Delete": "Delete 3 items…", "Shared": "Shared (3 items)", "Send": "Send all 3",
		"Move to": "Move to (3 items)", "Move to/Trash": "Trash", "Paste": "Paste", "Rename": "Rename…", "Properties": "Properties",
	} {
		path := scene.Path(strings.Split(path, "/"))
		if one, three := new(scene.Scene).LabelFor(menu, path, 1), new(scene.Scene).LabelFor(menu, path, 3); one != menu.Find(path).Label || three != want {
			t.Errorf("%s is %q for one and %q for three, want %q", path, one, three, want)
		}
	}
}

func TestAStateFromJSONHasChangedNothing(t *testing.T) {
	s := drive()
	s.Body = append(s.Body, scene.Node{Kind: scene.KindTable, Columns: []string{"Name"}, Rows: []scene.Row{{Label: "Alone", Owner: scene.Owner{Menu: "file"}}}})
	for _, target := range s.Index().Changed(throughJSON(t, s.Initial())) {
		t.Errorf("%s has changed", target.ID)
	}
}
