package i18n

import (
	"strconv"
	"strings"

	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Fixed writes a number with that many decimals, as the language does: 1,234.5 or 1 234,5.
func (p *Printer) Fixed(value float64, decimals int) string {
	return message.NewPrinter(p.tag).Sprint(number.Decimal(value, number.Scale(decimals)))
}

// Whole writes a whole number.
func (p *Printer) Whole(value int64) string {
	return message.NewPrinter(p.tag).Sprint(number.Decimal(value))
}

// Percent writes a percentage with one decimal, unless that is zero.
func (p *Printer) Percent(percent float64) string {
	if strings.HasSuffix(p.Fixed(percent, 1), "0") {
		return p.Fixed(percent, 0) + "%"
	}
	return p.Fixed(percent, 1) + "%"
}

// Games writes "1,000 games".
func (p *Printer) Games(games int64) string {
	alike := int(games%1000 + min(games/1000, 1)*1000) // a small number with the same plural
	return strings.Replace(p.T("count.games", "n", alike), strconv.Itoa(alike), p.Whole(games), 1)
}
