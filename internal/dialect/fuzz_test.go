package dialect

import (
	"errors"
	"image"
	"math"
	"strings"
	"testing"
)

// checkOutcome holds a parse to what the code that executes Ops relies on.
func checkOutcome(t *testing.T, read Reading, err error) {
	ops := read.Ops
	if err != nil {
		var mistake *Error
		if ops != nil || !errors.As(err, &mistake) || len(err.Error()) > 1000 {
			t.Fatalf("got %+v with the error %#v", ops, err)
		}
		return
	}
	if len(ops) == 0 || len(ops) > MaxOps+MaxTyped || len(read.ActionOf) != len(ops) || read.ActionOf[0] != 1 || read.ActionOf[len(ops)-1] != read.Actions {
		t.Fatalf("got %d ops", len(ops))
	}
	for _, op := range ops {
		ok := math.Abs(op.DX) <= maxScroll && math.Abs(op.DY) <= maxScroll && allModifiers(op.Modifiers)
		if p := op.Point; p != nil {
			ok = ok && op.Element == "" && p.X >= 0 && p.X < 1280 && p.Y >= 0 && p.Y < 720
		}
		switch op.Kind {
		case Click, Down, Up:
			ok = ok && (op.Button == Left || op.Button == Middle || op.Button == Right) && (op.Kind == Click) == (op.Count > 0)
		case Press, KeyDown, KeyUp:
			key, err := domKey(op.Key)
			ok = ok && err == nil && key == op.Key
		case Zoom:
			ok = ok && !op.Region.Empty() && op.Region.In(image.Rect(0, 0, 1280, 720))
		}
		if !ok {
			t.Fatalf("%+v cannot be executed", op)
		}
	}
}

func FuzzParseCall(f *testing.F) {
	for name := range functions {
		f.Add(name+"('1', 'Shift+a')", false)
		f.Add(name+"(1, 2.5, 3e1, 4)", true)
	}
	f.Add("<think>a</think> # b\nclick(\"1\", modifiers=['Alt',], button='''right''') f({'a': (None, '\\x41')})", false)
	f.Fuzz(func(t *testing.T, text string, grid bool) {
		ops, err := ParseCall(text, Space{Width: 1280, Height: 720, Grid1000: grid})
		checkOutcome(t, ops, err)
	})
}

func FuzzParseJSON(f *testing.F) {
	for _, s := range clickSpellings(Right) {
		f.Add(strings.NewReplacer("X", "12", "Y", "34").Replace(s.text), false)
	}
	f.Add(`{"type":"drag","path":[{"x":1,"y":2},[3,4]],"keys":["ALT"]}`, true)
	f.Add(`{"action":"key","text":"ctrl+a Down","repeat":2}`, false)
	f.Add(`{"action":"scroll","scroll_direction":"up","scroll_amount":1e308}`, false)
	f.Add(`{"name":"scroll","args":{"x":1,"y":2,"direction":"up","magnitude":1e308}}`, true)
	for _, raw := range []string{
		`{"output":[{"type":"reasoning"},{"type":"computer_call","actions":[{"type":"keypress","keys":["CTRL","A"]},{"type":"wait"}]}]}`,
		`{"content":[{"type":"tool_use","name":"computer","input":{"action":"zoom","region":[0,0,9,9]}}]}`,
		`[{"action":"hold_key","text":"a+b","duration":1},{"action":"left_click_drag","coordinate":[1,2]}]`,
		`{"parts":[{"functionCall":{"name":"type_text_at","args":{"x":1,"y":2,"text":"a","press_enter":true}}}]}`,
		`"{\"name\":\"scroll_document\",\"args\":{\"direction\":\"left\"}}"`,
	} {
		f.Add(raw, false)
	}
	f.Fuzz(func(t *testing.T, raw string, grid bool) {
		for _, dialect := range Names((*Dialect).IsVendor) {
			ops, err := ParseJSON(dialect, []byte(raw), Space{Width: 1280, Height: 720, Grid1000: grid})
			checkOutcome(t, ops, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, d := range Dialects {
		for _, op := range sampleOps(Point{410, 233}) {
			reply, _ := d.Write("Next.", op, viewport)
			f.Add(reply, false)
		}
	}
	for _, c := range replies {
		if len(c.reply) < MaxBytes {
			f.Add(c.reply, true)
		}
	}
	f.Fuzz(func(t *testing.T, reply string, grid bool) {
		for _, d := range Dialects {
			read, err := d.Read(reply, Space{Width: 1280, Height: 720, Grid1000: grid})
			checkOutcome(t, read, err)
			if err == nil && read.Problem != "" {
				t.Fatalf("%s: %+v was read and has a problem", d.Name, read)
			}
			if d.IsChat() { // any reply may come back in the history
				d.Messages(Conversation{Images: 1, Turns: []Turn{{Reply: reply}, {}}})
			}
		}
	})
}
