package client_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/client/clienttest"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
)

func TestATableChangesUntilTheSecretIsSent(t *testing.T) {
	ctx, s := patient(t), servertest.Start(t)
	prepared := client.Resume(client.NewSeat(s.URL, ""))
	rules := testkit.Rules(t, "classic players=4 limit=1")
	host, first, err := prepared.Open(ctx, rules, client.Player{Name: "Anna"}, 4)
	testkit.Must(t, err)
	if _, again, err := prepared.Open(ctx, rules, client.Player{Name: "Anna"}, 4); err != nil || again.ID != first.ID {
		t.Fatalf("a repeat made %s, %v", again.ID, err)
	}
	testkit.OrPanic(host.SeatComputer(ctx, 3))
	stranger, full, err := clienttest.Join(ctx, "", first.Link, "Stranger")
	testkit.Must(t, err)
	testkit.OrPanic(host.View(ctx))
	testkit.OrPanic(host.Free(ctx, full, 2))

	friend := client.Resume(client.NewSeat(s.URL, first.ID))
	testkit.OrPanic(friend.Sit(ctx, client.Player{Name: "Boris"}))
	testkit.OrPanic(host.Free(ctx, full, 2)) // a repeat
	testkit.OrPanic(host.Flip(ctx, 1))
	last := testkit.OrPanic(friend.Flip(ctx, 1))
	for _, game := range []*client.Game{host, friend, stranger} {
		if _, err := game.Verify(ctx, *last.Last); err != nil {
			t.Error(err)
		}
	}

	secret := host.NextSecret()
	offer, _, err := host.Rematch(ctx)
	testkit.Must(t, err)
	testkit.OrPanic(offer.Cancel(ctx))
	if testkit.OrPanic(host.View(ctx)); offer.Seat().Secret != secret || host.NextSecret() == secret {
		t.Error("each offer should pledge the secret made for it, and no other's")
	}
}

func TestASecretIsNotSentToATableThatChangedAfterItWasPinned(t *testing.T) {
	ctx, s := patient(t), servertest.Start(t)
	host, view, err := clienttest.Create(ctx, s.URL, twentyRounds, "")
	testkit.Must(t, err)
	guest, view, err := clienttest.Join(ctx, "", view.Link, "")
	testkit.Must(t, errors.Join(err, host.Pin(ctx)))
	testkit.OrPanic(guest.Free(ctx, view, 2))
	testkit.OrPanic(host.SeatComputer(ctx, 2))
	if _, err := host.Flip(ctx, 1); !errors.Is(err, client.ErrUnfair) {
		t.Errorf("got %v", err)
	}
	testkit.OrPanic(host.Resign(ctx))
}

func TestViewsOfTheFirstReleaseAreCompleted(t *testing.T) {
	const offerBySeat2 = `{"id":"a","rules":"classic","seated":[false,true],"names":["Boris"],"pledges":["s","b"],"version":1,
		"round":0,"flipped":[false,false],"cards":[26,26],"captured":[0,0],"series":[1,0],"you":0,"present":[false,false]}`
	old := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(offerBySeat2)) }))
	defer old.Close()
	view, err := client.Resume(client.Seat{Server: old.URL, Game: "a"}).View(t.Context())
	if err != nil || view.State != protocol.Invited || view.Host != 2 || !slices.Equal(view.Players, []string{"", "Boris"}) || view.PledgeOf(2) != "b" {
		t.Errorf("got %+v, %v", view, err)
	}
}
