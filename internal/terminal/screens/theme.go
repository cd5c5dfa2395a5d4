package screens

import (
	"image/color"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	war "cardsofwar.example/war.git"
)

// colour has a replacement for a terminal that has only sixteen,
// where the nearest one would often be unreadable.
type colour struct {
	color.Color
	basic ansi.BasicColor
}

func rgb(hex uint32, basic ansi.BasicColor) color.Color {
	return colour{color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}, basic}
}

var (
	felt    = rgb(0x0f4a43, ansi.Black)
	warFelt = rgb(0x4d1420, ansi.Black)
	rail    = rgb(0x0c2422, ansi.Black)
	paper   = rgb(0xfffdf7, ansi.BrightWhite)
	shade   = rgb(0xb8b4ac, ansi.BrightBlack)
	ink     = rgb(0x1c1e30, ansi.Black)
	red     = rgb(0xc8202a, ansi.Red)
	navy    = rgb(0x2b3f8c, ansi.Blue)
	gold    = rgb(0xf4c152, ansi.BrightYellow)
	mist    = rgb(0xa9c9c1, ansi.White)

	brass    = rgb(0xe8ae34, ansi.Yellow)
	skin     = rgb(0xf5c9a0, ansi.White)
	darkHair = rgb(0x3d3148, ansi.Black)
	redHair  = rgb(0xcf6f2e, ansi.Yellow)

	backColours = [war.MaxPlayers]color.Color{
		navy, rgb(0xa01f2d, ansi.Red), rgb(0x2f7a2a, ansi.Green), rgb(0x6a359c, ansi.Magenta),
	}
	seatColours = [war.MaxPlayers]color.Color{
		rgb(0x7fb0f5, ansi.Cyan), rgb(0xf58a7a, ansi.BrightRed),
		rgb(0xa6e07a, ansi.BrightGreen), rgb(0xd0a4f7, ansi.BrightMagenta),
	}

	textPen   = pen{fg: paper}
	boldPen   = pen{fg: paper, attrs: uv.AttrBold}
	goldPen   = pen{fg: gold, attrs: uv.AttrBold}
	dimPen    = pen{fg: mist}
	buttonPen = pen{fg: ink, bg: gold, attrs: uv.AttrBold | uv.AttrReverse} // reversed only without colour
)

func seatPen(seat int) pen { return pen{fg: seatColours[seat], attrs: uv.AttrBold} }

// useBasicColours swaps every colour on the screen for its replacement.
func useBasicColours(cells *uv.Buffer) {
	for _, line := range cells.Lines {
		for i := range line {
			line[i].Style.Attrs = 0 // bold would turn black into grey
			for _, place := range []*color.Color{&line[i].Style.Fg, &line[i].Style.Bg} {
				if s, ok := (*place).(colour); ok {
					*place = s.basic
				}
			}
		}
	}
}
