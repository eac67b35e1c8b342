package scene_test

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func TestValidateAcceptsEveryInteraction(t *testing.T) {
	s := drive()
	s.Opener = scene.OpenerButton
	if err := s.Validate(); err != nil {
		t.Fatal(err)
	}
}

func TestValidateNamesEachProblemWithAnInteraction(t *testing.T) {
	type change = func(*scene.Scene)
	node := func(n scene.Node) change { return func(s *scene.Scene) { s.Body = append(s.Body, n) } }
	onDesk := func(n scene.Node) change {
		return func(s *scene.Scene) { s.Body[2].Children = append(s.Body[2].Children, n) }
	}
	item := func(menu string, m scene.MenuItem) change {
		return func(s *scene.Scene) { s.Menus[menu] = scene.Menu{Items: append(s.Menus[menu].Items, m)} }
	}
	// plain starts from a scene that has no interaction.
	plain := func(changes ...change) change {
		return func(s *scene.Scene) {
			*s = *sample()
			for _, c := range changes {
				c(s)
			}
		}
	}
	also := func(c scene.Change) change { return item("file", scene.MenuItem{Label: "Go", Also: []scene.Change{c}}) }
	create := func(makes scene.Template) change {
		return item("space", scene.MenuItem{Kind: scene.MenuCreate, Label: "New", Makes: makes})
	}
	file, text := scene.Owner{Menu: "file"}, []scene.Node{{Kind: scene.KindText, Text: "Hi"}}
	chip, search := scene.Node{Kind: scene.KindItem, Look: "chip", Label: "D"}, scene.Node{Kind: scene.KindSearch, Label: "Find"}
	sortable := func(columns []string, cell scene.Cell) change {
		return node(scene.Node{Kind: scene.KindTable, Sortable: true, Columns: columns, Rows: []scene.Row{{Label: "D", Cells: []scene.Cell{cell}}}})
	}
	for want, breakIt := range map[string]change{
		`opener: unknown opener "buton"; did you mean`: func(s *scene.Scene) { s.Opener = "buton" },
		`selection: unknown selection "checkbox"`:      func(s *scene.Scene) { s.Selection = "checkbox" },
		`opener: the opener "button" needs room`:       plain(node(chip), func(s *scene.Scene) { s.Opener = scene.OpenerButton }),
		`body[3]: "D" is a chip; a scene with a`:       node(chip),
		`body[4]: "D" is a chip; a scene with a`:       plain(node(search), node(chip)),
		`body[3]: a scene has at most one search`:      node(search),
		`body[3].menu: a box with a menu needs a`:      node(scene.Node{Kind: scene.KindBox, Children: text, Owner: scene.Owner{Menu: "space"}}),

		`body[3].columns[1]: each column of a sortable`:     sortable([]string{"Name", "Name"}, scene.Cell{Text: "1"}),
		`body[3].sortable: a table with menus on its cells`: sortable([]string{"Name", "Sum"}, scene.Cell{Text: "1", Owner: file}),

		`body[3]: the id "Readme" is used twice`:                   node(scene.Node{Kind: scene.KindItem, Label: "Readme"}),
		`body[3]: ids that start with "new#" are kept`:             node(scene.Node{Kind: scene.KindItem, Label: "new#1"}),
		`body[2]: ids that start with "new#" are kept`:             func(s *scene.Scene) { s.Body[2].Title = "new#1" },
		`body[4]: ids that start with "new#" are kept`:             plain(node(search), node(scene.Node{Kind: scene.KindItem, Label: "new#1"})),
		`body[2].children[2]: "desk-notes" and "twin" are both`:    onDesk(scene.Node{Kind: scene.KindItem, Label: "Notes", ID: "twin", Owner: file}),
		`body[2].children[2].label: a label that can be renamed h`: onDesk(scene.Node{Kind: scene.KindItem, Label: strings.Repeat("x", 121), Owner: file}),
		`body[2].children[2].label: a label that can be renamed m`: onDesk(scene.Node{Kind: scene.KindItem, Label: "10\u00a0kB", Owner: file}),
		`body[5].title: 2 boxes have the title "Twin"`: plain(node(search),
			node(scene.Node{Kind: scene.KindBox, Title: "Twin", Children: text}), node(scene.Node{Kind: scene.KindBox, Title: "Twin", Children: text})),
		`body[4].children[0].nodes[0]: another folder or a box is called "Twin"`: plain(node(search), node(scene.Node{
			Kind: scene.KindBox, Title: "Twin", Children: []scene.Node{{Kind: scene.KindTree, Nodes: []scene.TreeNode{{Label: "Twin", Folder: true}}}},
		})),
		`body[2].children[0].state.properties.Onwer: no properties item`: func(s *scene.Scene) {
			s.Body[2].Children[0].State.Properties = map[string]string{"Onwer": "Ada"}
		},

		`menus.file.items[6]: "Put" would never be enabled`: plain(item("file", scene.MenuItem{Kind: scene.MenuPaste, Label: "Put"}), func(s *scene.Scene) {
			s.Body = []scene.Node{{Kind: scene.KindBox, Title: "All", Children: s.Body}}
		}),
		`menus.file.items[6]: "Cut" would do nothing`:            plain(item("file", scene.MenuItem{Kind: scene.MenuCut, Label: "Cut"})),
		`menus.file.items[2]: "Paste" has nowhere to put`:        node(scene.Node{Kind: scene.KindItem, Label: "D", Owner: file}),
		`menus.space.items[2]: "Drive" is a list; an item of`:    item("space", scene.MenuItem{Kind: scene.MenuRename, Label: "Rename"}),
		`menus.space.items[2].makes: the box "Bills" needs a`:    create(scene.Template{Menu: "folder", Folder: true}),
		`menus.space.items[2].makes.menu: what is made needs a`:  create(scene.Template{Menu: "fiel"}),
		`menus.space.items[2].makes.icon: unknown icon`:          create(scene.Template{Menu: "file", Icon: "fiel"}),
		`menus.space.items[2].makes: kind create needs "makes"`:  create(scene.Template{}),
		`menus.space.items[2].sets: "Drive" cannot be removed`:   item("space", scene.MenuItem{Label: "Go", Sets: scene.Facts{Removed: true}}),
		`menus.space.items[2].sets: "Drive" is a list, which`:    item("space", scene.MenuItem{Label: "Go", Sets: scene.Facts{Label: "X"}}),
		`menus.folder.items[7].sets.list: "Docs" is a folder`:    item("folder", scene.MenuItem{Label: "Go", Sets: scene.Facts{List: "Drive"}}),
		`menus.bill.items[9].sets: the box "Desk" needs a table`: item("bill", scene.MenuItem{Label: "Go", Sets: scene.Facts{List: "Desk"}}),
		`menus.file.items[11].sets: no box has the title "Olt"`:  item("file", scene.MenuItem{Label: "Go", Sets: scene.Facts{List: "Olt"}}),
		`menus.file.items[11].sets: the label "a  b" must be`:    item("file", scene.MenuItem{Label: "Go", Sets: scene.Facts{Label: "a  b"}}),
		`menus.file.items[11].many: "a  b" must be one line`:     item("file", scene.MenuItem{Label: "Go", Many: "a  b"}),
		`menus.file.items[11].label: a rename item needs a`:      item("file", scene.MenuItem{Kind: scene.MenuRename, Label: "…"}),
		`menus.file.items[11].fields[1]: "Info" has the field`:   item("file", scene.MenuItem{Kind: scene.MenuProperties, Label: "Info", Fields: []string{"A", "A"}}),
		`menus.file.items[11].also[0]: also must name removed`:   also(scene.Change{Target: "Memo"}),
		`menus.file.items[11].also[0]: "Plan" is a tree_node`:    also(scene.Change{Target: "Plan", Facts: scene.Facts{Badges: map[string]bool{"New": true}}}),
		`menus.file.items[11].also[0].target: the scene has no`:  also(scene.Change{Target: "Readme", Facts: scene.Facts{Removed: true}}),
	} {
		s := drive()
		breakIt(s)
		if err := s.Validate(); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v\nwant one problem that starts with %s", err, want)
		}
	}
}
