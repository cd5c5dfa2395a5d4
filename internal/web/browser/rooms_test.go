package browser

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardsofwar.example/war.git/internal/online/room"
	"cardsofwar.example/war.git/internal/online/room/roomtest"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
)

// withoutWebSockets returns the address of a proxy that passes plain requests only.
func withoutWebSockets(t *testing.T, server *servertest.Server) string {
	proxy := httputil.NewSingleHostReverseProxy(testkit.OrPanic(url.Parse(server.URL)))
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") != "" {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		proxy.ServeHTTP(w, r)
	})).URL
}

// hostedRoom is a room as its host's browser knows it.
type hostedRoom struct {
	*roomtest.Person
	t    *testing.T
	code string
}

// openRoom taps "Open a room" on a set-up sheet.
func openRoom(t *testing.T, host *page, server *servertest.Server) hostedRoom {
	host.tapKeys("room.create")
	host.until(`document.querySelector(".room-screen .qr")`)
	id := eval[string](host, `new URL(location).searchParams.get("room")`)
	r := hostedRoom{t: t, Person: roomtest.New(server.URL, id)}
	r.Token = eval[string](host, `JSON.parse(localStorage["war.rooms"]).rooms[0].token`)
	r.code = r.view().Code
	return r
}

func (r hostedRoom) view() room.View {
	r.t.Helper()
	view, err := r.Get(r.t.Context(), "")
	testkit.Must(r.t, err)
	return view
}

// admit adds a member who has no browser.
func (r hostedRoom) admit(name, face string) *roomtest.Person {
	r.t.Helper()
	member := roomtest.New(r.Server, r.Room)
	_, err := member.Post(r.t.Context(), "join?brief", map[string]string{"name": name, "face": face})
	testkit.Must(r.t, err)
	return member
}

// attend has a member with no browser play every game, across restarts of the server.
func (r hostedRoom) attend(member *roomtest.Person) {
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	r.t.Cleanup(func() {
		stop()
		<-stopped
	})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil && member.Attend(ctx) != nil {
			select {
			case <-ctx.Done():
			case <-time.After(200 * time.Millisecond):
			}
		}
	}()
}

func (p *page) joinAs(name string) {
	p.t.Helper()
	p.typeInto(p.word("room.name"), name)
	p.tapKeys("room.join")
	p.until(`!player.top().querySelector("input")`)
}

func (p *page) confirm(step string) {
	p.t.Helper()
	p.tapKeys("confirm." + step + ".action")
	p.until(`player.top().matches(".` + step + `")`)
	p.tapKeys("confirm." + step + ".action")
}

// answerSums plays Maths War until the expression holds. It takes the first answer that is left, so some are wrong.
func (p *page) answerSums(expression string) {
	p.t.Helper()
	p.until(expression + ` || document.querySelector(".pad .flip:enabled")?.click()`)
}

const (
	isInRoomsGame = `player.top() === document.body && location.search.includes("game=")`
	hasFlipped    = `JSON.parse(localStorage["war.seats"]).seats[0].witnessed.round > 0`
)

