package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"
)

var errBrokenBody = refuse(http.StatusRequestTimeout, "broken_body", "the request's body did not arrive whole")

func (s *Server) readBody(c *gin.Context) ([]byte, error) {
	limit := s.limits.BodyBytes
	var body []byte
	if c.Request.ContentLength <= limit {
		var err error
		body, err = io.ReadAll(io.LimitReader(c.Request.Body, limit+1))
		if err != nil {
			return nil, errBrokenBody
		}
	}
	if max(c.Request.ContentLength, int64(len(body))) > limit {
		c.Header("Connection", "close")
		return nil, refuse(http.StatusRequestEntityTooLarge, "too_large", "a request's body may take at most %d bytes", limit)
	}
	return body, nil
}

// badJSON words a decoding error without the names of Go's types.
func badJSON(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return invalid("bad_json", "the body is not JSON: %v", err)
	case mismatch.Field == "":
		return invalid("bad_json", "the body must be a JSON object")
	default:
		return invalid("bad_json", "%s cannot be a JSON %.80s", strings.TrimPrefix(mismatch.Field, "Event."), mismatch.Value)
	}
}
