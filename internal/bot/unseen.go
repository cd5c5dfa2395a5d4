package bot

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

// maxPile is the longest pile that a bot samples. Only a deal file has longer.
const maxPile = 40

// unseen is the cards that a player cannot see, and whose they may be.
type unseen struct {
	theirs   model.Set // the other's hand and pile come from these
	mine     model.Set // in a battle or under an even deal, my pile comes from these; otherwise from theirs too
	even     bool
	faceDown int // how many each has face down in this war
}

// countUnseen subtracts the cards seen from the deck. A player is not told what a
// deal file holds, so its cards are assumed to come from one deck or more.
func (k *knowledge) countUnseen(seen [2][]war.Card, faceDown int) {
	me := k.Turn
	k.Pile = [2]int{min(k.Pile[0], maxPile), min(k.Pile[1], maxPile)}
	k.unseen.faceDown = faceDown
	if k.unseen.even = k.sight.Battle != nil || k.looksEven(seen); k.unseen.even {
		k.unseen.mine, k.unseen.theirs = k.without(k.armies[me], seen[me]), k.without(k.armies[1-me], seen[1-me])
		return
	}
	deck := k.set(k.deck)
	k.unseen.theirs = k.without(deck, seen[0], seen[1])
	for k.unseen.theirs.Len() < k.Pile[0]+k.Pile[1]+k.Held[1-me]+2*k.unseen.faceDown {
		if k.unseen.theirs.Len() >= 2*len(k.deck) {
			k.shorten()
		} else {
			k.unseen.theirs += deck
		}
	}
}

// shorten forgets a card of each pile, or failing those a face-down card.
func (k *knowledge) shorten() {
	if max(k.Pile[0], k.Pile[1]) == 0 {
		k.unseen.faceDown--
	}
	k.Pile = [2]int{max(k.Pile[0]-1, 0), max(k.Pile[1]-1, 0)}
}

// half returns the cards of one colour.
func (k *knowledge) half() (half model.Set) {
	for i := 0; i < len(k.deck); i += 2 {
		half += model.One(k.level(k.deck[i]))
	}
	return half
}

// looksEven reports whether each player may have been dealt one colour.
func (k *knowledge) looksEven(seen [2][]war.Card) bool {
	half := k.half()
	wrongSuits := [2][]war.Suit{{war.Clubs, war.Spades, war.Black}, {war.Diamonds, war.Hearts, war.Red}}
	for seat, cards := range seen {
		wrong := func(card war.Card) bool { return slices.Contains(wrongSuits[seat], card.Suit()) }
		if k.sight.Dealt[seat] != half.Len() || slices.ContainsFunc(cards, wrong) ||
			k.without(half, cards).Len() != half.Len()-len(cards) {
			return false
		}
	}
	return k.sight.Rules.Deal == war.DealEven
}

// countable returns what the other player could expect of seat's unshown
// cards: exactly in a battle or under an even deal,
// and otherwise half of all that is unshown.
func (k *knowledge) countable(seat int, shown, open [2][]war.Card) (expected model.Set) {
	if k.sight.Battle != nil || k.sight.Rules.Deal == war.DealEven {
		return k.without(k.armies[seat], shown[seat], open[seat])
	}
	left := k.without(k.set(k.deck), shown[0], shown[1], open[0], open[1])
	for level := range k.Top + 1 {
		expected += model.One(level) * model.Set((left.Count(level)+1)/2)
	}
	return expected
}

// without takes from set as many of the cards as it has.
func (k *knowledge) without(set model.Set, lists ...[]war.Card) model.Set {
	for _, cards := range lists {
		for _, card := range cards {
			if level := k.level(card); set.Count(level) > 0 {
				set -= model.One(level)
			}
		}
	}
	return set
}

func (k *knowledge) shuffleHiddenPurses() {
	if k.Treasure != nil {
		k.Treasure.ShuffleFrom(len(k.sight.Purses), &k.random)
	}
}

// dealer samples the hidden cards. A position is good until the next is dealt.
type dealer struct {
	*knowledge
	mine, theirs []model.Level
}

// deal fills in the hidden cards and purses at random, around the cards that the other
// player is supposed to hold.
func (d *dealer) deal(held model.Set) model.Position {
	me, them := d.Turn, 1-d.Turn
	d.theirs = (d.unseen.theirs - held).AppendTo(d.theirs[:0])
	model.Shuffle(&d.random, d.theirs)
	pool := d.theirs
	for range d.Held[them] - held.Len() {
		held, pool = held+model.One(pool[0]), pool[1:]
	}
	d.shuffleHiddenPurses()
	p := model.Position{Table: d.Table}
	hidden := d.Pile[them] + d.unseen.faceDown
	p.Deal(them, held, pool[:hidden])
	if pool = pool[hidden:]; d.unseen.even {
		d.mine = d.unseen.mine.AppendTo(d.mine[:0])
		model.Shuffle(&d.random, d.mine)
		pool = d.mine
	}
	p.Deal(me, d.hand, pool[:d.Pile[me]+d.unseen.faceDown])
	return p
}
