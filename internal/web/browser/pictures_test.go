package browser

import (
	_ "embed"
	"fmt"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"cardsofwar.example/war.git/internal/testkit"
)

func TestCardsBecomePixelsWhileNothingMoves(t *testing.T) {
	p := play(t, "?seed=war&rules=kids", withPictures)
	p.until(`performance.getEntriesByName("pictures-ready").length`)
	p.tap("Flip")
	p.until("player.faceUp().length === 2")
	// The drawing is 250 wide, and its pixels are made for this screen.
	p.until(`[...document.querySelectorAll(".card-face img")].every((card) => card.naturalWidth === screen.width / 2)`)
}

//go:embed pictures.js
var comparePictures string

// servePictureCheck serves a page that runs pictures.js on the page's source, and then sets window.faults.
func servePictureCheck(t *testing.T) string {
	site := http.NewServeMux()
	site.Handle("/js/", http.FileServer(http.Dir(filepath.Join(testkit.Root(), "page"))))
	site.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><script type="module">%s</script>`, comparePictures)
	})
	return serve(t, site).URL
}

func TestEachPictureLooksLikeItsDrawing(t *testing.T) {
	t.Parallel()
	p := newPhone(t)
	p.beforeEachLoad(withPictures)
	p.do(chromedp.Navigate(servePictureCheck(t)))
	p.until("window.faults")
	if faults := eval[[]string](p, "faults"); len(faults) > 0 {
		t.Errorf("pictures unlike their drawings: %q", faults)
	}
}
