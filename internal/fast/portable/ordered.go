package portable

import war "cardsofwar.example/war.git"

// orderedPlayer plays for two under [war.RecycleKeep], on ranks alone. Most rounds
// run in the tight loop of flips.go.
type orderedPlayer struct {
	rules     war.Rules
	random    *Rand
	work      int
	afterWars [3][2][]place // the pickup after one, two or three full wars, by winner
	pot       Pot[byte]     // of any other round with a war
	flips     flipTable
	game      position
	marked    position // an earlier position of game, to find cycles by
}

func newOrderedPlayer(rules war.Rules, random *Rand) *orderedPlayer {
	f := &orderedPlayer{rules: rules, random: random}
	f.flips.fill(rules)
	for wars := range f.afterWars {
		for winner := range 2 {
			f.afterWars[wars][winner] = pickupOrder(rules, winner, wars+1)
		}
	}
	return f
}

func (f *orderedPlayer) Work() int { return f.work }

func (f *orderedPlayer) Play(start *Start) Outcome {
	f.game.load(start)
	if f.rules.Pickup != war.PickupRandom {
		return f.playWithoutChance(start)
	}
	f.playUntil(&f.game, LastRound(f.rules))
	return f.game.outcome()
}

// playUntil plays up to the given round, unless the game ends before it.
func (f *orderedPlayer) playUntil(p *position, round int) {
	before := p.rounds
	for p.rounds < round && !p.over {
		p.piles[0].makeRoom()
		p.piles[1].makeRoom()
		if tie := f.playInOrder(p, min(round-p.rounds, longestStretch)); tie {
			f.fight(p)
		}
		if !p.over && (p.piles[0].count() == 0 || p.piles[1].count() == 0) {
			p.over, p.winner = true, p.richer()
		}
	}
	f.work += p.rounds - before
}
