package story

import (
	"strings"

	war "cardsofwar.example/war.git"
)

// Round tells a round, wars and all, in one line.
func (t Teller) Round(round war.Round) string {
	sentences := []string{t.T("story.round", "n", round.Number)}
	for i, laying := range round.Layings {
		recycle := t.Recycle(laying.Recycled[0] >= 0, laying.Recycled[1] >= 0)
		sentences = append(sentences, t.Short(laying), recycle, t.Showdown(round, i))
	}
	return Join(append(sentences, t.Taking(round), t.Score(round.Cards))...)
}

// Showdown says how the face-up cards of a round's i-th laying compare.
func (t Teller) Showdown(round war.Round, i int) string {
	laying := round.Layings[i]
	high, low := laying.Showing[0], laying.Showing[1]
	if high.Rank() == low.Rank() {
		key := "story.tie"
		if i > 0 {
			key = "story.tie.again"
		}
		return capitalise(t.T(key, "pair", t.T(rankKey(high)+".pair")))
	}
	if round.Winner == 2 {
		high, low = low, high
	}
	beats := capitalise(t.T("round.beats", "winner", t.T(rankKey(high)), "loser", t.T(rankKey(low)+".beaten")))
	if laying.Upset {
		return t.T("story.upset", "beats", beats)
	}
	return beats + "."
}

// Short explains a war in which a player lays fewer cards than the rules ask
// for. It is empty for any other laying.
func (t Teller) Short(laying war.Laying) string {
	if !laying.Short {
		return ""
	}
	first, second := len(laying.Cards[0]), len(laying.Cards[1])
	poorer := 1
	if second < first {
		poorer = 2
	}
	switch {
	case first == second:
		return t.T("story.short", "n", first)
	case min(first, second) == 0:
		return t.About(poorer, "story.fights-on")
	}
	return t.About(poorer, "story.last-cards")
}

// Recycle says whose captured pile becomes the draw pile. It is empty if nobody's does.
func (t Teller) Recycle(first, second bool) string {
	key := "story.shuffles"
	if t.rules.Recycle == war.RecycleKeep {
		key = "story.turns"
	}
	switch {
	case first && second:
		return t.T(key + ".both")
	case first:
		return t.About(1, key)
	case second:
		return t.About(2, key)
	}
	return ""
}

// Taking says who takes the cards on the table.
func (t Teller) Taking(round war.Round) string {
	if round.Winner == 0 {
		return t.T("story.returned")
	}
	return t.takes(round.Winner, len(round.Table[0])+len(round.Table[1]))
}

func (t Teller) takes(player, cards int) string {
	return t.About(player, "story.takes", "cards", t.T("story.cards", "n", cards))
}

// Index returns a card's rank as its corner shows it.
func (t Teller) Index(card war.Card) string {
	switch rank := card.Rank(); {
	case rank == war.Joker:
		return "★"
	case rank >= war.Jack:
		return t.T("index." + rankName(card))
	}
	return rankName(card)
}

func rankKey(card war.Card) string { return "rank." + rankName(card) }

func rankName(card war.Card) string {
	if card.Rank() == war.Joker {
		return "joker"
	}
	return strings.TrimRight(card.String(), "CDHS")
}