func TestPhonesPlayATournamentAndALessonInARoom(t *testing.T) {
	onlyEverywhere(t)
	t.Parallel()
	server := servertest.Start(t)
	host, anna, boris := newPhone(t), newPhone(t), newPhone(t)
	host.resize(1024, 768)
	host.prefer("prefers-reduced-motion", "reduce")
	host.open(server.URL).tapKeys("menu.title", "room.menu", "room.tournament")
	host.tap("2")
	party := openRoom(t, host, server)

	// Anna scans the code. Boris types its digits, behind a proxy that passes no WebSockets.
	proxy := withoutWebSockets(t, server)
	anna.open(server.URL + "/?room=" + party.Room).joinAs("<b>Аня")
	party.attend(party.admit("<b>Аня", "fox"))
	party.admit("Absent", "dog")
	host.sees("3 have joined", "<b>Аня 2")
	host.tapKeys("room.start")

	// She is taken to her game, whose deal needs no tap, and a reload comes back to it.
	anna.until(isInRoomsGame)
	first := eval[string](anna, "location.search")
	anna.reload()
	anna.until(isInRoomsGame)
	boris.open(proxy).openScreen("deal-code")
	boris.typeInto(boris.word("code.label"), party.code[:3]+" "+party.code[3:])
	boris.tapKeys("code.play")
	boris.joinAs("Boris")
	boris.sees("You play from the next round")

	server.Restart()
	host.reload()
	host.sees("Round 1 of 2", "Still playing", "Absent")
	host.confirm("finish-round")
	host.sees("Standings", "Boris")
	anna.tapKeys("way.room")
	anna.sees("Wait for the next round", "Points")

	// The late joiner plays the second round, with no WebSocket.
	host.tapKeys("room.controls")
	host.tap("Remove: Absent", "Remove")
	host.sees("3 have joined")
	host.tap("Rename: Boris")
	host.typeInto("New name", "=Боря")
	host.tapKeys("house.done")
	host.sees("=Боря")
	host.tapKeys("close", "room.next")
	anna.until(isInRoomsGame + ` && location.search !== ` + quote(first))
	boris.until(isInRoomsGame)
	boris.until(hasFlipped)
	host.sees("Round 2 of 2")
	host.confirm("finish-round")
	host.sees("Start the final")
	host.tapKeys("room.start.final")
	host.until(`document.querySelector(".final .live-table .mini")`)

	// Anna's reaction reaches the big screen, whether she plays the final or is called back to cheer.
	if view := party.view(); slices.Contains(view.Tables[0].Members[:], view.Members[0].ID) {
		anna.until(isInRoomsGame + ` && location.search.includes(` + quote(view.Tables[0].Game) + `)`)
	} else {
		anna.sees("Cheer for the finalists")
	}
	anna.tapKeys("reaction.wow")
	host.until(`document.querySelector(".room-floats")?.textContent.includes("<b>Аня")`)
	for view := party.view(); view.State != room.Over; view = party.view() { // a drawn final is played again
		action, round := "finish", view.Round
		if view.State == room.Between {
			action, round = "next", round+1
		}
		_, err := party.Post(t.Context(), action, map[string]int{"round": round})
		testkit.Must(t, err)
	}
	end := party.view()
	champion := end.Members[*end.Champion].Label
	host.until(`document.querySelector(".room-podium b")?.textContent === ` + quote(champion))

	// The same three devices go on to a lesson on the 7 and 8 times tables.
	host.open(server.URL + "/?view=room").tapKeys("room.lesson")
	host.tap("6 × 8", "Chosen", "7", "8")
	host.run(`[...document.querySelectorAll("[type=radio]")].find(({ value }) => value === "5").click()`)
	lesson := openRoom(t, host, server)
	anna.open(server.URL+"/?room="+lesson.Room).sees("The teacher sees your answers", "Times tables: 7, 8")
	server.Stop()
	anna.typeInto("Your name", "Аня")
	anna.tapKeys("room.join")
	anna.sees("The server cannot be reached")
	server.Restart()
	anna.until(`!document.querySelector(".notice")`)
	anna.joinAs("Аня")
	lesson.admit("Absent", "dog")
	host.tapKeys("room.start.lesson")
	anna.until(`document.querySelector(".quiz-table")`)
	anna.answerSums(`JSON.parse(localStorage["war.games"]).games[0].notes.answers?.length >= 3`)

	// What she answers while the server is down reaches it afterwards, though she reloads.
	server.Stop()
	anna.answerSums(`JSON.parse(localStorage["war.games"]).games[0].notes.answers.length >= 6`)
	server.Restart()
	anna.reload()
	anna.answerSums(`player.top().matches(".end")`)
	anna.tapKeys("way.room")
	anna.sees("The teacher has your answers")
	boris.open(proxy + "/?room=" + lesson.Room).joinAs("Boris")
	boris.until(`document.querySelector(".quiz-table")`)
	host.sees("Finished: 1 of 3", "Commonest mistakes")

	work := lesson.view().Members[0].Work
	stored := eval[[]struct{ Fact string }](anna, `JSON.parse(localStorage["war.games"]).games[0].notes.answers`)
	if work.Sums.Asked != 5 || work.Comparisons.Asked != 5 || len(stored) != 10 {
		t.Errorf("the room has %+v, and the phone %v", work, stored)
	}
	marks := fmt.Sprintf("%d of 5", work.Sums.Right)
	if strings.Contains(host.text(), marks) {
		t.Errorf("the board shows a mark:\n%s", host.text())
	}
	host.tapKeys("room.marks", "confirm.show-marks.action")
	host.sees("Аня", marks)
	if table := readFile(t, host.download("Download results", ".csv")); !strings.Contains(table, "Аня") {
		t.Errorf("the results are %q", table)
	}

	// Another laptop takes over with the host's key, and deletes the room.
	laptop := newPhone(t).open(server.URL + "/?room=" + lesson.Room)
	laptop.tapKeys("room.not-playing")
	laptop.typeInto("Host’s key", "12")
	laptop.tapKeys("room.take-over")
	laptop.sees("That takes the host’s key")
	laptop.typeInto("Host’s key", lesson.view().HostKey)
	laptop.tapKeys("room.take-over", "room.controls")
	laptop.confirm("delete-room")
	host.sees("There is no such room")
	boris.sees("There is no such room")
}

