// Package dealfile reads the two hands of a game of War from a text file, as
// people really type or save it.
//
// A file has a line for each player, top card first, and a line may start with
// a name and a colon:
//
//	Anna: AS 10H 7C
//	Boris: K♦, t♠, 2
//
// Comments after #, a title above the hands, a spreadsheet's quotes and empty
// cells, line endings and the encoding (UTF-8, UTF-16 or Windows-1251) make no
// difference. The input of CodinGame's War puzzle is read too.
package dealfile

import (
	"io"

	war "cardsofwar.example/war.git"
)

// MaxSize is the most bytes that a file may hold.
const MaxSize = 1 << 20

const players = 2

// Deal is the content of a file. Names and Hands are indexed by seat.
type Deal struct {
	Names    []string     // "" for a hand without a name; never holds control characters
	Hands    [][]war.Card // top card first, ready for war.NewFromHands
	Warnings []Problem    // what is played as written, but may be a slip
}

// Read reads a deal whose cards must be in the deck of the given rules. A fault
// in the file is reported as a [Problem].
func Read(r io.Reader, rules war.Rules) (Deal, error) {
	if err := rules.Validate(); err != nil {
		return Deal{}, err
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return Deal{}, err
	}
	if len(data) > MaxSize {
		return Deal{}, Problem{Cause: TooLarge}
	}
	lines, err := splitLines(decode(data))
	if err != nil {
		return Deal{}, err
	}
	hands, err := findHands(lines)
	if err != nil {
		return Deal{}, err
	}
	return readHands(hands, rules)
}

func readHands(hands []hand, rules war.Rules) (Deal, error) {
	var deal Deal
	seen := map[war.Card]int{}
	for seat, hand := range hands {
		var cards []war.Card
		for _, word := range hand.words {
			card, ok := parseCard(word.text)
			switch {
			case !ok:
				return Deal{}, word.problem(UnknownCard)
			case seat >= players:
				return Deal{}, Problem{Line: hand.line, Cause: ThirdHand}
			case !rules.Allows(card):
				return Deal{}, word.problem(OutsideDeck)
			case len(cards) == war.MaxHand:
				return Deal{}, Problem{Line: word.line, Cause: TooManyCards}
			}
			if seen[card]++; seen[card] == 2 && card.Suit() != war.NoSuit {
				deal.Warnings = append(deal.Warnings, word.problem(RepeatedCard))
			}
			cards = append(cards, card)
		}
		if len(cards) == 0 {
			return Deal{}, Problem{Line: hand.line, Cause: EmptyHand}
		}
		if hand.gap {
			deal.Warnings = append(deal.Warnings, Problem{Line: hand.line, Cause: EmptyCell})
		}
		deal.Names, deal.Hands = append(deal.Names, hand.name), append(deal.Hands, cards)
	}
	if len(hands) < players {
		return Deal{}, Problem{Line: hands[0].line, Cause: OneHand}
	}
	return deal, nil
}
