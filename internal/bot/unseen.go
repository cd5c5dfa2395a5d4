package bot

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

// horizon is the longest pile that a bot imagines. Only a deal file has longer.
const horizon = 40

// unseen is the cards that a player cannot see, and whose they may be.
type unseen struct {
	theirs   model.Set // the other's hand and pile come from these
	mine     model.Set // under an even deal, my pile comes from these; otherwise from theirs too
	even     bool
	faceDown int // how many each has face down in this war
}

// countUnseen takes the cards seen from the deck. A player is not told what a
// deal file holds, so the file is taken for part of the deck, or of several.
func (m *mind) countUnseen(seen [2][]war.Card, faceDown int) {
	me := m.Turn
	m.Pile = [2]int{min(m.Pile[0], horizon), min(m.Pile[1], horizon)}
	m.unseen.faceDown = faceDown
	if m.unseen.even = m.looksEven(seen); m.unseen.even {
		m.unseen.mine, m.unseen.theirs = m.without(m.half(), seen[me]), m.without(m.half(), seen[1-me])
		return
	}
	deck := m.set(m.deck)
	m.unseen.theirs = m.without(deck, seen[0], seen[1])
	for m.unseen.theirs.Len() < m.Pile[0]+m.Pile[1]+m.Held[1-me]+2*m.unseen.faceDown {
		if m.unseen.theirs.Len() >= 2*len(m.deck) {
			m.shorten()
		} else {
			m.unseen.theirs += deck
		}
	}
}

// shorten forgets a card of each pile, or failing those a face-down card.
func (m *mind) shorten() {
	if max(m.Pile[0], m.Pile[1]) == 0 {
		m.unseen.faceDown--
	}
	m.Pile = [2]int{max(m.Pile[0]-1, 0), max(m.Pile[1]-1, 0)}
}

// half returns the cards of one colour.
func (m *mind) half() (half model.Set) {
	for i := 0; i < len(m.deck); i += 2 {
		half += model.One(m.level(m.deck[i]))
	}
	return half
}

// looksEven reports whether each player may have been dealt one colour.
func (m *mind) looksEven(seen [2][]war.Card) bool {
	half := m.half()
	wrongSuits := [2][]war.Suit{{war.Clubs, war.Spades, war.Black}, {war.Diamonds, war.Hearts, war.Red}}
	for seat, cards := range seen {
		wrong := func(card war.Card) bool { return slices.Contains(wrongSuits[seat], card.Suit()) }
		if m.sight.Dealt[seat] != half.Len() || slices.ContainsFunc(cards, wrong) || m.without(half, cards).Len() != half.Len()-len(cards) {
			return false
		}
	}
	return m.sight.Rules.Deal == war.DealEven
}

// countable returns what the other player could expect of seat's unshown
// cards: under an even deal exactly, and otherwise half of all that is unshown.
func (m *mind) countable(seat int, shown, open [2][]war.Card) (expected model.Set) {
	if m.sight.Rules.Deal == war.DealEven {
		return m.without(m.half(), shown[seat], open[seat])
	}
	left := m.without(m.set(m.deck), shown[0], shown[1], open[0], open[1])
	for level := range m.Top + 1 {
		expected += model.One(level) * model.Set((left.Count(level)+1)/2)
	}
	return expected
}

// without takes from set as many of the cards as it has.
func (m *mind) without(set model.Set, lists ...[]war.Card) model.Set {
	for _, cards := range lists {
		for _, card := range cards {
			if level := m.level(card); set.Count(level) > 0 {
				set -= model.One(level)
			}
		}
	}
	return set
}

// dealer imagines the hidden cards. A position is good until the next is dealt.
type dealer struct {
	*mind
	mine, theirs []model.Level
}

// deal fills in the hidden cards at random, around those that the other player
// is supposed to hold.
func (d *dealer) deal(held model.Set) model.Position {
	me, them := d.Turn, 1-d.Turn
	d.theirs = (d.unseen.theirs - held).AppendTo(d.theirs[:0])
	d.random.Shuffle(d.theirs)
	pool := d.theirs
	for range d.Held[them] - held.Len() {
		held, pool = held+model.One(pool[0]), pool[1:]
	}
	p := model.Position{Table: d.Table}
	hidden := d.Pile[them] + d.unseen.faceDown
	p.Deal(them, held, pool[:hidden])
	if pool = pool[hidden:]; d.unseen.even {
		d.mine = d.unseen.mine.AppendTo(d.mine[:0])
		d.random.Shuffle(d.mine)
		pool = d.mine
	}
	p.Deal(me, d.hand, pool[:d.Pile[me]+d.unseen.faceDown])
	return p
}
