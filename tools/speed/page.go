package main

import (
	"cmp"
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"cardsofwar.example/war.git/internal/web"
	"cardsofwar.example/war.git/internal/web/build"
)

// askWorker starts one of the page's workers, and asks it what the page would, in batches of the
// page's size. Live odds are taken at the deal, where every guess is a whole game.
const askWorker = `(async () => {
	const { assets } = document.documentElement.dataset;
	const worker = new Worker(assets + "js/engine-worker.js", { type: "module" });
	worker.postMessage(await WebAssembly.compileStreaming(fetch(assets + "wasm/engine.wasm")));
	const ask = (...request) => new Promise((resolve, reject) => {
		worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.answer));
		worker.postMessage(request);
	});
	window.laboratory = (games) => ask("lab-batch", games, "classic", 5000, "", 0, Math.random());
	window.liveOdds = (games) => ask("chances", "classic", games, "");
	window.inBatches = async (play, games, batch) => {
		for (let left = games; left > 0; left -= batch) await play(Math.min(left, batch));
	};
	await navigator.serviceWorker.ready; // the page has now finished its own work
})()`

// page is the game as its source stands, open in Chromium.
type page struct {
	tab   context.Context
	close func()
}

func openPage(chromium string) (*page, error) {
	files, err := build.Current(".")
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if path, err := exec.LookPath(cmp.Or(chromium, "chromium-headless-shell")); err == nil {
		options = append(options, chromedp.ExecPath(path))
	} else if chromium != "" {
		return nil, err
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to run as root otherwise
	}
	server := httptest.NewServer(web.HandlerFor(files.FS(), "identity"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	tab, _ := chromedp.NewContext(allocator)
	p := &page{tab, func() {
		_ = chromedp.Cancel(tab)
		stop()
		server.Close()
	}}
	if err = chromedp.Do(tab, chromedp.Navigate(server.URL)); err == nil {
		err = p.run(askWorker)
	}
	if err != nil {
		p.close()
	}
	return p, err
}

// cpu returns the time that all the browser's processes have used.
func (p *page) cpu() (total time.Duration, err error) {
	info, err := chromedp.CallBrowser(p.tab, systeminfo.GetProcessInfo, cdp.Empty{})
	for _, process := range info.ProcessInfo {
		total += time.Duration(process.CPUTime * float64(time.Second))
	}
	return total, err
}

// player plays through one of askWorker's functions.
func (p *page) player(function string, batch int) player {
	return func(games int) (time.Duration, error) {
		before, err := p.cpu()
		if err == nil {
			err = p.run(fmt.Sprintf("inBatches(%s, %d, %d)", function, games, batch))
		}
		if err != nil {
			return 0, err
		}
		after, err := p.cpu()
		return after - before, err
	}
}

// run waits for a script's promise.
func (p *page) run(script string) error {
	_, err := chromedp.Run(p.tab, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
	return err
}
