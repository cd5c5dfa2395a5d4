package browser

import (
	"strings"
	"testing"

	"cardsofwar.example/war.git/internal/online/server/servertest"
)

func TestTourOfLocalScreens(t *testing.T) {
	tour(t, func(v *tourist) {
		v.beforeEachLoad(releasedStorage(v.t))
		v.open(servePage(v.t))
		v.until("player.onTable() === 10")
		v.visit("war")
		v.tapWords("flip")
		v.until("player.faceUp().length === 10")
		v.visit("war-won")
		v.visitSheet("rules", "rules.title")
		v.tapWords("close")
		v.slip(v.words.T("flip"), v.words.T("controls.finish"))
		v.visitSheet("finish")
		v.visitSheet("end", "controls.finish")
		v.visitSheet("story", "end.story")
		v.visit("replay", "replay.watch", "replay.forward")
		v.visitSheet("menu", "bar.leave", "close", "menu.title")
		v.visitSheet("fairness", "fair.title")
		v.visitSheet("record", "close", "record.title")
		v.visitSheet("games", "close", "games.title")
		v.visitSheet("deal-code", "close", "code.title")
		v.visitSheet("settings", "close", "settings.title")
		v.tapWords("settings.askBigger")
		v.open(eval[string](v.page, "location.origin") + "/?seed=war&rules=kids")
		v.flipUntil(v.words.T("flip"), strings.TrimSuffix(v.words.T("bigger.question"), "?"))
		v.visit("which-is-bigger")
	})
}

func TestTourOfTheShelf(t *testing.T) {
	tour(t, func(v *tourist) {
		v.beforeEachLoad(releasedStorage(v.t))
		v.open(servePage(v.t))
		v.visitSheet("shelf", "preset.classic")
		v.visitSheet("cast", "shelf.opponent")
		v.visitSheet("people", "close", "shelf.playing")
		v.visitSheet("person", "people.add")
		v.visitSheet("ladder", "house.done", "shelf.tactics")
		v.tapWords("close", "shelf.many")
		v.tap("4")
		v.visitSheet("setup")
		v.tap(v.words.T("house.title"))
		v.visit("house-rules", "house.more")
		v.visitSheet("end", "house.done", "code.play", "controls.finish")
	})
}

func TestTourOfOnlineScreens(t *testing.T) {
	tour(t, func(v *tourist) {
		server := servertest.Start(v.t)
		v.open(server.URL)
		v.visitSheet("setup", "preset.classic", "shelf.friend")
		v.visitSheet("online-game", "friend.create")
		v.visit("waiting-for-a-friend", "close")

		anna, query := invite(v.t, server.URL, "classic")
		v.open(server.URL + "/" + query)
		v.visitSheet("online-game")
		v.tapWords("way.sit")
		anna.tap("Flip", "Hello!")
		v.sees(v.words.T("presence.flipped"))
		v.visit("online")
		v.visitSheet("online-game", "flip", "menu.title", "menu.this-game")
		v.visitSheet("resign", "way.resign")
		v.tapWords("way.resign")
		anna.tap("Rematch")
		v.sees(v.words.T("way.accept"))
		v.visitSheet("end")
	})
}
