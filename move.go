package war

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Move is one thing that a player does, as a word without spaces: [Flip], a card
// such as "7H", or a word of the game's [Kind].
type Move string

// Flip turns a player's top card. A round is played once everyone who has a card has flipped.
const Flip Move = "flip"

// ParseMoves reads moves separated by spaces. Only a game can tell whether they are legal.
func ParseMoves(text string) (moves []Move) {
	for word := range strings.FieldsSeq(text) {
		moves = append(moves, Move(word))
	}
	return moves
}

// FormatMoves writes moves as [ParseMoves] reads them.
func FormatMoves(moves []Move) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, " ")
}

// Waiting lists the players who are to move: all who have yet to flip, or the one
// who is to choose. It is empty once the game is over.
func (g *Game) Waiting() []int { return g.now().Waiting() }

// Turn returns the player who is to choose a move, or 0 if the game is over or has no choices.
func (g *Game) Turn() int {
	if !g.hasChoices {
		return 0
	}
	return g.firstWaiting()
}

// Legal lists the moves that a player can make now.
func (g *Game) Legal(player int) []Move {
	if !slices.Contains(g.Waiting(), player) {
		return nil
	}
	return g.state.Legal(player)
}

// Apply makes a player's move. If that ends a round, it returns the round and true.
// An illegal move gives an error that wraps [ErrMove], and changes nothing.
func (g *Game) Apply(player int, move Move) (round Round, done bool, err error) {
	if !slices.Contains(g.Legal(player), move) {
		return Round{}, false, g.refuse(player, move)
	}
	if !g.apply(player, move) {
		return Round{}, false, nil
	}
	return g.state.Last(), true, nil
}

func (g *Game) apply(player int, move Move) (roundOver bool) {
	roundOver = g.state.Apply(player, move)
	g.played += oneIf(roundOver)
	if g.hasChoices {
		g.history = append(g.history, move)
		if roundOver {
			g.past = append(g.past, g.state.Last())
		}
	}
	return roundOver
}

func (g *Game) refuse(player int, move Move) error {
	who, legal := "player "+strconv.Itoa(player), g.Legal(player)
	cause := who + " can only choose from: " + FormatMoves(legal)
	switch {
	case !g.hasChoices && (move != Flip || player == 0):
		cause = "this game has no hands to choose from"
	case len(g.Waiting()) == 0:
		cause = "the game is over"
	case len(legal) == 0:
		cause = "the game does not wait for " + who
	case move.isCard() && legal[0].isCard():
		cause = who + " does not hold that card"
	}
	word := string(move)
	if !move.isCard() {
		word = strconv.Quote(word)
	}
	return detailedError{ErrMove, "move " + strconv.Itoa(len(g.history)+1) + " is " + word + ", but " + cause}
}

func (m Move) isCard() bool {
	_, err := ParseCard(string(m))
	return err == nil
}

// History returns the moves chosen so far, by all players, in order. It is empty in a
// game without choices, whose flips follow from [Game.Played].
func (g *Game) History() []Move { return append([]Move(nil), g.history...) }

// PlayTo plays a stored game on to the end of a round. It flips for everyone or, in a game
// with choices, takes the moves from history, which starts at the deal. It stops sooner if
// history or the game ends, so [MaxRounds] plays all that is known. An illegal move gives
// an error that wraps [ErrMove].
func (g *Game) PlayTo(round int, history []Move) error {
	if !g.hasChoices && len(history) == 0 {
		g.Skip(round - g.played)
		return nil
	}
	for g.played < round && len(g.history) < len(history) {
		move := history[len(g.history)]
		if !g.hasChoices {
			return g.refuse(0, move)
		}
		if _, _, err := g.Apply(g.Turn(), move); err != nil {
			return err
		}
	}
	return nil
}

// Replay is [Game.PlayTo] one round at a time: it yields each further round of a
// stored game. It stops at an illegal move.
func (g *Game) Replay(history []Move) iter.Seq[Round] {
	return func(yield func(Round) bool) {
		for next := g.played + 1; g.PlayTo(next, history) == nil && g.played == next; next++ {
			if !yield(g.state.Last()) {
				return
			}
		}
	}
}

// firstWaiting returns 0 once the game is over.
func (g *Game) firstWaiting() int {
	if waiting := g.Waiting(); len(waiting) > 0 {
		return waiting[0]
	}
	return 0
}
