package cli

import (
	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

type hintCommand struct {
	dealFlags
	moves   string
	adviser bot.Bot
	json    bool
}

func newHintCommand(p *i18n.Printer) *cobra.Command {
	var flags hintCommand
	cmd := &cobra.Command{
		Use:   "hint [FILE]",
		Short: "Ask a computer player for the next card, and why",
		Long: `Print the card that a computer player would choose next in Tactics or Treasure, and why.

The cards come from FILE, as in war replay, or else from --seed. The computer
sees only what the player to move can see, and the same things seen always
give the same card.`,
		Example: `  war hint --seed war
  war hint --seed war --moves "2H 3C JS" --bot medium
  war hint deal.txt --moves "5H" --json
  war hint --seed war --rules treasure`,
		Args: cobra.MaximumNArgs(1),
		RunE: flags.run,
	}
	flags.register(command{p, cmd}, "tactics")
	flags.addBot(&flags.adviser, "hard", "the computer player's `NAME`", bot.Names())
	cmd.Flags().StringVar(&flags.moves, "moves", "", "the `CARDS` chosen so far, both players', in the order played")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print JSON instead of a sentence")
	complete(cmd, "moves", cobra.NoFileCompletions)
	return cmd
}

func (f *hintCommand) run(_ *cobra.Command, args []string) error {
	if len(args) == 0 && f.seed == "" {
		return f.refuse("hint.no-game")
	}
	game, names, err := f.deal(args)
	if err != nil {
		return err
	}
	if !bot.Knows(game.Rules()) {
		return f.refuse("hint.no-choices")
	}
	if err := f.playMoves(game, f.moves); err != nil {
		return err
	}
	if game.Turn() == 0 {
		return f.refuse("hint.over")
	}
	view := game.View(game.Turn())
	advice, err := f.adviser.Explain(bot.SightOf(view))
	if err != nil {
		return err
	}
	card, why := advice.Card, f.T(advice.Why.Key, advice.Why.Pairs()...)
	if f.json {
		return f.printJSON(struct {
			Player int      `json:"player"`
			Card   war.Card `json:"card"`
			Why    string   `json:"why"`
		}{view.Turn, card, why})
	}
	key := "hint.answer"
	if view.Led == 0 {
		key = "hint.lead"
	}
	name := story.New(f.Printer, game.Rules(), names, 0).Name(view.Turn)
	move := f.T(key, "name", name, "hand", writeCards(view.Hand), "led", view.Led, "card", card)
	return f.print(move + " " + why + "\n")
}