// Styles stay in the page once their screen has loaded them.
func TestStandingsFillTheScreenAfterAChildsGame(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	host := newPhone(t).open(server.URL + "/" + childGame)
	host.until(`player.find("For grown-ups")?.dispatchEvent(new PointerEvent("pointerdown", { isPrimary: true }))`)
	host.tapKeys("end.all-games", "shelf.war", "setup.play", "menu.title", "room.menu", "room.tournament")
	party := openRoom(t, host, server)
	for _, name := range []string{"Anna", "Boris", "Vera"} {
		party.admit(name, "cat")
	}
	testkit.OrPanic(party.Post(t.Context(), "next", `{"round":1}`))
	testkit.OrPanic(party.Post(t.Context(), "finish", `{"round":1}`))
	host.sees(host.word("room.standings"))
	host.has(`document.querySelector(".standings").clientWidth > 0.9 * innerWidth`, "true")
}

func TestTourOfRooms(t *testing.T) {
	tour(t, func(v *tourist) {
		t := v.t.(*testing.T)
		server := servertest.Start(t)
		v.open(server.URL + "/?view=room").until(`player.top().matches(".rooms")`)
		v.visit("rooms")
		v.visit("new-lesson", "room.lesson", "maths.setup.deck.chosen")
		v.visitSheet("new-room", "close", "room.tournament")

		party := hostedRoom{t: t, Person: roomtest.New(server.URL, "")}
		testkit.OrPanic(party.Open(t.Context(), `{"kind":"tournament","rounds":1}`))
		v.open(server.URL + "/?room=" + party.Room).until(`player.top().querySelector(".faces")`)
		v.visit("join")
		v.joinAs("Александра")
		party.admit("Boris", "boy")
		party.admit("Vera", "bun")
		testkit.OrPanic(party.Post(t.Context(), "next", `{"round":1}`))
		v.until(isInRoomsGame)
		testkit.OrPanic(party.Post(t.Context(), "finish", `{"round":1}`))
		v.tapWords("way.room")
		v.until(`document.querySelector(".room .seat-list")`)
		v.visit("between")

		// A teacher may host from a phone.
		v.open(server.URL + "/?view=room").tapKeys("room.lesson")
		lesson := openRoom(t, v.page, server)
		pupil := lesson.admit("Константин", "boy")
		v.tapWords("room.start.lesson")
		v.until(`document.querySelector(".mistakes")`)
		testkit.OrPanic(pupil.Post(t.Context(), "answers?brief", `{"answers":[{"fact":"sum 7 8","given":"14"}]}`))
		v.until(`document.querySelector(".mistake-list")`)
		v.visit("board")
		v.visitSheet("room-marks", "room.marks", "confirm.show-marks.action")
		v.visitSheet("room-controls", "close", "room.controls")
	})
}

