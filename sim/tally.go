package sim

import (
	"math/bits"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// counters are the sums that a batch and a whole run both keep.
type counters struct {
	byAces     [][war.MaxPlayers + 1]int64 // by player 1's aces, then by winner; 0 includes the cycles
	cycles     int64
	wars       int64
	warSquares wide
}

// wide is a 128-bit sum. A float would depend on the order of adding.
type wide struct{ high, low uint64 }

func (w *wide) add(other wide) {
	var carry uint64
	w.low, carry = bits.Add64(w.low, other.low, 0)
	w.high += other.high + carry
}

func (w wide) float() float64 { return float64(w.high)*(1<<64) + float64(w.low) }

// grown returns the list, with zeros added until it has that index.
func grown[T any](list []T, index int) []T {
	if index < len(list) {
		return list
	}
	return append(list, make([]T, index+1-len(list))...)
}

// tally counts one batch. It lists its few long games, so that a worker needs no
// counter for each of a million lengths.
type tally struct {
	counters
	short [4096]int32
	long  []int32
}

func (t *tally) add(outcome portable.Outcome, aces int) {
	t.byAces = grown(t.byAces, aces)
	t.byAces[aces][outcome.Winner]++
	switch {
	case outcome.Cycle:
		t.cycles++
		return
	case outcome.Rounds < len(t.short):
		t.short[outcome.Rounds]++
	default:
		t.long = append(t.long, int32(outcome.Rounds))
	}
	t.wars += int64(outcome.Wars)
	t.warSquares.add(wide{low: uint64(outcome.Wars) * uint64(outcome.Wars)})
}

// total counts a whole run.
type total struct {
	counters
	lengths []int64
}

// takeFrom adds a tally and empties it.
func (t *total) takeFrom(batch *tally) {
	for aces, winners := range batch.byAces {
		t.byAces = grown(t.byAces, aces)
		for winner, games := range winners {
			t.byAces[aces][winner] += games
		}
	}
	t.cycles += batch.cycles
	t.wars += batch.wars
	t.warSquares.add(batch.warSquares)
	for rounds, games := range &batch.short {
		if games != 0 {
			t.addLength(rounds, int64(games))
		}
	}
	for _, rounds := range batch.long {
		t.addLength(int(rounds), 1)
	}
	*batch = tally{long: batch.long[:0]}
}

func (t *total) addLength(rounds int, games int64) {
	t.lengths = grown(t.lengths, rounds)
	t.lengths[rounds] += games
}

func (t *total) games() (games int64) {
	for _, winners := range t.byAces {
		for _, count := range winners {
			games += count
		}
	}
	return games
}
