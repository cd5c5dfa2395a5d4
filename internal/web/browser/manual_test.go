package browser

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"cardsofwar.example/war.git/internal/testkit"
)

const phoneWidth, phoneHeight, phoneGap = 390, 760, 12

// TestManualPictures remakes the pictures of the page in docs/img, each a row of phones.
func TestManualPictures(t *testing.T) {
	if os.Getenv("WAR_TEST_MANUAL") == "" {
		t.Skip("set WAR_TEST_MANUAL=1 to remake the manual's pictures")
	}
	for lang, name := range map[string]string{"en": "game-en", "ru": "game-ru"} {
		drawRow(t, name, lang,
			func(p *page, site string) {
				p.open(site + "?seed=war")
				p.until(`player.faceUp().length === 10 || player.find(` + quote(p.word("flip")) + `)?.click()`)
			},
			func(p *page, site string) {
				p.open(site + "?seed=war&rules=treasure").playWeakest()
				p.awaitTurn()
			},
			func(p *page, site string) {
				p.open(site + "?view=campaign").tapKeys("campaign.start")
				p.until(`document.querySelector(".offer")`)
				p.run(`document.querySelector(".offer").click()`)
				p.tapKeys("campaign.take")
				p.sees(p.word("campaign.fight"))
			},
		)
	}
	drawRow(t, "screens", "en",
		func(p *page, site string) { p.open(site).openScreen("shelf") },
		func(p *page, site string) { p.open(site).chooseKind("war") },
		func(p *page, site string) { p.open(site + "?seed=war&rules=classic,players=4").tap("Flip") },
		func(p *page, site string) {
			p.beforeEachLoad(withSettings(lessMovement))
			p.open(site+"?view=lab").tap("10,000", "Run")
			p.until(hasAnswer)
		},
	)
	drawRow(t, "children", "en",
		func(p *page, site string) { p.open(site + childGame).tap("Flip") },
		func(p *page, site string) { p.open(site).chooseKind("maths") },
		func(p *page, site string) { p.open(site + "?rules=maths,score=product" + mathsSeed).tap("Flip") },
		func(p *page, site string) { p.open(site + "?rules=maths,score=fraction" + mathsSeed).tap("Flip") },
	)
}

func drawRow(t *testing.T, name, lang string, scenes ...func(p *page, site string)) {
	row := image.NewNRGBA(image.Rect(0, 0, len(scenes)*(phoneWidth+phoneGap)-phoneGap, phoneHeight))
	for i, scene := range scenes {
		p := newPhone(t)
		p.resize(phoneWidth, phoneHeight)
		p.speak(lang)
		p.prefer("prefers-color-scheme", "dark")
		scene(p, servePage(t)+"/")
		p.until(hasTypeface + ` && player.isStill() && !document.querySelector(".panel .speech:not(:empty)")`)
		shot := testkit.OrPanic(chromedp.Run(p.ctx, chromedp.CaptureScreenshot()))
		phone := testkit.OrPanic(png.Decode(bytes.NewReader(shot)))
		draw.Draw(row, phone.Bounds().Add(image.Pt(i*(phoneWidth+phoneGap), 0)), phone, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	testkit.Must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, row))
	testkit.Must(t, os.WriteFile(filepath.Join(testkit.Root(), "docs/img", name+".png"), file.Bytes(), 0o644))
}
