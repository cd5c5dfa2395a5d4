package dealfile

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

// line is a line of the file with something on it besides a comment.
type line struct {
	number     int
	text       string
	afterBlank bool // an empty line or a rule stands above it
}

func decode(data []byte) string {
	text, _ := guessEncoding(data).NewDecoder().Bytes(data) // these decoders replace bad bytes and never fail
	return string(text)
}

func guessEncoding(data []byte) encoding.Encoding {
	// Without a byte order mark, the zero halves of ASCII characters give UTF-16 away.
	switch zero := bytes.IndexByte(data, 0); {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")):
		return utf.UTF16(utf.LittleEndian, utf.ExpectBOM)
	case zero >= 0 && bytes.Count(data, []byte{0}) > len(data)/8:
		if zero%2 == 0 {
			return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
		}
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return utf.UTF8
	}
	return charmap.Windows1251
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

func splitLines(text string) ([]line, error) {
	const dosEndOfFile = "\x1a"
	text = width.Fold.String(lineEnds.Replace(strings.TrimSuffix(text, dosEndOfFile)))
	var lines []line
	number, afterBlank := 0, false
	for text := range strings.SplitSeq(text, "\n") {
		number++
		text = cutComment(strings.Map(plainRune, text))
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }) {
			return nil, Problem{Line: number, Cause: NotText}
		}
		blank := isOrnament(strings.TrimFunc(text, isSeparator))
		if !blank {
			lines = append(lines, line{number, text, afterBlank})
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
var notAComment = regexp.MustCompile(`^[^#:]*\pL\s?#\d+\s?:|^[^#]*#(N/A|Н/Д|(DIV|ДЕЛ)/0!|(REF|VALUE|NUM|NULL|ССЫЛКА|ЗНАЧ|ЧИСЛО|ПУСТО)!|(NAME|ИМЯ)\?)`)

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
