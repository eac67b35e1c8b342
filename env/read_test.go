package env

import (
	"fmt"
	"slices"
	"testing"
)

func TestAReplyIsReadAsARunReadsIt(t *testing.T) {
	p := playOnFake(t, ResetOptions{Task: "export", Dialect: "qwen3"})
	right := []Point{{X: 640, Y: 360, Kind: "click", Button: "right"}}
	for _, a := range []Action{
		{Dialect: "browsergym", Reply: "A mouse_click(1, 1) would not do.\n```\nmouse_click(640, 360, button='right')\n```"},
		{Reply: `<tool_call>{"name": "computer_use", "arguments": {"action": "right_click", "coordinate": [500, 500]}}</tool_call>`},
		{Dialect: "uitars", Reply: "Action: right_single(start_box='(644,364)')"},
		{Call: "mouse_click(640, 360, 'right')"},
	} {
		if o := p.try(a).Observation; o.Error != "" || !slices.Equal(o.Points, right) {
			t.Errorf("%+v: got %v, %s", a, o.Points, o.Error)
		}
	}
	if r := p.try(Action{Dialect: "pyautogui", Reply: "FAIL"}); !r.Terminated {
		t.Error("giving up did not end the episode")
	}
}

func TestTheGridIsInTheDialectsCoordinates(t *testing.T) {
	p := join(t, fakePool(t, nil, Options{}))
	firstPicture := func(o ResetOptions) []byte {
		o.Task, o.Mode = "export", ModePixelGrid
		return p.reset(o).Screenshot
	}
	grid, named, pixels := firstPicture(ResetOptions{Coordinates: CoordinatesGrid1000}), firstPicture(ResetOptions{Dialect: "gemini"}), firstPicture(ResetOptions{})
	followed := p.try(Action{Dialect: "gemini", JSON: []byte(`{"name":"wait"}`)}).Observation.Screenshot
	if difference(t, grid, pixels).Empty() || !difference(t, grid, named).Empty() || !difference(t, grid, followed).Empty() {
		t.Error("the lines should be those of the 0-1000 grid from a reset that names gemini, and from its first action otherwise")
	}
}

func TestAScrollWithNoDistanceSkipsNoRow(t *testing.T) {
	p := play(t, ResetOptions{Task: "context_menu-mantine-v2-T02", Coordinates: CoordinatesPixels, Mode: ModeAXTree})
	played, err := shared.options.Server.Task(p.State().ID)
	must(t, err)
	p.rightClick(played.Predicate.Target)
	x, y := p.centre("[role=menu]")
	p.try(Action{Dialect: "uitars", Reply: fmt.Sprintf("Action: scroll(start_box='(%d,%d)', direction='down')", x, y)})
	box := inspect[struct{ Top, Height float64 }](p, `[...document.querySelectorAll("*")].filter((e) => e.scrollTop).map((e) => ({top: e.scrollTop, height: e.clientHeight}))[0]`)
	if box.Top < box.Height/2 || box.Top > 0.75*box.Height {
		t.Errorf("a menu %g px high moved by %g", box.Height, box.Top)
	}
}

func TestARelativeMoveStopsAtTheEdge(t *testing.T) {
	p := play(t, ResetOptions{Task: "export", Dialect: "pyautogui"})
	got := p.try(Action{Reply: "pyautogui.moveTo(10, 20); pyautogui.moveRel(5, -30)"}).Observation.Points
	if want := []Point{{X: 10, Y: 20, Kind: "move"}, {X: 15, Y: 0, Kind: "move"}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
