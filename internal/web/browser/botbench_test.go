package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
)

// Times each of Hard's moves of a game in the page's worker. Chromium's throttling
// slows a worker less than it is told to, so the times are taken at full speed and
// multiplied by four. The first move also starts the worker.
func BenchmarkHardInTheWorker(b *testing.B) {
	for _, rules := range []string{"treasure", "tactics"} {
		b.Run(rules, func(b *testing.B) { timeHard(b, rules) })
	}
}

func timeHard(b *testing.B, rules string) {
	game := testkit.OrPanic(war.New(testkit.Rules(b, rules), "war"))
	game.Finish()
	moves := strings.Trim(fmt.Sprintf("%v", game.Moves()), "[]")

	p := newPhone(b)
	p.beforeEachLoad(`{
		const { instantiate } = WebAssembly;
		WebAssembly.instantiate = (module, imports) => instantiate((window.engineModule = module), imports);
	}`)
	p.open(servePage(b)).until(isInstalled)
	p.until("window.engineModule !== undefined")
	p.run(`window.worker = new Worker(
			new URL("engine-worker.js", document.querySelector("script[type=module][src]").src), { type: "module" });
		worker.postMessage(engineModule)`)
	timeMove := func(made int) float64 {
		return eval[float64](p, fmt.Sprintf(`new Promise((resolve, reject) => {
			const start = performance.now();
			worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(performance.now() - start));
			worker.postMessage(["bot-move", "hard", %q, %s.split(" ").slice(0, %d).join(" "), "war"]);
		})`, rules, quote(moves), made))
	}
	// The fastest of several tries is the one that other programs disturbed least.
	fastest := func(made, tries int) float64 {
		best := timeMove(made)
		for range tries - 1 {
			best = min(best, timeMove(made))
		}
		return best
	}

	first := timeMove(0)
	times, total := make([]float64, len(game.Moves())), 0.0
	for made := range times {
		times[made] = fastest(made, b.N)
		total += times[made]
	}
	b.ReportMetric(4*first, "first-ms")
	b.ReportMetric(4*total/float64(len(times)), "mean-ms")
	b.ReportMetric(4*slices.Max(times), "worst-ms")
}
