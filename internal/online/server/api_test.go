package server_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/qrcode"
	"cardsofwar.example/war.git/internal/online/server"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
)

func TestAGameIsPlayedAsTheEnginePlaysItsSeed(t *testing.T) {
	s := servertest.Start(t)
	for _, preset := range war.Presets() {
		if rules, _ := war.Preset(preset); rules.Kind().Name != "war" {
			continue // they take no such changes
		}
		a, b := newPlayer(t, s), newPlayer(t, s)
		created := a.ask("POST /api/games", `{"rules":%q,"rule":{"limit":12,"upset":true,"down":"2"},"pledge":%q}`,
			preset, strings.ToUpper(protocol.Pledge(a.secret))).is(201)
		rules, err := war.ParseRules(preset + " limit=12 upset=on down=2")
		testkit.Must(t, err)
		if created.Rules != rules.String() || created.You != 1 || created.Full() || created.Last != nil ||
			created.Cards[1] != rules.Deck/2 {
			t.Fatalf("created %s", created.body)
		}
		id := created.ID
		b.sit(id).is(200)
		last := playOut(id, a, b)

		record := newWatcher(t, s).verifiedRecord(id)
		if want := record.Secrets[0] + ":" + a.secret + ":" + b.secret; last.Seed != want ||
			war.Fingerprint(record.Secrets[0]) != created.Pledges[0] {
			t.Errorf("the seed is %s, want %s", last.Seed, want)
		}
		engine, _ := war.New(rules, last.Seed)
		want := slices.Collect(engine.Rounds())
		var got struct{ Rounds []war.Round }
		testkit.Must(t, json.Unmarshal([]byte(a.get(id+"/rounds").body), &got))
		if !reflect.DeepEqual(got.Rounds, want) ||
			!reflect.DeepEqual(*last.Last, want[len(want)-1]) ||
			!reflect.DeepEqual(*last.Result, engine.Finish()) ||
			!slices.Equal(last.Cards, engine.Cards()) ||
			!slices.Equal(last.Captured, engine.Captured()) {
			t.Errorf("%s was played as %s", preset, last.body)
		}
		if last.Version != 2+2*last.Round {
			t.Errorf("version %d after %d rounds", last.Version, last.Round)
		}
		a.flip(id, last.Round).is(200)
		a.flip(id, last.Round+1).refused(409, protocol.GameOver)
	}
}

func TestRefusals(t *testing.T) {
	s := servertest.Start(t)
	a, b, stranger, watcher := newPlayer(t, s), newPlayer(t, s), newPlayer(t, s), newWatcher(t, s)
	pledge := protocol.Pledge(a.secret)
	for _, body := range []string{
		``, `[]`, `{"pledge":"` + pledge + `"} {}`, `{"pledge":"abc"}`, `{"pledge":7}`,
		`{"rules":"poker","pledge":"` + pledge + `"}`, `{"rule":{"limit":1.5},"pledge":"` + pledge + `"}`,
		`{"rule":{"colour":null},"pledge":"` + pledge + `"}`,
		`{"name":"` + strings.Repeat("я", 41) + `","pledge":"` + pledge + `"}`,
	} {
		a.ask("POST /api/games", "%s", body).refused(400, protocol.BadRequest)
	}
	a.ask("POST /api/games", `{"name":%q}`, strings.Repeat("x", 5000)).refused(413, protocol.BadRequest)
	a.ask("POST /api/games", `{"name":%q,"rule":{"limit":1000000},"pledge":%q}`,
		strings.Repeat("я", 40), pledge).is(201)
	watcher.create("classic").refused(401, protocol.NotSeated)

	id := a.create("classic").is(201).ID
	a.flip(id, 1).refused(409, protocol.TooEarly)
	b.sit(id).is(200)
	stranger.sit(id).refused(409, protocol.SeatTaken)
	stranger.flip(id, 1).refused(403, protocol.NotSeated)
	stranger.post(id, "resign", "").refused(403, protocol.NotSeated)
	stranger.post(id, "react", `{"reaction":"wow"}`).refused(403, protocol.NotSeated)
	stranger.rematch(id).refused(403, protocol.NotSeated)
	a.flip(id, 2).refused(409, protocol.TooEarly)
	a.flip(id, 0).refused(400, protocol.BadRequest)
	a.post(id, "flip", `{"round":1}`).refused(400, protocol.BadSecret)
	a.post(id, "flip", "%s", b.flipText(1)).refused(400, protocol.BadSecret)
	a.post(id, "react", `{"reaction":"free chat"}`).refused(400, protocol.BadRequest)
	a.rematch(id).refused(409, protocol.TooEarly)
	a.get(id+"/record").refused(409, protocol.TooEarly)
	a.get(id+"/rounds?from=x").refused(400, protocol.BadRequest)
	a.get(id+"/live").refused(400, protocol.BadRequest)
	for _, path := range []string{"nothing", strings.Repeat("a", 20), "%00", id + "/other"} {
		a.get(path).refused(404, protocol.NotFound)
	}
	stranger.header.Set("Authorization", "Bearer short")
	stranger.get(id).refused(400, protocol.BadRequest)
	watcher.header.Set("Authorization", "Basic cHJveHk6bG9naW4=")
	if view := watcher.get(id).is(200); view.Version != 2 {
		t.Errorf("refusals changed the game: %s", view.body)
	}
}

