package scene_test

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// drive returns a scene that uses every interaction. Its entries with no menu are Readme and Bill 7.
//
//	Drive: Docs (Plan, Notes, Sub (Deep)), Old (), Readme
//	Bills: a search field, and a sortable table of Bill 10, Bill 9, bill 2, Bill 7
//	Desk:  Memo, and another Notes, whose id is desk-notes
func drive() *scene.Scene {
	var (
		cut       = scene.MenuItem{Kind: scene.MenuCut, Label: "Cut"}
		copyItem  = scene.MenuItem{Kind: scene.MenuCopy, Label: "Copy"}
		paste     = scene.MenuItem{Kind: scene.MenuPaste, Label: "Paste"}
		rename    = scene.MenuItem{Kind: scene.MenuRename, Label: "Rename…", Forbid: "/:"}
		remove    = scene.MenuItem{Kind: scene.MenuConfirm, Label: "Delete…", Modal: true, Sets: scene.Facts{Removed: true}}
		newFolder = scene.MenuItem{Kind: scene.MenuCreate, Label: "New folder…", Makes: scene.Template{Menu: "folder", Folder: true}}
		newFile   = scene.MenuItem{Kind: scene.MenuCreate, Label: "New file…", Makes: scene.Template{Menu: "file"}}
		paid      = scene.Facts{Cells: map[string]string{"Status": "Paid"}}

		file, folder, space = scene.Owner{Menu: "file"}, scene.Owner{Menu: "folder"}, scene.Owner{Menu: "space"}
	)
	bill := func(label, status, total, menu string) scene.Row {
		return scene.Row{Label: label, Cells: []scene.Cell{{Text: status}, {Text: total}}, Owner: scene.Owner{Menu: menu}}
	}
	return &scene.Scene{
		Selection: scene.SelectByClick, Undo: true,
		Menus: map[string]scene.Menu{
			"file": {Items: []scene.MenuItem{
				cut, copyItem, paste, rename, remove,
				{Kind: scene.MenuProperties, Label: "Properties", Fields: []string{"Owner"}},
				{Kind: scene.MenuCheck, Label: "Shared"},
				{Kind: scene.MenuRadio, Label: "Colour", Options: []string{"Red", "Blue"}, Value: "Red"},
				{Label: "Print"},
				{Label: "Archive", Sets: scene.Facts{List: "Old"}},
				{Kind: scene.MenuConfirm, Label: "Shred…", Permanent: true, Sets: scene.Facts{Removed: true}},
			}},
			"folder": {Items: []scene.MenuItem{cut, copyItem, paste, rename, remove, newFolder, newFile}},
			"space":  {Items: []scene.MenuItem{paste, newFile}},
			"bill": {Items: []scene.MenuItem{
				cut, copyItem, paste, remove,
				{Label: "Pay", Sets: paid, Also: []scene.Change{{Target: "Memo", Facts: scene.Facts{Badges: map[string]bool{"Stale": true}}}}},
				{Label: "Refund", Needs: scene.Need{Facts: paid, Reason: "Pay it first"}},
				{Label: "Print", Disabled: true},
				{Kind: scene.MenuRadio, Label: "Colour", Options: []string{"Red", "Green"}, Value: "Red"},
				{Label: "Shared"},
			}},
		},
		Body: []scene.Node{
			{Kind: scene.KindBox, Title: "Drive", Owner: space, Children: []scene.Node{{Kind: scene.KindTree, Nodes: []scene.TreeNode{
				{Label: "Docs", Owner: folder, Children: []scene.TreeNode{
					{Label: "Plan", Owner: file},
					{Label: "Notes", Meta: "2 kB", Owner: file},
					{Label: "Sub", Owner: folder, Children: []scene.TreeNode{{Label: "Deep", Owner: file}}},
				}},
				{Label: "Old", Folder: true, Owner: folder},
				{Label: "Readme"},
			}}}},
			{Kind: scene.KindBox, Title: "Bills", Owner: space, Children: []scene.Node{
				{Kind: scene.KindSearch, Label: "Search"},
				{Kind: scene.KindTable, Sortable: true, Columns: []string{"Bill", "Status", "Total"}, Rows: []scene.Row{
					bill("Bill 10", "Due", "$1,200", "bill"), bill("Bill 9", "Paid", "$80", "bill"),
					bill("bill 2", "Due", "$300", "bill"), bill("Bill 7", "Void", "–", ""),
				}},
			}},
			{Kind: scene.KindBox, Title: "Desk", Owner: space, Children: []scene.Node{
				{Kind: scene.KindItem, Label: "Memo", Badges: []string{"Urgent"}, Owner: file},
				{Kind: scene.KindItem, Label: "Notes", ID: "desk-notes", Owner: file},
			}},
		},
	}
}

// searchEverywhere moves the search field out of its box, so that it filters the whole scene.
func searchEverywhere(s *scene.Scene) {
	bills := &s.Body[1]
	field := bills.Children[0]
	bills.Children = bills.Children[1:]
	s.Body = append(s.Body, field)
}

// A moves is a piece of a log.
type moves = []scene.Event

func then(parts ...moves) moves { return slices.Concat(parts...) }

var (
	undo    = moves{{Type: scene.EventUndo}}
	dismiss = moves{closeMenu}
)

func open(target string) moves { return moves{{Type: scene.EventOpen, Target: target}} }

func chosen(kind scene.EventType, target, item string, value any) moves {
	return append(open(target), scene.Event{Type: kind, Target: target, Path: scene.Path{item}, Value: value})
}

func activate(target, item string) moves { return chosen(scene.EventActivate, target, item, nil) }
func request(target, item string) moves  { return chosen(scene.EventRequest, target, item, nil) }
func accept(target string) moves         { return moves{{Type: scene.EventConfirm, Target: target}} }
func decline(target string) moves        { return moves{{Type: scene.EventCancel, Target: target}} }
func input(text any) moves               { return moves{{Type: scene.EventInput, Value: text}} }
func filter(text any) moves              { return moves{{Type: scene.EventFilter, Value: text}} }
func remove(target string) moves         { return then(request(target, "Delete"), accept(target)) }

func named(target, item, name string) moves {
	return then(request(target, item), input(name), accept(target))
}

func moved(target, place string) moves {
	return then(activate(target, "Cut"), activate(place, "Paste"))
}

func copied(target, place string) moves {
	return then(activate(target, "Copy"), activate(place, "Paste"))
}

func selecting(gesture string, targets ...string) (log moves) {
	for _, target := range targets {
		log = append(log, scene.Event{Type: scene.EventSelect, Target: target, Value: gesture})
	}
	return log
}

func ticking(targets ...string) moves { return selecting(scene.SelectToggle, targets...) }

func sorting(heading string, direction any) moves {
	return moves{{Type: scene.EventSort, Target: "table 1", Path: scene.Path{heading}, Value: direction}}
}

// outline spells what a box shows, with each entry's label after those of its folders.
func outline(x *scene.Index, st scene.State, box string) string {
	var lines []string
	for _, entry := range x.Shown(st) {
		trail := x.Trail(st, entry)
		if trail[len(trail)-1] != box {
			continue
		}
		line := x.FactsOf(st, entry).Label
		for _, id := range trail[:len(trail)-1] {
			folder, _ := x.SurfaceIn(st, id)
			line = x.FactsOf(st, folder).Label + "/" + line
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, ", ")
}
