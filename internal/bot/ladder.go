package bot

import "cardsofwar.example/war.git/internal/bot/model"

var knob = [8]int{80, 10, 25, 0, 50}

func inst() *model.Instinct {
	if knob[5] == 2 {
		return &model.AgainstWar
	}
	if knob[5] > 0 {
		return &model.AgainstThrift
	}
	return &model.Balanced
}

// novice plays as a small child does: it shows off its best card, wins with
// more than it needs, and sometimes plays whatever comes to hand.
func novice(m *mind) model.Level {
	if m.random.Percent(knob[0]) {
		return m.impulse()
	}
	return model.Thrifty.Choose(&m.Table, m.hand)
}

// easy knows that thrift pays, but is sometimes carried away.
func easy(m *mind) model.Level {
	if m.random.Percent(knob[1]) {
		return m.impulse()
	}
	return model.Thrifty.Choose(&m.Table, m.hand)
}

// impulse is the card that a beginner reaches for: a war for the fun of it, the
// biggest card that wins, or just any card.
func (m *mind) impulse() model.Level {
	switch {
	case m.Answering && m.hand.Count(m.Led) > 0:
		return m.Led
	case m.Answering && m.Beats(m.hand.Highest(), m.Led):
		return m.hand.Highest()
	}
	cards := m.hand.AppendTo(nil)
	return cards[m.random.Below(len(cards))]
}

func medium(m *mind) model.Level { return model.Thrifty.Choose(&m.Table, m.hand) }

// tricky has expert's eye for a war, but often falls back on plain thrift.
func tricky(m *mind) model.Level {
	if m.random.Percent(knob[4]) {
		return model.Thrifty.Choose(&m.Table, m.hand)
	}
	return expert(m)
}

// expert counts cards and plays by instinct, without looking ahead.
func expert(m *mind) model.Level {
	if m.random.Percent(knob[3]) {
		return model.Thrifty.Choose(&m.Table, m.hand)
	}
	d := dealer{mind: m}
	return inst().Choose(&m.Table, m.hand, d.deal(0).Unshown[1-m.Turn])
}

// sampler is the benchmark's opponent, and never changes: 30 deals, Medium in
// both seats, and 0.03 of a win for each card of margin.
func sampler(m *mind) model.Level {
	const deals, perCard = 30, 3 * model.Win / 100
	d, cards := dealer{mind: m}, different(m.hand)
	var t tally
	for range deals {
		deal := d.deal(0)
		for i, card := range cards {
			p := deal
			for p.Play(card); !p.Over; {
				p.Play(model.Thrifty.Choose(&p.Table, p.Hand()))
			}
			t.totals[i] += int64(p.Outcome(m.Turn) + perCard*p.Lead(m.Turn))
		}
	}
	return cards[t.leader(len(cards))]
}
