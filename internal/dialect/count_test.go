package dialect

import (
	"fmt"
	"testing"
)

func TestEachInputBelongsToAnAction(t *testing.T) {
	elsewhere := viewport
	elsewhere.SpacesChoose = true
	controlIsDown := viewport
	controlIsDown.LettersChoose = true
	for _, c := range []struct {
		dialect *Dialect
		space   Space
		reply   string
		want    string
	}{
		{BrowserGym, viewport, `keyboard_type('\x7f \x7f \x7f ')`, "[1 2 3]"},
		{BrowserGym, viewport, `keyboard_type('\u200b \x1b ')`, "[1 2]"},
		{BrowserGym, viewport, `keyboard_type('a b c\n')`, "[1]"},
		{BrowserGym, elsewhere, `keyboard_type('a b c\n')`, "[1 2 3]"},
		{BrowserGym, viewport, `keyboard_type('\ta b c')`, "[1 2 3 3]"}, // the Tab may have reached a button
		{BrowserGym, viewport, `keyboard_press('ArrowDown+Enter')`, "[1 2 2]"},
		{pyAutoGUI, viewport, "pyautogui.click(1, 2); pyautogui.write('a b ')", "[1 2 3]"},
		{pyAutoGUI, viewport, "time.sleep(1); pyautogui.moveTo(1, 2); pyautogui.click(); time.sleep(1); pyautogui.press('down', presses=2)", "[1 1 1 1 2 3]"},
		{Gemini, viewport, `{"name":"type_text_at","args":{"x":1,"y":2,"text":"a","press_enter":true}}`, "[1 1 1 2]"},
		{pyAutoGUI, viewport, "pyautogui.keyDown('ctrl'); pyautogui.click(1, 2); pyautogui.click(3, 4); pyautogui.keyUp('ctrl')", "[1 1 2 2]"},
		{pyAutoGUI, viewport, "pyautogui.keyDown('ctrl'); pyautogui.write('zzz'); pyautogui.keyUp('ctrl'); pyautogui.write('zzz')", "[1 1 2 3 3 4]"},
		{pyAutoGUI, viewport, "```\nwith pyautogui.hold('ctrl'):\n  with pyautogui.hold(['shift']):\n    pyautogui.click(1, 2)\n\n  pyautogui.write('zz')\npyautogui.write('zz')\n```", "[1 1 1 1 2 3 3 4]"},
		{pyAutoGUI, viewport, "with pyautogui.hold('down'): pyautogui.click(1, 2)", "[1 2 3]"},
		{BrowserGym, controlIsDown, `keyboard_type('zaz')`, "[1 2 3]"},
		{BrowserGym, viewport, `keyboard_type('a\r\n')`, "[1]"},
	} {
		read, err := c.dialect.Read(c.reply, c.space)
		if got := fmt.Sprint(read.ActionOf); err != nil || got != c.want || read.Actions != read.ActionOf[len(read.Ops)-1] {
			t.Errorf("%s: %d actions, as %s, %v; want %s", c.reply, read.Actions, got, err, c.want)
		}
	}
}
