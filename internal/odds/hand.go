package odds

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// hand is what a spectator knows of one player's cards. On top lie the dealt
// cards not yet shown. Under them lie packets: which cards a packet holds is
// known, their order is not. A card whose place is known is a packet of one.
type hand struct {
	hidden  int
	packets [][]war.Card
	opened  bool // the first packet is being drawn from
}

func (h *hand) count() int {
	count := h.hidden
	for _, packet := range h.packets {
		count += len(packet)
	}
	return count
}

func (h *hand) lay(card war.Card) {
	if h.hidden > 0 {
		h.hidden--
		return
	}
	h.packets[0] = without(h.packets[0], card)
	if h.opened = len(h.packets[0]) > 0; !h.opened {
		h.packets = h.packets[1:]
	}
}

func (h *hand) capture(cards []war.Card, rules war.Rules) {
	last := len(h.packets) - 1
	hasCapturedPile := last > 0 || last == 0 && !h.opened
	switch {
	case rules.Recycle == war.RecycleShuffle && hasCapturedPile:
		h.packets[last] = append(h.packets[last], cards...)
	case rules.Recycle == war.RecycleShuffle, rules.Pickup == war.PickupRandom:
		h.packets = append(h.packets, cards)
	default:
		for _, card := range cards {
			h.packets = append(h.packets, []war.Card{card})
		}
	}
}

// guess appends to draw and captured an order of the cards that fits all that is known.
func (h *hand) guess(random *portable.Rand, hidden, draw, captured []war.Card) (_, _ []war.Card) {
	draw = append(draw, hidden...)
	for i, packet := range h.packets {
		pile := &captured
		if i == 0 && h.opened {
			pile = &draw
		}
		*pile = append(*pile, packet...)
		portable.Shuffle(random, (*pile)[len(*pile)-len(packet):])
	}
	return draw, captured
}

func without(cards []war.Card, card war.Card) []war.Card {
	if i := slices.Index(cards, card); i >= 0 {
		return slices.Delete(cards, i, i+1)
	}
	return cards
}
