package challenge

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// workflowWidths leave room for a checkbox, a button and a longer name on each row.
var workflowWidths = map[string]int{Table: 940, Board: 960, Tree: 900}

// workflowHeights are those of the boxes that scroll, in the largest look. A board's columns always do, since cards may move.
var workflowHeights = map[size]map[string]int{
	short:   {Board: 410},
	crowded: {Table: 430, Board: 370, Tree: 430},
	huge:    {Table: 360, Board: 370, Tree: 290},
}

// FormOf returns the form of a scene of the workflow suite.
func FormOf(s *scene.Scene) string {
	for n := range s.Nodes() {
		if n.Kind == scene.KindTable || n.Kind == scene.KindTree {
			return string(n.Kind)
		}
	}
	return Board
}

// drawInteractions leaves out the checkboxes only where that costs no more steps.
func (l *layout) drawInteractions(r *random.Rand, requests []*request) {
	l.frame.Width += workflowWidths[l.form] - frameWidths[l.form]
	if l.size != huge {
		l.frame.Nudge[1] = 0 // in the largest look it needs the screen's whole height
	}
	l.selection = random.OneOf(r, scene.SelectByClick, scene.SelectByCheckboxes)
	if l.carefulSteps(requests, l.selection) > l.carefulSteps(requests, scene.SelectByCheckboxes) {
		l.selection = scene.SelectByCheckboxes
	}
	l.undo, l.confirmsModally = r.Below(4) == 0, r.Coin() || l.hasLongMenu()
}

func folderNode(label string) scene.TreeNode {
	return scene.TreeNode{Label: label, Icon: "folder", Folder: true, Owner: scene.Owner{Menu: folderMenuName}}
}

func (l layout) tree() scene.Node {
	tree := scene.Node{Kind: scene.KindTree}
	for _, option := range l.place.Options {
		folder := folderNode(option.Text)
		if reason := l.readOnly[option]; reason != "" {
			folder.State.Needs = map[string]scene.Need{pasteLabel: {Never: true, Reason: reason}}
		}
		for _, row := range l.rowsIn(option) {
			_, fixed, amounts := l.textsOf(row)
			folder.Children = append(folder.Children, scene.TreeNode{
				Label: row.name.text, ID: row.ownID, Icon: l.treeIcon, Meta: joinTexts(append(fixed, amounts...)), Owner: l.owner(row),
			})
		}
		above, name, isNested := strings.Cut(option.Text, domain.FolderSeparator)
		if !isNested {
			tree.Nodes = append(tree.Nodes, folder)
			continue
		}
		if len(tree.Nodes) == 0 || tree.Nodes[len(tree.Nodes)-1].Label != above {
			tree.Nodes = append(tree.Nodes, folderNode(above))
		}
		folder.Label, folder.ID = name, option.Text
		last := &tree.Nodes[len(tree.Nodes)-1]
		last.Children = append(last.Children, folder)
	}
	return tree
}

// stateOf gives what only a row's menu and its Properties show.
func (l layout) stateOf(row *listedRow) scene.Overrides {
	var own []*domain.Option
	for _, field := range random.Filter(l.settingFields(), l.hasSetting) {
		if option := row.values[field]; option != field.Options[0] {
			own = append(own, option)
		}
	}
	state := overridesOf(own)
	if l.hiddenName() == "" {
		return state
	}
	for _, field := range l.propertyFields() {
		state.Properties = with(state.Properties, field.Name, row.values[field].Text)
	}
	for _, m := range l.Measures {
		state.Properties = with(state.Properties, m.Name, m.Show(row.amounts[m]))
	}
	return state
}

// propertyFields lists the fields in Properties, which has none that can change since it would not follow.
func (l layout) propertyFields() []*domain.Field {
	return slices.DeleteFunc(slices.Clone(l.Fields), l.canChange)
}
