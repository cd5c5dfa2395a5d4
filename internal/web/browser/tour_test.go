package browser

import (
	"strings"
	"testing"

	"cardsofwar.example/war.git/internal/online/server/servertest"
)

func TestTourOfEveryScreen(t *testing.T) {
	tour(t, func(v *tourist) {
		v.beforeEachLoad(stored("war.games", strings.Replace(readFile(v.t, "testdata/games-v1.json"), `"fresh":false`, `"fresh":true`, 1),
			"war.record", "rubbish", "war.settings", `{"version":1,"settings":{"odds":true,"speed":4}}`))
		server := servertest.Start(v.t)
		v.open(server.URL)
		v.tourLocalScreens()
		v.tourOnlineScreens(server.URL)
	})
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
