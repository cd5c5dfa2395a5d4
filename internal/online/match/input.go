package match

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	war "cardsofwar.example/war.git"
)

// MaxName is the most characters in a player's name.
const MaxName = 40

const (
	idLength   = 20
	idAlphabet = "abcdefghijkmnpqrstuvwxyz23456789" // no l, o, 0 or 1
	codeDigits = 8
)

// Key is the hash of a seat token. Tokens themselves are never kept. The empty
// Key is a watcher's.
type Key string

// KeyOf checks a seat token and returns its hash.
func KeyOf(token string) (Key, error) {
	if !isHex64(token) {
		return "", Refuse(BadRequest, "a seat token is 64 hex digits")
	}
	return Key(war.Fingerprint("war-token:" + strings.ToLower(token))), nil
}

// Pledge returns the hash that binds its maker to a secret without giving it away.
func Pledge(secret string) string { return war.Fingerprint(secret) }

func isHex64(text string) bool {
	return len(text) == 64 && strings.Trim(text, "0123456789abcdefABCDEF") == ""
}

func newSeat(key Key, name, pledge string) (Seat, error) {
	name = CleanName(name)
	switch length := utf8.RuneCountInString(name); {
	case length > MaxName:
		return Seat{}, Refuse(BadRequest, "the name has %d characters, and the limit is %d", length, MaxName)
	case !isHex64(pledge):
		return Seat{}, Refuse(BadRequest, "a pledge is the SHA-256 of your secret, as 64 hex digits")
	}
	return Seat{Key: key, Name: name, Pledge: strings.ToLower(pledge)}, nil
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

// idFor derives a game's ID from what asked for it, so that asking twice finds
// the same game. One of the parts must be unguessable.
func idFor(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return base32.NewEncoding(idAlphabet).EncodeToString(sum[:])[:idLength]
}

func isID(text string) bool { return len(text) == idLength && strings.Trim(text, idAlphabet) == "" }

// newCode returns random digits. The first is not 0, which people drop.
func newCode(digits int) string {
	lowest := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digits-1)), nil)
	offset, _ := rand.Int(rand.Reader, new(big.Int).Mul(lowest, big.NewInt(9))) // the system's generator never fails
	return offset.Add(offset, lowest).String()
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
