package site

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// errorTitles say more than the name of a status would.
var errorTitles = map[string]string{
	"unknown_task":    "Task not found",
	"unknown_episode": "Episode not found",
	"episode_expired": "This episode is over",
	"render_failed":   "The page could not be rendered",
}

// ErrorPage explains why the page at that address was refused.
func (s *Site) ErrorPage(asked *url.URL, status int, code, message string) ([]byte, error) {
	return write("error.html", struct {
		Home, Title, Code, Message string
		Status                     int
		Meant                      *choiceLink
	}{s.home(""), cmp.Or(errorTitles[code], http.StatusText(status)), code, message, status, meant(asked, message)})
}

var suggestion = regexp.MustCompile(`^unknown [^"]+("(?:[^"\\]|\\.)*"); did you mean (".*")\?$`)

// meant returns the address with the correction that the message suggests, if it suggests one.
func meant(asked *url.URL, message string) *choiceLink {
	found := suggestion.FindStringSubmatch(message)
	if found == nil {
		return nil
	}
	typed, _ := strconv.Unquote(found[1]) // the message quoted both
	right, _ := strconv.Unquote(found[2])
	fixed, query := url.URL{Path: strings.TrimRight(asked.Path, "/")}, asked.Query()
	if route, isTask := strings.CutSuffix(fixed.Path, "/"+typed); isTask {
		fixed.Path = route + "/" + right
	}
	for name := range query {
		if strings.EqualFold(query.Get(name), typed) {
			query.Set(name, right)
		}
	}
	fixed.RawQuery = query.Encode()
	return &choiceLink{Title: right, URL: fixed.String()}
}
