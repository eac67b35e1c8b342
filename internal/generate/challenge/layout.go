package challenge

import (
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

const menuName = "row"

// A layout is a listing with all the random choices that turn it into a scene.
// None of them depends on the look, which can therefore be changed alone.
type layout struct {
	*listing
	frame   scene.Frame
	striped bool
	// menuSeed orders the menu.
	menuSeed int64
	// status is the strip under the rows at high clutter.
	status []scene.Node
	// The rest is for the workflow suite.
	selection             string
	undo, confirmsModally bool
}

// frameWidths gives the least width of a frame for each form, in pixels.
var frameWidths = map[string]int{Table: 820, listForm: 660, gridForm: 900, Board: 840}

// toolbarButtons gives the number of buttons above the rows at each level of clutter.
var toolbarButtons = map[string]int{"none": 0, "low": 1, "medium": 3, "high": 3}

func drawLayout(r *random.Rand, rows *listing, requests []*request) layout {
	l := layout{listing: rows, striped: r.Below(3) == 0, menuSeed: int64(r.Below(1 << 30))}
	l.frame = scene.Frame{Title: l.title, Width: frameWidths[l.form] + 10*r.Below(4), Nudge: []int{r.Between(-32, 32), r.Between(-32, 32)}}
	if l.suite == Workflow {
		l.drawInteractions(r, requests)
	} else if r.Below(8) == 0 {
		l.frame.Kind = scene.FrameModal
		if l.form == Table && len(l.rows) == rowCounts[l.form][1] {
			l.frame.Nudge[1] = 0 // with a dialog's header, it needs the screen's whole height
		}
	}
	if l.form == Table {
		l.frame.Width = max(l.frame.Width, l.TableWidth())
	}
	switches := []string{"Live updates", "Show tooltips", "Keyboard hints", "Desktop notices"}
	if l.suite == Workflow {
		switches[0] = "Sound effects" // with live updates off, a row that a hazard left as it was might only be stale
	}
	for _, label := range random.Sample(r, switches, 2) {
		l.status = append(l.status, scene.Node{Kind: scene.KindSwitch, Label: label, Checked: r.Coin()})
	}
	synced := fmt.Sprintf("Synced %d minutes ago", r.Between(2, 40))
	if l.suite == Workflow {
		synced = "Up to date" // it may have to fit beside the buttons
	}
	l.status = append(l.status, scene.Node{Kind: scene.KindText, Text: synced})
	return l
}

func (l layout) scene(look scene.Look) *scene.Scene {
	var body, toolbar []scene.Node
	for i, label := range l.Buttons[:toolbarButtons[look.Clutter]] {
		toolbar = append(toolbar, scene.Node{Kind: scene.KindButton, Label: label, Primary: i == 0})
	}
	var status []scene.Node
	if look.Clutter == "high" {
		status = l.status
	}
	switch {
	case l.size == crowded || l.size == huge:
		toolbar = append(toolbar, scene.Node{Kind: scene.KindSearch, Label: "Filter this list", Width: 260})
	case l.suite == Workflow:
		toolbar, status = append(toolbar, status...), nil // its rows are taller, and leave no room below
	}
	if toolbar != nil {
		body = append(body, scene.Node{Kind: scene.KindBox, Dir: "row", Children: toolbar})
	}
	body = append(body, l.rowsNode(look))
	if status != nil {
		body = append(body, scene.Node{Kind: scene.KindBox, Dir: "row", Children: status})
	}
	menus := map[string]scene.Menu{menuName: l.menu()}
	if l.form == Tree {
		menus[folderMenuName] = folderMenu()
	}
	return &scene.Scene{Look: look, Frame: l.frame, Shell: l.shell, Selection: l.selection, Undo: l.undo, Menus: menus, Body: body}
}

// height is that of the box that scrolls, such that about as many rows show in every look. It is 0 if none does.
func (l layout) height(look scene.Look) int {
	height := 440
	switch {
	case l.suite == Workflow:
		height = workflowHeights[l.size][l.form]
	case l.size == short:
		height = 0
	}
	if height == 0 {
		return 0
	}
	if look.Spacing == "compact" {
		height -= 60
	}
	if look.Scale == "small" {
		height -= 40
	}
	return height
}

func (l layout) rowsNode(look scene.Look) scene.Node {
	box := scene.Node{Kind: scene.KindBox, Height: l.height(look)}
	switch l.form {
	case Table:
		box.Children = []scene.Node{l.table()}
	case Tree:
		box.Children = []scene.Node{l.tree()}
	case listForm:
		box.Children = l.items(l.rows, "row")
	case gridForm:
		box.Dir, box.Cols, box.Children = "grid", 5, l.items(l.rows, "card")
	default:
		box.Dir = "row"
		for _, column := range l.offered[l.place] {
			box.Children = append(box.Children, scene.Node{Kind: scene.KindBox, Title: l.shows(column), Height: box.Height, Children: l.items(l.rowsIn(column), "card")})
		}
		box.Height = 0 // each column scrolls under its own title
	}
	return box
}

func (l *listing) rowsIn(place *domain.Option) []*listedRow {
	return random.Filter(l.rows, func(row *listedRow) bool { return row.has(place) })
}

func (l layout) table() scene.Node {
	table := scene.Node{Kind: scene.KindTable, Striped: l.striped, Sortable: l.suite == Workflow, Columns: []string{l.Heading}}
	for _, f := range l.fields {
		table.Columns = append(table.Columns, f.Name)
	}
	for _, m := range l.measures {
		table.Columns = append(table.Columns, m.Name)
	}
	for _, row := range l.rows {
		line := scene.Row{Label: row.name.text, Owner: l.owner(row)}
		for _, f := range l.fields {
			line.Cells = append(line.Cells, scene.Cell{Text: row.values[f].Text})
		}
		for _, m := range l.measures {
			line.Cells = append(line.Cells, scene.Cell{Text: m.Show(row.amounts[m])})
		}
		table.Rows = append(table.Rows, line)
	}
	return table
}

// items returns a node for each row, which shows as badges what the menu can change, and the rest as text.
func (l layout) items(rows []*listedRow, look string) (items []scene.Node) {
	for _, row := range rows {
		badges, fixed, amounts := l.textsOf(row)
		item := scene.Node{Kind: scene.KindItem, Look: look, Label: row.name.text, Badges: badges, Lines: append(fixed, amounts...), Owner: l.owner(row)}
		switch {
		case l.suite == Workflow:
			item.Icon, item.Lines = l.Icon, without([]string{joinTexts(fixed), joinTexts(amounts)}, "")
		case l.form == gridForm:
			item.Media = l.Media
		default:
			item.Icon, item.Media, item.Lines = l.Icon, l.Media, []string{joinTexts(item.Lines)}
		}
		items = append(items, item)
	}
	return items
}

// owner gives a row the menu, with what its items need on that row alone.
func (l layout) owner(row *listedRow) scene.Owner {
	o := scene.Owner{Menu: menuName}
	options := l.menuOptions()
	if l.suite == Workflow {
		o.State, options = l.stateOf(row), l.barrableItems()
	}
	for _, option := range options {
		need := scene.Need{Never: true, Reason: row.refused[option]}
		if other, ok := row.dependencies[option]; ok && need.Reason == "" {
			need = scene.Need{Target: other.row.name.text, Facts: l.facts(other.option), Reason: domain.Show(other.reason, quote(other.row.name.text))}
		}
		if need.Reason == "" || slices.Contains(l.absent, option) {
			continue
		}
		o.State.Needs = with(o.State.Needs, option.Item, need)
	}
	return o
}
