package browser

import (
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

	"cardsofwar.example/war.git/internal/web"
)

const isInstalled = "navigator.serviceWorker.controller"

// playsOffline goes through every local mode once the server has gone.
func (p *page) playsOffline(stopServer func()) {
	p.t.Helper()
	p.tap("Flip")
	p.until(isInstalled)
	stopServer()
	call(p, clearBrowserCache, cdp.Empty{})
	p.reload()
	p.sees("Round 1")
	p.tap("Menu", "House rules", "Kids")
	p.sees("Usually about")
	p.tap("Two players", "Finish now", "Watch the replay", "Next round")
	p.reload()
	p.tap("Menu", "Русский", "С другом по ссылке")
}

var clearBrowserCache = cdp.Command[cdp.Empty, cdp.Empty]{Method: "Network.clearBrowserCache"}

func TestInstallsAndPlaysWithTheServerGone(t *testing.T) {
	t.Parallel()
	p, server := newPhone(t), serve(t, web.Handler())
	p.open(server.URL)
	for _, problem := range call(p, cdppage.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		if problem.ErrorID != "in-incognito" { // which every test profile is
			t.Errorf("not installable: %s", problem.ErrorID)
		}
	}
	p.playsOffline(func() { shutDown(server) })
	p.tap("Создать партию")
	p.sees("Нет связи с сервером")
}

func TestExportWorksUnderASubPathAndOffline(t *testing.T) {
	t.Parallel()
	p, host := newPhone(t), t.TempDir()
	if _, err := web.Export(filepath.Join(host, "my games", "война")); err != nil {
		t.Fatal(err)
	}
	server := serve(t, http.FileServer(http.Dir(host)))
	p.open(server.URL + "/my games/война/")
	p.playsOffline(func() { shutDown(server) })
	p.sees("У этой копии игры нет сервера")
}

func TestNewVersionArrivesAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	p, newer := newPhone(t), maps.Clone(builtPage)
	newer["js/main.js"] = slices.Concat(newer["js/main.js"], []byte("window.isNewer = true;"))
	versions := []http.Handler{web.Handler(), web.HandlerFor(newer.FS())}
	var released atomic.Int32
	server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { versions[released.Load()].ServeHTTP(w, r) }))

	p.open(server.URL + "/?seed=war")
	p.flipUntil("Flip", "War!")
	p.until(isInstalled)
	released.Store(1)
	p.run(`document.dispatchEvent(new Event("visibilitychange"))`)
	p.sees("A new version is ready")
	shutDown(server)
	p.tap("Reload")
	p.until("window.isNewer")
	p.sees("Round 3", "War! 10 cards at stake")
}
