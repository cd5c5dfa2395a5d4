package dealfile

import (
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
)

// notation is one way of writing cards: an alphabet, and how a card's parts fall into words.
type notation struct {
	alphabet
	suitedOnes   bool // "1H" is a card, and not a slip for "10H"
	suitFirst    bool // a suit that is a word of its own comes before its rank: "♠ K"
	lettersApart bool // every suit is such a word, and may be a letter: "K S"
	unspaced     bool // one word holds many cards: "K7T3"
	suited       bool // those cards have suits: "KS7H"
}

// spacings are notations that lack an alphabet.
var spacings = []notation{
	{}, {suitFirst: true}, {lettersApart: true}, {suitFirst: true, lettersApart: true},
	{unspaced: true, suited: true}, {unspaced: true},
}

// spell reads the rows in the notation that makes sense of the most words, the
// commoner if two do as well.
func (f *file) spell(rows []row) []row {
	sample := sampleOf(rows)
	best, most := notation{}, -1
	for _, n := range spacings {
		for _, alphabet := range []alphabet{english, numerals, transliterated, continental} {
			n.alphabet, n.suitedOnes = alphabet, alphabet.isNumerals() || f.Numbers != "" || f.aceIsLowest()
			score := 0
			for _, r := range sample {
				var understood int
				if r.words, understood = n.read(r.words); !r.isTitle() {
					score += understood
				}
			}
			if score > most {
				best, most = n, score
			}
		}
	}
	for i := range rows {
		rows[i].words, _ = best.read(rows[i].words)
	}
	return rows
}

// sampleOf returns the end of a file, which is enough to tell its notation and is clear of any long preamble.
func sampleOf(rows []row) (sample []row) {
	room := 600
	for _, r := range slices.Backward(rows) {
		r.words = r.words[:min(room, len(r.words))]
		sample = append(sample, r)
		if room -= max(len(r.words), 1); room == 0 {
			break
		}
	}
	return sample
}

// read returns a row's words with their meanings, and how many of them it understood.
func (n notation) read(words []word) (cards []word, understood int) {
	if n.unspaced {
		return n.readRuns(words)
	}
	folded := make([]string, len(words))
	for i, w := range words {
		folded[i] = fold(w.text)
	}
	for i := 0; i < len(words); {
		w, used := words[i], 0
		if w.face, used = n.phrase(folded[i:]); w.rank < 2 && w.suit != war.NoSuit && !n.suitedOnes {
			w.face = face{}
		}
		for _, next := range words[i+1 : i+used] {
			w.text += " " + next.text
		}
		if !w.isUnknown() {
			understood += used
		}
		cards, i = append(cards, w), i+used
	}
	return cards, understood - dropStrayDiamonds(cards)
}

// phrase reads the card that starts the words, and says how many it takes.
func (n notation) phrase(words []string) (face, int) {
	if len(words) > 2 && words[1] == "OF" {
		if f := n.alphabet[words[0]].of(max(suitSigns[words[2]], suitLetters[words[2]])); f.kind != unknown {
			return f, 3
		}
	}
	if len(words) > 1 {
		if f, ok := wholeWords[words[0]+"-"+words[1]]; ok {
			return f, 2
		}
		rank, suitWord := n.alphabet[words[0]], words[1]
		if n.suitFirst || rank.kind == unknown && len(words[0]) > len("♠") { // as in «пиковая дама»
			rank, suitWord = n.alphabet[words[1]], words[0]
		}
		suit := suitSigns[suitWord]
		if n.lettersApart {
			suit = max(suit, suitLetters[suitWord])
		}
		if f := rank.of(suit); f.kind != unknown {
			return f, 2
		}
	}
	if n.lettersApart {
		return wholeWords[words[0]], 1
	}
	return n.card(words[0]), 1
}

// dropStrayDiamonds marks a lone D among suited cards as unknown. It is more likely a
// suit that lost its rank than a queen that lost her suit.
func dropStrayDiamonds(cards []word) (dropped int) {
	if !slices.ContainsFunc(cards, func(w word) bool { return w.suit != war.NoSuit }) {
		return 0
	}
	for i, w := range cards {
		if !w.isUnknown() && strings.EqualFold(w.text, "D") {
			cards[i].face = face{}
			dropped++
		}
	}
	return dropped
}

// oddOneOut returns the word to blame for an unknown one. If that is a plain card,
// the file mixes two notations, and the first card of the other is at fault.
func oddOneOut(unknown word, hands []row) word {
	words := wordsOf(hands)
	i := slices.IndexFunc(words, func(w word) bool { return !isPlainCard(w.text) })
	if i >= 0 && isPlainCard(unknown.text) {
		return words[i]
	}
	return unknown
}
