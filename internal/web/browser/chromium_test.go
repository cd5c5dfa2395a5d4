package browser

import (
	"context"
	"flag"
	"log"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/web"
	"cardsofwar.example/war.git/internal/web/build"
)

// lanHost stands for a computer on the same Wi-Fi: plain HTTP, and not localhost.
const lanHost = "family-laptop.test"

// builtPage is the page as its source stands, which every server in these tests serves.
var builtPage build.Files

var stopChromium = func() {}

func TestMain(m *testing.M) {
	// These tests mostly wait for timers, so more of them can run than there are cores.
	_ = flag.Set("test.parallel", "6")
	var err error
	if builtPage, err = build.Current(testkit.Root()); err != nil {
		log.Fatal(err)
	}
	web.Preview(builtPage.FS())
	status := m.Run()
	stopChromium()
	os.Exit(status)
}

// onlyEverywhere skips the other browsers, the tours and the longest games, so that the usual run stays short.
// .ci/run chooses these tests by their names.
func onlyEverywhere(t *testing.T) {
	t.Helper()
	if os.Getenv("WAR_TEST_EVERYWHERE") == "" {
		t.Skip("set WAR_TEST_EVERYWHERE=1 to run this, as .ci/run does")
	}
}

func findChromium() string {
	for _, name := range []string{
		os.Getenv("WAR_TEST_CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

var startChromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium()),
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		// Each window would otherwise start renderers for an address bar that nobody sees.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,"+
			"WebUIReloadButton,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-audio-output", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+lanHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to run as root otherwise
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	stopChromium = func() {
		_ = chromedp.Cancel(browser)
		stopAllocator()
	}
	return browser, chromedp.Do(browser)
})

// chromium returns the browser that all tests share; each gets a profile of its own in it.
func chromium(t testing.TB) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are not short")
	}
	if findChromium() == "" {
		testkit.Missing(t, "Chromium", "install it, or set WAR_TEST_CHROMIUM to its path")
	}
	browser, err := startChromium()
	if err != nil {
		t.Fatal(err)
	}
	return browser
}
