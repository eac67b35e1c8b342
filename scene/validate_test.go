package scene_test

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func TestValidateAcceptsTheSample(t *testing.T) {
	if err := sample().Validate(); err != nil {
		t.Fatal(err)
	}
}

func TestValidateNamesEachProblemOnce(t *testing.T) {
	type change = func(*scene.Scene)
	node := func(n scene.Node) change { return func(s *scene.Scene) { s.Body = append(s.Body, n) } }
	item := func(m scene.MenuItem) change {
		return func(s *scene.Scene) { s.Menus["file"] = scene.Menu{Items: append(s.Menus["file"].Items, m)} }
	}
	submenu := func(m scene.MenuItem) scene.MenuItem {
		return scene.MenuItem{Kind: scene.MenuSubmenu, Label: "More", Items: []scene.MenuItem{m}}
	}
	owner := scene.Owner{Menu: "file"}
	table := func(columns []string, rows ...scene.Row) change {
		return node(scene.Node{Kind: scene.KindTable, Columns: columns, Rows: rows})
	}
	shape := func(label string, x int, o scene.Owner) scene.Node {
		return scene.Node{Kind: scene.KindItem, Look: "shape", Label: label, At: []int{x, 0}, Size: []int{50, 50}, Owner: o}
	}
	canvas := func(children ...scene.Node) change {
		return node(scene.Node{Kind: scene.KindCanvas, Width: 100, Height: 100, Children: children})
	}
	for want, breakIt := range map[string]change{
		`look.theme: unknown theme "drak"; did you mean "dark"?`: func(s *scene.Scene) { s.Look.Theme = "drak" },
		`frame.side: only a drawer`:                              func(s *scene.Scene) { s.Frame.Side = "left" },
		`frame.width: width is 5000`:                             func(s *scene.Scene) { s.Frame.Width = 5000 },
		`frame.nudge: nudge is [dx, dy]`:                         func(s *scene.Scene) { s.Frame.Nudge = []int{0, 41} },
		`shell.app: unknown app "fils"`:                          func(s *scene.Scene) { s.Shell.App = "fils" },
		`body: nothing in the scene has a menu`:                  func(s *scene.Scene) { s.Body = s.Body[2:] },
		`body[0].menu: no menu "fiel" under menus; did you mean`: func(s *scene.Scene) { s.Body[0].Menu = "fiel" },
		`body[1].state: state needs a menu`:                      func(s *scene.Scene) { s.Body[1].Menu = "" },
		`body[1].state.checked.Warp: the menu "file" has no`:     func(s *scene.Scene) { s.Body[1].State.Checked["Warp"] = true },
		`body[1].state.radio.Size: "Big" is not an option`:       func(s *scene.Scene) { s.Body[1].State.Radio["Size"] = "Big" },
		`body[2]: the id "A" is used twice`:                      func(s *scene.Scene) { s.Body[2].ID = "A" },
		`body[0]: "A" names a target but appears 2 times`:        func(s *scene.Scene) { s.Frame.Title = "A" },
		`body[0].label: "A\n1" must be one line`:                 func(s *scene.Scene) { s.Body[0].Label = "A\n1" },
		`menus.empty.items: the menu "empty" has 0 items`:        func(s *scene.Scene) { s.Menus["empty"] = scene.Menu{} },

		`body[3]: missing key "kind"`:                        node(scene.Node{Label: "D"}),
		`body[3].label: kind item needs "label"`:             node(scene.Node{Kind: scene.KindItem}),
		`body[3].menu: key "menu" does not apply to kind`:    node(scene.Node{Kind: scene.KindButton, Label: "Go", Owner: owner}),
		`body[3].icon: unknown icon "lok"; did you mean`:     node(scene.Node{Kind: scene.KindReference, Icon: "lok"}),
		`body[3]: a reference needs`:                         node(scene.Node{Kind: scene.KindReference}),
		`body[3].show_if: no menu has a check "Size"`:        node(scene.Node{Kind: scene.KindText, Text: "Hi", ShowIf: "Size"}),
		`body[3].value: a slider's value is a number`:        node(scene.Node{Kind: scene.KindSlider, Label: "Zoom", Value: "NaN"}),
		`body[3].colors[0]: write a colour`:                  node(scene.Node{Kind: scene.KindSwatches, Colors: []string{"red;x"}}),
		`body[3].width: width is 600; it must be from 16 to`: node(scene.Node{Kind: scene.KindItem, Label: "D", Width: 600}),
		`body[3].look: the shape "D" must be a child`:        node(shape("D", 0, owner)),
		`body[3].nodes[0].label: a tree node needs`:          node(scene.Node{Kind: scene.KindTree, Nodes: []scene.TreeNode{{}}}),

		`body[3].children[0].at: the shape "D" reaches outside`:   canvas(shape("D", 51, owner)),
		`body[3].children[0].at: the shape "E" covers the middle`: canvas(shape("D", 0, owner), shape("E", 10, scene.Owner{})),
		`body[3].children[0]: a canvas holds only shapes`:         canvas(scene.Node{Kind: scene.KindText, Text: "Hi"}),

		`body[3].rows[0].cells: the row "D" has 0 cells and needs 1`: table([]string{"Name", "Sum"}, scene.Row{Label: "D"}),
		`body[3].rows[0].cells[0].menu: targets cannot nest`: table([]string{"Name", "Sum"},
			scene.Row{Label: "D", Owner: owner, Cells: []scene.Cell{{Text: "1", Owner: owner}}}),
		`body[3].rows[0].cells[0]: "Files" names a target`: table([]string{"Name", "Files"},
			scene.Row{Label: "D", Cells: []scene.Cell{{Text: "1", Owner: owner}}}),

		`menus.file.items[6].label: two items of one panel are labelled "Email…"`: item(scene.MenuItem{Label: "Email…"}),
		`menus.file.items[6].label: two items of one panel are labelled "Delete"`: item(scene.MenuItem{Label: "Delete"}),
		`menus.file.items[6].label: the menu has two items of kind check`:         item(scene.MenuItem{Kind: scene.MenuCheck, Label: "Wrap"}),
		`menus.file.items[6].items: kind submenu needs "items"`:                   item(scene.MenuItem{Kind: scene.MenuSubmenu, Label: "More"}),
		`menus.file.items[6].items[0].items[0]: the submenu "More" would be`:      item(submenu(submenu(submenu(scene.MenuItem{Label: "Deep"})))),
		`menus.file.items[6].ok: both buttons`:                                    item(scene.MenuItem{Kind: scene.MenuConfirm, Label: "Go", OK: "Cancel"}),
		`menus.file.items[6].options[1]: the radio group "By" has the option`: item(
			scene.MenuItem{Kind: scene.MenuRadio, Label: "By", Options: []string{"Date", "Date"}}),
	} {
		s := sample()
		breakIt(s)
		if err := s.Validate(); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v\nwant one problem that starts with %s", err, want)
		}
	}
}
