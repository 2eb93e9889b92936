package socketio

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// Origins are the web pages that may connect, besides those served from loopback.
type Origins []string

const (
	anyOrigin = "*"
	// fileOrigin is what a browser sends for a page opened from disk, and for any sandboxed frame.
	fileOrigin = "null"
)

// ParseOrigins reads origins as people type them.
func ParseOrigins(typed []string) (origins Origins, err error) {
	for _, text := range typed {
		origin := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "/")
		page, err := url.Parse(origin)
		if origin != anyOrigin && origin != fileOrigin &&
			(err != nil || page.Host == "" || origin != page.Scheme+"://"+page.Host) {
			return nil, fmt.Errorf("%q is not an origin; write one as https://example.org, or null for pages opened "+
				"from disk, or * for all", text)
		}
		origins = append(origins, origin)
	}
	return origins, nil
}

// admit keeps out strangers' pages. Programs may claim any origin, so it has only to let honest ones in.
func (o Origins) admit(r *http.Request) bool {
	origin := strings.ToLower(r.Header.Get("Origin"))
	if slices.Contains(o, anyOrigin) || slices.Contains(o, origin) {
		return true
	}
	if !strings.Contains(origin, "://") {
		return origin != fileOrigin // Node's client sends HOST:PORT, which no browser does
	}
	page, err := url.Parse(origin)
	if err != nil {
		return false
	}
	// Other libraries name the server itself. So does a page whose own name has been pointed at loopback.
	namesServer := strings.EqualFold(page.Hostname(), (&url.URL{Host: r.Host}).Hostname())
	return isLoopback(page.Hostname()) || namesServer && (isHixie(r) || !cameByLoopback(r))
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func cameByLoopback(r *http.Request) bool {
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return !isTCP || local.IP.IsLoopback()
}
