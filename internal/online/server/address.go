package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// peerOf returns the address at the other end of the request's connection.
func peerOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap().WithZone("")
}

func (s *server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(address) })
}

// clientOf returns the address that limits count against. X-Forwarded-For is read
// from the right and only as far as trusted proxies wrote it; the rest is the
// client's own claim. An IPv6 client is its /64, which one home has to itself.
func (s *server) clientOf(r *http.Request) string {
	client := peerOf(r)
	if r.Header.Get("X-Forwarded-For") != "" && len(s.TrustedProxies) == 0 && (client.IsLoopback() || client.IsPrivate()) {
		s.proxyHint.Do(func() {
			s.Log.Warn("requests seem to come through a proxy; name it with --trusted-proxy, or all players share one address's limits", "proxy", client)
		})
	}
	for _, hop := range slices.Backward(headerList(r, "X-Forwarded-For")) {
		if withPort, err := netip.ParseAddrPort(hop); err == nil {
			hop = withPort.Addr().String()
		}
		forwarded, err := netip.ParseAddr(hop)
		if err != nil || !s.trusts(client) {
			break
		}
		client = forwarded.Unmap().WithZone("")
	}
	if client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

// baseOf returns what the links in the answer to a request start with.
func (s *server) baseOf(r *http.Request) string {
	switch peer := peerOf(r); {
	case s.PublicURL != "":
		return s.PublicURL
	case s.trusts(peer) && r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	case s.LANURL != "" && peer.IsLoopback():
		return s.LANURL
	}
	return "http://" + r.Host
}

// allowsOrigin lets a WebSocket come from the game's own page, or from a program
// that is no browser and names no origin.
func (s *server) allowsOrigin(r *http.Request) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || origin.Host == "" {
		return false
	}
	public, err := url.Parse(s.PublicURL)
	return strings.EqualFold(origin.Host, r.Host) || err == nil && strings.EqualFold(origin.Host, public.Host)
}

func subprotocols(r *http.Request) []string { return headerList(r, "Sec-WebSocket-Protocol") }

func headerList(r *http.Request, name string) []string {
	return strings.FieldsFunc(strings.Join(r.Header.Values(name), ","), func(r rune) bool { return r == ',' || r == ' ' || r == '\t' })
}
