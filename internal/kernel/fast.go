package kernel

import war "cardsofwar.example/war.git"

// fastPlayer plays on ranks alone. Rounds without a tie, fifteen in sixteen, run
// in the tight loops of plain.go.
type fastPlayer struct {
	rules  war.Rules
	random *Rand
	work   int
	pot    Pot[byte]
	flips  flipTable
	game   position
	marked position // an earlier position of game, to find cycles by
}

func newFastPlayer(rules war.Rules, random *Rand) *fastPlayer {
	f := &fastPlayer{rules: rules, random: random}
	f.flips.fill(rules)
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
		var tied byte
		if stretch := min(round-p.rounds, longestStretch); f.rules.Recycle == war.RecycleShuffle {
			tied = f.playShuffled(p, stretch)
		} else {
			tied = f.playInOrder(p, stretch)
		}
		if tied != 0 {
			f.fight(p, tied)
		}
		if !p.over && (p.piles[0].count() == 0 || p.piles[1].count() == 0) {
			p.over, p.winner = true, p.richer()
		}
	}
	f.work += p.rounds - before
}

// fight plays the rest of a round whose opening cards tied at the given rank.
func (f *fastPlayer) fight(p *position, tied byte) {
	f.pot.Clear()
	f.pot.BeginLaying()
	f.pot.Lay(0, tied)
	f.pot.Lay(1, tied)
	for f.pot.Showing(0) == f.pot.Showing(1) {
		p.wars++
		size := f.declareWar(p)
		if p.over {
			return
		}
		f.pot.BeginLaying()
		for seat := range p.piles {
			pile := &p.piles[seat]
			for range min(size, pile.count()) {
				if f.rules.Recycle == war.RecycleShuffle {
					f.pot.Lay(seat, pile.takeAny(f.random))
				} else {
					f.pot.Lay(seat, pile.takeTop())
				}
			}
		}
	}
	winner := f.flips.winningSeat(f.pot.Showing(0), f.pot.Showing(1))
	pile := &p.piles[winner]
	won := f.pot.AppendTo(pile.ranks[pile.end:pile.end], f.rules.Pickup, winner)
	pile.end += len(won)
	if f.rules.Pickup == war.PickupRandom {
		Shuffle(f.random, won)
	}
}

// declareWar returns how many cards each player is to lay, or ends the game.
func (f *fastPlayer) declareWar(p *position) (size int) {
	first, second := p.piles[0].count(), p.piles[1].count()
	full, poorest := f.rules.Down+1, min(first, second)
	switch short := f.rules.Short; {
	case poorest >= full, short == war.ShortLastCard && first+second > 0:
		return full
	case short == war.ShortShrink && poorest > 0:
		return poorest
	case short == war.ShortDraw:
		p.over, p.winner = true, 0
	default:
		p.over, p.winner = true, p.richer()
	}
	return 0
}
