package bot

import "cardsofwar.example/war.git/internal/bot/model"

// beginner knows thrift, but errs as people do. It cannot resist a war, and the
// fields say how many times in a hundred it gives in to each other temptation.
type beginner struct {
	grabsAnyCard int
	showsOff     int // leads its best card
	overpays     int // wins with its best card
}

var (
	novice = beginner{grabsAnyCard: 60, showsOff: 80, overpays: 60}.choose
	easy   = beginner{grabsAnyCard: 20, showsOff: 10, overpays: 20}.choose
)

func (b beginner) choose(m *mind) model.Level {
	best := m.hand.Highest()
	switch {
	case m.Answering && m.hand.Count(m.Led) > 0:
		return m.Led
	case m.random.Percent(b.grabsAnyCard):
		return anyCard(m)
	case !m.Answering && m.random.Percent(b.showsOff):
		return best
	case m.Answering && m.Beats(best, m.Led) && m.random.Percent(b.overpays):
		return best
	}
	return medium(m)
}

func anyCard(m *mind) model.Level { return m.hand.AppendTo(nil)[m.random.Below(m.hand.Len())] }

func medium(m *mind) model.Level { return model.Thrifty.Choose(&m.Table, m.hand) }

// tricky lays traps for those who like a war, and now and then falls back on thrift.
func tricky(m *mind) model.Level {
	const fallsBack = 30 // percent
	if m.random.Percent(fallsBack) {
		return medium(m)
	}
	return m.follow(&model.AgainstWar)
}

// expert counts cards, though it sometimes loses count, and does not look ahead.
func expert(m *mind) model.Level {
	const losesCount = 40 // percent
	if m.random.Percent(losesCount) {
		return model.Balanced.Choose(&m.Table, m.hand, m.half())
	}
	return m.follow(&model.Balanced)
}

// follow returns an instinct's card, with the other player's cards counted.
func (m *mind) follow(instinct *model.Instinct) model.Level {
	d := dealer{mind: m}
	return instinct.Choose(&m.Table, m.hand, d.deal(0).Unshown[1-m.Turn])
}

// sampler is the benchmark's opponent, and never changes: 30 deals, Medium in
// both seats, and 0.03 of a win for each card of margin.
func sampler(m *mind) model.Level {
	const deals, perCard = 30, 3 * model.Win / 100
	d, cards := dealer{mind: m}, different(m.hand)
	t := tally{cards: len(cards)}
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
	return cards[t.leader()]
}
