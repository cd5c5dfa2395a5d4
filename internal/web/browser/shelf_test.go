package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"cardsofwar.example/war.git/internal/web"
)

func TestEveryTileIsInViewOnASmallPhone(t *testing.T) {
	p := play(t, "?lang=ru", savedGame("classic", "war", 26))
	p.resize(320, 568)
	p.startGame("war", onThisDevice, 2) // so that the first game waits on the shelf
	p.openScreen("shelf")
	p.sees("Раунд 26")
	p.until(hasTypeface)
	p.run(`window.shelf = player.top().querySelector(".sheet-body")`)
	p.has("shelf.scrollHeight - shelf.clientHeight", "0")
}

const announceUpdate = `navigator.serviceWorker.dispatchEvent(new MessageEvent("message", { data: {} }))`

func TestANoticeMovesNoControlOfASheetAndLeavesEachInReach(t *testing.T) {
	const controls = `[...player.top().querySelectorAll("button, label, summary")].filter((control) =>
		control.checkVisibility() && !control.closest(".notice"))`
	const places = `JSON.stringify(` + controls + `.map((control) => Math.round(control.getBoundingClientRect().top)))`
	const areReachable = controls + `.every((control) => {
		control.scrollIntoView({ block: "nearest" });
		const { left, top, width, height } = control.getBoundingClientRect();
		return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
	})`
	p := play(t, "")
	p.until(hasTypeface)
	for _, size := range screenSizes {
		for _, screen := range []string{"deal-code", "settings"} { // a short sheet with a footer, and a long one
			p.resize(size.width, size.height)
			p.openScreen(screen)
			p.until("player.isStill()")
			before := eval[string](p, places)
			p.until(announceUpdate + ` && player.top().querySelector(".notice")`)
			if after := eval[string](p, places); after != before {
				t.Errorf("%s at %v: the controls moved from %s to %s", screen, size, before, after)
			}
			p.screenshot(fmt.Sprintf("%dx%d-notice-%s", size.width, size.height, screen))
			p.until(areReachable)
			p.run(`document.querySelector(".notice .round").click()`)
		}
	}
}

func TestANoticeTakesNoTapAsItAppears(t *testing.T) {
	p := play(t, "")
	p.openScreen("settings")
	// The observer looks before any time has passed, however busy the machine is.
	p.run(`new MutationObserver(() => {
		const button = document.querySelector(".notice-action");
		if (button) window.atFirst ??= getComputedStyle(button).visibility;
	}).observe(document.body, { childList: true, subtree: true })`)
	p.until(`window.atFirst || (` + announceUpdate + ` && false)`)
	p.has("atFirst", `"hidden"`)
	p.until(`getComputedStyle(document.querySelector(".notice-action")).visibility === "visible"`)
}

func TestHouseRulesAreRememberedAndExplained(t *testing.T) {
	p := play(t, "")
	p.chooseKind("war")
	p.tap("House rules")
	p.until(`/About (190|200|210) rounds, usually 1–(9|10)\smin/.test(player.text())`)
	p.tap("Pyanitsa")
	p.until(`/About 1[45]0 rounds/.test(player.text())`)
	p.tap("Change single rules")
	p.typeInto("Round limit", "1,000")
	p.sees("After 1000 rounds")
	p.typeInto("Round limit", "12x")
	p.sees("Type a whole number from 0 to 1000000")
	p.typeInto("Round limit", "12")
	p.sees("After 12 rounds", "About 12 rounds")

	p.reload()
	p.chooseKind("war")
	p.sees("Pyanitsa, round limit 12")
	p.tap("Play", "Flip")
	p.sees("Pyanitsa", "Round 1 of 12")
	p.tap("How to play")
	p.sees("Each player gets 18 cards", "the six beats the ace", "Each lays 1 card face down", "After 12 rounds")
}

func TestBackClosesOneSheetAtATimeAndThenLeaves(t *testing.T) {
	t.Parallel()
	p := newPhone(t)
	p.do(chromedp.Navigate(serve(t, http.NotFoundHandler()).URL))
	p.open(servePage(t) + "/?seed=war")
	p.chooseKind("war")
	p.back()
	p.until(`player.top().matches(".shelf")`)
	p.tap("Close", "Settings")
	p.back()
	p.until(`player.top().matches(".menu")`)
	p.back()
	p.until(`player.top() === document.body`)

	p.startGame("war", onThisDevice, 2)
	p.openScreen("settings")
	p.back()
	p.until(`player.top().matches(".menu")`)
	p.reload() // from an entry that was made for the earlier game
	p.sees("Player 2")
	p.back()
	p.sees("404 page not found")
}

func TestShelfLeftOpenOverMidnightShowsTheNewDay(t *testing.T) {
	p := play(t, "?view=daily", clockAt("2026-12-07T12:00"))
	p.tapKeys("code.play")
	p.playWeakest()
	p.awaitTurn()
	p.openScreen("shelf")
	p.sees("Go on playing")
	p.run(`const tomorrow = Date.now() + 24 * 3600e3;
		window.Date = class extends Date {
			constructor(...parts) { super(...(parts.length ? parts : [tomorrow])) }
			static now() { return tomorrow }
		};
		document.dispatchEvent(new Event("visibilitychange"))`)
	p.sees("The same for everyone")
}

func TestLinksLanguageLastsUnlessOneWasChosen(t *testing.T) {
	p := play(t, "?rules=classic&lang=ru")
	p.until(`localStorage["war.settings"]`)
	site := eval[string](p, "location.origin")
	p.open(site).sees("Перевернуть")
	p.tap("Меню", "English")
	p.sees("Settings")
	p.open(site + "/?lang=ru").openScreen("settings")
	p.open(site).sees("Flip")
}

func TestOnlyLinksThatWorkAreOffered(t *testing.T) {
	t.Parallel()
	p := newPhone(t)
	p.open(serveExport(t, ".").URL).chooseKind("war")
	p.sees("One deal on two phones")
	p.has(`Boolean(player.find("By link"))`, "false")

	loopback := servePage(t)
	onWiFi := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		web.Handler().ServeHTTP(w, web.WithLink(r, web.Link{Base: "http://" + lanHost}))
	})).URL
	for site, isWarned := range map[string]string{
		loopback: "true", onWiFi: "false", strings.Replace(loopback, "127.0.0.1", lanHost, 1): "false",
	} {
		p.open(site).chooseKind("war")
		p.tap("By link")
		p.sees("Create a game")
		p.has(`player.text().includes("this computer only")`, isWarned)
	}
}

func TestWhoeverTakesOverOnTheShelfGetsTheUntouchedDeal(t *testing.T) {
	p := play(t, "?view=daily", clockAt("2026-12-07T12:00"))
	p.tapKeys("code.play")
	p.awaitTurn()
	p.openScreen("people")
	p.tap("Player 2")
	p.closeSheets()
	p.has(`JSON.parse(localStorage["war.games"]).games.map(({ origin, players }) => [origin, players[0]])[0]`,
		`["daily",2]`)
}
