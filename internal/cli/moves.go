package cli

import (
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
)

var plainCard = strings.NewReplacer("♣", "C", "♦", "D", "♥", "H", "♠", "S", "T", "10", "\ufe0f", "")

// listed splits a flag's value at commas and spaces.
func listed(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// playMoves plays the cards of --moves. Its errors name the move.
func (c command) playMoves(game *war.Game, moves string) error {
	for i, text := range listed(moves) {
		refuse := func(key string, pairs ...any) error {
			return c.refuse(key, append(pairs, "n", i+1, "text", text)...)
		}
		turn, move := game.Turn(), war.Move(strings.ToLower(text))
		card, notCard := war.ParseCard(plainCard.Replace(strings.ToUpper(text)))
		if notCard == nil {
			move = card.Move()
		}
		switch _, _, err := game.Apply(turn, move); {
		case err == nil:
		case !game.Rules().Kind().HasChoices():
			return refuse("moves.no-hands", "flag", "--moves")
		case turn == 0:
			return refuse("moves.too-late")
		case notCard != nil:
			return refuse("moves.not-a-card")
		default:
			return refuse("moves.not-held", "player", turn, "hand", war.FormatMoves(game.Legal(turn)))
		}
	}
	return nil
}

// writeCards writes cards in the plain notation of deal files.
func writeCards(cards []war.Card) string {
	texts := make([]string, len(cards))
	for i, card := range cards {
		texts[i] = card.String()
	}
	return strings.Join(texts, " ")
}

// completeList completes the last name of a list with commas.
func completeList(names []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (choices []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, name := range names {
			choices = append(choices, typed[:strings.LastIndex(typed, ",")+1]+name)
		}
		return choices, cobra.ShellCompDirectiveNoFileComp
	}
}