func TestRoundsComeInPages(t *testing.T) {
	s := servertest.Start(t, withFaults(faultyStore{afterLoad: reachRound600}))
	id, a, _ := seatTwo(t, s, s, "classic")
	for from, want := range map[int]int{0: 500, 1: 500, 101: 500, 102: 499, 600: 1, 601: 0} {
		var page struct{ Rounds []war.Round }
		testkit.Must(t, json.Unmarshal([]byte(a.get(fmt.Sprint(id, "/rounds?from=", from)).is(200).body), &page))
		if page.Rounds == nil || len(page.Rounds) != want || want > 0 && page.Rounds[0].Number != max(from, 1) {
			t.Errorf("from %d: got %d rounds, want %d", from, len(page.Rounds), want)
		}
	}
}

// reachRound600 makes a game whose seats have just been taken into one that has reached round 600.
func reachRound600(state *host.State) {
	for n := 0; state.Version == 2 && state.Round == 0; n++ {
		secret := war.Fingerprint(fmt.Sprint(n))
		for i := range 2 {
			state.Seats[i].Secret, state.Seats[i].Pledge = secret, protocol.Pledge(secret)
		}
		if game, _ := war.New(war.Classic(), state.Secret+":"+secret+":"+secret); game.Finish().Rounds > 600 {
			state.Round = 600
		}
	}
}

func TestResigning(t *testing.T) {
	s := servertest.Start(t)
	for flips := range 5 {
		id, a, b := seatTwo(t, s, s, shortGame)
		for n := range flips {
			[]*person{a, b}[n%2].flip(id, 1+n/2).is(200)
		}
		view := b.post(id, "resign", "").is(200)
		if view.Result.Reason != protocol.Resigned || view.Result.Winner != 1 || view.Result.Rounds != flips/2 ||
			(view.Seed != "") != (flips >= 2) {
			t.Errorf("after %d flips: %s", flips, view.body)
		}
		if late := a.post(id, "resign", "").is(200); late.Version != view.Version {
			t.Errorf("the winner resigned too: %s", late.body)
		}
		b.flip(id, view.Round+1).refused(409, protocol.GameOver)
		if b.verifiedRecord(id); flips < 2 && strings.Contains(b.heard.String(), a.secret) {
			t.Error("a secret got out of a game that was never dealt")
		}
	}

	alone := newPlayer(t, s)
	id := alone.create("").ID
	alone.post(id, "resign", "").refused(409, protocol.TooEarly)
	alone.post(id, "cancel", "").is(200)
	if record := alone.verifiedRecord(id); record.Result.Winner != 0 {
		t.Errorf("an empty seat won: %+v", record)
	}
	newPlayer(t, s).sit(id).refused(409, protocol.GameOver)
	alone.secret = war.NewSeed()
	alone.rematch(id).refused(409, protocol.GameOver)
}

