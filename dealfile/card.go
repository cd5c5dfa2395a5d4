package dealfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	war "cardsofwar.example/war.git"
)

// standardSpelling turns an upper-case card into the engine's notation. The
// Cyrillic А, С and Н are there because they look the same as the Latin ones.
var standardSpelling = strings.NewReplacer(
	"T", "10",
	"В", "J", "Д", "Q", "К", "K", "Т", "A",
	"А", "A", "С", "C", "Н", "H",
	"♣", "C", "♦", "D", "♥", "H", "♠", "S",
	"♧", "C", "♢", "D", "♡", "H", "♤", "S", "❤", "H",
)

const longestCard = 3 // in characters: "10H"

// kind says what a word was read as.
type kind uint8

const (
	unknown    kind = iota
	lettered        // a card whose rank is certain
	numbered        // a card whose rank is a number, which Options.Numbers may change
	restOfDeck      // every card that is not written
)

// face is the meaning of a word.
type face struct {
	kind   kind
	rank   war.Rank
	suit   war.Suit
	latinT bool // its rank is a ten written as T
}

// plainFace reads a card of the plain notation: a rank and then a suit, or none.
func plainFace(text string) face {
	if utf8.RuneCountInString(text) > longestCard {
		return face{}
	}
	text = strings.ToUpper(text)
	card, err := war.ParseCard(standardSpelling.Replace(text))
	if err != nil {
		return face{}
	}
	return face{lettered, card.Rank(), card.Suit(), text[0] == 'T'}
}

func isPlainCard(text string) bool { return plainFace(text).kind != unknown }

// resemblesCard reports whether a word is a card or a likely slip for one, such
// as "1H", "11" or "AX", rather than a word of a title.
func resemblesCard(text string) bool {
	if isPlainCard(text) {
		return true
	}
	length := utf8.RuneCountInString(text)
	hasLetter := strings.ContainsFunc(text, unicode.IsLetter)
	switch {
	case length > longestCard:
		return false
	case strings.ContainsAny(text, "♣♦♥♠♧♢♡♤"):
		return length > 1 // a lone suit may adorn a title
	case text[0] >= '0' && text[0] <= '9':
		return hasLetter || length == 1 || length == 2 && text <= "14"
	}
	return length == 2 && hasLetter && text == strings.ToUpper(text)
}
