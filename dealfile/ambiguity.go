package dealfile

import (
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
)

// These checks find files that can be read in two ways.

// checkCounts finds hands whose first cards may all be counts of the cards after them.
func (f *file) checkCounts(hands ...row) {
	if len(hands) > 0 && !slices.ContainsFunc(hands, func(hand row) bool { return !hand.startsWithCount() }) {
		f.ambiguous(hands[0].words[0].problem(CountOrCard))
	}
}

func (r row) startsWithCount() bool {
	return !r.isList && len(r.words) > 1 && strings.TrimLeft(r.words[0].text, "0") == strconv.Itoa(len(r.words)-1)
}

// checkCodinGameCounts finds CodinGame's form in what may also be a card a line,
// with an empty line between the hands.
func (f *file) checkCodinGameCounts(rows []row) {
	hands := cutBefore(rows, func(r row) bool { return r.afterBlank })
	tellsThemApart := func(w word) bool { return w.isUnknown() || w.suit != war.NoSuit }
	if len(hands) == f.players && !slices.ContainsFunc(wordsOf(rows), tellsThemApart) {
		f.ambiguous(rows[0].words[0].problem(CountOrCard))
	}
}

// checkSquare finds as many rows as columns, with a name above each column.
func (f *file) checkSquare(titles, body []row) {
	breaksSquare := func(r row) bool { return r.name != "" || len(r.words) != f.players }
	if len(body) == f.players && !slices.ContainsFunc(body, breaksSquare) && f.columnNames(titles, false) != nil {
		f.ambiguous(Problem{Line: titles[len(titles)-1].line, Cause: RowsOrColumns})
	}
}

// checkTitles finds a title of a plain file that is all cards in the notation of the spelled rows.
func (f *file) checkTitles(spelled, plainTitles []row) {
	for _, r := range spelled {
		if len(plainTitles) == 0 || r.line > plainTitles[len(plainTitles)-1].line {
			break
		}
		if len(r.words) > 0 && !r.isTitle() && !slices.ContainsFunc(r.words, word.isUnknown) {
			f.ambiguous(r.words[0].problem(TitleOrCards))
		}
	}
}

// checkTens finds a Latin T in a file where nothing shows it to be a ten, and not a Russian ace.
func (f *file) checkTens(hands []row) {
	words := wordsOf(hands)
	isEnglish := func(w word) bool {
		return w.rank == war.Ace || (w.rank == war.Jack || w.rank == war.Queen) && strings.ContainsAny(w.text, "JQjq")
	}
	i := slices.IndexFunc(words, func(w word) bool { return w.latinT })
	if i >= 0 && !slices.ContainsFunc(words, isEnglish) {
		f.ambiguous(words[i].problem(TenOrAce))
	}
}
