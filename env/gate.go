package env

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/internal/browser"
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
	asked := r.URL.Path
	if own == "" || r.Host != g.address || r.URL.IsAbs() || path.Clean(asked) != asked {
		return false
	}
	if r.Method == http.MethodPost {
		return asked == own+"/events"
	}
	assets := path.Join(own, "../../assets") + "/"
	return r.Method == http.MethodGet && (asked == own || strings.HasPrefix(asked, assets))
}

// A pass is one tab's right to go through the gate.
type pass struct {
	gate      *gate
	userAgent string
}

func (g *gate) newPass() *pass {
	return &pass{g, "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome ctxserve/" + rand.Text()}
}

func (p *pass) origin() string { return "http://" + p.gate.address }

// allow opens one episode's page to the tab, in place of the last.
func (p *pass) allow(pagePath string) { p.gate.pages.Store(p.userAgent, pagePath) }

func (p *pass) revoke() { p.gate.pages.Delete(p.userAgent) }

// confinementScript keeps a page from leaving, and its input from reaching what
// tabs share or what no screenshot shows: the clipboard, the browser's own menu
// and the system's drag and drop.
const confinementScript = `
	window.navigation?.addEventListener("navigate", e => { if (!e.destination.sameDocument) e.preventDefault() });
	for (const type of ["contextmenu", "dragstart", "copy", "cut", "paste"]) addEventListener(type, e => e.preventDefault());`

// timelessScript keeps the agent's thinking time from counting. The page skips its waits at each step,
// and a drag selects no text, since that would scroll the page for as long as the button is held.
const timelessScript = `{
	window.__ctxserveHurry = true;
	let single = false;
	addEventListener("mousedown", e => { if (single = e.button === 0 && e.detail < 2) getSelection().removeAllRanges() }, true);
	addEventListener("mouseup", e => { single &&= e.button !== 0 }, true);
	addEventListener("selectstart", e => { if (single) e.preventDefault() }, true);
}`

func confine(ctx context.Context, t *browser.Tab, p *pass) error {
	_, err := cdp.Call(ctx, t.Session(), emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: p.userAgent})
	if err == nil {
		_, err = cdp.Call(ctx, t.Session(), page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: confinementScript + timelessScript})
	}
	return err
}
