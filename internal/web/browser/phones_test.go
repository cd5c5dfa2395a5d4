package browser

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"cardsofwar.example/war.git/internal/web"
)

const (
	iPhone15 = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.6 Mobile/15E148 Safari/604.1"
	// mayEval runs in a timer, because the debugger's own scripts are free of the policy.
	mayEval = `new Promise((resolve) => setTimeout(() => { try { resolve(eval("true")) } catch { resolve(false) } }))`
)

func (p *page) poseAs(userAgent, language string) {
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: userAgent, AcceptLanguage: language})
}

func TestUnfitBrowsersGetAMessageInTheirLanguage(t *testing.T) {
	t.Parallel()
	p, site := newPhone(t), serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			http.NotFound(w, r) // as good as a script that the browser cannot parse
			return
		}
		web.Handler().ServeHTTP(w, r)
	})).URL
	p.speak("uk,ru-RU,en")
	p.resize(320, 568)
	p.beforeEachLoad(`if (location.search.includes("old")) delete Object.hasOwn; if (location.search.includes("locked")) delete window.WebAssembly`)
	for query, want := range map[string]string{
		"old": "слишком старый", "old&lang=en": "too old", "locked": "режим блокировки", "cut-off": "Не удалось загрузить игру",
	} {
		p.do(chromedp.Navigate(site + "/?" + query))
		p.sees(want)
		p.screenshot("unfit-" + query)
	}
}

func TestEngineRunsWhereItsPolicyKeywordIsUnknown(t *testing.T) {
	t.Parallel()
	p, forget := newPhone(t), strings.NewReplacer(" 'wasm-unsafe-eval'", "")
	p.poseAs(iPhone15, "en")
	p.beforeEachLoad(`delete AbortSignal.timeout;` + withSettings(`"odds":true`))
	p.open(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		web.Handler().ServeHTTP(answer, r)
		for _, name := range []string{"Content-Type", "Content-Security-Policy"} {
			w.Header().Set(name, forget.Replace(answer.Header().Get(name)))
		}
		_, _ = forget.WriteString(w, answer.Body.String())
	})).URL + "/?seed=war")
	p.sees("chance") // from the worker's engine
	p.tap("Flip")
	p.hears("Nine beats three")
}

func TestPolicyIsStrictOnAFileHostToo(t *testing.T) {
	t.Parallel()
	p, site := newPhone(t), serveExport(t, ".").URL
	if eval[bool](p.open(site), mayEval) {
		t.Error("a browser that knows the strict policy may eval")
	}
	p.beforeEachLoad(`delete AbortSignal.timeout`)
	if !eval[bool](p.open(site), mayEval) {
		t.Error("an old browser may not eval, so it cannot run the engine")
	}
}