func TestRematchesKeepTheSeatsAndTheScore(t *testing.T) {
	s := servertest.Start(t)
	id, a, b := seatTwo(t, s, s, shortGame)
	watching := newWatcher(t, s).dial(id)
	a.flip(id, 1).is(200)
	b.flip(id, 1).is(200)
	a.post(id, "resign", "").is(200)
	b.rematch(id).refused(400, protocol.BadRequest) // with a secret that may be public

	a.secret, b.secret = war.NewSeed(), war.NewSeed()
	next := b.rematch(id).is(200)
	if next.You != 2 || next.Full() || !slices.Equal(next.Seated, []bool{false, true}) ||
		!slices.Equal(next.Series, []int{0, 1}) {
		t.Errorf("the offer: %s", next.body)
	}
	old := watching.until(func(v client.View) bool { return v.Rematch != nil })
	if *old.Rematch != (protocol.Rematch{ID: next.ID, By: 2, State: protocol.Offered}) {
		t.Errorf("the old game shows %+v", old.Rematch)
	}
	newPlayer(t, s).sit(next.ID).refused(409, protocol.SeatTaken)
	b.flip(next.ID, 1).refused(409, protocol.TooEarly)
	taken := a.rematch(id).is(200)
	if taken.ID != next.ID || taken.You != 1 || !slices.Equal(taken.Players, []string{"Anna", "Борис"}) ||
		taken.Rules != next.Rules {
		t.Errorf("accepted: %s", taken.body)
	}
	if by := a.get(id).Rematch.By; by != 2 {
		t.Errorf("accepting made seat %d the one who offered", by)
	}
	last, wins := playOut(next.ID, a, b), []int{0, 0, 1} // draws, and each seat's wins
	if wins[last.Result.Winner]++; !slices.Equal(last.Series, wins[1:]) {
		t.Errorf("the series after %s", last.body)
	}
	a.verifiedRecord(next.ID)
}

func TestLinksCodesAndQRCodes(t *testing.T) {
	for want, config := range map[string]server.Config{
		"":                        {},
		"http://192.168.1.5:8080": {LANURL: "http://192.168.1.5:8080"},
		"https://example.org/war": {LANURL: "http://192.168.1.5:8080", PublicURL: "https://example.org/war"},
	} {
		s := servertest.Start(
			t,
			func(s *servertest.Server) { s.Config.LANURL, s.Config.PublicURL = config.LANURL, config.PublicURL },
		)
		p := newPlayer(t, s)
		view := p.create("").is(201)
		if want = cmp.Or(
			want,
			s.URL,
		) + "/?game=" + view.ID; view.Link != want ||
			view.LinkGuessed != (config.LANURL == "") {
			t.Errorf("the link is %s, want %s", view.Link, want)
		}
		picture, _ := qrcode.SVG(want)
		got := p.get(view.ID + "/qr.svg").is(200)
		if got.body != string(picture) || got.header.Get("Content-Type") != "image/svg+xml" {
			t.Errorf("the QR code is not of %s", want)
		}
		found := p.ask("GET /api/codes/"+view.Code[:2]+"-"+view.Code[2:4]+url.PathEscape(" ")+view.Code[4:], "").is(200)
		if found.ID != view.ID {
			t.Errorf("the code found %s", found.body)
		}
	}
}

func TestWhatASocketIsTold(t *testing.T) {
	s := servertest.Start(t)
	id, a, b := seatTwo(t, s, s, shortGame)
	program, browser := a.dial(id), newWatcher(t, s).dial(id, "war.v1", "bearer."+b.token)
	if you := browser.until(present(true, true)).You; you != 2 || browser.Subprotocol() != "war.v1" {
		t.Errorf("a browser has seat %d under %q", you, browser.Subprotocol())
	}
	b.post(id, "react", `{"reaction":"wow"}`).is(200)
	browser.untilText(`{"type":"reaction","seat":2,"reaction":"wow"}`)
	for text, code := range map[string]string{
		`{"round":2}`: "too-early", `{"round":1}`: "bad-secret", `flip!`: "bad-request",
	} {
		browser.send(text)
		browser.untilText(`{"type":"error","code":"` + code + `","message":"`)
	}
	program.send(a.flipText(2))
	program.send(a.flipText(1))
	browser.send(b.flipText(1))
	program.until(atRound(1))
	program.send(a.flipText(1))
	program.until(atRound(1)) // a repeat is answered too
	browser.send(strings.Repeat(" ", 5000))
	browser.closedWith(websocket.StatusMessageTooBig)

	_, handshake := a.tryDial(id, "another")
	handshake.refused(400, protocol.BadRequest)
	missing, handshake := a.tryDial("nothing")
	handshake.refused(404, protocol.NotFound)
	missing.closedWith(websocket.StatusPolicyViolation)

	watching := newWatcher(t, s).dial(id)
	watching.send(a.flipText(2))
	watching.untilText(`"code":"not-seated"`)
	if view := a.get(id); view.Flipped[0] || view.Flipped[1] {
		t.Errorf("a watcher flipped: %s", view.body)
	}
}

