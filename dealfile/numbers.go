package dealfile

import (
	"slices"

	war "cardsofwar.example/war.git"
)

// Numbers says what the numbers mean in a file that has a 0 or a 1. In any other
// file, 2 to 10 are themselves and 11 to 14 are the jack to the ace.
type Numbers string

// The values of [Options.Numbers].
const (
	AceIsOne Numbers = "ace-is-1" // 1 is the ace
	Rising   Numbers = "rising"   // the deck's lowest rank is 0, or 1 in a file with no 0
)

// renumber gives the numbered cards their ranks.
func (f *file) renumber(hands []row) error {
	words := wordsOf(hands)
	low := slices.IndexFunc(words, func(w word) bool { return w.kind == numbered && w.rank == 0 })
	if low < 0 {
		low = slices.IndexFunc(words, func(w word) bool { return w.kind == numbered && w.rank == 1 })
	}
	if low < 0 {
		return nil
	}
	var ranks []war.Rank // by number
	switch lowest := words[low].rank; {
	case f.Numbers == Rising && !slices.ContainsFunc(words, func(w word) bool { return w.kind == lettered }):
		ranks = append(make([]war.Rank, lowest), f.ranks()...)
	case lowest == 1 && (f.Numbers == AceIsOne || f.aceIsLowest()):
		ranks = []war.Rank{1: war.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, war.Jack, war.Queen, war.King, war.Ace}
	case f.Numbers == "":
		return words[low].problem(ZeroOrOne)
	default:
		return words[low].problem(UnknownCard)
	}
	for _, hand := range hands {
		for i, w := range hand.words {
			if w.kind != numbered {
				continue
			}
			if int(w.rank) >= len(ranks) {
				return w.problem(OutsideDeck)
			}
			hand.words[i].rank = ranks[w.rank]
		}
	}
	return nil
}

// ranks returns the deck's ranks, the weakest first.
func (f *file) ranks() (ranks []war.Rank) {
	for _, card := range f.rules.Cards() {
		ranks = append(ranks, card.Rank())
	}
	return slices.Compact(ranks)
}

// aceIsLowest reports whether a 1 is the ace under either meaning of the numbers.
func (f *file) aceIsLowest() bool { return f.ranks()[0] == war.Ace }
