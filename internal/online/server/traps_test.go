package server_test

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

// These are the ways in which online games are known to go wrong.

// onOneServerAndOnTwo runs a test on one server with SQLite, and on two that share PostgreSQL.
func onOneServerAndOnTwo(t *testing.T, test func(t *testing.T, first, second *servertest.Server)) {
	pgtest.Each(t, func(t *testing.T, database string) {
		// No tick comes in time to make up for a notice that was not sent.
		noTick := func(s *servertest.Server) { s.Config.Heartbeat = time.Hour }
		first := servertest.Start(t, on(database), noTick)
		second := first
		if strings.HasPrefix(database, "postgres") {
			second = servertest.Start(t, on(database), noTick)
		}
		test(t, first, second)
	})
}

func TestSimultaneousFlipsBothCount(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		id, a, b := seatTwo(t, first, second, "classic down=0")
		live := []socket{a.dial(id), b.dial(id)}
		for round := 1; round <= 10; round++ {
			live[0].send(a.flipText(round))
			live[1].send(b.flipText(round))
			for _, socket := range live {
				if view := socket.until(atRound(round)); view.Version != 2+2*round {
					t.Fatalf("round %d gave %+v", round, view)
				}
			}
		}
	})
}

func TestASecondClickUnderLagPlaysOnce(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		id, a, b := seatTwo(t, first, second, shortGame)
		aElsewhere := &person{t: t, server: second.URL, secret: a.secret, header: a.header}
		click := func(p *person) func() answer { return func() answer { return p.flip(id, 1) } }
		for _, reply := range together(click(a), click(aElsewhere), click(b), click(a), click(b)) {
			reply.is(200)
		}
		if view := a.flip(id, 1).is(200); view.Round != 1 || view.Flipped[0] || view.Flipped[1] || view.Version != 4 {
			t.Errorf("got %s", view.body)
		}
	})
}

func TestADoubleClickCreatesAndJoinsOnce(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		a := newPlayer(t, first)
		aElsewhere := &person{t: t, server: second.URL, secret: a.secret, header: a.header}
		created := together(func() answer { return a.create("") }, func() answer { return aElsewhere.create("") })
		id := created[0].is(201).ID
		if again := created[1].is(201); again.ID != id || again.Pledges[0] != created[0].Pledges[0] {
			t.Errorf("two games: %s%s", created[0].body, again.body)
		}
		if own := a.sit(id).is(200); own.You != 1 || own.Full() {
			t.Errorf("the host took both seats: %s", own.body)
		}

		b, c := newPlayer(t, first), newPlayer(t, second)
		click := func(p *person) func() answer { return func() answer { return p.sit(id) } }
		replies := together(click(b), click(b), click(c), click(c))
		if replies[0].status != replies[1].status || replies[2].status != replies[3].status ||
			replies[0].status+replies[2].status != 200+409 ||
			a.get(id).Version != 2 {
			t.Errorf("two people clicked twice each: %v", replies)
		}
	})
}

func TestSimultaneousRematchesMeetInOneGame(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		id, a, b := seatTwo(t, first, second, shortGame)
		for wins := 1; wins <= 5; wins++ {
			a.flip(id, 1).is(200)
			b.flip(id, 1).is(200)
			b.post(id, "resign", "").is(200)
			a.secret, b.secret = war.NewSeed(), war.NewSeed()
			click := func(p *person) func() answer { return func() answer { return p.rematch(id) } }
			for _, reply := range together(click(a), click(b), click(a), click(b)) {
				if reply.is(200).ID != a.get(id).Rematch.ID {
					t.Fatalf("a second rematch: %s", reply.body)
				}
			}
			next := b.get(a.get(id).Rematch.ID)
			if id = next.ID; next.Version != 2 || next.Series[0] != wins ||
				next.Pledges[1] != protocol.Pledge(a.secret) ||
				next.Pledges[2] != protocol.Pledge(b.secret) {
				t.Fatalf("got %s", next.body)
			}
		}
	})
}

func TestALockedPhoneMissesNeitherTheStartNorTheEnd(t *testing.T) {
	s := servertest.Start(t)
	a, b := newPlayer(t, s), newPlayer(t, s)
	id := a.create(shortGame).ID
	testkit.Must(t, a.dial(id).CloseNow())
	b.sit(id).is(200)
	b.flip(id, 1).is(200)
	awake := a.dial(id)
	if view := awake.until(anyView); !view.Full() || !view.Flipped[1] {
		t.Errorf("after the start, the first view is %+v", view)
	}
	testkit.Must(t, awake.CloseNow())
	playOut(id, a, b)
	s.Restart()
	if view := a.dial(id).until(anyView); view.Result == nil || view.Last.Number != 3 {
		t.Errorf("after the end, the first view is %+v", view)
	}
}

