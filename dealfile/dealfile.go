// Package dealfile reads the hands of a game of War from a text file, as people
// really type, save or publish it.
//
// The plain form has a line for each player, top card first, and a line may
// start with a name and a colon:
//
//	Anna: AS 10H 7C
//	Boris: K♦, t♠, 2
//
// A hand may also stand under its name, in a column, or in a list of JSON or
// Python. Cards may be numbers, names in English or Russian, French or
// transliterated letters or Unicode's playing cards, with the suit first or
// last. The word "rest" stands for every card of the deck that is not written.
// The input of CodinGame's War puzzle is read too.
//
// Comments after #, a title above the hands, a spreadsheet's quotes and empty
// cells, and line endings make no difference. The text is UTF-8, or UTF-16 with
// a byte order mark. A file that can be read in two ways is refused.
package dealfile

import (
	"io"
	"slices"

	war "cardsofwar.example/war.git"
)

// MaxSize is the most bytes that a file may hold.
const MaxSize = 1 << 20

// Deal is the content of a file. Names and Hands are indexed by seat.
type Deal struct {
	Names    []string     // "" for a hand without a name; never holds control characters
	Hands    [][]war.Card // top card first, ready for war.NewFromHands
	Warnings []Problem    // what is played as written, but may be a slip
}

// Options settle what a file cannot say for itself. With the zero Options, a
// file that needs one of them is refused.
type Options struct {
	Numbers Numbers // for a file with a 0 or a 1
	Split   Split   // for a file that holds one list
	Seed    string  // shuffles the cards that "rest" stands for; with none they are in the deck's order
}

// Read reads a hand for each player of the given rules, with cards from their
// deck. A fault in the file is reported as a [Problem].
func Read(r io.Reader, rules war.Rules) (Deal, error) { return Options{}.Read(r, rules) }

// Read is like the function [Read], with these options.
func (o Options) Read(r io.Reader, rules war.Rules) (Deal, error) {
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
	text, err := decode(data)
	if err != nil {
		return Deal{}, err
	}
	lines, err := splitLines(text)
	if err != nil {
		return Deal{}, err
	}
	f := &file{Options: o, rules: rules, players: rules.Seats()}
	return f.read(lines)
}

// file is one reading of a file. A notation turns its words into cards, and a
// layout its rows into hands; any notation goes with any layout.
type file struct {
	Options
	rules       war.Rules
	players     int
	isSplit     bool // the hands were made of one list
	warnings    []Problem
	ambiguities []Problem // reported only if the reading has no other fault
}

// read tries the plain form first, so that no other can change what a plain file means.
func (f *file) read(lines []row) (Deal, error) {
	plain, rows := plainRows(lines), f.spell(f.publishedRows(lines))
	titles, _ := cutTitles(plain)
	f.checkTitles(rows, titles)
	deal, err := f.deal(f.plainLayout(plain))
	if err != nil {
		f.warnings, f.ambiguities = nil, nil
		deal, err = f.deal(f.anyLayout(rows))
	}
	if err == nil && len(f.ambiguities) > 0 {
		return Deal{}, f.ambiguities[0]
	}
	return deal, err
}

func (f *file) warn(warning Problem) { f.warnings = append(f.warnings, warning) }

func (f *file) ambiguous(problem Problem) { f.ambiguities = append(f.ambiguities, problem) }

// deal turns the words of the hands that a layout found into cards.
func (f *file) deal(hands []row, err error) (Deal, error) {
	if err == nil {
		err = f.checkHands(hands)
	}
	if err == nil {
		err = f.renumber(hands)
	}
	if err != nil {
		return Deal{}, err
	}
	if f.Split != "" && !f.isSplit {
		f.warn(Problem{Cause: IdleSplit})
	}
	var deal Deal
	seen := map[war.Card]int{}
	for _, hand := range hands {
		cards, err := f.cards(hand, seen)
		if err != nil {
			return Deal{}, err
		}
		deal.Names, deal.Hands = append(deal.Names, hand.name), append(deal.Hands, cards)
	}
	if err := f.addRest(hands, deal.Hands); err != nil {
		return Deal{}, err
	}
	f.checkTens(hands)
	deal.Warnings = f.warnings
	return deal, nil
}

// checkHands makes sure that each player has one hand, and that it holds only cards.
func (f *file) checkHands(hands []row) error {
	extra, missing := ThirdHand, OneHand
	if f.players > 2 {
		extra = ExtraHand
	}
	if len(hands) > 1 {
		missing = MissingHand
	}
	for seat, hand := range hands {
		switch unknown := slices.IndexFunc(hand.words, word.isUnknown); {
		case len(hand.words) == 0:
			return Problem{Line: hand.line, Cause: EmptyHand}
		case seat >= f.players && unknown != 0:
			return Problem{Line: hand.line, Cause: extra}
		case unknown == 0 && hand.startsWithCount():
			return hand.words[0].problem(LeadingCount)
		case unknown >= 0:
			return oddOneOut(hand.words[unknown], hands).problem(UnknownCard)
		case len(hand.words) > war.MaxHand:
			return Problem{Line: hand.words[war.MaxHand].line, Cause: TooManyCards}
		}
	}
	if len(hands) < f.players {
		return Problem{Line: hands[len(hands)-1].line, Cause: missing}
	}
	return nil
}

func (f *file) cards(hand row, seen map[war.Card]int) ([]war.Card, error) {
	var cards []war.Card
	for _, word := range hand.words {
		if word.kind == restOfDeck {
			continue
		}
		card, err := war.NewCard(word.rank, word.suit)
		if word.rank == war.Joker && word.suit == war.NoSuit {
			if card, err = war.NewCard(war.Joker, war.Red); seen[card] > 0 {
				card, err = war.NewCard(war.Joker, war.Black)
			}
		}
		if err != nil || !f.rules.Allows(card) {
			return nil, word.problem(OutsideDeck)
		}
		if seen[card]++; seen[card] == 2 && card.Suit() != war.NoSuit {
			f.warn(word.problem(RepeatedCard))
		}
		cards = append(cards, card)
	}
	if hand.gap {
		f.warn(Problem{Line: hand.line, Cause: EmptyCell})
	}
	return cards, nil
}
