package model

import (
	"slices"

	war "cardsofwar.example/war.git"
)

// Treasure is what Treasure adds to a table. All the positions of one simulated deal share it.
type Treasure struct {
	// Purses holds the game's purses from the first, and after them enough empty ones to fill the view.
	Purses []uint8
	Goal   int
	charms *charms // nil if none changes which card wins or what a round pays
}

func newTreasure(rules war.Rules, battle *war.Battle, pairs int) *Treasure {
	purses, goal := battle.Purses(pairs)
	t := &Treasure{Purses: make([]uint8, pairs+war.PursesInView), Goal: goal}
	for i, coins := range purses {
		t.Purses[i] = uint8(coins)
	}
	changesPlay := func(charm war.Charm) bool { return charm.Bonus != nil || charm.Pays != nil }
	if battle != nil && slices.ContainsFunc(slices.Concat(battle.Charms[:]...), changesPlay) {
		t.charms = &charms{battle: battle, rules: rules}
		for i, card := range rules.Cards() {
			t.charms.ranks[i/4] = card.Rank()
		}
	}
	return t
}

// PutFirst moves the purses that have been seen ahead of the others, and reports whether the game has them all.
func (t *Treasure) PutFirst(seen []int) bool {
	rest := t.Purses[:len(t.Purses)-war.PursesInView]
	for _, coins := range seen {
		at := slices.IndexFunc(rest, func(purse uint8) bool { return int(purse) == coins })
		if at < 0 {
			return false
		}
		copy(rest[1:], rest[:at])
		rest[0], rest = uint8(coins), rest[1:]
	}
	return true
}

// ShuffleFrom puts the purses from that index on in a random order.
func (t *Treasure) ShuffleFrom(first int, random *Rand) {
	Shuffle(random, t.Purses[first:len(t.Purses)-war.PursesInView])
}

// Purse returns the coins that this pair plays for, or one of the next two.
func (t *Table) Purse(ahead int) int { return int(t.Treasure.Purses[t.Laid+t.Stake+ahead]) }

// Pot returns the coins of this round's earlier pairs.
func (t *Table) Pot() (coins int) {
	for _, purse := range t.Treasure.Purses[t.Laid:][:t.Stake] {
		coins += int(purse)
	}
	return coins
}

// Needs returns how many more coins win the game for seat.
func (t *Table) Needs(seat int) int { return t.Treasure.Goal - t.Coins[seat] }

// pay gives a round's purses to its winner. The last pair, of which answer is a card, is counted in Stake.
func (t *Table) pay(winner, leader int, answer Level) {
	if winner != leader {
		t.Streak = 0
	}
	t.Streak++
	if c := t.Treasure.charms; c == nil {
		t.Coins[winner] += t.Pot()
	} else {
		pairs := c.pairs(t, t.Stake-1, leader, t.Led, answer)
		t.Coins = c.battle.Pay(t.Coins, war.Payout{Pairs: pairs, Winner: winner + 1, Pot: t.Pot(), Streak: t.Streak})
	}
	t.Laid += t.Stake
	t.Margin = t.Coins[0] - t.Coins[1]
	t.Over = t.Over || t.Margin != 0 && max(t.Coins[0], t.Coins[1]) >= t.Treasure.Goal
}

// charms asks the engine what a battle's charms do, so that their rules stand only there.
type charms struct {
	battle *war.Battle
	rules  war.Rules
	ranks  [Levels]war.Rank

	// known remembers answers by the leader, war, who is behind, the purse and the card led.
	known [2][2][3][war.MaxPurse + 1][Levels]struct {
		wins, ties Set
		isSet      bool
	}
}

// pairs describes the cards that meet after so many of a round's pairs, as each seat sees them.
func (c *charms) pairs(t *Table, earlier, leader int, led, answer Level) (pairs [2]war.Pair) {
	own, other, purse := c.ranks[led], c.ranks[answer], int(t.Treasure.Purses[t.Laid+earlier])
	for _, seat := range [2]int{leader, 1 - leader} {
		pairs[seat] = war.Pair{
			Own: own, Other: other, Purse: purse, Leads: seat == leader, AtWar: earlier > 0, Behind: t.Lead(seat) < 0,
		}
		own, other = other, own
	}
	return pairs
}

func (c *charms) answersTo(t *Table, leader int, led Level) (wins, ties Set) {
	known := &c.known[leader][min(t.Stake, 1)][1+max(-1, min(1, t.Margin))][t.Purse(0)][led]
	for answer := Level(0); !known.isSet && answer <= t.Top; answer++ {
		switch c.battle.Compare(c.rules, c.pairs(t, t.Stake, leader, led, answer)) {
		case 0:
			known.ties |= Every(answer)
		case 2*leader - 1:
			known.wins |= Every(answer)
		}
	}
	known.isSet = true
	return known.wins, known.ties
}
