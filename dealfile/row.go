package dealfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
)

// word is what stands between two separators, or several such if they make one card.
type word struct {
	line int
	cell int // how many commas, semicolons and tabs stand before it
	text string
	face
}

func (w word) isUnknown() bool { return w.kind == unknown }

// row is a line in words. A layout joins rows into hands, which have the same shape.
type row struct {
	line       int
	text       string
	afterBlank bool // an empty line or a rule stands above it
	name       string
	words      []word
	gap        bool // an empty cell stands before one of the words
	isList     bool // it stood in brackets
}

var (
	emptyCell = regexp.MustCompile(`[,;][\s"]*[,;]`)
	listMark  = regexp.MustCompile(`^\s*(\d+[.)]|[-*•–—])\s+`)
)

func isDelimiter(r rune) bool { return r == ',' || r == ';' || r == '\t' }

// splitRow finds the name and the words in a row's text.
func splitRow(r row) row {
	cards := r.text
	if name, rest, named := strings.Cut(r.text, ":"); named {
		r.name, cards = cleanName(name), rest
	}
	r.gap = emptyCell.MatchString(strings.TrimFunc(cards, isSeparator))
	r.words = splitWords(r.line, cards)
	return r
}

func cleanName(text string) string {
	return strings.Join(strings.Fields(strings.TrimFunc(text, isSeparator)), " ")
}

var tabsOnly = strings.NewReplacer(",", "\t", ";", "\t")

func splitWords(line int, text string) (words []word) {
	for cell, content := range strings.Split(tabsOnly.Replace(text), "\t") {
		for text := range strings.FieldsFuncSeq(content, isSeparator) {
			words = append(words, word{line: line, cell: cell, text: text})
		}
	}
	return words
}

// plainRows reads the lines in the plain notation and no other.
func plainRows(lines []row) []row {
	rows := make([]row, len(lines))
	for i, line := range lines {
		rows[i] = splitRow(line)
		for j, word := range rows[i].words {
			rows[i].words[j].face = plainFace(word.text)
		}
	}
	return rows
}

// publishedRows returns a row for each list of a program, or else for each line,
// less the marks of a Markdown list or table. Its words are not read yet.
func (f *file) publishedRows(lines []row) []row {
	if lists := findLists(lines, f.players); lists != nil {
		return lists
	}
	var rows []row
	for _, line := range lines {
		line.text = listMark.ReplaceAllString(strings.ReplaceAll(line.text, "|", "\t"), "")
		if strings.Trim(line.text, "-: \t") != "" {
			rows = append(rows, splitRow(line))
		}
	}
	return rows
}

// isTitle reports whether a row is mostly prose. A doubtful row counts as a
// hand, because an error does less harm than a hand skipped in silence.
func (r row) isTitle() bool {
	if n, ok := r.number(); r.isList || ok && n <= war.MaxHand {
		return false
	}
	var prose, cards, suited int
	for _, word := range r.words {
		if word.isUnknown() && !resemblesCard(word.text) {
			prose++
			continue
		}
		cards++
		if word.suit != war.NoSuit {
			suited++
		}
	}
	return cards == 0 || prose >= cards && prose > suited
}

func (r row) hasSuitedCard() bool {
	return slices.ContainsFunc(r.words, func(w word) bool { return w.suit != war.NoSuit })
}

// number reads a row that holds a number and nothing else.
func (r row) number() (int, bool) {
	if r.name != "" || len(r.words) != 1 {
		return 0, false
	}
	n, err := strconv.Atoi(r.words[0].text)
	return n, err == nil && n >= 0
}

// refuse blames the row's first word that is not a card.
func (r row) refuse(cause Cause) Problem {
	if i := slices.IndexFunc(r.words, word.isUnknown); i >= 0 {
		return r.words[i].problem(cause)
	}
	return Problem{Line: r.line, Cause: EmptyHand}
}

// wordsOf returns the words of the rows, in order.
func wordsOf(rows []row) (words []word) {
	for _, r := range rows {
		words = append(words, r.words...)
	}
	return words
}
