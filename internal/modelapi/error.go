package modelapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// An Error is a request that the model server did not answer.
type Error struct {
	// Status is 0 if no answer came.
	Status  int
	Message string
	Tries   int

	// reported says that the answer's body held an error, and code and retryDelay are that error's.
	reported   bool
	code       string
	retryDelay time.Duration
	header     http.Header

	// overflow and setUpAdvice are what asking again has shown.
	overflow    bool
	setUpAdvice string
}

func (e *Error) Error() string {
	text := "model server: " + e.Message
	if e.Status != 0 {
		text = fmt.Sprintf("model server: status %d: %s", e.Status, e.Message)
	}
	if e.Tries > 1 {
		text += fmt.Sprintf(" (tried %d times)", e.Tries)
	}
	if e.setUpAdvice != "" {
		text += "; " + e.setUpAdvice
	}
	return text
}

// Overflow reports whether the conversation has outgrown the model, which fails the episode.
// It is never so for an episode's first request.
func (e *Error) Overflow() bool { return e.overflow }

// Fatal reports whether the set-up is wrong, so that other episodes would fail too:
// the key, the credit, the address, the model's name, or a limit that no request can keep.
func (e *Error) Fatal() bool {
	switch e.Status {
	case http.StatusUnauthorized, http.StatusNotFound, http.StatusMethodNotAllowed:
		return true
	case http.StatusPaymentRequired: // a time to come back means that the credit is only held by requests in flight
		return e.requestedWait() <= 0
	}
	isRedirect := e.Status/100 == 3
	return e.setUpAdvice != "" || isRedirect || e.code == "insufficient_quota"
}

// An errorBody is a server's account of an error: an object, or a bare string.
type errorBody struct {
	message string
	// code is a number, a string or null, depending on the server.
	code       string
	retryDelay time.Duration
}

func (b *errorBody) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &b.message) == nil {
		return nil
	}
	var object struct {
		Message string
		Code    json.RawMessage
		// Google's APIs say here, and not in a header, how long to wait.
		Details []struct{ RetryDelay string }
	}
	_ = json.Unmarshal(data, &object) // an unknown shape is quoted whole
	b.message, b.code = cmp.Or(object.Message, string(data)), strings.Trim(string(object.Code), `"`)
	for _, detail := range object.Details {
		if delay, err := time.ParseDuration(detail.RetryDelay); err == nil {
			b.retryDelay = delay
		}
	}
	return nil
}

func (b *errorBody) asError(status int) *Error {
	if status == http.StatusOK {
		status = b.ownStatus()
	}
	return &Error{Status: status, Message: b.message, reported: true, code: b.code, retryDelay: b.retryDelay}
}

// ownStatus is for a failure during generation, which comes with status 200 and may have the real one as its code.
func (b *errorBody) ownStatus() int {
	switch b.code {
	case "server_error":
		return http.StatusInternalServerError
	case "rate_limit_exceeded":
		return http.StatusTooManyRequests
	}
	if status, err := strconv.Atoi(b.code); err == nil && status >= 400 && status < 600 {
		return status
	}
	return http.StatusOK
}

// errorIn finds the error that an answer of any API reports, or gives nil.
func errorIn(status int, data []byte) *Error {
	var answer struct {
		Error  *errorBody
		Object string
	}
	_ = json.Unmarshal(data, &answer) // what is not JSON is quoted below, or left to the API's decoder
	if answer.Error == nil && answer.Object == "error" {
		answer.Error = &errorBody{}
		_ = answer.Error.UnmarshalJSON(data) // it never fails
	}
	switch {
	case answer.Error != nil:
		return answer.Error.asError(status)
	case status != http.StatusOK:
		return &Error{Status: status, Message: cmp.Or(strings.TrimSpace(string(data)), http.StatusText(status))}
	}
	return nil
}
