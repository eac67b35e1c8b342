package dialect

import "fmt"

// A Problem is why a reply gave no action at all, as opposed to a wrong one.
type Problem string

// The problems that a reply can have.
const (
	Unread  Problem = "unread"  // it holds no call of its dialect, or a malformed one
	CutOff  Problem = "cut_off" // it stopped at the token limit
	Refused Problem = "refused" // the model or a filter declined
)

// Explain words the problem as a sentence.
func (p Problem) Explain() string {
	what := "could not be read"
	switch p {
	case CutOff:
		what = "was cut off"
	case Refused:
		what = "was a refusal"
	}
	return "The reply " + what + ", so nothing was played."
}

// An Error is an agent's mistake. It reads as BrowserGym's last_action_error
// does, such as "NameError: Invalid action type 'tap'.". Parsing fails with no other type.
type Error struct {
	// Type is the name of the Python exception that BrowserGym would raise.
	Type    string
	Message string
}

func (e *Error) Error() string { return e.Type + ": " + e.Message }

// NoElement is the error for an Op whose Element is not on the page.
func NoElement(id string) error {
	return valueError("Could not find element with bid %q", shorten(id))
}

func valueError(format string, args ...any) error {
	return &Error{"ValueError", fmt.Sprintf(format, args...)}
}

func typeError(format string, args ...any) error {
	return &Error{"TypeError", fmt.Sprintf(format, args...)}
}

func unknownAction(name string) error {
	return &Error{"NameError", fmt.Sprintf("Invalid action type '%s'.", shorten(name))}
}

func syntaxError(source string) error {
	return &Error{"SyntaxError", "This is not a well-formed call with plain values for arguments: " + shorten(source)}
}

func tooLong() error { return valueError("An action may be at most %d bytes long.", MaxBytes) }

func emptyAction() error { return valueError("Received an empty action.") }

// shorten shortens the agent's own text before an error repeats it.
func shorten(text string) string {
	if short := fmt.Sprintf("%.60s", text); short != text {
		return short + "…"
	}
	return text
}
