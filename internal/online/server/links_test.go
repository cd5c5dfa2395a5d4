package server_test

import (
	"net/http"
	"strings"
	"testing"

	"cardsofwar.example/war.git/internal/online/server/servertest"
)

func TestLinksWorkBehindAProxyThatTheServerWasNotToldOf(t *testing.T) {
	s := servertest.Start(t)
	const secure = "https://war.example.org"
	for _, c := range []struct{ headers, base string }{
		{"Host=war.example.org", "http://war.example.org"},
		{"Host=war.example.org X-Forwarded-Proto=https", secure},
		{"Host=war.example.org X-Forwarded-Proto=https,http", secure},
		{"Host=war.example.org Origin=" + secure, secure},
		{"Host=war.example.org Origin=" + secure + ":8443", secure + ":8443"},
		{"Host=war.example.org Sec-Fetch-Site=same-origin", secure},
		{"X-Forwarded-Host=war.example.org X-Forwarded-Proto=https", secure},
		{`Forwarded=for=192.0.2.1;host="war.example.org";proto=https`, secure},
		{"Origin=" + secure + " Sec-Fetch-Site=same-origin", secure},
		{"Origin=" + secure + " Sec-Fetch-Site=cross-site", s.URL},
		{"Origin=" + s.URL + " Sec-Fetch-Site=same-origin", s.URL},
		{"Host=localhost:8080 Sec-Fetch-Site=same-origin", "http://localhost:8080"},
		{"X-Forwarded-Host=a/b", s.URL},
	} {
		p := newPlayer(t, s)
		for header := range strings.FieldsSeq(c.headers) {
			name, value, _ := strings.Cut(header, "=")
			p.header.Set(name, value)
		}
		if link := p.create("").is(201).Link; !strings.HasPrefix(link, c.base+"/") {
			t.Errorf("%s: got %s", c.headers, link)
		}
	}

	p := newPlayer(t, s)
	id := p.create("").ID
	p.header = http.Header{"Origin": {secure}, "X-Forwarded-Host": {"war.example.org"}}
	p.dial(id)
}
