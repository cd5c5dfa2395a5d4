package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/chromedp"

	war "cardsofwar.example/war.git"
)

func (p *page) importRecord(content string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "record.json")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		p.t.Fatal(err)
	}
	p.run(`document.querySelectorAll(".notice").forEach((notice) => notice.remove())`)
	p.until(`player.find("Import")`)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
}

func recordOf(games int) string {
	rows := make([]string, games)
	for i := range rows {
		rows[i] = fmt.Sprintf(`[%d,"computer","classic",%q,1,%d,%d,10,1,9,2,0]`, 1_797_000_000_000+i, war.Fingerprint(fmt.Sprint(i)), 1+i%2, 100+i%500)
	}
	return `{"format":"cards-of-war-player-record","version":1,"games":[` + strings.Join(rows, ",") + "]}"
}

func TestRecordCountsAGameOnceAndTravelsAsAFile(t *testing.T) {
	p := play(t, "", savedGame("classic", "Война", 1))
	p.tap("Finish now")
	p.sees("You win!")
	p.reload()
	p.tap("Close", "Menu", "Record")
	p.sees("Games\n1\n", "Wins\n1\n", "138 rounds")
	exported := readFile(t, p.download("Export", ".json"))

	other := newPhone(t).open(servePage(t))
	other.tap("Menu", "Record")
	other.importRecord(exported)
	other.sees("1 game was added")
	other.importRecord(readFile(t, "testdata/record-export-v1.json"))
	other.sees("2 games were added", "Games\n3\n", "353 rounds")
	other.tap("Win · 66 rounds", "Next round")
	other.hears("Nine beats three")
}

func TestImportTakesFilesAsPeopleSaveThemAndRefusesTheRest(t *testing.T) {
	good := readFile(t, "testdata/record-export-v1.json")
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(good)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	p := play(t, "", stored("war.record", readFile(t, "testdata/record-v1.json")))
	p.tap("Menu", "Record")
	for content, message := range map[string]string{
		"\ufeff" + strings.ReplaceAll(good, "],", "],\r\n"): "0 games were added",
		string(wide): "0 games were added",
		"":           "not a Cards of War record",
		"\x89PNG":    "not a Cards of War record",
		good[:200]:   "cut short",
		strings.Replace(good, `"version":1`, `"version":2`, 1):                  "newer version",
		strings.Replace(recordOf(5), `,102,`, `,-1,`, 1):                        "Game 3 in the file is damaged",
		strings.Replace(recordOf(1), `classic`, `<img src=x onerror=alert>`, 1): "Game 1 in the file is damaged",
		strings.Repeat(" ", 21<<20):                                             "the limit is 20 MB",
		recordOf(60_000):                                                        "no room",
	} {
		p.importRecord(content)
		p.sees(message, "Games\n3\n")
	}
}

func TestRecordOfTenThousandGames(t *testing.T) {
	p := play(t, "")
	p.tap("Menu", "Record")
	p.importRecord(recordOf(10_000))
	p.sees("10000 games were added")
	p.reload()
	p.tap("Finish now", "Close", "Menu", "Record")
	p.sees("Games\n10001\n")
	p.has(`player.top().querySelectorAll(".row").length`, "20")
	p.tap("Show more")
	p.has(`player.top().querySelectorAll(".row").length`, "40")
}
