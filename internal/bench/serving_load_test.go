package main

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"
)

func TestOnlyARedialingFloodOutlastsADroppedConnection(t *testing.T) {
	for redial, wantAnswers := range map[bool]int64{false: 1, true: 2} {
		var requests atomic.Int64
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Connection", "close")
			if requests.Add(1) > 2 {
				w.WriteHeader(http.StatusTeapot) // ends the flood
			}
		}))
		f := &flood{url: site.URL, path: func(int64) string { return "/" }, redial: redial}
		err := f.run(t.Context(), 1, time.Hour)
		site.Close()
		if got := f.answered.Load(); err == nil || got != wantAnswers {
			t.Errorf("with redial %v: %d answers and %v, want %d", redial, got, err, wantAnswers)
		}
	}
}
