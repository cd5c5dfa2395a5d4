package story

import (
	"strings"
	"unicode"
)

// Printable makes a stranger's text safe for a terminal: one line, with no
// escape codes, direction overrides or other invisible characters.
func Printable(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsGraphic(r):
			return r
		}
		return -1
	}, text)
	return strings.Join(strings.Fields(text), " ")
}

// Harmless makes a player's name printable and short.
func Harmless(name string) string {
	const longest = 40
	runes := []rune(Printable(name))
	if len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return string(runes)
}
