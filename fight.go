package war

// declareWar answers a tie: the able fighters lay their cards, or the round ends
// for want of them.
func (p *position) declareWar(tied seatSet) {
	p.wars++
	anyone := p.having(1, p.in)
	if anyone == 0 {
		p.short |= tied
		p.abandon(LastCardTie)
		return
	}
	called, full := tied, p.rules.Down+p.rules.turned()
	if p.rules.Fight == FightAll {
		called |= anyone
	}
	if lacking := called &^ p.having(full, called); lacking != 0 && p.shortRule() == ShortDraw {
		p.short |= lacking
		p.abandon(ShortWar)
		return
	}
	able := p.enlist(called, full)
	if able == 0 {
		able = p.enlist(p.having(1, p.in), full)
	}
	switch {
	case able == 0:
		p.abandon(ShortWar)
	case !able.several():
		p.win(able.first(), ShortWar)
	default:
		p.layWar(able, full)
	}
}

func (p *position) shortRule() Short {
	if p.rules.Recycle == RecycleNever {
		return ShortShrink
	}
	return p.rules.Short
}

// enlist returns those of the called who are able to fight a war of full cards.
func (p *position) enlist(called seatSet, full int) (able seatSet) {
	able = p.having(1, called)
	switch p.shortRule() {
	case ShortLastCard:
		if able != 0 {
			able = called
		}
	case ShortLose:
		var counts strengths
		for seat := range able.all {
			counts[seat] = p.has(seat)
		}
		richest := counts.best(able)
		if able = p.having(full, called); able == 0 && !richest.several() {
			able = richest
		}
		p.forfeited |= called &^ able
	}
	p.short |= called &^ able
	return able
}

func (p *position) layWar(fighters seatSet, full int) {
	size := full
	if p.shortRule() == ShortShrink {
		for seat := range fighters.all {
			size = min(size, p.has(seat))
		}
	}
	p.short |= fighters &^ p.having(min(size+1, full), fighters)
	p.lay(fighters, size)
}
