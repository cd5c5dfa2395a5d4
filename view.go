package war

import "slices"

// View is all that one player can see of a game. It holds no hidden card and no
// seed, so it is safe to hand to a bot or to send to that player.
type View struct {
	Rules    Rules  `json:"-"`
	Player   int    `json:"player"`            // whose view it is; 0 for a watcher
	Waiting  []int  `json:"waiting,omitempty"` // as [Game.Waiting]
	Turn     int    `json:"turn"`              // as [Game.Turn]
	Legal    []Move `json:"legal,omitempty"`   // the moves that this player can make now
	Cards    []int  `json:"cards"`             // how many cards each player has,
	Captured []int  `json:"captured"`          // and how many of those lie in the captured pile
	LeftOut  []Card `json:"leftOut,omitempty"`

	// History and Past hold the chosen moves and the finished rounds of a game with
	// choices. All views of a game share them, so they must not be changed.
	History []Move  `json:"moves,omitempty"`
	Past    []Round `json:"-"`

	Hand   []Card `json:"hand,omitempty"`  // weakest first
	Held   []int  `json:"held,omitempty"`  // how many cards each player has in hand,
	Piles  []int  `json:"piles,omitempty"` // and in the draw pile
	Leader int    `json:"leader"`          // the player who plays first in this round
	Led    Card   `json:"led"`             // the card to answer; the zero Card on the leader's turn
	AtWar  bool   `json:"atWar"`
	Moves  []Card `json:"-"` // the History of Tactics as cards
	// Open is the round in progress, with the zero Card for each card face down. Its
	// last laying lacks the cards that are still to be chosen.
	Open  Round `json:"open,omitzero"`
	Facts Facts `json:"facts,omitempty"`

	Battle *Battle `json:"-"`              // nil unless [NewBattle] made the game; it must not be changed
	Seen   []Card  `json:"seen,omitempty"` // the cards of the other hand that a charm shows, weakest first

	// Detail is what a registered kind shows that Facts cannot hold, in a type of its own.
	Detail any `json:"-"`
}

// Facts holds what a kind of game shows besides cards, under names of its own.
//
// In Treasure, a view has "coins", what each player has; "goal", the coins that win at once;
// "pot", the purses of this round's earlier pairs; and "purses", those in view, starting
// with the one that the next chosen pair plays for. A round has "purses", one for each
// pair; "paid", what each player gained; and "coins" after it. A [Battle] adds more.
type Facts map[string][]int

// View returns what a player sees. Any number that is no player's gives a watcher's view.
func (g *Game) View(player int) View {
	if player < 1 || player > len(g.dealt) {
		player = 0
	}
	view := g.now().View(player)
	view.Rules, view.Player = g.rules, player
	view.Waiting, view.Turn, view.Legal = g.Waiting(), g.Turn(), g.Legal(player)
	view.Cards, view.Captured, view.LeftOut = g.Cards(), g.Captured(), g.LeftOut()
	view.History, view.Past = slices.Clip(g.history), slices.Clip(g.past)
	return view
}

// DefaultMove returns the move of the kind's plain computer player, which in Tactics
// is [View.Medium]. It is "" if the game does not wait for this player.
func (v View) DefaultMove() Move {
	switch len(v.Legal) {
	case 0:
		return ""
	case 1:
		return v.Legal[0]
	}
	return v.Rules.kind().Choose(v)
}
