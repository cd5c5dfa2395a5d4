package dealfile

import (
	"slices"
	"strings"
	"unicode"

	war "cardsofwar.example/war.git"
)

// plainLayout drops the titles and returns at least one hand: a hand a row, or
// CodinGame's. Whether they hold cards, and how many there are, is left to the caller.
func (f *file) plainLayout(rows []row) ([]row, error) {
	if len(rows) > war.MaxHand && isCodinGame(rows) {
		return splitCodinGame(rows) // or a count over the limit would pass for a title
	}
	titles, body := cutTitles(rows)
	switch {
	case len(body) == 0:
		return nil, f.refuseTitles(titles)
	case isCodinGame(body):
		f.checkCodinGameCounts(body)
		return splitCodinGame(body)
	case len(body) == 1 && len(titles) > 0:
		return nil, titles[len(titles)-1].refuse(TitleOrHand)
	}
	f.checkSquare(titles, body)
	f.checkCounts(body...)
	markLateStarts(body)
	return body, checkNames(body[:min(len(body), f.players)])
}

// anyLayout tries the layouts in which a hand is not one row. Each returns no
// hands and no error for a file that is not laid out its way.
func (f *file) anyLayout(rows []row) ([]row, error) {
	titles, body := cutTitles(rows)
	if len(body) == 0 || len(body) == f.players || fitsCodinGame(body, f.players) {
		return f.plainLayout(rows)
	}
	if hands := f.oneList(body); hands != nil {
		return hands, nil
	}
	for _, layout := range []func(titles, body []row) ([]row, error){f.columns, f.blocks} {
		if hands, err := layout(titles, body); hands != nil || err != nil {
			f.checkCounts(hands...)
			return hands, err
		}
	}
	return f.plainLayout(rows)
}

// markLateStarts finds the rows of a spreadsheet whose top card may be missing: another row starts further left.
func markLateStarts(rows []row) {
	if slices.ContainsFunc(rows, func(r row) bool { return hasName(r) || r.isList || len(r.words) == 0 }) {
		return
	}
	leftmost := slices.MinFunc(rows, func(a, b row) int { return a.words[0].cell - b.words[0].cell }).words[0].cell
	for i, r := range rows {
		rows[i].gap = r.gap || r.words[0].cell > leftmost
	}
}

func cutTitles(rows []row) (titles, body []row) {
	first := slices.IndexFunc(rows, func(r row) bool { return !r.isTitle() })
	if first < 0 {
		return rows, nil
	}
	return rows[:first], rows[first:]
}

func (f *file) refuseTitles(titles []row) Problem {
	if len(titles) < f.players {
		return Problem{Cause: NoHands}
	}
	return titles[len(titles)-f.players].refuse(UnknownCard)
}

// checkNames catches a name that lacks its colon, and a colon typed for a
// semicolon, which would turn the cards before it into a name. Initials such as
// "JD:" pass for a name when every hand has one.
func checkNames(hands []row) error {
	allNamed := !slices.ContainsFunc(hands, func(h row) bool { return h.name == "" })
	for _, h := range hands {
		if cards := trailingCards(h.name); cards > 1 || cards == 1 && !allNamed {
			return word{line: h.line, text: h.name}.problem(StrayColon)
		}
		if h.name == "" && len(h.words) > 1 && h.words[0].isUnknown() && resemblesName(h.words[0].text) {
			return h.words[0].problem(CardOrName)
		}
	}
	return nil
}

// trailingCards counts the cards that end a name. The number in "Player 2" is none.
func trailingCards(name string) (cards int) {
	words := strings.FieldsFunc(name, isSeparator)
	for cards < len(words) && isPlainCard(words[len(words)-1-cards]) {
		cards++
	}
	if cards == 1 && len(words) > 1 {
		return 0
	}
	return cards
}

func resemblesName(text string) bool { return !resemblesCard(text) && isLetters(text) }

func isLetters(text string) bool { return strings.TrimFunc(text, unicode.IsLetter) == "" }
