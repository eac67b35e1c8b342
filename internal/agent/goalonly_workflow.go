package agent

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/plugins"
)

var (
	// screenTitle finds the name of the screen, which is no row's, and exampleRow a row that only serves as an example.
	screenTitle = regexp.MustCompile(`(?:\b[Ii]n|help with|hand with|go to|tidying up|about) “[^”]+”(?:[,.:]| and| for)`)
	exampleRow  = regexp.MustCompile(`(?:except|other than|but not|apart from|holds|settings as|those for) “[^”]+”`)
	// settingPhrase finds one or two checks to flip, or else an option to pick, which is then its group.
	settingPhrase = regexp.MustCompile(`“[^”]+”(?: and “[^”]+” are| is) (?:turned )?(?:on|off|ticked|unticked)\b|“[^”]+” (?:to|is) (“[^”]+”)`)
	// destinationFolder finds the folder that something is to go to.
	destinationFolder = regexp.MustCompile(`(?:to|into|them in|it in) the “([^”]+)” folder`)
	// properName finds a value such as a person or a place, in the middle of a sentence.
	properName       = regexp.MustCompile(`\b(?:by|to|in|with|for|on|from) (?:the )?(\p{Lu}\pL+(?: \p{Lu}\pL+)*)`)
	leadingAdjective = regexp.MustCompile(`\b(?:all the|every) (\p{Ll}+) \p{Ll}+`)
	// folderOfOrigin finds a folder that tells namesakes apart, which a search cannot.
	folderOfOrigin = regexp.MustCompile(`“[^”]+” folder(?: under “[^”]+”)?`)
	sentenceEnd    = regexp.MustCompile(`[.?!] `)
)

// guessWorkflow carries out each request whose items the goal gives. It searches for the request's rows by
// their names, or else by the values that it mentions, and acts on all that are left.
func (e Episode) guessWorkflow(goal string) (calls []string) {
	for _, sentence := range sentenceEnd.Split(screenTitle.ReplaceAllString(goal, ""), -1) {
		keys, rest := e.keysForRequest(exampleRow.ReplaceAllString(sentence, ""))
		if keys == nil {
			continue
		}
		for _, text := range searchesFor(rest) {
			calls = slices.Concat(calls, e.openOnResults(text, len(calls) == 0), keys)
			if folder := destinationFolder.FindStringSubmatch(sentence); folder != nil {
				calls = slices.Concat(calls, e.openOnResults(folder[1], false), e.pick("Paste"))
			}
		}
	}
	return calls[:min(len(calls), e.MaxSteps-1)]
}

// keysForRequest chooses what a sentence asks for in an open menu, and returns its other words. It gives no keys if the screen must tell.
func (e Episode) keysForRequest(sentence string) (keys []string, rest string) {
	if destinationFolder.MatchString(sentence) {
		return e.pick("Cut"), destinationFolder.ReplaceAllString(sentence, "")
	}
	for _, match := range settingPhrase.FindAllStringSubmatch(sentence, -1) {
		for _, label := range quotedLabel.FindAllStringSubmatch(cmp.Or(match[1], match[0]), -1) {
			keys = append(keys, e.pick(label[1])...)
		}
	}
	if keys != nil {
		return append(keys, press("Escape")), settingPhrase.ReplaceAllString(sentence, "")
	}
	for _, match := range request.FindAllStringSubmatch(sentence, -1) {
		keys = []string{press("End"), press("Enter"), press("Tab"), press("Enter")} // Tab leaves Cancel in a dialog too
		if match[1] != "" {
			return e.pick(strings.Split(match[1], " → ")...), strings.Replace(sentence, match[0], "", 1)
		}
	}
	return keys, sentence
}

// searchesFor gives a search for each row that a request names, or else one for the values in it, which may be none.
func searchesFor(request string) (texts []string) {
	for _, match := range quotedLabel.FindAllStringSubmatch(folderOfOrigin.ReplaceAllString(request, ""), -1) {
		texts = append(texts, match[1])
	}
	if texts != nil {
		return texts
	}
	for _, match := range append(leadingAdjective.FindAllStringSubmatch(request, 1), properName.FindAllStringSubmatch(request, 1)...) {
		texts = append(texts, match[1])
	}
	return []string{strings.Join(texts, " ")}
}

// openOnResults types in the search field, which on most pages that have one follows three buttons. It then goes
// back and round to the last stop, which is on the last row that shows, and opens its menu on them all.
func (e Episode) openOnResults(text string, isFirst bool) (calls []string) {
	const stops = 4
	if !isFirst {
		calls = append(calls, press("Tab")) // off the last row, and out of the page
	}
	calls = append(calls, slices.Repeat([]string{press("Tab")}, stops)...)
	if text != "" {
		calls = append(calls, typing(text))
	}
	return slices.Concat(calls, slices.Repeat([]string{press("Shift+Tab")}, stops+1), []string{press("Control+a"), e.menuKey()}, e.enterMenu())
}

// pick is choose, but for a library's own popup, in which a space would choose an item before its label is spelt.
func (e Episode) pick(path ...string) (calls []string) {
	for i, label := range path {
		key := press("Enter")
		if e.Key.Engine == plugins.EngineNative {
			label, _, _ = strings.Cut(label, " ")
		}
		if i < len(path)-1 {
			key = e.forward()
		}
		calls = append(calls, typing(label), key)
	}
	return calls
}