// TestBigScreenPictures only draws pictures for a person to look at.
func TestBigScreenPictures(t *testing.T) {
	if os.Getenv("WAR_TEST_SCREENSHOTS") == "" {
		t.Skip("set WAR_TEST_SCREENSHOTS to a folder")
	}
	server := servertest.Start(t)
	for _, size := range []int{3, 60} {
		for _, lang := range []string{"ru", "en"} {
			t.Run(fmt.Sprint(lang, size), func(t *testing.T) { drawBigScreens(t, server, lang, size) })
		}
	}
}

func drawBigScreens(t *testing.T, server *servertest.Server, lang string, size int) {
	names := strings.Fields("Аня Константин Maximilian Bo Василиса Oliver Бабушка Zoe Миша Charlotte Лев Papa")
	faces := strings.Fields("cat girl boy curls cap bun redhead mum dad granny grandpa dog panda bunny")
	host := newPhone(t)
	host.speak(lang)
	host.prefer("prefers-color-scheme", map[string]string{"ru": "light", "en": "dark"}[lang])
	look := func(name, selector string) {
		host.until(`document.querySelector("` + selector + `") && ` + hasTypeface)
		for _, screen := range []screenSize{{1920, 1080}, {1024, 768}} {
			host.resize(screen.width, screen.height)
			host.until("player.isStill()")
			host.screenshot(fmt.Sprintf("big-%s-%d-%s-%d", name, size, lang, screen.width))
		}
	}
	fill := func(kind string) (r hostedRoom, members []*roomtest.Person) {
		host.open(onWiFi(server) + "/?view=room").tapKeys("room." + kind)
		if kind == "tournament" && lang == "en" {
			host.tapKeys("room.game.treasure")
		}
		r = openRoom(t, host, server)
		for i := range size {
			members = append(members, r.admit(names[i%len(names)], faces[i%len(faces)]))
		}
		host.has(`document.querySelectorAll(".crowd li").length`, strconv.Itoa(size))
		return r, members
	}
	party, members := fill("tournament")
	post := func(r hostedRoom, action, body string) { testkit.OrPanic(r.Post(t.Context(), action, body)) }
	look("lobby", ".crowd")
	post(party, "next", `{"round":1}`)
	post(party, "finish", `{"round":1}`)
	look("standings", "[data-state=between] .crowd")
	stages := []struct{ name, selector string }{{"playing", "[data-state=playing]"}, {"final", ".final"}}
	for i, body := range []string{`{"round":2}`, `{"round":3,"final":true}`} {
		post(party, "next", body)
		view := party.view()
		for _, id := range view.Tables[0].Members {
			if id != 0 {
				members[id-1].Think = time.Second
				go func() { _ = members[id-1].Play(t.Context(), view.Tables[0].Game) }()
			}
		}
		look(stages[i].name, stages[i].selector+" .live-table .mini.won")
		post(party, "finish", fmt.Sprintf(`{"round":%d}`, i+2))
	}
	if party.view().State == room.Over {
		host.until(`document.querySelector(".room-podium") && !document.querySelector(".celebration")?.click()`)
		look("podium", ".room-winners .room-podium")
	}

	lesson, pupils := fill("lesson")
	post(lesson, "next", `{"round":1}`)
	for i, pupil := range pupils {
		testkit.OrPanic(pupil.Post(t.Context(), "answers?brief", fmt.Sprintf(`{"from":0,"total":10,"done":%d,
					"finished":%t,"answers":[{"fact":"product 7 %d","given":"54"}]}`, 10-i%10, i%10 == 0, 6+i%4)))
	}
	host.has(`document.querySelectorAll(".mistake-list li").length`, "3")
	look("lesson", ".mistake-list")
}
