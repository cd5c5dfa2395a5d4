package bridge

import (
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/campaign"
)

// request reads a verb's arguments in order.
type request struct {
	bridge *Bridge
	unread string
}

func (r *request) line() (line string) {
	line, r.unread, _ = strings.Cut(r.unread, "\n")
	return line
}

func (r *request) rest() (text string) {
	text, r.unread = r.unread, ""
	return text
}

func (r *request) rules() war.Rules { return checked(campaign.ParseRules(r.line())) }

func (r *request) number() int { return parseNumber(r.line()) }

func (r *request) numbers() []int { return parseNumbers(strings.Fields(r.line())) }

func parseNumber(text string) int {
	number, err := strconv.Atoi(text)
	require(err == nil && number >= 0, "bad number "+strconv.Quote(text))
	return number
}

func parseNumbers(texts []string) (numbers []int) {
	for _, text := range texts {
		numbers = append(numbers, parseNumber(text))
	}
	return numbers
}

func (r *request) cards() []war.Card { return checked(war.ParseHand(r.line())) }

// deal is everything that makes a game.
type deal struct {
	rules war.Rules
	moves []war.Move
	seed  string
}

// deal reads the last arguments: rules, moves and a seed.
func (r *request) deal() deal { return deal{r.rules(), war.ParseMoves(r.line()), r.rest()} }

// game reads a deal, and returns its game after the deal's moves. One without moves is as dealt.
func (r *request) game() *war.Game {
	deal := r.deal()
	game := checked(war.New(deal.rules, deal.seed))
	if len(deal.moves) > 0 {
		check(game.PlayTo(war.MaxRounds, deal.moves))
	}
	return game
}
