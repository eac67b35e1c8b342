package dialect

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// Dialects holds every dialect. Each is one value, in a file of its name.
var Dialects = []*Dialect{BrowserGym, uiTARS, qwen25, qwen3, openCUA, pyAutoGUI, OpenAI, Anthropic, Gemini}

// A Dialect is all that is particular to one family of models.
type Dialect struct {
	Name string
	// coordinates has the flag for the dialect's own, which hold unless an episode sets others.
	coordinates Space
	// limits bound the picture unless max_pixels is set. If wholePatch is set, max_pixels shrinks each side to a multiple of it.
	limits     pictureLimits
	wholePatch int

	// prompt is the default. It may use the placeholders that Prompt fills in.
	prompt  string
	actions func(Rules) string
	// done and giveUp complete "To say so, ...".
	done, giveUp string
	// history lays out a request to a chat server, which shows the newest images screenshots.
	history func(prompt string, c Conversation) []ChatMessage
	images  int

	// A dialect reads either text or, if it is a vendor's, JSON.
	readText func(*builder, string)
	readJSON func(*builder, map[string]any)
	// write gives a whole reply. It need not refuse what it cannot say, since Write reads the reply back.
	write func(thought string, in input) string
}

// Names lists the dialects that pass a test, or all of them for nil.
func Names(test func(*Dialect) bool) (names []string) {
	for _, d := range Dialects {
		if test == nil || test(d) {
			names = append(names, d.Name)
		}
	}
	return names
}

// Lookup finds a dialect by its name, in any letter case. No name stands for BrowserGym.
func Lookup(name string) (*Dialect, error) {
	for _, d := range Dialects {
		if strings.EqualFold(d.Name, name) || name == "" && d == BrowserGym {
			return d, nil
		}
	}
	return nil, valueError("Unknown dialect '%s'%s", clip(name), suggest.Hint(name, Names(nil)))
}

// IsVendor reports whether the dialect is the JSON of a vendor's own computer-use API.
func (d *Dialect) IsVendor() bool { return d.readJSON != nil }

// IsChat reports whether the dialect is text, from a model behind a chat server.
func (d *Dialect) IsChat() bool { return !d.IsVendor() }

// Space gives s the dialect's own coordinates, unless it has some.
func (d *Dialect) Space(s Space) Space {
	if !s.Grid1000 && !s.Pixels {
		s.Grid1000, s.resized = d.coordinates.Grid1000, d.coordinates.resized
	}
	return s
}

// Read finds the action in a model's whole reply. With an error, the Reading still has its Source and Problem.
func (d *Dialect) Read(reply string, space Space) (Reading, error) {
	b := builder{space: d.Space(space)}
	switch {
	case len(reply) > MaxBytes:
		b.fail(tooLong())
	case d.IsVendor():
		b.readTurn(reply, d.readJSON)
	default:
		d.readText(&b, withoutThinking(reply))
	}
	return b.result()
}

// withoutThinking drops <think> blocks. Some chat templates put the opening tag in the prompt, so only its end is in the reply.
func withoutThinking(text string) string {
	const open, end = "<think>", "</think>"
	if i := strings.LastIndex(text, end); i >= 0 {
		text = text[i+len(end):]
	}
	text, _, _ = strings.Cut(text, open)
	return text
}

// Readers names the chat dialects that find an action in a reply.
func Readers(reply string, space Space) []string {
	return Names(func(d *Dialect) bool {
		read, _ := d.Read(reply, space)
		return d.IsChat() && read.Problem == ""
	})
}

var noRightClick = regexp.MustCompile(`(?i)gemini-(2\.5-computer-use|3-flash-preview|3\.1-pro-preview)|fara-7b|\bholo-?[12]`)

// RightClickWarning is empty unless the model's name shows that its action set has no right-click.
func RightClickWarning(model string) string {
	if !noRightClick.MatchString(model) {
		return ""
	}
	return fmt.Sprintf("the action set of %s has no right-click, so it can open a menu only by keyboard, with Shift+F10", model)
}
