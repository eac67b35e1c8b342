package agent

import (
	"fmt"
	"regexp"
)

var treeLine = regexp.MustCompile(`(?m)^\t*\[(\w+)\] (\w+)`)

// idsInTree lists, in order, the ids of an accessibility tree's elements that have a wanted role.
func idsInTree(tree string, wanted func(role string) bool) []string {
	var ids []string
	for _, line := range treeLine.FindAllStringSubmatch(tree, -1) {
		if wanted(line[2]) {
			ids = append(ids, line[1])
		}
	}
	return ids
}

// An aim writes calls on an element if it has an id, and otherwise at a point.
type aim struct {
	id   string
	x, y int
}

func (a aim) click(button string) string {
	if a.id != "" {
		return fmt.Sprintf("click('%s', button='%s')", a.id, button)
	}
	return fmt.Sprintf("mouse_click(%d, %d, button='%s')", a.x, a.y, button)
}

func (a aim) hover() string {
	if a.id != "" {
		return fmt.Sprintf("hover('%s')", a.id)
	}
	return fmt.Sprintf("mouse_move(%d, %d)", a.x, a.y)
}

func (a aim) scroll(dx, dy int) string {
	if a.id != "" {
		return fmt.Sprintf("scroll(%d, %d)", dx, dy)
	}
	return fmt.Sprintf("scroll_at(%d, %d, %d, %d)", a.x, a.y, dx, dy)
}
