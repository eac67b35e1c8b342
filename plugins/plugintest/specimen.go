package plugintest

import "github.com/ctxserve/ctxserve/scene"

// Labels that the checks look for.
const (
	hostileLabel = `</script><img src=x onerror="alert('&')">`
	captionCheck = "Show caption"
	captionText  = "Taken at the north pier"
)

// specimen returns a scene with every kind of node and every look of item.
// Each target has a decoy beside it that differs only in its label.
func specimen(frame scene.FrameKind, look scene.Look) *scene.Scene {
	owner := scene.Owner{Menu: "all"}
	pair := func(item scene.Node) []scene.Node {
		target, decoy := item, item
		target.Kind, target.Label, target.Owner = scene.KindItem, "First "+item.Look, owner
		decoy.Kind, decoy.Label = scene.KindItem, "Other "+item.Look
		if item.Look == "shape" {
			target.At, decoy.At = []int{8, 8}, []int{120, 8}
		}
		return []scene.Node{target, decoy}
	}
	box := func(dir string, children ...scene.Node) scene.Node {
		return scene.Node{Kind: scene.KindBox, Dir: dir, Children: children}
	}
	return &scene.Scene{
		Look:  look,
		Frame: scene.Frame{Kind: frame, Title: "Specimen frame", Width: 720, Footer: []string{"Back", "Apply"}},
		Menus: map[string]scene.Menu{"all": {Items: []scene.MenuItem{
			{Label: "Duplicate", Icon: "copy", Shortcut: "Ctrl+D"},
			{Kind: scene.MenuCheck, Label: captionCheck},
		}}},
		Body: []scene.Node{
			{Kind: scene.KindReference, Icon: "copy", Shortcut: "Ctrl+D"},
			{Kind: scene.KindText, Text: captionText, ShowIf: captionCheck},
			box("row",
				scene.Node{Kind: scene.KindChips, Labels: []string{"Active", "Quarterly"}},
				scene.Node{Kind: scene.KindButton, Label: "Rebuild", Icon: "refresh", Primary: true},
				scene.Node{Kind: scene.KindSwitch, Label: "Follow changes", Checked: true},
				scene.Node{Kind: scene.KindSwatches, Label: "Accent", Colors: []string{"#2563eb", "#16a34a"}}),
			box("grid",
				scene.Node{Kind: scene.KindSlider, Label: "Sharpness", Value: "40"},
				scene.Node{Kind: scene.KindBanner, Text: "Two jobs are waiting", Tone: "warning"},
				scene.Node{Kind: scene.KindStat, Label: "Throughput", Value: "8,120", Meta: "an hour"}),
			{Kind: scene.KindBox, Title: "Scrolling list", Height: 60, Children: append(
				pair(scene.Node{Look: "row", Icon: "file", Meta: "2 kB", Badges: []string{"Draft"}, Lines: []string{"Edited today"}}),
				scene.Node{Kind: scene.KindItem, Label: hostileLabel, Owner: owner})},
			box("row", pair(scene.Node{Look: "card", Meta: "4 MB"})...),
			box("row", pair(scene.Node{Look: "pane", Media: "code", Lines: []string{"if (a < b) go()"}})...),
			box("row", pair(scene.Node{Look: "bubble"})...),
			box("row", pair(scene.Node{Look: "chip", Icon: "paperclip"})...),
			{Kind: scene.KindCanvas, Width: 300, Height: 80, Children: pair(scene.Node{Look: "shape", Size: []int{90, 40}})},
			{Kind: scene.KindTable, Columns: []string{"Depot", "Pallets"}, Striped: true, Rows: []scene.Row{
				{Label: "First table_row", Cells: []scene.Cell{{Text: "12"}}, Owner: owner},
				{Label: "Other table_row", Cells: []scene.Cell{{Text: "12"}}},
			}},
			{Kind: scene.KindTable, Columns: []string{"Harbour", "Berths"}, Rows: []scene.Row{
				{Label: "First table_cell", Cells: []scene.Cell{{Text: "7", Owner: owner}}},
				{Label: "Other table_cell", Cells: []scene.Cell{{Text: "7"}}},
			}},
			{Kind: scene.KindTree, Nodes: []scene.TreeNode{{Label: "Tree top", Icon: "folder", Children: []scene.TreeNode{
				{Label: "First tree_node", Owner: owner},
				{Label: "Other tree_node"},
			}}}},
		},
	}
}
