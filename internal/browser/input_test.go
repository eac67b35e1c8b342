package browser_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T, html string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">`+html)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func open(t *testing.T, html string) (context.Context, *browser.Tab) {
	t.Helper()
	ctx, tab := browsertest.Context(t), browsertest.Tab(t)
	must(t, tab.Navigate(ctx, serve(t, html)))
	return ctx, tab
}

func eval[T any](t *testing.T, tab *browser.Tab, expression string) (value T) {
	t.Helper()
	must(t, tab.Eval(browsertest.Context(t), expression, &value))
	return value
}

func wantSeen(t *testing.T, tab *browser.Tab, want ...string) {
	t.Helper()
	if got := eval[[]string](t, tab, `seen.splice(0)`); !slices.Equal(got, want) {
		t.Errorf("the page saw\n%q, want\n%q", got, want)
	}
}

func TestMouseEventsAreReal(t *testing.T) {
	ctx, tab := open(t, `<script>seen = [];
		for (const type of ["mousedown", "mouseup", "click", "dblclick", "contextmenu"]) addEventListener(type, e => {
			e.preventDefault();
			if (e.isTrusted) seen.push([type, e.clientX, e.clientY, e.button, e.buttons, e.shiftKey].join(" "));
		})</script>`)
	must(t, tab.Click(ctx, 1279, 719, browser.Right))
	wantSeen(t, tab, "mousedown 1279 719 2 2 false", "contextmenu 1279 719 2 2 false", "mouseup 1279 719 2 0 false")

	must(t, tab.KeyDown(ctx, "Shift"))
	must(t, tab.ClickN(ctx, 5, 6, browser.Left, 2))
	click := []string{"mousedown 5 6 0 1 true", "mouseup 5 6 0 0 true", "click 5 6 0 0 true"}
	wantSeen(t, tab, slices.Concat(click, click, []string{"dblclick 5 6 0 0 true"})...)

	if err := tab.Click(ctx, 1, 1, "back"); !errors.Is(err, browser.ErrBadInput) {
		t.Errorf("the back button gave %v", err)
	}
}

func TestKeyEventsAreReal(t *testing.T) {
	ctx, tab := open(t, `<input><script>seen = []; document.querySelector("input").focus();
		addEventListener("keydown", e => seen.push([e.key, e.code, e.keyCode, e.shiftKey, e.ctrlKey].join(" ")));
		addEventListener("contextmenu", e => e.preventDefault())</script>`)
	for _, chord := range []string{"Shift+F10", "Space", "Shift+a", "Control++", "ArrowDown", "Enter"} {
		must(t, tab.Key(ctx, chord))
	}
	wantSeen(t, tab, "Shift ShiftLeft 16 true false", "F10 F10 121 true false", "  Space 32 false false",
		"Shift ShiftLeft 16 true false", "A KeyA 65 true false", "Control ControlLeft 17 false true", "+ Equal 187 true true",
		"ArrowDown ArrowDown 40 false false", "Enter Enter 13 false false")
	must(t, tab.Type(ctx, "b!é日"))
	if got := eval[string](t, tab, `document.querySelector("input").value`); got != " Ab!é日" {
		t.Errorf("typed %q", got)
	}
	for _, chord := range []string{"Shift+Nope", "", "a+"} {
		if err := tab.Key(ctx, chord); !errors.Is(err, browser.ErrBadInput) {
			t.Errorf("%q gave %v", chord, err)
		}
	}
}

func TestWheelScrollsExactlyAndHovers(t *testing.T) {
	ctx, tab := open(t, `<div id="box" style="height:100px;overflow:auto"></div><script>
		for (let i = 0; i < 100; i++) box.insertAdjacentHTML("beforeend", '<p style="margin:0;height:20px" onmouseenter="hovered=' + i + '">row')
		</script>`)
	top := 0
	for _, dy := range []int{40, 100, -60, 500, 20, -300} {
		must(t, tab.Wheel(ctx, 50, 10, 0, float64(dy)))
		top += dy
		if got := eval[[2]int](t, tab, `[box.scrollTop, hovered]`); got != [2]int{top, top / 20} {
			t.Fatalf("after %+d the offset and hovered row are %v, want %d and %d", dy, got, top, top/20)
		}
	}
}

func TestResetInputLetsGo(t *testing.T) {
	ctx, tab := open(t, `<button style="width:100vw;height:100vh" onclick="seen.push(event.shiftKey ? 'shift' : 'plain')"></button><script>seen = []</script>`)
	must(t, tab.KeyDown(ctx, "Shift"))
	must(t, tab.Move(ctx, 0, 0))
	must(t, tab.Down(ctx, browser.Left))
	must(t, tab.ResetInput(ctx))
	if eval[bool](t, tab, `document.querySelector("button").matches(":hover, :active")`) {
		t.Error("the button is still hovered or pressed")
	}
	must(t, tab.Click(ctx, 9, 9, browser.Left))
	wantSeen(t, tab, "plain")
}
