package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// fightWeakly plays the weakest card of each hand until the battle is over. It stops early, with
// a card to be played, if the selector matches.
func (p *page) fightWeakly(stopAt string) {
	p.t.Helper()
	p.until(`document.querySelector(".battle-table")`)
	// The clock is wound on, past the pauses that guard against stray taps.
	p.run(`if (!window.skipped) {
		const now = performance.now.bind(performance);
		window.skipped = 1;
		performance.now = () => now() + skipped;
	}`)
	p.until(`(() => {
		const card = document.querySelector(".hand-card[aria-disabled=false]:not([hidden])");
		if (document.querySelector(".scene") || (card && document.querySelector(` + quote(stopAt) + `))) return true;
		skipped += 1000;
		(card ?? document.querySelector(".gate button") ?? document.querySelector(".felt")).click();
	})()`)
}

func TestCampaignsKeysStandBesideTheirMeanings(t *testing.T) {
	p := play(t, "?view=campaign")
	p.tapKeys("campaign.start")
	p.until(`document.querySelector(".offers")`)
	p.tapKeys("rules.title")
	p.until(`document.querySelector(".keys dt")?.offsetLeft < document.querySelector(".keys dd")?.offsetLeft`)
}

func TestTourOfACampaign(t *testing.T) {
	tour(t, func(v *tourist) {
		const offers = `document.querySelector(".offers")?.textContent`
		v.beforeEachLoad(withSettings(`"speed":4,"reducedMotion":true`))
		v.open(servePage(v.t) + "/?view=campaign")
		v.visitSheet("campaign-start")
		v.tapWords("campaign.start")

		v.until(offers)
		offered := eval[string](v.page, offers)
		v.run(`document.querySelector(".offer").click()`)
		v.do(chromedp.Reload())
		v.until(offers + " === " + quote(offered))
		v.run(`document.querySelector(".offer").click()`)
		v.visit("campaign-gift")
		v.visit("campaign-map", "campaign.take")
		v.tapWords("campaign.fight")
		v.fightWeakly(".battle-table")
		v.visit("campaign-battle")

		for !eval[bool](v.page, `document.querySelector(".end-scene") !== null`) {
			v.fightWeakly(".scene")
			v.until(`(() => {
				if (document.querySelector(".end-scene, .battle-table")) return true;
				document.querySelector(".skip, .scene .flip").click();
			})()`)
		}
		v.visit("campaign-end")
		v.until(`JSON.parse(localStorage["war.record"]).games.length === 1`)
		v.tapWords("campaign.replay")
		v.until(`document.querySelector(".scrubber") && ` + offers + " === " + quote(offered))
	})
}
