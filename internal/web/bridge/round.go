package bridge

import (
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
)

// duel takes rules and two hands, and answers with their first round. Practice
// of Maths War has its sums scored by it, outside any dealt game.
func duel(args *request) []byte {
	rules, first, second := args.rules(), args.cards(), args.cards()
	round, _ := checked(war.NewFromHands(rules, "duel", first, second)).Next()
	return wire.AppendRound(nil, round)
}

// round reads what a spectator saw of a round: its winner, its wars and each seat's
// count after it, then each laying with its seats' cards, as in "2 1 23 29;7C/7D;2C 3C/4D AD".
func (r *request) round(rules war.Rules) war.Round {
	head, layings, _ := strings.Cut(r.line(), ";")
	numbers, seats := parseNumbers(strings.Fields(head)), rules.Seats()
	require(len(numbers) == 2+seats && numbers[0] <= seats,
		"a shown round needs its winner, its wars and a count for each seat")
	round := war.Round{Winner: numbers[0], Wars: numbers[1], Cards: numbers[2:], Table: make([][]war.Card, seats)}
	for text := range strings.SplitSeq(layings, ";") {
		laying := war.Laying{Cards: make([][]war.Card, seats), Showing: make([]war.Card, seats)}
		for seat := range seats {
			var laid string
			laid, text, _ = strings.Cut(text, "/")
			laying.Cards[seat] = checked(war.ParseHand(laid))
			if round.Table[seat] = append(round.Table[seat], laying.Cards[seat]...); len(round.Table[seat]) > 0 {
				laying.Showing[seat] = round.Table[seat][len(round.Table[seat])-1]
			}
		}
		round.Layings = append(round.Layings, laying)
	}
	return round
}
