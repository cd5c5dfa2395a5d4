package portable

import war "cardsofwar.example/war.git"

// fastPlayer plays on ranks alone. Most rounds run in the tight loops of plain.go.
type fastPlayer struct {
	rules     war.Rules
	random    *Rand
	work      int
	afterWars [3][Seats][]place // the pickup after one, two or three full wars, by winner
	layings   [][Seats]int      // the cards that each player laid in a longer round
	places    places
	flips     flipTable
	game      position
	marked    position // an earlier position of game, to find cycles by
}

func newFastPlayer(rules war.Rules, random *Rand) *fastPlayer {
	f := &fastPlayer{rules: rules, random: random}
	f.flips.fill(rules)
	layings := [][Seats]int{{1, 1}}
	for wars := range f.afterWars {
		layings = append(layings, [Seats]int{rules.Down + 1, rules.Down + 1})
		for winner := range Seats {
			f.afterWars[wars][winner] = new(places).inPickupOrder(rules.Pickup, winner, layings...)
		}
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
