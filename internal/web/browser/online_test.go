package browser

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"cardsofwar.example/war.git/internal/online/server/servertest"
)

// network is one phone's way to the server, which a test can cut.
type network struct {
	url         string
	mutex       sync.Mutex
	isCut       bool
	connections []net.Conn
}

func newNetwork(t *testing.T, serverURL string) *network {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	n := &network{url: fmt.Sprintf("http://%s:%d", lanHost, listener.Addr().(*net.TCPAddr).Port)}
	t.Cleanup(func() {
		listener.Close()
		n.setCut(true)
	})
	go func() {
		for {
			phone, err := listener.Accept()
			if err != nil {
				return
			}
			n.carry(phone, strings.TrimPrefix(serverURL, "http://"))
		}
	}()
	return n
}

func (n *network) carry(phone net.Conn, address string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.isCut {
		phone.Close()
		return
	}
	server, err := net.Dial("tcp", address)
	if err != nil {
		phone.Close()
		return
	}
	n.connections = append(n.connections, phone, server)
	for _, ends := range [][2]net.Conn{{phone, server}, {server, phone}} {
		go func() {
			_, _ = io.Copy(ends[0], ends[1])
			ends[0].Close()
		}()
	}
}

func (n *network) setCut(isCut bool) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.isCut = isCut
	for _, connection := range n.connections {
		connection.Close()
	}
	n.connections = nil
}

// invite creates a game, and returns the host and the query of its link.
func invite(t testing.TB, serverURL, rules string) (host *page, query string) {
	host = newPhone(t)
	host.beforeEachLoad(withSettings(`"speed":4,"firstName":"<b>Anna","rules":` + quote(rules)))
	host.open(serverURL).startGame("war", friendsByLink, 2)
	host.sees("Invite a friend")
	host.until(`document.querySelector(".ticket .qr")`)
	return host, eval[string](host, `new URL(player.top().querySelector("code").textContent).search`)
}

func sitDown(t testing.TB, link string) *page {
	friend := newPhone(t)
	friend.beforeEachLoad(withSettings(`"speed":4`))
	friend.open(link).sees("<b>Anna invites you")
	friend.typeInto("Your name", "Boris")
	friend.tap("Sit down")
	friend.until(`/at the table|You are seated/.test(player.text())`)
	return friend
}

const flipButton = `(player.find("Flip") ?? player.find("Result"))`

// playUntil has both players press Flip until the expression holds for each.
func playUntil(expression string, players ...*page) {
	players[0].t.Helper()
	players[0].eventually(expression, func() bool {
		done := true
		for _, p := range players {
			done = eval[bool](p, `Boolean(`+expression+`) || (`+flipButton+`?.click(), false)`) && done
		}
		return done
	})
}

const isOver = `document.querySelector("dialog.end")`

// rematch has both players move on to the next game.
func rematch(first, second *page) {
	first.t.Helper()
	first.tap("Rematch")
	first.sees("Rematch offered")
	second.sees("offers a rematch")
	second.tap("Accept the rematch")
	first.sees("Tap to flip")
	second.sees("Tap to flip")
}

func (p *page) resign() {
	p.t.Helper()
	p.openScreen("online-game")
	p.tap("Resign")
	p.until(`player.top().matches("[class*=resign]")`)
	p.tap(eval[string](p, `player.top().querySelector(".button:not(.primary)").textContent`))
}

// reachWar plays until both stand in a war that does not end the game. Nobody
// can choose the deal, so on rare occasions that takes a rematch.
func reachWar(anna, boris *page) {
	anna.t.Helper()
	for {
		playUntil(`player.status().includes("at stake") || `+isOver, anna, boris)
		if eval[bool](anna, `fetch("api/games/" + new URLSearchParams(location.search).get("game"))
			.then((answer) => answer.json()).then((view) => !view.result)`) {
			return
		}
		playUntil(isOver, anna, boris)
		rematch(anna, boris)
	}
}

func TestTwoPhonesPlayAWholeGameThroughCutsAndARestart(t *testing.T) {
	onlyEverywhere(t)
	t.Parallel()
	chromium(t)
	server := servertest.Start(t)
	wifi := newNetwork(t, server.URL)
	anna, query := invite(t, server.URL, "kids limit=16")
	boris := sitDown(t, wifi.url+"/"+query)
	anna.sees("Boris", "at the table")

	reachWar(anna, boris)
	war := eval[string](boris, "player.status()")
	wifi.setCut(true)
	boris.sees("Reconnecting")
	anna.sees("away")
	playUntil(`player.text().includes("Waiting for Boris")`, anna)
	wifi.setCut(false)
	anna.sees("at the table")
	boris.reload()
	boris.hears(war)

	// A flip made with no network is sent when it returns, here to a restarted server.
	wifi.setCut(true)
	boris.run(`{
		const send = fetch;
		window.fetch = (url, init) => ((window.hasFlipped ||= url.endsWith?.("/flip")), send(url, init));
	}`)
	playUntil("window.hasFlipped", boris)
	server.Restart()
	wifi.setCut(false)
	anna.until(`!player.text().includes("Waiting for Boris")`)

	anna.tap("Auto")
	playUntil(isOver, boris)
	var summaries []string
	for _, p := range []*page{anna, boris} {
		p.sees("The deal was fair")
		p.tap("Chart", "Is the deal fair?", "Fingerprint and seed")
		p.sees("Seed")
		summaries = append(summaries, eval[string](p, `player.top().querySelector("details[open]").textContent`))
	}
	if summaries[0] != summaries[1] {
		t.Errorf("the players saw different games: %q", summaries)
	}
	if record := readFile(t, anna.download("Record for", ".json")); !strings.Contains(record, `"secrets"`) {
		t.Errorf("the record is %s", record)
	}
}

