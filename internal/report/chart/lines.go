package chart

import (
	"math"

	"github.com/go-analyze/charts"
)

// MostLines is the number of colours.
const MostLines = len(lineColours)

var lineColours = [...]string{
	"#1f7a55", "#d55e00", "#0072b2", "#cc79a7", "#e69f00", "#333333", "#56b4e9", "#7b3fa0", "#8c5a2b", "#a3b800",
	"#c0133c", "#8a949c",
}

// Line holds a percentage for each number from 0. The last holds from there on.
type Line struct {
	Name     string
	Percents []float64
}

// Lines draws the main chart, with the lines' names at the side. Its axis is logarithmic, from 1 to at least reach.
func (p Picture) Lines(titles Titles, reach int, lines []Line) {
	decades := max(1, math.Ceil(math.Log10(float64(reach))))
	a := p.frame(titles, 0, MainWidth, decades, 100)
	for decade := range int(decades) + 1 {
		x := a.x(float64(decade))
		p.line(x, plotTop, x, plotBottom, grid)
		p.tick(x, int64(math.Pow10(decade)))
	}
	for i, line := range lines {
		var points []charts.Point
		for x := a.left; x <= a.right && len(line.Percents) > 0; x++ {
			number := int(math.Pow(10, decades*float64(x-a.left)/float64(a.right-a.left)) + 1e-6)
			point := charts.Point{X: x, Y: a.y(line.Percents[min(number, len(line.Percents)-1)])}
			if n := len(points); n > 1 && points[n-2].Y == point.Y && points[n-1].Y == point.Y {
				points = points[:n-1] // a level stretch needs only its ends
			}
			points = append(points, point)
		}
		colour, y := charts.ColorFromHex(lineColours[i]), plotTop+26*i
		p.LineStroke(points, colour, 2.5)
		p.LineStroke([]charts.Point{{X: MainWidth, Y: y}, {X: MainWidth + 28, Y: y}}, colour, 4)
		p.Text(line.Name, MainWidth+38, y+5, 0, font(11))
	}
}
