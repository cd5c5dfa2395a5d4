package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func open(t *testing.T, database string) *Store {
	t.Helper()
	s, err := Open(t.Context(), database, Options{})
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, s.Close()) })
	return s
}

var someTime = time.Unix(1_700_000_000, 0)

func newGame(n int) *host.State {
	state := &host.State{ID: "game" + strconv.Itoa(n), Code: strconv.Itoa(n), Version: 1, Changed: someTime}
	state.Rules, state.Secret = "classic", "secret"
	state.Seats[0] = host.Seat{Key: "key", Player: protocol.Player{Name: `Аня'); DROP TABLE games; -- "\ 🃏`},
		Pledge: protocol.Pledge("first")}
	return state
}

func after(old *host.State, change func(*host.State)) *host.State {
	next := *old
	next.Version++
	change(&next)
	return &next
}

// addGames saves games 0 to n-1 all at once.
func addGames(t *testing.T, s *Store, n int) {
	var saves sync.WaitGroup
	for i := range n {
		saves.Go(func() {
			if err := s.Save(&host.State{}, newGame(i)); err != nil {
				t.Error(err)
			}
		})
	}
	saves.Wait()
}

func TestWhatIsSavedComesBack(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		writer, reader := open(t, database), open(t, database)
		old, next := &host.State{}, newGame(1)
		for _, change := range []func(*host.State){
			func(s *host.State) {
				s.Seats[1] = host.Seat{Key: "other", Pledge: "pledge", Secret: "revealed"}
				s.Flipped[1] = true
			},
			func(s *host.State) { s.Round, s.Flipped = 1_000_000, host.BySeat{true, false, false, true} },
			func(s *host.State) { s.Changed = time.Unix(1<<33, 0) },
			func(s *host.State) {
				s.Series, s.OfferedBy, s.Resigned, s.Rematch = [4]int{3, 4}, 2, 1, protocol.Rematch{ID: "next", By: 2}
			},
			func(*host.State) {},
		} {
			testkit.Must(t, writer.Save(old, next))
			if got, err := reader.Load(next.ID); err != nil || got != *next {
				t.Fatalf("saved %+v\nloaded %+v, %v", *next, got, err)
			}
			old, next = next, after(next, change)
		}
		if id, err := reader.Find("1"); id != "game1" || err != nil {
			t.Errorf("the code found %q, %v", id, err)
		}
		_, noCode := reader.Find("2")
		_, noID := reader.Load("game1' OR '1'='1")
		if !errors.Is(noCode, protocol.NotFound) || !errors.Is(noID, protocol.NotFound) {
			t.Errorf("for what is not there: %v, %v", noCode, noID)
		}
		testkit.Must(t, reader.Check())
	})
}

func TestConflicts(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		s, first := open(t, database), newGame(1)
		second := after(first, func(s *host.State) { s.Round = 1 })
		testkit.Must(t, s.Save(&host.State{}, first))
		testkit.Must(t, s.Save(first, second))
		sameID, sameCode := newGame(2), newGame(3)
		sameID.ID, sameCode.Code = first.ID, first.Code
		for name, pair := range map[string][2]*host.State{
			"the same ID":    {{}, sameID},
			"the same code":  {{}, sameCode},
			"a stale flip":   {first, after(first, func(s *host.State) { s.Round = 7 })},
			"stale details":  {first, after(first, func(s *host.State) { s.Resigned = 1 })},
			"a missing game": {newGame(4), after(newGame(4), func(*host.State) {})},
		} {
			if err := s.Save(pair[0], pair[1]); !errors.Is(err, host.ErrConflict) {
				t.Errorf("%s: %v", name, err)
			}
		}
		if got, _ := s.Load(first.ID); got != *second {
			t.Errorf("a refused write left %+v", got)
		}
	})
}

