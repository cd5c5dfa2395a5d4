package dealfile

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	listKey     = regexp.MustCompile(`["']?([\pL\d_][\pL\d_ ]*?)["']?[ \t]*[:=]+`)
	listSetting = regexp.MustCompile(listKey.String() + `[ \t]*("[^"\n]*"|[\w.]*)`)
	escapes     = regexp.MustCompile(`(\\u[0-9a-fA-F]{4})+`)
	noBrackets  = strings.NewReplacer("[", " ", "]", " ", "(", " ", ")", " ", "{", " ", "}", " ")
)

// span is the text from an opening bracket to its closing one.
type span struct{ from, to int }

// findLists reads the lists of JSON, Python and the like: a row for each player,
// or else a single row. It returns nil if the cards are not all in such lists.
func findLists(lines []row, players int) []row {
	var joined strings.Builder
	for _, l := range lines {
		joined.WriteString(unescape(l.text) + "\n")
	}
	text := joined.String()
	levels := bracketLevels(text)
	for _, count := range []int{players, 1} {
		for _, lists := range slices.Backward(levels) {
			if len(lists) == count && !cardsOutside(text, lists) {
				return listRows(text, lists, lines)
			}
		}
	}
	return nil
}

// bracketLevels returns the bracketed spans at each depth, or nil if the brackets do not pair up.
func bracketLevels(text string) (levels [][]span) {
	const deepest = 8
	var open []int
	for i, r := range text {
		switch depth := len(open); r {
		case '[', '(', '{':
			if depth == deepest {
				return nil
			}
			if open = append(open, i); depth == len(levels) {
				levels = append(levels, nil)
			}
		case ']', ')', '}':
			if depth == 0 {
				return nil
			}
			levels[depth-1], open = append(levels[depth-1], span{open[depth-1], i}), open[:depth-1]
		}
	}
	if len(open) > 0 {
		return nil
	}
	return levels
}

// cardsOutside reports whether more than titles, names and settings stands around the lists.
func cardsOutside(text string, lists []span) bool {
	outside, from := "", 0
	for _, list := range lists {
		outside, from = outside+text[from:list.from]+"()", list.to+1
	}
	outside = noBrackets.Replace(listSetting.ReplaceAllString(outside+text[from:], " "))
	for text := range strings.Lines(outside) {
		if r := plainRows([]row{{text: strings.TrimSpace(text)}})[0]; !r.isTitle() {
			return true
		}
	}
	return !slices.ContainsFunc(lists, func(list span) bool { return !isProse(text[list.from+1 : list.to]) })
}

// isProse recognises a remark in brackets, such as "(26 cards)".
func isProse(text string) bool {
	return !strings.ContainsAny(text, `,;"'`) && slices.ContainsFunc(strings.Fields(text), func(text string) bool {
		return resemblesName(text) && text == strings.ToLower(text) &&
			english.card(fold(text)).kind == unknown && suitSigns[fold(text)] == 0
	})
}

func listRows(text string, lists []span, lines []row) []row {
	var rows []row
	names, from := map[string]bool{"": true}, 0
	for _, list := range lists {
		index := strings.Count(text[:list.from], "\n")
		r := row{line: lines[index].line, isList: true}
		if keys := listKey.FindAllStringSubmatch(text[from:list.from], -1); keys != nil {
			r.name = cleanName(keys[len(keys)-1][1])
		}
		for text := range strings.SplitSeq(text[list.from:list.to], "\n") {
			cards := noBrackets.Replace(listKey.ReplaceAllString(text, " "))
			r.words = append(r.words, splitWords(lines[index].line, cards)...)
			index++
		}
		rows, names[r.name], from = append(rows, r), true, list.to
	}
	if len(names) <= len(rows) { // a key such as "hands" or "cards" is nobody's name
		for i := range rows {
			rows[i].name = ""
		}
	}
	return rows
}

// unescape reads JSON's \u escapes, in which Python writes every suit and Russian letter.
func unescape(text string) string {
	return escapes.ReplaceAllStringFunc(text, func(escaped string) string {
		var letters string
		_ = json.Unmarshal([]byte(`"`+escaped+`"`), &letters) // the pattern allows only valid escapes
		return strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return plainRune(r)
		}, letters)
	})
}
