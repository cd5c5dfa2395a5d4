package host

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/testkit"
)

const commitTime = time.Millisecond

// oneGameStore counts its writes. The tests' clock is synctest's.
type oneGameStore struct {
	Store
	state  State
	writes int
	err    error
}

func (s *oneGameStore) Load(string) (State, error) { return s.state, nil }
func (s *oneGameStore) Publish(Notice)             {}

func (s *oneGameStore) Save(_, next *State) error {
	time.Sleep(commitTime)
	if s.writes++; s.err == nil {
		s.state = *next
	}
	return s.err
}

type deaf struct{}

func (deaf) Changed()            {}
func (deaf) Reacted(int, string) {}
func (deaf) Expired()            {}

// onABusyServer seats three followers in a game that has played round 1.
func onABusyServer(t *testing.T) (*oneGameStore, []*Follower) {
	store := &oneGameStore{state: State{ID: idFor("a game"), Version: 1, Round: 1, Changed: time.Now(), Details: Details{Rules: "classic players=3 down=0"}}}
	keys := []Key{"a", "b", "c"}
	for i, key := range keys {
		store.state.Seats[i] = Seat{Key: key, Pledge: war.Fingerprint(string(key)), Secret: string(key)}
	}
	h := NewHost(store)
	for range busySaves {
		h.pressure.beginSave(time.Now())
	}
	var followers []*Follower
	for _, key := range keys {
		followers = append(followers, testkit.OrPanic(h.Follow(t.Context(), store.state.ID, key, deaf{})))
	}
	return store, followers
}

// flipAll returns how many of the flips were acknowledged.
func flipAll(round int, followers ...*Follower) (acknowledged int) {
	errs := make([]error, len(followers))
	var all sync.WaitGroup
	for i, f := range followers {
		all.Go(func() { _, errs[i] = f.Move(protocol.Move{Round: round}) })
		synctest.Wait()
	}
	all.Wait()
	for _, err := range errs {
		if err == nil {
			acknowledged++
		}
	}
	return acknowledged
}

func TestFlipsThatComeTogetherShareAWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, seats := onABusyServer(t)
		if n := flipAll(2, seats[0], seats[0], seats[1], seats[2]); n != 4 || store.writes != 1 || store.state.Round != 2 || store.state.Version != 4 {
			t.Errorf("%d flips and %d writes left %+v", n, store.writes, store.state)
		}
		store.err = errors.New("the disk is full")
		if n := flipAll(3, seats...); n != 0 {
			t.Errorf("%d flips that were never stored were acknowledged", n)
		}
	})
}

func TestAFlipDoesNotWaitLongOrOftenForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, seats := onABusyServer(t)
		began := time.Now()
		const rounds = 10
		for round := 2; round < 2+rounds; round++ {
			for i, seat := range seats {
				if flipAll(round, seat) != 1 || store.state.Round < round && !store.state.Flipped[i] {
					t.Fatalf("seat %d's flip for round %d left %+v", i+1, round, store.state)
				}
			}
		}
		// It tries in rounds 2, 3 and 6.
		if waited := time.Since(began) - 3*rounds*commitTime; waited != 3*gatheringTime {
			t.Errorf("the flips waited %v in all", waited)
		}
		time.Sleep(fastRound + time.Millisecond)
		seats[0].game.misses, began = misses{}, time.Now()
		if flipAll(2+rounds, seats[0]); time.Since(began) != commitTime {
			t.Errorf("a flip at a person's pace took %v", time.Since(began))
		}
	})
}
