package modelapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An Error is a fault of the model server.
type Error struct {
	// Status is 0 if no answer came.
	Status  int
	Message string
	Tries   int
	code    string
	header  http.Header
}

func (e *Error) Error() string {
	text := "model server: " + e.Message
	if e.Status != 0 {
		text = fmt.Sprintf("model server: status %d: %s", e.Status, e.Message)
	}
	if e.Tries > 1 {
		text += fmt.Sprintf(" (tried %d times)", e.Tries)
	}
	if imageLimit.MatchString(e.Message) {
		text += "; raise the server's limit, or lower --images"
	}
	return text
}

// A problem is a server's account of an error: an object, or a bare string.
type problem struct {
	message string
	// code is a number, a string or null, by server.
	code string
}

func (p *problem) UnmarshalJSON(data []byte) error {
	var object struct {
		Message string
		Code    json.RawMessage
	}
	if json.Unmarshal(data, &p.message) != nil {
		_ = json.Unmarshal(data, &object) // an unknown shape is quoted whole
		p.message, p.code = cmp.Or(object.Message, string(data)), strings.Trim(string(object.Code), `"`)
	}
	return nil
}

func (p *problem) fault(status int) *Error {
	// A failure during generation comes with status 200, and the real one in the body.
	if code, err := strconv.Atoi(p.code); err == nil && code >= 400 && code < 600 && status == http.StatusOK {
		status = code
	}
	return &Error{Status: status, Message: p.message, code: p.code}
}

// faultIn finds the error that an answer of any API reports, or gives nil.
func faultIn(status int, data []byte) *Error {
	var answer struct {
		Error  *problem
		Object string
	}
	_ = json.Unmarshal(data, &answer) // what is not JSON is quoted below, or left to the API's decoder
	if answer.Error == nil && answer.Object == "error" {
		answer.Error = &problem{}
		_ = answer.Error.UnmarshalJSON(data)
	}
	switch {
	case answer.Error != nil:
		return answer.Error.fault(status)
	case status != http.StatusOK:
		return &Error{Status: status, Message: cmp.Or(strings.TrimSpace(string(data)), http.StatusText(status))}
	}
	return nil
}

// Few servers give these faults a code of their own, so their words have to do.
var (
	overflowWords = regexp.MustCompile(`(?i)context[ _](length|window|size|limit)|maximum model length|(prompt|input) is too long|input token count.* exceeds`)
	imageLimit    = regexp.MustCompile(`(?i)at most \d+ image`)
	badKey        = regexp.MustCompile(`(?i)API key (not valid|expired)`)
)

// Overflow reports whether the conversation has outgrown the model, which is the agent's limit and not a passing fault.
func (e *Error) Overflow() bool {
	switch e.Status {
	case http.StatusOK, http.StatusBadRequest, http.StatusUnprocessableEntity:
		return overflowWords.MatchString(e.code + " " + e.Message)
	}
	return e.Status == http.StatusRequestEntityTooLarge
}

func (e *Error) wantsRenamedLimit() bool {
	return e.Status == http.StatusBadRequest && strings.Contains(e.Message, "max_completion_tokens") && !e.Overflow()
}

// Fatal reports whether other episodes would fail too: the key, the credit,
// the address, the model's name or the number of screenshots is wrong.
func (e *Error) Fatal() bool {
	switch e.Status {
	case http.StatusUnauthorized, http.StatusNotFound, http.StatusMethodNotAllowed:
		return true
	case http.StatusPaymentRequired: // a time to come back means that the credit is only held by requests in flight
		return e.advice() <= 0
	case http.StatusBadRequest:
		return badKey.MatchString(e.Message) || imageLimit.MatchString(e.Message)
	default:
		return e.Status/100 == 3 || e.code == "insufficient_quota"
	}
}

const (
	firstWait     = 500 * time.Millisecond
	longestWait   = 8 * time.Second
	longestAdvice = 2 * time.Minute
)

// backoff says whether to try again after so many retries, and when.
func (e *Error) backoff(retries int) (time.Duration, bool) {
	passing := e.Status <= http.StatusOK || e.Status >= http.StatusInternalServerError ||
		slices.Contains([]int{http.StatusPaymentRequired, http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests}, e.Status)
	again, err := strconv.ParseBool(e.header.Get("X-Should-Retry"))
	if err != nil {
		again = passing && !e.Fatal() && !e.Overflow()
	}
	if seconds := e.advice(); seconds > longestAdvice.Seconds() {
		return 0, false
	} else if seconds > 0 {
		return time.Duration(seconds * float64(time.Second)), again
	}
	wait := min(firstWait<<min(retries, 8), longestWait)
	return wait - rand.N(wait/4), again
}

// advice is the wait in seconds that the server asked for, or 0.
func (e *Error) advice() float64 {
	if ms, err := strconv.ParseFloat(e.header.Get("Retry-After-Ms"), 64); err == nil {
		return ms / 1000
	}
	after := e.header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(after, 64); err == nil {
		return seconds
	}
	if date, err := http.ParseTime(after); err == nil {
		return time.Until(date).Seconds()
	}
	return 0
}
