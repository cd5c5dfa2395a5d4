package certificate

import (
	"net/netip"
	"slices"
	"strings"

	"golang.org/x/net/idna"
)

// ParseDomain reads a name as people type or paste it, in any alphabet, and returns
// it in ASCII. It refuses addresses, and names that only a home network knows.
func ParseDomain(text string) (domain string, valid bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	text = strings.TrimPrefix(strings.TrimPrefix(text, "https://"), "http://")
	text = strings.TrimSuffix(strings.TrimSuffix(text, "/"), ".")
	domain, err := idna.Lookup.ToASCII(text)
	_, notAnAddress := netip.ParseAddr(domain)
	labels := strings.Split(domain, ".")
	isPrivate := slices.Contains([]string{"local", "localhost", "lan", "home", "internal"}, labels[len(labels)-1])
	return domain, err == nil && notAnAddress != nil && len(labels) > 1 && !slices.Contains(labels, "") && !isPrivate
}
