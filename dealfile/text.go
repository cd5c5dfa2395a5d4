package dealfile

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// decode reads UTF-8, or the encoding that a byte order mark names.
func decode(data []byte) (string, error) {
	text, _, err := transform.Bytes(transform.Chain(utf.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil {
		return "", Problem{Cause: NotText}
	}
	return string(text), nil
}

var lineEnds = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
)

// splitLines returns a row, with no words yet, for each line that has something on it besides a comment.
func splitLines(text string) ([]row, error) {
	const dosEndOfFile = "\x1a"
	text = width.Fold.String(lineEnds.Replace(strings.TrimSuffix(text, dosEndOfFile)))
	var lines []row
	number, afterBlank := 0, false
	for text := range strings.SplitSeq(text, "\n") {
		number++
		text = cutComment(strings.Map(plainRune, text))
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }) {
			return nil, Problem{Line: number, Cause: NotText}
		}
		blank := isOrnament(strings.TrimFunc(text, isSeparator))
		if !blank {
			lines = append(lines, row{line: number, text: text, afterBlank: afterBlank})
		}
		afterBlank = blank
	}
	return lines, nil
}

// plainRune makes every space but the tab an ordinary one, and drops what cannot
// be seen: byte order marks, zero-width spaces and the selectors that make suits emoji.
func plainRune(r rune) rune {
	switch {
	case unicode.IsSpace(r) && r != '\t':
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}

// notAComment matches a # in "Player #1:" or in a spreadsheet's error value,
// which would otherwise cut a hand short in silence.
var notAComment = regexp.MustCompile(`^[^#:]*\pL\s?#\d+\s?:` +
	`|^[^#]*#(N/A|Н/Д|(DIV|ДЕЛ)/0!|(REF|VALUE|NUM|NULL|ССЫЛКА|ЗНАЧ|ЧИСЛО|ПУСТО)!|(NAME|ИМЯ)\?)`)

func cutComment(text string) string {
	if !strings.Contains(text, "#") {
		return text
	}
	kept := notAComment.FindString(text)
	rest, _, _ := strings.Cut(text[len(kept):], "#")
	return kept + rest
}

// isOrnament reports whether a line is a rule or a code fence, such as "----".
func isOrnament(text string) bool { return strings.Trim(text, "-=_*`~ \t") == "" }

func isSeparator(r rune) bool {
	return r == ' ' || r == '\t' || r == ',' || r == ';' || unicode.Is(unicode.Quotation_Mark, r)
}
