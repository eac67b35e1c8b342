package challenge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

const menuName = "row"

// A stage is a sheet with all the draws that lay it out. It takes none for the look, which can therefore be changed alone.
type stage struct {
	*sheet
	frame   scene.Frame
	striped bool
	// shuffle orders the menu.
	shuffle int64
	// status is the strip under the rows at high clutter.
	status []scene.Node
}

func drawStage(r *random.Rand, s *sheet) stage {
	st := stage{sheet: s, striped: r.Below(3) == 0, shuffle: int64(r.Below(1 << 30))}
	width := map[string]int{"table": 820, "list": 660, "grid": 900, "board": 840}[s.form]
	st.frame = scene.Frame{Title: s.title, Width: width + 10*r.Below(4), Nudge: []int{r.Between(-32, 32), r.Between(-32, 32)}}
	if r.Below(8) == 0 {
		st.frame.Kind = scene.FrameModal
		if s.form == "table" && len(s.rows) == rowCounts[s.form][1] {
			st.frame.Nudge[1] = 0 // with a dialog's header, it needs the screen's whole height
		}
	}
	for _, label := range random.Sample(r, []string{"Live updates", "Show tooltips", "Keyboard hints", "Desktop notices"}, 2) {
		st.status = append(st.status, scene.Node{Kind: scene.KindSwitch, Label: label, Checked: r.Coin()})
	}
	st.status = append(st.status, scene.Node{Kind: scene.KindText, Text: fmt.Sprintf("Synced %d minutes ago", r.Between(2, 40))})
	return st
}

func (s stage) scene(look scene.Look) *scene.Scene {
	var body, toolbar []scene.Node
	for i, label := range s.Buttons[:map[string]int{"low": 1, "medium": 3, "high": 3}[look.Clutter]] {
		toolbar = append(toolbar, scene.Node{Kind: scene.KindButton, Label: label, Primary: i == 0})
	}
	if toolbar != nil {
		body = append(body, scene.Node{Kind: scene.KindBox, Dir: "row", Children: toolbar})
	}
	rows := s.collection()
	if s.long {
		// About as many rows show in every look.
		rows.Height = 440 - map[string]int{"compact": 60}[look.Spacing] - map[string]int{"small": 40}[look.Scale]
	}
	if body = append(body, rows); look.Clutter == "high" {
		body = append(body, scene.Node{Kind: scene.KindBox, Dir: "row", Children: s.status})
	}
	return &scene.Scene{Look: look, Frame: s.frame, Shell: scene.Shell{App: s.App}, Menus: map[string]scene.Menu{menuName: s.menu()}, Body: body}
}

func (s stage) collection() scene.Node {
	box := scene.Node{Kind: scene.KindBox}
	switch s.form {
	case "table":
		box.Children = []scene.Node{s.table()}
	case "list":
		box.Children = s.items(s.rows, "row")
	case "grid":
		box.Dir, box.Cols, box.Children = "grid", 5, s.items(s.rows, "card")
	default:
		box.Dir = "row"
		for _, column := range s.Fields[0].Options {
			cards := s.items(random.Filter(s.rows, func(at *row) bool { return at.has(column) }), "card")
			box.Children = append(box.Children, scene.Node{Kind: scene.KindBox, Title: column.Text, Children: cards})
		}
	}
	return box
}

func (s stage) table() scene.Node {
	table := scene.Node{Kind: scene.KindTable, Striped: s.striped, Columns: []string{s.Heading}}
	for _, f := range s.Fields {
		table.Columns = append(table.Columns, f.Name)
	}
	for _, m := range s.Measures {
		table.Columns = append(table.Columns, m.Name)
	}
	for _, at := range s.rows {
		line := scene.Row{Label: at.text, Owner: s.owner(at)}
		for _, f := range s.Fields {
			line.Cells = append(line.Cells, scene.Cell{Text: at.values[f].Text})
		}
		for _, m := range s.Measures {
			line.Cells = append(line.Cells, scene.Cell{Text: m.show(at.amounts[m])})
		}
		table.Rows = append(table.Rows, line)
	}
	return table
}

// items show as badges what the menu can change, and the rest as text.
func (s stage) items(rows []*row, look string) (items []scene.Node) {
	for _, at := range rows {
		item := scene.Node{Kind: scene.KindItem, Look: look, Label: at.text, Media: s.Media, Owner: s.owner(at)}
		for _, f := range s.Fields {
			if o := at.values[f]; f.Under == "" {
				item.Lines = append(item.Lines, fill(f.Line, o.Text))
			} else if s.facts(o).Badges[o.Text] {
				item.Badges = append(item.Badges, o.Text)
			}
		}
		for _, m := range s.Measures {
			item.Lines = append(item.Lines, fill(cmp.Or(m.Line, "%"), m.show(at.amounts[m])))
		}
		if s.form != "grid" {
			item.Icon, item.Lines = s.Icon, []string{strings.Join(item.Lines, " · ")}
		}
		items = append(items, item)
	}
	return items
}

func (s stage) owner(at *row) scene.Owner {
	o := scene.Owner{Menu: menuName}
	for _, deed := range s.deeds() {
		need := scene.Need{Never: true, Reason: at.bars[deed]}
		if tied, ok := at.ties[deed]; ok && need.Reason == "" {
			need = scene.Need{Target: tied.row.text, Facts: s.facts(tied.deed), Reason: fill(tied.reason, quote(tied.row.text))}
		}
		if need.Reason == "" || slices.Contains(s.absent, deed) {
			continue
		}
		if o.State.Needs == nil {
			o.State.Needs = map[string]scene.Need{}
		}
		o.State.Needs[deed.Item] = need
	}
	return o
}
