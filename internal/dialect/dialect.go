package dialect

import (
	"fmt"
	"strings"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// Dialects holds every dialect. Each is one value, in a file named after its family of models.
var Dialects = []*Dialect{BrowserGym, uiTARS, qwen25, qwen3, qwen35, openCUA, pyAutoGUI, OpenAI, Anthropic, Gemini}

// A Dialect is all that is particular to one family of models.
type Dialect struct {
	Name string
	// coordinates says what the dialect's points mean, unless an episode says otherwise.
	coordinates Space
	// limits bound the picture unless max_pixels is set. If wholePatch is set, max_pixels shrinks each side to a multiple of it.
	limits     pictureLimits
	wholePatch int

	// prompt is the default. It may use the placeholders that Prompt fills in.
	prompt  string
	actions func(Rules) string
	// moreActions, if it is set, tells of the calls for typing and for holding keys that actions leaves out.
	moreActions func(Rules) string
	// done and giveUp complete "To say so, ...".
	done, giveUp string
	// history lays out a request to a chat server.
	history func(prompt string, c Conversation) []ChatMessage
	// images is what Images returns.
	images int

	// A dialect reads either text or, if it is a vendor's, JSON.
	readText func(*builder, string)
	readJSON func(*builder, map[string]any)
	// restore, if it is set, undoes what servers change in an answer.
	restore func(answer string) string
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
	return nil, valueError("Unknown dialect '%s'%s", shorten(name), suggest.Hint(name, Names(nil)))
}

// IsVendor reports whether the dialect is the JSON of a vendor's own computer-use API.
func (d *Dialect) IsVendor() bool { return d.readJSON != nil }

// IsChat reports whether the dialect is text, from a model behind a chat server.
func (d *Dialect) IsChat() bool { return !d.IsVendor() }

// CheckMode fails if the rules have a model name elements by id, which only BrowserGym's calls can.
func (d *Dialect) CheckMode(r Rules) error {
	if r.UsesIDs() && d != BrowserGym {
		return fmt.Errorf("the %s dialect cannot name elements by id, so its mode is pixel or pixel_grid, not %s", d.Name, r.Mode)
	}
	return nil
}

// Images is how many of the newest screenshots a model is shown by default, or 0 for all.
func (d *Dialect) Images() int { return d.images }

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
	if len(reply) > MaxReplyBytes {
		b.fail(tooLong())
		return b.result()
	}
	if d.IsVendor() {
		b.readTurn(reply, d.readJSON)
		return b.result()
	}
	switch thinking, answer := splitThinking(reply); {
	case answer == "":
		return d.readThinking(thinking, b.space)
	case len(answer) > MaxBytes:
		b.fail(tooLong())
	default:
		d.readText(&b, answer)
	}
	return b.result()
}

// Readers names the chat dialects that find an action in a reply.
func Readers(reply string, space Space) []string {
	return Names(func(d *Dialect) bool {
		read, _ := d.Read(reply, space)
		return d.IsChat() && read.Problem == ""
	})
}
