package portable

import (
	"math/bits"

	war "cardsofwar.example/war.git"
)

// crowdSlowness is roughly how many rounds for two a round of a crowd costs.
const crowdSlowness = 5

// crowdPlayer plays for any number of seats. Once only two have cards, it hands the
// game to a faster player, if it has one.
type crowdPlayer struct {
	rules      war.Rules
	random     *Rand
	strengths  strengths
	flipOrders [war.MaxPlayers][war.MaxPlayers]uint8 // by winner, the seats in the order of picking up
	pair       Player
	cycles     Player // plays from the start again when a game looks like cycling
	work       int

	stacks  [war.MaxPlayers]stack
	showing [war.MaxPlayers]war.Card
	pot     Pot[war.Card]
	rest    Start
}

func newCrowdPlayer(rules war.Rules, random *Rand) *crowdPlayer {
	c := &crowdPlayer{rules: rules, random: random, strengths: strengthsOf(rules)}
	var flip Pot[uint8]
	flip.BeginLaying()
	for seat := range c.stacks {
		flip.Lay(seat, uint8(seat))
	}
	for winner := range c.flipOrders {
		flip.AppendTo(c.flipOrders[winner][:0], rules.Pickup, winner)
	}
	if rules.Seats() > 2 {
		c.pair = newPairPlayer(rules, random)
	}
	if rules.CanCycle() {
		c.cycles = NewEnginePlayer(rules, random)
	}
	return c
}

func (c *crowdPlayer) Work() int {
	work := c.work
	for _, helper := range []Player{c.pair, c.cycles} {
		if helper != nil {
			work += helper.Work()
		}
	}
	return work
}

func (c *crowdPlayer) Play(start *Start) Outcome {
	cards := 0
	for seat := range c.stacks {
		c.stacks[seat].load(start.Draw[seat], start.Captured[seat])
		cards += c.stacks[seat].count()
	}
	o, last := Outcome{Rounds: start.Played}, LastRound(c.rules)
	for in := c.having(1, everyone); o.Rounds < last; {
		switch {
		case in.count() == 2 && c.pair != nil:
			return c.handOver(start, o, in)
		case c.cycles != nil && o.Rounds-start.Played > cards*cards:
			return c.cycles.Play(start)
		}
		o.Rounds++
		c.work += crowdSlowness
		if !c.playRound(in, &o) {
			return o
		}
		before := in
		if in = c.having(1, in); in.count() == 1 || in != before && c.rules.Until == war.UntilFirstOut {
			break
		}
	}
	o.Winner = Richest(c.counts(everyone))
	return o
}

func (c *crowdPlayer) handOver(start *Start, soFar Outcome, two seatSet) Outcome {
	seats := [...]int{two.first(), two.rest().first()}
	c.rest.Played, c.rest.CountCycle = soFar.Rounds, start.CountCycle
	for i, seat := range seats {
		s := &c.stacks[seat]
		c.rest.Draw[i], c.rest.Captured[i] = s.draw[s.top:], s.captured
	}
	o := c.pair.Play(&c.rest)
	if o.Winner != 0 {
		o.Winner = seats[o.Winner-1] + 1
	}
	if !o.Cycle || start.CountCycle {
		o.Wars += soFar.Wars
	}
	return o
}

// playRound reports whether someone won the round. If not, the game is drawn.
func (c *crowdPlayer) playRound(in seatSet, o *Outcome) bool {
	for seats := in; seats != 0; seats = seats.rest() {
		c.turn(seats.first())
	}
	best := c.strengths.best(&c.showing, in)
	if best.rest() == 0 {
		c.pickUpFlip(best.first(), in)
		return true
	}
	c.pot.Clear()
	c.pot.BeginLaying()
	for seats := in; seats != 0; seats = seats.rest() {
		c.pot.Lay(seats.first(), c.showing[seats.first()])
	}
	var forfeited seatSet
	for best.rest() != 0 {
		o.Wars++
		if c.rules.Fight == war.FightAll {
			best |= c.having(1, in&^forfeited)
		}
		able := c.able(best, &forfeited)
		if able == 0 && c.rules.Short != war.ShortDraw {
			able = c.able(c.having(1, in&^forfeited), &forfeited)
		}
		if best = able; able.rest() != 0 {
			c.lay(able, c.warSize(able))
			best = c.strengths.best(&c.showing, able)
		}
	}
	if best != 0 {
		c.pickUp(best.first(), forfeited)
	}
	return best != 0
}

