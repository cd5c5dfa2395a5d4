package dealfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	war "cardsofwar.example/war.git"
)

// word is what stands between two separators.
type word struct {
	line int
	text string
}

// hand is the part of a file that should be one player's cards.
type hand struct {
	line  int
	name  string
	words []word
	gap   bool // an empty cell stands between two words
}

// findHands drops the titles and returns at least one hand. Whether the words
// of the hands are cards, and whether there are two, is left to the caller.
func findHands(lines []line) ([]hand, error) {
	rows := make([]hand, len(lines))
	for i, line := range lines {
		rows[i] = splitRow(line)
	}
	if len(rows) > war.MaxHand && isCodinGame(rows) {
		return splitCodinGame(rows) // or a count over the limit would pass for a title
	}
	first := slices.IndexFunc(rows, func(row hand) bool { return !row.isTitle() })
	if first < 0 {
		return nil, refuseTitles(rows)
	}
	titles, hands := rows[:first], rows[first:]
	if isCodinGame(hands) {
		return splitCodinGame(hands)
	}
	if len(hands) == 1 && len(titles) > 0 {
		return nil, titles[len(titles)-1].refuse(TitleOrHand)
	}
	return hands, checkNames(hands)
}

var emptyCell = regexp.MustCompile(`[,;][ "]*[,;]`)

func splitRow(l line) hand {
	row := hand{line: l.number}
	name, cards, named := strings.Cut(l.text, ":")
	if named {
		row.name = strings.Join(strings.Fields(strings.TrimFunc(name, isSeparator)), " ")
	} else {
		cards = l.text
	}
	row.gap = emptyCell.MatchString(strings.TrimFunc(cards, isSeparator))
	for text := range strings.FieldsFuncSeq(cards, isSeparator) {
		row.words = append(row.words, word{l.number, text})
	}
	return row
}

// isTitle reports whether a row is mostly prose. A doubtful row counts as a
// hand, because an error does less harm than a hand skipped in silence.
func (h hand) isTitle() bool {
	if n, ok := h.number(); ok && n <= war.MaxHand {
		return false
	}
	var prose, cards, suited int
	for _, word := range h.words {
		if !resemblesCard(word.text) {
			prose++
			continue
		}
		cards++
		if card, _ := parseCard(word.text); card.Suit() != war.NoSuit {
			suited++
		}
	}
	return cards == 0 || prose >= cards && prose > suited
}

// refuse blames the row's first word that is not a card.
func (h hand) refuse(cause Cause) Problem {
	for _, word := range h.words {
		if _, ok := parseCard(word.text); !ok {
			return word.problem(cause)
		}
	}
	return Problem{Line: h.line, Cause: EmptyHand}
}

func refuseTitles(titles []hand) Problem {
	if len(titles) < players {
		return Problem{Cause: NoHands}
	}
	return titles[len(titles)-players].refuse(UnknownCard)
}

// checkNames catches a name that lacks its colon, and a colon typed for a
// semicolon, which would turn the cards before it into a name. Initials such as
// "JD:" pass for a name when every hand has one.
func checkNames(hands []hand) error {
	hands = hands[:min(len(hands), players)]
	allNamed := !slices.ContainsFunc(hands, func(h hand) bool { return h.name == "" })
	for _, h := range hands {
		if cards := trailingCards(h.name); cards > 1 || cards == 1 && !allNamed {
			return word{h.line, h.name}.problem(StrayColon)
		}
		if h.name == "" && len(h.words) > 1 && resemblesName(h.words[0].text) {
			return h.words[0].problem(CardOrName)
		}
	}
	return nil
}

// trailingCards counts the cards that end a name. The number in "Player 2" is none.
func trailingCards(name string) (cards int) {
	words := strings.FieldsFunc(name, isSeparator)
	for _, text := range slices.Backward(words) {
		_, ok := parseCard(text)
		if !ok && cards == 1 {
			return 0
		}
		if !ok {
			break
		}
		cards++
	}
	return cards
}

func resemblesName(text string) bool {
	return !resemblesCard(text) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}
