package browser

import (
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	war "cardsofwar.example/war.git"
)

func TestHouseRulesAreRememberedAndExplained(t *testing.T) {
	p := play(t, "")
	p.newGame("Your own game", "House rules")
	p.until(`/Usually about (190|200|210) rounds, or \d minutes/.test(player.text())`)
	p.tap("Pyanitsa")
	p.until(`/Usually about 1[45]0 rounds/.test(player.text())`)
	p.tap("Change single rules")
	p.typeInto("Round limit", "1,000")
	p.sees("After 1000 rounds")
	p.typeInto("Round limit", "12x")
	p.sees("Type a whole number from 0 to 1000000")
	p.typeInto("Round limit", "12")
	p.sees("After 12 rounds", "Usually about 12 rounds")
	p.tap("Done", "Player 1", "Name and face")
	p.typeInto("Your name", "<i>Anna")
	p.reload()
	p.newGame("Your own game")
	p.sees("House rules: Pyanitsa, round limit 12")
	p.tap("Play", "Flip")
	p.sees("Round 1 of 12", "<i>Anna")
	p.tap("How to play")
	p.sees("Each player gets 18 cards", "the six beats the ace", "Each lays 1 card face down", "After 12 rounds")
}

func TestQuickGameEndsWithBothCounts(t *testing.T) {
	p := play(t, "?seed=war&rules=quick")
	p.tap("Finish now")
	p.sees("50 rounds", "You\n50 cards", "Bolt\n2 cards")
}

func TestEndlessGameIsADraw(t *testing.T) {
	const rules = "codingame deck=20 down=0"
	parsed, _ := war.ParseRules(rules)
	for seed := range 1000 {
		game, _ := war.New(parsed, fmt.Sprint(seed))
		if result := game.Finish(); result.Reason == war.Cycle {
			p := play(t, fmt.Sprintf("?seed=%d&rules=%s", seed, rules))
			p.tap("Finish now")
			p.sees("A draw", fmt.Sprintf("every %d rounds, so this game would never end", result.Cycle))
			return
		}
	}
	t.Fatal("no deal cycles")
}

func TestEndingTellsTheStoryAndKeepsTheSeries(t *testing.T) {
	p := play(t, "", savedGame("classic", "war", 65))
	p.tap("Flip")
	p.sees("You win!", "First victory", "A new card back")
	p.tap("Chart")
	p.sees("Biggest war\n18 cards\nRound 5", "Aces dealt\n3 : 1")
	p.until(`/Shorter than (8\d|9[0-4])% of games/.test(player.text())`)
	p.has(`[...document.querySelectorAll(".chart > svg :is(.line, .war-marks)")].map((path) => path.getAttribute("d").match(/[ML]/g).length)`, "[2,67,67]")

	picture, err := png.Decode(strings.NewReader(readFile(t, p.download("Share a picture", ".png"))))
	if err != nil {
		t.Fatal(err)
	}
	// The cards are white, on green felt.
	felt, _, _, _ := picture.At(5, 5).RGBA()
	var card uint32
	for x := range picture.Bounds().Dx() {
		red, _, _, _ := picture.At(x, 160).RGBA()
		card = max(card, red)
	}
	if picture.Bounds().Dx() != 1080 || felt > 0x4000 || card < 0xd000 {
		t.Errorf("the picture is %v, with red at %x on the felt and %x on a card", picture.Bounds(), felt, card)
	}

	p.tap("Watch the replay")
	p.sees("Replay", "Bolt")
	p.reload()
	p.tap("Exit", "Rematch", "Finish now")
	p.until(`/Series (2 : 0|1 : 1)|A draw/.test(player.text())`)
}

func TestFingerprintFromTheStartAndSeedAtTheEnd(t *testing.T) {
	p := play(t, "")
	p.tap("Menu", "Is the deal fair?")
	p.sees("Fingerprint")
	fingerprint := eval[string](p, `player.top().querySelector("code").textContent`)
	before := p.text()
	p.tap("Close", "Close", "Finish now", "Chart", "Is the deal fair?")
	p.sees("Fingerprint")
	seed := eval[string](p, `player.top().querySelectorAll("code")[1].textContent`)
	if war.Fingerprint(seed) != fingerprint || len(seed) != 64 || strings.Contains(before, seed) {
		t.Errorf("fingerprint %s, seed %s", fingerprint, seed)
	}
	game, _ := war.New(war.Classic(), seed)
	p.sees(strings.Trim(fmt.Sprintf("%v", game.Dealt()[0]), "[]"), war.Fingerprint("war1:deal:0:"+seed))
}

func TestReplayScrubber(t *testing.T) {
	p := play(t, "?seed=war&rules=classic&view=replay")
	p.tap("Next round", "Next round", "Next round")
	p.hears("King beats queen")
	p.tap("Previous round")
	p.hears("King beats two")
	p.run(`document.querySelector(".scrubber").focus()`)
	p.do(chromedp.KeyEvent(kb.End))
	p.sees("Round 66")
	p.has("player.totals()", "[52,0]")
}

