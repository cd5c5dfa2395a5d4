package kernel

import war "cardsofwar.example/war.git"

// fastPlayer plays on ranks alone. Most rounds run in the tight loops of plain.go.
type fastPlayer struct {
	rules   war.Rules
	random  *Rand
	work    int
	oneWar  [Seats][]place // by winner, the pickup after a single full war
	layings [][Seats]int   // the cards that each player laid in a longer round
	places  places
	flips   flipTable
	game    position
	marked  position // an earlier position of game, to find cycles by
}

func newFastPlayer(rules war.Rules, random *Rand) *fastPlayer {
	f := &fastPlayer{rules: rules, random: random}
	f.flips.fill(rules)
	for winner := range f.oneWar {
		f.oneWar[winner] = new(places).inPickupOrder(rules.Pickup, winner, [Seats]int{1, 1}, [Seats]int{rules.Down + 1, rules.Down + 1})
	}
	return f
}

func (f *fastPlayer) Work() int { return f.work }

func (f *fastPlayer) Play(start *Start) Outcome {
	f.game.load(start)
	if f.rules.Recycle == war.RecycleKeep && f.rules.Pickup != war.PickupRandom {
		return f.playWithoutChance(start)
	}
	f.playUntil(&f.game, LastRound(f.rules))
	return f.game.outcome()
}

// playUntil plays up to the given round, unless the game ends before it.
func (f *fastPlayer) playUntil(p *position, round int) {
	before := p.rounds
	for p.rounds < round && !p.over {
		p.piles[0].makeRoom()
		p.piles[1].makeRoom()
		var tie bool
		if stretch := min(round-p.rounds, longestStretch); f.rules.Recycle == war.RecycleShuffle {
			tie = f.playShuffled(p, stretch)
		} else {
			tie = f.playInOrder(p, stretch)
		}
		if tie {
			f.fight(p)
		}
		if !p.over && (p.piles[0].count() == 0 || p.piles[1].count() == 0) {
			p.over, p.winner = true, p.richer()
		}
	}
	f.work += p.rounds - before
}
