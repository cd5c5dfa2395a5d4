package dealfile

import "slices"

// Split says how to deal a file that holds one list. Cards that do not divide
// evenly go to the first players.
type Split string

// The values of [Options.Split].
const (
	Alternate Split = "alternate" // a card to each player in turn
	Halves    Split = "halves"    // the first part to player 1, the next to player 2, and so on
)

// oneList deals all the cards of a file, if it was asked to and they are not in named hands.
func (f *file) oneList(body []row) []row {
	if f.Split != Alternate && f.Split != Halves || slices.ContainsFunc(body[1:], hasName) {
		return nil
	}
	f.isSplit = true
	hands, words := make([]row, f.players), wordsOf(body)
	f.checkCounts(row{words: words, isList: body[0].isList})
	for seat := range hands {
		hands[seat].line = body[0].line
	}
	hands[0].gap = slices.ContainsFunc(body, func(r row) bool { return r.gap })
	for i, w := range words {
		hand := &hands[i%f.players]
		hand.words = append(hand.words, w)
	}
	if f.Split == Halves {
		for seat, hand := range hands {
			hands[seat].words, words = words[:len(hand.words)], words[len(hand.words):]
		}
	}
	return hands
}
