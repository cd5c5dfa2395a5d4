package room

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cardsofwar.example/war.git/internal/words/i18n"
)

// byteOrderMark is how Excel tells UTF-8 from the system's old encoding.
const byteOrderMark = "\uFEFF"

// results writes a header, and a row for each member.
func (snap *snapshot) results(p *i18n.Printer) []byte {
	table := snap.tournamentResults
	if snap.state.Kind == Lesson {
		table = snap.lessonResults
	}
	columns, rows := table(p)
	for i, column := range columns {
		columns[i] = p.T("room-results." + column)
	}
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	if p.Lang() == "ru" { // where the comma is the decimal mark, spreadsheets split at semicolons
		writer.Comma = ';'
	}
	_ = writer.WriteAll(append([][]string{columns}, rows...)) // a buffer takes everything
	return file.Bytes()
}

func (snap *snapshot) tournamentResults(*i18n.Printer) (columns []string, rows [][]string) {
	scores := snap.state.scores()
	for _, position := range snap.state.standings() {
		m, games := snap.members[position], len(scores[position].opponents)
		row := rowOf(m.Label, m.Place, m.Points, games, m.Wins, m.Draws, games-m.Wins-m.Draws)
		if m.Place == 0 {
			row[1] = ""
		}
		rows = append(rows, row)
	}
	return []string{"name", "place", "points", "games", "wins", "draws", "losses"}, rows
}

func (snap *snapshot) lessonResults(p *i18n.Printer) (columns []string, rows [][]string) {
	for _, position := range snap.state.roster() {
		marks := snap.marks(position)
		var missed []string
		for _, fact := range marks.Missed {
			missed = append(missed, writeFact(fact))
		}
		row := rowOf(snap.members[position].Label, marks.Sums.Right, marks.Sums.Asked,
			marks.Comparisons.Right, marks.Comparisons.Asked, marks.Done, marks.Total)
		finished := p.T("room-results.finished-" + strconv.FormatBool(marks.Finished))
		rows = append(rows, append(row, finished, strings.Join(missed, " | ")))
	}
	return []string{
		"name", "sums-right", "sums", "comparisons-right", "comparisons", "done", "total", "finished", "missed",
	}, rows
}

func rowOf(name string, numbers ...int) []string {
	row := []string{asText(name)}
	for _, number := range numbers {
		row = append(row, strconv.Itoa(number))
	}
	return row
}

// formulaStart also looks after each separator, since a spreadsheet may split at the one that was not meant.
var formulaStart = regexp.MustCompile(`(^|[,;])([ "]*[-=+@＝＋－＠])`)

// asText keeps a spreadsheet from reading a name as a formula, a number or a date.
func asText(name string) string {
	name = formulaStart.ReplaceAllString(name, "$1'$2")
	if name[0] != '\'' && !strings.ContainsFunc(name, unicode.IsLetter) && strings.ContainsAny(name, "0123456789") {
		return "'" + name
	}
	return name
}

// signs have a fraction slash, because a spreadsheet takes 3/4 for a date.
var signs = map[string]string{"sum": " + ", "difference": " − ", "product": " × ", "fraction": "⁄"}

// writeFact turns "product 7 8" into "7 × 8", and a comparison into "2 × 3 ? 7 × 8".
func writeFact(fact string) string {
	operation, rest, _ := strings.Cut(fact, " ")
	sign, isKnown := signs[operation]
	if !isKnown {
		return fact
	}
	var sides []string
	for numbers := range slices.Chunk(strings.Fields(rest), 2) {
		if operation == "difference" { // a fact names the smaller card first
			slices.Reverse(numbers)
		}
		sides = append(sides, strings.Join(numbers, sign))
	}
	return strings.Join(sides, " ? ")
}
