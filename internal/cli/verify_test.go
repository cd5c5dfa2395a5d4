package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"cardsofwar.example/war.git/internal/testkit"
)

func verifyText(text, lang string) (string, error) {
	var out strings.Builder
	root, _ := newRootCommand([]string{"verify", "-", "--lang", lang})
	root.SetIn(strings.NewReader(text))
	root.SetOut(&out)
	err := root.Execute()
	return out.String(), err
}

func storedOnlineRecord(t *testing.T) string {
	text, err := os.ReadFile("../online/protocol/testdata/record-v1.json")
	testkit.Must(t, err)
	return string(text)
}

func TestVerifyReadsARecordHoweverItWasSaved(t *testing.T) {
	record := storedOnlineRecord(t)
	want, err := verifyText(record, "en")
	if err != nil || !strings.HasPrefix(want, "The deal was fair") || !strings.Contains(want, "Аня wins in 50 rounds") {
		t.Fatalf("got %q, %v", want, err)
	}
	as := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(record)
		testkit.Must(t, err)
		return text
	}
	for name, saved := range map[string]string{
		"CRLF":            strings.ReplaceAll(record, "\n", "\r\n"),
		"one line":        strings.ReplaceAll(record, "\n", ""),
		"BOM":             as(unicode.UTF8BOM),
		"UTF-16":          as(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":        as(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"no-break spaces": strings.ReplaceAll(record, "  ", "\u00a0 "),
		"in a chat":       "Вот запись:\n```json\n" + record + "```\n",
		"with headers":    "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n\r\n" + record,
	} {
		if got, err := verifyText(saved, "en"); got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestVerifyFailsLoudlyAndNamesTheCause(t *testing.T) {
	record := storedOnlineRecord(t)
	edited := func(old, now string) string { return strings.Replace(record, old, now, 1) }
	for text, want := range map[string]string{
		edited(`"aaaa`, `"baaa`):                                         "not the one that was pledged (Player 1)",
		edited(`"seed": "`, `"seed": "x`):                                "FAILS THE CHECK. The seed",
		edited(`"winner": 1`, `"winner": 2`):                             "FAILS THE CHECK. These rules and this seed",
		edited(`"quick`, `"slow`):                                        "FAILS THE CHECK. Its rules",
		edited(`"Boris"`, `"Boris", "Vera"`):                             "FAILS THE CHECK. Its seats",
		edited(`Boris`, `Vera`):                                          "checksum is wrong",
		edited(`"version": 1`, `"version": 4, "id": 7`):                  "needs a newer",
		edited(`"winner": 1`, `"winner": "me"`):                          `"result.winner" holds`,
		edited(`"Boris"`, `«Boris»`):                                     "at line 8",
		testkit.OrPanic(charmap.Windows1251.NewEncoder().String(record)): "save it as UTF-8",
		record[:200]:    "cut short at line 11",
		record + record: "at line 33",
		record + strings.Repeat(" ", maxRecordFile): "not the record",
		`{"code":"too-early"}`:                      "not the record",
		"":                                          "not the record",
	} {
		if out, err := verifyText(text, "en"); err == nil || out != "" || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v; want %q", out, err, want)
		}
		if _, err := verifyText(text, "ru"); err == nil || strings.Contains(err.Error(), "verify.") {
			t.Errorf("in Russian: %v", err)
		}
	}
}

func TestVerifyChecksFourSeatsAndEachMove(t *testing.T) {
	stored := func(name string) string {
		return string(testkit.OrPanic(os.ReadFile("../online/protocol/testdata/record-v2-" + name + ".json")))
	}
	four, tactics := stored("four"), stored("tactics")
	edited := func(record, pattern, now string) string {
		return regexp.MustCompile(pattern).ReplaceAllString(record, now)
	}
	for record, want := range map[string]string{
		four:    "Аня, Boris, Vera against Computer 4",
		tactics: "was legal",
		edited(tactics, `("moves": \[\s*)"\w+"`, `$1"JR"`): "Move 1 is not possible",
		edited(tactics, `("moves": \[\s*)"\w+"`, `$1 7`):   `"moves" holds`,
		edited(four, `("left": \[\s*)3`, `${1}2`):          "not the one that was pledged (Player 3)",
		edited(four, `("computers": \[\s*)4`, `${1}9`):     "do not fit together",
		edited(four, `("computers": \[\s*)4`, `${1}1`):     "checksum is wrong",
	} {
		out, err := verifyText(record, "en")
		if err != nil {
			out = err.Error()
		}
		if !strings.Contains(out, want) {
			t.Errorf("got %q, want %q", out, want)
		}
	}
}

func TestADealWithAStandInIsNamedAndNotCalledFair(t *testing.T) {
	record := testkit.OrPanic(os.ReadFile("../online/protocol/testdata/record-v2-four.json"))
	out, err := verifyText(string(record), "en")
	if err != nil || !strings.HasPrefix(out, "This deal cannot be proved fair. A player left before revealing") {
		t.Errorf("got %q, %v", out, err)
	}
}
