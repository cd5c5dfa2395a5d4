package browser

import "testing"

// The loading table shows a back before an earned one can have loaded.
func TestEarnedBackIsWornAfterAReload(t *testing.T) {
	p := play(t, "?seed=war", withSettings(`"back":"ocean"`))
	p.sees("Tap to flip")
	// The whale's sky, at the top left of the card.
	p.until(`((image) => {
		const pen = document.createElement("canvas").getContext("2d");
		pen.drawImage(image, 0, 0, 100, 140);
		const [red, , blue] = pen.getImageData(10, 10, 1, 1).data;
		return blue > 220 && red < 200;
	})(document.querySelector(".pile-top img"))`)
}
