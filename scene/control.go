package scene

import (
	"cmp"
	"fmt"
	"strconv"
)

// A Control is a switch or a slider. No goal asks for one, so a change to it is a side effect.
type Control struct {
	// ID names it in events. It is the label, with a number after it if an earlier control has the same.
	ID string
	*Node
}

// Controls lists the switches and sliders in document order.
func (s *Scene) Controls() []Control {
	var all []Control
	taken := map[string]bool{}
	for n := range s.Nodes() {
		if n.Kind != KindSwitch && n.Kind != KindSlider {
			continue
		}
		id := n.Label
		for count := 2; taken[id]; count++ {
			id = fmt.Sprintf("%s (%d)", n.Label, count)
		}
		taken[id] = true
		all = append(all, Control{id, n})
	}
	return all
}

// Start returns the control's first value as a set event would give it: a bool, or a slider's number as a string.
func (c Control) Start() any {
	if c.Kind == KindSwitch {
		return c.Checked
	}
	value, _ := parseSliderValue(cmp.Or(c.Value, "50"))
	return value
}

// parse returns a set event's value as State.Controls holds it, and whether the control can take it.
func (c Control) parse(value any) (any, bool) {
	if c.Kind == KindSwitch {
		on, ok := value.(bool)
		return on, ok
	}
	text, _ := value.(string)
	return parseSliderValue(text)
}

// parseSliderValue reads a number from 0 to 100, and returns it in one spelling, so that "50.0" equals "50".
func parseSliderValue(text string) (string, bool) {
	value, err := strconv.ParseFloat(text, 64)
	return strconv.FormatFloat(value, 'f', -1, 64), err == nil && value >= 0 && value <= 100
}
