package dealfile

import (
	"slices"

	war "cardsofwar.example/war.git"
)

// addRest puts the cards that are not written where the word "rest" stands.
func (f *file) addRest(hands []row, cards [][]war.Card) error {
	found := false
	for seat, hand := range hands {
		for i, w := range hand.words {
			if w.kind != restOfDeck {
				continue
			}
			if found {
				return w.problem(SecondRest)
			}
			rest := f.unwritten(hands, slices.Concat(cards...))
			found, cards[seat] = true, slices.Insert(cards[seat], i, rest...)
		}
		switch {
		case len(cards[seat]) == 0:
			return Problem{Line: hand.line, Cause: EmptyHand}
		case len(cards[seat]) > war.MaxHand:
			return Problem{Line: hand.line, Cause: TooManyCards}
		}
	}
	return nil
}

// unwritten returns the deck less the given cards. One without a suit stands for any of its rank.
func (f *file) unwritten(hands []row, written []war.Card) []war.Card {
	deck := f.rules.Cards()
	if f.Seed != "" {
		ordered := slices.Clone(deck)
		for i, from := range war.Order(len(deck), "deal", "rest:"+war.Fingerprint(f.Seed)) {
			deck[i] = ordered[from]
		}
	}
	deck = slices.DeleteFunc(deck, func(card war.Card) bool { return slices.Contains(written, card) })
	words := slices.DeleteFunc(wordsOf(hands), func(w word) bool { return w.kind == restOfDeck })
	for j, card := range written {
		if card.Suit() != war.NoSuit {
			continue
		}
		if i := slices.IndexFunc(deck, func(c war.Card) bool { return c.Rank() == card.Rank() }); i >= 0 {
			deck = slices.Delete(deck, i, i+1)
		} else {
			f.warn(words[j].problem(RepeatedCard))
		}
	}
	return deck
}
