package browser

import (
	"fmt"
	"strings"
	"testing"
)

func savedGame(rules, seed string, round int) string {
	return stored("war.games", fmt.Sprintf(
		`{"version":1,"games":[{"mode":"computer","rules":%q,"seed":%q,"round":%d,"step":0,"fresh":true,"series":[0,0],"over":false,"time":0}]}`,
		rules, seed, round))
}

func TestVersion1StorageOpensWhole(t *testing.T) {
	p := play(t, "", stored("war.games", readFile(t, "testdata/games-v1.json"),
		"war.settings", readFile(t, "testdata/settings-v1.json"), "war.record", readFile(t, "testdata/record-v1.json")))
	p.sees("Раунд 3", "Война! На кону 10 карт", "Маша", "2×", "шанс")
	p.has(`[document.documentElement.dataset.theme, player.find("Без звука").ariaPressed]`, `["dark","true"]`)
	p.tap("До конца")
	p.sees("3 : 1\nМаша : Компьютер")
	p.tap("Закрыть", "Меню")
	p.sees("Пьяница")
	p.tap("Статистика")
	p.sees("Партий\n3", "Побед\n1", "353 раунда")
	p.tap("Закрыть", "Мои партии", "Вдвоём")
	p.sees("Раунд 5", "Петя")
}

func TestVersion1LinksOpenTheSameGames(t *testing.T) {
	p := play(t, "")
	for line := range strings.Lines(readFile(t, "testdata/links-v1.txt")) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		p.open(eval[string](p, "location.origin") + fields[0])
		p.tap("Finish now")
		p.sees(fields[1:]...)
	}
}

func TestUnreadableSavesAreSetAside(t *testing.T) {
	t.Parallel()
	good := readFile(t, "testdata/games-v1.json")
	for name, c := range map[string]struct{ text, message string }{
		"cut short":     {good[:90], "damaged"},
		"wrong types":   {strings.Replace(good, `"round":2`, `"round":"2"`, 1), "damaged"},
		"unknown rules": {strings.ReplaceAll(good, `"rules":"`, `"rules":"poker `), "damaged"},
		"newer":         {`{"version":2,"tables":[]}`, "newer version"},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, "", stored("war.games", c.text))
			p.sees(c.message, "set aside")
			p.tap("Flip")
			p.sees("Round 1")
			p.reload()
			p.sees("Round 1")
			p.has("Object.values(localStorage).filter((text) => text === "+quote(c.text)+").length", "1")
		})
	}
}

func TestGamePlaysWithStorageOff(t *testing.T) {
	p := play(t, "?seed=war", `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError") } })`)
	p.sees("storage is full or switched off")
	p.tap("Flip")
	p.pause()
	p.tap("Finish now")
	p.sees("You win!")
}

func TestFullStorageKeepsADamagedSaveAndPlays(t *testing.T) {
	const fill = `if (location.host) for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }`
	damaged := strings.Repeat("rubbish ", 200)
	p := play(t, "?seed=war", stored("war.games", damaged), fill)
	p.sees("damaged", "storage is full")
	p.tap("Flip")
	p.pause()
	p.tap("Finish now")
	p.sees("You win!")
	p.has(`localStorage.getItem("war.games")`, quote(damaged))
}

func TestAnotherGameNeverErasesOne(t *testing.T) {
	p := play(t, "", savedGame("classic", "war", 10))
	p.open(eval[string](p, "location.origin") + "/?seed=other")
	p.tap("Menu", "Play the computer", "Menu", "My games", "Play the computer")
	p.sees("Round 10")
}
