package sliced

// plane holds one bit of each of 64 games.
type plane = uint64

func choose(condition, then, otherwise plane) plane { return otherwise ^ condition&(otherwise^then) }

// spread writes one number for all games, from its lowest bit up.
func spread(to []plane, number int) {
	for i := range to {
		to[i] = -plane(number >> i & 1)
	}
}

// gather reads one game's number.
func gather(from []plane, lane int) (number int) {
	for i, bit := range from {
		number |= int(bit>>(lane&63)&1) << (i & 63)
	}
	return number
}

// scatter writes one game's number, whose bits were all off.
func scatter(to []plane, lane, number int) {
	for i := range to {
		to[i] |= plane(number>>(i&63)&1) << (lane & 63)
	}
}

// replace copies a number in the games where the condition holds.
func replace(to []plane, condition plane, from []plane) {
	for i, bit := range from[:len(to)] {
		to[i] = choose(condition, bit, to[i])
	}
}

// increment adds 1 in some games, and returns those in which that overflows.
func increment(number *[5]plane, carry plane) plane {
	number[0], carry = number[0]^carry, number[0]&carry
	number[1], carry = number[1]^carry, number[1]&carry
	number[2], carry = number[2]^carry, number[2]&carry
	number[3], carry = number[3]^carry, number[3]&carry
	number[4], carry = number[4]^carry, number[4]&carry
	return carry
}

// borrow is what a digit of a-b takes from the next.
func borrow(a, b, borrowed plane) plane { return choose(a^b, b, borrowed) }

// count is the cards of one rank in a pile, from 0 to 4.
type count [3]plane

func (c *count) clear(games plane) { c[0], c[1], c[2] = c[0]&^games, c[1]&^games, c[2]&^games }

// set gives one game, whose bits were all off, the lowest count of a [portable.CountRanks].
func (c *count) set(lane int, counts uint64) {
	c[0] |= counts & 1 << (lane & 63)
	c[1] |= counts >> 1 & 1 << (lane & 63)
	c[2] |= counts >> 2 & 1 << (lane & 63)
}

// lastPlace is a pile's size less one, so that its top bit tells that the pile is empty.
type lastPlace [7]plane

func (p *lastPlace) empty() plane { return p[6] }

// rankCode says how far a rank is below the highest.
type rankCode [4]plane

func (r *rankCode) differs(other *rankCode) plane {
	return (r[0] ^ other[0]) | (r[1] ^ other[1]) | (r[2] ^ other[2]) | (r[3] ^ other[3])
}

func (r *rankCode) isBelow(other *rankCode) plane {
	return borrow(r[3], other[3], borrow(r[2], other[2], borrow(r[1], other[1], other[0]&^r[0])))
}

func (p *lastPlace) isBelow(other *lastPlace) (below plane) {
	for i := range len(p) - 1 {
		below = borrow(p[i], other[i], below)
	}
	return (below | p.empty()) &^ other.empty()
}
