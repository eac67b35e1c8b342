package modelapi

import (
	"context"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"
)

const (
	firstWait   = 500 * time.Millisecond
	longestWait = 8 * time.Second
	// A server that asks for a longer wait than longestRequestedWait is not tried again.
	longestRequestedWait = 2 * time.Minute
)

// backoff says whether to try again after so many retries, and when.
func (e *Error) backoff(retries int) (wait time.Duration, again bool) {
	again, err := strconv.ParseBool(e.header.Get("X-Should-Retry"))
	if err != nil {
		again = e.mayPass() && !e.Fatal()
	}
	switch seconds := e.requestedWait(); {
	case seconds > longestRequestedWait.Seconds():
		return 0, false
	case seconds > 0:
		return time.Duration(seconds * float64(time.Second)), again
	}
	wait = min(firstWait<<min(retries, 8), longestWait)
	return wait - rand.N(wait/4), again
}

func (e *Error) mayPass() bool {
	switch e.Status {
	case 0, http.StatusOK, http.StatusPaymentRequired, http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests:
		return true
	}
	return e.Status >= http.StatusInternalServerError
}

// requestedWait is the wait in seconds that the server asked for, or 0.
func (e *Error) requestedWait() float64 {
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
	return e.retryDelay.Seconds()
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
