// Package recap finds the highlights of a game, for every screen that ends one.
package recap

import war "cardsofwar.example/war.git"

// War is a round in which cards tied.
type War struct {
	Round  int
	Ties   int
	Cards  int // on the table when it ended
	Winner int
}

// Comeback is the longest climb of a player from behind to ahead.
type Comeback struct {
	Player   int // 0 if the lead never changed hands
	From, To int // the player's cards at the bottom and at the top
	Round    int // the round of the bottom
}

// Recap is the story of a game so far.
type Recap struct {
	Counts     []int // player 1's cards at the deal and after each round
	Total      int   // cards in play
	Aces       []int // dealt to each player
	Upsets     []int // rounds that each player won with the lowest rank against the highest
	Wars       []War
	BiggestWar War // the zero War if there was none
	Comeback   Comeback

	lowest [2]Comeback
}

// New starts the recap of a game from its deal.
func New(dealt [][]war.Card) *Recap {
	r := &Recap{Counts: []int{len(dealt[0])}, Aces: make([]int, len(dealt)), Upsets: make([]int, len(dealt))}
	for seat, hand := range dealt {
		r.Total += len(hand)
		r.lowest[seat] = Comeback{Player: seat + 1, From: len(hand)}
		for _, card := range hand {
			if card.Rank() == war.Ace {
				r.Aces[seat]++
			}
		}
	}
	return r
}

// Of plays a freshly dealt game for at most the given rounds, and returns its recap.
func Of(game *war.Game, rounds int) *Recap {
	r := New(game.Dealt())
	for range rounds {
		round, ok := game.Next()
		if !ok {
			break
		}
		r.Add(round)
	}
	return r
}

// Add takes in the next round.
func (r *Recap) Add(round war.Round) {
	r.Counts = append(r.Counts, round.Cards[0])
	if round.Wars > 0 {
		fought := War{Round: round.Number, Ties: round.Wars, Cards: len(round.Table[0]) + len(round.Table[1]), Winner: round.Winner}
		r.Wars = append(r.Wars, fought)
		if fought.Cards > r.BiggestWar.Cards {
			r.BiggestWar = fought
		}
	}
	if n := len(round.Layings); n > 0 && round.Layings[n-1].Upset {
		r.Upsets[round.Winner-1]++
	}
	for seat, cards := range round.Cards {
		climb := &r.lowest[seat]
		if cards < climb.From {
			climb.From, climb.Round = cards, round.Number
		}
		climb.To = cards
		overtook := 2*climb.From < r.Total && 2*cards > r.Total
		if overtook && climb.To-climb.From > r.Comeback.To-r.Comeback.From {
			r.Comeback = *climb
		}
	}
}
