package browser

import (
	"errors"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/ncruces/go-sqlite3"

	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/online/store"
	"cardsofwar.example/war.git/internal/testkit"
)

// noWars never ends early, and takes one flip a round.
const noWars = "classic down=0 limit=6"

// storedRound is how many rounds the page has shown of its latest online game.
const storedRound = `JSON.parse(localStorage["war.seats"]).seats[0].round`

func (p *page) goAway() { p.do(chromedp.Navigate("about:blank")) }

func TestARestoredServerIsNoticedAndTheGameIsStillFair(t *testing.T) {
	t.Parallel()
	chromium(t)
	server, folder := servertest.Start(t), t.TempDir()
	anna, query := invite(t, server.URL, noWars)
	boris := sitDown(t, server.URL+"/"+query)
	playUntil(storedRound+" >= 1", anna, boris)
	backup := filepath.Join(folder, "backup.db")
	testkit.OrPanic(store.Backup(t.Context(), server.Database, backup, false))
	playUntil(storedRound+" >= 4", anna, boris)

	boris.goAway()
	server.Stop()
	server.Database = filepath.Join(folder, "restored.db")
	testkit.OrPanic(store.Restore(t.Context(), server.Database, backup))
	server.Restart()
	boris.open(server.URL + "/" + query)
	for _, p := range []*page{anna, boris} {
		p.sees("The server has lost the latest moves")
	}
	playUntil(isOver, anna, boris)
	anna.sees("The deal was fair")
	boris.sees("The deal was fair")
}

// hurry restarts the server so that a player who is gone is waited for only a moment.
func hurry(server *servertest.Server) {
	server.Config.Heartbeat = 500 * time.Millisecond
	server.Restart()
}

func TestPhonesFlipAGameToItsEndWithoutAFriendWhoIsGone(t *testing.T) {
	onlyEverywhere(t)
	t.Parallel()
	chromium(t)
	server := servertest.Start(t)
	anna, query := invite(t, server.URL, "classic down=0 limit=40")
	boris := sitDown(t, server.URL+"/"+query)
	playUntil(storedRound+" >= 1", anna, boris)
	boris.goAway()
	hurry(server)
	playUntil(`player.text().includes("Still waiting for Boris")`, anna)
	anna.tap("Flip to the end")
	anna.sees("Finish without Boris?")
	anna.tap("Flip to the end")
	anna.sees("this is the true result", "The deal was fair")
	boris.open(server.URL+"/"+query).sees("this is the true result", "The deal was fair")
}

func TestPhonesClaimAGameWithChoicesAfterThreeDays(t *testing.T) {
	onlyEverywhere(t)
	t.Parallel()
	chromium(t)
	server := servertest.Start(t)
	waiting, gone, _ := leadTreasure(t, server.URL)
	gone.goAway()
	waiting.tap("Menu", "This game")
	waiting.sees("If one of you makes no move for 3 days, the other can claim the win.")

	server.Stop()
	database := testkit.OrPanic(sqlite3.Open(server.Database))
	testkit.Must(t, errors.Join(database.Exec(`UPDATE games SET changed = changed - 3 * 24 * 3600`), database.Close()))
	hurry(server)
	waiting.tap("Claim the win")
	waiting.sees("There has been no move for 3 days")
	waiting.tap("Claim the win")
	waiting.sees("You win", "Stopped playing: ")
}

func TestPhonesArriveWhileANameIsTypedAndOneIsLaterDropped(t *testing.T) {
	onlyEverywhere(t)
	t.Parallel()
	chromium(t)
	server := servertest.Start(t)
	anna := newPhone(t)
	anna.beforeEachLoad(withSettings(`"speed":4,"firstName":"<b>Anna"`))
	anna.open(server.URL).startGame("war", friendsByLink, 3)
	anna.sees("Invite a friend")
	link := eval[string](anna, "location.href")

	vera := newPhone(t).open(link)
	vera.typeInto("Your name", "Ve")
	vera.run(`window.field = document.activeElement`)
	boris := sitDown(t, link)
	vera.sees("Boris")
	vera.until(`document.activeElement === field && field.selectionStart === 2`)
	vera.tap("Sit down")

	playUntil(storedRound+" >= 1", anna, boris, vera)
	vera.goAway()
	hurry(server)
	playUntil(`player.text().includes("Still waiting for Ve.")`, anna, boris)
	anna.tap("Play on")
	anna.sees("Stop waiting for Ve?")
	anna.tap("Play on")
	for _, p := range []*page{anna, boris} {
		p.until(`!player.text().includes("Still waiting for Ve.") && player.text().includes("left the game")`)
	}
}

func TestAnInvitationKeepsAProxysPath(t *testing.T) {
	t.Parallel()
	chromium(t)
	target := testkit.OrPanic(url.Parse(servertest.Start(t).URL))
	home := serve(t, http.StripPrefix("/war", httputil.NewSingleHostReverseProxy(target))).URL + "/war/"
	anna, query := invite(t, home, "classic")
	anna.sees(home + query)
}
