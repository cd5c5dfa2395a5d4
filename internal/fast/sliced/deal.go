package sliced

import (
	"math/bits"

	"cardsofwar.example/war.git/internal/fast/portable"
)

// restart begins new games in some lanes. It keeps which cards are in the game.
func (g *games) restart(which plane, fresh *games) {
	for i := range g.ranks {
		cards := &g.ranks[i]
		cards.first.clear(which)
		cards.notSeconds.clear(which)
		for seat := range cards.draw {
			cards.draw[seat].count.clear(which)
			cards.draw[seat].drawn &^= which
		}
	}
	for seat := range g.hand {
		replace(g.hand[seat][:], which, fresh.hand[seat][:])
		replace(g.draw[seat][:], which, fresh.draw[seat][:])
		g.takes[seat] = choose(which, fresh.takes[seat], g.takes[seat])
	}
	replace(g.toLay[:], which, fresh.toLay[:])
	replace(g.rounds[:], which, fresh.rounds[:])
	replace(g.wars[:], which, fresh.wars[:])
	g.over &^= which
	g.unwon &^= which
}

// dealHalves gives player 1 a random hand in lanes that have just been restarted.
func (p *Player) dealHalves(which plane) {
	for ; which != 0; which &= which - 1 {
		index := bits.TrailingZeros64(which) & 63
		counts, aces := p.halves.Deal()
		p.lanes[index] = lane{rounds: -p.counterAt(0), aces: aces}
		for i := len(p.ranks) - 1; i >= 0; i-- {
			p.ranks[i].first.set(index, counts)
			counts >>= 4
		}
	}
}

// dealStarts fills lanes that have just been restarted. It reports and returns the
// games that ended before only two players were left.
func (p *Player) dealStarts(which plane, report portable.Report) (ended plane) {
	for i := range p.ranks { // each start brings its own cards
		p.ranks[i].all.clear(which)
	}
	replace(p.games.bothHands[:], which, new(lastPlace)[:])
	for ; which != 0; which &= which - 1 {
		index, start := bits.TrailingZeros64(which)&63, p.deal(&p.random)
		game := lane{aces: portable.Aces(start.Draw[0])}
		if p.table != nil {
			if start, game.opening = p.table.PlayUntilTwo(start); start == nil {
				report(game.opening.Outcome, game.aces)
				ended |= 1 << index
				continue
			}
		}
		game.rounds = start.Played - p.counterAt(start.Played)
		p.lanes[index] = game
		p.load(index, start)
	}
	return ended
}

// load lays out a start in a lane whose bits are all off.
func (p *Player) load(index int, start *portable.Start) {
	g := &p.games
	scatter(g.rounds[:], index, p.counterAt(start.Played))
	sizes := 0
	var hands, draws [2]uint64
	for seat := range g.hand {
		size := len(start.Draw[seat]) + len(start.Captured[seat])
		scatter(g.hand[seat][:], index, size-1)
		scatter(g.draw[seat][:], index, len(start.Draw[seat])-1)
		sizes += size
		draws[seat] = portable.CountRanks(start.Draw[seat])
		hands[seat] = draws[seat] + portable.CountRanks(start.Captured[seat])
	}
	scatter(g.bothHands[:], index, sizes-2)
	for i := range p.ranks {
		cards := &p.ranks[i]
		at := 4 * cards.rank & 63
		cards.all.set(index, (hands[0]+hands[1])>>at)
		cards.first.set(index, hands[0]>>at)
		cards.notSeconds.set(index, hands[0]>>at) // the table is empty
		cards.draw[0].count.set(index, draws[0]>>at)
		cards.draw[1].count.set(index, draws[1]>>at)
	}
}