func TestTheHeartbeatFindsAPhoneThatHasGoneSilent(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, func(s *servertest.Server) { s.Config.Heartbeat = 500 * time.Millisecond })
	id, a, b := seatTwo(t, s, s, shortGame)
	b.dial(id) // open, but it reads nothing and so answers no ping
	a.dial(id, "war.v1").untilText(`{"type":"ping"}`)
	testkit.WaitFor(t, "the silent seat to be away", func() bool { return !a.get(id).Present[1] })

}

func TestALinkPreviewTakesNoSeat(t *testing.T) {
	s := servertest.Start(t)
	created, preview := newPlayer(t, s).create(""), newPlayer(t, s)
	preview.ask("GET "+strings.TrimPrefix(created.Link, s.URL), "").is(200)
	preview.ask("HEAD /api/games/"+created.ID, "").is(200)
	preview.get(created.ID + "/seat").is(404)
	preview.dial(created.ID).until(anyView)
	if view := preview.get(created.ID); view.Version != 1 || view.You != 0 || view.Present[1] {
		t.Errorf("got %s", view.body)
	}
}

func TestNobodyIsToldBeforeTheCommit(t *testing.T) {
	var failing atomic.Bool
	s := servertest.Start(t, withFaults(faultyStore{beforeSave: func() error {
		if failing.Load() {
			return errors.New("cannot write to /var/lib/war")
		}
		return nil
	}}))
	id, a, b := seatTwo(t, s, s, shortGame)
	a.flip(id, 1).is(200)
	opponent := a.dial(id)
	flipper := b.dial(id)
	opponent.until(present(true, true))

	failing.Store(true)
	b.flip(id, 1).refused(503, protocol.Unavailable)
	flipper.send(b.flipText(1))
	flipper.untilText(`"code":"unavailable"`)
	testkit.Must(t, flipper.CloseNow())
	opponent.until(present(true, false))
	if heard := a.heard.String() + b.heard.String(); cardText.MatchString(heard) ||
		strings.Contains(heard, "/var/lib") {
		t.Errorf("a round that was never stored, or the database's error, got out:\n%s", heard)
	}

	failing.Store(false)
	b.flip(id, 1).is(200)
	opponent.until(atRound(1))
}

func TestACommitWhoseAnswerIsLostPlaysOnce(t *testing.T) {
	var losing atomic.Bool
	s := servertest.Start(t, withFaults(faultyStore{afterSave: func() error {
		if losing.Swap(false) {
			return errors.New("connection reset")
		}
		return nil
	}}))
	id, a, b := seatTwo(t, s, s, shortGame)
	live := a.dial(id)
	a.flip(id, 1).is(200)
	losing.Store(true)
	b.flip(id, 1).refused(503, protocol.Unavailable)
	if again := b.flip(id, 1).is(200); again.Round != 1 || again.Version != 4 {
		t.Errorf("got %s", again.body)
	}
	live.until(atRound(1))
}

func TestPresenceAndReactionsCrossServersAndDevices(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		a, b := newPlayer(t, first), newPlayer(t, second)
		id := a.create(shortGame).ID
		host, phone := a.dial(id, "war.v1"), b.dial(id) // connected before sitting down
		b.sit(id).is(200)
		host.until(present(true, true))
		phone.until(func(v client.View) bool { return v.You == 2 && v.Present[0] })
		b.post(id, "react", `{"reaction":"hello"}`).is(200)
		host.untilText(`"reaction":"hello"`)

		laptop := (&person{t: t, server: first.URL, header: b.header}).dial(id)
		laptop.send(b.flipText(1))
		host.send(a.flipText(1))
		phone.until(atRound(1))
		testkit.Must(t, phone.CloseNow())
		laptop.send(b.flipText(2))
		if view := host.until(func(v client.View) bool { return v.Round == 1 && v.Flipped[1] }); !view.Present[1] {
			t.Error("a seat is away with one of its devices connected")
		}
		testkit.Must(t, laptop.CloseNow())
		host.until(present(true, false))
	})
}

// A server that falls silent is what a killed one looks like, between a commit and its notice.
func TestLostNoticesAreMadeUpFor(t *testing.T) {
	t.Parallel()
	var silent atomic.Bool
	database := pgtest.URL(t)
	first := servertest.Start(t, on(database), func(s *servertest.Server) { s.Config.Heartbeat = 2 * time.Second })
	second := servertest.Start(t, on(database), withFaults(faultyStore{drops: silent.Load}))
	id, a, b := seatTwo(t, first, second, shortGame)
	b.dial(id)
	events := client.Resume(client.Seat{Server: first.URL, Game: id, Token: a.token}).Live(t.Context(), 0)
	until := func(passes func(client.View) bool) {
		testkit.WaitFor(t, "a view", func() bool {
			select {
			case event := <-events:
				return event.View != nil && passes(*event.View)
			default:
				return false
			}
		})
	}
	until(present(true, true))
	silent.Store(true)
	b.flip(id, 1).is(200)
	until(func(v client.View) bool { return v.Flipped[1] && !v.Present[1] })
}
