// Package model is Tactics and Treasure restated for speed alone, so that a bot can play
// thousands of simulated games for each move. The tests of package bot hold it
// to the engine. Seats count from 0 here, and all arithmetic is in integers.
package model

import war "cardsofwar.example/war.git"

// MaxHand is the most cards that a player chooses from.
const MaxHand = war.MaxHeld

// Table is what both players can see.
type Table struct {
	// The rules that matter in a game with hands:
	Down, Limit int
	Top         Level
	Upset       bool
	Treasure    *Treasure // nil in Tactics

	Held, Pile [2]int // how many cards each has in hand and still to draw
	Margin     int    // how many more cards seat 0 owns than seat 1, or in Treasure coins
	Stake      int    // how many cards each has put into the war; 0 outside one
	Rounds     int    // how many are finished
	Turn       int
	Led        Level // the card to answer
	Answering  bool
	Over       bool

	// In Treasure only:
	Coins  [2]int
	Laid   int // pairs of cards in the finished rounds
	Streak int // rounds in a row that the leader has won
}

// NewTable returns the table of a game in which so many cards are dealt, before the
// first move. The battle is nil in a plain game. The purses are not shuffled.
func NewTable(rules war.Rules, battle *war.Battle, dealt [2]int) Table {
	deck := rules.Cards()
	t := Table{
		Down: rules.Down, Limit: rules.Limit, Top: Level((len(deck) - 1) / 4), Upset: rules.Upset,
		Margin: dealt[0] - dealt[1],
	}
	for seat, cards := range dealt {
		t.Held[seat] = min(cards, battle.HandSize(rules, seat+1))
		t.Pile[seat] = cards - t.Held[seat]
		t.Coins[seat] = battle.StartingCoins(seat + 1)
	}
	if rules.Stakes == war.StakesCoins {
		t.Treasure, t.Margin = newTreasure(rules, battle, min(dealt[0], dealt[1])), t.Coins[0]-t.Coins[1]
	}
	return t
}

// Answers returns masks of the cards that beat the card led, and of those that tie with it.
func (t *Table) Answers() (wins, ties Set) { return t.AnswersTo(1-t.Turn, t.Led) }

// AnswersTo is Answers, were that seat to lead that card now.
func (t *Table) AnswersTo(leader int, led Level) (wins, ties Set) {
	if t.Treasure != nil && t.Treasure.charms != nil {
		return t.Treasure.charms.answersTo(t, leader, led)
	}
	wins = (^Set(0)).Above(led)
	if t.Upset && (led == 0 || led == t.Top) {
		wins ^= Every(t.Top - led)
	}
	return wins, Every(led)
}

// Play plays a card for the seat whose turn it is.
func (t *Table) Play(card Level) {
	t.Held[t.Turn]--
	if !t.Answering {
		t.Led, t.Answering, t.Turn = card, true, 1-t.Turn
		return
	}
	wins, ties := t.Answers()
	leader := 1 - t.Turn
	t.Answering = false
	t.Stake++
	for seat := range t.Pile {
		if t.Pile[seat] > 0 {
			t.Pile[seat]--
			t.Held[seat]++
		}
	}
	t.Over = t.Held[0] == 0 || t.Held[1] == 0
	if wins.Count(card) == 0 {
		t.Turn = leader
	}
	switch {
	case ties.Count(card) == 0:
		t.take(t.Turn, leader, card)
	case !t.Over:
		down := min(t.Down, t.Pile[0], t.Pile[1])
		t.Stake, t.Pile[0], t.Pile[1] = t.Stake+down, t.Pile[0]-down, t.Pile[1]-down
	case t.Held[0] > 0:
		t.take(0, leader, card)
	case t.Held[1] > 0:
		t.take(1, leader, card)
	}
}

func (t *Table) take(winner, leader int, answer Level) {
	if t.Treasure != nil {
		t.pay(winner, leader, answer)
	} else {
		t.Margin += (2 - 4*winner) * t.Stake
	}
	t.Stake = 0
	t.Rounds++
	t.Over = t.Over || t.Rounds == t.Limit
}

// Lead returns how many more cards or coins seat owns than the other.
func (t *Table) Lead(seat int) int { return (1 - 2*seat) * t.Margin }

// Win is what a won game scores; a lost one scores -Win.
const Win = 100

// Outcome returns Win, 0 or -Win for seat, were the game to end now.
func (t *Table) Outcome(seat int) int { return Win * max(-1, min(1, t.Lead(seat))) }

// Position is a table with every hidden card filled in.
type Position struct {
	Table
	Hands    [2]Set
	FaceDown [2]Set     // laid in the war that is being fought
	Unshown  [2]Set     // hand, pile and face-down cards: what the other player can count
	piles    [2][]Level // drawn from the end
}

// Deal gives seat its hand, and the rest of its cards: those of the pile, top
// card last, and after them any that lie face down. It keeps rest.
func (p *Position) Deal(seat int, hand Set, rest []Level) {
	p.Hands[seat], p.Unshown[seat], p.FaceDown[seat], p.piles[seat] = hand, hand, 0, rest
	for i, card := range rest {
		p.Unshown[seat] += One(card)
		if i >= p.Pile[seat] {
			p.FaceDown[seat] += One(card)
		}
	}
}

// DealShuffled shuffles all of seat's cards, and deals them at the start of a game.
func (p *Position) DealShuffled(seat int, cards []Level, random *Rand) {
	Shuffle(random, cards)
	var hand Set
	for _, card := range cards[:p.Held[seat]] {
		hand += One(card)
	}
	p.Deal(seat, hand, cards[p.Held[seat]:])
}

// Hand returns the cards of the seat whose turn it is.
func (p *Position) Hand() Set { return p.Hands[p.Turn] }

// Play plays a card from the hand of the seat whose turn it is.
func (p *Position) Play(card Level) {
	p.Hands[p.Turn] -= One(card)
	p.Unshown[p.Turn] -= One(card)
	before := p.Pile
	p.Table.Play(card)
	if p.Answering {
		return
	}
	for seat, left := range before {
		if left > 0 {
			p.Hands[seat] += One(p.piles[seat][left-1])
			for _, down := range p.piles[seat][p.Pile[seat] : left-1] {
				p.FaceDown[seat] += One(down)
			}
		}
		if p.Stake == 0 {
			p.Unshown[seat] -= p.FaceDown[seat]
			p.FaceDown[seat] = 0
		}
	}
}