func TestAStopClosesEverySocketAsGoingAway(t *testing.T) {
	s := servertest.Start(t)
	id, a, _ := seatTwo(t, s, s, shortGame)
	player, watcher := a.dial(id), newWatcher(t, s).dial(id)
	s.Stop()
	player.closedWith(websocket.StatusGoingAway)
	watcher.closedWith(websocket.StatusGoingAway)
}

func TestAbandonedGamesExpire(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, func(s *servertest.Server) { s.Config.Keep = time.Hour })
	id, a, _ := seatTwo(t, s, s, shortGame)
	s.Restart()
	a.get(id).is(200)

	s.Config.Keep, s.Config.Heartbeat = 100*time.Millisecond, 2*time.Second
	s.Restart()
	a.dial(id, "war.v1").untilText(`"code":"not-found"`)
	a.get(id).refused(404, protocol.NotFound)
}

func TestWithoutADatabaseThePageIsStillServed(t *testing.T) {
	s := servertest.Start(t, func(s *servertest.Server) { s.Wrap = func(host.Store) host.Store { return nil } })
	p := newPlayer(t, s)
	p.ask("GET /", "").is(200)
	p.ask("GET /healthz", "").is(200)
	p.create("").refused(http.StatusServiceUnavailable, protocol.Unavailable)
}

func TestACodeEndsWithItsGame(t *testing.T) {
	s := servertest.Start(t)
	id, a, b := seatTwo(t, s, s, shortGame)
	code := a.get(id).Code
	a.ask("GET /api/codes/"+code, "").is(200)
	if last := playOut(id, a, b); last.Code != "" {
		t.Errorf("the finished game shows the code %s", last.Code)
	}
	a.ask("GET /api/codes/"+code, "").refused(404, protocol.NotFound)
}

func TestADamagedGameIsNotWorthAskingForAgain(t *testing.T) {
	other := strings.Repeat("f", 64)
	for _, damage := range []func(*host.State){
		func(s *host.State) { s.Secret = other },
		func(s *host.State) { s.Seats[1].Secret = other },
		func(s *host.State) { s.Rules = "poker" },
		func(s *host.State) { s.Moves = "JR" },
	} {
		s := servertest.Start(t)
		id, a, b := seatTwo(t, s, s, "tactics")
		a.flip(id, 1).is(200)
		b.flip(id, 1).is(200)
		withFaults(faultyStore{afterLoad: damage})(s)
		s.Restart()
		a.get(id).refused(500, protocol.Damaged)
	}
}

func TestOptionsTravelWithTheGameAndItsRematch(t *testing.T) {
	s := servertest.Start(t)
	a, b := newPlayer(t, s), newPlayer(t, s)
	create := func(options string) answer {
		return a.ask("POST /api/games", `{"options":%s,"pledge":%q}`, options, protocol.Pledge(a.secret))
	}
	create(`{"two words":true}`).refused(400, protocol.BadRequest)
	create(`{"keypad":"yes"}`).refused(400, protocol.BadRequest)
	id := create(`{"keypad":true,"child":false}`).is(201).ID
	seated := b.sit(id)
	b.post(id, "resign", "").is(200)
	newSecrets(b)
	for _, view := range []answer{seated, b.rematch(id)} {
		if len(view.Options) != 1 || !view.Options["keypad"] {
			t.Errorf("got %s", view.body)
		}
	}
}

func TestAStalePageIsToldToReloadAndTakesNoSeat(t *testing.T) {
	s := servertest.Start(t)
	a, program, page := newPlayer(t, s), newPlayer(t, s), newPlayer(t, s)
	page.header.Set("Origin", s.URL)
	id := a.create("classic players=3").ID
	for _, path := range []string{"", "/" + id + "/seat", "/" + id + "/rematch"} {
		page.ask("POST /api/games"+path, `{"api":2,"pledge":%q}`, protocol.Pledge(page.secret)).
			refused(409, protocol.StalePage)
	}
	program.post(id, "seat", `{"api":2,"pledge":%q}`, protocol.Pledge(program.secret)).in(protocol.Invited)
	page.sit(id).in(protocol.Playing)
}
