package screens

import (
	"cmp"
	"image/color"
	"strings"
	"unicode"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// pen is a style of text. A nil background keeps the one that is there.
type pen struct {
	fg, bg color.Color
	attrs  uint8
}

func (p pen) on(bg color.Color) pen { return pen{p.fg, bg, p.attrs} }

// canvas is a stage in the middle of the screen. Drawing may run over its edges.
type canvas struct {
	cells         *uv.Buffer
	left, top     int
	width, height int
	mono          bool
	overflows     bool // something that a player needs did not fit
}

// text writes one line and returns the column after it.
func (c *canvas) text(x, y int, text string, p pen) int {
	for text != "" {
		cluster, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		text = text[len(cluster):]
		if under := c.cells.CellAt(c.left+x, c.top+y); under != nil && width > 0 {
			cell := uv.Cell{Content: cluster, Width: width, Style: uv.Style{Attrs: p.attrs}}
			if !c.mono {
				cell.Content, cell.Style = withoutGap(cluster, p.fg, cmp.Or(p.bg, under.Style.Bg))
				cell.Style.Attrs = p.attrs & uv.AttrBold
			}
			c.cells.SetCell(c.left+x, c.top+y, &cell)
		}
		x += width
	}
	return x
}

// withoutGap makes the top of a block the cell's background, because many fonts
// leave a hairline above their blocks.
func withoutGap(glyph string, fg, bg color.Color) (string, uv.Style) {
	switch glyph {
	case "█":
		return " ", uv.Style{Bg: fg}
	case "▀":
		return "▄", uv.Style{Fg: bg, Bg: fg}
	}
	return glyph, uv.Style{Fg: fg, Bg: bg}
}

// around writes a line with its middle at column x.
func (c *canvas) around(x, y int, text string, p pen) { c.text(x-widthOf(text)/2, y, text, p) }

// centred writes a line in the middle of the stage, cut to fit.
func (c *canvas) centred(y int, text string, p pen) {
	c.around(c.width/2, y, fit(text, c.width), p)
}

// paragraph writes centred lines, one below the other.
func (c *canvas) paragraph(y int, lines []string, p pen) {
	for i, line := range lines {
		c.centred(y+i, line, p)
	}
}

// rightAligned writes a line that ends before column x.
func (c *canvas) rightAligned(x, y int, text string, p pen) { c.text(x-widthOf(text), y, text, p) }

func (c *canvas) fill(x, y, width, height int, glyph string, p pen) {
	for row := range height {
		c.text(x, y+row, strings.Repeat(glyph, max(width, 0)), p)
	}
}

// band colours a row from one edge of the screen to the other.
func (c *canvas) band(y int, bg color.Color) {
	c.fill(-c.left, y, c.cells.Width(), 1, " ", pen{bg: bg})
}

func (c *canvas) outline(x, y, width, height int, p pen) {
	across := strings.Repeat("─", width-2)
	c.text(x, y, "╭"+across+"╮", p)
	c.fill(x, y+1, 1, height-2, "│", p)
	c.fill(x+width-1, y+1, 1, height-2, "│", p)
	c.text(x, y+height-1, "╰"+across+"╯", p)
}

// palette gives the letters of a sprite their colours, in either case; any other is transparent.
type palette map[rune]color.Color

// sprite draws pixels, two to a cell. Without colour it draws the lower-case ones.
func (c *canvas) sprite(x, y int, rows []string, colours palette) {
	pixel := func(row, column int) color.Color {
		if row == len(rows) || c.mono && rows[row][column] < 'a' {
			return nil
		}
		return colours[unicode.ToLower(rune(rows[row][column]))]
	}
	for row := 0; row < len(rows); row += 2 {
		for column := range len(rows[row]) {
			switch top, bottom := pixel(row, column), pixel(row+1, column); {
			case top == nil && bottom == nil:
			case top == nil:
				c.text(x+column, y+row/2, "▄", pen{fg: bottom})
			case top == bottom, c.mono && bottom != nil:
				c.text(x+column, y+row/2, "█", pen{fg: top})
			default:
				c.text(x+column, y+row/2, "▀", pen{fg: top, bg: bottom})
			}
		}
	}
}

func widthOf(text string) int { return ansi.StringWidth(text) }

func fit(text string, width int) string { return ansi.Truncate(text, max(width, 1), "…") }

// wrap returns no lines for no text.
func wrap(text string, width int) []string {
	if text == "" {
		return nil
	}
	return strings.Split(ansi.Wrap(text, width, ""), "\n")
}
