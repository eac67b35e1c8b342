// Standin serves one of package modeltest's stand-ins to a test that is not written in Go.
//
//	standin AGENT DIALECT SCRIPT
//
// SCRIPT is a JSON list of what to answer to each request in turn. The program prints its address, then
// each exchange as a line of JSON. It stops when its standard input ends.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/scene"
)

// An answer is one entry of the script.
type answer struct {
	// Calls are BrowserGym's, and are written in the dialect. Replies are in it already.
	Calls, Replies []string
	Reason         string
	SafetyCheck    bool `json:"safety_check"`
	// Refusal, if it is set, is the message of a 400 that is given in place of an answer.
	Refusal string
}

type exchange struct {
	Header   http.Header     `json:"header"`
	Request  json.RawMessage `json:"request"`
	Status   int             `json:"status"`
	Response json.RawMessage `json:"response"`
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: standin AGENT DIALECT SCRIPT")
	}
	script, err := readScript(os.Args[2], os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	server := httptest.NewServer(recorded(scripted(os.Args[1], script)))
	defer server.Close()
	fmt.Println(server.URL)
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func readScript(dialectName, text string) (script []answer, err error) {
	d, err := dialect.Lookup(dialectName)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal([]byte(text), &script); err != nil {
		return nil, err
	}
	for i := range script {
		for _, call := range script[i].Calls {
			reply, err := d.Say("Next.", call, dialect.Space{Width: scene.ViewportWidth, Height: scene.ViewportHeight})
			if err != nil {
				return nil, err
			}
			script[i].Replies = append(script[i].Replies, reply)
		}
	}
	return script, nil
}

// scripted takes one request at a time.
func scripted(agent string, script []answer) http.Handler {
	var now answer
	standIn := modeltest.Vendor(agent, func(modeltest.Request) modeltest.Turn {
		return modeltest.Turn{Replies: now.Replies, Reason: now.Reason, SafetyCheck: now.SafetyCheck}
	})
	if standIn == nil {
		standIn = modeltest.Chat(func(w http.ResponseWriter, _ modeltest.Request) { modeltest.Say(w, strings.Join(now.Replies, "\n")) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if len(script) == 0 {
			modeltest.Fail(w, http.StatusNotFound, "the script has ended")
			return
		}
		now, script = script[0], script[1:]
		if now.Refusal != "" {
			modeltest.Fail(w, http.StatusBadRequest, now.Refusal)
			return
		}
		standIn.ServeHTTP(w, r)
	})
}

// recorded prints each exchange, and passes on one request at a time.
func recorded(handler http.Handler) http.Handler {
	var mu sync.Mutex
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		body, _ := io.ReadAll(r.Body) // the stand-in refuses half a body
		r.Body = io.NopCloser(bytes.NewReader(body))
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, r)
		if err := json.NewEncoder(os.Stdout).Encode(exchange{r.Header, body, response.Code, response.Body.Bytes()}); err != nil {
			log.Print(err)
		}
		w.WriteHeader(response.Code)
		_, _ = response.Body.WriteTo(w)
	})
}
