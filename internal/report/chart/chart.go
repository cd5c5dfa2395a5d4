// Package chart draws bar and line charts of percentages as PNG or SVG.
package chart

import (
	"math"
	"path/filepath"
	"strings"

	"github.com/go-analyze/charts"

	"cardsofwar.example/war.git/internal/words/i18n"
)

// The layout, in pixels. A picture has a main chart, and may have a side chart or a legend to its right.
const (
	MainWidth, SideWidth    = 800, 420
	height                  = 480
	plotTop, plotBottom     = 90, height - 70
	leftMargin, rightMargin = 90, 30
)

var (
	ink  = charts.ColorFromHex("#333333")
	grid = charts.ColorFromHex("#dfe3e6")
	felt = charts.ColorFromHex("#1f7a55")
)

// Format is a kind of image file.
type Format string

// FormatOf returns the format that a file's name asks for, if it is PNG or SVG.
func FormatOf(file string) (Format, bool) {
	extension := strings.TrimPrefix(strings.ToLower(filepath.Ext(file)), ".")
	return Format(extension), extension == charts.ChartOutputPNG || extension == charts.ChartOutputSVG
}

// Picture is an image to draw charts on. Its Bytes are the file.
type Picture struct {
	*charts.Painter
	numbers *i18n.Printer
}

// New returns a blank picture, whose numbers will be in the printer's language.
func New(format Format, width int, numbers *i18n.Printer) Picture {
	painter := charts.NewPainter(charts.PainterOptions{OutputFormat: string(format), Width: width, Height: height})
	painter.FilledRect(0, 0, width, height, charts.ColorWhite, charts.ColorTransparent, 0)
	return Picture{painter, numbers}
}

// Titles are the words around a chart.
type Titles struct{ Main, Sub, X, Y string }

// axes place a chart's values in the picture. They are drawn here because the library's
// bar chart can label only the middles of bars, and picks which at uneven steps.
type axes struct {
	left, right int
	xMax, yMax  float64
}

func (a axes) x(value float64) int {
	return a.left + int(math.Round(value/a.xMax*float64(a.right-a.left)))
}

func (a axes) y(value float64) int {
	return plotBottom - int(math.Round(value/a.yMax*(plotBottom-plotTop)))
}

// frame draws the titles and the grid of a chart between two columns. Its values run from zero to at least yMax.
func (p Picture) frame(titles Titles, from, to int, xMax, yMax float64) axes {
	const mostSteps = 6
	step := float64(RoundStep(func(tenths int) bool { return float64(tenths*mostSteps) >= 10*yMax })) / 10
	steps := max(1, int(math.Ceil(yMax/step)))
	a := axes{from + leftMargin, to - rightMargin, xMax, step * float64(steps)}

	middle := (a.left + a.right) / 2
	p.centre(titles.Main, middle, 34, 15)
	p.centre(titles.Sub, middle, 57, 11)
	p.centre(titles.X, middle, height-20, 12)
	p.Text(titles.Y, a.left-62, (plotTop+plotBottom+p.measure(titles.Y, 12))/2, charts.DegreesToRadians(270), font(12))
	for i := range steps + 1 {
		y, label := a.y(float64(i)*step), p.numbers.Percent(float64(i)*step)
		p.line(a.left, y, a.right, y, grid)
		p.Text(label, a.left-8-p.measure(label, 11), y+5, 0, font(11))
	}
	return a
}

func (p Picture) tick(x int, number int64) {
	p.line(x, plotBottom, x, plotBottom+5, ink)
	p.centre(p.numbers.Whole(number), x, plotBottom+22, 11)
}

func font(size float64) charts.FontStyle { return charts.FontStyle{FontSize: size, FontColor: ink} }

func (p Picture) measure(text string, size float64) int {
	return p.MeasureText(text, 0, font(size)).Width()
}

func (p Picture) centre(text string, x, baseline int, size float64) {
	if text != "" {
		p.Text(text, x-p.measure(text, size)/2, baseline, 0, font(size))
	}
}

func (p Picture) line(x1, y1, x2, y2 int, colour charts.Color) {
	p.LineStroke([]charts.Point{{X: x1, Y: y1}, {X: x2, Y: y2}}, colour, 1)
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