func TestPhonesWatchReactResignRematchAndMoveASeat(t *testing.T) {
	onlyEverywhere(t)
	t.Parallel()
	chromium(t)
	server := servertest.Start(t)
	anna, query := invite(t, server.URL, "classic")
	code := eval[string](anna, `document.querySelector(".ticket b").textContent`)
	boris := newPhone(t).open(server.URL)
	boris.chooseKind("war")
	boris.tapKeys("kind.friend", "friend.have-code")
	boris.typeInto("Game code", "0000 0000")
	boris.tap("Join")
	boris.sees("There is no such game")
	boris.typeInto("Game code", code)
	boris.tap("Join", "Sit down")
	boris.until(`player.text().includes("Tap to flip") && !player.text().includes("no such game")`)
	anna.sees("Player 2", "at the table")

	watcher := newPhone(t).open(server.URL + "/" + query)
	watcher.sees("You are watching", "<b>Anna", "Already played on another device?")
	watcher.tap("Just watch")
	anna.tap("Flip")
	boris.sees("has flipped")
	boris.tap("Flip")
	watcher.until(`/Anna: \d+, Player 2: \d+|at stake/.test(player.status())`)
	boris.tap("Wow!")
	anna.hears("Player 2: Wow!")

	boris.openScreen("online-game")
	boris.tap("Move to another device")
	boris.sees("Link to your seat")
	tablet := newPhone(t).open(server.URL + "/" + query)
	tablet.sees("You are watching")
	seatLink := eval[string](boris, `player.top().querySelector("details[open] code").textContent`)
	tablet.run("location.href = " + quote(seatLink))
	tablet.until(`location.hash === "" && player.top() === document.body && player.find("Flip")`)
	playUntil(`player.text().includes("Round 2")`, anna, tablet)
	tablet.resign()
	tablet.sees("You resigned", "The deal was fair")
	watcher.sees("<b>Anna wins", "The deal was fair")

	rematch(tablet, anna)
	playUntil(`player.text().includes("Round 1")`, anna, tablet)
	anna.open(server.URL)
	anna.sees("Round 1")
	anna.resign()
	tablet.sees("You win!")
	tablet.until(`JSON.parse(localStorage["war.record"]).games.length === 2`)
}

func TestResigningInMidWarEndsTheGameOnBothPhones(t *testing.T) {
	t.Parallel()
	chromium(t)
	server := servertest.Start(t)
	anna, query := invite(t, server.URL, "kids")
	boris := sitDown(t, server.URL+"/"+query)
	reachWar(anna, boris)
	boris.resign()
	boris.sees("You resigned", "The deal was fair")
	anna.sees("You win!", "The deal was fair")
}

// The cheat also refuses WebSockets, as some networks do, so the page has to poll.
func TestPageCatchesACheatingServer(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ pattern, forgery, message string }{
		"another secret": {`"seed":"....`, `"seed":"0f0f`, "does not match the pledges"},
		"other cards":    {`"showing":\["\w+"`, `"showing":["JR"`, "were shown do not follow"},
		"another result": {`"rounds":1,`, `"rounds":2,`, "result does not follow"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			chromium(t)
			server := servertest.Start(t)
			target, _ := url.Parse(server.URL)
			cheat := httputil.NewSingleHostReverseProxy(target)
			cheat.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {}
			cheat.ModifyResponse = func(answer *http.Response) error {
				if answer.StatusCode == http.StatusSwitchingProtocols {
					return http.ErrNotSupported
				}
				if !strings.HasPrefix(answer.Request.URL.Path, "/api/") {
					return nil
				}
				body, err := io.ReadAll(answer.Body)
				forged := regexp.MustCompile(c.pattern).ReplaceAll(body, []byte(c.forgery))
				answer.Body = io.NopCloser(bytes.NewReader(forged))
				answer.Header.Del("Content-Length")
				return err
			}
			anna, query := invite(t, server.URL, "classic limit=1")
			boris := newPhone(t).open(serve(t, cheat).URL + "/" + query)
			boris.tap("Sit down")
			playUntil(isOver, anna, boris)
			anna.sees("The deal was fair")
			boris.sees("This game was NOT fair!", c.message)
		})
	}
}

func TestLinkOpenedWithNoServerWaitsForIt(t *testing.T) {
	t.Parallel()
	chromium(t)
	server := servertest.Start(t)
	anna, _ := invite(t, server.URL, "classic")
	anna.until(isInstalled)
	server.Stop()
	anna.reload()
	anna.sees("The server cannot be reached", "Play on this device")
	server.Restart()
	anna.sees("Invite a friend")

	anna.open(server.URL+"/?game=missing").sees("There is no such game", "Tap to flip")
}
