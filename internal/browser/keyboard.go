package browser

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// ErrBadInput is wrapped by the error for a key or button that does not exist. Nothing was sent to the page.
var ErrBadInput = errors.New("bad input")

// A key is a key of a US keyboard.
type key struct {
	name, code, text string
	keyCode          int64
	modifier         kb.Modifier
	shifted          bool // typing it takes Shift
}

// keys finds a key by its DOM name ("a", "Enter") or code ("KeyA", "Space").
var keys = sync.OnceValue(func() map[string]key {
	all := map[string]key{}
	for _, r := range slices.Backward(slices.Sorted(maps.Keys(kb.Keys))) {
		k := kb.Keys[r]
		entry := key{name: k.Key, code: k.Code, keyCode: k.Windows, shifted: k.Shift}
		if k.Print {
			entry.text = k.Text
		}
		all[k.Key] = entry
		if !k.Shift && k.Code != "" {
			all[k.Code] = entry
		}
	}
	// kb gives modifiers the codes of their left-hand keys, where pages expect the general ones.
	for _, k := range []key{
		{name: "Shift", keyCode: 16, modifier: kb.ModifierShift},
		{name: "Control", keyCode: 17, modifier: kb.ModifierCtrl},
		{name: "Alt", keyCode: 18, modifier: kb.ModifierAlt},
		{name: "Meta", keyCode: 91, modifier: kb.ModifierMeta},
	} {
		for _, side := range []string{"Right", "Left"} {
			k.code = k.name + side
			all[k.code], all[k.name] = k, k
		}
	}
	all["\n"], all["\r"], all["\t"] = all["Enter"], all["Enter"], all["Tab"]
	return all
})

func findKey(name string) (key, error) {
	if k, ok := keys()[name]; ok {
		return k, nil
	}
	if r, size := utf8.DecodeRuneInString(name); size > 0 && size == len(name) && unicode.IsGraphic(r) {
		return key{name: name, text: name}, nil
	}
	return key{}, fmt.Errorf("%w: no key is called %q", ErrBadInput, name)
}

// withShift returns what k types while Shift is held.
func (k key) withShift() key {
	for _, other := range keys() {
		if other.shifted && other.code == k.code {
			return other
		}
	}
	return k
}

// Key presses keys or chords, such as "Enter", "a" or "Shift+F10", one after another in one round trip. Names are the DOM's.
func (t *Tab) Key(ctx context.Context, chords ...string) error {
	all := make([][]string, len(chords))
	for i, chord := range chords {
		all[i] = strings.Split(chord, "+")
		if chord == "+" || strings.HasSuffix(chord, "++") {
			all[i] = append(all[i][:len(all[i])-2], "+")
		}
	}
	return t.pressChords(ctx, all...)
}

// Chord presses the keys in order, and releases them in reverse.
func (t *Tab) Chord(ctx context.Context, names ...string) error { return t.pressChords(ctx, names) }

func (t *Tab) pressChords(ctx context.Context, names ...[]string) error {
	chords := make([][]key, len(names))
	for i := range names {
		for _, name := range names[i] {
			k, err := findKey(name)
			if err != nil {
				return err
			}
			chords[i] = append(chords[i], k)
		}
	}
	var events []command
	for _, chord := range chords {
		for _, k := range chord {
			events = append(events, t.keyDown(k))
		}
		for _, k := range slices.Backward(chord) {
			events = append(events, t.keyUp(k))
		}
	}
	return t.session.run(ctx, events...)
}

// KeyDown presses a key and holds it. A held modifier applies to the mouse too.
func (t *Tab) KeyDown(ctx context.Context, name string) error {
	k, err := findKey(name)
	if err != nil {
		return err
	}
	return t.session.run(ctx, t.keyDown(k))
}

// KeyUp releases a key.
func (t *Tab) KeyUp(ctx context.Context, name string) error {
	k, err := findKey(name)
	if err != nil {
		return err
	}
	return t.session.run(ctx, t.keyUp(k))
}

// Holds reports whether a key is held down.
func (t *Tab) Holds(name string) bool {
	k, err := findKey(name)
	return err == nil && slices.Contains(t.held, k)
}

// Held names the keys that are held down.
func (t *Tab) Held() (names []string) {
	for _, k := range t.held {
		names = append(names, k.name)
	}
	return names
}

// Type presses the key of each character in turn. It skips control characters that have none.
func (t *Tab) Type(ctx context.Context, text string) error {
	for _, r := range text {
		var err error
		if unicode.Is(unicode.Cf, r) { // such as the joiners of Persian words and of emoji
			err = t.InsertText(ctx, string(r))
		} else {
			err = t.Chord(ctx, string(r))
		}
		if err != nil && !errors.Is(err, ErrBadInput) {
			return err
		}
	}
	return nil
}

// InsertText enters text as an input method would, with no key events.
func (t *Tab) InsertText(ctx context.Context, text string) error {
	return t.session.run(ctx, do(input.InsertText, input.InsertTextParams{Text: text}))
}

func (t *Tab) modifiers() (bits int64) {
	for _, k := range t.held {
		bits |= int64(k.modifier)
	}
	return bits
}

func (t *Tab) keyDown(k key) command {
	repeat := slices.Contains(t.held, k)
	if !repeat {
		t.held = append(t.held, k)
	}
	e := t.keyEvent(kb.KeyRawDown, k)
	e.AutoRepeat = &repeat
	if k.text != "" && t.modifiers()&^int64(kb.ModifierShift) == 0 {
		e.Type, e.Text = kb.KeyDown, keys()[e.Key].text
		if e.Text == "" {
			e.Text = k.text
		}
	}
	e.Commands = editingCommands(k.code, t.modifiers())
	return do(input.DispatchKeyEvent, e)
}

// editingCommands gives what a shortcut does to text, unless the page takes the key. Left to itself,
// Chromium would heed only Control on Linux, and neither that nor Command on macOS.
func editingCommands(code string, modifiers int64) []string {
	const shift = int64(kb.ModifierShift)
	if held := modifiers &^ shift; held != int64(kb.ModifierCtrl) && held != int64(kb.ModifierMeta) {
		return nil
	}
	switch shifted := modifiers&shift != 0; {
	case code == "KeyA" && !shifted:
		return []string{"selectAll"}
	case code == "KeyZ" && !shifted:
		return []string{"undo"}
	case code == "KeyZ":
		return []string{"redo"}
	}
	return nil
}

func (t *Tab) keyUp(k key) command {
	t.held = slices.DeleteFunc(t.held, func(held key) bool { return held == k })
	return do(input.DispatchKeyEvent, t.keyEvent(kb.KeyUp, k))
}

// keyEvent gives no native key code, and so Chromium keeps the event from its
// own shortcuts: no key opens a tab, closes one or goes back.
func (t *Tab) keyEvent(kind input.DispatchKeyEventType, k key) input.DispatchKeyEventParams {
	modifiers := t.modifiers()
	if k.shifted {
		modifiers |= int64(kb.ModifierShift)
	} else if k.text != "" && modifiers&int64(kb.ModifierShift) != 0 {
		k = k.withShift()
	}
	return input.DispatchKeyEventParams{Type: kind, Key: k.name, Code: k.code, WindowsVirtualKeyCode: k.keyCode, Modifiers: modifiers}
}
