package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
)

// Times each of Hard's moves of a game in the page's worker. Chromium slows only
// the main thread, so the times are taken at full speed and multiplied by four; "throttled"
// is how much the worker was slowed in fact.
func BenchmarkHardInTheWorker(b *testing.B) {
	game := testkit.OrPanic(war.New(testkit.Rules(b, "tactics"), "war"))
	game.Finish()
	moves := strings.Trim(fmt.Sprint(game.Moves()), "[]")

	p := newPhone(b)
	p.beforeEachLoad(`{
		const { instantiate } = WebAssembly;
		WebAssembly.instantiate = (module, imports) => instantiate((window.engineModule = module), imports);
	}`)
	p.open(servePage(b)).until("window.engineModule !== undefined")
	p.run(`window.worker = new Worker(new URL("odds-worker.js", document.querySelector("script[type=module][src]").src), { type: "module" });
		worker.postMessage(engineModule)`)
	timeMoves := func() (times []float64, total float64) {
		for made := range len(game.Moves()) {
			times = append(times, eval[float64](p, fmt.Sprintf(`new Promise((resolve, reject) => {
				const start = performance.now();
				worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(performance.now() - start));
				worker.postMessage(["bot-card", "hard", "tactics", %s.split(" ").slice(0, %d).join(" "), "war"]);
			})`, quote(moves), made)))
			total += times[made]
		}
		return times, total
	}

	cold, _ := timeMoves()
	best, plain := timeMoves()
	for b.Loop() {
		again, total := timeMoves()
		plain = min(plain, total)
		for i := range best {
			best[i] = min(best[i], again[i])
		}
	}
	p.slowDown()
	_, slowed := timeMoves()
	b.ReportMetric(slowed/plain, "throttled")
	b.ReportMetric(4*cold[0], "first-ms")
	b.ReportMetric(4*plain/float64(len(best)), "mean-ms")
	b.ReportMetric(4*slices.Max(best), "worst-ms")
}
