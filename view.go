package war

import (
	"cmp"
	"slices"
)

// View is all that one player can see of a game of Tactics. It holds no hidden
// card and no seed, so it is safe to hand to a bot or to send to that player.
// In other games it has only the rules, the counts and the cards left out.
type View struct {
	Rules  Rules
	Player int    // whose view it is; 0 for a watcher, who has no Hand
	Hand   []Card // weakest first
	Turn   int    // the player to choose; 0 once the game is over
	Leader int    // the player who plays first in this round
	Led    Card   // the card to answer; the zero Card on the leader's turn
	AtWar  bool
	Moves  []Card // chosen so far, by both players

	// Past holds the finished rounds, with their face-down cards shown. All views of
	// a game share them, so they must not be changed.
	Past []Round
	// Open is the round in progress, with the zero Card for each card face down. Its
	// last laying lacks the cards that are still to be chosen.
	Open Round

	Held     []int // how many cards each player has in hand,
	Piles    []int // in the draw pile,
	Captured []int // and in the captured pile
	LeftOut  []Card
}

// View returns what a player sees. Any number that is no player's gives a watcher's view.
func (g *Game) View(player int) View {
	p := &g.position
	view := View{
		Rules: p.rules, Turn: g.Turn(), Moves: g.Moves(), Past: slices.Clip(g.past), LeftOut: g.LeftOut(),
		Held: p.bySeat(func(s *seat) int { return len(s.hand) }), Piles: p.bySeat((*seat).pile), Captured: p.captured(),
	}
	if player >= 1 && player <= len(p.seats) {
		view.Player = player
		view.Hand = slices.Clone(p.seats[player-1].hand)
		slices.SortFunc(view.Hand, func(a, b Card) int {
			return cmp.Or(p.rules.Value(a.Rank())-p.rules.Value(b.Rank()), int(a)-int(b))
		})
	}
	if p.open {
		view.Leader, view.Led, view.AtWar, view.Open = p.leader+1, p.cardLed(), len(p.layings) > 1, p.explain()
		view.Open.hideFaceDown()
	}
	return view
}

func (r *Round) hideFaceDown() {
	for seat := range r.Table {
		r.Table[seat] = r.Table[seat][:0]
		for _, laying := range r.Layings {
			cards := laying.Cards[seat]
			clear(cards[:len(cards)-laying.FaceUp[seat]])
			r.Table[seat] = append(r.Table[seat], cards...)
		}
	}
}

// Medium returns the card that the fixed computer player would choose from Hand, or
// the zero Card if that is empty. It leads its lowest card, or its highest in a war.
// It answers with its lowest card that wins, and failing that with its lowest.
func (v View) Medium() Card {
	if len(v.Hand) == 0 {
		return 0
	}
	return v.Rules.medium(v.Hand, v.Led, v.AtWar)
}
