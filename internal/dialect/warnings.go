package dialect

import (
	"fmt"
	"regexp"
	"strings"
)

var noRightClick = regexp.MustCompile(`(?i)gemini-(2\.5-computer-use|3-flash-preview|3\.1-pro-preview)|fara-7b|\bholo-?[12]`)

var saysRightClick = regexp.MustCompile(`(?i)right[- ]click`)

// OpenerWarning is empty unless the model's name, or the user's own prompt, does not suit the opener.
func OpenerWarning(model, prompt, opener string) string {
	switch {
	case opener != openerButton && noRightClick.MatchString(model):
		return fmt.Sprintf("the action set of %s has no right-click, so it can open a menu only by keyboard, with Shift+F10; "+
			"--opener button gives it a button to click", model)
	case opener == openerButton && saysRightClick.MatchString(prompt) && !strings.Contains(prompt, "{{menus}}"):
		return "the prompt speaks of right-clicks, which open nothing under --opener button; {{menus}} in a prompt says what does"
	}
	return ""
}

var writesXMLCalls = regexp.MustCompile(`(?i)qwen-?3\.[5-9]`)

// MismatchWarning is empty unless the model's name shows that it was trained on another dialect.
func (d *Dialect) MismatchWarning(model string) string {
	if d != qwen3 || !writesXMLCalls.MatchString(model) {
		return ""
	}
	return fmt.Sprintf("%s was trained to write its calls as XML, which --dialect %s asks for", model, qwen35.Name)
}
