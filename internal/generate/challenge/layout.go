package challenge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
}

// frameWidths gives the least width of a frame for each form, in pixels.
var frameWidths = map[string]int{"table": 820, "list": 660, "grid": 900, "board": 840}

// toolbarButtons gives the number of buttons above the rows at each level of clutter.
var toolbarButtons = map[string]int{"none": 0, "low": 1, "medium": 3, "high": 3}

func drawLayout(r *random.Rand, rows *listing) layout {
	l := layout{listing: rows, striped: r.Below(3) == 0, menuSeed: int64(r.Below(1 << 30))}
	l.frame = scene.Frame{Title: l.title, Width: frameWidths[l.form] + 10*r.Below(4), Nudge: []int{r.Between(-32, 32), r.Between(-32, 32)}}
	if r.Below(8) == 0 {
		l.frame.Kind = scene.FrameModal
		if l.form == "table" && len(l.rows) == rowCounts[l.form][1] {
			l.frame.Nudge[1] = 0 // with a dialog's header, it needs the screen's whole height
		}
	}
	for _, label := range random.Sample(r, []string{"Live updates", "Show tooltips", "Keyboard hints", "Desktop notices"}, 2) {
		l.status = append(l.status, scene.Node{Kind: scene.KindSwitch, Label: label, Checked: r.Coin()})
	}
	l.status = append(l.status, scene.Node{Kind: scene.KindText, Text: fmt.Sprintf("Synced %d minutes ago", r.Between(2, 40))})
	return l
}

func (l layout) scene(look scene.Look) *scene.Scene {
	var body, toolbar []scene.Node
	for i, label := range l.Buttons[:toolbarButtons[look.Clutter]] {
		toolbar = append(toolbar, scene.Node{Kind: scene.KindButton, Label: label, Primary: i == 0})
	}
	if toolbar != nil {
		body = append(body, scene.Node{Kind: scene.KindBox, Dir: "row", Children: toolbar})
	}
	rows := l.rowsNode()
	if l.long {
		rows.Height = scrollHeight(look)
	}
	body = append(body, rows)
	if look.Clutter == "high" {
		body = append(body, scene.Node{Kind: scene.KindBox, Dir: "row", Children: l.status})
	}
	return &scene.Scene{Look: look, Frame: l.frame, Shell: l.shell, Menus: map[string]scene.Menu{menuName: l.menu()}, Body: body}
}

// scrollHeight is the height of a long list's box, such that about as many rows show in every look.
func scrollHeight(look scene.Look) int {
	height := 440
	if look.Spacing == "compact" {
		height -= 60
	}
	if look.Scale == "small" {
		height -= 40
	}
	return height
}

func (l layout) rowsNode() scene.Node {
	box := scene.Node{Kind: scene.KindBox}
	switch l.form {
	case "table":
		box.Children = []scene.Node{l.table()}
	case "list":
		box.Children = l.items(l.rows, "row")
	case "grid":
		box.Dir, box.Cols, box.Children = "grid", 5, l.items(l.rows, "card")
	default:
		box.Dir = "row"
		for _, column := range l.Fields[0].Options {
			cards := l.items(random.Filter(l.rows, func(row *listedRow) bool { return row.has(column) }), "card")
			box.Children = append(box.Children, scene.Node{Kind: scene.KindBox, Title: column.Text, Children: cards})
		}
	}
	return box
}

func (l layout) table() scene.Node {
	table := scene.Node{Kind: scene.KindTable, Striped: l.striped, Columns: []string{l.Heading}}
	for _, f := range l.Fields {
		table.Columns = append(table.Columns, f.Name)
	}
	for _, m := range l.Measures {
		table.Columns = append(table.Columns, m.Name)
	}
	for _, row := range l.rows {
		line := scene.Row{Label: row.name.text, Owner: l.owner(row)}
		for _, f := range l.Fields {
			line.Cells = append(line.Cells, scene.Cell{Text: row.values[f].Text})
		}
		for _, m := range l.Measures {
			line.Cells = append(line.Cells, scene.Cell{Text: formatAmount(m, row.amounts[m])})
		}
		table.Rows = append(table.Rows, line)
	}
	return table
}

// items returns a node for each row, which shows as badges what the menu can change, and the rest as text.
func (l layout) items(rows []*listedRow, look string) (items []scene.Node) {
	for _, row := range rows {
		item := scene.Node{Kind: scene.KindItem, Look: look, Label: row.name.text, Media: l.Media, Owner: l.owner(row)}
		for _, f := range l.Fields {
			if o := row.values[f]; f.Submenu == "" {
				item.Lines = append(item.Lines, domain.Fill(f.Line, o.Text))
			} else if l.facts(o).Badges[o.Text] {
				item.Badges = append(item.Badges, o.Text)
			}
		}
		for _, m := range l.Measures {
			item.Lines = append(item.Lines, domain.Fill(cmp.Or(m.Line, "%"), formatAmount(m, row.amounts[m])))
		}
		if l.form != "grid" {
			item.Icon, item.Lines = l.Icon, []string{strings.Join(item.Lines, " · ")}
		}
		items = append(items, item)
	}
	return items
}

// owner gives a row the menu, with what its items need on that row alone.
func (l layout) owner(row *listedRow) scene.Owner {
	o := scene.Owner{Menu: menuName}
	for _, option := range l.menuOptions() {
		need := scene.Need{Never: true, Reason: row.refused[option]}
		if other, ok := row.dependencies[option]; ok && need.Reason == "" {
			need = scene.Need{Target: other.row.name.text, Facts: l.facts(other.option), Reason: domain.Fill(other.reason, quote(other.row.name.text))}
		}
		if need.Reason == "" || slices.Contains(l.absent, option) {
			continue
		}
		if o.State.Needs == nil {
			o.State.Needs = map[string]scene.Need{}
		}
		o.State.Needs[option.Item] = need
	}
	return o
}
