package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/recap"
	"cardsofwar.example/war.git/internal/words/story"
)

type replayCommand struct {
	dealFlags
	json, log   bool
	moves, bots string
}

func newReplayCommand(p *i18n.Printer) *cobra.Command {
	var flags replayCommand
	cmd := &cobra.Command{
		Use:   "replay [FILE]",
		Short: "Play a seed or a deal file to its end",
		Long: `Play one game to its end and tell its story.

FILE has a line of cards for each player, top card first:

  AS 10H 7C
  KD 10S 2C

"-" is standard input. Without a file, --seed deals the cards. In Treasure and
Tactics, --moves are played first, and --bots finish the game.`,
		Example: `  war replay --seed war
  war replay deal.txt --rules pyanitsa --log
  war replay - --rules codingame --json < puzzle.txt
  war replay --seed war --rule players=4
  war replay --seed war --rules treasure --bots hard,medium --log`,
		Args: cobra.MaximumNArgs(1),
		RunE: flags.run,
	}
	flags.register(command{p, cmd}, "classic")
	flags.addBots(&flags.bots)
	cmd.Flags().StringVar(&flags.moves, "moves", "",
		"in a game with choices, both players' `CARDS`, in the order played")
	complete(cmd, "moves", cobra.NoFileCompletions)
	cmd.Flags().BoolVar(&flags.json, "json", false, "print JSON instead of a story")
	cmd.Flags().BoolVar(&flags.log, "log", false, "print a line for every round")
	return cmd
}

func (f *replayCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 && f.seed == "" {
		return f.refuse("cli.nothing-to-replay")
	}
	game, names, err := f.deal(args)
	if err != nil {
		return err
	}
	if err := f.choose(game); err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	teller := story.New(f.Printer, game.Rules(), names, 0)
	switch {
	case f.json:
		if f.log {
			writeRounds(out, game, roundJSON)
		}
		fmt.Fprintf(out, "%s\n", resultJSON(game))
	case f.log:
		writeRounds(out, game, teller.Round)
		fmt.Fprintln(out, teller.Ending(game.Finish()))
	default:
		writeStory(out, game, teller)
	}
	return out.Flush() // it reports any earlier fault of writing too
}

// choose makes the moves of a game with choices, all the way to its end.
func (f *replayCommand) choose(game *war.Game) error {
	bots, err := f.botsFor(f.bots, game.Rules().Kind().HasChoices())
	defer bots.close()
	if err == nil {
		err = f.playMoves(game, f.moves)
	}
	for err == nil && game.Turn() != 0 {
		var player seatPlayer // the default bot
		if bots != nil {
			player = bots[game.Turn()-1]
		}
		var move war.Move
		if move, err = player.move(game.View(game.Turn())); err == nil {
			_, _, err = game.Apply(game.Turn(), move)
		}
	}
	return f.explainProgram(err, game.Seed())
}

func writeRounds(out io.Writer, game *war.Game, line func(war.Round) string) {
	for round := range game.Restarted().Replay(game.History()) {
		if _, err := fmt.Fprintln(out, line(round)); err != nil {
			return
		}
	}
}

// roundJSON has only the fields that the manual promises.
func roundJSON(round war.Round) string {
	b := wire.AppendInt([]byte(`{"round":`), round.Number)
	b = wire.AppendList(append(b, `,"table":`...), round.Table, wire.AppendCards)
	b = wire.AppendInt(append(b, `,"winner":`...), round.Winner)
	b = wire.AppendInts(append(b, `,"cards":`...), round.Cards)
	if round.Leader != 0 {
		b = wire.AppendInt(append(b, `,"leader":`...), round.Leader)
	}
	if coins := round.Facts["coins"]; coins != nil {
		b = wire.AppendInts(append(b, `,"purses":`...), round.Facts["purses"])
		b = wire.AppendInts(append(b, `,"coins":`...), coins)
	}
	return string(b) + "}"
}

func resultJSON(game *war.Game) []byte {
	text, _ := json.Marshal(struct { // numbers and strings always encode
		war.Result
		Moves []war.Move `json:"moves,omitempty"`
	}{game.Finish(), game.History()})
	return text
}

func writeStory(out io.Writer, game *war.Game, t story.Teller) {
	summary := recap.Of(game, war.MaxRounds)
	result := game.Finish()
	wars := t.T("story.no-wars")
	if result.Wars > 0 {
		wars = t.T("story.war-count", "n", result.Wars)
	}
	title := t.T("story.opening", "rules", t.Rules(), "seed", story.Printable(game.Seed()))
	opening := append([]string{title}, t.Hands(summary)...)
	if cards := game.LeftOut(); len(cards) > 0 {
		opening = append(opening, t.T("story.left-out", "cards", writeCards(cards)))
	}
	if moves := game.History(); len(moves) > 0 {
		opening = append(opening, t.T("story.moves", "cards", war.FormatMoves(moves)))
	}
	highlights := t.Highlights(summary)
	if result.Coins != nil {
		highlights = t.RichestRounds(game.View(0).Past)
	}
	for _, paragraph := range [][]string{opening, append(highlights, wars)} {
		fmt.Fprint(out, strings.Join(paragraph, "\n"), "\n\n")
	}
	fmt.Fprintln(out, t.Ending(result))
}
