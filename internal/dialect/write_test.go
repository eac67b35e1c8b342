package dialect

import (
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func sampleOps(at Point) []Op {
	return []Op{
		{Kind: Click, Point: &at, Button: Left, Count: 1}, {Kind: Click, Point: &at, Button: Right, Count: 1},
		{Kind: Click, Point: &at, Button: Left, Count: 2}, {Kind: Move, Point: &at},
		{Kind: Wheel, Point: &at, DY: 300}, {Kind: Wheel, Point: &at, DY: -7}, {Kind: Wheel, Point: &at, DX: 200}, {Kind: Wheel, Point: &at, DX: -200},
		{Kind: Press, Key: "F10", Modifiers: []string{"Shift"}}, {Kind: Press, Key: "a", Modifiers: []string{"Control"}},
		{Kind: Press, Key: "ArrowDown"}, {Kind: Press, Key: "Enter"}, {Kind: Press, Key: "Escape"}, {Kind: Press, Key: " "}, {Kind: Press, Key: "PageDown"},
		{Kind: Type, Text: `it's "é" \ <b>` + "\n"}, {Kind: Wait},
		{Kind: Message, Text: "It's done."}, {Kind: Message}, {Kind: Infeasible, Text: "There's no such row."}, {Kind: Infeasible},
	}
}

// miss is how far a pixel is from the nearest that whole coordinates can reach.
func miss(pixel float64, size, units int) float64 {
	least := math.Inf(1)
	for v := range units + 1 {
		least = min(least, math.Abs(min(math.Trunc(float64(v)/float64(units)*float64(size)), float64(size-1))-pixel))
	}
	return least
}

func TestWritingAndThenReadingLandsOnTheSamePixel(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	sizes := []image.Point{{1280, 720}, {1024, 640}, {1440, 900}, {1920, 1080}, {2560, 1440}, {2880, 1800}, {5120, 2880}}
	for i := range 140 {
		size := sizes[i%len(sizes)]
		space := Space{Width: size.X, Height: size.Y, Grid1000: i%5 == 3, Pixels: i%5 == 4}
		at := Point{float64(r.IntN(size.X)), float64(r.IntN(size.Y))}
		if i < 2*len(sizes) {
			at = Point{float64(i % 2 * (size.X - 1)), float64(i % 2 * (size.Y - 1))}
		}
		for _, d := range Dialects {
			// Only coordinates that are coarser than pixels may miss at all.
			units, slack := d.Space(space).Units(), Point{}
			if units.X < size.X {
				slack.X = miss(at.X, size.X, units.X)
			}
			if units.Y < size.Y {
				slack.Y = miss(at.Y, size.Y, units.Y)
			}
			for _, op := range sampleOps(at) {
				reply, err := d.Write("I click \"Pin (2)\",\nnot click('7').", op, space)
				read, _ := d.Read(reply, space)
				if err != nil || read.Actions != 1 || len(read.Ops) != 1 || !sameInput(read.Ops[0], op) {
					t.Fatalf("%s, %+v: %q gave %+v, %v", d.Name, op, reply, read, err)
				}
				got := read.Ops[0]
				if p := got.Point; p != nil && (math.Abs(p.X-at.X) != slack.X || math.Abs(p.Y-at.Y) != slack.Y) {
					t.Fatalf("%s in %+v: %q lands at %v, not within %v of %v", d.Name, space, reply, *p, slack, at)
				}
				along := got.DX*op.DX + got.DY*op.DY
				if far := math.Abs(got.DX-op.DX)+math.Abs(got.DY-op.DY) >= pixelsPerWheelClick; op.Kind == Wheel && (along <= 0 || far && !got.Paged) {
					t.Fatalf("%s: %q scrolls by %g, %g for %+v", d.Name, reply, got.DX, got.DY, op)
				}
			}
		}
	}
}

func TestWhatADialectCannotSayIsAnError(t *testing.T) {
	at := &Point{1, 2}
	for _, op := range []Op{{Kind: Click, Point: at, Button: Middle, Count: 1}, {Kind: Down, Point: at, Button: Left}, {Kind: Move, Element: "7"}} {
		if reply, err := uiTARS.Write("", op, viewport); err == nil || strings.Contains(err.Error(), "{") {
			t.Errorf("%+v: got %q, %v", op, reply, err)
		}
	}
	if reply, err := BrowserGym.Write("So:", Op{Kind: Click, Element: "7", Button: Right, Count: 1}, viewport); err != nil || !strings.HasSuffix(reply, "\nclick('7', button='right')") {
		t.Errorf("got %q, %v", reply, err)
	}
}

func TestALabelStaysText(t *testing.T) {
	click := Op{Kind: Click, Point: &Point{410, 233}, Button: Right, Count: 1}
	for _, name := range Names((*Dialect).IsChat) {
		d, _ := Lookup(name)
		for _, label := range []string{"Strip <think> tags", "</think>", "[THINK] or [/THINK]", "<|im_end|>"} {
			reply, err := d.Write("I open “"+label+"”.", click, viewport)
			if err != nil || !strings.Contains(d.remembered(reply, viewport), "I open “"+label) {
				t.Errorf("%s, %q: got %q, %v", name, label, reply, err)
			}
			if _, err := d.Write("", Op{Kind: Type, Text: label}, viewport); err != nil && d != qwen35 { // its XML has no quotes
				t.Error(err)
			}
		}
		// These read as actions in some dialect, where the thought has to give way.
		for _, label := range []string{"```FAIL```", qwenCall(`"action": "wait"`)} {
			if _, err := d.Write("I open “"+label+"”.", click, viewport); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestResizingFollowsTheServer(t *testing.T) {
	// 1078 is 38.5 patches, which Python rounds down to the even number.
	for size, want := range map[image.Point]image.Point{{1280, 720}: {1288, 728}, {1920, 1078}: {1932, 1064}, {5120, 2880}: {4760, 2688}} {
		if got := qwen25.Space(Space{Width: size.X, Height: size.Y}).Units(); got != want {
			t.Errorf("%v became %v, want %v", size, got, want)
		}
	}
}

func TestEveryDialectTypesAndHoldsKeys(t *testing.T) {
	at, space := &Point{410, 233}, Space{Width: 1280, Height: 720, Pixels: true, SpacesChoose: true}
	ops := []Op{
		{Kind: Type, Text: "Lease  2026 (final)"}, {Kind: Type, Text: " Überblick 日本語 🙂\n"}, {Kind: Type, Text: "2026"}, {Kind: Press, Key: "Backspace"},
		{Kind: Press, Key: "z", Modifiers: []string{"Control"}}, {Kind: Press, Key: "a", Modifiers: []string{"Meta"}},
	}
	for _, held := range [][]string{{"Control"}, {"Shift"}, {"Meta"}, {"Control", "Shift"}} {
		ops = append(ops, Op{Kind: Click, Point: at, Button: Left, Count: 1, Modifiers: held})
	}
	check := func(d *Dialect, op Op) {
		reply, err := d.Write("", op, space)
		read, _ := d.Read(reply, space)
		if got, isOne := read.Only(); err != nil || !isOne || !sameInput(got, op) || read.FewestActions() != 1 {
			t.Errorf("%s, %+v: %q gave %+v, %v", d.Name, op, reply, read, err)
		}
	}
	for _, d := range Dialects {
		hasNoOneCall := d == BrowserGym || d == uiTARS || d == Gemini
		for _, op := range ops {
			parts, want := d.Split(op, space), 1
			if op.Kind == Click && hasNoOneCall {
				want += 2 * len(op.Modifiers)
			}
			if whole, _ := (Reading{Ops: parts}).Only(); len(parts) != want || !sameInput(whole, op) {
				t.Errorf("%s splits %+v into %+v", d.Name, op, parts)
			}
			for _, part := range parts {
				check(d, part)
			}
		}
	}
	check(BrowserGym, Op{Kind: Click, Element: "7", Button: Left, Count: 1, Modifiers: []string{"Control", "Shift"}})
	check(BrowserGym, Op{Kind: Fill, Element: "7", Text: "it's new"})
	check(BrowserGym, Op{Kind: Fill, Element: "7"})
}