// able returns those of the fighters that the rule short lets fight.
func (c *crowdPlayer) able(fighters seatSet, forfeited *seatSet) seatSet {
	rich := c.having(c.rules.Down+1, fighters)
	switch {
	case rich == fighters:
		return fighters
	case c.rules.Short == war.ShortDraw:
		return 0
	case c.rules.Short == war.ShortLose:
		if richest := Richest(c.counts(fighters)); rich == 0 && richest != 0 {
			rich = 1 << (richest - 1)
		}
		*forfeited |= fighters &^ rich
		return rich
	case c.rules.Short == war.ShortLastCard && c.having(1, fighters) != 0:
		return fighters
	}
	return c.having(1, fighters)
}

func (c *crowdPlayer) warSize(fighters seatSet) int {
	size := c.rules.Down + 1
	for ; c.rules.Short == war.ShortShrink && fighters != 0; fighters = fighters.rest() {
		size = min(size, c.stacks[fighters.first()].count())
	}
	return size
}

func (c *crowdPlayer) lay(fighters seatSet, size int) {
	c.pot.BeginLaying()
	for ; fighters != 0; fighters = fighters.rest() {
		seat := fighters.first()
		for range min(size, c.stacks[seat].count()) {
			c.turn(seat)
			c.pot.Lay(seat, c.showing[seat])
		}
	}
}

func (c *crowdPlayer) turn(seat int) {
	s := &c.stacks[seat]
	if s.top == len(s.draw) {
		if s.recycle(); c.rules.Recycle == war.RecycleShuffle {
			Shuffle(c.random, s.draw)
		}
	}
	c.showing[seat] = s.draw[s.top]
	s.top++
}

// pickUpFlip is pickUp for a round without a war, with no branch that depends on who won.
func (c *crowdPlayer) pickUpFlip(winner int, in seatSet) {
	s := &c.stacks[winner]
	before := len(s.captured)
	end, pile := before, append(s.captured, 0, 0, 0, 0, 0)
	for _, seat := range &c.flipOrders[winner] {
		pile[end] = c.showing[seat%war.MaxPlayers]
		end += int(in >> (seat & 7) & 1)
	}
	if s.captured = pile[:end]; c.rules.Pickup == war.PickupRandom {
		Shuffle(c.random, pile[before:end])
	}
}

func (c *crowdPlayer) pickUp(winner int, forfeited seatSet) {
	pile := c.stacks[winner].captured
	before := len(pile)
	pile = c.pot.AppendTo(pile, c.rules.Pickup, winner)
	if c.rules.Pickup == war.PickupRandom {
		Shuffle(c.random, pile[before:])
	}
	for ; forfeited != 0; forfeited = forfeited.rest() {
		s := &c.stacks[forfeited.first()]
		pile = append(append(pile, s.draw[s.top:]...), s.captured...)
		s.load(nil, nil)
	}
	c.stacks[winner].captured = pile
}

func (c *crowdPlayer) having(cards int, seats seatSet) seatSet {
	has := func(seat int) seatSet {
		return seatSet(uint(cards-1-c.stacks[seat].count())>>(bits.UintSize-1)) << seat
	}
	return (has(0) | has(1) | has(2) | has(3)) & seats
}

func (c *crowdPlayer) counts(seats seatSet) (counts [war.MaxPlayers]int) {
	for ; seats != 0; seats = seats.rest() {
		counts[seats.first()] = c.stacks[seats.first()].count()
	}
	return counts
}
