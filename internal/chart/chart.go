// Package chart draws bar charts as PNG or SVG.
package chart

import (
	"path/filepath"
	"slices"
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

// Bars is one chart. Its values start from zero.
type Bars struct {
	Title, Subtitle string
	XTitle, YTitle  string
	Labels          []string
	Values          []float64
	Format          func(float64) string
	ShowValues      bool // write each value over its bar
	Width           int  // in pixels
}

const (
	height = 480
)

// Render draws the charts side by side.
func Render(format Format, panels ...Bars) ([]byte, error) {
	width := 0
	for _, panel := range panels {
		width += panel.Width
	}
	canvas := charts.NewPainter(charts.PainterOptions{OutputFormat: string(format), Width: width, Height: height})
	left := 0
	for _, panel := range panels {
		if err := canvas.Child(charts.PainterBoxOption(charts.NewBox(left, 0, left+panel.Width, height))).BarChart(panel.options()); err != nil {
			return nil, err
		}
		left += panel.Width
	}
	return canvas.Bytes()
}

func (b Bars) options() charts.BarChartOption {
	felt := charts.ColorFromHex("#1f7a55")
	options := charts.NewBarChartOptionWithData([][]float64{b.Values})
	options.Theme = charts.GetTheme(charts.ThemeLight).WithSeriesColors([]charts.Color{felt})
	options.Padding = charts.NewBoxEqual(20)
	options.BarSize = 0.85
	options.Title = charts.TitleOption{Text: b.Title, Subtext: b.Subtitle, Offset: charts.OffsetCenter,
		FontStyle: charts.FontStyle{FontSize: 15}, SubtextFontStyle: charts.FontStyle{FontSize: 11}}
	options.CategoryAxis = charts.CategoryAxisOption{Title: b.XTitle, Labels: b.Labels, BoundaryGap: new(true)}
	step, steps := axisSteps(slices.Max(b.Values))
	options.ValueAxis = []charts.ValueAxisOption{{
		Title: b.YTitle, Min: new(0.0), Max: new(step * float64(steps)), LabelCount: steps + 1, ValueFormatter: b.Format,
	}}
	options.SeriesList[0].Label = charts.SeriesLabel{Show: &b.ShowValues, ValueFormatter: b.Format}
	return options
}

// axisSteps covers the values with a few round steps.
func axisSteps(highest float64) (step float64, steps int) {
	const mostSteps = 6
	for scale := 0.1; ; scale *= 10 {
		for _, digit := range []float64{1, 2, 5} {
			if step = digit * scale; step*mostSteps > highest {
				return step, int(highest/step) + 1
			}
		}
	}
}
