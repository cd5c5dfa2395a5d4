package odds

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// Watcher is a spectator with a perfect memory. It is told only the cards that
// have been shown, so its odds cannot give a hidden card away.
type Watcher struct {
	rules  war.Rules
	unseen []war.Card // dealt to someone and not yet shown
	hands  [portable.Seats]hand
	played int
	over   bool
	winner int
}

// NewWatcher starts watching a game that [war.New] dealt under these rules.
func NewWatcher(rules war.Rules) *Watcher {
	w := &Watcher{rules: rules, unseen: rules.Cards(), over: rules.Validate() != nil || !portable.Knows(rules)}
	for seat := range w.hands {
		w.hands[seat].hidden = len(w.unseen) / portable.Seats
	}
	return w
}

// See takes in the next round. It reads only Winner and the Cards of the Layings.
func (w *Watcher) See(round war.Round) {
	if w.over {
		return
	}
	var pot portable.Pot[war.Card]
	for _, laying := range round.Layings {
		pot.BeginLaying()
		for seat, cards := range laying.Cards {
			for _, card := range cards {
				pot.Lay(seat, card)
				w.unseen = without(w.unseen, card)
				w.hands[seat].lay(card)
			}
		}
	}
	w.played++
	if pot.Showing(0).Rank() == pot.Showing(1).Rank() { // a war that could not be fought
		w.over, w.winner = true, round.Winner
		return
	}
	w.hands[round.Winner-1].capture(pot.AppendTo(nil, w.rules.Pickup, round.Winner-1), w.rules)
	first, second := w.hands[0].count(), w.hands[1].count()
	if first == 0 || second == 0 || w.played == portable.LastRound(w.rules) {
		w.over, w.winner = true, portable.Richer(first, second)
	}
}

// Chances returns each seat's chance to win; what is left of 1 is the chance of a
// draw. It plays out that many guesses at the hidden cards, or fewer if they take
// very long. The same rounds seen always give the same answer.
func (w *Watcher) Chances(games int) (wins []float64) {
	wins = make([]float64, portable.Seats)
	if w.over {
		if w.winner != 0 {
			wins[w.winner-1] = 1
		}
		return wins
	}
	random := portable.Stream(fixedSeed, uint64(w.played))
	player := portable.New(w.rules, &random)
	start, unseen := portable.Start{Played: w.played}, slices.Clone(w.unseen)
	guesses := 0
	for ; guesses < max(games, 1) && player.Work() < mostWork; guesses++ {
		portable.Shuffle(&random, unseen)
		rest := unseen
		for seat := range w.hands {
			hand := &w.hands[seat]
			start.Draw[seat], start.Captured[seat] = hand.guess(&random, rest[:hand.hidden], start.Draw[seat][:0], start.Captured[seat][:0])
			rest = rest[hand.hidden:]
		}
		if winner := player.Play(&start).Winner; winner != 0 {
			wins[winner-1]++
		}
	}
	for seat := range wins {
		wins[seat] /= float64(guesses)
	}
	return wins
}
