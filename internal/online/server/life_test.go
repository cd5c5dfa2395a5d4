package server_test

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
)

func (a answer) in(state protocol.State) answer {
	a.t.Helper()
	if a.is(200).State != state {
		a.t.Fatalf("got %s, want it %s", a.body, state)
	}
	return a
}

func (p *person) free(id string, seat int, whose *person) answer {
	return p.post(id, "free", `{"seat":%d,"pledge":%q}`, seat, protocol.Pledge(whose.secret))
}

func newSecrets(people ...*person) {
	for _, p := range people {
		p.secret = war.NewSeed()
	}
}

func TestAnInvitationIsCancelled(t *testing.T) {
	s := servertest.Start(t)
	a, late := newPlayer(t, s), newPlayer(t, s)
	created := a.create(shortGame).is(201)
	if created.State != protocol.Invited || created.Host != 1 || !slices.Equal(created.Players, []string{"Anna", ""}) {
		t.Errorf("created %s", created.body)
	}
	id := created.ID
	late.post(id, "cancel", "").refused(403, protocol.NotSeated)
	for range 2 {
		view := a.post(id, "cancel", "").in(protocol.Cancelled)
		if view.Version != 2 || view.Result.Reason != protocol.Resigned || view.Result.Winner != 0 {
			t.Errorf("got %s", view.body)
		}
	}
	late.sit(id).refused(409, protocol.GameOver)
	a.verifiedRecord(id)
}

func TestACancelAndASeatNeverBothSucceed(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		id, a, b := seatTwo(t, first, second, shortGame)
		a.post(id, "cancel", "").refused(409, protocol.TooLate)
		b.post(id, "cancel", "").refused(403, protocol.Forbidden)
		for range 5 {
			newSecrets(a)
			id := a.create(shortGame).ID
			replies := together(func() answer { return a.post(id, "cancel", "") }, func() answer { return b.sit(id) })
			if replies[0].status+replies[1].status != 200+409 {
				t.Errorf("got %s and %s", replies[0].body, replies[1].body)
			}
		}
	})
}

func TestFreeingASeat(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		id, a, stranger := seatTwo(t, first, second, shortGame)
		friend, live := newPlayer(t, second), stranger.dial(id)
		stranger.free(id, 1, a).refused(403, protocol.Forbidden)
		friend.free(id, 2, stranger).refused(403, protocol.NotSeated)
		a.free(id, 1, a).refused(400, protocol.BadRequest)
		a.free(id, 3, a).refused(400, protocol.BadRequest)

		stranger.flip(id, 1).is(200)
		view := a.free(id, 2, stranger).in(protocol.Invited)
		if view.Flipped[1] || view.Present[1] || view.Players[1] != "" {
			t.Errorf("freed: %s", view.body)
		}
		live.until(func(v client.View) bool { return v.You == 0 })
		stranger.sit(id).refused(400, protocol.BadRequest) // with a secret that the server knows

		friend.sit(id).in(protocol.Playing)
		a.free(id, 2, stranger).in(protocol.Playing) // a repeat
		friend.free(id, 2, friend).in(protocol.Invited)
		friend.free(id, 2, friend).in(protocol.Invited)
		friend.sit(id).is(200)
		a.post(id, "free", `{"seat":2}`).in(protocol.Invited)
		friend.sit(id).is(200)

		a.flip(id, 1).is(200)
		a.free(id, 2, friend).refused(409, protocol.TooLate)
		friend.free(id, 2, friend).refused(409, protocol.TooLate)
		playOut(id, a, friend)
		a.verifiedRecord(id)
	})
}

func rematchIs(state protocol.RematchState) func(client.View) bool {
	return func(v client.View) bool { return v.Rematch != nil && v.Rematch.State == state }
}

func withdrawnBy(seat int) func(client.View) bool {
	return func(v client.View) bool { return v.Rematch == nil && v.Withdrawn == seat }
}

func TestARematchIsWithdrawnAndOfferedAgain(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		id, a, b := seatTwo(t, first, second, shortGame)
		series := playOut(id, a, b).Series
		live, offers, spent := b.dial(id), []string{}, b.secret
		for _, p := range []*person{a, b, a} {
			newSecrets(p)
			offer := p.rematch(id).in(protocol.Invited)
			if slices.Contains(offers, offer.ID) || offer.Host != offer.You || offer.Previous != id ||
				!slices.Equal(offer.Players, []string{"Anna", "Борис"}) {
				t.Errorf("the offer: %s", offer.body)
			}
			offers = append(offers, offer.ID)
			live.until(rematchIs(protocol.Offered))
			p.post(offer.ID, "cancel", "").in(protocol.Cancelled)
			live.until(withdrawnBy(offer.You))
		}
		newSecrets(a)
		next := a.rematch(id).ID
		b.sit(offers[0]).refused(409, protocol.GameOver)
		b.secret = spent
		b.sit(next).refused(400, protocol.BadRequest)
		newSecrets(b)
		seated := b.post(next, "seat", `{"pledge":%q}`, protocol.Pledge(b.secret)).in(protocol.Playing)
		if seated.You != 2 || seated.Players[1] != "Борис" || !slices.Equal(seated.Series, series) {
			t.Errorf("by its link: %s", seated.body)
		}
		if old := live.until(rematchIs(protocol.Accepted)); old.Withdrawn != 0 || old.Rematch.ID != next {
			t.Errorf("the old game is %+v", old)
		}

		if stoodUp := b.free(next, 2, b).in(protocol.Invited); !stoodUp.Reserved[1] {
			t.Errorf("a guest who stands up loses the seat: %s", stoodUp.body)
		}
		live.until(rematchIs(protocol.Offered))
		open := a.post(next, "free", `{"seat":2,"pledge":""}`)
		if open.Reserved[1] || open.Players[1] != "" || slices.Max(open.Series) != 0 {
			t.Errorf("a seat for anyone keeps the friend's name or score: %s", open.body)
		}
		newPlayer(t, second).sit(next).in(protocol.Playing)
		a.post(next, "free", `{"seat":2,"pledge":""}`).in(protocol.Playing) // a repeat
	})
}

