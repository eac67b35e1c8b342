package server

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
)

// An audience says who may use a route. Whoever has the token may use them all.
type audience int

const (
	// forHarnesses routes tell answers and verdicts. They refuse every browser, since an agent
	// may be driving it, and on a server that has a token they refuse every other client too.
	forHarnesses audience = iota
	// forClients routes tell nothing of tasks, and need only the server's token, if it has one.
	forClients
	// forPeople routes show goals. On a server that has a token, they refuse other machines.
	forPeople
	// forAnyone routes are those that an agent's browser needs.
	forAnyone
)

// A guard keeps other sites' pages and unauthorised clients away.
type guard struct {
	// token is a digest, so that comparing takes the same time for any length. It is nil if there is none.
	token *[sha256.Size]byte
	// hosts are the names that the user gave, and machine the machine's own.
	hosts   []string
	machine string
}

func newGuard(token string, hosts []string) guard {
	var g guard
	if token != "" {
		g.token = new(sha256.Sum256([]byte(token)))
	}
	for _, host := range hosts {
		g.hosts = append(g.hosts, hostname(host))
	}
	name, _ := os.Hostname() // without one, only the other names are accepted
	g.machine = hostname(name)
	return g
}

var (
	errNeedsToken = refuse(http.StatusUnauthorized, "unauthorized", "this route needs the server's token, as Authorization: Bearer TOKEN")
	errSignIn     = refuse(http.StatusUnauthorized, "unauthorized",
		"this page shows goals, so from another machine it needs the server's token: give it as the password, with any name")
	errBrowser = refuse(http.StatusForbidden, "browser_refused",
		"this route can tell answers, so a browser needs the token of a server that was started with one; or use curl or ctxserve check")
)

// admit refuses a request that is not of a route's audience.
func (s *Server) admit(r *http.Request, who audience) error {
	g := s.guard
	switch {
	case !g.allowsHost(r):
		return refuse(http.StatusForbidden, "bad_host",
			"this server does not answer to the name %.80q; use its address, or allow the name with --allow-host", r.Host)
	case !g.allowsOrigin(r):
		return refuse(http.StatusForbidden, "bad_origin", "pages of other sites may not use this server")
	case who == forAnyone || g.hasToken(r):
		return nil
	case who == forPeople && g.token != nil && g.isRemote(r):
		return errSignIn
	case who != forPeople && g.token != nil:
		return errNeedsToken
	case who == forHarnesses && s.browserOf(r) != 0:
		return errBrowser
	}
	return nil
}

// isRemote reports whether a request came from another machine, directly or through a proxy on this one.
func (g guard) isRemote(r *http.Request) bool {
	local, overTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return overTCP && !local.IP.IsLoopback() ||
		slices.Contains(g.hosts, hostname(r.Host)) ||
		r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != ""
}

// hasToken also takes the token as a Basic password, for people and for clients
// that cannot set a header but do send what their URL has before the "@".
func (g guard) hasToken(r *http.Request) bool {
	if g.token == nil {
		return false
	}
	_, token, given := r.BasicAuth()
	scheme, rest, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if strings.EqualFold(scheme, "Bearer") {
		token, given = strings.TrimSpace(rest), true
	}
	sum := sha256.Sum256([]byte(token))
	return given && subtle.ConstantTimeCompare(sum[:], g.token[:]) == 1
}

// allowsHost stops DNS rebinding, by which a site's own name comes to point at
// this server. An address cannot be rebound. A server that has a token and was
// reached over the network shows a rebound page nothing that is not public anyway.
func (g guard) allowsHost(r *http.Request) bool {
	host := hostname(r.Host)
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	if host == "localhost" || strings.HasSuffix(host, ".localhost") || host == g.machine || slices.Contains(g.hosts, host) {
		return true
	}
	local, overTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return !overTCP || g.token != nil && (!local.IP.IsLoopback() || g.hasToken(r))
}

// allowsOrigin refuses whatever a browser sends for another site's page, apart
// from following a link.
func (g guard) allowsOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		u, err := url.Parse(origin)
		return err == nil && u.Host != "" && (strings.EqualFold(u.Host, r.Host) || slices.Contains(g.hosts, hostname(u.Host)))
	}
	site := r.Header.Get("Sec-Fetch-Site")
	// Loading a frame is a navigation too, and would start an episode unseen.
	isLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate" &&
		cmp.Or(r.Header.Get("Sec-Fetch-Dest"), "document") == "document"
	return site != "cross-site" && site != "same-site" || isLink
}

func hostname(hostport string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: hostport}).Hostname(), "."))
}
