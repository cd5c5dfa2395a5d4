package web

import (
	"strings"
	"testing"
)

func TestOnlyOldBrowsersAreAllowedEval(t *testing.T) {
	const webKit = " AppleWebKit/605.1.15 (KHTML, like Gecko) "
	for userAgent, isOld := range map[string]bool{
		"(iPhone; CPU iPhone OS 15_8 like Mac OS X)" + webKit + "Version/15.6 Mobile/15E148 Safari/604.1": true,
		"(iPhone; CPU iPhone OS 15_4 like Mac OS X)" + webKit + "CriOS/120.0 Mobile/15E148":               true,
		"(iPhone; CPU iPhone OS 16_0 like Mac OS X)" + webKit + "Mobile/15E148":                           false,
		"(Macintosh; Intel Mac OS X 10_15_7)" + webKit + "Version/15.4 Safari/605.1.15":                   true,
		"(Macintosh; Intel Mac OS X 10_15_7)" + webKit + "Version/17.1 Safari/605.1.15":                   false,
		"(Macintosh; Intel Mac OS X 10_15_7)" + webKit:                                                    true,
		"(Linux; Android 9; wv) AppleWebKit/537.36 Version/4.0 Chrome/93.0.4577.82 Mobile":                true,
		"(Linux; Android 9; wv) AppleWebKit/537.36 Version/4.0 Chrome/97.0.4692.98 Mobile":                false,
		"(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0":                                      false,
		"curl/8.0": false,
	} {
		for _, name := range []string{"", current().site.assets + "js/engine-worker.js"} {
			answer := get(Handler(), "/"+name, "User-Agent", "Mozilla/5.0 "+userAgent)
			sent := answer.Header().Get("Content-Security-Policy")
			if strings.Contains(sent, "'unsafe-eval'") != isOld || !strings.Contains(sent, "'wasm-unsafe-eval'") {
				t.Errorf("%s got for /%s: %s", userAgent, name, sent)
			}
		}
	}
}

func TestWorkersRunWhereWorkerSrcIsUnknown(t *testing.T) {
	answer := get(Handler(), "/")
	for _, sent := range []string{answer.Header().Get("Content-Security-Policy"), answer.Body.String()} {
		if !strings.Contains(sent, "child-src 'self'") {
			t.Errorf("no child-src in %.400s", sent)
		}
	}
}