// A second write that fails leaves what a crash between the two would.
func TestARematchSurvivesTheLossOfItsSecondWrite(t *testing.T) {
	t.Parallel()
	var writesLeft atomic.Int64
	const plenty = 1000
	writesLeft.Store(plenty)
	s := servertest.Start(
		t,
		func(s *servertest.Server) { s.Config.Heartbeat = time.Second },
		withFaults(faultyStore{beforeSave: func() error {
			if writesLeft.Add(-1) < 0 {
				return errors.New("killed")
			}
			return nil
		}}),
	)
	id, a, b := seatTwo(t, s, s, shortGame)
	playOut(id, a, b)
	withOneWrite := func(do func() answer) answer {
		writesLeft.Store(1)
		defer writesLeft.Store(plenty)
		reply := do().is(200)
		b.get(id).is(200) // reading works meanwhile
		return reply
	}
	newSecrets(a, b)
	offer := withOneWrite(func() answer { return a.rematch(id) })
	s.Restart()
	if old := b.get(id); !rematchIs(protocol.Offered)(old.View) {
		t.Errorf("the offer is lost: %s", old.body)
	}

	live := b.dial(id)
	withOneWrite(func() answer { return a.post(offer.ID, "cancel", "") })
	live.until(withdrawnBy(1)) // by a tick, since nobody asks

	newSecrets(a)
	offer = a.rematch(id)
	withOneWrite(func() answer { return a.post(offer.ID, "cancel", "") })
	s.Restart()
	if again := b.rematch(id).in(protocol.Invited); again.ID == offer.ID || again.Host != 2 {
		t.Errorf("accepting a withdrawn offer gave %s", again.body)
	}
}

func TestAResignedGameCountsInTheSeriesOnlyOnceItIsDealt(t *testing.T) {
	s := servertest.Start(t)
	id, a, b := seatTwo(t, s, s, shortGame)
	a.flip(id, 1).is(200)
	over := b.post(id, "resign", "").in(protocol.Over)
	newSecrets(a)
	next := a.rematch(id).is(200)
	if over.Result.Winner != 1 || slices.Max(over.Series) != 0 || slices.Max(next.Series) != 0 {
		t.Errorf("got %s, then %s", over.body, next.body)
	}

	id, a, b = seatTwo(t, s, s, "tactics")
	a.flip(id, 1).is(200)
	b.flip(id, 1).is(200)
	if over := b.post(id, "resign", "").in(protocol.Over); !over.Dealt || !slices.Equal(over.Series, []int{1, 0}) {
		t.Errorf("resigning with a hand dealt gave %s", over.body)
	}
}

func TestASeatThatPollsIsPresent(t *testing.T) {
	onOneServerAndOnTwo(t, func(t *testing.T, first, second *servertest.Server) {
		id, a, b := seatTwo(t, first, second, shortGame)
		live, other := a.dial(id), b.dial(id)
		live.until(present(true, true)) // or "away" could mean only that the other server's news is late
		testkit.Must(t, other.CloseNow())
		live.until(present(true, false))
		b.get(id)
		live.until(present(true, true))
	})
	t.Run("for a while", func(t *testing.T) {
		s := servertest.Start(t, func(s *servertest.Server) { s.Config.Heartbeat = 100 * time.Millisecond })
		id, _, _ := seatTwo(t, s, s, shortGame)
		testkit.WaitFor(
			t,
			"both seats to be away",
			func() bool { return present(false, false)(newWatcher(t, s).get(id).View) },
		)
	})
}

func TestACrowdOfWatchersStillSeesTheEnd(t *testing.T) {
	s := servertest.Start(t)
	id, a, b := seatTwo(t, s, s, shortGame)
	sockets := []socket{a.dial(id)}
	for range 40 {
		sockets = append(sockets, newWatcher(t, s).dial(id))
	}
	playOut(id, a, b)
	for _, live := range sockets {
		live.until(func(v client.View) bool { return v.State == protocol.Over })
	}
}
