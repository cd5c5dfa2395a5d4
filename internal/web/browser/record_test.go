package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	war "cardsofwar.example/war.git"
)

func (p *page) importRecord(content string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "record.json")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		p.t.Fatal(err)
	}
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
	other.importRecord(readFile(t, "../../../page/test/testdata/record-export-v1.json"))
	other.sees("2 games were added", "Games\n3\n", "353 rounds")
	other.has(`document.querySelectorAll(".notice").length`, "1")
	other.tap("Win · 66 rounds", "Next round")
	other.has(`document.querySelectorAll(".notice").length`, "0")
	other.hears("Nine beats three")
}

func TestRecordOfTenThousandGames(t *testing.T) {
	p := play(t, "")
	p.tap("Menu", "Record")
	p.importRecord(recordOf(10_000))
	p.sees("10000 games were added")
	p.reload()
	p.tap("Finish now", "Close", "Menu", "Record")
	p.sees("Games\n10001\n")
	p.has(`player.top().querySelectorAll(".rows .row").length`, "20")
	p.tap("Show more")
	p.has(`player.top().querySelectorAll(".rows .row").length`, "40")
}
