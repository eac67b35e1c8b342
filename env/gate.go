package env

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// A gate is the browser's whole network: a loopback listener that lets each tab
// reach its own episode's page, its events and the assets. It is also the proxy
// for every other address, and refuses them all. Unlike intercepting requests in
// the browser, this costs a step nothing.
type gate struct {
	server   http.Handler
	listener *http.Server
	address  string
	// pages maps a tab's user agent, which is a secret, to the path of its episode's page.
	pages sync.Map
}

func openGate(server http.Handler) (*gate, error) {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("listening for the browser: %w", err)
	}
	g := &gate{server: server, address: socket.Addr().String()}
	g.listener = &http.Server{Handler: g, ReadHeaderTimeout: time.Minute}
	go g.listener.Serve(socket) //nolint:errcheck // it ends with close, and pages report an earlier end as their fault
	return g, nil
}

func (g *gate) close() error { return g.listener.Close() }

// browserFlags include <-loopback>, without which Chromium would reach the machine's other ports directly.
func (g *gate) browserFlags() []string {
	return []string{"--proxy-server=http://" + g.address, "--proxy-bypass-list=<-loopback>;" + g.address}
}

func (g *gate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !g.admits(r) {
		http.Error(w, "An agent's browser reaches only its own episode's page.", http.StatusForbidden)
		return
	}
	// No pop-ups, dialogs or downloads.
	w.Header().Set("Content-Security-Policy", "sandbox allow-scripts allow-same-origin")
	g.server.ServeHTTP(w, r)
}

func (g *gate) admits(r *http.Request) bool {
	allowed, _ := g.pages.Load(r.UserAgent())
	own, _ := allowed.(string)
	requested := r.URL.Path
	if own == "" || r.Host != g.address || r.URL.IsAbs() || path.Clean(requested) != requested {
		return false
	}
	if r.Method == http.MethodPost {
		return requested == own+"/events"
	}
	assets := path.Join(own, "../../assets") + "/"
	return r.Method == http.MethodGet && (requested == own || strings.HasPrefix(requested, assets))
}

// A credential lets one tab through the gate. The tab presents it as its user agent.
type credential struct {
	gate      *gate
	userAgent string
}

func (g *gate) newCredential() *credential {
	return &credential{g, "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome ctxserve/" + rand.Text()}
}

func (c *credential) origin() string { return "http://" + c.gate.address }

// allow opens one episode's page to the tab, in place of the last.
func (c *credential) allow(pagePath string) { c.gate.pages.Store(c.userAgent, pagePath) }

func (c *credential) revoke() { c.gate.pages.Delete(c.userAgent) }
