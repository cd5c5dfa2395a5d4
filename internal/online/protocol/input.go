package protocol

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	war "cardsofwar.example/war.git"
)

// MaxName is the most characters in a player's name.
const MaxName = 40

// Pledge returns the hash that binds its maker to a secret without giving it away.
func Pledge(secret string) string { return war.Fingerprint(secret) }

// IsHex64 reports whether the text has the form of a token, a secret or a pledge.
func IsHex64(text string) bool {
	return len(text) == 64 && strings.Trim(text, "0123456789abcdefABCDEF") == ""
}

// CleanName makes a name one line of plain text, without the characters that
// steer a terminal or reverse the text around them.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, name)
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// ParseCode returns the digits of a game's code as a person typed it, or false
// if the text holds anything but digits, spaces and dashes.
func ParseCode(text string) (string, bool) {
	code := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash) {
			return -1
		}
		return r
	}, text)
	return code, code != "" && strings.Trim(code, "0123456789") == ""
}
