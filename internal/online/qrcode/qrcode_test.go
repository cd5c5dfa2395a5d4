package qrcode

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"rsc.io/qr"

	"cardsofwar.example/war.git/internal/testkit"
)

const link = "http://192.168.1.5:8080/?game=yjc37szsnphsjwe7bk9b"

// check compares every module of a drawing, its border included, with the code.
func check(t *testing.T, level qr.Level, dark func(x, y int) bool) {
	code, err := qr.Encode(link, level)
	testkit.Must(t, err)
	for y := range code.Size + 2*quietZone {
		for x := range code.Size + 2*quietZone {
			if dark(x, y) != code.Black(x-quietZone, y-quietZone) {
				t.Fatalf("the module at %d, %d is wrong", x, y)
			}
		}
	}
}

func TestSVG(t *testing.T) {
	picture, err := SVG(link)
	testkit.Must(t, err)
	dark := map[[2]int]bool{}
	for _, run := range regexp.MustCompile(`M(\d+) (\d+)h(\d+)v1`).FindAllStringSubmatch(string(picture), -1) {
		number := func(i int) int { n, _ := strconv.Atoi(run[i]); return n }
		for dx := range number(3) {
			dark[[2]int{number(1) + dx, number(2)}] = true
		}
	}
	check(t, qr.M, func(x, y int) bool { return dark[[2]int{x, y}] })
}

func TestBlocks(t *testing.T) {
	text, err := Blocks(link, false)
	testkit.Must(t, err)
	lines := strings.Split(text, "\n")
	check(t, qr.L, func(x, y int) bool {
		return !strings.ContainsRune([]string{"█▀", "█▄"}[y%2], []rune(lines[y/2])[x])
	})
}
