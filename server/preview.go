package server

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const viewWidth, viewHeight = scene.ViewportWidth, scene.ViewportHeight

// A sketch is an SVG schematic in the making. It holds shapes only, never a
// task's text, and takes its colours from the classes in site.css.
type sketch struct {
	strings.Builder
	// anchor is a point on the first target that was drawn.
	anchor *[2]int
}

// preview draws a task's screen with a menu open as deep as its goal lies. It
// needs neither a renderer nor a browser.
func preview(t *task.Task) template.HTML {
	const pad, titleHeight, margin = 20, 56, 12
	sc, look := t.Scene, t.Scene.Look.Over(scene.Look{})
	width := min(cmp.Or(sc.Frame.Width, 480), viewWidth-2*margin)
	var body, out sketch
	height := min(body.column(sc.Body, pad, titleHeight, width-2*pad)+titleHeight+pad, viewHeight-2*margin)
	x, y := place(look.Placement, width, height)
	if sc.Frame.Kind == scene.FrameDrawer {
		x, y, height = viewWidth-width, 0, viewHeight
		if sc.Frame.Side == "left" {
			x = 0
		}
	}

	fmt.Fprintf(&out, `<svg class="sketch %s" viewBox="0 0 %d %d" aria-hidden="true">`, template.HTMLEscapeString(look.Theme), viewWidth, viewHeight)
	out.shell(look.Clutter)
	if sc.Frame.Kind == scene.FrameDrawer || sc.Frame.Kind == scene.FrameModal {
		out.rect("scrim", 0, 0, viewWidth, viewHeight, 0)
	}
	out.rect("panel", x, y, width, height, 14)
	out.text("ink", x+pad, y+22, width/2, sc.Frame.Title)
	fmt.Fprintf(&out, `<svg x="%d" y="%d" width="%d" height="%d">%s</svg>`, x, y, width, height-pad/2, body.String())
	if body.anchor != nil {
		out.menus(t, x+body.anchor[0], y+min(body.anchor[1], height-pad))
	}
	return template.HTML(out.String() + "</svg>")
}

func place(placement string, width, height int) (x, y int) {
	const margin = 12
	right, bottom := viewWidth-width-margin, viewHeight-height-margin
	x, y = (viewWidth-width)/2, (viewHeight-height)/2
	switch placement {
	case "off_center":
		return min(x+viewWidth*18/100, right), max(y-viewHeight/10, margin)
	case "top_left":
		return margin, margin
	case "top_right":
		return right, margin
	case "bottom_left":
		return margin, bottom
	case "bottom_right":
		return right, bottom
	}
	return x, y
}

func (k *sketch) rect(class string, x, y, width, height, radius int) {
	if width > 0 && height > 0 && y < viewHeight {
		fmt.Fprintf(k, `<rect class="%s" x="%d" y="%d" width="%d" height="%d" rx="%d"/>`, class, x, y, width, height, radius)
	}
}

// text draws a bar as long as the text would be.
func (k *sketch) text(class string, x, y, room int, text string) {
	k.rect(class, x, y, min(textWidth(text), room), 11, 5)
}

func textWidth(text string) int { return utf8.RuneCountInString(text) * 8 }

func (k *sketch) mark(o scene.Owner, x, y int) {
	if o.Menu != "" && k.anchor == nil {
		k.anchor = &[2]int{x, y}
	}
}

func (k *sketch) shell(clutter string) {
	level := slices.Index([]string{"none", "low", "medium", "high"}, clutter)
	if level >= 1 {
		k.rect("shell", 0, 0, viewWidth, 52, 0)
		k.rect("faint", 24, 20, 110, 12, 6)
		k.rect("faint", viewWidth-52, 12, 28, 28, 14)
	}
	if level >= 2 {
		k.rect("shell", 0, 56, 190, viewHeight, 0)
		for i := range 7 {
			k.rect("faint", 24, 88+40*i, 80+i*37%56, 11, 5)
		}
	}
	if level >= 3 {
		for i := range 9 {
			x, y := 214+i%3*354, 78+i/3*212
			k.rect("shell", x, y, 334, 192, 12)
			k.rect("faint", x+20, y+22, 90+i*53%90, 11, 5)
		}
	}
}

// menus draws the first target's menu, flipping at the edges as real ones do.
func (k *sketch) menus(t *task.Task, x, y int) {
	const width, row, mostRows = 190, 32, 7
	pointerX, pointerY, depth, step := x, y, 1, width+4
	for _, e := range t.Solution() {
		depth = max(depth, len(e.Path))
	}
	if x+depth*step > viewWidth {
		x, step = max(x-width, min(depth-1, 4)*step), -step
	}
	items := t.Scene.Menus[t.Scene.Targets()[0].Menu].Items
	for level := range depth {
		rows := menuRows(items)
		rows = rows[:min(len(rows), mostRows)]
		open := max(slices.IndexFunc(rows, func(m scene.MenuItem) bool { return m.Kind == scene.MenuSubmenu }), 0)
		y = min(y, viewHeight-len(rows)*row-24)
		k.rect("menu", x, y, width, len(rows)*row+12, 12)
		for i, item := range rows {
			class := "line"
			if i == open {
				class = "chosen"
				k.rect("accent", x+6, y+6+i*row, width-12, row, 7)
			}
			k.text(class, x+18, y+17+i*row, width-40, item.Label)
		}
		if level+1 == depth || len(rows) == 0 || len(rows[open].Items) == 0 {
			break
		}
		items, x, y = rows[open].Items, x+step, y+open*row
	}
	fmt.Fprintf(k, `<path class="pointer" d="M%d %dv40l10-9 7 16 8-4-7-15h14z"/>`, pointerX-14, pointerY-22)
}

// menuRows lists the lines of one menu panel.
func menuRows(items []scene.MenuItem) (rows []scene.MenuItem) {
	for _, item := range items {
		switch item.Kind {
		case scene.MenuDivider:
		case scene.MenuGroup:
			rows = append(rows, menuRows(item.Items)...)
		case scene.MenuRadio:
			for _, option := range item.Options {
				rows = append(rows, scene.MenuItem{Label: option})
			}
		default:
			rows = append(rows, item)
		}
	}
	return rows
}
