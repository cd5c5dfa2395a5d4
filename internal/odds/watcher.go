package odds

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// Watcher is a spectator with a perfect memory. It is told only the cards that
// have been shown, so its odds cannot give a hidden card away.
//
// It follows the cards by the rules of picking up and ending, so it gives odds only
// for rules that [portable.Recognises].
type Watcher struct {
	rules war.Rules
	hands []hand
	// unseen holds the cards dealt and not yet shown: one pool for all seats, or
	// after an even deal one for each.
	unseen [][]war.Card
	played int
	leader int
	over   bool
	winner int
}

// NewWatcher starts watching a game that [war.New] dealt under these rules, with
// these cards left out. It has no odds to give for Treasure, or after a toss.
func NewWatcher(rules war.Rules, leftOut ...war.Card) *Watcher {
	w := &Watcher{rules: rules}
	like, err := war.New(rules, "any") // shows how many cards each gets, and of an even deal which
	if w.over = err != nil || !portable.Recognises(rules); w.over {
		return w
	}
	w.unseen = like.Dealt()
	for _, dealt := range w.unseen {
		w.hands = append(w.hands, hand{packets: [][]war.Card{make([]war.Card, len(dealt))}, opened: true})
	}
	if rules.Deal != war.DealEven {
		w.unseen = [][]war.Card{rules.Cards()}
	}
	for _, card := range leftOut {
		if len(w.unseen[0]) > rules.Deck-len(like.LeftOut()) {
			w.unseen[0] = without(w.unseen[0], card)
		}
	}
	return w
}

// See takes in the next round. It reads only Winner, Cards and the Cards of the
// Layings. After a round that cannot follow the others, it has no more odds to give.
func (w *Watcher) See(round war.Round) {
	if w.over {
		return
	}
	w.played++
	table, fits := w.collect(round)
	counted := w.rules.Recycle == war.RecycleNever
	if fits && round.Winner != 0 {
		w.pickUp(round, table)
		playing := 0
		for _, hand := range w.hands {
			playing += min(1, hand.count())
		}
		firstOut := w.rules.Until == war.UntilFirstOut && playing < len(w.hands)
		if counted = playing < 2 || firstOut || w.played == portable.LastRound(w.rules); !counted {
			return
		}
	}
	if w.over = true; fits && counted {
		var counts [war.MaxPlayers]int
		copy(counts[:], round.Cards)
		w.winner = portable.Richest(counts)
	}
}

// collect takes a round's cards from their hands, and reports whether they were there.
func (w *Watcher) collect(round war.Round) (table portable.Pot[war.Card], fits bool) {
	table = make(portable.Pot[war.Card], len(round.Layings))
	for n, laying := range round.Layings {
		copy(table[n][:], laying.Cards)
		for seat, cards := range laying.Cards {
			for _, card := range cards {
				pool := &w.unseen[seat%len(w.unseen)]
				shownAs := card
				if slices.Contains(*pool, card) {
					*pool, shownAs = without(*pool, card), hidden
				}
				if !w.hands[seat].lay(shownAs) {
					return nil, false
				}
			}
		}
	}
	return table, true
}

func (w *Watcher) pickUp(round war.Round, table portable.Pot[war.Card]) {
	w.leader = round.Winner - 1
	winner := &w.hands[w.leader]
	winner.capture(table.AppendTo(nil, w.rules.Pickup, w.leader), w.rules, w.rules.Pickup != war.PickupRandom)
	for seat := range w.hands {
		if loser := &w.hands[seat]; round.Cards[seat] == 0 && loser != winner { // anything left was forfeited
			for _, packet := range loser.packets {
				winner.capture(packet, w.rules, false)
			}
			loser.packets = nil
		}
	}
}

// Chances returns each seat's chance to win; what is left of 1 is the chance of a
// draw. It plays out that many guesses at the hidden cards, or fewer if they take
// very long. Medium plays Tactics. The same rounds seen always give the same answer.
func (w *Watcher) Chances(games int) (wins []float64) {
	wins = make([]float64, min(max(w.rules.Seats(), 2), war.MaxPlayers))
	if w.over {
		if w.winner != 0 {
			wins[w.winner-1] = 1
		}
		return wins
	}
	guesses := 0
	play(w.rules, w.guesser(), max(games, 1), w.played, func(outcome portable.Outcome, _ int) {
		if guesses++; outcome.Winner != 0 {
			wins[outcome.Winner-1]++
		}
	})
	for seat := range wins {
		wins[seat] /= float64(guesses)
	}
	return wins
}

// guesser deals positions that fit all that was seen.
func (w *Watcher) guesser() portable.Deal {
	start := portable.Start{Played: w.played, GiveUpAfter: giveUpAfter}
	if w.rules.Hand != 0 {
		start.Leader = w.leader
	}
	shuffled, pools := make([][]war.Card, len(w.unseen)), make([][]war.Card, len(w.unseen))
	shufflePools := func(random *portable.Rand) {
		for i, unseen := range w.unseen {
			shuffled[i] = append(shuffled[i][:0], unseen...)
			portable.Shuffle(random, shuffled[i])
		}
	}
	if fast.PlaysManyAtOnce(w.rules, nil) { // it ignores the order of a pile, so only the hidden cards change
		places := w.layOut(&start)
		return func(random *portable.Rand) *portable.Start {
			shufflePools(random)
			for i, pool := range shuffled {
				for j, place := range places[i] {
					*place = pool[j]
				}
			}
			return &start
		}
	}
	return func(random *portable.Rand) *portable.Start {
		shufflePools(random)
		copy(pools, shuffled)
		for seat := range w.hands {
			start.Draw[seat], start.Captured[seat] = w.hands[seat].guess(random, &pools[seat%len(pools)],
				start.Draw[seat][:0], start.Captured[seat][:0])
		}
		return &start
	}
}

// layOut puts every card in its pile, and returns the places of each pool's hidden cards.
func (w *Watcher) layOut(start *portable.Start) (places [war.MaxPlayers][]*war.Card) {
	for seat := range w.hands {
		allHidden, pool := make([]war.Card, w.rules.Deck), seat%len(w.unseen)
		start.Draw[seat], start.Captured[seat] = w.hands[seat].guess(new(portable.Rand), &allHidden, nil, nil)
		for _, pile := range [][]war.Card{start.Draw[seat], start.Captured[seat]} {
			for i, card := range pile {
				if card == hidden {
					places[pool] = append(places[pool], &pile[i])
				}
			}
		}
	}
	return places
}
