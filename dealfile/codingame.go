package dealfile

import (
	"slices"
	"strconv"

	war "cardsofwar.example/war.git"
)

// isCodinGame recognises the puzzle's input: a count, that many cards one a
// line, and the same again.
func isCodinGame(rows []hand) bool {
	const fewestRows = 2 * players
	_, startsWithCount := rows[0].number()
	return startsWithCount && len(rows) >= fewestRows &&
		!slices.ContainsFunc(rows, func(row hand) bool { return len(row.words) != 1 })
}

func splitCodinGame(rows []hand) ([]hand, error) {
	var hands []hand
	for len(rows) > 0 {
		head := rows[0]
		count, _ := head.number()
		if count > war.MaxHand {
			return nil, Problem{Line: head.line, Cause: TooManyCards}
		}
		if count >= len(rows) {
			return nil, head.words[0].problem(WrongCount)
		}
		next := hand{line: head.line}
		for _, row := range rows[1 : 1+count] {
			next.words = append(next.words, row.words[0])
		}
		hands, rows = append(hands, next), rows[1+count:]
		if len(rows) > 0 {
			if _, isCount := rows[0].number(); !isCount {
				return nil, head.words[0].problem(WrongCount)
			}
		}
	}
	return hands, nil
}

// number reads a row that holds a number and nothing else.
func (h hand) number() (int, bool) {
	if h.name != "" || len(h.words) != 1 {
		return 0, false
	}
	n, err := strconv.Atoi(h.words[0].text)
	return n, err == nil && n >= 0
}
