package story

import (
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
)

// Round tells a round, wars and all, in one line.
func (t Teller) Round(round war.Round) string {
	sentences := []string{t.T("story.round", "n", round.Number)}
	for i, laying := range round.Layings {
		recycled := make([]bool, len(laying.Recycled))
		for seat, at := range laying.Recycled {
			recycled[seat] = at >= 0
		}
		sentences = append(sentences, t.Short(laying), t.Recycle(recycled...), t.plays(round, laying))
		sentences = append(sentences, t.Showdown(round, i), t.unable(round, i))
	}
	score := t.Score(Points(round.Cards, round.Facts))
	return Join(append(sentences, t.Forfeits(round), t.Taking(round), t.Out(round), score)...)
}

// Short explains a war in which a player lays fewer cards than the rules ask
// for. It is empty for any other laying.
func (t Teller) Short(laying war.Laying) string {
	if !laying.Short {
		return ""
	}
	var sentences []string
	fewest, most := t.rules.Down+1, 0
	for seat, cards := range laying.Cards {
		if !slices.Contains(laying.Fighters, seat+1) {
			continue
		}
		fewest, most = min(fewest, len(cards)), max(most, len(cards))
		if len(cards) == 0 {
			sentences = append(sentences, t.About(seat+1, "story.fights-on"))
		} else if len(cards) <= t.rules.Down {
			sentences = append(sentences, t.About(seat+1, "story.last-cards"))
		}
	}
	if fewest == most {
		return t.T("story.short", "n", most)
	}
	return Join(sentences...)
}

// unable names those who tied in the i-th laying and could not fight on. With two
// players that ends the game, and the ending says so.
func (t Teller) unable(round war.Round, i int) string {
	if len(round.Table) == 2 || i == round.Wars {
		return ""
	}
	var sentences []string
	for _, player := range round.Layings[i].Best {
		fightsOn := i+1 < len(round.Layings) && slices.Contains(round.Layings[i+1].Fighters, player)
		if !fightsOn && slices.Contains(round.Short, player) && player != round.Winner {
			sentences = append(sentences, t.About(player, "story.unable"))
		}
	}
	return Join(sentences...)
}

// Recycle says whose captured pile becomes the draw pile, given a flag for each
// seat. It is empty if nobody's does.
func (t Teller) Recycle(recycles ...bool) string {
	key := "story.shuffles"
	if t.rules.Recycle == war.RecycleKeep {
		key = "story.turns"
	}
	if slices.Equal(recycles, []bool{true, true}) {
		return t.T(key + ".both")
	}
	var sentences []string
	for seat, does := range recycles {
		if does {
			sentences = append(sentences, t.About(seat+1, key))
		}
	}
	return Join(sentences...)
}

// Out says whom a round put out of a game for three or four. It is empty if nobody.
func (t Teller) Out(round war.Round) string {
	var sentences []string
	for _, player := range round.Out {
		if len(round.Table) > 2 && t.rules.Recycle != war.RecycleNever {
			sentences = append(sentences, t.About(player, "story.out"))
		}
	}
	return Join(sentences...)
}

// Forfeits says who gives up cards that were too few for a war. It is empty if nobody does.
func (t Teller) Forfeits(round war.Round) string {
	var sentences []string
	for seat, cards := range round.Forfeited {
		if cards > 0 {
			sentences = append(sentences, t.About(seat+1, "story.forfeits", "cards", t.T("story.cards", "n", cards)))
		}
	}
	return Join(sentences...)
}

// Points returns what the players are scored by: their coins in a game that has any, and else their cards.
func Points(cards []int, facts war.Facts) []int {
	if coins := facts["coins"]; coins != nil {
		return coins
	}
	return cards
}

// Gain returns the coins or cards that a round's winner took.
func Gain(round war.Round) int {
	if paid := round.Facts["paid"]; paid != nil && round.Winner != 0 {
		return paid[round.Winner-1]
	}
	return round.Taken
}

// Taking says who takes the round's cards or coins.
func (t Teller) Taking(round war.Round) string {
	switch forCoins := round.Facts["paid"] != nil; {
	case forCoins && round.Winner == 0:
		return t.T("story.unclaimed")
	case forCoins:
		return t.About(round.Winner, "story.takes", "cards", t.T("story.coins", "n", Gain(round)))
	case round.Winner == 0:
		return t.T("story.returned")
	}
	return t.takes(round.Winner, round.Taken)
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
