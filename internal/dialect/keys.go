package dialect

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var modifierKeys = []string{"Alt", "Control", "Meta", "Shift"}

// keyAliases lists, for each DOM key value, its other names in Playwright, X11
// and the vendors' samples.
var keyAliases = map[string]string{
	"Alt":         "option optionleft optionright alt_l alt_r altleft altright",
	"Control":     "ctrl ctrlleft ctrlright controlormeta control_l control_r controlleft controlright",
	"Meta":        "cmd command super win winleft winright windows super_l super_r meta_l meta_r metaleft metaright",
	"Shift":       "shift_l shift_r shiftleft shiftright",
	"ArrowDown":   "down downarrow",
	"ArrowLeft":   "left leftarrow",
	"ArrowRight":  "right rightarrow",
	"ArrowUp":     "up uparrow",
	"Backspace":   "",
	"CapsLock":    "",
	"ContextMenu": "menu apps",
	"Delete":      "del",
	"End":         "",
	"Enter":       "return kp_enter numpadenter",
	"Escape":      "esc",
	"Home":        "",
	"Insert":      "ins",
	"PageDown":    "next pgdn",
	"PageUp":      "prior pgup",
	"Tab":         "",
	" ":           "space spacebar",
	"`":           "backquote grave",
	"-":           "minus subtract",
	"=":           "equal equals",
	"+":           "plus add",
	"*":           "asterisk multiply",
	"[":           "bracketleft",
	"]":           "bracketright",
	`\`:           "backslash",
	";":           "semicolon",
	"'":           "quote apostrophe",
	",":           "comma",
	".":           "period decimal",
	"/":           "slash divide",
}

var keysByName = func() map[string]string {
	keys := map[string]string{"\n": "Enter", "\r": "Enter", "\t": "Tab"}
	for key, aliases := range keyAliases {
		keys[foldKey(key)] = key
		for alias := range strings.FieldsSeq(aliases) {
			keys[foldKey(alias)] = key
		}
	}
	for n := 1; n <= 12; n++ {
		keys["f"+strconv.Itoa(n)] = "F" + strconv.Itoa(n)
	}
	for c := 'a'; c <= 'z'; c++ {
		keys["key"+string(c)] = string(c)
	}
	for c := '0'; c <= '9'; c++ {
		keys["digit"+string(c)] = string(c)
	}
	return keys
}()

var keySeparators = strings.NewReplacer("_", "", " ", "")

func foldKey(name string) string { return keySeparators.Replace(strings.ToLower(name)) }

// domKey returns the DOM key value for a key's name in any dialect.
func domKey(name string) (string, error) {
	if r, size := utf8.DecodeRuneInString(name); size == len(name) && r != utf8.RuneError && unicode.IsPrint(r) {
		return name, nil
	}
	folded := foldKey(name)
	if key, ok := keysByName[folded]; ok && folded != "" {
		return key, nil
	}
	return "", &Error{"Error", "Unknown key: " + strconv.Quote(shorten(name))}
}

// splitChord splits "Control+Shift+a". A plus with nothing before it is the plus key.
func splitChord(chord string) []string {
	var names []string
	start := 0
	for i := range len(chord) {
		if chord[i] == '+' && i > start {
			names = append(names, chord[start:i])
			start = i + 1
		}
	}
	return append(names, chord[start:])
}

// splitKeyNames splits names that are parted by spaces, where a name may be two words, as in "shift page down".
func splitKeyNames(text string) []string {
	isKey := func(name string) bool {
		_, err := domKey(name)
		return err == nil
	}
	var names []string
	for word := range strings.FieldsSeq(text) {
		last := len(names) - 1
		// "shift left" is two keys, although "shiftleft" is one.
		if last >= 0 && (!isKey(names[last]) || !isKey(word)) && isKey(names[last]+word) {
			names[last] += word
		} else {
			names = append(names, word)
		}
	}
	return names
}

func isModifier(key string) bool { return slices.Contains(modifierKeys, key) }

// IsShortcutKey reports whether holding a key makes shortcuts of letters.
func IsShortcutKey(key string) bool { return key == "Control" || key == "Meta" }

// sortedModifiers gives equal Ops for "ctrl+shift" and "shift+ctrl".
func sortedModifiers(keys []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(keys)))
}