// Two stores write the same games in whatever order, so this also looks for deadlocks.
func TestOfRivalWritesExactlyOneWins(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		const games, rivals = 100, 4
		stores := []*Store{open(t, database), open(t, database)}
		addGames(t, stores[0], games)
		var winners [games]atomic.Int64
		var saves sync.WaitGroup
		for i := range games * rivals {
			saves.Go(func() {
				game, rival := i/rivals, 1+i%rivals
				err := stores[i%2].Save(newGame(game), after(newGame(game), func(s *host.State) { s.Round = rival }))
				if err == nil && winners[game].Swap(int64(rival)) != 0 ||
					err != nil && !errors.Is(err, host.ErrConflict) {
					t.Errorf("game %d has a second winner, or %v", game, err)
				}
			})
		}
		saves.Wait()
		for game := range games {
			if got, _ := stores[1].Load(newGame(game).ID); got.Round == 0 || int64(got.Round) != winners[game].Load() {
				t.Errorf("game %d holds the write of %d, not of %d", game, got.Round, winners[game].Load())
			}
		}
	})
}

func TestVersionsAndExpiry(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		const games = 501 // more than one commit of deletions
		s := open(t, database)
		addGames(t, s, games)
		testkit.Must(t, s.Save(newGame(500), after(newGame(500),
			func(s *host.State) { s.Changed = someTime.Add(time.Hour) })))
		ids := []string{"missing"}
		for i := range games {
			ids = append(ids, newGame(i).ID)
		}
		if versions, err := s.Versions(ids); err != nil || len(versions) != games || versions["game0"] != 1 ||
			versions["game500"] != 2 {
			t.Errorf("got %d versions, %v", len(versions), err)
		}
		testkit.Must(t, s.Expire(t.Context(), someTime.Add(2*time.Hour), time.Hour))
		if versions, _ := s.Versions(ids); !maps.Equal(versions, map[string]int{"game500": 2}) {
			t.Errorf("expiry left %v", versions)
		}
		testkit.Must(t, s.Save(&host.State{}, newGame(0))) // its code is free again
	})
}

func TestAFailedCommitKeepsNoneOfItsWrites(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		addGames(t, s, 1)
		err := s.write(&write{sql: `UPDATE games SET round = 5`}, &write{sql: `UPDATE games SET code = NULL`})
		if got, _ := s.Load("game0"); err == nil || got.Round != 0 {
			t.Errorf("the round is %d after %v", got.Round, err)
		}
		testkit.Must(t, s.Save(&host.State{}, newGame(1)))
	})
}

// gatedDatabase reports the size of each commit, and holds it until told.
type gatedDatabase struct {
	database
	sizes   chan int
	outcome chan error
}

func (db gatedDatabase) commit(_ context.Context, writes []*write) error {
	db.sizes <- len(writes)
	return <-db.outcome
}

func TestWritesDuringACommitShareTheNext(t *testing.T) {
	db := gatedDatabase{sizes: make(chan int), outcome: make(chan error)}
	commits := newCommits(db, open(t, t.TempDir()+"/games.db").health, nil)
	defer commits.Close()
	answers := make(chan error, 11)
	add := func() {
		added := commits.Add(&write{})
		go func() { answers <- added.Wait(t.Context()) }()
	}
	add()
	<-db.sizes
	for range 10 {
		add()
	}
	if len(answers) > 0 {
		t.Error("a write was answered before its commit")
	}
	db.outcome <- nil
	testkit.Must(t, <-answers)
	if size := <-db.sizes; size != 10 {
		t.Errorf("the second commit has %d writes", size)
	}
	db.outcome <- ErrDiskFull
	for range 10 {
		if <-answers == nil {
			t.Error("a write outlived its failed commit")
		}
	}
}

func TestNoticesReachOtherStoresInOrder(t *testing.T) {
	const notices = 2000 // many payloads
	database := pgtest.URL(t)
	sender, receiver := open(t, database), open(t, database)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	name, heard := fmt.Sprint(time.Now().UnixNano()), 0 // other tests may share the channel
	receiver.Listen(ctx, func() {
		for version := range notices {
			sender.Publish(host.Notice{Server: name, Game: "game", Version: 1 + version})
		}
	}, func(notice host.Notice) {
		if notice.Server == name && notice.Version == heard+1 {
			if heard++; heard == notices {
				cancel()
			}
		}
	})
	if heard != notices {
		t.Errorf("heard %d in order", heard)
	}
}