func TestTypedCodeGivesEveryoneTheSameGameAndNoRecord(t *testing.T) {
	p := play(t, "", withSettings(`"rules":"kids"`))
	p.tap("Menu", "Deal code", "Play")
	p.sees("Type a code first")
	p.typeInto("Code", " Вои\u0306на ") // the й is typed as two characters
	p.tap("Play", "Finish now")
	p.sees("138 rounds · 14 wars")
	p.tap("Close", "Menu", "Record")
	p.sees("Games\n0")
}

func TestSoundVibrationAndMute(t *testing.T) {
	p := play(t, "?seed=174", `
		window.effects = { sounds: 0, vibrations: 0 };
		navigator.vibrate = () => effects.vibrations++;
		const connect = GainNode.prototype.connect;
		GainNode.prototype.connect = function (to) { effects.sounds++; return connect.call(this, to) };`)
	p.tap("Flip")
	p.until("effects.sounds >= 2 && effects.vibrations > 0")
	p.tap("Mute")
	p.has(`player.find("Mute").ariaPressed`, `"true"`)
	p.reload()
	p.tap("Flip")
	p.hears("Double war")
	p.has(`[effects, player.find("Mute").ariaPressed]`, `[{"sounds":0,"vibrations":0},"true"]`)
}

func TestChildPicksTheBiggerCardAndLosesGently(t *testing.T) {
	p := play(t, "?seed=war&rules=kids", withSettings(`"askBigger":true`))
	round := roundsOf(t, "kids", "war")[0]
	names := []string{2: "two", "three", "four", "five", "six"}
	showing := round.Layings[len(round.Layings)-1].Showing
	p.flipUntil("Flip", "Which is bigger")
	p.tap("Bigger: " + names[showing[2-round.Winner].Rank()])
	p.sees("Count again!")
	p.has("player.totals()", "[10,10]")
	p.tap("Bigger: " + names[showing[round.Winner-1].Rank()])
	p.has("player.totals()", fmt.Sprintf("[%d,%d]", round.Cards[0], round.Cards[1]))
	p.pause()
	p.tap("Finish now")
	p.sees("Well played!", "Bolt wins this time")
}

func TestSettingsChangeTheTableAndLast(t *testing.T) {
	p := play(t, "?seed=war")
	p.flipUntil("Flip", "King beats two")
	look := func() []string {
		return eval[[]string](p, `[getComputedStyle(document.documentElement).backgroundColor,
			...[".draw img", "[data-card='2D'] .card-face img"].map((card) => document.querySelector(card).dataset.picture)]`)
	}
	before := look()
	p.tap("Menu", "Settings", "Dark", "Sunny", "Four-colour deck", "Reduced motion")
	p.until(`localStorage["war.settings"].includes('"reducedMotion":true')`)
	p.reload()
	for i, after := range look() {
		if after == before[i] {
			t.Errorf("%s did not change", []string{"the theme", "the back", "the diamonds"}[i])
		}
	}
	p.staysStillThroughAWar()
}

func (p *page) staysStillThroughAWar() {
	p.t.Helper()
	p.run("window.animations = 0; Element.prototype.animate = () => animations++")
	p.flipUntil("Flip", "King beats queen")
	p.has("animations", "0")
}

func TestDevicesWishForLessMotionIsFollowed(t *testing.T) {
	p := play(t, "?seed=war")
	p.prefer("prefers-reduced-motion", "reduce")
	p.staysStillThroughAWar()
}

func TestLiveOddsUseOnlyWhatWasShown(t *testing.T) {
	t.Parallel()
	// Two deals that open with the same two cards.
	opening := fmt.Sprint(roundsOf(t, "classic", "war")[0].Table)
	twin := ""
	for seed := 0; twin == ""; seed++ {
		game, _ := war.New(war.Classic(), fmt.Sprint("twin", seed))
		if round, _ := game.Next(); fmt.Sprint(round.Table) == opening {
			twin = game.Seed()
		}
	}
	var shown []string
	for _, seed := range []string{"war", twin} {
		p := newPhone(t)
		p.beforeEachLoad(savedGame("classic", seed, 1))
		p.beforeEachLoad(`window.asked = []; const post = Worker.prototype.postMessage;
			Worker.prototype.postMessage = function (message) { asked.push(message); post.call(this, message) }`)
		p.open(servePage(t))
		p.tap("Menu", "Settings", "Live odds", "Close", "Close")
		p.sees("chance")
		p.has("asked.slice(1)", `[["chances","classic",5000,"","2 0 25 27;3H/9S"]]`)
		shown = append(shown, eval[string](p, `/chance \d+%/.exec(player.text())[0]`))
	}
	if shown[0] != shown[1] {
		t.Errorf("the odds differ: %v", shown)
	}
}
