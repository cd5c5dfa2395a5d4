package dealfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	utf "golang.org/x/text/encoding/unicode"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
)

func readWith(options Options, rules, text string) (Deal, error) {
	return options.Read(strings.NewReader(text), testkit.OrPanic(war.ParseRules(rules)))
}

// savedAs returns a text as various programs would save it.
func savedAs(text string) []string {
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	return []string{
		text, windows, "\ufeff" + text, "A deal from Sunday\n\n" + text, strings.ToLower(text),
		strings.ReplaceAll(text, ",", ";"),
		testkit.OrPanic(utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(windows)),
	}
}

func TestPublishedFormsEqualTheirCleanTwins(t *testing.T) {
	for line := range strings.Lines(string(testkit.OrPanic(os.ReadFile("testdata/expected.jsonl")))) {
		var c struct {
			File      string
			Flags     []string
			SameAs    []string `json:"same_as"`
			Ambiguous bool
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		flags := map[string]string{}
		for pair := range slices.Chunk(c.Flags, 2) {
			flags[pair[0]] = pair[1]
		}
		options := Options{Numbers: Numbers(flags["--numbers"]), Split: Split(flags["--split"])}
		want := "[[" + strings.Join(c.SameAs, "] [") + "]]"
		for _, text := range savedAs(string(testkit.OrPanic(os.ReadFile(filepath.Join("testdata", c.File))))) {
			deal, err := readWith(options, flags["--rules"], text)
			if c.Ambiguous {
				if err == nil || !strings.Contains(err.Error(), " may be ") {
					t.Errorf("%s as %q: got %v, %v", c.File, text, deal, err)
				}
			} else if fmt.Sprint(deal.Hands) != want || deal.Warnings != nil {
				t.Errorf("%s as %q: got %v, %v", c.File, text, deal, err)
			}
		}
	}
}

// Each notation writes KS 7H 10D AC JH QD, with or without the suits.
var notations = map[string]string{
	"plain":              "KS|7H|10D|AC|JH|QD",
	"no suits":           "K|7|10|A|J|Q",
	"suit first":         "♠K|♥7|♦10|♣A|♥J|♦Q",
	"letter first":       "SK|H7|DT|CA|HJ|DQ",
	"hyphens":            "K-S|7-H|10-D|A-C|J-H|Q-D",
	"sign apart":         "K ♠|7 ♥|10 ♦|A ♣|J ♥|Q ♦",
	"sign first, apart":  "♠ K|♥ 7|♦ 10|♣ A|♥ J|♦ Q",
	"letter apart":       "K S|7 H|10 D|A C|J H|Q D",
	"numbers":            "13|07|10|14|11|12",
	"decimals":           "13.0|7.0|10.0|14.0|11.0|12.0",
	"suited numbers":     "13S|7H|10D|14C|11H|12D",
	"suit and number":    "S13|H07|D10|C14|H11|D12",
	"English":            "King of Spades|seven of hearts|10 of Diamonds|ACE OF CLUBS|J of Hearts|Queen Diamonds",
	"English ranks":      "King|Seven|Ten|Ace|Jack|Queen",
	"names of pictures":  "king_of_spades|7_of_hearts|10_of_diamonds|ace_of_clubs|JackOfHearts|queen-of-diamonds",
	"Russian":            "Король пик|семёрка черви|десятка бубей|туз крестей|червовый валет|бубновая дама",
	"Russian ranks":      "король|семе\u0308рка|10|туз|валет|дама",
	"Russian letters":    "Кп|7ч|10б|Тт|Вч|Дб",
	"Russian suit first": "♠К|♥7|♦10|♣Т|♥В|♦Д",
	"French":             "RS|7H|10D|AC|VH|DD",
	"French ranks":       "R|7|10|A|V|D",
	"French suit first":  "♠R|♥7|♦10|♣A|♥V|♦D",
	"German":             "K♠|7♥|10♦|A♣|B♥|D♦",
	"transliterated":     "K|7|10|T|V|D",
	"Unicode":            "🂮|🂷|🃊|🃑|🂻|🃍",
}

// Each layout has the first player's cards at 1 to 3, and the second's at 4 to 6.
var layouts = map[string]string{
	"rows":             "①, ②, ③\n④, ⑤, ⑥",
	"spaces":           "Anna: ① ② ③\nBoris: ④ ⑤ ⑥",
	"names above":      "Sunday\nAnna:\n① ② ③\n\nBoris:\n④ ⑤ ⑥",
	"names, no colons": "Player 1\n① ② ③\nPlayer 2\n④ ⑤ ⑥",
	"wrapped":          "Anna: ① ②\n③\nBoris: ④\n⑤\n⑥",
	"a card a line":    "①\n②\n③\n\n④\n⑤\n⑥",
	"named, with gaps": "Anna:\n\n①\n\n②\n③\nBoris:\n④\n⑤\n⑥",
	"numbered lists":   "Anna\n1. ①\n2. ②\n3. ③\n\nBoris\n1) ④\n2) ⑤\n3) ⑥",
	"YAML":             "left:\n  - ①\n  - ②\n  - ③\nright:\n  - ④\n  - ⑤\n  - ⑥",
	"columns":          "Player 1,Player 2\n①,④\n②,⑤\n③,⑥",
	"quoted columns":   "sep=;\n;\"P1\";\"P2\";\n;\"①\";\"④\";\n;\"②\";\"⑤\";\n;\"③\";\"⑥\";",
	"counted columns":  "Round\tAnna\tBoris\n1\t①\t④\n2\t②\t⑤\n3\t③\t⑥",
	"aligned columns":  "Anna Lee   Boris\n①   ④\n②   ⑤\n③   ⑥",
	"Markdown table":   "| Anna | Boris |\n|:--|---|\n| ① | ④ |\n| ② | ⑤ |\n| ③ | ⑥ |",
	"JSON":             `[["①","②","③"],["④","⑤","⑥"]]`,
	"JSON object": "{\n \"seed\": 5,\n \"left\": [\n  \"①\",\n  \"②\",\n  \"③\"\n ],\n" +
		" \"right\": [\"④\", \"⑤\", \"⑥\"]\n}",
	"JSON players":      `{"players":[{"name":"Anna","cards":["①","②","③"]},{"name":"Boris","cards":["④","⑤","⑥"]}]}`,
	"Python":            "# top first\np1 = deque(['①', '②', '③'])\np2 = deque(['④', '⑤', '⑥'])",
	"lists after names": "Player 1: [①, ②, ③]\nPlayer 2: [④, ⑤, ⑥]",
	"CodinGame":         "3\n①\n②\n③\n3\n④\n⑤\n⑥",
}

func TestEveryNotationGoesWithEveryLayout(t *testing.T) {
	for notation, spelled := range notations {
		for layout, text := range layouts {
			for i, card := range strings.Split(spelled, "|") {
				text = strings.Replace(text, string('①'+rune(i)), card, 1)
			}
			deal, err := read(text)
			got := fmt.Sprint(deal.Hands, deal.Warnings)
			if got != "[[KS 7H 10D] [AC JH QD]] []" && got != "[[K 7 10] [A J Q]] []" {
				t.Errorf("%s in %s: got %s, %v from\n%s", notation, layout, got, err, text)
			}
		}
	}
}

func TestOtherPublishedForms(t *testing.T) {
	for _, c := range []struct {
		options           Options
		rules, text, want string
	}{
		{text: "KS7H10D\nACJHQD", want: "[[KS 7H 10D] [AC JH QD]]"},
		{text: "Anna: K7T3 A9\nBoris: 2345", want: "[[K 7 10 3 A 9] [2 3 4 5]]"},
		{text: "К710\nТВД", want: "[[K 7 10] [A J Q]]"},
		{text: "🂮🂷\n🃑🂻", want: "[[KS 7H] [AC JH]]"},
		{text: "[('K','S'),('7','H')]\n[('A','C')]", want: "[[KS 7H] [AC]]"},
		{text: `[[{"suit":"spades","rank":"K"},{"suit":"hearts","rank":7}],[{"suit":"clubs","rank":"A"}]]`,
			want: "[[KS 7H] [AC]]"},
		{text: `[["K\u2660"],["\ud83c\udcd1"]]`, want: "[[KS] [AC]]"},
		{text: "Anna (2 cards):\nKS 7H\nBoris (1 card):\nAC", want: "[[KS 7H] [AC]]"},
		{text: "Anna:\n2\nKS\n7H\nBoris:\n1\nAC", want: "[[KS 7H] [AC]]"},
		{text: "7\nK\n3\n\n5\nQ", want: "[[7 K 3] [5 Q]]"},
		{text: "Left,Right\nK,2\n3,Q\n,4", want: "[[K 3] [2 Q 4]]"},
		{text: "K,2\n3,Q\n4,5\n6,7\n8,", want: "[[K 3 4 6 8] [2 Q 5 7]]"},
		{rules: "deck=54", text: "joker, 2\nJoker", want: "[[JR 2] [JB]]"},
		{rules: "deck=54", text: "black joker\n🂿", want: "[[JB] [JR]]"},
		{rules: "deck=40", text: "1 10\n5H 1S", want: "[[A 10] [5H AS]]"},
		{rules: "players=3", text: "K\nQ\nJ", want: "[[K] [Q] [J]]"},
		{rules: "players=3", text: "[[13],[12],[11,2]]", want: "[[K] [Q] [J 2]]"},
		{rules: "players=4", text: "North,East,South,West\n2,3,4,5\n6,7,8,9", want: "[[2 6] [3 7] [4 8] [5 9]]"},
		{rules: "players=3", text: "Anna:\nK\nBoris:\nQ\nVera:\nJ", want: "[[K] [Q] [J]]"},
		{Options{Numbers: AceIsOne}, "", "R♠ 1♥\nV♦", "[[KS AH] [JD]]"},
		{Options{Numbers: Rising}, "", "0 12\n1 5", "[[2 A] [3 7]]"},
		{Options{Numbers: Rising}, "pyanitsa", "1 9\n2 5", "[[6 A] [7 10]]"},
		{Options{Numbers: Rising}, "deck=40", "0 9\n1 5", "[[A 10] [2 6]]"},
		{Options{Numbers: Rising}, "", "13 2\n14 5", "[[K 2] [A 5]]"},
		{Options{Split: Halves}, "", "Deck: 2 3 4 5 6", "[[2 3 4] [5 6]]"},
		{Options{Split: Halves}, "players=3", "[2, 3, 4, 5, 6, 11]", "[[2 3] [4 5] [6 J]]"},
		{Options{Split: Alternate}, "", "My deck\n5\n3\n4\nK", "[[5 4] [3 K]]"},
		{rules: "deck=20", text: "2 2 2 2 3 3 3 3 4 4 4 4 5 5 5S 5C 6H\nrest",
			want: "[[2 2 2 2 3 3 3 3 4 4 4 4 5 5 5S 5C 6H] [6C 6D 6S]]"},
		{rules: "deck=20", text: "Аня: 6S остальные\nБоря: 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6",
			want: "[[6S 6D 6H] [2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6]]"},
	} {
		if deal, err := readWith(c.options, c.rules, c.text); fmt.Sprint(deal.Hands) != c.want || deal.Warnings != nil {
			t.Errorf("%q: got %v, %v; want %s", c.text, deal, err, c.want)
		}
	}
}

func TestRestIsShuffledByTheSeed(t *testing.T) {
	rest := func(seed string) []war.Card {
		return testkit.OrPanic(readWith(Options{Seed: seed}, "", "AS AH\nrest")).Hands[1]
	}
	one := rest("1")
	if !slices.Equal(one, rest("1")) || slices.Equal(one, rest("2")) ||
		!slices.Equal(slices.Sorted(slices.Values(one)), rest("")) || len(one) != 50 {
		t.Errorf("got %v", one)
	}
}

func TestNamesOfPublishedForms(t *testing.T) {
	for text, want := range map[string]string{
		"Anna Lee:\nK\nBoris:\nQ":         "[Anna Lee Boris]",
		"**Anna**\nK 2\n**Boris**\nQ":     "[Anna Boris]",
		"Anna;Boris\nK;2\n3;4\n5;6":       "[Anna Boris]",
		`{"Аня": ["K"], "Боря": ["Q"]}`:   "[Аня Боря]",
		`{"hands": [["K"], ["Q"]]}`:       "[ ]",
		"Title\nK\n2\n\nQ\n3\n# the end ": "[ ]",
	} {
		if deal, err := read(text); fmt.Sprint(deal.Names) != want {
			t.Errorf("%q: got %q, %v", text, deal.Names, err)
		}
	}
}

func TestFileWithTwoReadingsIsRefused(t *testing.T) {
	for text, want := range map[string]Problem{
		"Left Right\nK 2\n3 Q":               {1, RowsOrColumns, ""},
		"10 Д\nT 7":                          {2, TenOrAce, "T"},
		"King Queen\n7\n3":                   {1, TitleOrCards, "King"},
		"Game 1\nA K\n2 3\nGame 2\n4 5\n6 7": {1, HandOrDeal, "Game 1"},
		"2\nK\n5\n\n2\n4\n5":                 {1, CountOrCard, "2"},
		"4 9 3 12 5\n4 2 8 6 10":             {1, CountOrCard, "4"},
		"3 9 3 12\n5 2 8 6 10 7":             {1, CountOrCard, "3"},
		"Anna: 2 KS 5D\nBoris: 2 4C 5H":      {1, CountOrCard, "2"},
		"Anna:\n2\nK\n5\nBoris:\n2\n4\n5":    {2, CountOrCard, "2"},
		"Anna,Boris\n2,2\nK,4\n5,5":          {2, CountOrCard, "2"},
	} {
		if deal, err := read(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, %v", text, deal, err)
		}
	}
	if _, err := readWith(Options{Split: Halves}, "", "4 K 2 3 Q"); !errors.Is(err, Problem{1, CountOrCard, "4"}) {
		t.Errorf("one list: got %v", err)
	}
}

func TestAdviceSettlesAFileWithTwoReadings(t *testing.T) {
	for text, want := range map[string]string{
		"# Left Right\nK 2\n3 Q":   "[[K 2] [3 Q]]",
		"4S 9 3 12 5\n4 2 8 6 10":  "[[4S 9 3 Q 5] [4 2 8 6 10]]",
		"9 3 12 5\n2 8 6 10":       "[[9 3 Q 5] [2 8 6 10]]",
		"2S\nK\n5\n\n2\n4\n5":      "[[2S K 5] [2 4 5]]",
		"[2, 13, 5]\n[2, 4, 5]":    "[[2 K 5] [2 4 5]]",
		"3\n2\nK\n5\n3\n2\n4\n5\n": "[[2 K 5] [2 4 5]]",
	} {
		if deal, err := read(text); fmt.Sprint(deal.Hands) != want {
			t.Errorf("%q: got %v, %v", text, deal, err)
		}
	}
}

func TestCountThatIsNoCardIsNamed(t *testing.T) {
	for _, card := range []string{"K ", "13 ", "KS ", "king of spades, "} {
		hand := "26 " + strings.Repeat(card, 26) + "\n"
		if _, err := read(hand + hand); !errors.Is(err, Problem{1, LeadingCount, "26"}) {
			t.Errorf("%q: got %v", card, err)
		}
	}
}

func TestLikelySlipsArePlayedWithAWarning(t *testing.T) {
	for text, want := range map[string]Problem{
		"Left,Right\nK,2\n,Q\n4,5":     {3, EmptyCell, ""},
		",7,10\n5,7,J":                 {1, EmptyCell, ""},
		"Anna: rest\nBoris: K K K K K": {2, RepeatedCard, "K"},
	} {
		if deal, err := read(text); !slices.Equal(deal.Warnings, []Problem{want}) {
			t.Errorf("%q: got %v, %v", text, deal, err)
		}
	}
	deal, _ := readWith(Options{Split: Halves}, "", "2 3 4\n5")
	if fmt.Sprint(deal.Hands) != "[[2 3 4] [5]]" || !slices.Equal(deal.Warnings, []Problem{{Cause: IdleSplit}}) {
		t.Errorf("got %v", deal)
	}
}

var publishedFaults = map[string]Problem{
	"13 1\n5 7":                                 {1, ZeroOrOne, "1"},
	"K 1\n5 0":                                  {2, ZeroOrOne, "0"},
	"[13, 15]\n[5, 7]":                          {1, UnknownCard, "15"},
	"25 37 42\n33 48 29":                        {1, UnknownCard, "25"},
	"R♠ V♥ D♦\nJ♠ 2♥":                           {1, UnknownCard, "R♠"},
	"AS 10 D\nKD 2C":                            {1, UnknownCard, "D"},
	"King of Spades\nQueen of Air":              {2, UnknownCard, "of"},
	"🂮 🂬\n🃑":                                    {1, UnknownCard, "🂬"},
	"[\n[\"KS\"],\n[\n\"XS\"]]":                 {4, UnknownCard, "XS"},
	"AS KD [2C]\n3C 5C [4C]":                    {1, UnknownCard, "[2C]"},
	"Anna:\nK\nZebra\nBoris:\n3":                {3, UnknownCard, "Zebra"},
	"K\n7\nZebra\n3\n\n5\n7":                    {3, UnknownCard, "Zebra"},
	"3\nAS\nKD\n\n2\n2C\n3C":                    {1, WrongCount, "3"},
	"AS KD\n2C 3C\n4C 5C":                       {3, ThirdHand, ""},
	"AS KD\n2C 3C\n\n4C 5C":                     {4, ThirdHand, ""},
	"A:\nK\nB:\nQ\nC:\nJ":                       {5, ThirdHand, ""},
	"left = []\nright = ['king', 'two']":        {1, EmptyHand, ""},
	"[2, 3, 4, 5]":                              {1, OneHand, ""},
	"Left,Right\nKng S,5D\n7H,7C\n2S,3S\n4S,5S": {2, UnknownCard, "Kng"},
	"Left,Right\nKng,5\n7,7\n2,3\n4,4":          {2, UnknownCard, "Kng"},
	"Anna:\nKng\n7\nBoris:\n3":                  {2, UnknownCard, "Kng"},
	"rest\nrest":                                {2, SecondRest, "rest"},
}

func TestFaultsOfPublishedForms(t *testing.T) {
	for text, want := range publishedFaults {
		if _, err := read(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
	for _, c := range []struct {
		options     Options
		rules, text string
		want        Problem
	}{
		{Options{}, "players=3", "K\nQ", Problem{2, MissingHand, ""}},
		{Options{}, "players=3", "K\nQ\nJ\nA", Problem{4, ExtraHand, ""}},
		{Options{}, "deck=40", "A\nKing", Problem{2, OutsideDeck, "King"}},
		{Options{Numbers: Rising}, "", "0 13\n5", Problem{1, OutsideDeck, "13"}},
		{Options{Numbers: AceIsOne}, "", "0 13\n5", Problem{1, UnknownCard, "0"}},
		{Options{}, "", "2\n" + strings.Repeat("K7", war.MaxHand), Problem{2, TooManyCards, ""}},
	} {
		if _, err := readWith(c.options, c.rules, c.text); !errors.Is(err, c.want) {
			t.Errorf("%.20q: got %v, want %v", c.text, err, c.want)
		}
	}
}
