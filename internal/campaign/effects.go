package campaign

import war "cardsofwar.example/war.git"

// The shapes that rows of the table of charms take. Each makes an effect from the row's number.

// outright is a bonus that outweighs any rank.
const outright = 20

type (
	effect    = func(n int) war.Charm
	condition = func(war.Pair) bool
)

// stronger adds the number to the holder's card.
func stronger(when condition) effect {
	return func(n int) war.Charm {
		return war.Charm{Bonus: func(p war.Pair) int { return only(when(p), n) }}
	}
}

func beats(when condition) effect {
	return func(int) war.Charm { return stronger(when)(outright) }
}

// richer adds the number to the coins of a round that the holder wins.
func richer(when condition) effect {
	return pays(func(o war.Outcome, n int) (int, int) { return only(o.Won && when(o.Pair), n), 0 })
}

func pays(coins func(o war.Outcome, n int) (own, other int)) effect {
	return func(n int) war.Charm {
		return war.Charm{Pays: func(o war.Outcome) (int, int) { return coins(o, n) }}
	}
}

func ranked(lowest, highest war.Rank) condition {
	return func(p war.Pair) bool { return p.Own >= lowest && p.Own <= highest }
}

// sampleRounds has each condition of a charm, besides the ranks, hold in at least one round.
var sampleRounds = []war.Outcome{
	{Won: true, Pair: war.Pair{Purse: 1}},
	{Won: true, Pair: war.Pair{Purse: 5, Leads: true, AtWar: true, Behind: true}},
	{Won: false},
}

// canActFor says whether the charm is of any use to an army: a slingshot is not, once the small cards are gone.
func (c Charm) canActFor(army Ranks) bool {
	charm := c.does(c.N)
	for _, own := range army {
		for other := war.Rank(2); other <= war.Joker; other++ {
			for _, outcome := range sampleRounds {
				outcome.Own, outcome.Other, outcome.Pot, outcome.Streak = own, other, war.MaxPurse, 2
				if acts(charm, outcome) {
					return true
				}
			}
		}
	}
	return false
}

func acts(charm war.Charm, outcome war.Outcome) bool {
	if charm.Bonus != nil {
		return charm.Bonus(outcome.Pair) != 0
	}
	if charm.Pays != nil {
		own, other := charm.Pays(outcome)
		return own != 0 || other != 0
	}
	return true
}

func only(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}
