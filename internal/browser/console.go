package browser

import (
	"cmp"
	"encoding/json"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
)

const maxMessages = 200

// A Message is a line of a tab's console.
type Message struct {
	// Level is "exception" for an uncaught one, or else the console's own: "error", "warning", "log" and so on.
	Level string
	Text  string
}

func (m Message) String() string { return m.Level + ": " + m.Text }

// Console returns what has been logged since the last call, up to the first 200
// messages: the page's own, uncaught exceptions, and Chromium's warnings and
// errors, such as failed requests.
func (t *Tab) Console() []Message {
	t.console.mu.Lock()
	defer t.console.mu.Unlock()
	messages := t.console.messages
	t.console.messages = nil
	return messages
}

type console struct {
	mu       sync.Mutex
	messages []Message
}

func (c *console) watch(s *session) {
	on(s, runtime.ConsoleAPICalled, func(e runtime.EventConsoleAPICalled) {
		parts := make([]string, len(e.Args))
		for i, arg := range e.Args {
			parts[i] = describe(arg)
		}
		c.add(string(e.Type), strings.Join(parts, " "))
	})
	on(s, runtime.ExceptionThrown, func(e runtime.EventExceptionThrown) {
		c.add("exception", describeException(e.ExceptionDetails))
	})
	on(s, log.EntryAdded, func(e log.EventEntryAdded) {
		if level := string(e.Entry.Level); level == "warning" || level == "error" {
			c.add(level, strings.TrimSpace(e.Entry.Text+" "+e.Entry.URL))
		}
	})
}

func (c *console) add(level, text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.messages) < maxMessages {
		c.messages = append(c.messages, Message{level, text})
	}
}

func describe(o *runtime.RemoteObject) string {
	var text string
	if json.Unmarshal(o.Value, &text) == nil && text != "" {
		return text
	}
	return cmp.Or(o.Description, string(o.Value), string(o.Type))
}

func describeException(e *runtime.ExceptionDetails) string {
	if e.Exception == nil {
		return e.Text
	}
	return describe(e.Exception)
}
