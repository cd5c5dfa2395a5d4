package war

// findCycle returns the first round after which the deal or an earlier position
// comes back, and the cycle's length; or zeros if that does not happen in time.
//
// It plays copies ahead with Brent's method. That is exact, and needs two
// positions of memory where remembering every position would need gigabytes.
func findCycle(deal *position) (round, length int) {
	behind, ahead := &position{}, &position{}
	ahead.copyFrom(deal)
	for stretch := 1; length == 0; stretch *= 2 {
		if stretch >= 2*MaxRounds {
			return 0, 0
		}
		behind.copyFrom(ahead)
		for steps := 1; steps <= stretch && length == 0; steps++ {
			if _, end := ahead.playRound(nil); end != "" {
				return 0, 0
			}
			if ahead.sameRanks(behind) {
				length = steps
			}
		}
	}

	behind.copyFrom(deal)
	ahead.copyFrom(deal)
	for range length {
		ahead.playRound(nil)
	}
	for !ahead.sameRanks(behind) {
		ahead.playRound(nil)
		behind.playRound(nil)
	}
	return ahead.rounds, length
}

func (p *position) copyFrom(other *position) {
	p.rules, p.seed, p.rounds, p.wars = other.rules, other.seed, other.rounds, other.wars
	for i := range p.seats {
		p.seats[i].copyFrom(&other.seats[i])
	}
}

func (p *position) sameRanks(other *position) bool {
	for i := range p.seats {
		mine, theirs := &p.seats[i], &other.seats[i]
		if mine.count() != theirs.count() {
			return false
		}
		for n := range mine.count() {
			if mine.card(n).Rank() != theirs.card(n).Rank() {
				return false
			}
		}
	}
	return true
}
