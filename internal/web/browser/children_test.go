package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	// This deal opens with two ties and then the child's six against a three. Three more picks end it.
	childGame = "?rules=kids&seed=38&with=child"
	// In this deal the pupil has 9 and 3, and the character an ace and 4.
	mathsSeed = "&seed=7"
)

// voices stands in for the device's speech, and notes what is said by which voice.
const voices = `window.spoken = [];
	window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
	Object.defineProperty(window, "speechSynthesis", { value: {
		getVoices: () => [
			{ name: "far", lang: "en-US", localService: false, default: true },
			{ name: "foreign", lang: "de-DE", localService: true },
			{ name: "own", lang: "en-GB", localService: true },
		],
		cancel() {},
		speak(utterance) { spoken.push(utterance.voice.name + ": " + utterance.text); utterance.onend() },
	} })`

// mashUntil presses the buttons that a selector finds, each twice, until another selector finds something.
func (p *page) mashUntil(buttons, goal string) {
	p.t.Helper()
	p.until(`Boolean(document.querySelector(` + quote(goal) + `)) || ((buttons) => {
		window.presses = (window.presses ?? 0) + 1;
		buttons[(presses >> 1) % buttons.length]?.click();
	})([...document.querySelectorAll(` + quote(buttons) + `)]
		.filter((button) => !button.disabled && button.checkVisibility()))`)
}

func TestChildIsSpokenToAndCannotTapOut(t *testing.T) {
	p := play(t, childGame, voices)
	// By script, since on a busy machine a real tap can last as long as a hold.
	const touchLock = `player.find("For grown-ups").dispatchEvent(new PointerEvent(%q, { isPrimary: true, detail: 1 }));`
	p.run(fmt.Sprintf(touchLock+touchLock+touchLock, "pointerdown", "pointerup", "click"))
	p.sees("Hold to leave")
	p.tap("Flip", "Flip", "Flip", "three")
	p.until(`spoken.includes("own: two")`)
	p.do(chromedp.KeyEvent("f"))
	p.has("spoken.at(-1)", `"own: three and six. Which is bigger?"`)
	p.do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.KeyEvent("\r"))
	p.hears("Now you have it! six is bigger. Your cards!")
	p.has(`spoken.filter((text) => !text.startsWith("own: "))`, "[]")
	p.has(`player.top() === document.body`, "true")

	p.run(`window.backs = 0, addEventListener("popstate", () => backs++)`)
	for _, moves := range []string{"2", "4"} { // the page answers each Back with a Forward
		p.back()
		p.has("backs", moves)
	}

	p.run(fmt.Sprintf(touchLock, "pointerdown"))
	p.sees("For parents and teachers")
}

// Android lists voices that it cannot use, so the notes must not be left to a device that has none.
func TestPipsAreCountedInNotesEvenWithAVoice(t *testing.T) {
	p := play(t, childGame, voices, `window.notes = [];
		const { start } = OscillatorNode.prototype;
		OscillatorNode.prototype.start = function (time) {
			notes.push(Math.round(this.frequency.value));
			start.call(this, time);
		}`)
	p.tap("Flip", "Flip", "Flip", "three")
	p.until(`spoken.includes("own: two")`)
	p.until(`notes.join(" ").includes("262 294")`) // C and D
}

func TestANoticeWaitsForTheGrownUps(t *testing.T) {
	p := play(t, childGame, stored("war.practice", `{"version":99}`))
	p.until(`document.querySelector(".notice")`)
	p.has(`document.querySelector(".notice").checkVisibility()`, "false")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.sees("For parents and teachers", "The game has been updated")
}

func TestClassLinkOpensTheSameGameFromAnExport(t *testing.T) {
	t.Parallel()
	teacher := newPhone(t).open(serveExport(t, "school").URL + "/school/?view=teachers")
	teacher.tap("A link for the class", "6 × 8", "Keypad", "The same for all", "Make the link")
	teacher.until(`document.querySelector(".qr path")`)
	link := eval[string](teacher, `document.querySelector(".class-code code").textContent`)

	pupils := []*page{teacher.open(link), newPhone(t).open(link)}
	for _, pupil := range pupils {
		pupil.tap("Flip")
		pupil.hears("×")
		pupil.aim("Erase")
	}
	pupils[1].has("player.status()", quote(eval[string](pupils[0], "player.status()")))
}

func TestMathsByKeyboard(t *testing.T) {
	p := play(t, "?rules=maths,score=product&with=keypad"+mathsSeed)
	p.sees("The bigger product")
	p.do(chromedp.KeyEvent(" "))
	p.hears("What is 9\u00a0×\u00a03?")
	p.do(chromedp.KeyEvent("28\r"))
	p.hears("9 columns of 3. How many in all?")
	p.do(chromedp.KeyEvent("26" + kb.Backspace + "7\r"))
	p.hears("Who has more?")
	p.do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.KeyEvent("\r"))
	p.hears("You take 4 cards")
}

func TestTourOfTheChildsGame(t *testing.T) {
	tour(t, func(v *tourist) {
		v.open(servePage(v.t) + "/" + childGame)
		v.mashUntil(".go", `[data-phase="open"]`)
		v.visit("child-question")
		v.mashUntil(".pick:first-child", ".card-face svg")
		v.until(`document.querySelectorAll(".card-face svg").length === 2`)
		v.visit("child-count")
		v.mashUntil(".pick:last-child", `[data-phase="verdict"]`)
		v.visit("child-verdict")
		v.mashUntil(".child .felt button", `[data-phase="over"]`)
		v.visit("child-end")
		v.do(chromedp.KeyEvent(kb.Escape))
		v.visitSheet("grown-ups")
		v.visitSheet("guide", "guide.title")
		v.visitSheet("class-link", "class.title")
		v.visitSheet("class-code", "class.make")
	})
}

func TestTourOfMathsWar(t *testing.T) {
	tour(t, func(v *tourist) {
		v.open(servePage(v.t) + "/?rules=maths,score=fraction,deck=20&with=together" + mathsSeed)
		v.visit("maths-bars", "flip")
		v.mashUntil(".maths .pad button", ".maths .helping")
		v.mashUntil(".maths .pad button", ".pad.winners")
		v.visit("maths-winner")
		v.mashUntil(".maths .pad button", ".celebration, .sheet.end")
		v.mashUntil(".celebration", ".sheet.end")
		v.visitSheet("end")
		v.visitSheet("practice", "maths.practise")
		v.resize(568, 320)
		v.until(`document.querySelector(".practice .equation:last-child").getBoundingClientRect().bottom <=
			document.querySelector(".practice .pad").getBoundingClientRect().top`)
		v.run(`document.querySelector(".practice .answer").click()`)
		v.screenshot("568x320-practice-" + v.lang)
		v.resize(v.sizes[0].width, v.sizes[0].height)
		v.tapWords("close", "end.all-games")
		v.visit("maths-setup", "shelf.maths")
		v.tap("6 × 8")
		v.tapWords("maths.setup.answers.type", "setup.play")
		v.visit("maths-keypad", "flip")
		v.visitSheet("record", "menu.title", "record.title")
		v.sees(v.words.T("maths.progress.hint"))
	})
}
