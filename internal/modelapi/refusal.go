package modelapi

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

// A conversation that has outgrown the model fails its episode, while a fault of the server is never scored.
// Servers have no common code for the first, and each words it differently. So the client finds out by asking again:
//
//  1. It sends a tiny request with the same options. If that is refused too, no episode could be played.
//  2. It repeats the refused request. If that is answered, the refusal was a passing fault.
//  3. Otherwise the server works, and this request is too much for it. That is an overflow, unless it is an
//     episode's first request, where the model has done nothing yet and the set-up is to blame.

// ProbeText is all that a tiny request asks.
const ProbeText = "Say OK."

// probePicture is just larger than the smallest that models take.
var probePicture = func() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 64, 64))) // writing to memory cannot fail
	return file.Bytes()
}()

// mayBeAboutSize reports whether the server turned the request down, and did not say that it was for its content.
func (e *Error) mayBeAboutSize() bool {
	if dialect.ProblemOf(e.code) == dialect.Refused {
		return false
	}
	return e.blamesRequest() || e.Status == http.StatusOK && e.reported
}

func (e *Error) blamesRequest() bool {
	return e.Status == http.StatusBadRequest || e.Status == http.StatusRequestEntityTooLarge || e.Status == http.StatusUnprocessableEntity
}

// probe sends a tiny request with so many pictures. It returns the server's fault, or nil if it answered.
func (c *Client) probe(ctx context.Context, r Request, pictures int) (*Error, error) {
	small := make([][]byte, pictures)
	for i := range small {
		small[i] = probePicture
	}
	_, err := c.send(ctx, r.Probe(small), func([]byte) error { return nil })
	if fault, isFault := errors.AsType[*Error](err); isFault {
		return fault, nil
	}
	return nil, err
}

// investigate finds out what a refusal means. If the request is answered after all, it returns as send does.
func (c *Client) investigate(ctx context.Context, r Request, refusal *Error, decode func([]byte) error) (time.Time, error) {
	if err := c.checkServer(ctx, r, refusal); err != nil {
		return time.Time{}, err
	}
	answered, err := c.send(ctx, r.Body, decode)
	if again, isFault := errors.AsType[*Error](err); isFault && again.mayBeAboutSize() {
		err = c.explain(ctx, r, again)
	}
	return answered, err
}

// checkServer fails unless the server answers a tiny request.
func (c *Client) checkServer(ctx context.Context, r Request, refusal *Error) error {
	fault, err := c.probe(ctx, r, 0)
	switch {
	case fault == nil:
		return err
	case fault.blamesRequest():
		return fault.asSetUpError("the server refuses even a request of a few words, so check --max-tokens, --extra-body, the key and the account")
	case fault.Fatal():
		return fault
	}
	return refusal
}

// explain gives the error for a request that a working server has refused twice.
func (c *Client) explain(ctx context.Context, r Request, refusal *Error) error {
	if r.First {
		return refusal.asSetUpError("the server answers a few words but not an episode's first request, so lower --max-tokens or --max-pixels, " +
			"raise the server's limits, or check that the model takes pictures")
	}
	if r.EchoedTokens > 0 && !refusal.showsSizeOver(r.EchoedTokens) {
		return refusal
	}
	// A server that limits the number of pictures would end every episode at the same step.
	if r.Pictures > 1 && strings.Contains(strings.ToLower(refusal.Message), "image") {
		fault, err := c.probe(ctx, r, r.Pictures)
		switch {
		case err != nil:
			return err
		case fault != nil && fault.blamesRequest():
			return refusal.asSetUpError(fmt.Sprintf("the server refuses %d pictures however small they are, so raise its limit, or lower --images", r.Pictures))
		case fault != nil:
			return refusal
		}
	}
	refusal.overflow = true
	return refusal
}

// showsSizeOver reports whether a refusal is plainly about a size beyond so many tokens: by its status, by its code,
// or by quoting such a number, as the limit or the size must be.
func (e *Error) showsSizeOver(tokens int) bool {
	if e.Status == http.StatusRequestEntityTooLarge || e.code == "context_length_exceeded" {
		return true
	}
	for word := range strings.FieldsSeq(e.Message) {
		number, err := strconv.Atoi(strings.ReplaceAll(strings.Trim(word, "().,:;"), ",", ""))
		if err == nil && number >= tokens {
			return true
		}
	}
	return false
}

func (e *Error) asSetUpError(advice string) *Error {
	e.setUpAdvice = advice
	return e
}
