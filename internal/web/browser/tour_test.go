package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
)

var screenSizes = []struct {
	width, height int64
	lang, theme   string
}{{320, 568, "ru", "light"}, {390, 844, "en", "dark"}, {844, 390, "ru", "dark"}, {1280, 800, "en", "light"}}

// tourist visits screens in any language, by the keys of their words.
type tourist struct {
	*page
	words *i18n.Printer
	axe   string
	label string
	stops int
}

func (v *tourist) visit(name string, keys ...string) {
	v.t.Helper()
	for _, key := range keys {
		v.tap(v.words.T(key))
	}
	v.until(fmt.Sprintf("player.isStill() && !player.text().includes(%q)", v.words.T("length.working")))
	if !eval[bool](v.page, `"axe" in window`) {
		v.run(v.axe)
	}
	violations := eval[[]string](v.page, `axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
		violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.html.slice(0, 120) + " " + node.failureSummary)))`)
	if problems := append(violations, eval[[]string](v.page, "[...player.awkward(), ...player.cramped()]")...); len(problems) > 0 {
		v.t.Errorf("%s:\n%s", name, strings.Join(problems, "\n"))
	}
	v.until("player.fits()")

	if dir := os.Getenv("WAR_TEST_SCREENSHOTS"); dir != "" {
		v.stops++
		picture, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%02d-%s.png", v.label, v.stops, name)), picture, 0o644)
		}
		if err != nil {
			v.t.Fatal(err)
		}
	}
}

func (v *tourist) visitSheet(name string, keys ...string) {
	v.t.Helper()
	for _, key := range keys {
		v.tap(v.words.T(key))
	}
	v.until(`player.top().matches(".` + name + `")`)
	v.visit(name)
}

// Every screen passes axe-core, has finger-sized controls and fits, at each size.
func TestTourOfEveryScreen(t *testing.T) {
	t.Parallel()
	chromium(t)
	axe, err := os.ReadFile(filepath.Join(testkit.Root(), "page/node_modules/axe-core/axe.min.js"))
	if err != nil {
		testkit.Missing(t, "axe-core", "run npm ci in page")
	}
	for _, size := range screenSizes {
		label := fmt.Sprintf("%dx%d", size.width, size.height)
		t.Run(label, func(t *testing.T) {
			t.Parallel()
			words, _ := i18n.For(size.lang)
			v := &tourist{page: newPhone(t), words: words, axe: string(axe), label: label}
			v.resize(size.width, size.height)
			v.speak(size.lang)
			v.prefer("prefers-color-scheme", size.theme)
			v.beforeEachLoad(stored("war.games", strings.Replace(readFile(t, "testdata/games-v1.json"), `"fresh":false`, `"fresh":true`, 1),
				"war.record", "rubbish", "war.settings", `{"version":1,"settings":{"odds":true,"speed":4}}`))
			server := servertest.Start(t)
			v.open(server.URL)
			v.tourLocalScreens()
			v.tourOnlineScreens(server.URL)
		})
	}
}

func (v *tourist) tourLocalScreens() {
	v.until("player.onTable() === 10")
	v.visit("war")
	v.tap(v.words.T("flip"))
	v.until("player.faceUp().length === 10")
	v.visit("war-won")
	v.visitSheet("rules", "rules.title")
	v.tap(v.words.T("close"))
	v.slip(v.words.T("flip"), v.words.T("controls.finish"))
	v.visitSheet("finish")
	v.visitSheet("end", "controls.finish")
	v.tap(v.words.T("close"))
	v.visitSheet("menu", "close", "menu.title")
	v.visitSheet("fairness", "fair.title")
	v.visitSheet("record", "close", "record.title")
	v.visitSheet("games", "close", "games.title")
	v.visitSheet("deal-code", "close", "code.title")
	v.visitSheet("settings", "close", "settings.title")
	v.visitSheet("house-rules", "close", "house.title")
	v.visit("two-players", "settings.askBigger", "preset.kids", "mode.two.short")
	v.open(eval[string](v.page, "location.origin") + "/?seed=war&rules=kids")
	v.flipUntil(v.words.T("flip"), strings.TrimSuffix(v.words.T("bigger.question"), "?"))
	v.visit("which-is-bigger")
	v.pause()
	v.visitSheet("end", "controls.finish")
	v.visit("replay", "replay.watch", "replay.forward")
}

func (v *tourist) tourOnlineScreens(serverURL string) {
	v.visitSheet("friend", "menu.title", "mode.online")
	v.visitSheet("invite", "friend.create")
	v.visit("waiting-for-a-friend", "close")

	anna, query := invite(v.t, serverURL, "classic")
	v.open(serverURL + "/" + query)
	v.visitSheet("invitation")
	v.tap(v.words.T("friend.sit"))
	anna.tap("Flip", "React", "Hello!")
	v.sees(v.words.T("presence.flipped"))
	v.visit("online")
	v.visitSheet("reactions", "controls.react")
	v.visitSheet("move", "close", "menu.title", "move.title")
	v.visitSheet("resign", "close", "resign.action")
	v.visitSheet("end", "resign.action")
}
