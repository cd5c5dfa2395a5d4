package server

import (
	"net/http"
	"net/netip"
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

func subprotocols(r *http.Request) []string { return headerList(r, "Sec-WebSocket-Protocol") }

func headerList(r *http.Request, name string) []string {
	return strings.FieldsFunc(strings.Join(r.Header.Values(name), ","), func(r rune) bool { return r == ',' || r == ' ' || r == '\t' })
}
