package bot

import (
	"errors"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

// Sight is all that a bot uses of a player's view.
type Sight struct {
	Rules  war.Rules
	Player int // 1 or 2
	Dealt  [2]int
	Hand   []war.Card
	Moves  []war.Card
	Tables [][2][]war.Card // each player's cards in each finished round
}

// SightOf returns the sight in a view.
func SightOf(view war.View) Sight {
	sight := Sight{Rules: view.Rules, Player: view.Player, Hand: view.Hand, Moves: view.Moves}
	if view.Turn == 0 {
		return sight
	}
	for _, round := range view.Past {
		sight.Tables = append(sight.Tables, [2][]war.Card(round.Table))
	}
	for seat := range sight.Dealt {
		sight.Dealt[seat] = view.Held[seat] + view.Piles[seat]
		if len(view.Open.Table) > 0 {
			sight.Dealt[seat] += len(view.Open.Table[seat])
		}
		for _, table := range sight.Tables {
			sight.Dealt[seat] += len(table[seat])
		}
	}
	return sight
}

var (
	errNotToMove  = errors.New("that player has no card to choose")
	errNoSuchGame = errors.New("the hand, the moves and the rounds are not of one game")
)

// mind is a sight in the model's terms: what a player knows when it must move.
type mind struct {
	model.Table
	sight  Sight
	deck   []war.Card
	levels [war.Joker + 1]model.Level // by rank
	hand   model.Set
	theirs []theirMove // oldest first
	unseen unseen
	random model.Rand
}

// theirMove is a card that the other player chose, and what that player saw.
type theirMove struct {
	card  model.Level
	table model.Table
	mine  model.Set // my cards not yet shown, as far as they could be counted
}

func newMind(sight Sight) (*mind, error) {
	rules := sight.Rules
	if rules.Validate() != nil || rules.Hand == 0 || sight.Player < 1 || sight.Player > 2 || min(sight.Dealt[0], sight.Dealt[1]) < 1 {
		return nil, errNotToMove
	}
	m := &mind{sight: sight, deck: rules.Cards()}
	for _, card := range m.deck {
		m.levels[card.Rank()] = model.Level(rules.Value(card.Rank()) - rules.Value(m.deck[0].Rank()))
	}
	top := m.level(m.deck[len(m.deck)-1])
	m.Table = model.NewTable(model.Rules{Hand: rules.Hand, Down: rules.Down, Limit: rules.Limit, Top: top, Upset: rules.Upset}, sight.Dealt)
	if err := m.replay(); err != nil {
		return nil, err
	}
	m.hand = m.set(sight.Hand)
	m.random.Mix(int(m.hand >> 28))
	m.random.Mix(int(m.hand & (1<<28 - 1)))
	return m, nil
}

// replay follows the moves from the deal, counting the cards as they are shown.
func (m *mind) replay() error {
	me, tables := m.sight.Player-1, m.sight.Tables
	var shown, open [2][]war.Card // in finished rounds, and face up in this one
	for i, card := range m.sight.Moves {
		if m.Over || !m.sight.Rules.Allows(card) {
			return errNoSuchGame
		}
		if m.Turn != me && len(m.sight.Moves)-i <= 2*remembered {
			m.theirs = append(m.theirs, theirMove{m.level(card), m.Table, m.countable(me, shown, open)})
		}
		open[m.Turn] = append(open[m.Turn], card)
		m.random.Mix(int(m.level(card)))
		round, stake := m.Rounds, m.Stake
		if m.Play(m.level(card)); m.Rounds == round {
			continue
		}
		for seat := range shown {
			if round >= len(tables) || len(tables[round][seat]) != stake+1 {
				return errNoSuchGame
			}
			shown[seat], open[seat] = append(shown[seat], tables[round][seat]...), nil
		}
	}
	if m.Over || m.Turn != me {
		return errNotToMove
	}
	seen := [2][]war.Card{append(shown[0], open[0]...), append(shown[1], open[1]...)}
	seen[me] = append(seen[me], m.sight.Hand...)
	foreign := func(card war.Card) bool { return !m.sight.Rules.Allows(card) }
	if len(m.sight.Hand) != m.Held[me] || slices.ContainsFunc(seen[0], foreign) || slices.ContainsFunc(seen[1], foreign) {
		return errNoSuchGame
	}
	m.countUnseen(seen, m.Stake-min(len(open[0]), len(open[1])))
	return nil
}

func (m *mind) level(card war.Card) model.Level { return m.levels[card.Rank()] }

func (m *mind) set(cards []war.Card) (set model.Set) {
	for _, card := range cards {
		set += model.One(m.level(card))
	}
	return set
}

// card returns the hand's card of that level; of several, the first by suit.
func (m *mind) card(level model.Level) war.Card {
	return slices.Min(slices.DeleteFunc(slices.Clone(m.sight.Hand), func(card war.Card) bool { return m.level(card) != level }))
}
