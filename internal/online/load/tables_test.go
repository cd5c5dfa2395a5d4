package load

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/client/clienttest"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

// anySeat plays one seat of any game, and remembers the furthest view that it was sent.
type anySeat struct {
	seat     client.Seat
	furthest client.View
}

func (s *anySeat) game(servers []*process) *client.Game {
	s.seat.Server = servers[s.furthest.You%len(servers)].url
	return client.Resume(s.seat)
}

func (s *anySeat) play(ctx context.Context, game *client.Game, moves *atomic.Int64) error {
	defer func() { s.seat = game.Seat() }()
	conn, err := game.Dial(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	for answered := 0; err == nil && s.furthest.Result == nil; {
		var view *client.View
		if view, err = conn.Read(ctx); err != nil {
			break
		}
		s.furthest = *view
		if point := 1 + view.Round + len(view.History) + view.Turn*1000; view.Waiting[view.You-1] && point != answered {
			if answered = point; view.Turn == 0 {
				err = conn.Flip(ctx, view.Round+1)
			} else {
				err = conn.Choose(ctx, len(view.History)+1, view.Seat.Legal[0])
			}
			moves.Add(1)
		}
	}
	return err
}

// audit returns an error if the game has lost anything that the seat was shown.
func (s *anySeat) audit(ctx context.Context, game *client.Game) error {
	was := s.furthest
	now, err := game.View(ctx)
	if err == nil && (now.Version < was.Version || now.Seat == nil && lastFlip(&now) < lastFlip(&was) ||
		len(now.History) < len(was.History) || !slices.Equal(now.History[:len(was.History)], was.History)) {
		return fmt.Errorf("a game that was %+v is %+v", was, now)
	}
	return err
}

// On PostgreSQL the seats of each game are on two servers, which die in turn.
func TestGamesForFourAndTacticsLoseNothingToSIGKILL(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		t.Parallel()
		servers := []*process{serve(t, database)}
		if strings.HasPrefix(database, "postgres") {
			servers = append(servers, serve(t, database))
		}
		var seats []*anySeat
		for _, text := range slices.Repeat([]string{"classic players=4 limit=12", "tactics"}, 8) {
			game, view, err := clienttest.Create(t.Context(), servers[0].url, testkit.Rules(t, text), "")
			for testkit.Must(t, err); ; testkit.Must(t, err) {
				if seats = append(seats, &anySeat{game.Seat(), view}); view.Full() {
					break
				}
				game, view, err = clienttest.Join(t.Context(), "", view.Link, "")
			}
		}

		var moves atomic.Int64
		startPlaying := func() *errgroup.Group {
			players, ctx := errgroup.WithContext(t.Context())
			for _, s := range seats {
				game := s.game(servers)
				players.Go(func() error { return s.play(ctx, game, &moves) })
			}
			return players
		}
		for kill := range 4 {
			enough, victim := moves.Load()+60, kill%len(servers)
			players, ended := startPlaying(), make(chan error, 1)
			go func() { ended <- players.Wait() }()
			for moves.Load() < enough && len(ended) == 0 {
				time.Sleep(time.Millisecond)
			}
			servers[victim].kill()
			if err := <-ended; err == nil && kill == 0 {
				t.Fatal("the games ended before the first kill")
			}
			servers[victim] = serve(t, database)
			for _, s := range seats {
				testkit.Must(t, s.audit(t.Context(), s.game(servers)))
			}
		}
		testkit.Must(t, startPlaying().Wait())
		for _, s := range seats {
			_, err := s.game(servers).Verify(t.Context(), *s.furthest.Last)
			testkit.Must(t, err)
		}
	})
}
