package chart

import (
	"slices"

	"github.com/go-analyze/charts"
)

// Histogram draws the main chart: a bar for each range of that width, counting from first.
func (p Picture) Histogram(titles Titles, first, width int, percents []float64) {
	const mostLabels = 11
	a := p.frame(titles, 0, MainWidth, float64(len(percents)), slices.Max(percents))
	for i, percent := range percents {
		p.bar(a.x(float64(i))+1, a.x(float64(i+1)), a.y(percent))
	}
	p.line(a.left, plotBottom, a.right, plotBottom, ink)
	step := RoundStep(func(step int) bool { return step%width == 0 && len(percents)*width/step < mostLabels })
	for edge := range len(percents) + 1 {
		if number := first + edge*width; number%step == 0 {
			p.tick(a.x(float64(edge)), int64(number))
		}
	}
}

// Bars draws the side chart: at least one bar, each with its name below and its value above.
func (p Picture) Bars(titles Titles, names []string, percents []float64) {
	a := p.frame(titles, MainWidth, MainWidth+SideWidth, float64(len(percents)), slices.Max(percents))
	for i, percent := range percents {
		at := float64(i)
		p.centre(names[i], a.x(at+0.5), plotBottom+22, 11)
		p.centre(p.numbers.Percent(percent), a.x(at+0.5), a.y(percent)-6, 11)
		p.bar(a.x(at+0.1), a.x(at+0.9), a.y(percent))
	}
	p.line(a.left, plotBottom, a.right, plotBottom, ink)
}

func (p Picture) bar(left, right, top int) {
	p.FilledRect(left, top, right, plotBottom, felt, charts.ColorTransparent, 0)
}
