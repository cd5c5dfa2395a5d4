// Package chart draws bar and line charts as PNG or SVG.
package chart

import (
	"path/filepath"
	"strings"

	"github.com/go-analyze/charts"
)

// Format is a kind of image file.
type Format string

// FormatOf returns the format that a file's name asks for, if it is PNG or SVG.
func FormatOf(file string) (Format, bool) {
	extension := strings.TrimPrefix(strings.ToLower(filepath.Ext(file)), ".")
	return Format(extension), extension == charts.ChartOutputPNG || extension == charts.ChartOutputSVG
}

// Bars is one chart. Its values start from zero, and are drawn to a tenth.
type Bars struct {
	Title, Subtitle string
	XTitle, YTitle  string
	Values          []float64
	Format          func(float64) string
	Width           int // in pixels

	// A chart has either a name under each bar, with its value over it; or, as a
	// histogram, labels for some of the edges between bars, from the leftmost.
	Names []string
	Edges map[int]string
}

// Render draws the charts side by side.
func Render(format Format, panels ...Bars) ([]byte, error) {
	width := 0
	for _, bars := range panels {
		width += bars.Width
	}
	canvas := newCanvas(format, width)
	left := 0
	for _, bars := range panels {
		newPanel(canvas, bars, left).draw()
		left += bars.Width
	}
	return canvas.Bytes()
}

func newCanvas(format Format, width int) *charts.Painter {
	canvas := charts.NewPainter(charts.PainterOptions{OutputFormat: string(format), Width: width, Height: height})
	canvas.FilledRect(0, 0, width, height, charts.ColorWhite, charts.ColorTransparent, 0)
	return canvas
}

// RoundStep returns the first of 1, 2, 5, 10, 20, 50… that fits.
func RoundStep(fits func(step int) bool) int {
	for scale := 1; ; scale *= 10 {
		for _, digit := range []int{1, 2, 5} {
			if fits(digit * scale) {
				return digit * scale
			}
		}
	}
}
