package portable

import war "cardsofwar.example/war.git"

// tableRoundCost is roughly how many rounds for two one round of a Table costs.
const tableRoundCost = 3

// Table is the Player for any number of seats. Under [war.RecycleShuffle] it ignores the
// order of a Start's piles, as if they too were shuffled.
type Table struct {
	rules      war.Rules
	random     *Rand
	strengths  strengths
	flipOrders [war.MaxPlayers][war.MaxPlayers]uint8 // by winner, the seats in the order of picking up
	pair       Player                                // takes over a game for more once only two have cards
	cycles     Player                                // plays from the start again when a game looks like cycling
	work       int

	showing [war.MaxPlayers]war.Card
	pot     Pot[war.Card]
	heap    []war.Card // stands in for the pot where the order of picking up means nothing
	rest    Start
	stacks  [war.MaxPlayers]stack
}

// NewTable returns a Table for rules that [Supports] accepts.
func NewTable(rules war.Rules, random *Rand) *Table {
	t := &Table{rules: rules, random: random}
	t.strengths.fill(rules)
	flip := Pot[uint8]{{{0}, {1}, {2}, {3}}} // each seat lays its own number
	for winner := range t.flipOrders {
		flip.AppendTo(t.flipOrders[winner][:0], rules.Pickup, winner)
	}
	if rules.CanCycle() {
		t.cycles = NewEnginePlayer(rules, random)
	}
	if rules.Seats() > 2 {
		rules.Players = 0
		t.pair = New(rules, random)
	}
	return t
}

// Work is as in [Player].
func (t *Table) Work() int {
	work := t.work
	for _, helper := range []Player{t.pair, t.cycles} {
		if helper != nil {
			work += helper.Work()
		}
	}
	return work
}

// Play is as in [Player].
func (t *Table) Play(start *Start) Outcome {
	if t.pair == nil {
		outcome, _ := t.playUntil(start, 1)
		return outcome
	}
	rest, before := t.PlayUntilTwo(start)
	if rest == nil {
		return before.Outcome
	}
	o := before.Then(t.pair.Play(rest))
	if o.Cycle && !start.CountCycle {
		o.Wars = 0
	}
	return o
}

// Opening is the part of a game before only two seats have cards. The zero value is that of a game for two.
type Opening struct {
	Outcome
	skipped [3]int8 // by the winner among the two, the seats before it that have gone out
}

// Then returns the whole game's outcome, given that of the rest.
func (before *Opening) Then(rest Outcome) Outcome {
	rest.Winner += int(before.skipped[rest.Winner])
	rest.Wars += before.Wars
	return rest
}

// PlayUntilTwo plays a game's opening, and returns the rest as a game for two, which the next
// call overwrites. The rest is nil if the opening was the whole game.
func (t *Table) PlayUntilTwo(start *Start) (rest *Start, before Opening) {
	var two seatSet
	if before.Outcome, two = t.playUntil(start, 2); two == 0 {
		return nil, before
	}
	t.rest.Played, t.rest.CountCycle = before.Rounds, start.CountCycle
	for i, seat := range [...]int{two.first(), two.rest().first()} {
		t.rest.Draw[i], t.rest.Captured[i] = t.stacks[seat].draw(), t.stacks[seat].captured()
		before.skipped[i+1] = int8(seat - i)
	}
	return &t.rest, before
}

// playUntil returns the seats that have cards once there are just so many, or none if the game is over.
func (t *Table) playUntil(start *Start, seats int) (o Outcome, in seatSet) {
	cards := 0
	for seat := range t.stacks {
		t.stacks[seat].load(start.Draw[seat], start.Captured[seat])
		cards += t.stacks[seat].count()
	}
	o.Rounds, in = start.Played, t.having(1, everyone)
	for last := LastRound(t.rules); o.Rounds < last; {
		switch {
		case in.count() == seats:
			return o, in
		case t.cycles != nil && o.Rounds-start.Played > cards*cards:
			return t.cycles.Play(start), 0
		}
		played, tied := t.flip(in, min(last-o.Rounds, longestStretch))
		o.Rounds += played
		t.work += played * tableRoundCost
		if tied != 0 && !t.fight(in, tied, &o) {
			return o, 0
		}
		before := in
		if in = t.having(1, in); in.count() == 1 || in != before && t.rules.Until == war.UntilFirstOut {
			break
		}
	}
	o.Winner = Richest(t.counts(everyone))
	return o, 0
}

// flip plays at least one round and at most so many. If the last one's cards tie, it leaves them showing.
func (t *Table) flip(in seatSet, rounds int) (played int, tied seatSet) {
	for seat := range t.stacks {
		t.stacks[seat].makeRoom()
	}
	if t.rules.Recycle == war.RecycleShuffle {
		return t.flipShuffled(in, rounds)
	}
	for seats := in; seats != 0; seats = seats.rest() {
		s := &t.stacks[seats.first()]
		s.toDraw()
		t.showing[seats.first()] = s.take(0)
	}
	best := t.strengths.best(&t.showing, in)
	if best.rest() != 0 {
		return 1, best
	}
	// No branch depends on who won.
	s := &t.stacks[best.first()]
	before, end := s.end, s.end
	for _, seat := range &t.flipOrders[best.first()] {
		s.cards[end&stackMask] = t.showing[seat%war.MaxPlayers]
		end += int(in >> (seat & 7) & 1)
	}
	if s.end = end; t.rules.Pickup == war.PickupRandom {
		Shuffle(t.random, s.cards[before:end])
	}
	return 1, 0
}

func (t *Table) having(cards int, seats seatSet) seatSet {
	has := func(seat int) seatSet {
		return seatSet(uint32(cards-1-t.stacks[seat].count())>>31) << seat
	}
	return (has(0) | has(1) | has(2) | has(3)) & seats
}

func (t *Table) counts(seats seatSet) (counts [war.MaxPlayers]int) {
	for ; seats != 0; seats = seats.rest() {
		counts[seats.first()] = t.stacks[seats.first()].count()
	}
	return counts
}
