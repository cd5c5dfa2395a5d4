package host

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"math/big"
	"strings"
	"unicode/utf8"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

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
	if !protocol.IsHex64(token) {
		return "", protocol.Refuse(protocol.BadRequest, "a seat token is 64 hex digits")
	}
	return Key(war.Fingerprint("war-token:" + strings.ToLower(token))), nil
}

func newSeat(key Key, name, pledge string) (Seat, error) {
	name = protocol.CleanName(name)
	switch length := utf8.RuneCountInString(name); {
	case length > protocol.MaxName:
		return Seat{}, protocol.Refuse(protocol.BadRequest, "the name has %d characters, and the limit is %d", length, protocol.MaxName)
	case !protocol.IsHex64(pledge):
		return Seat{}, protocol.Refuse(protocol.BadRequest, "a pledge is the SHA-256 of your secret, as 64 hex digits")
	}
	return Seat{Key: key, Name: name, Pledge: strings.ToLower(pledge)}, nil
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
