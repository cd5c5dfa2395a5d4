package dealfile

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	war "cardsofwar.example/war.git"
)

// alphabet is the ranks of one way of writing, by their folded spelling. A file
// keeps to one, because they disagree: T is a ten or an ace, and 11 a jack or a typing error.
type alphabet map[string]face

var (
	english        = newAlphabet(10, "J В, Q Д, K К, A А Т").withTenAsT()
	transliterated = newAlphabet(10, "V B, D, K, T Т")
	continental    = newAlphabet(10, "V B, D, R K, A").withTenAsT() // French, and German too
	numerals       = newAlphabet(int(war.Ace), "")
)

// rankNames start at the two. They mean the same in every alphabet.
const rankNames = `two deuce двойка два, three тройка три, four четверка четыре, five пятерка пять,
	six шестерка шесть, seven семерка семь, eight восьмерка восемь, nine девятка девять, ten десятка десять,
	jack knave валет valet, queen дама dama, king король korol, ace туз tuz`

// newAlphabet has the numbers up to highest, the names, and letters from the jack up.
func newAlphabet(highest int, letters string) alphabet {
	a := alphabet{}
	for n := range highest + 1 {
		a[strconv.Itoa(n)] = face{kind: numbered, rank: war.Rank(n)}
		if n < 10 {
			a["0"+strconv.Itoa(n)] = a[strconv.Itoa(n)]
		}
	}
	for first, list := range map[war.Rank]string{2: rankNames, war.Jack: letters} {
		for text, rank := range spellings(first, list) {
			a[text] = face{kind: lettered, rank: rank}
		}
	}
	return a
}

func (a alphabet) isNumerals() bool { return a["11"].kind != unknown }

func (a alphabet) withTenAsT() alphabet {
	a["T"] = face{kind: lettered, rank: 10, latinT: true}
	return a
}

var (
	// suitSigns cannot be taken for a rank, so they may stand on either side of one, or apart from it.
	suitSigns = spellings(war.Clubs, `♣ ♧ club clubs треф трефы трефовый трефовая крести крестей крестовый крестовая,
		♦ ♢ diamond diamonds бубен бубны буби бубей бубновый бубновая,
		♥ ♡ ❤ heart hearts червей черви червы черв червовый червовая червонный червонная,
		♠ ♤ spade spades пик пики пиковый пиковая`)
	suitLetters    = spellings(war.Clubs, "C С, D, H Н, S")
	russianLetters = spellings(war.Clubs, "Т К, Б, Ч, П") // only after the rank, as two of them are ranks too
)

// wholeWords are not made of a rank and a suit.
var wholeWords = func() map[string]face {
	faces := playingCards()
	for meaning, names := range map[face]string{
		{kind: lettered, rank: war.Joker}:                  "joker джокер 🃟",
		{kind: lettered, rank: war.Joker, suit: war.Red}:   "JR red-joker joker-red красный-джокер джокер-красный 🂿",
		{kind: lettered, rank: war.Joker, suit: war.Black}: "JB black-joker joker-black черный-джокер джокер-черный 🃏",
		{kind: restOfDeck}:                                 "rest the-rest остальные остальное остаток все-остальные",
	} {
		for name := range strings.FieldsSeq(names) {
			faces[fold(name)] = meaning
		}
	}
	return faces
}()

// playingCards reads Unicode's block, which has a row for each suit, from the ace
// to the king, with a knight before the queen.
func playingCards() map[string]face {
	faces := map[string]face{}
	for i, suit := range []war.Suit{war.Spades, war.Hearts, war.Diamonds, war.Clubs} {
		for j, rank := range []war.Rank{war.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, war.Jack, 0, war.Queen, war.King} {
			if rank != 0 {
				faces[string('🂡'+rune(16*i+j))] = face{kind: lettered, rank: rank, suit: suit}
			}
		}
	}
	return faces
}

// spellings reads groups of synonyms, parted by commas, for the values from first up.
func spellings[T war.Rank | war.Suit](first T, list string) map[string]T {
	values := map[string]T{}
	for i, group := range strings.Split(list, ",") {
		for text := range strings.FieldsSeq(group) {
			values[fold(text)] = first + T(i)
		}
	}
	return values
}

var joiners = strings.NewReplacer("_", "-", "–", "-", "Ё", "Е")

// fold removes the differences that never change a word's meaning.
func fold(text string) string {
	text = strings.TrimSuffix(text, ".0") // as a data frame writes whole numbers
	return strings.TrimSuffix(joiners.Replace(strings.ToUpper(norm.NFC.String(text))), ".")
}

// card reads a folded word: a rank alone, or with a suit before or after it.
func (a alphabet) card(text string) face {
	const longest = 48 // bytes
	if len(text) > longest {
		return face{}
	}
	if f, ok := wholeWords[text]; ok {
		return f
	}
	if f, ok := a[text]; ok {
		return f
	}
	for i := range text {
		before, after := text[:i], strings.TrimPrefix(text[i:], "-")
		suit := strings.TrimPrefix(strings.TrimPrefix(after, "OF"), "-")
		if f := a[before].of(max(suitSigns[suit], suitLetters[suit], russianLetters[suit])); f.kind != unknown {
			return f
		}
		if f := a[after].of(max(suitSigns[before], suitLetters[before])); f.kind != unknown {
			return f
		}
	}
	return face{}
}

// of gives a rank its suit. It is unknown if either is.
func (f face) of(suit war.Suit) face {
	if f.kind == unknown || suit == war.NoSuit {
		return face{}
	}
	f.suit = suit
	return f
}
